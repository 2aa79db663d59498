"""From a picture file to the pixels that a model reads."""

from pathlib import Path

from dojo_helpers.data.errors import FileError
from dojo_helpers.handwriting.photos.digits import find_digits
from dojo_helpers.handwriting.photos.grouping import is_several
from dojo_helpers.handwriting.photos.mark import Mark
from dojo_helpers.handwriting.photos.opening import open_picture
from dojo_helpers.handwriting.photos.pen_width import with_standard_pen
from dojo_helpers.handwriting.photos.reading import LEFT_OUT, NO_DIGITS, TOUCHING, pixels_of
from dojo_solutions.lessons.draw_a_digit import normalize


def load_number(path: str | Path, partly: bool = False) -> list[list[list[int]]]:
    """A picture's digits in reading order: a list of lines, each a list of 784-pixel images.

    A blank picture has no lines. Digits that cannot be cut apart raise a ValueError. So does
    clear ink that is in no digit, unless `partly` is true.
    """
    return [[pixels_of(digit) for digit in line] for line in _lines(path, partly)]


def load_picture(path: str | Path, partly: bool = False) -> list[int] | None:
    """The 784 pixels of the one digit in a picture, or None if the picture is blank."""
    grid = load_ink(path, partly)
    return None if grid is None else normalize(grid)


def load_ink(path: str | Path, partly: bool = False) -> list[list[int]] | None:
    """The one digit in a picture as a grid of ink for `normalize`, or None if there is none."""
    digits = [digit for line in _lines(path, partly) for digit in line]
    if len(digits) > 1:
        raise FileError(
            f"{Path(path).name} shows {len(digits)} digits. To get them all, use load_number."
        )
    return with_standard_pen(digits[0].ink).tolist() if digits else None


def _lines(path: str | Path, partly: bool) -> list[list[Mark]]:
    lines, left_out, _ = find_digits(open_picture(path))
    if any(is_several(digit) for line in lines for digit in line):
        raise FileError(f"{Path(path).name}: {TOUCHING} Then load_number can read them.")
    if left_out and not partly:
        advice = "read_photo shows that ink. To go on without it, add partly=True."
        raise FileError(f"{Path(path).name}: {LEFT_OUT if lines else NO_DIGITS} {advice}")
    return lines
