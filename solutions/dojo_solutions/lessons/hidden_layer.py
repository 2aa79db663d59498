"""Lesson 13: a neural network with one hidden layer, trained by backpropagation.

A network is a list of four arrays: hidden weights, hidden biases, output weights, output biases.
"""

from collections.abc import Iterable

import numpy as np

from dojo_solutions.lessons.learn_weights import (
    Pair,
    layer_gradients,
    score_errors,
    softmax,
    weighted_sums,
)

Network = list[np.ndarray]
Batch = tuple[np.ndarray, np.ndarray, float]  # Images, targets, and the rate for this step.


def relu(sums: np.ndarray) -> np.ndarray:
    """Return the sums, with 0 in place of every negative one."""
    return np.maximum(sums, 0)


def new_network(inputs: int, units: int, outputs: int, seed: int) -> Network:
    """Return an untrained network: small random weights, and biases of 0."""
    random = np.random.default_rng(seed)
    hidden_weights = random.normal(0, 1 / np.sqrt(inputs), (inputs, units))
    output_weights = random.normal(0, 1 / np.sqrt(units), (units, outputs))
    return [hidden_weights, np.zeros(units), output_weights, np.zeros(outputs)]


def forward(images: np.ndarray, network: Network) -> Pair:
    """Return the hidden layer's activations, and the probabilities."""
    hidden_weights, hidden_biases, output_weights, output_biases = network
    hidden = relu(weighted_sums(images, hidden_weights, hidden_biases))
    probabilities = softmax(weighted_sums(hidden, output_weights, output_biases))
    return hidden, probabilities


def pass_back(errors: np.ndarray, output_weights: np.ndarray, hidden: np.ndarray) -> np.ndarray:
    """Return the errors of the hidden units, given the errors of the scores."""
    blame = errors @ output_weights.T
    return blame * (hidden > 0)


def backward(images: np.ndarray, targets: np.ndarray, network: Network) -> Network:
    """Return four gradients: one for each array of the network, in the same order."""
    hidden_weights, hidden_biases, output_weights, output_biases = network
    hidden, probabilities = forward(images, network)
    errors = score_errors(probabilities, targets)
    output_weight_gradient, output_bias_gradient = layer_gradients(hidden, errors)
    hidden_errors = pass_back(errors, output_weights, hidden)
    hidden_weight_gradient, hidden_bias_gradient = layer_gradients(images, hidden_errors)
    return [
        hidden_weight_gradient,
        hidden_bias_gradient,
        output_weight_gradient,
        output_bias_gradient,
    ]


def take_step(network: Network, gradients: Network, rate: float) -> Network:
    """Return a new list, in which each array has moved against its gradient."""
    moved = []
    for array, gradient in zip(network, gradients):
        moved.append(array - rate * gradient)
    return moved


def train_batches(network: Network, batches: Iterable[Pair], rate: float) -> Network:
    """Take one step downhill for each batch of images and targets. Return the trained network."""
    for images, targets in batches:
        gradients = backward(images, targets, network)
        network = take_step(network, gradients, rate)
    return network


def shift_images(grids: np.ndarray, down: int, right: int) -> np.ndarray:
    """Return the images, moved down and right. What moves in from outside is black."""
    count, height, width = grids.shape
    border = max(abs(down), abs(right))
    framed = np.zeros((count, height + 2 * border, width + 2 * border), dtype=grids.dtype)
    framed[:, border : border + height, border : border + width] = grids
    top, left = border - down, border - right
    return framed[:, top : top + height, left : left + width]


def step_downhill(
    weights: np.ndarray, velocity: np.ndarray, gradient: np.ndarray, rate: float, momentum: float
) -> Pair:
    """Return the weights and the velocity after one step of gradient descent."""
    new_velocity = momentum * velocity - rate * gradient
    return weights + new_velocity, new_velocity


def train_network(network: Network, batches: Iterable[Batch], momentum: float) -> Network:
    """Take one step downhill for each batch. Return the trained network, as a new list."""
    trained = list(network)
    velocities = [np.zeros_like(array) for array in network]
    for images, targets, rate in batches:
        gradients = backward(images, targets, trained)
        for n in range(4):
            trained[n], velocities[n] = step_downhill(
                trained[n], velocities[n], gradients[n], rate, momentum
            )
    return trained
