"""The functions of lessons 12 and 13 against independent calculations, and `NeuralNetwork`."""

import numpy as np
import pytest

from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_digits, load_mnist, load_unseen
from dojo_solutions.gradient_check import check_gradients, tiny_problem
from dojo_solutions.lessons.hidden_layer import (
    backward,
    forward,
    pass_back,
    shift_images,
    step_downhill,
)
from dojo_solutions.lessons.learn_weights import (
    cross_entropy,
    layer_gradients,
    score_errors,
    slope_at,
    softmax,
    train_epoch,
    weighted_sums,
)
from dojo_solutions.models import NeuralNetwork, neural_network
from dojo_solutions.models.neural_network import TOP_RATE
from dojo_solutions.models.training import MOMENTUM, Descent, learning_rate

PIXELS, LABELS = dojo_digits(TRAINING)
QUERIES, TRUTH = dojo_digits(VALIDATION)


def small(**settings):
    return NeuralNetwork(**{"hidden": 64, "epochs": 30, **settings}).fit(PIXELS[:500], LABELS[:500])


@pytest.fixture(scope="module")
def model():
    return small(shift=1)


def test_the_worked_examples_of_lesson_12():
    a = np.array
    scores = weighted_sums(a([[1, 0, 2]]), a([[2, 0], [5, 1], [-1, 2]]), a([1, -1]))
    assert scores.tolist() == [[1, 3]]
    assert softmax(scores + 1e6).round(3).tolist() == [[0.119, 0.881]]
    probabilities, targets = a([[0.1, 0.9], [0.5, 0.5]]), a([[0, 1], [1, 0]])
    assert round(cross_entropy(probabilities, targets), 3) == 0.399
    assert np.allclose(score_errors(probabilities, targets), [[0.05, -0.05], [-0.25, 0.25]])
    assert slope_at(lambda x: x * x, 3) == pytest.approx(6)
    weights, biases = layer_gradients(a([[1, 0, 2], [0, 1, 1]]), a([[0.5, -0.5], [-0.2, 0.2]]))
    assert np.allclose(weights, [[0.5, -0.5], [-0.2, 0.2], [0.8, -0.8]])
    assert np.allclose(biases, [0.3, -0.3])


def test_the_worked_examples_of_lesson_13():
    a = np.array
    errors = pass_back(a([[0.5, -0.5]]), a([[3, 1], [2, 6], [4, 0]]), a([[2, 0.5, 0]]))
    assert errors.tolist() == [[1, -2, 0]]
    assert step_downhill(5, -4, 10, 0.1, 0.5) == (2, -3)
    grids = np.arange(1, 10).reshape(1, 3, 3)
    assert shift_images(grids, 1, 0).tolist() == [[[0, 0, 0], [1, 2, 3], [4, 5, 6]]]
    assert shift_images(grids, -1, -2).tolist() == [[[6, 0, 0], [9, 0, 0], [0, 0, 0]]]


def test_one_epoch_beats_the_average_images():
    layer = train_epoch(
        PIXELS / 255, np.eye(10)[LABELS], np.zeros((784, 10)), np.zeros(10), 0.05, 10
    )
    assert (weighted_sums(QUERIES / 255, *layer).argmax(axis=1) == TRUTH).mean() > 0.85


def marks(function, capsys):
    check_gradients(function)
    return "".join(line[0] for line in capsys.readouterr().out.splitlines())


def test_backpropagation_agrees_with_the_nudge(capsys):
    assert marks(backward, capsys) == "✓✓✓✓"


@pytest.mark.parametrize("wrong", range(4))
@pytest.mark.parametrize(
    "spoil", [lambda a: a * 1.01, lambda a: a * np.nan, np.sum, np.ndarray.tolist]
)
def test_the_gradient_check_names_the_wrong_gradient(wrong, spoil, capsys):
    def spoiled(*problem):
        return [spoil(it) if n == wrong else it for n, it in enumerate(backward(*problem))]

    assert marks(spoiled, capsys) == "✓" * wrong + "✗" + "✓" * (3 - wrong)


def test_the_gradient_check_sees_a_missing_gate(capsys):
    def ungated(images, targets, network):
        hidden, probabilities = forward(images, network)
        errors = score_errors(probabilities, targets)
        return layer_gradients(images, errors @ network[2].T) + layer_gradients(hidden, errors)

    assert marks(ungated, capsys) == "✗✗✓✓"
    assert forward(*tiny_problem()[::2])[0].any(axis=0).all(), "every unit must be on sometimes"


def test_the_gradient_check_survives_a_stub_and_an_error(capsys):
    assert marks(lambda *problem: None, capsys) == "○"
    assert marks(lambda images, targets, network: images @ targets, capsys) == "✗"


def test_shifts_help_with_digits_that_are_off_center(model):
    moved = shift_images(QUERIES.reshape(-1, 28, 28), 1, -1).reshape(-1, 784)
    assert model.score(QUERIES, TRUTH) > 0.86
    assert model.score(moved, TRUTH) > small(shift=0).score(moved, TRUTH) + 0.05


def test_the_seed_decides_the_result(model):
    assert np.array_equal(small(shift=1).network_[0], model.network_[0])
    assert not np.allclose(small(shift=1, seed=1).network_[0], model.network_[0])


def test_it_learns_in_float32(model):
    assert {array.dtype.name for array in model.network_} == {"float32"}


def test_chunks_and_types_change_no_prediction(model, monkeypatch):
    together = model.predict(QUERIES[:40]).tolist()
    monkeypatch.setattr(neural_network, "CHUNK", 7)
    assert model.predict(QUERIES[:40].astype(float).tolist()).tolist() == together
    assert model.predict(QUERIES[:0]).shape == (0,)


@pytest.mark.parametrize(
    ("data", "chosen"),
    [((5000, True), (120, 2)), ((60_000, True), (15, 1)), ((2_000_000, False), (1, 0))],
)
def test_the_defaults_follow_the_amount_of_data(data, chosen):
    model = NeuralNetwork()
    model._choose_settings(*data)
    assert (model.epochs_, model.shift_) == chosen


def test_it_learns_what_no_template_can_from_columns_of_any_scale():
    points = np.random.default_rng(0).uniform(-1, 1, (600, 2))
    labels = np.where(points.prod(axis=1) > 0, "same", "opposite")
    table = np.column_stack([points * [1e-3, 1e6] + [0, 1e12], np.full(600, 0.1)])
    model = NeuralNetwork(hidden=32).fit(table[:400], labels[:400])
    assert model.score(table[400:], labels[400:]) > 0.9


@pytest.mark.parametrize(
    "store", [lambda X: 255 - X, lambda X: 230 - X // 3, lambda X: X / 127.5 - 1]
)
def test_it_learns_on_paper_of_any_color(store):
    model = NeuralNetwork(hidden=64, epochs=40).fit(store(PIXELS[:500]), LABELS[:500])
    assert model.shift_ == 2 and model.score(store(QUERIES), TRUTH) > 0.83


@pytest.mark.parametrize("loud_columns", [[], [300, 400, 500]])
def test_a_table_of_784_columns_is_not_taken_for_images(loud_columns):
    random = np.random.default_rng(0)
    labels = random.integers(0, 4, 400)
    table = random.normal(size=(400, 784)) + 0.3 * random.normal(size=(4, 784))[labels]
    table[:, loud_columns] *= 10_000
    model = NeuralNetwork(hidden=32, epochs=20).fit(table[:300], labels[:300])
    assert model.shift_ == 0 and model.score(table[300:], labels[300:]) > 0.9


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_training_that_blows_up_stops_and_leaves_no_model(monkeypatch):
    monkeypatch.setattr(neural_network, "TOP_RATE", 1e12)
    model = NeuralNetwork(hidden=32, epochs=10_000)
    with pytest.raises(ValueError, match=r"blew up at step \d\d?: the weights are no longer"):
        model.fit(PIXELS[:200], LABELS[:200])
    assert not hasattr(model, "classes_")


def test_the_steps_in_place_agree_with_the_lesson():
    weights, velocity = np.array([5.0, -1.0]), np.zeros(2)
    descent = Descent([weights], total=3, top_rate=100)
    for step, gradient in enumerate(np.array([[1.0, 2.0], [-3.0, 0.5], [2.0, 2.0]])):
        rate = learning_rate(step, 3, 100)
        weights, velocity = step_downhill(weights, velocity, gradient, rate, MOMENTUM)
        descent.step([gradient])
    assert np.allclose(descent.network[0], weights)


def test_the_rate_rises_and_falls_and_stays_low_in_a_short_run():
    long, short = (
        np.array([learning_rate(n, total, TOP_RATE) for n in range(total)]) for total in (5000, 80)
    )
    assert long.max() == pytest.approx(TOP_RATE, rel=0.01) and long.argmax() in (999, 1000)
    assert 0 < long[0] < 0.001 and 0 < long[-1] < 0.001
    assert short.max() < TOP_RATE / 3


@pytest.mark.parametrize("names", [["one"], ["one", "zero"]])
def test_it_learns_any_labels_from_very_few_images(names):
    rows = PIXELS[: len(names)]
    assert NeuralNetwork(hidden=32).fit(rows, names).predict(rows).tolist() == names


@pytest.mark.parametrize(
    "setting",
    [
        {"hidden": 0},
        {"hidden": 10**6},
        {"epochs": 0},
        {"epochs": 2.5},
        {"shift": -1},
        {"shift": 14},
    ],
    ids=str,
)
def test_a_bad_setting_is_named(setting):
    with pytest.raises(ValueError, match=f"^{next(iter(setting))} must be"):
        NeuralNetwork(**setting).fit(PIXELS, LABELS)


def test_only_images_can_be_shifted():
    with pytest.raises(ValueError, match="Only 28 × 28 images"):
        NeuralNetwork(shift=1).fit([[1, 2], [3, 4]], [0, 1])


@pytest.mark.slow
def test_98_percent_of_the_test_digits_from_the_5000():
    assert NeuralNetwork().fit(PIXELS, LABELS).score(*load_unseen()) >= 0.98


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "least"), [({}, 0.99), ({"hidden": 256, "epochs": 2, "shift": 0}, 0.98)], ids=str
)
def test_the_accuracy_on_mnist(settings, least):
    *training, images, labels = load_mnist()
    assert NeuralNetwork(**settings).fit(*training).score(images, labels) >= least
