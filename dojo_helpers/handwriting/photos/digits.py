"""From a picture to its digits, in reading order."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from dojo_helpers.handwriting.photos.find_marks import find_marks
from dojo_helpers.handwriting.photos.grouping import cut_apart, is_several, join_pieces
from dojo_helpers.handwriting.photos.mark import Mark
from dojo_helpers.handwriting.photos.shape_judge import judge
from dojo_helpers.handwriting.photos.shapes import grow
from dojo_solutions.steps import steps

MOST_DOUBT = 1.4  # A mark that is half as tall as the main one, or half as dark, has a doubt of 1.


class Digit(NamedTuple):
    ink: np.ndarray  # From 0 to 1, cropped.
    box: tuple[int, int, int, int]  # Left, top, right and bottom.
    tangled: bool  # It is several digits that could not be cut apart.


def find_digits(picture: Image.Image) -> list[list[Digit]]:
    """The picture's lines from top to bottom, each with its digits from left to right."""
    marks = find_marks(picture)
    if marks:
        marks = without_strays(join_pieces(marks), picture)
        marks = [part for mark in steps(marks, "Finding digits") for part in cut_apart(mark)]
    if is_cropped_one(marks, picture):
        marks = [Mark(np.ones((picture.height, picture.height // 8), np.uint8), 0, 0)]
    return [[_digit(mark) for mark in line] for line in in_lines(marks)]


def without_strays(marks: list[Mark], picture: Image.Image) -> list[Mark]:
    """The first mark, and those that are enough like it in height, darkness, shape and place."""

    def is_at_edge(mark: Mark) -> bool:
        return (
            min(mark.top, mark.left, picture.width - mark.right, picture.height - mark.bottom) < 2
        )

    main, *others = marks
    kept = [main]
    for mark, verdict in zip(others, judge(mark.ink for mark in others)):
        doubt = abs(np.log2(mark.height / main.height))
        doubt += abs(np.log2(mark.ink.max() / main.ink.max()))
        doubt += 0.6 * verdict.piece + 2 * verdict.stray
        doubt += 0.8 * (is_at_edge(mark) and not is_at_edge(main))
        doubt += 0.3 * (not mark.is_level_with(main))
        doubt += 0.4 * (not any(mark.is_level_with(other) for other in marks if other is not mark))
        if doubt < MOST_DOUBT:
            kept.append(mark)
    return kept


def is_cropped_one(marks: list[Mark], picture: Image.Image) -> bool:
    """Whether a narrow picture is a 1 that was cropped until only slivers of paper were left."""
    is_narrow = 2.5 < picture.height / picture.width < 50 and np.asarray(picture).min() < 64
    has_room = any(mark.height < 1.5 * picture.width for mark in marks)  # A column of digits has.
    return bool(is_narrow) and len(marks) != 1 and not has_room


def in_lines(marks: list[Mark]) -> list[list[Mark]]:
    """From the left, each mark joins the line whose last mark is most nearly level with it."""
    lines: list[list[Mark]] = []
    for mark in sorted(marks, key=lambda mark: mark.left + mark.right):
        level = [line for line in lines if line[-1].is_level_with(mark)]
        if level:
            level[np.argmin([abs(line[-1].top - mark.top) for line in level])].append(mark)
        else:
            lines.append([mark])
    return sorted(lines, key=lambda line: line[0].top + line[0].bottom)


def _digit(mark: Mark) -> Digit:
    nearby = grow(mark.ink, max(2, max(mark.ink.shape) // 25))  # A pen presses unevenly.
    ink = mark.ink / np.maximum(nearby, np.percentile(mark.ink[mark.ink > 0], 40))
    box = mark.left, mark.top, mark.right, mark.bottom
    return Digit(ink.astype(np.float32), box, is_several(mark))
