"""Metrics and the Titanic: four ways to score predictions, and features from a table."""

from collections.abc import Collection
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:  # pandas is slow to load, and the metrics don't need it.
    import pandas as pd

Labels = Collection[object]


def fraction_correct(labels: Labels, predictions: Labels) -> float:
    """Accuracy: the fraction of the predictions that equal their label."""
    correct = 0
    for label, prediction in zip(labels, predictions, strict=True):
        if label == prediction:
            correct += 1
    return correct / len(labels)


def precision(labels: Labels, predictions: Labels, target: object) -> float:
    """Of the examples that are predicted as `target`, the fraction that really are."""
    predicted = 0
    hits = 0
    for label, prediction in zip(labels, predictions, strict=True):
        if prediction == target:
            predicted += 1
            if label == target:
                hits += 1
    if predicted == 0:
        return 0.0
    return hits / predicted


def recall(labels: Labels, predictions: Labels, target: object) -> float:
    """Of the examples that really are `target`, the fraction that are predicted so."""
    real = 0
    hits = 0
    for label, prediction in zip(labels, predictions, strict=True):
        if label == target:
            real += 1
            if prediction == target:
                hits += 1
    if real == 0:
        return 0.0
    return hits / real


def f1(labels: Labels, predictions: Labels, target: object) -> float:
    """One score that is high only when precision and recall are both high."""
    p = precision(labels, predictions, target)
    r = recall(labels, predictions, target)
    if p + r == 0:
        return 0.0
    return 2 * p * r / (p + r)


def title_of(name: str) -> str:
    """The title in a name such as "Allen, Miss. Elisabeth": between the comma and the period."""
    after_comma = name.split(",")[1]
    return after_comma.split(".")[0].strip()


def survival_rates(table: "pd.DataFrame", column: str) -> "pd.Series":
    """For each value of the column, the fraction of its rows that survived."""
    return table.groupby(column)["survived"].mean()


def rescale(rows: np.ndarray, training: np.ndarray) -> np.ndarray:
    """Shift and shrink each column of `rows`, so that it would run from 0 to 1 in `training`."""
    low = training.min(axis=0)
    span = training.max(axis=0) - low
    span[span == 0] = 1
    return (rows - low) / span
