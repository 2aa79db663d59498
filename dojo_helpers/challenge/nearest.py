"""Choosing the nearest examples from quick estimates. The real distance has the last word."""

from collections.abc import Callable

import numpy as np

HUGE = 1e300


class WrongEstimate(Exception):
    """The real distance gave another number than its quick copy."""


def as_estimate(distance: float) -> float:
    """A distance as a float that can be subtracted from another, even if it is infinite."""
    return float(max(-HUGE, min(distance, HUGE)))


def settled_nearest(
    estimates: np.ndarray, k: int, measure: Callable[[int], float], error: float, keeps_ties: bool
) -> list[int]:
    """The k rows that come first when all are sorted by `measure(row)`, the earliest on a tie.

    Estimates may be off by `error`, as a share of the largest, so those that are closer together
    are measured. With `keeps_ties`, equal estimates stand for equal distances.
    """
    estimates = estimates.copy()
    for row in np.flatnonzero(~np.isfinite(estimates)).tolist():
        estimates[row] = as_estimate(measure(row))
    margin = error * np.abs(estimates).max(where=np.abs(estimates) < HUGE, initial=0)

    def checked(row: int) -> float:
        distance = measure(row)
        if abs(as_estimate(distance) - estimates[row]) > margin:
            raise WrongEstimate
        return distance

    # A copy that is wrong for some pairs is most likely wrong for the extremes.
    checked(int(estimates.argmin()))
    checked(int(estimates.argmax()))
    rows = np.flatnonzero(estimates <= np.partition(estimates, k - 1)[k - 1] + 2 * margin)
    rows = rows[np.argsort(estimates[rows], kind="stable")]
    gaps = np.diff(estimates[rows])
    is_close = gaps <= 2 * margin
    is_in_doubt = is_close & (gaps > 0) if keeps_ties else is_close
    clusters = np.concatenate([[0], np.cumsum(~is_close)])
    for cluster in np.unique(clusters[1:][is_in_doubt]):
        members = clusters == cluster
        rows[members] = sorted(sorted(rows[members].tolist()), key=checked)
    return rows[:k].tolist()
