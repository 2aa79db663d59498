"""Lesson 07's classifier with an idea built in. It predicts what `train_with_idea` would."""

import math
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from dojo_helpers.challenge.calling import Caller, require_length
from dojo_helpers.challenge.nearest import WrongEstimate, as_estimate, settled_nearest
from dojo_helpers.challenge.parts import IdeaError
from dojo_helpers.challenge.quick.measuring import QuickDistance
from dojo_helpers.challenge.quick.tracing import formula_of
from dojo_helpers.coach.running.guard import watched
from dojo_helpers.evaluation.examples import Labeled
from dojo_solutions.fast_search import FastNeighbors, compact, parts_of
from dojo_solutions.idea_classifier import fix_the_luck
from dojo_solutions.numpy_search import fast_vote
from dojo_solutions.steps import steps

MOST_MEGABYTES = 400  # For the prepared training images. The search needs as much again.
SAMPLE = 24  # Training images on which a quick copy is first compared with the real function.
BATCH = 500  # Digits that are looked up at a time.
RUNNERS_UP = 6
BLOCK = 5000  # Examples that the quick copy measures at a time.
MOST_PAIRS = 12_500_000  # Whose distances are held at a time: 100 MB.
ROUNDING = 1e-10  # Far more than the share by which the fast search and `math.dist` can differ.


class Classifier:
    """Making one trains it, on these examples and the idea's copies of them."""

    def __init__(self, caller: Caller, training: Labeled) -> None:
        fix_the_luck()
        self.idea = idea = caller.idea
        self.rows, self._origins = _training_rows(caller, training)
        self.labels = np.array(training.labels)[self._origins]
        self.k = min(int(idea.k), len(self.rows))
        self._quick: QuickDistance | None = None
        if idea.distance:
            self._quick = _quick_copy(caller, idea.distance, self.rows[:SAMPLE])
        else:
            # A few more than k show whether the last place is a tie.
            count = self.k + (1 if self.rows.dtype == np.uint8 else RUNNERS_UP)
            self._search = FastNeighbors(min(count, len(self.rows))).fit(self.rows, self.labels)
            self._search.pixel_style_ = None  # Prepared numbers need not look like pixels.

    @property
    def runs_in_full(self) -> bool:
        """Whether the attendee's own distance has to measure every pair."""
        return bool(self.idea.distance) and not self._quick

    def predict(
        self,
        caller: Caller,
        images: np.ndarray,
        guesses: list[int],
        on_guess: Callable[[], None] = lambda: None,
    ) -> list[int]:
        """Fill the empty list `guesses` one by one, so that those found so far outlive Stop."""
        queries = [caller.prepare(image) for image in steps(images, "Preparing the digits")]
        for query in queries:
            require_length(query, self.rows.shape[1])
        while len(guesses) < len(queries):
            try:
                for rows in self._nearest(caller, np.array(queries)):
                    guesses.append(fast_vote(self.labels[rows].tolist()))
                    on_guess()
            except WrongEstimate:  # Then its earlier guesses can't be trusted either.
                self._quick = None
                guesses.clear()
        return guesses

    def voters(self, caller: Caller, image: np.ndarray) -> list[int]:
        """The positions of the `k` nearest training examples. A copy counts as its original."""
        [rows] = self._nearest(caller, np.array([caller.prepare(image)]))
        return self._origins[rows].tolist()

    def _nearest(self, caller: Caller, queries: np.ndarray) -> Iterator[list[int]]:
        if self._quick:
            return self._nearest_by_quick_copy(self._quick, caller, queries)
        if self.idea.distance:
            return (self._nearest_in_full(caller, query) for query in queries)
        return self._nearest_by_usual_distance(queries)

    def _nearest_in_full(self, caller: Caller, query: np.ndarray) -> list[int]:
        distances = [caller.distance(query, row) for row in self.rows]
        return sorted(range(len(distances)), key=distances.__getitem__)[: self.k]

    def _nearest_by_quick_copy(
        self, quick: QuickDistance, caller: Caller, queries: np.ndarray
    ) -> Iterator[list[int]]:
        def measure(query: np.ndarray, row: int) -> float:
            return caller.distance(query, self.rows[row])

        blocks = [self.rows[part] for part in parts_of(self.rows, BLOCK)]
        for part in parts_of(queries, min(quick.most_queries, MOST_PAIRS // len(self.rows) + 1)):
            tables = [quick.between(queries[part], block) for block in steps(blocks, "Measuring")]
            for query, estimates in zip(queries[part], np.hstack(tables)):
                real = partial(measure, query)
                yield settled_nearest(estimates, self.k, real, quick.error, quick.keeps_ties)

    def _nearest_by_usual_distance(self, queries: np.ndarray) -> Iterator[list[int]]:
        are_pixels = compact(queries).dtype == self._search.examples_.dtype == np.uint8
        for part in parts_of(queries, BATCH):
            for query, rows in zip(queries[part], self._search.neighbors(queries[part])):
                yield rows[: self.k].tolist() if are_pixels else self._settle_ties(query, rows)

    def _settle_ties(self, query: np.ndarray, rows: np.ndarray) -> list[int]:
        """With fractions, rounding decides a near tie, so `math.dist` is asked as it is at home."""
        lengths = _lengths(self.rows[rows], query)
        is_tie = np.diff(lengths) <= ROUNDING * lengths[-1]
        if not is_tie[: self.k].any():
            return rows[: self.k].tolist()
        may_go_on = is_tie[self.k - 1 :].all()
        rows = np.arange(len(self.rows)) if may_go_on else np.sort(rows)
        numbers = query.tolist()

        def measure(place: int) -> float:
            return math.dist(numbers, self.rows[rows[place]].tolist())

        estimates = _lengths(self.rows[rows], query)
        return rows[settled_nearest(estimates, self.k, measure, ROUNDING, False)].tolist()


def _quick_copy(
    caller: Caller, distance: Callable[..., float], rows: np.ndarray
) -> QuickDistance | None:
    """The distance's quick copy, if it has one that agrees with it on all pairs of these rows."""
    with watched():
        formula = formula_of(distance, rows.shape[1])
    if formula is None:
        return None
    quick = QuickDistance(formula)
    queries, examples = rows[::2], rows[1::2]
    estimates = quick.between(queries, examples)
    real = np.array([[as_estimate(caller.distance(a, b)) for b in examples] for a in queries])
    return quick if (abs(estimates - real) <= quick.error * abs(real).max()).all() else None


def _lengths(rows: np.ndarray, query: np.ndarray) -> np.ndarray:
    gaps = rows - query.astype(float)
    scale = np.abs(gaps).max() or 1.0  # So that no square is too large or too small.
    gaps /= scale
    return np.sqrt(np.vecdot(gaps, gaps)) * scale


def _training_rows(caller: Caller, training: Labeled) -> tuple[np.ndarray, np.ndarray]:
    """The prepared images, and for each the position of the example that it was made from."""
    rows: list[np.ndarray] = []
    origins, number_size = [], 1
    for n in steps(range(len(training.rows)), "Preparing the training images"):
        for image in [training.rows[n], *caller.copies(training.rows[n])]:
            rows.append(row := caller.prepare(image))
            origins.append(n)
            require_length(row, len(rows[0]))
            number_size = max(number_size, row.itemsize)
        # The first images tell how large the whole will be, so that nobody waits for a refusal.
        expected = len(rows) * len(training.rows) // max(n + 1, 20)
        if expected * len(row) * number_size > MOST_MEGABYTES * 1e6:
            raise IdeaError(
                f"{expected:,} or more images of {len(row):,} numbers each would need over "
                f"{MOST_MEGABYTES} MB of memory. Make fewer copies, or shorter lists."
            )
    return np.array(rows), np.array(origins)
