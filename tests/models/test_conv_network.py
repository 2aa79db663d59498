"""The functions of lesson 14 against independent calculations, and `ConvNetwork`."""

import numpy as np
import pytest
from threadpoolctl import threadpool_limits

from dojo_helpers import load_doodles
from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_digits, load_unseen
from dojo_solutions.lessons import convolution as lesson
from dojo_solutions.lessons.hidden_layer import forward, new_network, shift_images
from dojo_solutions.lessons.learn_weights import cross_entropy
from dojo_solutions.models import ConvNetwork, fast_convolution
from dojo_solutions.models.conv_network import probabilities, usual_epochs
from dojo_solutions.models.fast_convolution import as_stack
from dojo_solutions.models.warping import warp

PIXELS, LABELS = dojo_digits(TRAINING)
QUERIES, TRUTH = dojo_digits(VALIDATION)
GRIDS, TARGETS = PIXELS[:5].reshape(-1, 28, 28) / 255, np.eye(10)[LABELS[:5]]


def small(pixels=PIXELS[:500], **settings):
    settings = {"filters": 8, "hidden": 32, "epochs": 100, **settings}
    return ConvNetwork(**settings).fit(pixels, LABELS[:500])


@pytest.fixture(scope="module")
def model():
    return small()


@pytest.fixture
def network():
    """Positive biases keep the filters on over blank paper, where every block is a tie."""
    filters = np.random.default_rng(0).normal(0, 0.2, (36, 3))
    return [filters, np.array([0.3, 0.1, -0.2]), *new_network(36 * 3, 7, 10, seed=0)]


def test_the_worked_examples_of_the_lesson():
    grid = np.array([[0, 1, 1, 0], [0, 1, 0, 0], [0, 1, 0, 0]])
    assert lesson.slide_filter(grid, np.array([[-1, 1]] * 2)).tolist() == [[2, -1, -1], [2, -2, 0]]
    table = lesson.patch_table(np.arange(32).reshape(2, 4, 4), 2, 2)
    assert table[[0, 1, 4]].tolist() == [[0, 1, 4, 5], [2, 3, 6, 7], [16, 17, 20, 21]]
    maps = np.array([1, 5, 0, 2, 3, 2, 1, 0, -4, -1, 0, 3, -2, -3, 7, 6]).reshape(1, 4, 4, 1)
    pooled = lesson.max_pool(maps)
    assert pooled.ravel().tolist() == [5, 2, -1, 7]
    errors = lesson.unpool(np.array([8, -3, 4, 1]).reshape(pooled.shape), maps, pooled)
    assert errors.ravel().tolist() == [0, 8, 0, -3, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 1, 0]


def test_the_layer_slides_each_filter(network):
    _, maps, _ = lesson.conv_layer(GRIDS, *network[:2])
    slid = lesson.slide_filter(GRIDS[3], network[0][:, 1].reshape(6, 6))
    assert np.allclose(maps[3, :, :, 1], slid[::2, ::2] + network[1][1])


@pytest.mark.parametrize("n", range(6))
def test_each_gradient_agrees_with_a_nudge_on_real_digits(network, n):
    direction = np.random.default_rng(n).normal(size=network[n].shape)

    def loss(nudge):
        moved = [*network[:n], network[n] + nudge * direction, *network[n + 1 :]]
        features = lesson.conv_layer(GRIDS, *moved[:2])[2]
        return cross_entropy(forward(features, moved[2:])[1], TARGETS)

    gradient = lesson.conv_backward(GRIDS, TARGETS, network)[n]
    assert (gradient * direction).sum() == pytest.approx((loss(1e-8) - loss(-1e-8)) / 2e-8, 1e-4)


def test_the_tuned_functions_agree_with_the_lesson(network):
    stack = GRIDS.transpose(1, 2, 0)
    features = fast_convolution.conv_layer(stack, *network[:2]).features
    assert np.allclose(features, lesson.conv_layer(GRIDS, *network[:2])[2])
    tuned = fast_convolution.conv_backward(stack, TARGETS, network)
    for ours, theirs in zip(tuned, lesson.conv_backward(GRIDS, TARGETS, network), strict=True):
        assert theirs.any() and np.allclose(ours, theirs)


def test_a_warp_by_whole_pixels_is_a_shift_and_half_a_pixel_is_a_mean():
    def warped(down, right):
        moves = np.repeat([[-down], [-right]], 784, axis=1)
        return warp(as_stack(grids.reshape(-1, 784)), moves).transpose(2, 0, 1)

    grids = np.random.default_rng(0).random((2, 28, 28))
    assert np.allclose(warped(3, -4), shift_images(grids, 3, -4))
    assert np.allclose(warped(0, 0.5), (grids + shift_images(grids, 0, 1)) / 2)


def test_warps_help_with_digits_that_are_off_center(model):
    moved = shift_images(QUERIES.reshape(-1, 28, 28), 2, -2).reshape(-1, 784)
    assert model.score(QUERIES, TRUTH) > 0.88
    assert model.score(moved, TRUTH) > small(shift=0).score(moved, TRUTH) + 0.03


def test_the_seed_decides_the_result_and_the_number_of_cores_does_not():
    with threadpool_limits(1):
        one = small(epochs=2).network_[0]
    with threadpool_limits(2):
        assert np.array_equal(small(epochs=2).network_[0], one)
    assert not np.allclose(small(epochs=2, seed=1).network_[0], one)


def test_the_scale_of_the_pixels_makes_no_difference():
    usual, deep = small(epochs=3), small(PIXELS[:500] * 257.0, epochs=3)
    assert np.allclose(usual.predict_proba(QUERIES), deep.predict_proba(QUERIES * 257.0), atol=0.01)


def test_the_probabilities_need_only_the_six_arrays(model):
    chances = model.predict_proba(QUERIES)
    assert np.allclose(chances.sum(axis=1), 1)
    assert np.array_equal(model.classes_[chances.argmax(axis=1)], model.predict(QUERIES))
    assert np.allclose(probabilities(QUERIES[70:71], model.network_), chances[70:71], atol=1e-5)
    assert {array.dtype.name for array in model.network_} == {"float32"}


def test_the_default_epochs_follow_the_amount_of_data():
    assert [usual_epochs(count) for count in (20, 5000, 60_000)] == [600, 60, 11]


def test_it_learns_words_from_five_doodles_of_each():
    images, labels, queries, truth = load_doodles()
    names = ["apple", "bicycle"]
    picked = np.concatenate([np.flatnonzero(labels == name)[:5] for name in names])
    model = ConvNetwork(filters=16).fit(images[picked], labels[picked])
    asked = np.isin(truth, names)
    assert model.score(queries[asked], truth[asked]) > 0.9


@pytest.mark.parametrize(
    "setting",
    [{"filters": 0}, {"filters": 10**6}, {"hidden": 2.5}, {"epochs": 0}, {"shift": -1}],
    ids=str,
)
def test_a_bad_setting_is_named(setting):
    with pytest.raises(ValueError, match=f"^{next(iter(setting))} must be"):
        ConvNetwork(**setting).fit(PIXELS, LABELS)


@pytest.mark.slow
def test_99_percent_of_the_test_digits_from_the_5000():
    assert ConvNetwork().fit(PIXELS, LABELS).score(*load_unseen()) >= 0.99
