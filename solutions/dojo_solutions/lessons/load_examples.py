"""Lessons 01 to 05 in one step."""

from pathlib import Path

from dojo_solutions.lessons.build_records import Example, to_examples
from dojo_solutions.lessons.load_csv import read_lines
from dojo_solutions.lessons.parse_ints import parse_ints
from dojo_solutions.lessons.split_columns import split_columns
from dojo_solutions.lessons.strip_header import drop_header


def load_examples(path: str | Path) -> list[Example]:
    rows = parse_ints(drop_header(split_columns(read_lines(path))))
    records = to_examples(rows)
    return [Example(int(record.label), list(map(int, record.pixels))) for record in records]
