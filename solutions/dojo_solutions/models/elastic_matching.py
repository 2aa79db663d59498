"""`ElasticNeighbors`: nearest neighbors by a distance that lets each patch move a little.

This is the image distortion model. It is slow, so three rounds narrow the examples down: a fast
search on rough outlines, then elastic matching at half the size, then at full size. The settings
were chosen on a split of MNIST's training digits.

It is built on the side trip Elastic matching. For matching, it stacks images with the image number
on the *last* axis. So `moved_copies` and `patch_sums` work on a stack unchanged, and a moved copy
of a stack is still made of long, unbroken runs of memory.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np

from dojo_solutions.base import Model
from dojo_solutions.distances_and_blur import straighten
from dojo_solutions.fast_search import FastNeighbors
from dojo_solutions.inputs import require_k
from dojo_solutions.lessons.elastic_matching import (
    moved_copies,
    patch_sums,
    sobel,
    weighted_vote,
)
from dojo_solutions.steps import steps
from dojo_solutions.threads import in_threads

REACH = 2  # How many pixels a patch may move in each direction.
FINALISTS = 30  # The best of the shortlist, which are matched again at full size.
SHARPNESS = 10  # A match that is 7% farther than the best one gets about half of its vote.
CHUNK = 256  # Images at a time.
BATCH = 64  # Queries at a time.
BLOCK = 500_000  # Edge values at a time: enough to hide the cost of a call, few enough to cache.


def gradients(images: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The Sobel filter across and down, for images of the shape (count, height, width).

    Both results are float32, and have the shape (count, height - 2, width - 2).
    """
    across = sobel(images.transpose(1, 2, 0)).transpose(2, 0, 1)
    down = sobel(images.transpose(2, 1, 0)).transpose(2, 1, 0)
    return across, down


def elastic_distances(queries: np.ndarray, copies: Iterable[np.ndarray]) -> np.ndarray:
    """`elastic_distance` for a stack of pairs. To save memory, it keeps only the lowest costs."""
    lowest: Any = None
    for copy in copies:
        across, down = (queries - copy) ** 2
        costs = patch_sums(across + down)
        lowest = costs if lowest is None else np.minimum(lowest, costs)
    return lowest.sum(axis=(0, 1))


def edges_of(rows: np.ndarray) -> np.ndarray:
    """For each row of 784 pixels, its straightened image's edges: across and down, 30 × 30.

    An edge's strength becomes its square root, so that its direction counts for more.
    """
    edges = np.empty((len(rows), 2, 26 + 2 * REACH, 26 + 2 * REACH), np.int8)
    for start in steps(range(0, len(rows), CHUNK), "Finding edges, in chunks"):
        images = rows[start : start + CHUNK].reshape(-1, 28, 28).astype(float).clip(min=0)
        brightest = images.max(axis=(1, 2), keepdims=True)
        upright = straighten(images / np.where(brightest > 0, brightest, 1))
        across, down = gradients(np.pad(upright, [(0, 0), (REACH, REACH), (REACH, REACH)]))
        # A strength is at most √20, and 27.5 after this. Even with all later rounding, two edges
        # are then under 60 apart. So a patch costs under 9 × 60², which int16 can hold.
        scale = 13 / np.sqrt(np.sqrt(across**2 + down**2 + 0.01))
        edges[start : start + CHUNK] = np.rint(np.stack([across * scale, down * scale], axis=1))
    return edges


def outlines_of(edges: np.ndarray) -> np.ndarray:
    """For the fast search: how much edge faces each of 4 ways, near each of 7 × 7 places."""
    places = np.linspace(2.5, edges.shape[-1] - 3.5, 7)
    nearness = np.maximum(10 - 2 * abs(places[:, None] - np.arange(edges.shape[-1])), 0)
    nearness = nearness.astype(np.float32)  # Whole numbers, so the products below are exact.
    outlines = np.empty((len(edges), 4 * 7 * 7), np.uint8)
    for start in steps(range(0, len(edges), CHUNK), "Outlining, in chunks"):
        chunk = edges[start : start + CHUNK]
        facing = np.maximum(np.concatenate([chunk, -chunk], axis=1), 0).astype(np.float32)
        amounts = (nearness @ facing @ nearness.T).reshape(len(chunk), -1).astype(float)
        shares = amounts / np.maximum(amounts.sum(axis=1, keepdims=True), 1)
        outlines[start : start + CHUNK] = np.rint(255 * np.sqrt(shares))
    return outlines


def halved(edges: np.ndarray) -> np.ndarray:
    """Edges at half the width and height: the rounded mean of each 2 × 2 square."""
    tall = edges[..., ::2, :] + edges[..., 1::2, :]
    return (tall[..., ::2] + tall[..., 1::2] + 2) // 4  # Four values under 30 fit in int8.


def half_steps(edges: np.ndarray, size: int) -> list[np.ndarray]:
    """The moved copies of a stack of framed edges, for moves in steps of half a pixel."""
    versions = [edges.transpose(1, 2, 0, 3)]  # Rows and columns first, for `moved_copies`.
    # Halfway between two pixels is their mean.
    versions += [(version[:-1] + version[1:]) // 2 for version in versions]
    versions += [(version[:, :-1] + version[:, 1:]) // 2 for version in versions]
    copies = [copy for version in versions for copy in moved_copies(version, size)]
    return [copy.transpose(2, 0, 1, 3) for copy in copies]


def match(
    queries: np.ndarray, examples: np.ndarray, rows: np.ndarray, reach: int, keep: int
) -> tuple[np.ndarray, np.ndarray]:
    """For each `queries[i]`, the best `keep` of `examples[rows[i]]`: row numbers and distances.

    Both hold edges in a frame that is `reach` wide. The lowest row number wins a tie.
    """

    def stacked(edges: np.ndarray) -> np.ndarray:
        return edges.transpose(1, 2, 3, 0).astype(np.int16, order="C")

    inner = queries[..., reach:-reach, reach:-reach]
    which, others = np.arange(len(rows)).repeat(rows.shape[1]), rows.ravel()
    distances, pairs = np.empty(rows.size), BLOCK // examples[0].size
    for start in range(0, rows.size, pairs):
        part = slice(start, start + pairs)
        copies = half_steps(stacked(examples[others[part]]), inner.shape[-1])
        distances[part] = elastic_distances(stacked(inner[which[part]]), copies)
    table = distances.reshape(rows.shape)
    best = np.lexsort((rows, table))[:, :keep]
    return np.take_along_axis(rows, best, axis=1), np.take_along_axis(table, best, axis=1)


class ElasticNeighbors(Model):
    """Reads 28 × 28 digits, bright on black. The k best elastic matches vote, the nearer the more.

    Only the `shortlist` examples with the nearest outlines are matched. Each image is scaled by
    its brightest pixel, so 0 to 1 works as well as 0 to 255. A pixel below 0 counts as black.
    """

    needs_images = True
    any_scale = True

    def __init__(self, k: int = 10, shortlist: int = 200) -> None:
        self.k = k
        self.shortlist = shortlist

    def _fit(self, rows: np.ndarray, labels: np.ndarray) -> None:
        require_k(self.k, len(rows))
        if not isinstance(self.shortlist, int | np.integer) or self.shortlist < self.k:
            raise ValueError(
                f"shortlist must be a whole number, k ({self.k}) or more, not {self.shortlist!r}."
            )
        edges = edges_of(rows)
        search = FastNeighbors(min(self.shortlist, len(rows))).fit(outlines_of(edges), labels)
        self.labels_ = labels
        self.edges_, self.small_edges_, self.search_ = edges, halved(edges), search

    def neighbors(self, X: Any) -> np.ndarray:
        """For each row of X, the row numbers of its k best matches, best first."""
        rows = self._queries(X)
        nearest = np.empty((len(rows), self.k), np.intp)
        for start in steps(range(0, len(rows), BATCH), "Matching, in chunks"):
            part = slice(start, start + BATCH)
            nearest[part], _ = self._best_matches(*self._shortlists(rows[part]))
        return nearest

    def _predict(self, rows: np.ndarray) -> np.ndarray:
        predictions = np.empty(len(rows), self.labels_.dtype)

        def fill(start: int) -> None:
            edges, shortlists = self._shortlists(rows[start : start + BATCH])
            labels = self.labels_[shortlists]
            predictions[start : start + BATCH] = labels[:, 0]
            # Where the whole shortlist has one label, no matching could change the vote.
            hard = np.flatnonzero((labels != labels[:, :1]).any(axis=1))
            nearest, distances = self._best_matches(edges[hard], shortlists[hard])
            weights = ((distances[:, :1] + 1) / (distances + 1)) ** SHARPNESS
            for query, voters, strengths in zip(hard, self.labels_[nearest], weights):
                predictions[start + query] = weighted_vote(voters, strengths)

        in_threads(fill, range(0, len(rows), BATCH), "Matching, in chunks")
        return predictions

    def _shortlists(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        edges = edges_of(rows)
        return edges, self.search_.neighbors(outlines_of(edges))

    def _best_matches(self, edges: np.ndarray, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        finalists, _ = match(
            halved(edges), self.small_edges_, rows, REACH // 2, max(FINALISTS, self.k)
        )
        return match(edges, self.edges_, finalists, REACH, self.k)
