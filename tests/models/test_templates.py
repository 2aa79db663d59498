"""The two template models."""

import numpy as np
import pytest

from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_digits, load_unseen
from dojo_solutions.models.templates import AverageDigit, LcdTemplates
from dojo_solutions.templates import handwriting_size

each_model = pytest.mark.parametrize("kind", [LcdTemplates, AverageDigit])


@pytest.mark.parametrize(("kind", "accuracy"), [(LcdTemplates, 0.580), (AverageDigit, 0.861)])
def test_the_lessons_figures_on_the_test_digits(kind, accuracy):
    images, labels = load_unseen()
    predictions = kind().fit(*dojo_digits(TRAINING)).predict(images)
    assert np.mean(predictions == labels) == pytest.approx(accuracy, abs=0.001)


def test_the_drawings_learn_nothing():
    from_digits = LcdTemplates().fit(*dojo_digits(VALIDATION))
    from_a_blank = LcdTemplates().fit(np.zeros((1, 784)), [3])
    assert np.array_equal(from_digits.templates_, from_a_blank.templates_)


def test_the_drawings_refuse_other_labels():
    with pytest.raises(ValueError, match="0 to 9"):
        LcdTemplates().fit(np.zeros((1, 784)), ["3"])


def test_averages_take_any_labels():
    images, labels = dojo_digits(VALIDATION)
    names = np.array(list("jihgfedcba"))
    by_name = AverageDigit().fit(images, names[labels]).predict(images)
    assert by_name.tolist() == names[AverageDigit().fit(images, labels).predict(images)].tolist()


@each_model
def test_batches_and_blanks(kind):
    images, labels = dojo_digits(VALIDATION)
    model = kind().fit(images, labels)
    queries = np.vstack([images[:20], np.zeros(784)])
    assert model.predict(queries).tolist() == [model.predict([row])[0] for row in queries]
    assert model.predict(queries[:0]).shape == (0,)


@each_model
def test_bad_input_is_named(kind):
    with pytest.raises(ValueError, match="Call `fit` first"):
        kind().predict(np.zeros((1, 784)))
    with pytest.raises(ValueError, match="needs 784 numbers"):
        kind().fit([[1, 2]], [0])


def test_a_drawing_is_sized_by_its_ink():
    block, bar = np.zeros((2, 7, 7))
    block[:3, 2:], bar[:, 6] = 255, 255
    assert np.argwhere(handwriting_size(block))[[0, -1]].tolist() == [[4, 9], [23, 18]]
    assert np.argwhere(handwriting_size(bar))[[0, -1]].tolist() == [[4, 12], [23, 14]]
    with pytest.raises(ValueError, match="no ink"):
        handwriting_size(np.zeros((7, 7)))
    with pytest.raises(ValueError, match="from 1 to 28"):
        handwriting_size(block, height=29)
