"""Lesson 03: the rows without the header."""


def drop_header(rows: list[list[str]]) -> list[list[str]]:
    return rows[1:]
