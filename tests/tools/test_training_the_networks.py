"""The tools that train the reader and the shape judge, and the handwriting that they generate."""

import re

import numpy as np
import pytest

from dojo_helpers import load_mnist
from dojo_helpers.handwriting.photos.shape_judge import PIECE, judge_shapes
from dojo_helpers.handwriting.reader.default import READER, load_reader
from dojo_helpers.handwriting.reader.edge_network import edge_features
from tools.backpropagation import gradients, train
from tools.digit_forms import FORMS
from tools.made_up_digits import curve, made_up_digits, pick_form
from tools.made_up_marks import made_up_marks
from tools.train_networks import train_reader


def test_every_form_is_strokes_of_points():
    rng, point = np.random.default_rng(0), r"-?\d+,-?\d+!?"
    for label in FORMS:
        for _ in range(500):
            for stroke in pick_form(label, rng).split(";"):
                assert re.fullmatch(rf" ?{point}( {point})+", stroke)


def test_a_curve_meets_its_points_and_bends_only_where_it_may():
    points = np.array([[0.0, 0], [10, 0], [10, 10]])
    rounded, cornered = (curve(points, np.full(3, sharp)) for sharp in (False, True))
    assert (rounded[::4] == points).all() and rounded[2, 1] < -0.1
    assert np.allclose(cornered[:5, 1], 0)


def test_generated_digits_depend_on_the_seed_alone():
    first, again, other = (made_up_digits(10, seed)[0] for seed in (1, 1, 2))
    assert (first == again).all() and (first != other).any(axis=1).all()


def test_the_shipped_examples_come_from_this_generator():
    """If this fails, train the reader again: see data/README.md."""
    with np.load(READER) as saved:
        shipped = np.split(saved["images"], 2)[1][:200]
    assert np.abs(shipped.astype(int) - made_up_digits(200)[0]).mean() < 0.1


def test_the_shipped_judge_knows_the_marks_of_this_generator():
    """If this fails, train the judge again: see data/README.md."""
    images, classes = made_up_marks(200, seed=1)
    kinds = np.argmax(judge_shapes(images.reshape(-1, 28, 28) > 100), axis=1)
    assert np.mean(kinds == (classes - PIECE + 1).clip(0)) > 0.85


def test_the_gradients_match_finite_differences():
    images, labels = made_up_digits(20)
    network = train(images, labels, hidden=8, smoothing=0, epochs=1)
    network.layers[:] = [layer.astype(float) for layer in network.layers]
    features, targets = edge_features(images), np.eye(10)[labels]

    def loss():
        scores = network.signals(features)[-1]
        return (targets * (np.logaddexp.reduce(scores, axis=1, keepdims=True) - scores)).sum()

    for layer, slope in zip(network.layers, gradients(network, features, targets)):
        spot, before = np.unravel_index(abs(slope).argmax(), slope.shape), loss()
        layer[spot] += 1e-7
        assert (loss() - before) / 1e-7 == pytest.approx(slope[spot], rel=1e-3)
        layer[spot] -= 1e-7


@pytest.mark.slow
def test_training_writes_a_reader_that_works(tmp_path):
    train_reader(tmp_path / "reader.npz", real=1500, made_up=100, kept=20)
    _, _, images, labels = load_mnist()
    assert load_reader(tmp_path / "reader.npz").score(images[:2000], labels[:2000]) > 0.93
