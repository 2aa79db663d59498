"""`PatchPerceptron`: its parts against independent calculations, and the model as users meet it."""

import math

import numpy as np
import pytest

from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_digits, load_mnist, load_unseen
from dojo_solutions.lessons.patch_features import cut_patches, move_centers, pool, whiten
from dojo_solutions.models import PatchPerceptron, patch_perceptron
from dojo_solutions.models.patch_features import closeness, cut_all_patches, k_means, pool_at_once
from dojo_solutions.models.perceptron import Perceptron
from dojo_solutions.whitening import principal_axes, zca

PIXELS, LABELS = dojo_digits(TRAINING)
QUERIES, TRUTH = dojo_digits(VALIDATION)
SMALL = {"centers": 16, "keep": 100}


@pytest.fixture
def random():
    return np.random.default_rng(0)


@pytest.fixture
def cloud(random):
    return random.normal(size=(400, 5)) @ random.normal(size=(5, 5)) + 7


@pytest.fixture
def blobs(random):
    """Three groups of 50 points, far apart and far from 0."""
    labels = np.arange(3).repeat(50)
    return np.array([[2, 2], [8, 2], [5, 8]])[labels] + random.normal(size=(150, 2)) / 2, labels


@pytest.fixture(scope="module")
def small():
    return PatchPerceptron(**SMALL).fit(PIXELS[:500], LABELS[:500])


def test_the_worked_examples_of_the_lesson():
    toy = np.arange(16).reshape(4, 4)
    blocks = [[0, 1, 4, 5], [2, 3, 6, 7], [8, 9, 12, 13], [10, 11, 14, 15]]
    assert cut_patches(toy, 2, 2).tolist() == blocks
    assert len(cut_patches(toy, 2, 1)) == 9
    spots, centers = np.array([[0, 0], [9, 9], [2, 4]]), np.array([[1, 1], [5, 5], [7, 0]])
    assert move_centers(spots, np.array([0, 1, 0]), centers).tolist() == [[1, 2], [9, 9], [7, 0]]
    assert pool(np.stack([toy, 10 * toy, 100 * toy], axis=2), 2)[0, 1].tolist() == [4.5, 45, 450]
    turn = np.array([[0.6, -0.8], [0.8, 0.6]])
    assert np.allclose(whiten(np.array([1, 7]), [1, 2], turn, [5, 2]), [0.8, 1.5])


def test_k_means_finds_two_groups(blobs, random):
    points = blobs[0][:100]
    found = sorted(k_means(points, 2, random).tolist())
    assert np.allclose(found, [points[:50].mean(axis=0), points[50:].mean(axis=0)])


def test_closeness_is_the_lead_over_the_average_distance():
    centers = np.array([[0, 0], [3, 4], [6, 8]])
    assert closeness(np.array([[0, 0], [6, 8]]), centers).tolist() == [[5, 0, 0], [0, 0, 5]]


@pytest.mark.parametrize("method", [whiten, zca])
def test_a_whitened_cloud_is_round(cloud, method):
    white = method(cloud, *principal_axes(cloud, floor=0))
    assert np.allclose(white.mean(axis=0), 0)
    assert np.allclose(np.cov(white.T, bias=True), np.eye(5))


def test_zca_stays_nearer_to_the_rows_than_pca(cloud):
    axes = principal_axes(cloud, floor=0)
    centered = cloud - cloud.mean(axis=0)
    pca_moved, zca_moved = (np.linalg.norm(way(cloud, *axes) - centered) for way in (whiten, zca))
    assert zca_moved < pca_moved


def test_the_widest_axes_are_scikit_learns(cloud):
    pca = pytest.importorskip("sklearn.decomposition").PCA(2).fit(cloud)
    _, axes, spreads = principal_axes(cloud, keep=2, floor=0)
    assert np.allclose(abs(pca.components_ @ axes), np.eye(2))
    assert np.allclose(spreads**2, pca.explained_variance_ * 399 / 400)


def test_equal_rows_whiten_to_zeros():
    rows = np.full((3, 4), 9)
    assert not whiten(rows, *principal_axes(rows)).any()


def test_the_fast_versions_agree_with_the_lessons(random):
    images, maps = random.random((3, 9, 11)), random.random((6, 9, 4))
    one_by_one = np.concatenate([cut_patches(image, 4, 2) for image in images])
    assert np.array_equal(cut_all_patches(images, 4, 2), one_by_one)
    assert np.allclose(pool_at_once(maps, 3), pool(maps, 3))


def test_a_probability_of_zero_is_no_error():
    model = Perceptron(epochs=2).fit(PIXELS[:500], LABELS[:500])  # Unscaled, so scores are huge.
    assert model.score(QUERIES, TRUTH) > 0.6


def test_momentum_takes_the_weights_farther(blobs):
    plain, rolling = (Perceptron(momentum=share).fit(*blobs) for share in (0, 0.9))
    assert np.linalg.norm(rolling.weights_) > 2 * np.linalg.norm(plain.weights_)
    assert rolling.score(*blobs) > 0.95


def test_the_bias_tells_apart_rows_of_one_sign():
    model = Perceptron(epochs=300, rate=0.5).fit([[1], [2], [4], [5]], ["low"] * 2 + ["high"] * 2)
    assert model.predict([[0], [6]]).tolist() == ["low", "high"]


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_overflowing_weights_are_an_error(blobs):
    with pytest.raises(ValueError, match="Lower the rate"):
        Perceptron().fit(blobs[0] * 1e200, blobs[1])


def test_a_small_model_reads_digits(small):
    assert (small.predict(QUERIES) == TRUTH).mean() > 0.9


def test_the_seed_decides_the_result(small):
    again, other = (
        PatchPerceptron(**SMALL, seed=seed).fit(PIXELS[:500], LABELS[:500]) for seed in (0, 1)
    )
    assert np.array_equal(again.perceptron_.weights_, small.perceptron_.weights_)
    assert not np.allclose(other.centers_, small.centers_)


def test_batches_and_types_change_no_prediction(small, monkeypatch):
    together = small.predict(QUERIES[:40]).tolist()
    assert [small.predict([row.tolist()])[0] for row in QUERIES[:40]] == together
    monkeypatch.setattr(patch_perceptron, "CHUNK", 7)
    assert small.predict(QUERIES[:40].astype(float)).tolist() == together
    assert small.predict(QUERIES[:0]).shape == (0,)
    assert small.predict(np.zeros((1, 784)))[0] in range(10)


def test_it_learns_in_chunks_from_rows_that_are_sorted_by_label(monkeypatch):
    monkeypatch.setattr(patch_perceptron, "CHUNK", 150)
    monkeypatch.setattr(patch_perceptron, "PATCH_IMAGES", 40)
    order = LABELS[:500].argsort()
    model = PatchPerceptron(**SMALL).fit(PIXELS[order], LABELS[order])
    assert (model.predict(QUERIES) == TRUTH).mean() > 0.88


@pytest.mark.parametrize("names", [["one"], ["one", "zero"]])
def test_it_learns_any_labels_from_very_few_images(names):
    rows = PIXELS[: len(names)]
    assert PatchPerceptron(**SMALL).fit(rows, names).predict(rows).tolist() == names


@pytest.mark.parametrize(
    "setting",
    [
        {"centers": 1},
        {"centers": 401},
        {"centers": 2.5},
        {"keep": 0},
        {"epochs": 0},
        {"batch_size": -1},
        {"rate": 0},
        {"rate": math.nan},
        {"rate": "fast"},
        {"momentum": 1},
        {"momentum": -0.1},
    ],
    ids=str,
)
def test_a_bad_setting_is_named(setting):
    with pytest.raises(ValueError, match=f"^{next(iter(setting))} must be"):
        PatchPerceptron(**setting).fit(PIXELS, LABELS)


def test_bad_input_is_explained(small):
    with pytest.raises(ValueError, match="Call `fit` first"):
        PatchPerceptron().predict(QUERIES)
    with pytest.raises(ValueError, match="needs 784 numbers"):
        small.predict(QUERIES[:, 1:])
    with pytest.raises(ValueError, match="missing"):
        small.predict(np.full((1, 784), np.nan))
    with pytest.raises(ValueError, match="blank"):
        PatchPerceptron().fit(np.zeros((3, 784)), [0, 1, 2])


@pytest.mark.slow
def test_98_percent_of_the_test_digits_from_the_5000():
    images, labels = load_unseen()
    assert (PatchPerceptron().fit(PIXELS, LABELS).predict(images) == labels).mean() >= 0.98


@pytest.mark.slow
def test_99_percent_of_the_test_digits_from_the_60000():
    *training, images, labels = load_mnist()
    assert (PatchPerceptron().fit(*training).predict(images) == labels).mean() >= 0.99
