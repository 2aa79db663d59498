"""What the two networks' recipes share: the batches, the targets, and the steps downhill."""

import math
from collections.abc import Iterator

import numpy as np

from dojo_solutions.lessons.hidden_layer import Network

MOMENTUM = 0.9
WARM_UP = 0.2  # The share of the steps in which the learning rate rises.
SHORTEST_WARM_UP = 300  # Steps. Short runs learn worse if the rate rises any faster.
SMOOTHING = 0.1  # Label smoothing: this share of each target is spread over all the labels.


def learning_rate(step: int, total: int, top: float) -> float:
    """The rate rises in a straight line to `top`, and then falls in a straight line to 0."""
    rising = (step + 0.5) / max(WARM_UP * total, SHORTEST_WARM_UP)
    falling = (total - step - 0.5) / ((1 - WARM_UP) * total)
    return top * min(rising, falling)


def smooth_targets(columns: np.ndarray, labels: int) -> np.ndarray:
    """A row of targets for each example, given the column of its label."""
    targets = np.full((len(columns), labels), SMOOTHING / labels, dtype=np.float32)
    targets[np.arange(len(columns)), columns] += 1 - SMOOTHING
    return targets


def shuffled_batches(count: int, size: int, random: np.random.Generator) -> Iterator[np.ndarray]:
    """Batches of at most `size` row numbers, epoch after epoch without end."""
    while True:
        yield from np.array_split(random.permutation(count), math.ceil(count / size))


class Descent:
    """A run of `total` steps of gradient descent with momentum, on a float32 copy of a network.

    Each step is lesson 13's `step_downhill` for every array, but in place, which is faster.
    """

    def __init__(self, network: Network, total: int, top_rate: float) -> None:
        self.network = [array.astype(np.float32) for array in network]
        self._velocities = [np.zeros_like(array) for array in self.network]
        self._total, self._top_rate, self._done = total, top_rate, 0

    def step(self, gradients: Network) -> None:
        """Move the network against these gradients, which are overwritten."""
        rate = learning_rate(self._done, self._total, self._top_rate)
        for array, velocity, push in zip(self.network, self._velocities, gradients, strict=True):
            push *= rate
            velocity *= MOMENTUM
            velocity -= push
            array += velocity
        self._done += 1
        # An overflow in any layer reaches the output's biases, which are quick to look at.
        if not np.isfinite(self.network[-1]).all():
            raise ValueError(
                f"Training blew up at step {self._done:,}: the weights are no longer finite "
                "numbers. The steps were too large for these inputs. Look for values that are far "
                "larger than the rest, and scale them down."
            )
