"""Lesson 13's numeric gradient check: nudge every weight, and compare with backpropagation."""

from collections.abc import Callable
from typing import Any

import numpy as np

from dojo_solutions.lessons.hidden_layer import Network, forward
from dojo_solutions.lessons.learn_weights import cross_entropy, slope_at

NAMES = ["hidden weights", "hidden biases", "output weights", "output biases"]
TOLERANCE = 1e-4  # A nudge measures a slope to about 1e-6.


def tiny_problem() -> tuple[np.ndarray, np.ndarray, Network]:
    """Images, targets and a network, with sizes that all differ: 2 images, 5 → 4 → 3."""
    random = np.random.default_rng(211)
    network = [random.normal(size=shape).round(1) for shape in [(5, 4), (4,), (4, 3), (3,)]]
    return random.random((2, 5)).round(2), np.eye(3)[[2, 0]], network


def nudged_gradient(images: np.ndarray, targets: np.ndarray, network: Network, n: int) -> Any:
    """The gradient of the array `network[n]`, measured by nudging one number at a time."""
    gradient = np.zeros(network[n].shape)
    for place in np.ndindex(gradient.shape):

        def loss_with(value: float, place: tuple[int, ...] = place) -> float:
            changed = [array.copy() for array in network]
            changed[n][place] = value
            return cross_entropy(forward(images, changed)[1], targets)

        gradient[place] = slope_at(loss_with, float(network[n][place]))
    return gradient


def _fault(gradient: Any, measured: np.ndarray) -> str:
    """What is wrong with one gradient. It is empty if nothing is."""
    if not isinstance(gradient, np.ndarray):
        return f"it must be an array, not {type(gradient).__name__}."
    if gradient.shape != measured.shape:
        return f"its shape is {gradient.shape}, but it must be {measured.shape}."
    gaps = np.abs(gradient - measured)
    if gaps.max() < TOLERANCE:
        return ""
    place = np.unravel_index(gaps.argmax(), gaps.shape)
    where = ", ".join(map(str, place))
    return (
        f"at [{where}] yours is {gradient[place]:.4f}, but the nudge gives {measured[place]:.4f}."
    )


def check_gradients(backward: Callable[..., Any]) -> None:
    """Print, for each of the four gradients from `backward`, whether it agrees with the nudge."""
    try:
        gradients = backward(*tiny_problem())
    except Exception as error:
        print(f"✗ backward stopped before it gave any gradient. {type(error).__name__}: {error}")
        return
    if not isinstance(gradients, list | tuple) or len(gradients) != len(NAMES):
        print("○ This cell waits for backward to return a list of four gradients.")
        return
    for n, name in enumerate(NAMES):
        fault = _fault(gradients[n], nudged_gradient(*tiny_problem(), n))
        print(f"✗ {name}: {fault}" if fault else f"✓ {name}: every slope agrees with the nudge.")
