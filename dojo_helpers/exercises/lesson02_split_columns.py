"""Lesson 02: split_columns."""

from typing import Any

from dojo_helpers.coach.running.values import plain
from dojo_helpers.exercises.samples import (
    HEADER,
    all_are,
    as_strings,
    made_up_rows,
)
from dojo_helpers.exercises.spec import Case, Exercise
from dojo_solutions.split_columns import split_columns


def _without_line_ends(rows: Any) -> Any:
    rows = plain(rows)
    if not isinstance(rows, list) or not all(all_are(str, row) for row in rows):
        return rows
    return [[*row[:-1], row[-1].rstrip("\r\n")] for row in rows]


EXERCISES = [
    Exercise(
        split_columns,
        cases=[
            Case(lines=["7,0,255", "1,30,0"]),
            Case(lines=["label,pixel0", "4,128", "9,64"]),
            Case(lines=["5,0,0,12,200\n", "5,0,0,12,200\n", "2,9,0,0,17\n"]),
            Case(lines=[f"{n % 10},{n * 20}" for n in range(12)]),
            Case(
                about="The lines are a header and a made-up image, with 785 values each.",
                lines=[",".join(row) for row in [HEADER, *as_strings(made_up_rows(1))]],
            ),
        ],
        hints=(
            "How would you cut one line into its values? And how do you do that for every line?",
            '`"a-b".split("-")` gives `["a", "b"]`. A comprehension, such as '
            "`[len(word) for word in words]`, does one thing to every item of a list.",
            "Fill in the blanks:\n```\ndef split_columns(lines):\n"
            "    return [____ for line in ____]\n```",
        ),
        why="The comprehension says what to do with one line, and Python does it to all of them.",
        mistakes=[],
        view=_without_line_ends,
    )
]
