"""Lesson 04: from strings to numbers."""


def parse_ints(rows: list[list[str]]) -> list[list[int]]:
    results = []
    for row in rows:
        numbers = []
        for text in row:
            numbers.append(int(text))
        results.append(numbers)
    return results
