"""`nearest_k` and `FastNeighbors` against brute force."""

import tracemalloc
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_digits, load_mnist
from dojo_solutions import fast_search, numpy_search
from dojo_solutions.fast_search import FastNeighbors, Sketches
from dojo_solutions.lessons import all_at_once
from dojo_solutions.models.k_neighbors import KNeighbors
from dojo_solutions.numpy_search import nearest_k, pair_distances


def fitted(examples, k=1):
    return FastNeighbors(k).fit(examples, np.arange(len(examples)))


def fast(queries, examples, k):
    return fitted(examples, k).neighbors(queries)


def brute_force(queries, examples, k, dtype=np.int64):
    examples = examples.astype(dtype)
    distances = [((examples - query.astype(dtype)) ** 2).sum(axis=1) for query in queries]
    return np.argsort(distances, kind="stable")[:, :k].tolist()


each_search = pytest.mark.parametrize("search", [nearest_k, fast])


@st.composite
def close_calls(draw):
    """Copies of a few rows, some black or white, with a few pixels moved by one."""
    random = np.random.default_rng(draw(st.integers(0, 2**32 - 1)))
    width = draw(st.sampled_from([1, 2, 7, 81, 784, 1500]))
    count = draw(st.sampled_from([1, 2, 3, 17, 100, 333]))
    originals = random.integers(0, 256, (draw(st.integers(2, 40)), width))
    originals[0], originals[1] = 255, 0
    rows = random.choice(originals, count + 9)
    rows += random.integers(-1, 2, rows.shape) * (random.random(rows.shape) < 2 / width)
    rows = rows.clip(0, 255).astype(draw(st.sampled_from([np.uint8, np.float32])))
    return rows[:9], rows[9:], draw(st.integers(1, min(count, 3)) | st.integers(1, count))


@each_search
@settings(max_examples=150)
@given(close_calls(), st.sampled_from([1, 5, 80]), st.booleans())
def test_pixels_match_integer_brute_force(search, problem, directions, small_blocks):
    sizes = {"CHUNK": 4, "BLOCK": 70} if small_blocks else {}
    with (
        patch.multiple(fast_search, DIRECTIONS=directions, **sizes),
        patch.object(numpy_search, "CHUNK", 50 if small_blocks else 1000),
    ):
        assert search(*problem).tolist() == brute_force(*problem)


@each_search
@given(st.data(), st.sampled_from(["uint8", "int8", "int16", "float16", "float32", "float64"]))
def test_tiny_tables_of_any_type(search, data, dtype):
    numbers = {"min_value": -1000, "max_value": 1000} if "float" in dtype else None
    shape = st.tuples(st.integers(3, 12), st.integers(1, 4))
    rows = data.draw(arrays(dtype, shape, elements=numbers))
    rows[np.abs(rows.astype(float)) < 1e-100] = 0  # Brute force would square these to 0.
    problem = rows[:2], rows[2:], data.draw(st.integers(1, len(rows) - 2))
    assert search(*problem).tolist() == brute_force(*problem, float)


AWKWARD = {
    "fractions": lambda rows: rows / 255,
    "float32 fractions": lambda rows: (rows / 7).astype(np.float32),
    "negative": lambda rows: rows - 300,
    "past 255": lambda rows: rows * 256,
    "far from 0": lambda rows: rows / 10 + 1e8,
    "farther from 0": lambda rows: rows + 10**15,
    "one huge column": lambda rows: rows * np.r_[1e6, np.full(rows.shape[1] - 1, 1e-3)],
    "two far clusters": lambda rows: rows + np.arange(len(rows))[:, None] % 2 * 1e8,
    "one tiny cluster": lambda rows: rows * np.where(np.arange(len(rows)) < 300, 1e-25, 1)[:, None],
}


@each_search
@pytest.mark.parametrize("name", AWKWARD)
@pytest.mark.parametrize("k", [1, 4])
def test_other_numbers_match_float64_subtraction(search, name, k):
    random = np.random.default_rng(1)
    rows = AWKWARD[name](random.integers(0, 4, (1200, 6)) @ random.integers(0, 12, (6, 100)))
    assert search(rows[:20], rows[20:], k).tolist() == brute_force(rows[:20], rows[20:], k, float)


@each_search
@pytest.mark.parametrize("scale", [2.0**-900, 2.0**-80, 2.0**80, 2.0**900])
def test_squares_neither_overflow_nor_vanish(search, scale):
    rows = np.random.default_rng(2).integers(0, 99, (60, 5))
    found = search(rows[:9] * scale, rows[9:] * scale, 3)
    assert found.tolist() == brute_force(rows[:9], rows[9:], 3)


def test_the_tuned_searches_agree_with_the_lessons_answer():
    (examples, labels), (queries, truth) = dojo_digits(TRAINING), dojo_digits(VALIDATION)
    rows = all_at_once.predict_all(queries, examples, np.arange(len(examples)))
    assert np.array_equal(numpy_search.nearest_rows(queries, examples), rows)
    assert np.array_equal(fast(queries, examples, 1)[:, 0], rows)
    assert (labels[rows] == truth).sum() == 472


def test_queries_need_not_be_pixels_when_the_examples_are():
    examples = np.random.default_rng(3).integers(0, 256, (300, 90), np.uint8)
    for queries in (examples[:5] - 0.5, examples[:5] * -3.0, examples[:5] * 1e12):
        assert fast(queries, examples, 2).tolist() == brute_force(queries, examples, 2, float)


def test_a_distance_too_big_for_float32_is_still_exact():
    black, examples = np.zeros((1, 784), np.uint8), np.full((2, 784), 255, np.uint8)
    examples[:, 0] = 1, 0
    distances = pair_distances(black, np.array([0, 0]), examples, np.array([0, 1]))
    assert distances.tolist() == [783 * 255**2 + 1, 783 * 255**2]


@given(close_calls(), st.booleans())
def test_no_bound_is_above_its_distance(problem, whole):
    queries, examples, _ = problem
    sketches = fitted(examples).sketches_
    if whole:
        sketches = Sketches(sketches.examples, sketches.rows, sketches.center, None)
    bounds = sketches.query_table(queries) @ sketches.table.T
    assert (bounds <= all_at_once.squared_distances(queries, examples)).all()


def test_a_leftover_that_float32_can_hardly_see_is_never_too_short():
    random = np.random.default_rng(5)
    rows = random.normal(size=(500, 3)) @ random.normal(size=(3, 200))
    rows += random.normal(0, 1e-3, rows.shape)
    sketches = fitted(rows).sketches_
    centered, directions = rows - sketches.center, sketches.directions.astype(float)
    true = np.linalg.norm(centered - centered @ directions.T @ directions, axis=1)
    assert (sketches.sketch(rows)[1] >= true).all()


@pytest.mark.parametrize("k", [1, 5])
def test_digits_need_few_distances_and_get_the_same_predictions(k):
    training, (queries, _) = dojo_digits(TRAINING), dojo_digits(VALIDATION)
    model = FastNeighbors(k).fit(*training)
    with patch.object(fast_search, "pair_distances", wraps=pair_distances) as measure:
        predictions = model.predict(queries)
    assert 0 < sum(len(call.args[1]) for call in measure.call_args_list) < 500 * 100
    assert not model._whole
    assert predictions.tolist() == KNeighbors(k).fit(*training).predict(queries).tolist()
    assert [model.predict([query])[0] for query in queries[:20]] == predictions[:20].tolist()


@pytest.mark.parametrize("kind", ["noise", "equal", "all equally far"])
def test_where_nothing_can_be_ruled_out_it_is_exact_in_bounded_memory(kind):
    rows = np.random.default_rng(4).integers(0, 256, (8000, 300), np.uint8)
    queries, examples = rows[:4000], rows[4000:]
    if kind == "equal":
        examples[:] = 255
    if kind == "all equally far":
        queries, examples = np.ones_like(queries[:256]), examples % 2 * 2
    tracemalloc.start()
    found = fast(queries, examples, 3)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found[-20:].tolist() == brute_force(queries[-20:], examples, 3)
    assert peak < 45e6  # 4,000 by 4,000 distances would take 64 MB in float32.


def test_the_model_keeps_its_own_copy_and_a_new_fit_forgets_the_old():
    for dtype in (np.uint8, float):
        examples = np.array([[0.5], [9]]).astype(dtype)
        model = FastNeighbors().fit(examples, ["low", "high"])
        examples[:] = examples[::-1]
        assert model.predict([[1]]).tolist() == ["low"]
        assert model.fit(examples, ["low", "high"]).predict([[1]]).tolist() == ["high"]


@each_search
def test_no_queries_give_no_rows(search):
    assert search(np.empty((0, 2)), np.eye(2), 2).shape == (0, 2)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: FastNeighbors().predict([[1]]), "Call `fit` first"),
        (lambda: fitted(np.eye(2), 3), "only 2 training examples"),
        (lambda: fitted(np.eye(2)).predict([[1, 2, 3]]), "needs 2 numbers"),
        (lambda: fitted(np.eye(2)).predict([[1, np.nan]]), "missing or infinite"),
        (lambda: fitted(np.array([[2**60], [2**60 + 1]])), "too big"),
        (lambda: nearest_k(np.eye(2), np.eye(2), 3), "k must be from 1"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.slow
def test_all_of_mnist():
    examples, labels, queries, truth = load_mnist()
    expected = nearest_k(queries, examples, 5)
    assert np.array_equal(fast(queries.astype(np.float32), examples, 5), expected)
    assert np.array_equal(fast(queries, examples, 1), expected[:, :1])
    assert (labels[expected[:, 0]] == truth).sum() == 9691
