"""Redrawing ink of any size and thickness as if the drawing pad's pen had made it."""

import numpy as np
from PIL import Image

from dojo_helpers.handwriting.photos.shapes import dilate, outline, soften
from dojo_helpers.handwriting.strokes import PEN

SIDE = 80
MARGIN = 10
AROUND = [(0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (1, 0), (0, 0)]  # Clockwise from above.


def _resized(ink: np.ndarray, scale: float) -> np.ndarray:
    height, width = (max(1, round(side * scale)) for side in ink.shape)
    image = Image.fromarray(ink.astype(np.float32))
    return np.asarray(image.resize((width, height), Image.Resampling.BILINEAR))


def _neighbors(mask: np.ndarray) -> np.ndarray:
    wide, (height, width) = np.pad(mask, 1), mask.shape
    return np.array([wide[r : r + height, c : c + width] for r, c in AROUND])


def stroke_width(mask: np.ndarray) -> float:
    """A ribbon's area is its width times half its outline."""
    return float(1.8 * mask.sum() / outline(mask).sum())


def peel(mask: np.ndarray) -> np.ndarray:
    """Take a layer off each side, but never cut a stroke or shorten a thin one."""
    for side in (0, 4, 2, 6):
        ring = _neighbors(mask)
        beside, corner = ring[::2], ring[1::2]
        branches = (~beside & (corner | np.roll(beside, -1, axis=0))).sum(axis=0)
        mask = mask & (ring[side] | (branches != 1) | (ring.sum(axis=0) < 3))
    return mask


def with_standard_pen(contrast: np.ndarray) -> np.ndarray:
    """From a mark's cropped ink to a grid of 0 to 255 about 100 across."""
    nearby = dilate(contrast, max(2, max(contrast.shape) // 25))  # A pen presses unevenly.
    ink = contrast / np.maximum(nearby, np.percentile(contrast[contrast > 0], 40))
    scale = SIDE / max(ink.shape)
    width = stroke_width(ink > 0.5) * scale
    if width < 2 and scale < 1:  # Shrinking would fade so fine a line, so any trace of it counts.
        mask = _resized(ink > 0.5, scale) > scale / 4
    else:
        resized = _resized(ink, scale)
        mask = resized > min(0.45, resized.max() / 2)
    mask = np.pad(mask, MARGIN)
    wanted, width = SIDE * PEN / (1 + PEN), stroke_width(mask)
    if width > 1.3 * wanted:
        for _ in range(round(width / 2) - 2):
            mask = peel(mask)
        width = stroke_width(mask)
    for layer in range(round((wanted - width) / 2)):  # A cross and a square in turn: nearly round.
        mask = mask | _neighbors(mask)[:: 2 - layer % 2].any(axis=0)
    return soften(mask * np.uint8(255))
