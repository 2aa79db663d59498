"""`ConvNetwork`: the network of lesson 14, as a finished model."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import islice

import numpy as np

from dojo_solutions.base import Model
from dojo_solutions.inputs import require_between, require_counts
from dojo_solutions.lessons.hidden_layer import Network, forward, new_network, shift_images
from dojo_solutions.models.fast_convolution import BLOCKS, SIZE, as_stack, conv_backward, conv_layer
from dojo_solutions.models.training import Descent, shuffled_batches, smooth_targets
from dojo_solutions.models.warping import random_moves, warp
from dojo_solutions.steps import steps
from dojo_solutions.threads import in_threads, shared_cores

# These were chosen by training on MNIST's first 50,000 training digits, or on the dojo's 5,000,
# and scoring other training digits.
BATCH = 64  # Images in a batch. They all get the same warp.
STEPS_APART = 8  # Two copies of the network take this many steps, and are then averaged.
TOP_RATE = 0.3
BRIGHTNESS = 0.33  # The pixels are scaled so that this is their root mean square.
EXAMPLES_TO_SEE = 660_000  # By default, there are enough epochs to show this many examples,
MOST_EPOCHS = 60  # but no more than this,
FEWEST_BATCHES = 600  # unless there are so few examples that the run would be shorter than this.
VIEWS = [(0, 0), (0, 1), (1, 0), (0, -1), (-1, 0)]  # An image is read with each of these shifts.

MOST_FILTERS, MOST_HIDDEN, MOST_SHIFT = 256, 2048, 6

Batch = tuple[np.ndarray, np.ndarray, np.ndarray | None]  # Rows, targets, and the warp's moves.


class ConvNetwork(Model):
    """A convolutional network for 28 × 28 images, with any labels.

    It has `filters` filters of 6 × 6 with a stride of 2, 2 × 2 max pooling, `hidden` ReLU units
    and a softmax output. `epochs` is the number of passes through the examples. Left at None it
    follows the amount of data, and `epochs_` says what was used. Each training image is moved,
    turned and bent at random, by about `shift` pixels at most; 0 leaves it as it is.

    After `fit`, `network_` holds lesson 14's six arrays, for pixels on the training scale.
    """

    needs_images = True

    def __init__(
        self,
        filters: int = 64,
        hidden: int = 128,
        epochs: int | None = None,
        shift: int = 2,
        seed: int = 0,
    ) -> None:
        self.filters, self.hidden, self.epochs = filters, hidden, epochs
        self.shift, self.seed = shift, seed

    def _fit(self, rows: np.ndarray, labels: np.ndarray) -> None:
        require_between(1, MOST_FILTERS, filters=self.filters)
        require_between(1, MOST_HIDDEN, hidden=self.hidden)
        require_between(0, MOST_SHIFT, shift=self.shift)
        epochs = usual_epochs(len(rows)) if self.epochs is None else self.epochs
        require_counts(epochs=epochs)
        random = np.random.default_rng(self.seed)
        network = _new_network(self.filters, self.hidden, len(np.unique(labels)), random)
        scale = _pixel_scale(rows)
        total = math.ceil(epochs * _batches_per_epoch(len(rows)) / 2)
        network = _train(network, self._batches(rows, labels, random), total, scale)
        network[0] *= scale
        self.network_, self.epochs_ = network, int(epochs)

    def _batches(
        self, rows: np.ndarray, labels: np.ndarray, random: np.random.Generator
    ) -> Iterator[Batch]:
        """The examples, epoch after epoch without end, shuffled and cut into batches."""
        classes, columns = np.unique(labels, return_inverse=True)
        for picked in shuffled_batches(len(rows), BATCH, random):
            moves = random_moves(self.shift, random) if self.shift else None
            yield rows[picked], smooth_targets(columns[picked], len(classes)), moves

    def predict_proba(self, X: object) -> np.ndarray:
        """Return a row of probabilities for each image, in the order of `classes_`."""
        return probabilities(self._queries(X), self.network_)

    def _predict(self, rows: np.ndarray) -> np.ndarray:
        return self.classes_[probabilities(rows, self.network_).argmax(axis=1)]


def probabilities(rows: np.ndarray, network: Network) -> np.ndarray:
    """A trained network's probabilities for rows of 784 pixels: the mean over all the `VIEWS`."""
    if not len(rows):
        return np.zeros((0, len(network[-1])), dtype=np.float32)

    def read(chunk: np.ndarray) -> np.ndarray:
        grids, readings = chunk.reshape(-1, 28, 28), []
        for down, right in VIEWS:
            stack = as_stack(shift_images(grids, down, right).reshape(chunk.shape))
            features = conv_layer(stack, *network[:2]).features
            readings.append(forward(features, network[2:])[1])
        return np.mean(readings, axis=0)

    chunks = np.split(rows, range(BATCH, len(rows), BATCH))
    return np.concatenate(in_threads(read, chunks, "Predicting, in chunks"))


def usual_epochs(count: int) -> int:
    """The default number of epochs for this many examples."""
    epochs = min(math.ceil(EXAMPLES_TO_SEE / count), MOST_EPOCHS)
    return max(epochs, math.ceil(FEWEST_BATCHES / _batches_per_epoch(count)))


def _batches_per_epoch(count: int) -> int:
    return math.ceil(count / BATCH)


def _pixel_scale(rows: np.ndarray) -> float:
    """The factor that gives these pixels the usual `BRIGHTNESS`."""
    sample = rows[:: 1 + len(rows) // 1000].astype(float)
    brightness = math.sqrt(np.mean(sample**2))
    return BRIGHTNESS / brightness if brightness else 1.0


def _new_network(filters: int, hidden: int, labels: int, random: np.random.Generator) -> Network:
    weights = random.normal(0, 1 / SIZE, (SIZE * SIZE, filters))
    rest = new_network(BLOCKS * filters, hidden, labels, int(random.integers(2**31 - 1)))
    return [weights, np.zeros(filters), *rest]


def _train(network: Network, batches: Iterator[Batch], total: int, scale: float) -> Network:
    """Two copies each take `total` steps, on their own batches, and meet every few steps.

    This is called local SGD. Two threads that shared every step would often wait for each other.
    """
    first, second = Descent(network, total, TOP_RATE), Descent(network, total, TOP_RATE)
    with shared_cores() as map_on_cores:
        for done in steps(range(0, total, STEPS_APART), "Learning, in rounds"):
            count = min(STEPS_APART, total - done)
            shares = [list(islice(batches, count)), list(islice(batches, count))]
            ours, theirs = map_on_cores(partial(_take_steps, scale), [first, second], shares)
            for array, other in zip(ours, theirs, strict=True):
                array[:] = other[:] = (array + other) / 2
    return first.network


def _take_steps(scale: float, descent: Descent, batches: list[Batch]) -> Network:
    for rows, targets, moves in batches:
        stack = as_stack(rows) * scale
        if moves is not None:
            stack = warp(stack, moves)
        descent.step(conv_backward(stack, targets, descent.network))
    return descent.network
