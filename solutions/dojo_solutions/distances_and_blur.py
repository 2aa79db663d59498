"""Ways to prepare many images at once before they are compared: `blur` and `straighten`."""

from collections.abc import Callable
from typing import Any

import numpy as np

from dojo_solutions.steps import steps


def in_batches(change: Callable[[np.ndarray], np.ndarray], images: Any) -> np.ndarray:
    """Apply `change` to one image or many, 100 at a time, so that little memory is needed.

    A row of 784 pixels is one 28 × 28 image. Otherwise, the last two axes are an image's rows and
    columns. The result has the shape of `images`.
    """
    images = np.asarray(images)
    shape = (28, 28) if images.shape[-1:] == (784,) else images.shape[-2:]
    if len(shape) < 2 or min(shape) == 0:
        raise ValueError(
            f"An image needs rows and columns, or 784 pixels, but the shape is {images.shape}."
        )
    stack = images.reshape(-1, *shape)
    result = np.empty(stack.shape, dtype=np.float32)
    for start in steps(range(0, len(stack), 100), "Batches of images"):
        batch = stack[start : start + 100].astype(np.float32)
        if not np.isfinite(batch).all():
            raise ValueError("An image has a missing or infinite pixel.")
        result[start : start + 100] = change(batch)
    return result.reshape(images.shape)


def window_sums(stack: np.ndarray, n: int) -> Any:
    """For each pixel, the sum of the n × n window around it."""
    _, height, width = stack.shape
    reach = min(int(n) // 2, max(height, width))
    framed = np.pad(stack, [(0, 0), (reach, reach), (reach, reach)])
    down: Any = sum(framed[:, top : top + height] for top in range(2 * reach + 1))
    return sum(down[:, :, left : left + width] for left in range(2 * reach + 1))


def blur(images: Any, n: int = 3) -> np.ndarray:
    """Each pixel becomes the mean of the n × n window around it, as far as that is in the image."""
    if n < 1 or n % 2 != 1:
        raise ValueError(f"A window needs a middle pixel, so n must be 1, 3, 5..., not {n}.")

    def window_means(stack: np.ndarray) -> np.ndarray:
        counts = window_sums(np.ones_like(stack[:1]), n)
        return window_sums(stack, n) / counts

    return in_batches(window_means, images)


def ink_center(images: np.ndarray) -> tuple[Any, Any]:
    """The (row, column) on which the ink would balance. A blank image gives (0, 0)."""
    height, width = images.shape[-2:]
    return ink_mean(np.arange(height)[:, None], images), ink_mean(np.arange(width), images)


def ink_mean(values: np.ndarray, images: np.ndarray) -> np.ndarray:
    """The mean of `values`, in which each pixel counts as much as it has ink."""
    ink = images.sum(axis=(-2, -1))
    return (values * images).sum(axis=(-2, -1)) / np.where(ink == 0, 1, ink)


def straighten(images: Any) -> np.ndarray:
    """Slide the rows sideways until the ink stands upright, and move its center to the middle."""
    return in_batches(_straighten_stack, images)


def _straighten_stack(stack: np.ndarray) -> np.ndarray:
    _, height, width = stack.shape
    rows, columns = np.arange(height)[:, None], np.arange(width)
    ink = np.maximum(stack, 0)  # After a StandardScaler, the background is below 0.
    center_row, center_column = (center[:, None, None] for center in ink_center(ink))
    down, right = rows - center_row, columns - center_column
    # The slant is the slope of the line that fits the ink best: columns moved for each row down.
    spread = ink_mean(down * down, ink)
    slant = ink_mean(down * right, ink) / np.where(spread < 1e-6, np.inf, spread)
    below_middle = rows - (height - 1) / 2
    level = _slide(stack.swapaxes(1, 2), center_row - (height - 1) / 2).swapaxes(1, 2)
    return _slide(level, center_column - (width - 1) / 2 + slant[:, None, None] * below_middle)


def _slide(stack: np.ndarray, by: np.ndarray) -> np.ndarray:
    """Move each row left. A part of a step mixes two pixels, and black comes in at the edges."""
    count, height, width = stack.shape
    framed = np.pad(stack, [(0, 0), (0, 0), (width + 1, width + 1)])
    by = np.clip(by[..., 0], -width, width)
    whole = np.floor(by).astype(np.intp)
    windows = np.lib.stride_tricks.sliding_window_view(framed, width + 1, axis=2)
    moved = windows[np.arange(count)[:, None], np.arange(height), whole + width + 1]
    part = (by - whole).astype(np.float32)[..., None]
    return moved[..., :-1] + part * (moved[..., 1:] - moved[..., :-1])
