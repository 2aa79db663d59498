"""Brings a drawn template to the size and place of a handwritten digit."""

import numpy as np

from dojo_solutions.lessons.templates import stretch


def crop_to_ink(image: np.ndarray) -> np.ndarray:
    """The smallest box of the image that holds all its ink."""
    rows, columns = np.nonzero(image)
    if not len(rows):
        raise ValueError("This drawing has no ink.")
    return image[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]


def handwriting_size(image: np.ndarray, height: int = 20, width: int = 10) -> np.ndarray:
    """The ink, stretched to this size in the middle of 28 × 28 pixels. A thin 1 stays thin."""
    if not (1 <= height <= 28 and 1 <= width <= 28):
        raise ValueError(f"The height and width must be from 1 to 28, not {height} and {width}.")
    ink = crop_to_ink(image)
    width = min(width, 3 * ink.shape[1])
    return np.pad(
        stretch(ink, height, width), [((28 - n) // 2, (29 - n) // 2) for n in (height, width)]
    )
