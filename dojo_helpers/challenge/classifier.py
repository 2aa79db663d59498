"""Lesson 07's classifier with an idea built in. The fast search does the heavy work."""

from collections.abc import Iterator

import numpy as np

from dojo_helpers.challenge.calling import Caller, require_length
from dojo_helpers.challenge.parts import IdeaError
from dojo_helpers.data.mnist import TRAINING
from dojo_helpers.evaluation.examples import dojo_set
from dojo_solutions.fast_search import FastNeighbors
from dojo_solutions.numpy_search import fast_vote
from dojo_solutions.steps import steps

MOST_MEGABYTES = 400  # For the prepared training images. The search needs as much again.
BATCH = 500  # Digits that are prepared and looked up at a time.


class Classifier:
    """Making one trains it, on the dojo's 5,000 training digits and the idea's copies of them."""

    def __init__(self, caller: Caller) -> None:
        self.idea = idea = caller.idea
        self.rows, self.labels = _training_rows(caller)
        self._search = None
        if idea.shortlist or not idea.distance:
            count = min(idea.shortlist or idea.k, len(self.rows))
            self._search = FastNeighbors(count).fit(self.rows, self.labels)
            self._search.pixel_style_ = None  # Prepared numbers need not look like pixels.

    def predict(self, caller: Caller, images: np.ndarray) -> Iterator[int]:
        """One label after another, so that those found so far outlive a press on Stop."""
        for start in range(0, len(images), BATCH):
            queries = [caller.prepare(image) for image in images[start : start + BATCH]]
            for query in queries:
                require_length(query, self.rows.shape[1])
            everyone = [np.arange(len(self.rows))] * len(queries)
            candidates = self._search.neighbors(queries) if self._search else everyone
            for query, rows in zip(queries, candidates):
                if self.idea.distance:
                    rows = np.sort(rows)  # At equal distance the earlier example wins.
                    distances = [caller.distance(query, self.rows[row]) for row in rows]
                    rows = rows[np.argsort(distances, kind="stable")]
                yield fast_vote(self.labels[rows[: self.idea.k]].tolist())


def _training_rows(caller: Caller) -> tuple[np.ndarray, np.ndarray]:
    training = dojo_set(TRAINING)
    rows: list[np.ndarray] = []
    labels, number_size = [], 1
    for n in steps(range(len(training.rows)), "Preparing the training images"):
        for image in [training.rows[n], *caller.copies(training.rows[n])]:
            rows.append(row := caller.prepare(image))
            labels.append(training.labels[n])
            require_length(row, len(rows[0]))
            number_size = max(number_size, row.itemsize)
        # The first images tell how large the whole will be, so that nobody waits for a refusal.
        expected = len(rows) * len(training.rows) // max(n + 1, 20)
        if expected * len(row) * number_size > MOST_MEGABYTES * 1e6:
            raise IdeaError(
                f"{expected:,} or more images of {len(row):,} numbers each would need over "
                f"{MOST_MEGABYTES} MB of memory. Make fewer copies, or shorter lists."
            )
    return np.array(rows), np.array(labels)
