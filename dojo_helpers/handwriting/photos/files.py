"""From a picture file to the pixels that a model reads."""

from pathlib import Path

from dojo_helpers.handwriting.photos.digits import Digit, find_digits
from dojo_helpers.handwriting.photos.opening import PictureError, open_picture
from dojo_helpers.handwriting.photos.pen_width import with_standard_pen
from dojo_solutions.draw_a_digit import normalize

TOUCHING = "Some digits touch, and could not be told apart. Write them with a gap between them."


def pixels_of(digit: Digit) -> list[int]:
    """The 784 pixels of a digit that was found, made as MNIST's were."""
    return normalize(with_standard_pen(digit.ink).tolist())


def load_number(path: str | Path) -> list[list[list[int]]]:
    """A picture's digits in reading order: a list of lines, each a list of 784-pixel images.

    A blank picture has no lines. Digits that touch and cannot be cut apart raise a ValueError.
    """
    return [[pixels_of(digit) for digit in line] for line in _lines(path)]


def load_picture(path: str | Path) -> list[int] | None:
    """The 784 pixels of the one digit in a picture, or None if the picture is blank."""
    grid = load_ink(path)
    return None if grid is None else normalize(grid)


def load_ink(path: str | Path) -> list[list[int]] | None:
    """The one digit in a picture as a grid of ink for `normalize`, or None if there is none."""
    digits = [digit for line in _lines(path) for digit in line]
    if len(digits) > 1:
        raise PictureError(
            f"{Path(path).name} shows {len(digits)} digits. To get them all, use load_number."
        )
    return with_standard_pen(digits[0].ink).tolist() if digits else None


def _lines(path: str | Path) -> list[list[Digit]]:
    lines = find_digits(open_picture(path))
    if any(digit.tangled for line in lines for digit in line):
        raise PictureError(f"{Path(path).name}: {TOUCHING} Then load_number can read them.")
    return lines
