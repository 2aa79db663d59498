"""From a picture to its digits in reading order, and the ink that is left over."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PIL import Image

from dojo_helpers.handwriting.photos.find_marks import find_marks
from dojo_helpers.handwriting.photos.grouping import cut_apart, join_pieces
from dojo_helpers.handwriting.photos.left_out import ink_that_matters
from dojo_helpers.handwriting.photos.mark import Mark
from dojo_helpers.handwriting.photos.shape_judge import judge_shapes
from dojo_solutions.steps import steps

MOST_UNLIKE = 1.3  # A mark that is half as tall as the main one, or half as dark, differs by 1.
AS_PIECE, AS_STRAY, AT_EDGE = 0.6, 2, 0.8  # What its shape and its place can add to that.
WIDEST_GAP = 2.5  # In digits' heights. A wider gap starts another number.


class Found(NamedTuple):
    lines: list[list[Mark]]  # From top to bottom, each with its digits from left to right.
    left_out: list[Mark]  # Clear ink that is in no digit, and may change what the picture says.
    boldness: float = np.inf  # How far the writing stands out from the noise.


def find_digits(picture: Image.Image) -> Found:
    """The picture's digits. If there are none, and no ink is left out, it is blank."""
    weight, marks, boldness = find_marks(picture)
    is_narrow = 2.5 < picture.height / picture.width < 50
    # A narrow picture with no marks can be a 1, cropped until only slivers of paper were left.
    if not marks and is_narrow and np.ptp(np.asarray(picture)) > 128:
        return Found([[Mark(np.ones((picture.height, picture.height // 8), np.uint8), 0, 0)]], [])
    if not weight:
        return Found([], marks)
    rings = [mark for mark in marks if any(map(mark.is_ring_around, marks))]
    marks = join_pieces([mark for mark in marks if mark not in rings])
    kept = _like_the_first(marks, picture)
    lines = in_lines([part for mark in steps(kept, "Finding digits") for part in cut_apart(mark)])
    strays = rings + [mark for mark in marks if mark not in kept]
    return Found(lines, ink_that_matters(strays, lines, picture.size), boldness)


def _like_the_first(marks: list[Mark], picture: Image.Image) -> list[Mark]:
    """The first mark, and those that are enough like it in height, darkness, shape and place."""
    main, *others = marks
    alike = [main]
    for mark, verdict in zip(others, judge_shapes(mark.ink for mark in others)):
        unlike = abs(np.log2(mark.height / main.height))
        unlike += abs(np.log2(mark.ink.max() / main.ink.max()))
        unlike += AS_PIECE * verdict.piece + AS_STRAY * verdict.stray
        unlike += AT_EDGE * (mark.runs_off(picture.size) and not main.runs_off(picture.size))
        if unlike < MOST_UNLIKE:
            alike.append(mark)
    return alike


def in_lines(marks: list[Mark]) -> list[list[Mark]]:
    """From the left, each mark joins the line whose last mark is most nearly level with it."""
    lines: list[list[Mark]] = []
    for mark in sorted(marks, key=lambda mark: mark.left + mark.right):
        level = [line for line in lines if line[-1].is_level_with(mark)]
        if level:
            level[np.argmin([abs(line[-1].top - mark.top) for line in level])].append(mark)
        else:
            lines.append([mark])
    numbers: list[list[Mark]] = []
    for line in sorted(lines, key=lambda line: line[0].top + line[0].bottom):
        numbers.append(line[:1])
        for before, mark in pairwise(line):
            if mark.left - before.right > WIDEST_GAP * max(before.height, mark.height):
                numbers.append([])
            numbers[-1].append(mark)
    return numbers
