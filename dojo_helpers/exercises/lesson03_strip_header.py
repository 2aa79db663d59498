"""Lesson 03: drop_header."""

from dojo_helpers.exercises.samples import HEADER, as_strings, made_up_rows
from dojo_helpers.exercises.spec import Case, Exercise
from dojo_solutions.strip_header import drop_header

EXERCISES = [
    Exercise(
        drop_header,
        cases=[
            Case(rows=[["label", "pixel0"], ["7", "255"], ["1", "30"]]),
            Case(rows=[["digit", "a", "b"], ["4", "0", "9"], ["4", "0", "9"], ["2", "80", "0"]]),
            Case(rows=[["label", "pixel0"], *([str(n % 10), str(n * 20)] for n in range(12))]),
            Case(
                about="The rows are a header and a made-up image, with 785 values each.",
                rows=[HEADER, *as_strings(made_up_rows(1))],
            ),
            # Longer than the training file, and built in the call, which needs no copying.
            Case("drop_header([row] * 5002)", row=[7]),
        ],
        hints=(
            "At which position is the header? At which position is the first row that you want?",
            "A slice takes part of a list: `letters[2:5]` starts at position 2 and stops before 5. "
            "Leave out the number after the colon to go to the end.",
            "Fill in the blanks:\n```\ndef drop_header(rows):\n    return ____[____:]\n```",
        ),
        why="A slice makes a new list, so you can run the cell twice and lose no rows.",
        mistakes=[],
    )
]
