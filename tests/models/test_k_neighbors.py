"""`KNeighbors`, its vote and cross-validation."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_digits, load_unseen
from dojo_solutions.lessons.distances_and_blur import manhattan
from dojo_solutions.lessons.more_neighbors import cross_validate, vote
from dojo_solutions.models.k_neighbors import KNeighbors, fast_vote


@given(st.lists(st.integers(0, 3), min_size=1, max_size=9))
def test_the_first_of_the_most_common_labels_wins(labels):
    most = max(map(labels.count, labels))
    assert vote(labels) == fast_vote(labels)
    assert vote(labels) == next(label for label in labels if labels.count(label) == most)


@pytest.mark.parametrize(("k", "correct"), [(1, 472), (3, 470), (5, 466)])
def test_the_lessons_figures_on_the_validation_digits(k, correct):
    images, labels = dojo_digits(VALIDATION)
    assert (KNeighbors(k).fit(*dojo_digits(TRAINING)).predict(images) == labels).sum() == correct


@pytest.mark.slow
@pytest.mark.parametrize(("k", "percent"), [(1, 93.8), (3, 94.0), (9, 93.2)])
def test_the_lessons_figures_on_the_test_digits(k, percent):
    images, labels = load_unseen()
    predictions = KNeighbors(k).fit(*dojo_digits(TRAINING)).predict(images)
    assert round(100 * np.mean(predictions == labels), 1) == percent


@given(arrays(np.uint8, (12, 2), elements=st.sampled_from([0, 1, 2, 255])), st.integers(1, 8))
def test_every_way_to_measure_agrees_even_with_many_ties(rows, k):
    def squared(a, b):
        return ((a - b) ** 2).sum(axis=-1)

    examples, queries, labels = rows[:8], rows[8:], [5, 3, 4, 3, 1, 5, 0, 2]
    ranked = (
        sorted(range(8), key=lambda n: squared(query.astype(int), examples[n])) for query in queries
    )
    expected = [vote([labels[n] for n in order[:k]]) for order in ranked]
    for model in KNeighbors(k), KNeighbors(k, squared), KNeighbors(k, squared, vectorized=True):
        assert model.fit(examples, labels).predict(queries).tolist() == expected


def test_it_agrees_with_scikit_learn_where_no_vote_can_tie():
    neighbors = pytest.importorskip("sklearn.neighbors")
    random = np.random.default_rng(0)
    X, y, queries = random.random((300, 400)), random.integers(0, 2, 300), random.random((60, 400))
    for metric, ours in ("euclidean", KNeighbors(5)), ("manhattan", KNeighbors(5, manhattan, True)):
        theirs = neighbors.KNeighborsClassifier(5, metric=metric).fit(X, y)
        assert ours.fit(X, y).predict(queries).tolist() == theirs.predict(queries).tolist()


@pytest.mark.parametrize("distance", [None, math.dist])
@pytest.mark.parametrize("labels", [["no", "perhaps"], [False, True], [-1.0, 2.0]])
def test_any_labels_and_no_queries(labels, distance):
    model = KNeighbors(1, distance).fit([[0, -1.5], [9, 4]], labels)
    assert model.predict([[8, 4], [1, 0]]).tolist() == labels[::-1]
    assert model.predict(np.empty((0, 2))).shape == (0,)


@pytest.mark.parametrize("distance", [None, math.dist])
def test_it_keeps_its_own_copy(distance):
    X, y = np.array([[0.0], [10.0]]), np.array([1, 2])
    model = KNeighbors(1, distance).fit(X, y)
    X[:], y[:] = X[::-1].copy(), 7
    assert model.predict([[1]]).tolist() == [1]


@pytest.mark.parametrize(
    ("model", "queries", "message"),
    [
        (KNeighbors(3), [[1]], "only 2 training examples"),
        (KNeighbors(0), [[1]], "1 or more"),
        (KNeighbors(), [[1, 2]], "needs 1 numbers"),
        (KNeighbors(), [[math.nan]], "missing"),
        (KNeighbors(1, "manhattan"), [[1]], "must be a function"),
        (KNeighbors(1, lambda a, b: a - b), [[1]], "one number for each"),
        (KNeighbors(1, lambda a, b: None), [[1]], "one number for each"),
        (KNeighbors(1, lambda a, b: abs(a - b).sum(), True), [[1]], "one number for each"),
        (KNeighbors(1, lambda a, b: math.nan), [[1]], "not a number"),
        (KNeighbors(1, lambda a, b: np.subtract(a, b, out=b).sum()), [[1]], "read-only"),
    ],
)
def test_bad_input_is_named(model, queries, message):
    with pytest.raises(ValueError, match=message):
        model.fit([[0], [5]], [0, 1]).predict(queries)


def test_cross_validation_agrees_with_scikit_learn():
    selection = pytest.importorskip("sklearn.model_selection")
    model = pytest.importorskip("sklearn.neighbors").KNeighborsClassifier(3)
    X, y = (part[:203] for part in dojo_digits(TRAINING))
    theirs = selection.cross_val_score(
        model, X, y, cv=selection.PredefinedSplit(np.arange(203) % 4)
    )
    assert cross_validate(model, X, y, 4) == pytest.approx(theirs)
