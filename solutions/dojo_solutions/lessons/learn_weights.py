"""Lesson 12: templates that learn, by gradient descent. This is softmax regression."""

from collections.abc import Callable
from typing import Any

import numpy as np

Pair = tuple[np.ndarray, np.ndarray]


def average_image(images: np.ndarray, labels: np.ndarray, digit: Any) -> np.ndarray:
    """Return the mean of the images that have this label."""
    return images[labels == digit].mean(axis=0)


def weighted_sums(inputs: np.ndarray, weights: np.ndarray, biases: np.ndarray) -> np.ndarray:
    """Return a row of scores for each row of inputs, with one score for each column of weights."""
    return inputs @ weights + biases


def softmax(scores: np.ndarray) -> np.ndarray:
    """Turn each row of scores into probabilities that add up to 1."""
    lowered = scores - scores.max(axis=1)[:, None]
    positive = np.exp(lowered)
    return positive / positive.sum(axis=1)[:, None]


def cross_entropy(probabilities: np.ndarray, targets: np.ndarray) -> float:
    """Return the loss: the mean of -log(the probability of the right label)."""
    right = (probabilities * targets).sum(axis=1)
    return -np.log(right).mean()


def slope_at(function: Callable[[float], float], x: float) -> float:
    """Return how fast function(x) rises when x rises."""
    nudge = 0.000001
    rise = function(x + nudge) - function(x)
    return rise / nudge


def score_errors(probabilities: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """Return the slope of the loss for each score of each image."""
    return (probabilities - targets) / len(targets)


def layer_gradients(inputs: np.ndarray, errors: np.ndarray) -> Pair:
    """Return the gradient of the weights, and the gradient of the biases."""
    return inputs.T @ errors, errors.sum(axis=0)


def train_epoch(
    images: np.ndarray,
    targets: np.ndarray,
    weights: np.ndarray,
    biases: np.ndarray,
    rate: float,
    batch_size: int,
) -> Pair:
    """Take one step downhill for each batch, in order. Return the new weights and biases."""
    for start in range(0, len(images), batch_size):
        batch_images = images[start : start + batch_size]
        batch_targets = targets[start : start + batch_size]
        probabilities = softmax(weighted_sums(batch_images, weights, biases))
        errors = score_errors(probabilities, batch_targets)
        weight_gradient, bias_gradient = layer_gradients(batch_images, errors)
        weights = weights - rate * weight_gradient
        biases = biases - rate * bias_gradient
    return weights, biases


def mix_examples(images: np.ndarray, labels: np.ndarray, seed: int) -> Pair:
    """Return the same examples in a random order: the images, and their labels."""
    random = np.random.default_rng(seed)
    order = random.permutation(len(labels))
    return images[order], labels[order]
