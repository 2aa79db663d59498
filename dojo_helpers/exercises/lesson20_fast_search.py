"""Lesson 16: fast search."""

from typing import Any

import numpy as np

from dojo_helpers.exercises.spec import Case, Exercise
from dojo_solutions.fast_search import leftover_lengths, project, pruned_nearest, worth_measuring

SLOPES = np.array([[0.6, 0.8, 0], [0, 0, 1]])


def _made_up(rows: int, columns: int) -> np.ndarray:
    return np.sin(np.arange(rows * columns).reshape(rows, columns) ** 2.0)


def _search(bounds: list[int], distances: list[int]) -> Case:
    """Its `measure` refuses a row that the favorite's distance rules out."""
    limit = distances[bounds.index(min(bounds))]

    def measure(row: Any) -> int:
        if callable(row):
            raise ValueError("measure got a function, not a row number")
        if np.ndim(row) or np.asarray(row).dtype.kind not in "iu" or not 0 <= row < len(bounds):
            raise ValueError("measure needs one row number")
        if bounds[row] > limit:
            raise ValueError(f"row {row} was measured, but its bound is above {limit}")
        return distances[row]

    about = f"The true distances are {distances}."
    return Case(about=about, bounds=np.array(bounds, dtype=float), measure=measure)


EXERCISES = [
    Exercise(
        project,
        cases=[
            Case(rows=np.array([[5, 10, 2], [-5, 0, 7], [0, 5, -1], [1, 1, 1]]), directions=SLOPES),
            Case(rows=np.array([[5, -10]]), directions=np.array([[0.6, 0.8]])),
            Case(rows=np.array([[5, 0, 3], [1, 2, -4]]), directions=SLOPES[::-1]),
            Case(
                about="These are 5 rows of 100 numbers, and 7 directions.",
                rows=_made_up(5, 100),
                directions=np.linalg.qr(_made_up(100, 7)).Q.T,
            ),
        ],
        hints=(
            "You need the dot product of every row with every direction. Which tool of lesson 10 "
            "gives a table of those?",
            "`a @ b.T` has a row for each row of `a`, and a column for each row of `b`.",
            "Fill in the blanks:\n```\ndef project(rows, directions):\n    return ____ @ ____\n```",
        ),
        why="One matrix product casts all the shadows on all the directions.",
        mistakes=[],
        tolerance=1e-5,
    ),
    Exercise(
        leftover_lengths,
        cases=[
            Case(squares=np.array([169.0, 9, 38]), shadows=np.array([[3.0, 4], [1, -2], [2, 3]])),
            Case(squares=np.array([25.0, 36.25]), shadows=np.array([[-4.0], [6]])),
            Case(
                about="Rounding has made the first square a little too small.",
                squares=np.array([24.99, 30]),
                shadows=np.array([[3.0, 4, 0], [1, 2, 3]]),
            ),
            Case(
                about="These are 6 shadows on 80 directions.",
                squares=np.arange(90.0, 96),
                shadows=_made_up(6, 80),
            ),
        ],
        hints=(
            "whole² = shadow² + leftover². Which of them do you have, and which must you work out?",
            "`(shadows**2).sum(axis=1)` gives each shadow². `np.maximum(values, 0)` lifts negative "
            "values to 0, and `np.sqrt` takes every root.",
            "Fill in the blanks:\n```\ndef leftover_lengths(squares, shadows):\n"
            "    missing = ____ - (____).sum(axis=1)\n"
            "    return np.sqrt(np.maximum(____, __))\n```",
        ),
        why="Pythagoras gives the leftover's length without building its 784 numbers.",
        mistakes=[],
        tolerance=1e-5,
    ),
    Exercise(
        pruned_nearest,
        cases=[
            _search([70, 20, 35, 90, 45], [80, 50, 40, 95, 60]),
            _search([50, 30, 10], [55, 45, 20]),
            _search([99, 15, 30, 25, 10, 40], [120, 70, 35, 50, 60, 45]),
            _search([40, 10, 25, 30], [55, 60, 35, 45]),
            _search([12], [12]),
            _search([80, 30, 10, 20], [85, 30, 30, 30]),
            _search([*range(60, 20, -2)], [*range(90, 78, -1), 39, *range(77, 70, -1)]),
        ],
        hints=(
            "Which row do you measure first? Once you know its distance, which rows are left?",
            "`bounds.argmin()` is the favorite. `np.flatnonzero` turns a comparison into row "
            "numbers. `min(rows, key=measure)` gives the first row with the smallest distance.",
            "Fill in the blanks:\n```\ndef pruned_nearest(bounds, measure):\n"
            "    limit = measure(____)\n    survivors = np.flatnonzero(____)\n"
            "    return min(____, key=____)\n```",
        ),
        why="The survivors come in order of row number, and `min` keeps the first of equals.",
        mistakes=[],
    ),
    Exercise(
        worth_measuring,
        cases=[
            Case(bounds=np.array([[1, 5, 9], [8, 2, 6]]), limits=np.array([5, 7])),
            Case(bounds=np.array([[4, 1], [6, 9]]), limits=np.array([8, 2])),
            Case(bounds=np.array([[0.5, 2.75, 2.25, 3]]), limits=np.array([2.5])),
            Case(
                about="These are the bounds of 5 queries and 40 examples.",
                bounds=_made_up(5, 40) + 1,
                limits=np.array([0.2, 1.9, 0.7, 1.1, 0.4]),
            ),
        ],
        hints=(
            "Each limit belongs to a row of `bounds`. What shape must the limits have for that?",
            "`[:, None]` stands a flat array in a column. `<=` broadcasts, as `+` and `-` do.",
            "Fill in the blanks:\n```\ndef worth_measuring(bounds, limits):\n"
            "    return ____ <= ____[____]\n```",
        ),
        why="As a column, each limit is compared with its own row. `<=` keeps the ties.",
        mistakes=[],
    ),
]
