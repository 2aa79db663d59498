"""Lesson 01: read_lines."""

from typing import Any

from dojo_helpers.coach.running.values import plain
from dojo_helpers.exercises.samples import (
    HEADER,
    all_are,
    as_strings,
    made_up_rows,
)
from dojo_helpers.exercises.spec import Case, Exercise, TextFile
from dojo_solutions.load_csv import read_lines

WIDE = "".join(",".join(row) + "\n" for row in [HEADER, *as_strings(made_up_rows(11))])


def _without_line_ends(lines: Any) -> Any:
    lines = plain(lines)
    return [line.rstrip("\r\n") for line in lines] if all_are(str, lines) else lines


def _file(name: str, text: str, about: str = "") -> Case:
    lines = len(text.splitlines())
    return Case(about=about or f"The file has {lines} lines.", path=TextFile(name, text))


EXERCISES = [
    Exercise(
        read_lines,
        cases=[
            _file("tiny.csv", "label,pixel0\n7,255\n1,30\n"),
            _file("spaces.csv", "label,top left,top right\n4,0,12\n4,0,12\n9,80,0\n"),
            _file("short.csv", "label,pixel0\n3,128", "The file has no line break at its end."),
            _file("wide.csv", WIDE, "The file has a header and 11 lines of 785 numbers."),
            _file("long.csv", "label\n" + "7\n1\n" * 1000),
        ],
        hints=(
            "There are two jobs: get the text out of the file, then cut it into lines. "
            "Which line of the toy example does each job?",
            "`with open(path) as file:` opens a file. `file.read()` gives all of its text, "
            "and a string's `splitlines()` method gives a list of its lines.",
            "Fill in the blanks:\n```\ndef read_lines(path):\n    with open(____) as file:\n"
            "        text = ____\n    return ____\n```",
        ),
        why="`with` closes the file for you, and `splitlines` leaves no line breaks or empty "
        "last line behind.",
        mistakes=[],
        view=_without_line_ends,
    )
]
