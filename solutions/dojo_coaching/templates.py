"""Templates: digits that are drawn as text, and stretched to size."""

import re
from functools import cache
from typing import Any

import numpy as np

from dojo_coaching.samples import made_up_pixels
from dojo_coaching.spec import Case, Exercise, Mistake, Run
from dojo_solutions.distances_and_blur import blur
from dojo_solutions.lessons.templates import drawing_to_image, lcd_drawing, stretch
from dojo_solutions.templates import crop_to_ink

ROUND_SHEET = """
..###.. ...#... ..###.. .#####. ....#.. .#####. ...##.. .#####. ..###.. ..###..
.#...#. ..##... .#...#. ....#.. ...##.. .#..... ..#.... .....#. .#...#. .#...#.
.#...#. ...#... .....#. ...#... ..#.#.. .####.. .#..... ....#.. .#...#. .#...#.
.#...#. ...#... ....#.. ....#.. .#..#.. .....#. .####.. ...#... ..###.. ..####.
.#...#. ...#... ...#... .....#. .#####. .....#. .#...#. ..#.... .#...#. .....#.
.#...#. ...#... ..#.... .#...#. ....#.. .#...#. .#...#. ..#.... .#...#. ....#..
..###.. ..###.. .#####. ..###.. ....#.. ..###.. ..###.. ..#.... ..###.. ..##...
"""


def _outline(drawing: Any) -> np.ndarray:
    """A drawing without its size and place. The dot product of two is their likeness, up to 1."""
    ink = crop_to_ink(drawing_to_image(drawing))
    if ink.shape[1] < 3 or ink.all():  # A bar needs some background to have a shape.
        ink = np.pad(ink, [(0, 0), (2, 2)])
    soft = blur(stretch(ink, 21, 15), 3).ravel()
    return (soft - soft.mean()) / np.linalg.norm(soft - soft.mean())


@cache
def _known_outlines() -> np.ndarray:
    rounded = zip(*map(str.split, ROUND_SHEET.strip().splitlines()))
    return np.array(
        [[_outline(lcd_drawing(n)), _outline(other)] for n, other in enumerate(rounded)]
    )


def _is_grid(rows: Any) -> bool:
    return len(rows) == 7 and all(re.fullmatch(r"[#.]{7}", row) for row in rows)


def _ink(run: Run) -> int:
    return "".join(run.got).count("#")


def _is_another_digit(run: Run) -> bool:
    likeness = (_known_outlines() @ _outline(run.got)).max(axis=1)
    return likeness.max() > 0.85 and likeness[run.case.values["digit"]] < likeness.max() - 0.1


def _could_be_the_digit(run: Run) -> bool:
    """Generous on purpose: it turns down only blanks, blots, scribbles and other digits."""
    digit = run.case.values["digit"]
    if not _is_grid(run.got) or _ink(run) > 42 or sum("#" in row for row in run.got) < 4:
        return False
    # A 1 with a long flag or a foot has no pixel in common with a plain bar.
    alike = digit == 1 or (_known_outlines()[digit] @ _outline(run.got)).max() > 0.3
    return alike and not _is_another_digit(run)


def _is_text(run: Run) -> bool:
    return isinstance(run.raw, list | tuple) and all(isinstance(row, str) for row in run.raw)


def _has_seven_pieces(run: Run) -> bool:
    return _is_text(run) and len(run.raw) == 7 and all(1 < len(row) < 20 for row in run.raw)


def _looks_like_another(run: Run) -> bool:
    return _has_seven_pieces(run) and _is_grid(run.got) and _ink(run) > 0 and _is_another_digit(run)


EXERCISES = [
    Exercise(
        lcd_drawing,
        cases=[Case(digit=digit) for digit in range(10)],
        view=lambda drawing: (
            None if isinstance(drawing, str) else ["".join(row) for row in drawing]
        ),
        accepts=_could_be_the_digit,
        goal="7 strings, each of 7 marks `#` or `.`, that look like this digit",
        hints=(
            "Which of the seven bars of an alarm clock light up for each digit? "
            "And on each line of the sheet, which piece belongs to `digit`?",
            "Change dots into `#`, and keep each piece 7 wide. `SHEET.strip().splitlines()` gives "
            "the 7 lines, and `line.split()` cuts one line into its 10 pieces.",
            """
            Draw all ten digits, then fill in the blanks:
            ```
            def lcd_drawing(digit):
                rows = []
                for line in SHEET.strip().splitlines():
                    pieces = ____
                    rows.append(pieces[____])
                return rows
            ```
            """,
        ),
        why="These are the seven bars of an alarm clock. Your drawings may well be better.",
        # Everybody draws differently, so a mistake is known by what `shows` in the drawing.
        mistakes=[
            Mistake(
                "not_drawn_yet",
                "This drawing has no ink yet. In `SHEET`, change some of its dots into `#`.",
                """
                def lcd_drawing(digit):
                    lines = SHEET.replace("#", ".").strip().splitlines()
                    return [line.split()[digit] for line in lines]
                """,
                shows=lambda run: _has_seven_pieces(run) and set("".join(run.raw)) == {"."},
            ),
            Mistake(
                "not_seven_wide",
                "A row of this drawing is not 7 marks wide. In `SHEET`, delete a dot for each `#` "
                "that you type, and keep the spaces. `line.split()` then cuts a line into its ten "
                "pieces.",
                """
                def lcd_drawing(digit):
                    lines = SHEET.replace(".#####.", ".#####..").strip().splitlines()
                    return [line.split()[digit] for line in lines]
                """,
                shows=lambda run: _has_seven_pieces(run) and {*map(len, run.raw)} != {7},
            ),
            Mistake(
                "other_marks",
                "This drawing holds something other than `#` for ink and `.` for the background.",
                """
                def lcd_drawing(digit):
                    lines = SHEET.replace("#", "X").strip().splitlines()
                    return [line.split()[digit] for line in lines]
                """,
                shows=lambda run: _has_seven_pieces(run) and not _is_grid(run.raw),
            ),
            Mistake(
                "looks_like_another_digit",
                "This drawing looks like another digit. Piece 0 of each line belongs to the 0, "
                "piece 1 to the 1, and so on. Check which piece you take, and what is drawn there.",
                """
                def lcd_drawing(digit):
                    lines = SHEET.strip().splitlines()
                    return [line.split()[digit - 1] for line in lines]
                """,
                shows=_looks_like_another,
            ),
            Mistake(
                "line_not_split",
                "Each row is a single character. Cut each line into its ten pieces with "
                "`line.split()`, and then take piece number `digit`.",
                """
                def lcd_drawing(digit):
                    lines = SHEET.strip().splitlines()
                    return [line[digit] for line in lines]
                """,
                shows=lambda run: _is_text(run) and [*map(len, run.raw)] == [1] * 7,
            ),
            Mistake(
                "line_not_drawing",
                "This is one line of the sheet, which runs across all ten digits. A drawing runs "
                "down: take one piece from each of the 7 lines.",
                """
                def lcd_drawing(digit):
                    return SHEET.strip().splitlines()[digit].split()
                """,
                """
                def lcd_drawing(digit):
                    return SHEET.strip().splitlines()[digit]
                """,
                shows=lambda run: len(str(run.raw).split()) == 10 and "#" in str(run.raw),
            ),
        ],
    ),
    Exercise(
        drawing_to_image,
        cases=[
            Case(drawing=["##.", "..#"]),
            Case(drawing=["#", ".", "#", "#"]),
            Case(drawing=["..", ".."]),
            Case(drawing=lcd_drawing(4)),
        ],
        hints=(
            "What number does one mark become? How do you do that for each mark of each row?",
            'A loop over a string gives its characters. `255 if mark == "#" else 0` is one pixel. '
            "Make a list for each row, and give the list of rows to `np.array`.",
            """
            Fill in the blanks:
            ```
            def drawing_to_image(drawing):
                rows = []
                for line in drawing:
                    pixels = []
                    for mark in ____:
                        pixels.append(____ if mark == ____ else ____)
                    rows.append(____)
                return np.array(rows)
            ```
            """,
        ),
        why="The inner loop makes one row, and the outer loop collects the rows.",
        pictures=True,
        mistakes=[
            Mistake(
                "ink_is_one",
                "The shape is right, but ink is 1 or True here. Full ink is 255.",
                """
                def drawing_to_image(drawing):
                    return np.array([[mark == "#" for mark in line] for line in drawing])
                """,
            ),
            Mistake(
                "ink_and_background_swapped",
                "Ink and background are swapped. `#` is 255, and `.` is 0.",
                """
            def drawing_to_image(drawing):
                return np.array([[0 if mark == "#" else 255 for mark in line] for line in drawing])
            """,
            ),
            Mistake(
                "rows_flattened",
                "All the pixels are in one long row. Start a new list for each string, and append "
                "that list to the rows.",
                """
            def drawing_to_image(drawing):
                return np.array([255 if mark == "#" else 0 for line in drawing for mark in line])
            """,
            ),
            Mistake(
                "whole_row_compared",
                "Each whole string becomes one pixel. Add an inner loop over the marks of the "
                "string.",
                """
                def drawing_to_image(drawing):
                    return np.array([255 if line == "#" else 0 for line in drawing])
                """,
                """
                def drawing_to_image(drawing):
                    return np.array([255 if "#" in line else 0 for line in drawing])
                """,
            ),
            Mistake(
                "row_never_restarted",
                "Every row holds the pixels of all the strings. Start a new, empty list inside the "
                "outer loop.",
                """
                def drawing_to_image(drawing):
                    rows = []
                    pixels = []
                    for line in drawing:
                        for mark in line:
                            pixels.append(255 if mark == "#" else 0)
                        rows.append(pixels)
                    return np.array(rows)
                """,
            ),
            Mistake(
                "row_added_for_each_mark",
                "A row is added once for each of its marks. Append it after the inner loop, not "
                "inside it.",
                """
                def drawing_to_image(drawing):
                    rows = []
                    for line in drawing:
                        pixels = []
                        for mark in line:
                            pixels.append(255 if mark == "#" else 0)
                            rows.append(pixels)
                    return np.array(rows)
                """,
            ),
            Mistake(
                "one_row_only",
                "Only the last string is in the result. Append each row inside the outer loop.",
                """
                def drawing_to_image(drawing):
                    rows = []
                    for line in drawing:
                        pixels = [255 if mark == "#" else 0 for mark in line]
                    rows.append(pixels)
                    return np.array(rows)
                """,
            ),
        ],
    ),
    Exercise(
        stretch,
        cases=[
            Case(image=np.array([[0, 255], [150, 80]]), height=4, width=4),
            Case(image=np.array([[0, 255], [150, 80]]), height=2, width=6),
            Case(image=np.array([[0, 100, 200], [250, 50, 150]]), height=5, width=4),
            Case(image=np.array(made_up_pixels(2, 35)).reshape(7, 5), height=20, width=10),
            Case(image=np.array(made_up_pixels(1, 30)).reshape(5, 6), height=3, width=4),
        ],
        hints=(
            "Which old row does each new row copy? Can you list those numbers, "
            "and the same for the columns?",
            "`np.arange(height) * old_height // height` lists the old rows. `image[rows]` picks "
            "rows, and `image[:, columns]` picks columns. Do one after the other.",
            """
            Fill in the blanks:
            ```
            def stretch(image, height, width):
                old_height, old_width = image.shape
                rows = np.arange(height) * ____ // ____
                columns = ____
                return image[____][:, ____]
            ```
            """,
        ),
        why="Multiplying before dividing keeps everything in whole numbers, so nothing rounds "
        "badly.",
        pictures=True,
        mistakes=[
            Mistake(
                "positions_paired",
                "`image[rows, columns]` pairs the first row with the first column, and so on, "
                "which gives single pixels. Pick the rows first, and then the columns of that "
                "result.",
                """
                def stretch(image, height, width):
                    old_height, old_width = image.shape
                    rows = np.arange(height) * old_height // height
                    columns = np.arange(width) * old_width // width
                    return image[rows, columns]
                """,
            ),
            Mistake(
                "rows_picked_twice",
                "Both lists pick rows. To pick columns, write `[:, columns]`.",
                """
                def stretch(image, height, width):
                    old_height, old_width = image.shape
                    rows = np.arange(height) * old_height // height
                    columns = np.arange(width) * old_width // width
                    return image[rows][columns]
                """,
            ),
            Mistake(
                "one_direction_only",
                "Only one direction is stretched. Pick the rows, and then pick the columns from "
                "that result.",
                """
                def stretch(image, height, width):
                    old_height, old_width = image.shape
                    rows = np.arange(height) * old_height // height
                    columns = np.arange(width) * old_width // width
                    return image[rows]
                """,
            ),
            Mistake(
                "fraction_as_position",
                "The positions are fractions here, and a position must be a whole number. Divide "
                "with `//`, not `/`.",
                """
                def stretch(image, height, width):
                    old_height, old_width = image.shape
                    rows = np.arange(height) * old_height / height
                    columns = np.arange(width) * old_width / width
                    return image[rows][:, columns]
                """,
            ),
            Mistake(
                "height_and_width_swapped",
                "A height and a width are swapped. `image.shape` gives the height first. Rows go "
                "with heights, and columns with widths.",
                """
                def stretch(image, height, width):
                    old_width, old_height = image.shape
                    rows = np.arange(height) * old_height // height
                    columns = np.arange(width) * old_width // width
                    return image[rows][:, columns]
                """,
            ),
            Mistake(
                "divided_too_early",
                "The division comes first, and `//` rounds its result down too far. Multiply by "
                "the old size first, and then divide.",
                """
                def stretch(image, height, width):
                    old_height, old_width = image.shape
                    rows = np.arange(height) * (old_height // height)
                    columns = np.arange(width) * (old_width // width)
                    return image[rows][:, columns]
                """,
            ),
        ],
    ),
]
