"""From a picture file to the pixels that a model reads."""

from pathlib import Path
from typing import Any

from dojo_helpers.data.errors import FileError
from dojo_helpers.handwriting.photos.digits import Digit, find_digits
from dojo_helpers.handwriting.photos.opening import open_picture
from dojo_helpers.handwriting.photos.pen_width import with_standard_pen
from dojo_solutions.lessons.draw_a_digit import normalize

UNREAD = "?"
TOUCHING = "Some digits touch, and could not be told apart. Write them with a gap between them."


def pixels_of(digit: Digit) -> list[int]:
    """The 784 pixels of a digit that was found, made as MNIST's were."""
    return normalize(with_standard_pen(digit.ink).tolist())


def read_line(model: Any, line: list[Digit], images: list[list[int]]) -> list[str]:
    """The model's answer for each image. Digits that could not be cut apart get a question mark."""
    copies = [list(image) for image in images]  # A learner's model may change what it is given.
    answers = model.predict(copies) if hasattr(model, "predict") else map(model, copies)
    return [UNREAD if digit.tangled else str(answer) for digit, answer in zip(line, answers)]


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
        raise FileError(
            f"{Path(path).name} shows {len(digits)} digits. To get them all, use load_number."
        )
    return with_standard_pen(digits[0].ink).tolist() if digits else None


def _lines(path: str | Path) -> list[list[Digit]]:
    lines = find_digits(open_picture(path))
    if any(digit.tangled for line in lines for digit in line):
        raise FileError(f"{Path(path).name}: {TOUCHING} Then load_number can read them.")
    return lines
