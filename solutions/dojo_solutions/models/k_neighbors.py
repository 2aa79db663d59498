"""`KNeighbors`: the k nearest neighbors vote."""

from collections.abc import Iterable
from functools import partial

import numpy as np

from dojo_solutions.base import Model
from dojo_solutions.inputs import require_k
from dojo_solutions.lessons.all_at_once import chunks_of
from dojo_solutions.lessons.more_neighbors import Distance, nearest_labels
from dojo_solutions.numpy_search import fast_vote, nearest_k
from dojo_solutions.steps import steps

NUMBERS_PER_CALL = 50_000  # A block of examples this size stays in the processor's cache.


class KNeighbors(Model):
    """Predicts the `vote` of the k nearest rows. At equal distance, the earlier row is nearer.

    The distance is Euclidean, unless you pass a function `distance(a, b)` of two rows of floats.
    If `b` may also be a table, giving one distance for each row, `vectorized=True` is much faster.
    """

    def __init__(self, k: int = 1, distance: Distance | None = None, vectorized: bool = False):
        self.k = k
        self.distance = distance
        self.vectorized = vectorized

    def _fit(self, rows: np.ndarray, labels: np.ndarray) -> None:
        if self.distance is not None and not callable(self.distance):
            raise ValueError(f"distance must be a function of two rows, not {self.distance!r}.")
        require_k(self.k, len(rows))
        self.labels_ = labels
        self.examples_ = rows.astype(float) if self.distance else rows.copy()
        self.examples_.flags.writeable = False  # A distance such as `b -= a` must not spoil them.

    def _predict(self, rows: np.ndarray) -> np.ndarray:
        voters: Iterable[np.ndarray]
        if self.distance is None:
            voters = self.labels_[nearest_k(rows, self.examples_, self.k)]
        else:
            measure = partial(_measure, self.distance, self.vectorized, self.examples_)
            queries = steps(rows, "Measuring distances")
            voters = (nearest_labels(measure(query), self.labels_, self.k) for query in queries)
        return np.array([fast_vote(labels.tolist()) for labels in voters], self.labels_.dtype)


def _measure(
    distance: Distance, vectorized: bool, examples: np.ndarray, query: np.ndarray
) -> np.ndarray:
    query = query.astype(float)
    query.flags.writeable = False
    if vectorized:
        size = NUMBERS_PER_CALL // (len(query) + 1) + 1
        distances = np.hstack([distance(query, block) for block in chunks_of(examples, size)])
    else:
        distances = np.array([distance(query, example) for example in examples])
    if distances.shape != (len(examples),) or distances.dtype.kind not in "biuf":
        raise ValueError("The distance function must return one number for each example.")
    if np.isnan(distances).any():
        raise ValueError("The distance function returned nan, which means 'not a number'.")
    return distances
