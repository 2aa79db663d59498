"""Lesson 05: to_examples."""

from typing import Any

from dojo_helpers.exercises.samples import (
    made_up_rows,
    would_wrap,
)
from dojo_helpers.exercises.spec import Case, Exercise
from dojo_solutions.build_records import to_examples


def _by_field_name(value: Any) -> Any:
    """Any kind of record will do, but a plain pair or a dictionary has no `.label`."""
    if hasattr(value, "label") and hasattr(value, "pixels") and not isinstance(value, type):
        pixels = "too small a type" if would_wrap(value.pixels) else value.pixels
        return {".label": value.label, ".pixels": pixels}
    if hasattr(value, "_fields") and not isinstance(value, type):
        return value._asdict()
    if isinstance(value, list | tuple):
        return [_by_field_name(item) for item in value]
    return value


EXERCISES = [
    Exercise(
        to_examples,
        cases=[
            Case(rows=[[7, 0, 255], [1, 30, 8]]),
            Case(rows=[[4, 9, 4, 0, 128], [0, 0, 64, 0, 5], [4, 200, 3, 3, 90]]),
            Case(
                about="The rows are 11 made-up images, each a label and 784 pixels.",
                rows=made_up_rows(11),
            ),
        ],
        hints=(
            "In the row `[7, 0, 255]`, which number is the label, and which are the pixels?",
            "An index picks one number from a row, and a slice picks the rest. "
            "`Example(label=3, pixels=[0, 9])` makes one record. You need one for each row.",
            "Fill in the blanks:\n```\ndef to_examples(rows):\n"
            "    return [Example(label=____, pixels=____) for row in ____]\n```",
        ),
        why="From here on the code says `example.label`, and nobody has to remember position 0.",
        mistakes=[],
        view=_by_field_name,
    )
]
