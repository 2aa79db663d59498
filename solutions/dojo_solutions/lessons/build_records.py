"""Lesson 05: from rows of numbers to examples."""

from collections import namedtuple

Example = namedtuple("Example", ["label", "pixels"])


def to_examples(rows: list[list[int]]) -> list[Example]:
    examples = []
    for row in rows:
        examples.append(Example(label=row[0], pixels=row[1:]))
    return examples
