"""Ways of looking at a picture for ink: one for each color, for dark or light, and for each pen."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from dojo_helpers.handwriting.photos.ruled_paper import erase_rules
from dojo_helpers.handwriting.photos.shapes import fill_valleys, grow, outline, shrink, soften

# On a log scale, ink differs from its paper by as much in shade as in full light.
SHADES = np.round(255 * np.log1p(np.arange(256) / 48) / np.log1p(255 / 48)).astype(np.uint8)
FAINTEST = 7  # In shades: about 6% darker than white paper.
WIDEST_PENS = (0.025, 0.1, 0.45)  # As shares of the picture's longer side.


class View(NamedTuple):
    """One guess at what the ink is like."""

    shades: np.ndarray  # One color of the picture, turned so that the ink would be dark.
    contrast: np.ndarray  # How much darker than its paper each pixel is.
    faintest: float
    unerased: np.ndarray  # The shades with the paper's rules still there.
    grainy: bool  # True of a photo or a scan, false of a drawing made on a screen.


class Rim(NamedTuple):
    """Each side of a pixel where a mask ends."""

    rows: np.ndarray
    columns: np.ndarray
    rise: np.ndarray  # How much lighter it is a little farther on.
    cut: np.ndarray  # Whether the picture ends here too.


def contrast_of(shades: np.ndarray, widest: float, grainy: bool) -> np.ndarray:
    contrast = fill_valleys(shades, max(2, round(widest / 2))) - shades
    usual = int(np.percentile(contrast[::3, ::3], 40)) if grainy else 0
    return np.maximum(contrast, usual) - usual


def views(colors: np.ndarray) -> Iterator[View]:
    side = max(colors.shape[1:])
    for plane in {plane.tobytes(): plane for plane in colors}.values():
        shades = soften(SHADES[plane]) if side > 200 else SHADES[plane]
        grain = np.percentile((grow(shades, 1) - shrink(shades, 1))[::2, ::2], 25)
        # A phone smooths its grain away, but only a screen gives one exact shade to so much.
        shares = np.bincount(plane.ravel())[plane.min() :] / plane.size
        flat = shares.max() > 0.6 or shares[0] + shares[-1] > 0.3
        faintest, grainy = max(FAINTEST, 2.5 * grain), bool(grain or side > 200 and not flat)
        erased = erase_rules(shades)
        for dark, unerased in ((erased, shades), (erase_rules(255 - erased), 255 - shades)):
            facts = faintest, unerased, grainy
            for pen in WIDEST_PENS:
                yield View(dark, contrast_of(dark, pen * side, grainy), *facts)
            if not grainy or side <= 200:  # A tight crop leaves no paper beyond the strokes.
                yield View(dark, dark.max() - dark, max(faintest, np.ptp(dark) / 3), *facts[1:])


def rim_of(mask: np.ndarray, shades: np.ndarray) -> Rim:
    (height, width), wide = mask.shape, np.pad(mask, 1)
    rows, columns = np.divmod(np.flatnonzero(outline(mask)), width)
    found, ahead = [], np.array([[1], [3], [6]])
    for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        ends = ~wide[rows + 1 + down, columns + 1 + right]
        r, c = rows[ends], columns[ends]
        beyond = shades[
            (r + down * ahead).clip(0, height - 1), (c + right * ahead).clip(0, width - 1)
        ]
        cut = (r + down < 0) | (r + down == height) | (c + right < 0) | (c + right == width)
        found.append((r, c, beyond.max(axis=0).astype(int) - shades[r, c], cut))
    return Rim(*map(np.concatenate, zip(*found)))
