"""ElasticNeighbors: its distance against plain loops, its habits as a model, and its accuracy."""

import itertools

import numpy as np
import pytest

from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_digits, load_mnist, load_unseen
from dojo_solutions.lessons.elastic_matching import elastic_distance, weighted_vote
from dojo_solutions.models import ElasticNeighbors, elastic_matching
from dojo_solutions.models.elastic_matching import (
    edges_of,
    elastic_distances,
    gradients,
    halved,
    match,
)

IMAGES, LABELS = dojo_digits(TRAINING)
QUERIES, TRUTH = dojo_digits(VALIDATION)


@pytest.fixture(scope="module")
def model():
    return ElasticNeighbors(shortlist=40).fit(IMAGES[:1000], LABELS[:1000])


def by_definition(query, example, reach):
    """The distance in int64, from the example at twice the size, one patch at a time."""
    query, side = query.astype(np.int64), query.shape[-1]
    big = np.zeros((2, 2 * side - 1, 2 * side - 1), np.int64)
    big[:, ::2, ::2] = example
    big[:, 1::2] = (big[:, :-1:2] + big[:, 2::2]) // 2
    big[:, :, 1::2] = (big[:, :, :-1:2] + big[:, :, 2::2]) // 2
    patches = np.lib.stride_tricks.sliding_window_view(big, (5, 5), axis=(1, 2))[..., ::2, ::2]
    total = 0
    for top, left in itertools.product(range(reach, side - reach - 2), repeat=2):
        rows, columns = (slice(2 * (n - reach), 2 * (n + reach) + 1) for n in (top, left))
        patch = query[:, None, None, top : top + 3, left : left + 3]
        total += ((patches[:, rows, columns] - patch) ** 2).sum(axis=(0, 3, 4)).min()
    return total


def harsh_images():
    """Stripes and noise at full contrast, whose costs are the likeliest to overflow."""
    rows, columns = np.indices((28, 28))
    stripes = [(lines // 2) % 2 for lines in (rows, columns, rows + columns)]
    noise = np.random.default_rng(0).integers(0, 2, (28, 28))
    return 255 * np.reshape([*stripes, 1 - stripes[1], noise], (-1, 784))


@pytest.mark.parametrize("images", [IMAGES[:4], harsh_images()], ids=["digits", "harsh"])
@pytest.mark.parametrize("reach", [1, 2])
def test_match_gives_the_distances_of_the_definition_in_order(images, reach, monkeypatch):
    monkeypatch.setattr(elastic_matching, "BLOCK", 6000)  # Blocks end inside a query's list.
    edges = edges_of(images) if reach == 2 else halved(edges_of(images))
    every = np.tile(np.arange(len(edges))[::-1], (len(edges), 1))
    rows, distances = match(edges, edges, every, reach, keep=len(edges))
    for query, found, measured in zip(edges, rows, distances):
        expected = [(by_definition(query, other, reach), n) for n, other in enumerate(edges)]
        assert list(zip(measured, found)) == sorted(expected)


def test_the_tuned_distance_agrees_with_the_lessons():
    queries, *copies = np.random.default_rng(0).integers(-20, 20, (6, 2, 7, 9, 4))
    expected = [elastic_distance(queries[..., n], np.array(copies)[..., n]) for n in range(4)]
    assert elastic_distances(queries, copies).tolist() == expected


def test_gradients_are_the_sobel_weights_across_and_down():
    images = np.random.default_rng(0).integers(0, 256, (3, 5, 8), np.uint8)
    patches = np.lib.stride_tricks.sliding_window_view(images, (3, 3), axis=(1, 2))
    weights = np.array([[-1, 0, 1], [-2, 0, 2], [-1, 0, 1]])
    expected = [(patches * turned).sum(axis=(3, 4)) for turned in (weights, weights.T)]
    assert np.array_equal(gradients(images), expected)


def test_the_strongest_edges_cannot_overflow():
    strongest = np.hypot(*edges_of(harsh_images()).astype(float).swapaxes(0, 1)).max()
    assert 25 < strongest < 28.3
    edges = np.full((2, 2, 30, 30), 20, np.int8)  # Of strength 28.3, and facing each other.
    edges[1] *= -1
    _, distances = match(edges[:1], edges, np.array([[1]]), reach=2, keep=1)
    assert distances[0, 0] == 24 * 24 * 9 * 2 * 40**2


def test_a_move_within_reach_costs_nothing_and_a_longer_one_does():
    edges = edges_of(IMAGES[:1])
    moved = np.concatenate([np.roll(edges, by, axis=(2, 3)) for by in [(4, 0), (2, -2), (-1, 0)]])
    rows, distances = match(edges, moved, np.array([[2, 1, 0]]), reach=2, keep=3)
    assert rows.tolist() == [[1, 2, 0]]
    assert distances[0, 0] == distances[0, 1] == 0 < distances[0, 2]


def test_an_example_is_its_own_best_match_and_the_first_twin_wins():
    twice = np.concatenate([IMAGES[:20], IMAGES[:20]])
    found = ElasticNeighbors(k=2).fit(twice, np.arange(40)).neighbors(IMAGES[:20])
    assert found.tolist() == [[n, n + 20] for n in range(20)]


def test_it_reads_digits_from_a_thousand_examples(model):
    assert np.mean(model.predict(QUERIES) == TRUTH) > 0.96


def test_with_one_voter_the_prediction_is_the_best_match_even_where_matching_is_skipped():
    model = ElasticNeighbors(k=1, shortlist=8).fit(IMAGES[:1000], LABELS[:1000])
    best = model.neighbors(QUERIES[:150])[:, 0]
    assert np.array_equal(model.predict(QUERIES[:150]), LABELS[best])


def test_an_exact_match_outvotes_many_others():
    labels = ["only"] + ["crowd"] * 19
    predictions = ElasticNeighbors().fit(IMAGES[:20], labels).predict(IMAGES[:2])
    assert predictions.tolist() == ["only", "crowd"]


def test_the_earliest_label_wins_a_tied_vote():
    assert weighted_vote([7, 2, 2, 9], [1, 0.5, 0.5, 1]) == 7


def test_batches_do_not_change_the_results(model):
    pieces = np.split(QUERIES[:70], [0, 1, 2, 9])
    for method in model.neighbors, model.predict:
        assert np.array_equal(np.concatenate([method(p) for p in pieces]), method(QUERIES[:70]))


def test_type_and_brightness_do_not_matter(model):
    expected = model.neighbors(QUERIES[:10])
    for queries in QUERIES[:10].tolist(), QUERIES[:10] / 256, QUERIES[:10].astype(np.float32) * 4:
        assert np.array_equal(model.neighbors(queries), expected)


def test_pixels_below_zero_count_as_black(model):
    darker = np.where(QUERIES[:10] == 0, -40.0, QUERIES[:10])
    assert np.array_equal(model.neighbors(darker), model.neighbors(QUERIES[:10]))


@pytest.mark.filterwarnings("error")
def test_black_and_white_images_have_no_edges_and_match_the_blank_example():
    images = np.vstack([IMAGES[:10], np.zeros(784), np.full(784, 255)])
    assert ElasticNeighbors().fit(images[:11], range(11)).predict(images[10:]).tolist() == [10, 10]


def test_it_keeps_no_view_and_changes_no_input():
    images, labels = IMAGES[:30].astype(float), LABELS[:30].copy()
    model = ElasticNeighbors().fit(images, labels)
    model.predict(images[:3])
    assert np.array_equal(images, IMAGES[:30])
    images[:], labels[:] = 0, 0
    assert np.array_equal(model.predict(IMAGES[:30]), LABELS[:30])


@pytest.mark.parametrize(
    ("settings", "images", "cause"),
    [
        ({}, IMAGES[:20, :100], "784 numbers"),
        ({}, IMAGES[:9], "only 9 training examples"),
        ({}, 255 - IMAGES[:20], "dark ink on white"),
        ({}, np.full((20, 784), np.nan), "missing"),
        ({"k": 0}, IMAGES[:20], "k must be"),
        ({"shortlist": 9}, IMAGES[:20], "shortlist must be"),
        ({"shortlist": 50.5}, IMAGES[:20], "shortlist must be"),
    ],
)
def test_fit_names_what_is_wrong(settings, images, cause):
    with pytest.raises(ValueError, match=cause):
        ElasticNeighbors(**settings).fit(images, LABELS[: len(images)])


@pytest.mark.parametrize("method", ["predict", "neighbors"])
def test_queries_are_checked(model, method):
    with pytest.raises(ValueError, match="Call `fit` first"):
        getattr(ElasticNeighbors(), method)(QUERIES[:1])
    with pytest.raises(ValueError, match="For one example"):
        getattr(model, method)(QUERIES[0])


@pytest.mark.slow
def test_from_the_dojos_examples_it_reads_99_percent_of_the_test_digits():
    images, labels = load_unseen()
    assert np.mean(ElasticNeighbors().fit(IMAGES, LABELS).predict(images) == labels) >= 0.99


@pytest.mark.slow
def test_from_all_of_mnist_it_misses_at_most_60_test_digits():
    images, labels, test_images, test_labels = load_mnist()
    assert (ElasticNeighbors().fit(images, labels).predict(test_images) != test_labels).sum() <= 60
