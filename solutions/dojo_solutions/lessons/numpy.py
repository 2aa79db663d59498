"""Lesson 10: the same answers with arrays."""

import numpy as np


def split_table(table: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The images and the labels, from a table whose first column is the label."""
    images = table[:, 1:]
    labels = table[:, 0]
    return images, labels


def blend(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The average of two images, pixel by pixel."""
    total = first.astype(float) + second
    return total / 2


def distances_from(query: np.ndarray, examples: np.ndarray) -> np.ndarray:
    """The squared distance from one query to each example."""
    differences = examples - query.astype(float)
    return (differences**2).sum(axis=1)
