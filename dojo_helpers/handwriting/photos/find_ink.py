"""Finding one handwritten digit in a picture.

Ink is whatever is narrow and differs from the paper on both sides, unlike a shadow or a table.
We don't know its color, whether it is dark or light, how wide or how faint. So we try each way,
and keep the mark with the longest clear outline that a pen could have made. A stroke that runs
along the edge of a hard shadow has paper on one side only, and can be lost.
"""

from collections.abc import Iterator
from heapq import nlargest
from typing import NamedTuple

import numpy as np

from dojo_helpers.handwriting.photos.ink_views import Rim, View, contrast_of, rim_of, views
from dojo_helpers.handwriting.photos.pen_width import stroke_width
from dojo_helpers.handwriting.photos.shapes import Blobs, box_of, grow, shrink, soften
from dojo_helpers.handwriting.photos.stray_marks import is_writing

# As shares of the picture's longer side, with and without grain. Less is a speck.
SMALLEST = {True: 0.022, False: 0.008}


class Mark(NamedTuple):
    score: float
    view: View
    blobs: Blobs
    main: int
    strokes: np.ndarray  # For each blob, whether it could be another stroke of the same digit.


def frames(blobs: Blobs, rim: Rim, digits: np.ndarray) -> np.ndarray:
    """Which blobs are the picture's border, a large empty box, or a ring around a digit."""
    owner, (height, width), size = blobs.at(rim.rows, rim.columns), blobs.spans.T, blobs.sizes
    length, spots = np.bincount(owner), np.column_stack([rim.rows, rim.columns])
    pen, closed = 2 * blobs.area / length, length > 3.4 * (height + width)
    inset = np.minimum(spots - blobs.starts[owner], blobs.ends[owner] - 1 - spots).min(axis=1)
    square = np.bincount(owner, inset < (1.3 * pen + 0.01 * size)[owner]) > 0.9 * length
    large = (size > 0.5 * min(blobs.shape)) & (width > 0.85 * height) & (pen < 0.13 * size)
    found = (np.bincount(owner, rim.cut) > 1.9 * sum(blobs.shape)) | (closed & square & large)
    for ring in np.flatnonzero(closed & (pen < 0.06 * size)):
        room = np.minimum(blobs.starts - blobs.starts[ring], blobs.ends[ring] - blobs.ends)
        inside = (room > 0.06 * blobs.spans[ring]).all(axis=1)
        found[ring] |= (digits & inside & (size > 0.15 * size[ring])).any()
    return found


def marks_at(level: float, view: View) -> Iterator[Mark]:
    """Of the shapes with more than this contrast, the two that are most like a digit."""
    mask = view.contrast > level
    blobs, rim = Blobs(mask), rim_of(mask, view.shades)
    owner, (height, width), size = blobs.at(rim.rows, rim.columns), blobs.spans.T, blobs.sizes
    length, cut = np.bincount(owner), np.bincount(owner, rim.cut)
    pen = 2 * blobs.area / length

    # Beyond a real stroke the shade rises on every side, and by about the stroke's contrast.
    rises = rim.rise > 0.4 * level
    fits = rises & (rim.rise < 2.0 * view.contrast[rim.rows, rim.columns] + view.faintest)
    strokes = (np.bincount(owner, fits) > 0.8 * (length - cut)) & (length < 16 * size)
    digits = strokes & (pen < 0.33 * size) & (width < 3 * height)
    digits &= size >= max(min(9, 0.4 * len(mask)), SMALLEST[view.grainy] * max(mask.shape))
    strokes &= ~frames(blobs, rim, digits)

    sharpness = np.bincount(owner, np.sqrt(rim.rise.clip(0, level) + rim.rise.clip(0)))
    clear = np.bincount(owner, rises) / (length - np.minimum(cut, 0.2 * length))
    off_center = np.hypot(*((blobs.starts + blobs.ends) / mask.shape - 1).T)
    penalty = (1 + off_center**2) * (1 + (5 * pen / size) ** 2)
    scores = (digits & strokes) * sharpness * clear**5 / penalty
    for main in np.argsort(-scores)[:2]:
        peers = (blobs.area > blobs.area[main] / 6).sum()  # Dozens of them are a texture.
        if scores[main] and peers < 40:
            alike = (cut == 0) | (cut[main] > 0)
            alike = alike & (pen > 0.4 * pen[main]) if view.grainy else alike | (size < size[main])
            yield Mark(scores[main], view, blobs, main, strokes & alike)


def marks(colors: np.ndarray) -> Iterator[Mark]:
    for view in views(colors):
        level = view.faintest
        while level < view.contrast.max() * 0.7:
            yield from marks_at(level, view)
            level *= 1.8


def whole_digit(mark: Mark) -> np.ndarray:
    """Which blobs are the mark's main stroke and the other strokes close to it."""
    starts, ends, sizes = mark.blobs.starts, mark.blobs.ends, mark.blobs.sizes
    chosen = np.arange(mark.blobs.count) == mark.main
    while True:
        start, end = starts[chosen].min(axis=0), ends[chosen].max(axis=0)
        size, gaps = (end - start).max(), np.maximum(starts - end, start - ends).max(axis=1)
        near = mark.strokes & (sizes > 0.1 * size) & (gaps < np.minimum(0.35 * size, 0.7 * sizes))
        near &= sizes < 4 * sizes[mark.main]
        if not (near & ~chosen).any():
            return chosen
        chosen |= near


def with_faint_strokes(mask: np.ndarray, view: View) -> np.ndarray:
    """The mask's contrast, and that of any fainter stroke of the same pen that joins it."""
    ink, pen = view.contrast * mask, stroke_width(mask)
    if not view.grainy or pen < 4 or not np.array_equal(view.shades, view.unerased):
        return ink
    fitted = contrast_of(view.shades, 1.4 * pen + 4, True)  # Too close a fit for a shadow's corner.
    faint = soften(fitted) > max(0.3 * np.median(ink[mask]), view.faintest)
    reach = round(pen / 5)
    faint = grow(shrink(faint, reach), reach)
    blobs = Blobs(grow(faint | mask, 2 * reach))
    joined = blobs.mask(np.isin(np.arange(blobs.count), blobs.at(*mask.nonzero())))
    added = faint & joined & ~grow(mask, reach + 1)
    if 2 * pen**2 < added.sum() < mask.sum() and is_writing(mask | added, view):
        return np.maximum(ink, fitted * (faint & joined))
    return ink


def find_ink(colors: np.ndarray) -> np.ndarray | None:
    """The digit's ink from 0 to 1, cropped, or None. `colors` is uint8 (3, height, width)."""
    best = nlargest(30, marks(colors), key=lambda mark: mark.score)
    for mark in best:
        mask = mark.blobs.mask(whole_digit(mark))
        if is_writing(mask, mark.view):
            ink = with_faint_strokes(mask, mark.view)
            ink = ink[box_of(ink)]
            full = grow(ink, max(2, max(ink.shape) // 25))  # A pen presses unevenly.
            return (ink / np.maximum(full, np.percentile(ink[ink > 0], 40))).astype(np.float32)
    return None
