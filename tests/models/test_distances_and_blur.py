"""The distances of the side trip Distances and blur, and the tuned ways to prepare images."""

import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_digits, load_unseen
from dojo_solutions.distances_and_blur import blur, ink_center, straighten
from dojo_solutions.lessons import beat_472
from dojo_solutions.lessons import distances_and_blur as plain_blur
from dojo_solutions.lessons.distances_and_blur import fewer_grays, manhattan, power_distance
from dojo_solutions.models.k_neighbors import KNeighbors

IMAGES = arrays(np.uint8, array_shapes(min_dims=2, max_dims=2, max_side=7))
each_preparation = pytest.mark.parametrize("prepare", [blur, straighten])


@given(IMAGES, st.sampled_from([1, 2, 3, 10]))
def test_distances_equal_those_in_pythons_unbounded_integers(rows, p):
    gaps = [[abs(a - b) for a, b in zip(rows[0].tolist(), row)] for row in rows.tolist()]
    assert manhattan(rows[0], rows).tolist() == [sum(row) for row in gaps]
    expected = [sum(gap**p for gap in row) ** (1 / p) for row in gaps]
    assert power_distance(rows[0], rows, p) == pytest.approx(expected)


@given(IMAGES, st.sampled_from([1, 3, 5, 1_000_001]))
def test_the_fast_blur_equals_the_two_loops(image, n):
    assert blur(image, n) == pytest.approx(plain_blur.blur(image, n), abs=1e-3)


def test_blur_averages_the_part_of_the_window_that_exists():
    assert blur([[180, 0, 0], [0, 0, 0]], 3).tolist() == [[45, 30, 0], [45, 30, 0]]


@each_preparation
def test_a_row_of_784_pixels_is_one_image(prepare):
    rows = dojo_digits(VALIDATION)[0][:120]
    expected = prepare(rows.reshape(-1, 28, 28)).reshape(-1, 784)
    assert np.array_equal(prepare(rows), expected)
    assert np.array_equal(prepare(rows[0].tolist()), expected[0])


def test_straighten_stands_a_leaning_stroke_up_in_the_middle():
    leaning, expected = np.zeros((2, 9, 11))
    leaning[range(5), range(6, 1, -1)] = expected[2:7, 5] = 200
    assert straighten(leaning) == pytest.approx(expected, abs=1e-3)


def test_straighten_agrees_with_card_9_where_the_ink_need_not_move_up_or_down():
    digit = dojo_digits(VALIDATION)[0][0] / 2
    balanced = digit + digit[::-1]
    assert straighten(balanced) == pytest.approx(beat_472.straighten(balanced.tolist()), abs=0.01)


def test_straighten_centers_real_digits_and_keeps_their_ink():
    images = dojo_digits(VALIDATION)[0].reshape(-1, 28, 28)
    upright = straighten(images)
    assert np.array(ink_center(upright)) == pytest.approx(13.5, abs=0.2)
    assert upright.sum(axis=(1, 2)) == pytest.approx(images.sum(axis=(1, 2)), rel=0.03)


@each_preparation
@given(image=IMAGES)
def test_any_image_stays_within_its_range(prepare, image):
    result = prepare(image)
    assert (result.shape, result.dtype) == (image.shape, np.float32)
    assert 0 <= result.min() <= result.max() <= int(image.max()) + 1e-3


@each_preparation
def test_an_image_gives_the_same_alone_as_in_any_stack(prepare):
    images = dojo_digits(VALIDATION)[0][:210].reshape(2, 105, 28, 28)
    assert np.array_equal(prepare(images), [[prepare(one) for one in part] for part in images])
    assert prepare(images[:0]).shape == (0, 105, 28, 28)


@each_preparation
def test_it_needs_little_memory_beyond_its_result(prepare):
    images = dojo_digits(TRAINING)[0].reshape(-1, 28, 28)
    tracemalloc.start()
    try:
        result = prepare(images)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak - result.nbytes < 8e6


@each_preparation
@pytest.mark.parametrize(
    ("images", "message"),
    [([1, 2], "rows and columns"), ([[]], "rows and"), ([[np.nan]], "missing")],
)
def test_bad_images_are_named(prepare, images, message):
    with pytest.raises(ValueError, match=message):
        prepare(images)


@pytest.mark.parametrize("n", [0, -1, 2, 2.5])
def test_a_window_needs_a_middle(n):
    with pytest.raises(ValueError, match="middle pixel"):
        blur([[1]], n)


def correct(model, scored, prepare=np.asarray):
    images, labels = dojo_digits(TRAINING)
    return (model.fit(prepare(images), labels).predict(prepare(scored[0])) == scored[1]).sum()


def test_straightening_the_table_as_it_is_loaded_gets_484():
    assert correct(KNeighbors(), dojo_digits(VALIDATION), straighten) == 484


def test_eight_grays_get_475():
    assert correct(KNeighbors(), dojo_digits(VALIDATION), lambda X: fewer_grays(X, 8)) == 475


@pytest.mark.slow
def test_manhattan_and_the_third_power_with_no_shortlist():
    def cubic(query, examples):
        return power_distance(query, examples, 3)

    assert correct(KNeighbors(1, manhattan, vectorized=True), dojo_digits(VALIDATION)) == 467
    assert correct(KNeighbors(1, cubic, vectorized=True), dojo_digits(VALIDATION)) == 476


@pytest.mark.slow
@pytest.mark.parametrize(("prepare", "k", "percent"), [(blur, 1, 94.8), (straighten, 3, 96.9)])
def test_the_lessons_figures_on_the_test_digits(prepare, k, percent):
    right = correct(KNeighbors(k), load_unseen(), prepare)
    assert right / 92.16 == pytest.approx(percent, abs=0.06)
