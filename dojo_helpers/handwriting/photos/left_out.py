"""Which of the ink that is in no digit could change what a picture says."""

from itertools import pairwise

import numpy as np

from dojo_helpers.handwriting.photos.mark import Mark

LARGE = 1 / 3  # Ink of this share of a digit's height could be writing, wherever it is.
CLEAR = 0.5  # Ink with less than this share of the digits' contrast is a smudge.
TOO_TALL = 1.5  # What runs off the picture, and is this much taller, is a margin or a table.


def ink_that_matters(
    strays: list[Mark], lines: list[list[Mark]], size: tuple[int, int]
) -> list[Mark]:
    """The clear marks that are large, or that lie where a decimal point or a minus sign would."""
    digits = [digit for line in lines for digit in line]
    height = np.median([digit.height for digit in digits])
    contrast = np.median([digit.ink.max() for digit in digits])

    def matters(mark: Mark) -> bool:
        if mark.ink.max() < CLEAR * contrast:
            return False
        if mark.height > LARGE * height:
            return not (mark.runs_off(size) and mark.height > TOO_TALL * height)
        return any(_is_a_sign(mark, line) for line in lines)

    return [mark for mark in strays if matters(mark)]


def _is_a_sign(mark: Mark, line: list[Mark]) -> bool:
    """Whether a small mark is between two digits of a line, or is a dash halfway up before it."""
    x, y, first = (mark.left + mark.right) / 2, (mark.top + mark.bottom) / 2, line[0]
    if first.left - first.height < x < first.left:
        return mark.width > 2 * mark.height and 0.25 < (y - first.top) / first.height < 0.75
    return any(
        before.right <= x <= after.left and before.top < y < before.bottom + LARGE * before.height
        for before, after in pairwise(line)
    )
