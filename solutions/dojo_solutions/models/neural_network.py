"""`NeuralNetwork`: the functions of lessons 12 and 13, put together as a model."""

import math
from collections.abc import Iterator

import numpy as np

from dojo_solutions.base import Model
from dojo_solutions.inputs import require_between, require_counts
from dojo_solutions.lessons.hidden_layer import backward, forward, new_network, shift_images
from dojo_solutions.models.training import Descent, shuffled_batches, smooth_targets
from dojo_solutions.pixel_style import PIXELS, paper_color, pixel_style
from dojo_solutions.steps import steps
from dojo_solutions.whitening import principal_axes

# These were chosen by training on MNIST's first 50,000 (or 5,000) training digits, and scoring
# its last 10,000 training digits.
BATCH = 64
TOP_RATE = 0.3  # The learning rate rises from 0 to this, and then falls back to 0.
AXES = 128  # PCA describes an image by this many numbers.
SQUARED_LENGTH = 40  # Inputs are scaled so that their squares add up to this, on average.
EXAMPLES_TO_SEE = 900_000  # By default, there are enough epochs to show this many examples,
MOST_EPOCHS = 120  # but no more than this.
MANY_IMAGES = 20_000  # With fewer, overfitting is the danger: the usual shift is 2 pixels, not 1,
NOISE = 0.35  # and each input of a shifted copy gets random noise, up to this much either way.

SAMPLE = 2000  # The principal axes are found from this many images.
CHUNK = 2000  # Rows that are worked on at one time, to bound the memory.
MOST_HIDDEN = 10_000
MOST_SHIFT = 13  # Any more moves the middle of the image out of sight.


class NeuralNetwork(Model):
    """A neural network with one hidden layer of ReLU units, and a softmax output.

    `hidden` is the number of hidden units. `epochs` is the number of passes through the examples.
    `shift` is how many pixels a training image may be moved; 0 is none. Left at None, these two
    follow the amount of data, and `epochs_` and `shift_` say what was used.

    Rows that look like 28 × 28 images are centered and projected onto their principal axes (PCA),
    which leaves the hidden layer a sixth of the work. In any other table, each column is centered
    and brought to the same spread, and nothing is shifted.
    """

    def __init__(
        self, hidden: int = 768, epochs: int | None = None, shift: int | None = None, seed: int = 0
    ) -> None:
        self.hidden, self.epochs, self.shift, self.seed = hidden, epochs, shift, seed

    def _fit(self, rows: np.ndarray, labels: np.ndarray) -> None:
        are_images = rows.shape[1] == PIXELS and (bool(self.shift) or bool(pixel_style(rows)))
        self._choose_settings(len(rows), are_images)
        random = np.random.default_rng(self.seed)
        if are_images:
            self._learn_image_scaling(rows, random)
        else:
            self._learn_table_scaling(rows)
        classes, columns = np.unique(labels, return_inverse=True)
        width = self._inputs(rows[:1]).shape[1]
        network = new_network(width, self.hidden, len(classes), int(random.integers(2**31 - 1)))
        total = self.epochs_ * math.ceil(len(rows) / BATCH)
        descent = Descent(network, total, TOP_RATE)
        batches = self._batches(rows, random)
        for _ in steps(range(total), "Learning, in batches"):
            inputs, picked = next(batches)
            targets = smooth_targets(columns[picked], len(classes))
            descent.step(backward(inputs, targets, descent.network))
        self.network_ = descent.network

    def _choose_settings(self, count: int, are_images: bool) -> None:
        epochs, shift = self.epochs, self.shift
        if epochs is None:
            epochs = min(math.ceil(EXAMPLES_TO_SEE / count), MOST_EPOCHS)
        if shift is None:
            shift = 1 if count >= MANY_IMAGES else 2
            shift = shift if are_images else 0
        require_between(1, MOST_HIDDEN, hidden=self.hidden)
        require_counts(epochs=epochs)
        require_between(0, MOST_SHIFT, shift=shift)
        if shift and not are_images:
            raise ValueError("shift must be 0 for this table. Only 28 × 28 images can be moved.")
        self.epochs_, self.shift_ = int(epochs), int(shift)

    def _learn_image_scaling(self, rows: np.ndarray, random: np.random.Generator) -> None:
        """Find what `_inputs` needs. The factors are a matrix, with an axis in each column."""
        self.paper_ = np.float32(paper_color(rows))
        sample = rows[random.permutation(len(rows))[:SAMPLE]]
        if self.shift_:
            groups = np.array_split(np.resize(sample, (SAMPLE, PIXELS)), SAMPLE // 20)
            sample = np.concatenate([self._shifted(group, random) for group in groups])
        mean, axes, spreads = principal_axes(sample, AXES, floor=0)
        factors = axes * np.sqrt(SQUARED_LENGTH / np.sum(spreads**2))
        self.mean_, self.factors_ = mean.astype(np.float32), factors.astype(np.float32)

    def _learn_table_scaling(self, rows: np.ndarray) -> None:
        """Find what `_inputs` needs. There is one factor for each column."""
        self.mean_, spreads = rows.mean(axis=0, dtype=float), rows.std(axis=0, dtype=float)
        spreads[np.ptp(rows, axis=0) == 0] = np.inf  # A constant column tells us nothing.
        self.factors_ = 1 / spreads / np.sqrt(len(spreads))

    def _inputs(self, rows: np.ndarray) -> np.ndarray:
        """The numbers that the network sees."""
        centered = rows - self.mean_
        scaled = centered @ self.factors_ if self.factors_.ndim == 2 else centered * self.factors_
        return scaled.astype(np.float32, copy=False)

    def _shifted(self, rows: np.ndarray, random: np.random.Generator) -> np.ndarray:
        """The images, all moved by one random amount. What moves in from outside is paper."""
        down, right = random.integers(-self.shift_, self.shift_ + 1, size=2)
        ink = rows.reshape(-1, 28, 28) - self.paper_
        return shift_images(ink, down, right).reshape(-1, PIXELS) + self.paper_

    def _batches(
        self, rows: np.ndarray, random: np.random.Generator
    ) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """Each batch's inputs and row numbers, without end."""
        if not self.shift_:  # Every epoch has the same inputs, so work them out once.
            rows = np.concatenate([self._inputs(chunk) for chunk in _chunks(rows)])
        for picked in shuffled_batches(len(rows), BATCH, random):
            inputs = rows[picked]
            if self.shift_:
                inputs = self._inputs(self._shifted(inputs, random))
            if self.shift_ and len(rows) < MANY_IMAGES:
                inputs += NOISE * (2 * random.random(inputs.shape, np.float32) - 1)
            yield inputs, picked

    def _predict(self, rows: np.ndarray) -> np.ndarray:
        winners = [
            forward(self._inputs(chunk), self.network_)[1].argmax(axis=1)
            for chunk in steps(_chunks(rows), "Predicting, in chunks")
        ]
        return self.classes_[np.concatenate(winners)]


def _chunks(rows: np.ndarray) -> list[np.ndarray]:
    return np.split(rows, range(CHUNK, len(rows), CHUNK))
