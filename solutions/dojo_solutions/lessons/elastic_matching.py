"""Elastic matching: a distance that lets each patch of an image move a little."""

from collections.abc import Iterable
from typing import Any

import numpy as np


def moved_copies(framed: np.ndarray, size: int) -> list[np.ndarray]:
    """Every size × size square of the framed image, in reading order."""
    copies = []
    for top in range(framed.shape[0] - size + 1):
        for left in range(framed.shape[1] - size + 1):
            copies.append(framed[top : top + size, left : left + size])
    return copies


def patch_sums(costs: np.ndarray) -> np.ndarray:
    """The sum of every 3 × 3 patch that lies fully inside."""
    tall = costs[:-2] + costs[1:-1] + costs[2:]
    return tall[:, :-2] + tall[:, 1:-1] + tall[:, 2:]


def sobel(image: np.ndarray) -> np.ndarray:
    """How much brighter it is on the right of each inner pixel than on its left."""
    image = image.astype("float32")
    change = image[:, 2:] - image[:, :-2]
    return change[:-2] + 2 * change[1:-1] + change[2:]


def elastic_distance(query: np.ndarray, copies: Iterable[np.ndarray]) -> Any:
    """The total cost when each patch of the query takes the copy that fits it best."""
    sums = []
    for copy in copies:
        costs = ((query - copy) ** 2).sum(axis=0)
        sums.append(patch_sums(costs))
    return np.array(sums).min(axis=0).sum()


def weighted_vote(labels: Iterable[Any], weights: Iterable[float]) -> Any:
    """The label whose weights add up to the most. In a tie, the earliest one wins."""
    totals: Any = {}
    for label, weight in zip(labels, weights):
        totals[label] = totals.get(label, 0) + weight
    return max(totals, key=totals.get)
