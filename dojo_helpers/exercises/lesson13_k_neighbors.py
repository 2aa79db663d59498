"""Lesson 11: k neighbors, a vote, a class and cross-validation."""

from typing import Any

import numpy as np

from dojo_helpers.exercises.spec import Case, Exercise
from dojo_solutions.k_neighbors import (
    KNeighbors,
    NeighborVote,
    cross_validate,
    nearest_labels,
    vote,
)


def _nearest(distances: list[float], labels: list[int], k: int) -> Case:
    return Case(distances=np.array(distances), labels=np.array(labels), k=k)


NEAREST_LABELS = Exercise(
    nearest_labels,
    cases=[
        _nearest([30, 10, 40, 20], [7, 9, 5, 4], 2),
        _nearest([8.5, 2.5, 0.0], [4, 6, 9], 1),
        _nearest([2.7, 2.2, 2.5, 9.0, 1.0], [3, 8, 8, 1, 5], 3),
        _nearest([50, 20, 90, 10, 70], [2, 6, 0, 8, 4], 5),
        _nearest([5, 1, 1, 9], [4, 3, 3, 8], 3),
        _nearest([6, 2, 9, 6, 1], [4, 3, 8, 4, 0], 4),
        _nearest([900 + n * 373 % 701 for n in range(600)], [n % 10 for n in range(600)], 200),
    ],
    hints=(
        "In which order would you visit the examples, from the nearest to the farthest? "
        "How many of them do you need?",
        "`np.argsort(distances)` gives the positions, nearest first. `[:k]` keeps the first k. "
        "An array of positions inside `labels[...]` picks those labels.",
        "Fill in the blanks:\n```\ndef nearest_labels(distances, labels, k):\n"
        "    order = np.argsort(____)\n    return labels[____]\n```",
    ),
    why='With `kind="stable"`, equal distances stay in their order, on every computer.',
    mistakes=[],
)


VOTE = Exercise(
    vote,
    cases=[
        Case(labels=[9, 4, 4]),
        Case(labels=[7]),
        Case(labels=[5, 8, 8, 1, 8, 0]),
        Case(labels=[6, 6, 2]),
        Case(labels=[8, 3]),
        Case(labels=[3, 8]),
        Case(labels=[1, 7, 3, 3, 7]),
        Case(labels=[2, 5, 9, 5, 9, 0, 1]),
        Case(labels=[4, 4, 0, 1, 0, 9, 0]),
        Case(labels=["dog", "cat", "cat"]),
    ],
    hints=(
        "How often does each label appear? If you go through the labels nearest first, "
        "when should a later label take the lead?",
        "`labels.count(label)` counts one label. `max(things, key=function)` returns the thing "
        "with the highest score, and the first such thing if there are several.",
        "Fill in the blanks:\n```\ndef vote(labels):\n    def votes_for(label):\n"
        "        return ____\n\n    return max(____, key=____)\n```",
    ),
    why="A `Counter` counts every label in one pass, and keeps equal counts in their first order.",
    mistakes=[],
)


def _gap(query: np.ndarray, examples: np.ndarray) -> np.ndarray:
    return np.sqrt(((np.asarray(examples) - query) ** 2).sum(axis=-1))


def _first_column(query: np.ndarray, examples: np.ndarray) -> np.ndarray:
    return np.abs(np.asarray(examples) - query)[..., 0]


def _voting(
    call: str = "NeighborVote(k, distance).fit(examples, labels).predict(queries)", **changes: Any
) -> Case:
    values = {
        "k": 1,
        "distance": _gap,
        "examples": np.array([[0], [10], [20], [30], [40]]),
        "labels": np.array([7, 3, 5, 5, 7]),
        "queries": np.array([[11], [1], [38]]),
    }
    return Case(call, **{**values, **changes})


NEIGHBOR_VOTE = Exercise(
    NeighborVote,
    cases=[
        _voting(),
        _voting(k=3, queries=np.array([[16], [38], [14.5], [2]])),
        _voting(k=5, queries=np.array([[9], [21]])),
        _voting(
            about="This `distance` looks at the first column only.",
            distance=_first_column,
            examples=np.array([[0, 90], [10, 0]]),
            labels=np.array([4, 8]),
            queries=np.array([[1, 0], [9, 80], [2, 5]]),
        ),
        _voting(
            "NeighborVote(k, distance).fit(examples, labels).fit(examples + 100, labels + 1)"
            ".predict(queries)",
            about="A second `fit` replaces what the first one learned.",
        ),
        _voting(
            "[model.predict(queries) for model in [NeighborVote(1, distance).fit(examples, labels)"
            ", NeighborVote(3, distance).fit(examples, labels + 1)]]",
            about="These are two models at the same time.",
        ),
        _voting(
            "[model.predict(queries) for model in [NeighborVote(k, distance).fit(examples, labels)]"
            " * 2]",
            about="The same model predicts twice.",
        ),
    ],
    hints=(
        "What does `predict` need that it is not given? Which method gets each of those things, "
        "and where can it keep them?",
        "`__init__` and `fit` only store their values, as in `self.k = k`, and `fit` ends with "
        "`return self`. `predict` loops over the queries, and calls `self.distance`, "
        "`nearest_labels` and `vote` for each.",
        "Fill in the blanks:\n```\nclass NeighborVote:\n    def __init__(self, k, distance):\n"
        "        self.k = ____\n        self.distance = ____\n\n"
        "    def fit(self, examples, labels):\n        self.examples_ = ____\n"
        "        self.labels_ = ____\n        return ____\n\n"
        "    def predict(self, queries):\n        predictions = []\n"
        "        for query in queries:\n            distances = self.distance(____, ____)\n"
        "            voters = nearest_labels(____, ____, ____)\n"
        "            predictions.append(vote(list(voters)))\n        return ____\n```",
    ),
    why="Settings go in `__init__` and examples in `fit`, so one model can be fitted many times.",
    mistakes=[],
)


def _folds(labels: list[int], folds: int, k: int = 1) -> Case:
    return Case(
        f"cross_validate(KNeighbors({k}), images, labels, folds)",
        KNeighbors=KNeighbors,
        images=np.array([[2.0**n] for n in range(len(labels))]),
        labels=np.array(labels),
        folds=folds,
    )


CROSS_VALIDATE = Exercise(
    cross_validate,
    cases=[
        _folds([1, 1, 7, 7, 7, 1], 2),
        _folds([4, 4, 4, 9, 9, 4, 9, 9, 9], 3),
        _folds([0, 0, 3, 0, 0, 3, 3, 3, 0, 3, 3], 4, k=3),
        _folds([2, 2, 2, 5, 5, 2, 5, 5, 5, 5, 8, 8, 2, 8, 8, 8, 8], 5),
        _folds([5, 0, 0, 5, 5, 5], 2, k=3),
    ],
    hints=(
        "In one round, which rows does the model learn from, and which rows is it scored on?",
        "Loop over `range(folds)`. The mask `np.arange(len(images)) % folds == fold` marks the "
        "rows to score, and `~` turns it into the rows to fit on. `np.mean(a == b)` is the "
        "fraction of equal items.",
        "Fill in the blanks:\n```\ndef cross_validate(model, images, labels, folds):\n"
        "    scores = []\n    for fold in range(folds):\n        held_out = ____ % folds == fold\n"
        "        model.fit(images[____], labels[____])\n"
        "        predictions = model.predict(____)\n"
        "        scores.append(np.mean(predictions == ____))\n    return scores\n```",
    ),
    why="One mask and its opposite split the rows, so no row is ever on both sides.",
    mistakes=[],
)

EXERCISES = [NEAREST_LABELS, VOTE, NEIGHBOR_VOTE, CROSS_VALIDATE]
