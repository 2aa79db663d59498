"""Fast search: lower bounds that rule out most examples."""

from collections.abc import Callable
from typing import Any

import numpy as np


def project(rows: np.ndarray, directions: np.ndarray) -> np.ndarray:
    """The projections, or shadows: how far each row goes along each direction."""
    return rows @ directions.T


def leftover_lengths(squares: np.ndarray, shadows: np.ndarray) -> np.ndarray:
    """For each row, the length of its residual: the part that its projection misses."""
    missing = squares - (shadows**2).sum(axis=1)
    return np.sqrt(np.maximum(missing, 0))


def pruned_nearest(bounds: np.ndarray, measure: Callable[[Any], float]) -> np.intp:
    """The row number of the nearest example. `measure(row)` gives a true distance."""
    limit = measure(bounds.argmin())
    survivors = np.flatnonzero(bounds <= limit)
    return min(survivors, key=measure)


def worth_measuring(bounds: np.ndarray, limits: np.ndarray) -> np.ndarray:
    """True for each bound that is not above the limit of its row."""
    return bounds <= limits[:, None]
