"""Distances and blur: other distances, and ways to prepare images."""

import numpy as np


def manhattan(query: np.ndarray, examples: np.ndarray) -> np.ndarray:
    differences = examples - query.astype(float)
    return np.abs(differences).sum(axis=-1)


def power_distance(query: np.ndarray, examples: np.ndarray, p: float) -> np.ndarray:
    sizes = np.abs(examples - query.astype(float))
    return (sizes**p).sum(axis=-1) ** (1 / p)


def fewer_grays(images: np.ndarray, levels: int) -> np.ndarray:
    step = 256 // levels
    return images // step * step


def blur(image: np.ndarray, n: int) -> np.ndarray:
    """Return a new image: each pixel is the mean of the n × n window around it."""
    height, width = image.shape
    reach = n // 2
    result = np.zeros(image.shape)
    for row in range(height):
        for column in range(width):
            top = max(0, row - reach)
            left = max(0, column - reach)
            window = image[top : row + reach + 1, left : column + reach + 1]
            result[row, column] = window.mean()
    return result
