"""Lesson 15: from a table's raw columns to features."""

import numpy as np


def title_of(name: str) -> str:
    """The title in a name such as "Allen, Miss. Elisabeth": between the comma and the period."""
    after_comma = name.split(",")[1]
    return after_comma.split(".")[0].strip()


def rescale(rows: np.ndarray, training: np.ndarray) -> np.ndarray:
    """Shift and shrink each column of `rows`, so that it would run from 0 to 1 in `training`."""
    low = training.min(axis=0)
    span = training.max(axis=0) - low
    span[span == 0] = 1
    return (rows - low) / span
