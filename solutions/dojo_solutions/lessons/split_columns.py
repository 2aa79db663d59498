"""Lesson 02: from lines to rows of strings."""


def split_columns(lines: list[str]) -> list[list[str]]:
    rows = []
    for line in lines:
        rows.append(line.split(","))
    return rows
