"""Principal axes (PCA), and whitening, which gives a table the same spread in every direction."""

import numpy as np

from dojo_solutions.lessons.patch_features import whiten

Axes = tuple[np.ndarray, np.ndarray, np.ndarray]


def principal_axes(rows: np.ndarray, keep: int | None = None, floor: float = 0.1) -> Axes:
    """PCA: the mean row, the `keep` widest axes (one in each column), and the spread along each.

    `floor` times the average variance is added to each variance before its root is taken.
    Without that, whitening would blow up the narrowest axes, which hold little but noise.
    """
    mean = np.mean(rows, axis=0, dtype=float)
    centered = rows - mean
    variances, axes = np.linalg.eigh(centered.T @ centered / len(rows))
    variances = variances.clip(min=0)  # Rounding can leave one a little below 0.
    spreads = np.sqrt(variances + floor * variances.mean())
    spreads[spreads == 0] = 1
    return mean, axes[:, ::-1][:, :keep].copy(), spreads[::-1][:keep].copy()


def zca(rows: np.ndarray, mean: np.ndarray, axes: np.ndarray, spreads: np.ndarray) -> np.ndarray:
    """Whiten, then turn back, so that a whitened image is still a picture."""
    return whiten(rows, mean, axes, spreads) @ axes.T
