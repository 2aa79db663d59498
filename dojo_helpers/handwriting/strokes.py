"""From pen strokes, [[[x, y], ...], ...] with y pointing down, to ink. NumPy alone."""

from collections.abc import Sequence

import numpy as np

from dojo_solutions.lessons.draw_a_digit import normalize

Strokes = Sequence[Sequence[Sequence[float]]]
PEN = 0.14  # The pen's width, as a share of the drawing's longer side.
DOODLE_PEN = 0.06
DOODLE_FRAME = 1.12  # The side of a doodle's square, as a multiple of the ink's longer side.
MOST_POINTS = 20_000


def as_lines(strokes: Strokes) -> list[np.ndarray]:
    """Each stroke that has points, as an (n, 2) array."""
    try:
        lines = [np.array(stroke, dtype=float) for stroke in strokes if len(stroke)]
        if any(line.shape[1:] != (2,) or not np.isfinite(line).all() for line in lines):
            raise ValueError
    except (TypeError, ValueError):
        raise ValueError(
            "A drawing is a list of strokes, and a stroke is a list of [x, y] points, "
            "such as [[[0, 0], [60, 0], [20, 90]]]."
        ) from None
    if sum(map(len, lines)) > MOST_POINTS:
        raise ValueError(f"A drawing can have at most {MOST_POINTS:,} points.")
    return lines


def render(
    strokes: Strokes, side: int = 64, pen: float = PEN, page: float | None = None
) -> list[list[int]]:
    """A grid of `side` × `side` that the drawing fills.

    With `page`, the grid shows the square from 0 to `page`, and the drawing keeps its place on it.
    """
    ink, lines = np.zeros((side, side)), as_lines(strokes)
    if not lines:
        return ink.astype(int).tolist()
    points = np.concatenate(lines)
    corner, extent = points.min(axis=0), np.ptp(points, axis=0).max() or 1.0
    if page is None:
        scale = (side - 3) / (extent * (1 + pen))
        corner = corner - pen * extent / 2 - 1 / scale
    else:
        scale, corner = side / page, np.zeros(2)
    reach = max(pen * extent * scale, 1) / 2 + 0.5  # The ink fades out over its last pixel.
    for line in lines:
        line = (line - corner) * scale
        for start, end in zip(line, line[1:] if len(line) > 1 else line):
            left, top = np.clip(np.minimum(start, end) - reach, 0, side).astype(int)
            right, bottom = np.clip(np.maximum(start, end) + reach + 1, 0, side).astype(int)
            x, y = np.arange(left, right) - start[0], np.arange(top, bottom)[:, None] - start[1]
            dx, dy = end - start
            along = ((x * dx + y * dy) / (dx * dx + dy * dy or 1)).clip(0, 1)
            patch = ink[top:bottom, left:right]
            np.maximum(patch, reach - np.hypot(x - along * dx, y - along * dy), out=patch)
    return (ink.clip(0, 1) * 255).round().astype(int).tolist()


def strokes_to_pixels(strokes: Strokes) -> list[int] | None:
    """The 784 pixels that a model sees, or None if nothing was drawn."""
    pixels = normalize(render(strokes))
    return pixels if any(pixels) else None


def strokes_to_doodle(strokes: Strokes) -> list[int]:
    """The 784 pixels of a drawing, made as the doodles were. With no strokes, they are all 0.

    A doodle has a thinner pen than a digit, nearly fills its square, and is centered by its box.
    """
    if not (lines := as_lines(strokes)):
        return [0] * 784
    points = np.concatenate(lines)
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    extent = np.ptp(points, axis=0).max() or 1.0
    page = extent * (1 + DOODLE_PEN) * DOODLE_FRAME
    side = 4 * 28  # Drawn large and then shrunk, for smooth edges.
    center = page * (side - 1) / 2 / side  # Halfway between the first pixel and the last.
    centered = [(line - middle + center).tolist() for line in lines]
    large = np.array(render(centered, side, pen=DOODLE_PEN, page=page))
    return large.reshape(28, 4, 28, 4).mean(axis=(1, 3)).round().astype(int).ravel().tolist()
