"""Lesson 09: crop, fit and center."""

from typing import Any

import numpy as np

from dojo_helpers.exercises.samples import made_up_pixels
from dojo_helpers.exercises.spec import Case, Exercise
from dojo_solutions.draw_a_digit import center, center_of_mass, crop, resize_row, size_in_box


def _blank(height: int, width: int) -> list[list[int]]:
    return [[0] * width for _ in range(height)]


def _whole_numbers(size: Any) -> list[Any]:
    """20.0 equals 20, but `range` takes only the second."""
    return [n if isinstance(n, int | np.integer) else f"{n:.4f}" for n in size]


def _lopsided(height: int, width: int, heavy: int) -> list[list[int]]:
    """Faint ink in one corner and heavy ink in the opposite one: the first or the last."""
    grid = _blank(height, width)
    grid[heavy][heavy], grid[-1 - heavy][-1 - heavy] = 255, 40
    return grid


EXERCISES = [
    Exercise(
        crop,
        cases=[
            Case(grid=[[0, 0, 0, 0], [0, 0, 90, 255], [0, 0, 0, 200]]),
            Case(grid=[[0, 0, 0], [0, 255, 0], [0, 0, 0], [0, 0, 0]]),
            Case(grid=[[0, 255, 0, 0], [255, 0, 0, 99], [0, 0, 255, 0]]),
            Case(grid=[[255, 0, 255, 0], [0, 0, 0, 0], [255, 0, 255, 0]]),
            Case(grid=[[0, 1, 0], [0, 255, 1], [0, 0, 0]]),
            Case(grid=[[255]]),
            Case(
                about="The grid has 40 rows of 50 pixels, with ink near its bottom right corner.",
                grid=np.pad(np.tri(9, 6, dtype=int) * 255, ((29, 2), (39, 5))).tolist(),
            ),
        ],
        hints=(
            "Which is the first row with ink, and which is the last? And for the columns?",
            "Make a list of the numbers of the rows with ink, as in the cell above, and another "
            "for the columns. Their items `[0]` and `[-1]` are the edges. "
            "Slice the grid, then slice each row.",
            "Fill in the blanks:\n```\ndef crop(grid):\n"
            "    rows = [r for r in range(len(grid)) if ____]\n"
            "    columns = [c for c in range(____) if any([row[c] for row in grid])]\n"
            "    kept = grid[rows[0] : ____]\n    return [row[____ : ____] for row in kept]\n```",
        ),
        why="The positions come out in order, so the first and the last are the edges.",
        mistakes=[],
        pictures=True,
    ),
    Exercise(
        size_in_box,
        cases=[
            Case(height=height, width=width)
            for height, width in [
                *[(60, 15), (30, 100), (3, 10), (60, 26), (22, 60), (60, 22), (26, 60)],
                *[(50, 50), (100, 1), (2, 130), (1, 1)],
            ]
        ],
        hints=(
            "By which number must you multiply the longer side, to get 20?",
            "`max(height, width)` is the longer side, and the scale is 20 divided by it. "
            "Multiply both sides by the scale, `round` them, and keep them at 1 or more.",
            "Fill in the blanks:\n```\ndef size_in_box(height, width):\n    scale = 20 / ____\n"
            "    return max(1, round(____)), max(1, round(____))\n```",
        ),
        why="One scale for both sides keeps the shape, and `max` saves an `if` for tall or wide.",
        mistakes=[],
        view=_whole_numbers,
    ),
    Exercise(
        resize_row,
        cases=[
            Case(row=[0, 90, 240], size=2),
            Case(row=[10, 20, 30, 45], size=2),
            Case(row=[0, 200], size=3),
            Case(row=[0, 0, 255, 0, 0, 0, 8], size=3),
            Case(row=[5, 6, 9], size=1),
            Case(row=[7], size=4),
            Case(about="The row is made up, with 53 pixels.", row=made_up_pixels(1, 53), size=20),
        ],
        hints=(
            "How many pieces does each old pixel give? And how many pieces go into a new pixel?",
            "`pieces += [value] * size` adds one pixel's pieces. With `n = len(row)`, group `i` "
            "is the slice from `i * n` to `(i + 1) * n`. Its average is its `sum`, divided by `n`.",
            "Fill in the blanks:\n```\ndef resize_row(row, size):\n    pieces = []\n"
            "    for value in row:\n        pieces += ____\n    n = len(row)\n"
            "    return [sum(pieces[____ : ____]) / n for i in range(____)]\n```",
        ),
        why="`len(row) * size` pieces split evenly both ways, so no piece is ever shared.",
        mistakes=[],
    ),
    Exercise(
        center_of_mass,
        cases=[
            Case(grid=[[50, 0, 0], [0, 0, 150]]),
            Case(grid=[[0, 30], [200, 10], [0, 0], [25, 5]]),
            Case(grid=[[10, 10, 0, 70]]),
            Case(grid=[[0, 0, 0], [0, 0, 9], [0, 0, 0]]),
            Case(
                about="The grid is made up, with 20 rows of 13 pixels.",
                grid=[made_up_pixels(r, 13) for r in range(20)],
            ),
        ],
        hints=(
            "The cell above needs two sums for one direction. Which three do you need for two?",
            "`for r, row in enumerate(grid)`, and inside it `for c, ink in enumerate(row)`, visit "
            "every pixel. Add up `ink`, `r * ink` and `c * ink`. Divide after both loops.",
            "Fill in the blanks:\n```\ndef center_of_mass(grid):\n"
            "    total = row_total = column_total = 0\n    for r, row in enumerate(grid):\n"
            "        for c, ink in ____:\n            total += ____\n"
            "            row_total += ____\n            column_total += ____\n"
            "    return ____ / total, ____ / total\n```",
        ),
        why="It is an average of positions, in which each pixel counts as much as it has ink.",
        mistakes=[],
    ),
    Exercise(
        center,
        cases=[
            Case(grid=[[255, 0, 0, 0], [200, 0, 0, 0], [99, 0, 0, 60]]),
            Case(grid=[[50, 0, 0, 0, 0], [0, 0, 0, 0, 255]]),
            Case(grid=[[0, 90], [0, 0], [0, 0], [255, 70]]),
            Case(grid=[[255]]),
            *(
                Case(
                    about=f"The grid has {height} rows of {width} pixels. Most ink is {where}.",
                    grid=_lopsided(height, width, heavy),
                )
                for heavy, where in [(0, "at the top left"), (-1, "at the bottom right")]
                for height, width in [(20, 9), (7, 20), (19, 20)]
            ),
        ],
        hints=(
            "If the center of mass is in row 6 of the grid, how many empty rows above the grid "
            "bring it to row 14?",
            "`row, column = center_of_mass(grid)` gives both numbers. `top` is `14 - row`, "
            "rounded, then kept between 0 and `28 - len(grid)`. The width is `len(grid[0])`.",
            "Fill in the blanks:\n```\ndef center(grid):\n    row, column = ____\n"
            "    top = min(max(round(____), 0), 28 - ____)\n"
            "    left = min(max(round(____), 0), 28 - ____)\n    return place(____)\n```",
        ),
        why="A digit that is a little off center is better than a digit with a piece missing.",
        mistakes=[],
        pictures=True,
    ),
]
