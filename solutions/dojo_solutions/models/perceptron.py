"""The model of lesson 12, with momentum. It is the last stage of `PatchPerceptron`."""

from numbers import Real

import numpy as np

from dojo_solutions.base import Model
from dojo_solutions.inputs import require_counts
from dojo_solutions.lessons.hidden_layer import step_downhill
from dojo_solutions.lessons.learn_weights import (
    layer_gradients,
    score_errors,
    softmax,
    weighted_sums,
)
from dojo_solutions.steps import steps


class Perceptron(Model):
    """Each label's score is a weighted sum of the row, and the highest score wins.

    It learns by mini-batch gradient descent, and the rate falls evenly from epoch to epoch.
    `momentum=0` is plain gradient descent.
    """

    def __init__(
        self,
        epochs: int = 20,
        rate: float = 0.02,
        momentum: float = 0.9,
        batch_size: int = 100,
        seed: int = 0,
    ) -> None:
        self.epochs, self.rate, self.momentum = epochs, rate, momentum
        self.batch_size, self.seed = batch_size, seed

    def check_settings(self) -> None:
        require_counts(epochs=self.epochs, batch_size=self.batch_size)
        if not (isinstance(self.rate, Real) and 0 < self.rate < np.inf):
            raise ValueError(f"rate must be a number above 0, not {self.rate!r}.")
        if not (isinstance(self.momentum, Real) and 0 <= self.momentum < 1):
            raise ValueError(f"momentum must be at least 0 and under 1, not {self.momentum!r}.")

    def _fit(self, rows: np.ndarray, labels: np.ndarray) -> None:
        self.check_settings()
        rows = rows.astype(np.result_type(rows, np.float32), copy=False)
        classes = np.unique(labels)
        targets = (labels[:, None] == classes).astype(rows.dtype)
        random = np.random.default_rng(self.seed)
        # The last row holds the biases, so that one step moves everything.
        weights, velocity = np.zeros((2, rows.shape[1] + 1, len(classes)), dtype=rows.dtype)
        for epoch in steps(range(self.epochs), "Epochs"):
            rate = float(self.rate) * (1 - epoch / self.epochs)
            order = random.permutation(len(rows))
            for start in range(0, len(rows), self.batch_size):
                batch = order[start : start + self.batch_size]
                gradient = _gradient(rows[batch], targets[batch], weights)
                weights, velocity = step_downhill(weights, velocity, gradient, rate, self.momentum)
            if not np.isfinite(weights).all():
                raise ValueError("The weights overflowed. Lower the rate, or scale the rows down.")
        self.weights_ = weights

    def _predict(self, rows: np.ndarray) -> np.ndarray:
        return self.classes_[_probabilities(rows, self.weights_).argmax(axis=1)]


def _probabilities(rows: np.ndarray, weights: np.ndarray) -> np.ndarray:
    return softmax(weighted_sums(rows, weights[:-1], weights[-1]))


def _gradient(rows: np.ndarray, targets: np.ndarray, weights: np.ndarray) -> np.ndarray:
    return np.vstack(layer_gradients(rows, score_errors(_probabilities(rows, weights), targets)))
