"""Nearest-neighbor search by brute force: lesson 11's method, tuned for the models.

`nearest_k` finds any number of neighbors in bounded memory, and rounding never changes their order.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np

from dojo_solutions.lessons.all_at_once import chunks_of
from dojo_solutions.steps import steps

CHUNK = 1000  # Queries, and examples, at a time.
PAIRS = 128  # Pairs measured at a time: few enough to stay in the processor's cache.


def nearest_k(queries: np.ndarray, examples: np.ndarray, k: int) -> np.ndarray:
    """For each query, the row numbers of its k nearest examples, nearest first.

    The lowest row number wins a tie. The order is that of `((query - example) ** 2).sum()`
    in float64, which is exact for pixels.
    """
    queries, examples = np.asarray(queries), np.asarray(examples)
    if not 1 <= k <= len(examples):
        raise ValueError(f"k must be from 1 to the number of examples, {len(examples):,}, not {k}.")
    # Scaling by a power of 2 rounds nothing, and keeps huge and tiny squares within range.
    power = 400 - int(np.frexp(max(largest_size(queries), largest_size(examples)))[1])
    nearest = [
        _nearest_k_of_chunk(chunk, examples, k, power)
        for chunk in steps(chunks_of(queries, CHUNK), "Searching, in chunks")
    ]
    return np.concatenate(nearest) if nearest else np.empty((0, k), dtype=np.intp)


def nearest_rows(queries: np.ndarray, examples: np.ndarray) -> np.ndarray:
    """For each query, the row number of the nearest example. The first one wins a tie."""
    return nearest_k(queries, examples, 1)[:, 0]


def fast_vote(labels: Iterable[Any]) -> Any:
    """The same as `vote`, in one pass over the labels, so that a large k stays quick."""
    winner, _ = Counter(labels).most_common(1)[0]
    return winner


def largest_size(table: np.ndarray) -> float:
    """The largest absolute value. Integers that float64 would round are refused."""
    size = max(-table.min(initial=0).item(), table.max(initial=0).item())
    if table.dtype.kind in "iu" and size > 2**53:
        raise ValueError(f"{size:,} is too big to measure exactly. Scale that column down.")
    return float(size)


def _nearest_k_of_chunk(
    queries: np.ndarray, examples: np.ndarray, k: int, power: int
) -> np.ndarray:
    """`nearest_k` for one chunk of queries, with all numbers scaled by `2**power`.

    For uint8 pixels the matrix product is exact. For other numbers it may round, so it only gives
    a `low` and a `high` limit for each distance. Pairs that could win are measured by subtraction.
    """
    exact = queries.dtype == examples.dtype == np.uint8
    queries = np.ldexp(queries, power, dtype=float)
    origin = np.ldexp(examples[0], power, dtype=float)  # From here, the products are small.
    moved = queries - origin
    squares = np.vecdot(moved, moved)[:, None]
    # With w columns, either way of measuring is off by under (w + 4) * eps * (q² + e²).
    rounding = 4 * (len(origin) + 4) * np.finfo(float).eps
    best = Best(len(queries), k)
    for start in range(0, len(examples), CHUNK):
        chunk = np.ldexp(examples[start : start + CHUNK], power, dtype=float)
        near = chunk - origin
        both_squares = squares + np.vecdot(near, near)
        low = high = both_squares - 2 * (moved @ near.T)
        if not exact:
            margin = rounding * both_squares
            low, high = np.maximum(low - margin, 0), high + margin
        hopeful = low < best.distances[:, -1:]
        if start < k < len(chunk):
            hopeful &= low <= np.partition(high, k - 1)[:, k - 1 : k]
        which, rows = np.divmod(np.flatnonzero(hopeful), len(chunk))
        distances = low[which, rows] if exact else pair_distances(queries, which, chunk, rows)
        best.offer(which, start + rows, distances)
    return best.rows


def pair_distances(
    queries: np.ndarray, which: np.ndarray, examples: np.ndarray, rows: np.ndarray
) -> np.ndarray:
    """The squared distance from `queries[which[i]]` to `examples[rows[i]]`, for each i."""
    distances = np.empty(len(rows))
    for start in range(0, len(rows), PAIRS):
        part = slice(start, start + PAIRS)
        a, b = queries.take(which[part], axis=0), examples.take(rows[part], axis=0)
        if a.dtype == b.dtype == np.uint8:
            gaps = (np.maximum(a, b) - np.minimum(a, b)).astype(np.float32)
            distances[part] = np.vecdot(gaps, gaps)
            if distances[part].max() < 2**24:  # Up to here, float32 holds every whole number.
                continue
        gaps = a.astype(float)
        gaps -= b
        distances[part] = np.square(gaps, out=gaps).sum(axis=1)
    return distances


class Best:
    """For each query, the k nearest examples so far, in order of distance and then row number."""

    def __init__(self, queries: int, k: int) -> None:
        self.distances = np.full((queries, k), np.inf)
        self.rows = np.zeros((queries, k), dtype=np.intp)

    def offer(self, which: np.ndarray, rows: np.ndarray, distances: np.ndarray) -> None:
        """Query `which[i]` is `distances[i]` from example `rows[i]`. Offer each pair only once."""
        queries, k = self.rows.shape
        near = distances <= self.distances[which, -1]
        which = np.concatenate([np.arange(queries).repeat(k), which[near]])
        rows = np.concatenate([self.rows.ravel(), rows[near]])
        distances = np.concatenate([self.distances.ravel(), distances[near]])
        order = np.lexsort((rows, distances, which))
        firsts = np.searchsorted(which[order], np.arange(queries))
        keep = order[firsts[:, None] + np.arange(k)]
        self.distances, self.rows = distances[keep], rows[keep]
