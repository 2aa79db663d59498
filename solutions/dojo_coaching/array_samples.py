"""Made-up arrays for the cases of the NumPy lessons."""

import math
from typing import Any

import numpy as np

from dojo_coaching.samples import made_up_pixels

UINT8 = "The arrays have the dtype uint8, as real pixels do."


def uint8(values: Any) -> np.ndarray:
    return np.array(values, dtype=np.uint8)


def made_up_images(count: int, width: int, seed: int) -> np.ndarray:
    """A uint8 table with `count` rows of `width` pixels, the same each time."""
    return uint8([made_up_pixels(seed + n, width) for n in range(count)])


def floats(*rows: Any) -> np.ndarray:
    return np.array(rows, dtype=float)


def made_up(seed: int, *shape: int) -> np.ndarray:
    """Numbers from 0 to 1, like scaled pixels. They are the same each time."""
    return (np.reshape(made_up_pixels(seed, math.prod(shape)), shape) / 255).round(2)


def signed(seed: int, *shape: int) -> np.ndarray:
    """Numbers from -0.5 to 0.5, like weights."""
    return (made_up(seed, *shape) - 0.5).round(2)


def one_hot(*labels: int, width: int = 10) -> np.ndarray:
    return np.eye(width)[list(labels)]
