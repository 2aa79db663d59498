"""Lesson 14: the blur of one image, with two loops. `distances_and_blur.blur` is the fast one."""

import numpy as np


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
