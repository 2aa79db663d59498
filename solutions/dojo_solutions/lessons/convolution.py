"""Lesson 14: a convolutional network, which is one more layer in front of lesson 13's network.

A network is a list of six arrays: the filters, one in each column, their biases, and then lesson
13's four. Maps have the shape (images, rows, columns, filters).
"""

import numpy as np

from dojo_solutions.lessons.hidden_layer import Network, forward, pass_back, relu
from dojo_solutions.lessons.learn_weights import layer_gradients, score_errors, weighted_sums


def slide_filter(grid: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Return the map: the weighted sum of the patch at each place where the filter fits."""
    size = len(weights)
    height, width = grid.shape
    sums = np.zeros((height - size + 1, width - size + 1))
    for top in range(height - size + 1):
        for left in range(width - size + 1):
            patch = grid[top : top + size, left : left + size]
            sums[top, left] = (patch * weights).sum()
    return sums


def patch_table(grids: np.ndarray, size: int, stride: int) -> np.ndarray:
    """Return a table with one flat patch in each row: image by image, in reading order."""
    count, height, width = grids.shape
    pieces = []
    for top in range(0, height - size + 1, stride):
        for left in range(0, width - size + 1, stride):
            pieces.append(grids[:, top : top + size, left : left + size])
    return np.stack(pieces, axis=1).reshape(-1, size * size)


def max_pool(maps: np.ndarray) -> np.ndarray:
    """Return maps of half the height and width, with the largest number of each 2 × 2 block."""
    upper = np.maximum(maps[:, 0::2, 0::2], maps[:, 0::2, 1::2])
    lower = np.maximum(maps[:, 1::2, 0::2], maps[:, 1::2, 1::2])
    return np.maximum(upper, lower)


def conv_layer(
    grids: np.ndarray, filters: np.ndarray, filter_biases: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the patches, the maps and the features of these 28 × 28 images."""
    patches = patch_table(grids, 6, 2)
    sums = weighted_sums(patches, filters, filter_biases)
    maps = sums.reshape(len(grids), 12, 12, -1)
    features = relu(max_pool(maps)).reshape(len(grids), -1)
    return patches, maps, features


def unpool(errors: np.ndarray, maps: np.ndarray, pooled: np.ndarray) -> np.ndarray:
    """Return the errors of the maps, given the errors of the pooled maps."""
    map_errors = np.zeros(maps.shape, dtype=errors.dtype)
    for row, column in [(0, 0), (0, 1), (1, 0), (1, 1)]:
        won = maps[:, row::2, column::2] == pooled
        map_errors[:, row::2, column::2] = errors * won
        errors = errors * ~won  # What has been handed out is gone, so a tie has one winner.
    return map_errors


def conv_backward(grids: np.ndarray, targets: np.ndarray, network: Network) -> Network:
    """Return six gradients: one for each array of the network, in the same order."""
    filters, filter_biases, hidden_weights, hidden_biases, output_weights, output_biases = network
    patches, maps, features = conv_layer(grids, filters, filter_biases)
    hidden, probabilities = forward(features, network[2:])

    errors = score_errors(probabilities, targets)
    hidden_errors = pass_back(errors, output_weights, hidden)
    feature_errors = pass_back(hidden_errors, hidden_weights, features)
    pooled = max_pool(maps)
    map_errors = unpool(feature_errors.reshape(pooled.shape), maps, pooled)
    patch_errors = map_errors.reshape(len(patches), -1)

    filter_gradient, filter_bias_gradient = layer_gradients(patches, patch_errors)
    hidden_weight_gradient, hidden_bias_gradient = layer_gradients(features, hidden_errors)
    output_weight_gradient, output_bias_gradient = layer_gradients(hidden, errors)
    return [
        filter_gradient,
        filter_bias_gradient,
        hidden_weight_gradient,
        hidden_bias_gradient,
        output_weight_gradient,
        output_bias_gradient,
    ]
