"""Draw a digit: crop, fit and center."""

from typing import Any

import numpy as np

from dojo_coaching.samples import made_up_pixels
from dojo_coaching.spec import Case, Exercise, Mistake
from dojo_solutions.lessons.draw_a_digit import (
    center,
    center_of_mass,
    crop,
    resize_row,
    size_in_box,
)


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
                about="The grid has the pad's 140 rows, with ink near its bottom right corner.",
                grid=np.pad(np.tri(9, 6, dtype=int) * 255, ((129, 2), (129, 5))).tolist(),
            ),
        ],
        hints=(
            "If you had the row number of every pixel with ink, which would be the top edge, and "
            "which the bottom edge?",
            "Use the two loops from above, and collect `r` in one list and `c` in another. `min` "
            "and `max` give the edges. Slice the grid from top to bottom, then each of those rows "
            "from left to right. Both slices need `+ 1` at their end.",
            """
            Fill in the blanks:
            ```
            def crop(grid):
                rows = []
                columns = []
                for r, row in enumerate(grid):
                    for c, ink in enumerate(row):
                        if ____:
                            rows.append(____)
                            columns.append(____)
                cropped = []
                for row in grid[min(rows) : ____]:
                    cropped.append(row[____ : ____])
                return cropped
            ```
            """,
        ),
        why="The smallest and the largest position with ink are the edges, whatever lies between.",
        mistakes=[
            Mistake(
                "last_ink_cut_off",
                "The last row or column with ink is cut off. A slice stops before its end, so "
                "both slices need `+ 1` after the last position.",
                """
                def crop(grid):
                    rows = [r for r, row in enumerate(grid) if any(row)]
                    columns = [c for row in grid for c, ink in enumerate(row) if ink > 0]
                    kept = grid[min(rows) : max(rows)]
                    return [row[min(columns) : max(columns)] for row in kept]
                """,
                """
                def crop(grid):
                    rows = [r for r, row in enumerate(grid) if any(row)]
                    columns = [c for row in grid for c, ink in enumerate(row) if ink > 0]
                    kept = grid[min(rows) : max(rows) + 1]
                    return [row[min(columns) : max(columns)] for row in kept]
                """,
                """
                def crop(grid):
                    rows = [r for r, row in enumerate(grid) if any(row)]
                    columns = [c for row in grid for c, ink in enumerate(row) if ink > 0]
                    kept = grid[min(rows) : max(rows)]
                    return [row[min(columns) : max(columns) + 1] for row in kept]
                """,
            ),
            Mistake(
                "columns_not_cropped",
                "The blank columns on the left and right are still there. Slice each row too, "
                "from the first column with ink to the last.",
                """
                def crop(grid):
                    return [row for row in grid if any(row)]
                """,
                """
                def crop(grid):
                    rows = [r for r, row in enumerate(grid) if any(row)]
                    return grid[min(rows) : max(rows) + 1]
                """,
            ),
            Mistake(
                "gaps_removed",
                "Blank rows or columns between the ink are gone too, which squeezes the digit. "
                "Find only the four edges, and keep everything between them.",
                """
                def crop(grid):
                    columns = [c for c in range(len(grid[0])) if any(row[c] for row in grid)]
                    return [[row[c] for c in columns] for row in grid if any(row)]
                """,
                """
                def crop(grid):
                    columns = [c for c in range(len(grid[0])) if any(row[c] for row in grid)]
                    return [row[columns[0] : columns[-1] + 1] for row in grid if any(row)]
                """,
            ),
            Mistake(
                "only_ink_kept",
                "This drops every pixel that is 0, also inside the digit. Find the four edges "
                "first, and keep everything between them.",
                """
                def crop(grid):
                    return [[ink for ink in row if ink > 0] for row in grid if any(row)]
                """,
            ),
            Mistake(
                "columns_taken_as_sorted",
                "The left and right edges come from the first and the last ink that you met. A "
                "row in between can reach further. Use `min` and `max` of all the columns with "
                "ink.",
                """
                def crop(grid):
                    rows = [r for r, row in enumerate(grid) if any(row)]
                    columns = [c for row in grid for c, ink in enumerate(row) if ink > 0]
                    kept = grid[min(rows) : max(rows) + 1]
                    return [row[columns[0] : columns[-1] + 1] for row in kept]
                """,
            ),
            Mistake(
                "rows_sliced_twice",
                "Both slices cut rows: `grid[a:b][c:d]` slices the list of rows twice. To cut "
                "columns, loop over the rows and slice each one.",
                """
                def crop(grid):
                    rows = [r for r, row in enumerate(grid) if any(row)]
                    columns = [c for row in grid for c, ink in enumerate(row) if ink > 0]
                    return grid[min(rows) : max(rows) + 1][min(columns) : max(columns) + 1]
                """,
            ),
        ],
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
            """
            Fill in the blanks:
            ```
            def size_in_box(height, width):
                scale = 20 / ____
                return max(1, round(____)), max(1, round(____))
            ```
            """,
        ),
        why="One scale for both sides keeps the shape, and `max` saves an `if` for tall or wide.",
        mistakes=[
            Mistake(
                "side_of_zero",
                "A very thin digit gets a side of 0, and would vanish. Keep both sides at 1 or "
                "more, with `max(1, ...)`.",
                """
                def size_in_box(height, width):
                    scale = 20 / max(height, width)
                    return round(height * scale), round(width * scale)
                """,
                """
                def size_in_box(height, width):
                    scale = 20 / max(height, width)
                    return round(height * scale), max(1, round(width * scale))
                """,
            ),
            Mistake(
                "size_rounded_one_way",
                "A side is rounded down, as `int` and `//` do. Use `round`, which goes to the "
                "nearest whole number.",
                """
                def size_in_box(height, width):
                    scale = 20 / max(height, width)
                    return max(1, int(height * scale)), max(1, int(width * scale))
                """,
                """
                def size_in_box(height, width):
                    scale = 20 / max(height, width)
                    return int(height * scale), int(width * scale)
                """,
            ),
            Mistake(
                "size_not_rounded",
                "A side is a count of pixels, so it must be a whole number, with no decimal point. "
                "`round` with one argument gives such a number.",
                """
                def size_in_box(height, width):
                    scale = 20 / max(height, width)
                    return max(1, height * scale), max(1, width * scale)
                """,
                """
                def size_in_box(height, width):
                    scale = 20 / max(height, width)
                    return height * scale, width * scale
                """,
                """
                def size_in_box(height, width):
                    scale = 20 / max(height, width)
                    return max(1, round(height * scale, 0)), max(1, round(width * scale, 0))
                """,
            ),
            Mistake(
                "one_side_always_fitted",
                "The height always becomes 20, even when the digit is wider than it is tall. Take "
                "the scale from the longer side: `max` picks it.",
                """
                def size_in_box(height, width):
                    scale = 20 / height
                    return max(1, round(height * scale)), max(1, round(width * scale))
                """,
            ),
            Mistake(
                "scale_upside_down",
                "The scale is upside down: a large digit grows. A side of 60 needs the scale 20 / "
                "60 to become 20.",
                """
                def size_in_box(height, width):
                    scale = max(height, width) / 20
                    return max(1, round(height * scale)), max(1, round(width * scale))
                """,
            ),
            Mistake(
                "scale_rounded",
                "The scale itself is made a whole number, so 0.33 becomes 0. Keep its decimals, "
                "and round only the two sides.",
                """
                def size_in_box(height, width):
                    scale = round(20 / max(height, width))
                    return max(1, round(height * scale)), max(1, round(width * scale))
                """,
                """
                def size_in_box(height, width):
                    scale = 20 // max(height, width)
                    return max(1, round(height * scale)), max(1, round(width * scale))
                """,
            ),
        ],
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
            Case(about="The row is made up, with 139 pixels.", row=made_up_pixels(1, 139), size=20),
        ],
        hints=(
            "How many pieces does each old pixel give? And how many pieces go into a new pixel?",
            "`pieces += [value] * size` adds one pixel's pieces. With `n = len(row)`, group `i` "
            "is the slice from `i * n` to `(i + 1) * n`. Its average is its `sum`, divided by `n`.",
            """
            Fill in the blanks:
            ```
            def resize_row(row, size):
                pieces = []
                for value in row:
                    pieces += ____
                n = len(row)
                averages = []
                for i in range(____):
                    group = pieces[____ : ____]
                    averages.append(____)
                return averages
            ```
            """,
        ),
        why="`len(row) * size` pieces split evenly both ways, so no piece is ever shared.",
        mistakes=[
            Mistake(
                "pieces_nested",
                "A list is added where a number is needed. `pieces.append([value] * size)` puts "
                "in one whole list. `pieces += [value] * size` puts in its items.",
                """
                def resize_row(row, size):
                    pieces, n = [], len(row)
                    for value in row:
                        pieces.append([value] * size)
                    return [sum(pieces[i * n : (i + 1) * n]) / n for i in range(size)]
                """,
            ),
            Mistake(
                "pixel_multiplied",
                "Each pixel is multiplied, where it should be repeated. `[90 * 2]` is `[180]`, "
                "but `[90] * 2` is `[90, 90]`.",
                """
                def resize_row(row, size):
                    pieces, n = [], len(row)
                    for value in row:
                        pieces.append(value * size)
                    return [sum(pieces[i * n : (i + 1) * n]) / n for i in range(size)]
                """,
            ),
            Mistake(
                "whole_row_repeated",
                "Every new pixel is the average of the whole row. `row * size` repeats the row, "
                "as in a, b, a, b. You need each pixel repeated: a, a, b, b.",
                """
                def resize_row(row, size):
                    pieces, n = row * size, len(row)
                    return [sum(pieces[i * n : (i + 1) * n]) / n for i in range(size)]
                """,
            ),
            Mistake(
                "divided_by_wrong_count",
                "The groups are right, but their sums are not divided by their length. Each group "
                "has `len(row)` pieces.",
                """
                def resize_row(row, size):
                    pieces, n = [], len(row)
                    for value in row:
                        pieces += [value] * size
                    return [sum(pieces[i * n : (i + 1) * n]) / size for i in range(size)]
                """,
                """
                def resize_row(row, size):
                    pieces, n = [], len(row)
                    for value in row:
                        pieces += [value] * size
                    return [sum(pieces[i * n : (i + 1) * n]) for i in range(size)]
                """,
            ),
            Mistake(
                "averages_rounded",
                "The averages are rounded. Keep their decimals: divide with `/`, and use no "
                "`round` or `int`.",
                """
                def resize_row(row, size):
                    pieces, n = [], len(row)
                    for value in row:
                        pieces += [value] * size
                    return [sum(pieces[i * n : (i + 1) * n]) // n for i in range(size)]
                """,
                """
                def resize_row(row, size):
                    pieces, n = [], len(row)
                    for value in row:
                        pieces += [value] * size
                    return [round(sum(pieces[i * n : (i + 1) * n]) / n) for i in range(size)]
                """,
            ),
            Mistake(
                "groups_overlap",
                "Each group starts only one piece after the one before, so they overlap. Group "
                "`i` starts at `i * len(row)`.",
                """
                def resize_row(row, size):
                    pieces, n = [], len(row)
                    for value in row:
                        pieces += [value] * size
                    return [sum(pieces[i : i + n]) / n for i in range(size)]
                """,
            ),
            Mistake(
                "size_and_length_mixed_up",
                "`size` and `len(row)` are mixed up. There are `size` groups, and each has "
                "`len(row)` pieces.",
                """
                def resize_row(row, size):
                    pieces, n = [], len(row)
                    for value in row:
                        pieces += [value] * size
                    return [sum(pieces[i * size : (i + 1) * size]) / size for i in range(n)]
                """,
                """
                def resize_row(row, size):
                    pieces, n = [], len(row)
                    for value in row:
                        pieces += [value] * size
                    return [sum(pieces[i * size : (i + 1) * size]) / size for i in range(size)]
                """,
                """
                def resize_row(row, size):
                    pieces, n = [], len(row)
                    for value in row:
                        pieces += [value] * size
                    return [sum(pieces[i * n : (i + 1) * n]) / n for i in range(n)]
                """,
            ),
        ],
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
            """
            Fill in the blanks:
            ```
            def center_of_mass(grid):
                total = 0
                row_total = 0
                column_total = 0
                for r, row in enumerate(grid):
                    for c, ink in ____:
                        total += ____
                        row_total += ____
                        column_total += ____
                return ____ / total, ____ / total
            ```
            """,
        ),
        why="It is an average of positions, in which each pixel counts as much as it has ink.",
        mistakes=[
            Mistake(
                "column_before_row",
                "The two numbers are right, but in the other order. The outer loop counts rows, "
                "and the row comes first in the result.",
                """
                def center_of_mass(grid):
                    total = row_total = column_total = 0
                    for r, row in enumerate(grid):
                        for c, ink in enumerate(row):
                            total += ink
                            row_total += r * ink
                            column_total += c * ink
                    return column_total / total, row_total / total
                """,
            ),
            Mistake(
                "mass_rounded",
                "The result is rounded. Keep the decimals: divide with `/`, and use no `round` or "
                "`int`.",
                """
                def center_of_mass(grid):
                    total = row_total = column_total = 0
                    for r, row in enumerate(grid):
                        for c, ink in enumerate(row):
                            total += ink
                            row_total += r * ink
                            column_total += c * ink
                    return round(row_total / total), round(column_total / total)
                """,
                """
                def center_of_mass(grid):
                    total = row_total = column_total = 0
                    for r, row in enumerate(grid):
                        for c, ink in enumerate(row):
                            total += ink
                            row_total += r * ink
                            column_total += c * ink
                    return row_total // total, column_total // total
                """,
            ),
            Mistake(
                "divided_by_pixel_count",
                "The sums are divided by the number of pixels. Divide them by the total ink.",
                """
                def center_of_mass(grid):
                    total = row_total = column_total = 0
                    for r, row in enumerate(grid):
                        for c, ink in enumerate(row):
                            total += 1
                            row_total += r * ink
                            column_total += c * ink
                    return row_total / total, column_total / total
                """,
            ),
            Mistake(
                "ink_not_weighed",
                "Every pixel with ink counts the same here. Strong ink must pull harder than "
                "faint ink: multiply each position by its ink, and divide by the total ink.",
                """
                def center_of_mass(grid):
                    rows, columns = [], []
                    for r, row in enumerate(grid):
                        for c, ink in enumerate(row):
                            if ink > 0:
                                rows.append(r)
                                columns.append(c)
                    return sum(rows) / len(rows), sum(columns) / len(columns)
                """,
            ),
        ],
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
            """
            Fill in the blanks:
            ```
            def center(grid):
                row, column = ____
                top = min(max(round(____), 0), 28 - ____)
                left = min(max(round(____), 0), 28 - ____)
                return place(____)
            ```
            """,
        ),
        why="A digit that is a little off center is better than a digit with a piece missing.",
        mistakes=[
            Mistake(
                "ink_off_the_edge",
                "When most ink is at one side, the grid is pushed over the image's edge. Keep "
                "`top` and `left` at 0 or more, and at most 28 minus the grid's height or width.",
                """
                def center(grid):
                    row, column = center_of_mass(grid)
                    return place(grid, round(14 - row), round(14 - column))
                """,
                """
                def center(grid):
                    row, column = center_of_mass(grid)
                    return place(grid, max(round(14 - row), 0), max(round(14 - column), 0))
                """,
            ),
            Mistake(
                "wrong_upper_limit",
                "The upper limit of `top` or `left` does not fit this grid. For `top` it is 28 "
                "minus the height, `len(grid)`. For `left` it is 28 minus the width, "
                "`len(grid[0])`.",
                """
                def center(grid):
                    row, column = center_of_mass(grid)
                    top = min(max(round(14 - row), 0), 8)
                    left = min(max(round(14 - column), 0), 8)
                    return place(grid, top, left)
                """,
                """
                def center(grid):
                    row, column = center_of_mass(grid)
                    top = min(max(round(14 - row), 0), 28 - len(grid))
                    left = min(max(round(14 - column), 0), 28 - len(grid))
                    return place(grid, top, left)
                """,
                """
                def center(grid):
                    row, column = center_of_mass(grid)
                    top = min(max(round(14 - row), 0), 28 - len(grid[0]))
                    left = min(max(round(14 - column), 0), 28 - len(grid))
                    return place(grid, top, left)
                """,
            ),
            Mistake(
                "centered_by_box",
                "This puts the middle of the rectangle in the middle of the image. MNIST puts the "
                "center of mass there. Start from `center_of_mass(grid)`.",
                """
                def center(grid):
                    return place(grid, (28 - len(grid)) // 2, (28 - len(grid[0])) // 2)
                """,
            ),
            Mistake(
                "top_and_left_swapped",
                "Rows and columns are swapped. `center_of_mass` gives the row first. The row "
                "decides `top`, the column decides `left`, and `place` takes `top` first.",
                """
                def center(grid):
                    column, row = center_of_mass(grid)
                    top = min(max(round(14 - row), 0), 28 - len(grid))
                    left = min(max(round(14 - column), 0), 28 - len(grid[0]))
                    return place(grid, top, left)
                """,
                """
                def center(grid):
                    row, column = center_of_mass(grid)
                    top = min(max(round(14 - row), 0), 28 - len(grid))
                    left = min(max(round(14 - column), 0), 28 - len(grid[0]))
                    return place(grid, left, top)
                """,
            ),
            Mistake(
                "shifted_the_wrong_way",
                "The grid always lands in the top left corner. Is a subtraction the wrong way "
                "around? A center of mass in row 6 of the grid needs 14 - 6 empty rows above it.",
                """
                def center(grid):
                    row, column = center_of_mass(grid)
                    top = min(max(round(row - 14), 0), 28 - len(grid))
                    left = min(max(round(column - 14), 0), 28 - len(grid[0]))
                    return place(grid, top, left)
                """,
            ),
            Mistake(
                "shift_rounded_down",
                "`top` or `left` can be one off, because a number is rounded down, as `int` does. "
                "Use `round`.",
                """
                def center(grid):
                    row, column = center_of_mass(grid)
                    top = min(max(int(14 - row), 0), 28 - len(grid))
                    left = min(max(int(14 - column), 0), 28 - len(grid[0]))
                    return place(grid, top, left)
                """,
                """
                def center(grid):
                    row, column = center_of_mass(grid)
                    top = min(max(14 - int(row), 0), 28 - len(grid))
                    left = min(max(14 - int(column), 0), 28 - len(grid[0]))
                    return place(grid, top, left)
                """,
            ),
        ],
        pictures=True,
    ),
]
