"""`FastNeighbors`: exact nearest neighbors, with most distances never measured.

A row's sketch is its projection (shadow) on a few principal directions, plus the length of the
residual (leftover). Two sketches are never farther apart than their rows. So one small matrix
product puts a lower bound on every distance, and an example whose bound is above the best distance
so far is pruned.

In the side trip Fast search, `pruned_nearest` does that for one query. `Sketches.search` does it
for many queries and any k, and `FastNeighbors` chooses what to do when too little is pruned.
"""

from collections import Counter
from typing import Any

import numpy as np

from dojo_solutions.base import Model
from dojo_solutions.inputs import require_k
from dojo_solutions.lessons.fast_search import (
    leftover_lengths,
    project,
    worth_measuring,
)
from dojo_solutions.numpy_search import Best, fast_vote, largest_size, nearest_k, pair_distances
from dojo_solutions.steps import steps
from dojo_solutions.threads import in_threads

DIRECTIONS = 72
CHUNK = 256  # Queries at a time.
CACHED = 1_500_000  # Bounds at a time for k = 1: few enough to stay in the processor's cache.
BLOCK = 30_000  # The most examples at a time. A chunk's bounds for them take 31 MB.
SHARE = 512  # Examples that a thread sketches in one go.
GROUP = 16  # Examples that one comparison can rule out.
PAIR_COST = 32  # Measuring one pair costs about as much as this many cells of a full product.
TINY = 1e-30  # More than float32 can lose by rounding very small products to 0.


def principal_directions(rows: np.ndarray, count: int) -> np.ndarray:
    """Directions along which centered rows vary a lot: one a row, of length 1, at right angles.

    This is PCA by subspace iteration. Each round pulls the directions toward the rows, then puts
    them at right angles again. Better directions make the search faster, and never change its
    result.
    """
    directions = rows[:count]
    for _ in range(1 if len(rows) < 2000 else 3):
        pulled = project(rows, directions).T @ rows
        directions = np.linalg.qr(pulled.T.astype(float)).Q.T.astype(np.float32)
    return directions


def parts_of(rows: np.ndarray, size: int) -> list[slice]:
    """The slices that cut the rows into chunks of this size."""
    return [slice(start, start + size) for start in range(0, len(rows), size)]


def compact(rows: np.ndarray) -> np.ndarray:
    """A copy of the rows: as uint8, if that changes no number."""
    if rows.dtype == np.uint8:
        return rows.copy()
    pixels = np.empty(rows.shape, np.uint8)
    for part in parts_of(rows, CHUNK):
        with np.errstate(invalid="ignore"):
            pixels[part] = rows[part]
        if not np.array_equal(pixels[part], rows[part]):
            return rows.copy()
    return pixels


def suits_float32(rows: np.ndarray) -> bool:
    """Whether the squares are in a range that float32 handles well."""
    size = 0 if rows.dtype == np.uint8 else largest_size(rows)
    return size == 0 or 1e-9 < size < 1e9


def first_copies(rows: np.ndarray, k: int) -> np.ndarray:
    """The numbers of the rows that could be among k nearest: of equal rows, the first k."""
    seen: Counter[bytes] = Counter()
    kept = []
    for number, row in enumerate(rows):
        content = row.tobytes()
        seen[content] += 1
        if seen[content] <= k:
            kept.append(number)
    return np.array(kept)


class Sketches:
    """Searches some `rows` of the examples. With no directions, a sketch is the whole row."""

    def __init__(
        self,
        examples: np.ndarray,
        rows: np.ndarray,
        center: np.ndarray,
        directions: np.ndarray | None,
    ) -> None:
        self.examples, self.rows, self.center, self.directions = examples, rows, center, directions
        size = len(center if directions is None else directions)
        self.table = np.empty((len(rows), size + 3), np.float32)

        def fill(part: slice) -> None:
            shadows, leftovers, squares = self.sketch(examples[rows[part]])
            self.table[part] = np.column_stack([shadows, leftovers, np.ones_like(squares), squares])

        in_threads(fill, parts_of(rows, SHARE), "Sketching, in chunks")

    def sketch(self, rows: np.ndarray) -> tuple[np.ndarray, ...]:
        """Shadows, leftover lengths and squared lengths, with a margin that keeps bounds low."""
        # Why rounding cannot rule out a true neighbor. For centered rows q and e,
        #     distance² = q² + e² - 2 q·e  ≥  q² + e² - 2 (shadow·shadow + leftover * leftover).
        # With w columns, let r = (w + 8) / 2²⁴. In whatever order float32 adds, a dot product
        # a·b is off by under r |a| |b|, even counting the rounding of a and b themselves.
        # So q² is off by r q², and a shadow on d directions by √d r |q|.
        # - The leftover's square, q² - shadow², is then off by about (1 + 2 √d) r q². Adding the
        #   margin before the root means that no leftover is too short.
        # - The bound is off by r (q² + e²) from the squares, 2 √d r (q² + e²) from the shadows,
        #   and 2 r (q² + e²) from its own sum. Taking the margin off each square covers all three.
        # The margin is 4 (1 + √d) r q². What it has to spare covers the rounding of the limits.
        rows = rows.astype(np.result_type(rows, self.center))
        rows -= self.center
        rows = rows.astype(np.float32, copy=False)
        squares = np.vecdot(rows, rows)
        margin = squares * (4 * (len(self.center) + 8) * 2.0**-24) + TINY
        if self.directions is None:
            return rows, np.zeros_like(squares), squares - margin
        margin *= 1 + len(self.directions) ** 0.5
        shadows = project(rows, self.directions)
        return shadows, leftover_lengths(squares + margin, shadows), squares - margin

    def query_table(self, queries: np.ndarray) -> np.ndarray:
        """Sketches laid out so that `query_table @ table.T` is every bound: q² + e² - 2 q·e."""
        shadows, leftovers, squares = self.sketch(queries)
        return np.column_stack([-2 * shadows, -2 * leftovers, squares, np.ones_like(squares)])

    def search(self, queries: np.ndarray, k: int) -> np.ndarray | None:
        """The nearest rows, or None if the bounds rule out too few."""
        left = self.query_table(queries)
        best = Best(len(queries), k)
        limits = np.full(len(queries), np.inf, np.float32)
        size = min(BLOCK, CACHED * k // len(queries), len(self.table))
        room = np.empty(len(queries) * (size + GROUP), np.float32)
        waiting = []

        def measure(which: np.ndarray, places: np.ndarray, bounds: np.ndarray) -> None:
            hopeful = bounds <= limits[which]
            which, rows = which[hopeful], self.rows[places[hopeful]]
            best.offer(which, rows, pair_distances(queries, which, self.examples, rows))
            limits[:] = best.distances[:, -1]

        for start in range(0, len(self.table), size):
            block = self.table[start : start + size]
            # Column c is in group c % groups, so that one quick pass finds each group's lowest.
            members = min(GROUP, 1 + len(block) // (32 * k))
            groups = -(-len(block) // members)
            bounds = room[: len(queries) * members * groups].reshape(len(queries), -1)
            np.matmul(left, block.T, out=bounds[:, : len(block)])
            bounds[:, len(block) :] = np.inf
            grouped = bounds.reshape(len(queries), members, groups)
            lowest = grouped.min(axis=1)

            # Measure the favorites now: the lowest bound from each of the most promising groups.
            tries = min(2 * k - 1, groups)
            group = (
                lowest.argmin(axis=1)
                if tries == 1
                else lowest.argpartition(tries - 1)[:, :tries].ravel()
            )
            which = np.arange(len(queries)).repeat(tries)
            columns = grouped[which, :, group].argmin(axis=1) * groups + group
            measure(which, start + columns, bounds[which, columns])
            bounds[which, columns] = np.inf

            # Others that could still beat them wait, as a later favorite may rule them out.
            budget = len(queries) * (len(block) // PAIR_COST + 4 * k)
            hopeful = np.flatnonzero(worth_measuring(lowest, limits))
            if len(hopeful) > budget:
                return None
            which, group = np.divmod(hopeful, groups)
            theirs = grouped[which, :, group]
            hopeful = np.flatnonzero(worth_measuring(theirs, limits[which]))
            if len(hopeful) > budget:
                return None
            pair, member = np.divmod(hopeful, members)
            places = start + member * groups + group[pair]
            waiting.append((which[pair], places, theirs[pair, member]))
        measure(*map(np.concatenate, zip(*waiting)))
        return best.rows


class FastNeighbors(Model):
    """Finds the same neighbors as `nearest_k`, with the lowest row number first on a tie.

    Any table of numbers works. It is fast where a few directions describe the rows well.
    """

    def __init__(self, k: int = 1) -> None:
        self.k = k

    def _fit(self, rows: np.ndarray, labels: np.ndarray) -> None:
        require_k(self.k, len(rows))
        examples, sketches = compact(rows), None
        if suits_float32(examples):
            # Learning the directions must cost far less than using them, so it gets a sample.
            sample = examples[:: max(min(12, 1 + len(rows) // 400), len(rows) // 5000)]
            center = sample.mean(axis=0, dtype=np.result_type(sample, np.float32))
            centered = (sample - center).astype(np.float32, copy=False)
            centered /= np.abs(centered).max(initial=TINY)
            directions = principal_directions(centered, DIRECTIONS)
            sketches = Sketches(examples, np.arange(len(rows)), center, directions)
        self.examples_, self.labels_, self.sketches_ = examples, labels, sketches
        self._whole: dict[int, Sketches] = {}

    def neighbors(self, X: Any) -> np.ndarray:
        """For each row of X, the row numbers of its k nearest examples, nearest first."""
        return self._nearest(self._queries(X))

    def _nearest(self, queries: np.ndarray) -> np.ndarray:
        queries = compact(queries)
        sketches, k = self.sketches_, self.k
        if not (sketches and suits_float32(queries) and 0 < k <= min(len(self.examples_), BLOCK)):
            return nearest_k(queries, self.examples_, k)
        nearest = np.empty((len(queries), k), dtype=np.intp)

        def unsolved(searcher: Sketches, parts: list[slice]) -> list[slice]:
            """Fill in `nearest` where the bounds help, and return the other parts."""
            found = in_threads(
                lambda part: searcher.search(queries[part], k), parts, "Searching, in chunks"
            )
            for part, rows in zip(parts, found):
                if rows is not None:
                    nearest[part] = rows
            return [part for part, rows in zip(parts, found) if rows is None]

        if parts := unsolved(sketches, parts_of(queries, CHUNK)):
            # As with noise, the directions miss too much. Use whole rows.
            if k not in self._whole:
                rows = first_copies(self.examples_, k)
                self._whole = {k: Sketches(self.examples_, rows, sketches.center, None)}
            parts = unsolved(self._whole[k], parts)
        for part in steps(parts, "Measuring in full, in chunks"):  # Too alike for float32.
            nearest[part] = nearest_k(queries[part], self.examples_, k)
        return nearest

    def _predict(self, rows: np.ndarray) -> np.ndarray:
        voters = self.labels_[self._nearest(rows)]
        if self.k == 1:
            return voters[:, 0]
        return np.array([fast_vote(labels) for labels in voters.tolist()], dtype=voters.dtype)
