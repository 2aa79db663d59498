"""Lesson 04: parse_ints."""

from typing import Any

from dojo_helpers.exercises.samples import (
    as_strings,
    made_up_pixels,
    would_wrap,
)
from dojo_helpers.exercises.spec import Case, Exercise
from dojo_solutions.parse_ints import parse_ints


def _floats_marked(value: Any) -> Any:
    """7.0 equals 7, so a float becomes text that equals no int. So does a type that wraps."""
    if would_wrap(value):
        return "too small"
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return [item if type(item) is int else _floats_marked(item) for item in value]
    return str(value) if isinstance(value, float) else value


EXERCISES = [
    Exercise(
        parse_ints,
        cases=[
            Case(rows=[["7", "0", "255"], ["1", "30", "8"]]),
            Case(rows=[["4", "128"], ["0", "64"], ["0", "64"], ["9", "3"]]),
            Case(rows=[["5", "0", "0", "12", "200\n"], ["2", "9", "0", "0", "17\n"]]),
            Case(rows=[[str(n % 10), str(n * 20), "6"] for n in range(12)]),
            Case(about="The row has 785 values.", rows=as_strings([made_up_pixels(1, 785)])),
        ],
        hints=(
            'Start with one row, such as `["7", "0", "255"]`. How would you turn it into numbers? '
            "Then how do you do that for every row?",
            '`int("12")` gives `12`. One comprehension converts the strings in a row. '
            "A second one, around it, repeats that for each row.",
            "Fill in the blanks:\n```\ndef parse_ints(rows):\n"
            "    return [[____ for text in ____] for row in ____]\n```",
        ),
        why="The brackets have the shape of the result: a list of rows, each a list of numbers.",
        mistakes=[],
        view=_floats_marked,
    )
]
