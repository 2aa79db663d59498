"""Made-up arrays for the cases of the NumPy lessons."""

from typing import Any

import numpy as np

from dojo_helpers.exercises.samples import made_up_pixels

UINT8 = "The arrays have the dtype uint8, as real pixels do."


def uint8(values: Any) -> np.ndarray:
    return np.array(values, dtype=np.uint8)


def made_up_images(count: int, width: int, seed: int) -> np.ndarray:
    """A uint8 table with `count` rows of `width` pixels, the same each time."""
    return uint8([made_up_pixels(seed + n, width) for n in range(count)])
