"""Lesson 04: from strings to numbers."""


def parse_ints(rows: list[list[str]]) -> list[list[int]]:
    number_rows = []
    for row in rows:
        numbers = []
        for text in row:
            numbers.append(int(text))
        number_rows.append(numbers)
    return number_rows
