"""`NeuralNetwork`: the functions of lessons 17 and 18, put together as a model."""

import math
from collections.abc import Iterator

import numpy as np

from dojo_solutions.base import Model
from dojo_solutions.inputs import require_counts
from dojo_solutions.lessons.hidden_layer import (
    Batch,
    forward,
    new_network,
    shift_images,
    train_network,
)
from dojo_solutions.pixel_style import PIXELS
from dojo_solutions.steps import steps
from dojo_solutions.whitening import principal_axes

# These were chosen by training on MNIST's first 50,000 (or 5,000) training digits, and scoring
# its last 10,000 training digits.
BATCH = 64
TOP_RATE = 0.3  # The learning rate rises from 0 to this, and then falls back to 0.
WARM_UP = 0.2  # The share of the steps in which it rises.
SHORTEST_WARM_UP = 300  # Steps. Short runs learn worse if the rate rises any faster.
MOMENTUM = 0.9
SMOOTHING = 0.1  # Label smoothing: this share of each target is spread over all the labels.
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

    Rows of 784 numbers are images. They are centered and projected onto their principal axes
    (PCA), which leaves the hidden layer a sixth of the work. In any other table, each column is
    centered and brought to the same spread.
    """

    def __init__(
        self, hidden: int = 768, epochs: int | None = None, shift: int | None = None, seed: int = 0
    ) -> None:
        self.hidden, self.epochs, self.shift, self.seed = hidden, epochs, shift, seed

    def _fit(self, rows: np.ndarray, labels: np.ndarray) -> None:
        self._choose_settings(*rows.shape)
        random = np.random.default_rng(self.seed)
        self._learn_scaling(rows, random)
        classes, columns = np.unique(labels, return_inverse=True)
        width = self._inputs(rows[:1]).shape[1]
        network = new_network(width, self.hidden, len(classes), int(random.integers(2**31 - 1)))
        network = [array.astype(np.float32) for array in network]
        batches = self._batches(rows, columns, len(classes), random)
        self.network_ = train_network(network, batches, MOMENTUM)

    def _choose_settings(self, count: int, width: int) -> None:
        usual_epochs = min(math.ceil(EXAMPLES_TO_SEE / count), MOST_EPOCHS)
        usual_shift = 0 if width != PIXELS else 1 if count >= MANY_IMAGES else 2
        epochs = usual_epochs if self.epochs is None else self.epochs
        shift = usual_shift if self.shift is None else self.shift
        require_counts(hidden=self.hidden, epochs=epochs)
        if self.hidden > MOST_HIDDEN:
            raise ValueError(f"hidden must be at most {MOST_HIDDEN:,}, not {self.hidden:,}.")
        if not isinstance(shift, int | np.integer) or not 0 <= shift <= MOST_SHIFT:
            raise ValueError(f"shift must be a whole number from 0 to {MOST_SHIFT}, not {shift!r}.")
        if shift and width != PIXELS:
            raise ValueError(
                f"shift must be 0 for rows of {width} numbers. Only 28 × 28 images can be moved."
            )
        self.epochs_, self.shift_ = int(epochs), int(shift)

    def _learn_scaling(self, rows: np.ndarray, random: np.random.Generator) -> None:
        """Find what `_inputs` needs. For images, the factors are a matrix with an axis a column."""
        if rows.shape[1] == PIXELS:
            sample = rows[random.permutation(len(rows))[:SAMPLE]]
            if self.shift_:
                groups = np.array_split(np.resize(sample, (SAMPLE, PIXELS)), SAMPLE // 20)
                sample = np.concatenate([self._shifted(group, random) for group in groups])
            mean, axes, spreads = principal_axes(sample, AXES, floor=0)
            factors = axes * np.sqrt(SQUARED_LENGTH / np.sum(spreads**2))
            self.mean_, self.factors_ = mean.astype(np.float32), factors.astype(np.float32)
        else:
            self.mean_, spreads = rows.mean(axis=0, dtype=float), rows.std(axis=0, dtype=float)
            spreads[np.ptp(rows, axis=0) == 0] = np.inf  # A constant column tells us nothing.
            self.factors_ = 1 / spreads / np.sqrt(len(spreads))

    def _inputs(self, rows: np.ndarray) -> np.ndarray:
        """The numbers that the network sees."""
        centered = rows - self.mean_
        scaled = centered @ self.factors_ if self.factors_.ndim == 2 else centered * self.factors_
        return scaled.astype(np.float32, copy=False)

    def _shifted(self, rows: np.ndarray, random: np.random.Generator) -> np.ndarray:
        down, right = random.integers(-self.shift_, self.shift_ + 1, size=2)
        return shift_images(rows.reshape(-1, 28, 28), down, right).reshape(-1, PIXELS)

    def _batches(
        self, rows: np.ndarray, columns: np.ndarray, labels: int, random: np.random.Generator
    ) -> Iterator[Batch]:
        """Each step's inputs, targets and learning rate. Each batch has one random shift."""
        if not self.shift_:  # Every epoch has the same inputs, so work them out once.
            rows = np.concatenate([self._inputs(chunk) for chunk in _chunks(rows)])
        per_epoch = math.ceil(len(rows) / BATCH)
        total = self.epochs_ * per_epoch
        for step in steps(range(total), "Learning, in batches"):
            place = step % per_epoch
            if place == 0:
                order = np.array_split(random.permutation(len(rows)), per_epoch)
            inputs = rows[order[place]]
            if self.shift_:
                inputs = self._inputs(self._shifted(inputs, random))
            if self.shift_ and len(rows) < MANY_IMAGES:
                inputs += NOISE * (2 * random.random(inputs.shape, np.float32) - 1)
            targets = np.full((len(inputs), labels), SMOOTHING / labels, dtype=np.float32)
            targets[np.arange(len(inputs)), columns[order[place]]] += 1 - SMOOTHING
            yield inputs, targets, learning_rate(step, total)

    def _predict(self, rows: np.ndarray) -> np.ndarray:
        winners = [
            forward(self._inputs(chunk), self.network_)[1].argmax(axis=1)
            for chunk in steps(_chunks(rows), "Predicting, in chunks")
        ]
        return self.classes_[np.concatenate(winners)]


def learning_rate(step: int, total: int) -> float:
    """The rate rises in a straight line to its top, and then falls in a straight line to 0."""
    rising = (step + 0.5) / max(WARM_UP * total, SHORTEST_WARM_UP)
    falling = (total - step - 0.5) / ((1 - WARM_UP) * total)
    return TOP_RATE * min(rising, falling)


def _chunks(rows: np.ndarray) -> list[np.ndarray]:
    return np.split(rows, range(CHUNK, len(rows), CHUNK))
