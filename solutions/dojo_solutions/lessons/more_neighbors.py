"""More neighbors: the k nearest vote."""

from collections.abc import Callable, Iterable
from typing import Any, Self

import numpy as np

Distance = Callable[[Any, Any], Any]


def nearest_labels(distances: np.ndarray, labels: np.ndarray, k: int) -> np.ndarray:
    order = np.argsort(distances, kind="stable")
    return labels[order[:k]]


def vote(labels: list[Any]) -> Any:
    """The most common label. They come nearest first, and in a tie the nearest one wins."""
    winner = labels[0]
    for label in labels:
        if labels.count(label) > labels.count(winner):
            winner = label
    return winner


class NeighborVote:
    def __init__(self, k: int, distance: Distance) -> None:
        self.k = k
        self.distance = distance

    def fit(self, examples: np.ndarray, labels: np.ndarray) -> Self:
        self.examples_ = examples
        self.labels_ = labels
        return self

    def predict(self, queries: Iterable[np.ndarray]) -> list[Any]:
        predictions = []
        for query in queries:
            distances = self.distance(query, self.examples_)
            voters = nearest_labels(distances, self.labels_, self.k)
            predictions.append(vote(list(voters)))
        return predictions


def cross_validate(model: Any, images: np.ndarray, labels: np.ndarray, folds: int) -> list[float]:
    scores = []
    for fold in range(folds):
        in_fold = np.arange(len(images)) % folds == fold
        model.fit(images[~in_fold], labels[~in_fold])
        predictions = model.predict(images[in_fold])
        scores.append(np.mean(predictions == labels[in_fold]))
    return scores
