"""The default model."""

from copy import copy

import numpy as np
import pytest

from dojo_helpers import default_model, evaluate, load_mnist
from dojo_helpers.handwriting.reader.edge_network import edge_features
from dojo_helpers.handwriting.strokes import strokes_to_pixels

CONTINENTAL = [
    (1, [[[0, 45], [38, 0], [36, 100]]]),
    (1, [[[12, 25], [35, 0], [35, 100]], [[5, 100], [65, 100]]]),
    (4, [[[35, 0], [0, 62], [50, 56], [40, 100]]]),
    (7, [[[0, 0], [60, 0], [25, 100]], [[15, 55], [68, 52]]]),
    (9, [[[55, 8], [25, 0], [3, 22], [22, 44], [56, 28], [55, 8], [58, 70], [35, 100], [3, 90]]]),
]
TRIANGLE = np.array([[0, 100], [50, 0], [100, 100], [0, 100]])


@pytest.fixture(scope="module")
def unseen():
    _, _, images, labels = load_mnist()
    return images[:2000], labels[:2000]


@pytest.fixture
def model():
    return copy(default_model())


def test_it_reads_mnist(model, unseen):
    assert (model.predict(unseen[0]) == unseen[1]).mean() > 0.985


@pytest.mark.parametrize(("label", "strokes"), CONTINENTAL)
def test_it_reads_forms_that_mnist_lacks(model, label, strokes):
    assert model.predict([strokes_to_pixels(strokes)]).tolist() == [label]


def test_similar_examples_come_nearest_first(model):
    nearest = model.similar(strokes_to_pixels(CONTINENTAL[3][1]), 4)
    assert [example.label for example in nearest] == [7] * 4
    assert model.similar(nearest[2].pixels, 1) == [nearest[2]]
    assert model.similar(nearest[2].pixels, 0) == []


def test_a_new_form_is_learned_from_one_drawing(model, unseen):
    rng, before = np.random.default_rng(0), model.predict(unseen[0])
    first, *others = (strokes_to_pixels([TRIANGLE + rng.normal(0, 4, (4, 2))]) for _ in range(11))
    assert 3 not in model.predict([first, *others])
    model.learn(first, 3)
    assert model.predict([first, *others]).tolist() == [3] * 11
    assert model.similar(others[0], 1) == [(3, first)]
    assert (model.predict(unseen[0]) == before).all()
    assert default_model().predict([first])[0] != 3


def test_wrong_labels_take_effect_and_spoil_little_else(model, unseen):
    images, labels = unseen
    for image, label in zip(images[:10], labels):
        model.learn(image, (label + 1) % 10)
    predictions = model.predict(images)
    assert (predictions[:10] == (labels[:10] + 1) % 10).all()
    assert (predictions[10:] == labels[10:]).mean() > 0.96


def test_the_last_word_on_a_drawing_counts(model):
    known = model.similar(strokes_to_pixels([TRIANGLE]), 1)[0].pixels
    for label in (3, 8, 5):
        model.learn(known, label)
        assert model.predict([known])[0] == label
    assert [example.pixels for example in model.similar(known, 3)].count(known) == 1


@pytest.mark.parametrize(
    ("pixels", "label", "cause"),
    [
        ([9] * 784, 10, "0 to 9"),
        ([9] * 784, "7", "0 to 9"),
        ([9] * 783, 7, "784"),
        ([300] * 784, 7, "0 to 255"),
        ([0] * 784, 7, "blank"),
    ],
)
def test_a_bad_example_is_refused(model, pixels, label, cause):
    with pytest.raises(ValueError, match=cause):
        model.learn(pixels, label)
    assert model.taught_ == 0


def test_no_rows_give_no_predictions(model):
    assert model.predict(np.zeros((0, 784))).shape == (0,)


def test_a_flat_edge_feeds_only_its_own_direction():
    image = np.zeros((28, 28))
    image[:, 14:] = 255
    middle = edge_features(image.reshape(1, 784)).reshape(8, 8, 8)[:, 3, 3]
    assert middle[0] > 100 * middle[1:].max()


def test_it_takes_any_scale_and_refuses_dark_ink(model, unseen):
    images, labels = unseen[0][:100], unseen[1][:100]
    assert model.score(images / 255, labels) == model.score(images, labels) > 0.97
    with pytest.raises(ValueError, match="dark ink on white"):
        model.predict(255 - images)


def test_evaluate_scores_it(model):
    assert evaluate(model).accuracy > 0.98


def test_a_taught_drawing_overrules_another_model_only_near_itself(model):
    triangle, seven = strokes_to_pixels([TRIANGLE]), strokes_to_pixels(CONTINENTAL[3][1])
    assert model.taught_match(triangle, 0) is None
    model.learn(triangle, 3)
    assert model.taught_match(triangle, 0) == (3, triangle)
    assert model.taught_match(seven, 7) is None
