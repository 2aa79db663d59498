"""Lesson 14's `conv_layer` and `conv_backward`, tuned for speed. They give the same numbers.

NumPy is fast on long runs of neighboring numbers, and slow on short ones. So a stack of images
has the shape (28, 28, images) here, which makes each pixel of all the images one run. And the
patches are sorted by their corner of a 2 × 2 pooling block, so pooling compares whole arrays.
"""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dojo_solutions.lessons.hidden_layer import Network, forward, pass_back
from dojo_solutions.lessons.learn_weights import layer_gradients, score_errors

SIZE, STRIDE = 6, 2
SIDE = 6  # The filters fit at 12 × 12 places, which are pooled in 6 × 6 blocks.
BLOCKS = SIDE * SIDE


class Layer(NamedTuple):
    """What the convolutional layer works out, and the way back needs again."""

    patches: np.ndarray  # (4 corners, blocks, pixels of a patch, images)
    sums: np.ndarray  # (4 corners, images, blocks, filters)
    halves: np.ndarray  # (2, images, blocks, filters): the best of a block's upper and lower row.
    features: np.ndarray  # (images, blocks × filters)


def as_stack(rows: np.ndarray) -> np.ndarray:
    """Rows of 784 pixels as float32, in the shape (28, 28, images)."""
    return np.ascontiguousarray(rows.T, dtype=np.float32).reshape(28, 28, len(rows))


def _patches(stack: np.ndarray) -> np.ndarray:
    count = stack.shape[2]
    windows = sliding_window_view(stack, (SIZE, SIZE), axis=(0, 1))[::STRIDE, ::STRIDE]
    # The axes: block row, row in the block, block column, column in it, image, and the patch's two.
    by_block = windows.reshape(SIDE, 2, SIDE, 2, count, SIZE, SIZE)
    return by_block.transpose(1, 3, 0, 2, 5, 6, 4).reshape(4, BLOCKS, SIZE * SIZE, count)


def conv_layer(stack: np.ndarray, filters: np.ndarray, filter_biases: np.ndarray) -> Layer:
    """Filter, pool, and apply ReLU. The biases change no winner, so they are added last."""
    count = stack.shape[2]
    patches = _patches(stack)
    sums = np.empty((4, count, BLOCKS, len(filter_biases)), dtype=filters.dtype)
    np.matmul(patches.swapaxes(2, 3), filters, out=sums.swapaxes(1, 2))
    halves = np.maximum(sums[0::2], sums[1::2])
    features = np.maximum(halves[0], halves[1]).reshape(count, -1)
    features += np.tile(filter_biases, BLOCKS)
    np.maximum(features, np.zeros_like(features[0]), out=features)  # A row is faster than a 0.
    return Layer(patches, sums, halves, features)


def _hand_to_winner(errors: np.ndarray, first: np.ndarray, second: np.ndarray) -> None:
    """Overwrite two rivals with their errors: all for the larger, or for the first in a tie."""
    np.multiply(errors, second > first, out=second)
    np.subtract(errors, second, out=first)


def _filter_gradient(layer: Layer, feature_errors: np.ndarray) -> np.ndarray:
    """Unpool in two rounds, and multiply by the patches. This uses up the layer's sums."""
    patches, sums, halves, _ = layer
    _hand_to_winner(feature_errors.reshape(halves[0].shape), halves[0], halves[1])
    _hand_to_winner(halves, sums[0::2], sums[1::2])
    return (patches @ sums.swapaxes(1, 2)).sum(axis=(0, 1))


def conv_backward(stack: np.ndarray, targets: np.ndarray, network: Network) -> Network:
    """Return six gradients: one for each array of the network, in the same order."""
    filters, filter_biases, hidden_weights, _, output_weights, _ = network
    layer = conv_layer(stack, filters, filter_biases)
    hidden, probabilities = forward(layer.features, network[2:])
    errors = score_errors(probabilities, targets)
    hidden_errors = pass_back(errors, output_weights, hidden)
    feature_errors = pass_back(hidden_errors, hidden_weights, layer.features)
    return [
        _filter_gradient(layer, feature_errors),
        feature_errors.sum(axis=0).reshape(BLOCKS, -1).sum(axis=0),
        *layer_gradients(layer.features, hidden_errors),
        *layer_gradients(hidden, errors),
    ]
