"""Lesson 04: parse_ints."""

from typing import Any

from dojo_coaching.samples import LONG, as_strings, long_rows, made_up_rows, would_wrap
from dojo_coaching.spec import Case, Exercise, Mistake
from dojo_solutions.lessons.parse_ints import parse_ints


def _floats_marked(value: Any) -> Any:
    """7.0 equals 7, so a float is marked to equal no int. So is a type that wraps around."""
    if would_wrap(value):
        return "too small a type"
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
            Case(about="The row has 785 values.", rows=as_strings(made_up_rows(1))),
            Case(about=LONG, rows=as_strings(long_rows())),
        ],
        hints=(
            'Start with one row, such as `["7", "0", "255"]`. How would you turn it into numbers? '
            "Then how do you do that for every row?",
            '`int("12")` gives `12`. The inner loop fills a new list with the numbers of one row. '
            "The outer loop adds that list to the result.",
            """
            Fill in the blanks:
            ```
            def parse_ints(rows):
                results = []
                for row in rows:
                    numbers = []
                    for text in ____:
                        numbers.append(____)
                    results.append(____)
                return results
            ```
            """,
        ),
        why="The loops have the shape of the result: a list of rows, each a list of numbers.",
        mistakes=[
            Mistake(
                "int_of_a_whole_row",
                "`int` turns one string into a number, and here it gets a whole list. Use a "
                "loop inside the loop, to reach each string of each row.",
                """
                def parse_ints(rows):
                    results = []
                    for row in rows:
                        results.append(int(row))
                    return results
                """,
            ),
            Mistake(
                "row_list_shared",
                "Every row holds the numbers of all rows, because they share one list. Make a "
                "new empty list inside the outer loop, for each row.",
                """
                def parse_ints(rows):
                    results = []
                    numbers = []
                    for row in rows:
                        for text in row:
                            numbers.append(int(text))
                        results.append(numbers)
                    return results
                """,
            ),
            Mistake(
                "one_flat_list",
                "All the numbers end up in one flat list. Collect each row in a list of its "
                "own, then `append` that list to the result.",
                """
                def parse_ints(rows):
                    results = []
                    for row in rows:
                        for text in row:
                            results.append(int(text))
                    return results
                """,
            ),
            Mistake(
                "row_added_for_each_value",
                "Each row is added once for every value in it. Move that `append` left, so that "
                "it runs after the inner loop.",
                """
                def parse_ints(rows):
                    results = []
                    for row in rows:
                        numbers = []
                        for text in row:
                            numbers.append(int(text))
                            results.append(numbers)
                    return results
                """,
            ),
            Mistake(
                "still_strings",
                "The values are still strings: see the quotes. `int(text)` makes a new number "
                "and leaves `text` unchanged, so collect what it gives, and return that.",
                """
                def parse_ints(rows):
                    results = []
                    for row in rows:
                        numbers = []
                        for text in row:
                            numbers.append(text)
                        results.append(numbers)
                    return results
                """,
            ),
            Mistake(
                "only_last_row",
                "Only the last row is kept. Add each row to your list with `append`, on a line "
                "that is indented inside the loop, and return that list.",
                """
                def parse_ints(rows):
                    results = []
                    for row in rows:
                        numbers = []
                        for text in row:
                            numbers.append(int(text))
                    results.append(numbers)
                    return results
                """,
            ),
            Mistake(
                "only_last_value",
                "Only the last value of each row is kept. `append` each number inside the inner "
                "loop.",
                """
                def parse_ints(rows):
                    results = []
                    for row in rows:
                        numbers = []
                        for text in row:
                            number = int(text)
                        numbers.append(number)
                        results.append(numbers)
                    return results
                """,
                """
                def parse_ints(rows):
                    results = []
                    for row in rows:
                        numbers = []
                        for text in row:
                            numbers = int(text)
                        results.append(numbers)
                    return results
                """,
            ),
            Mistake(
                "floats_not_ints",
                "You get floats, such as `7.0`. Labels and pixels are whole numbers, so use `int`.",
                """
                def parse_ints(rows):
                    results = []
                    for row in rows:
                        numbers = []
                        for text in row:
                            numbers.append(float(text))
                        results.append(numbers)
                    return results
                """,
            ),
            Mistake(
                "label_not_converted",
                "The first value of each row, the label, is left out or left as a string. "
                "Convert every value, from index 0 on.",
                """
                def parse_ints(rows):
                    results = []
                    for row in rows:
                        numbers = []
                        for text in row[1:]:
                            numbers.append(int(text))
                        results.append(numbers)
                    return results
                """,
                """
                def parse_ints(rows):
                    results = []
                    for row in rows:
                        numbers = [row[0]]
                        for text in row[1:]:
                            numbers.append(int(text))
                        results.append(numbers)
                    return results
                """,
            ),
            Mistake(
                "only_first_value",
                "Only the first value of each row is converted. Use an inner loop, to convert "
                "all of them.",
                """
                def parse_ints(rows):
                    return [int(row[0]) for row in rows]
                """,
                """
                def parse_ints(rows):
                    return [[int(row[0])] for row in rows]
                """,
            ),
            Mistake(
                "only_first_row",
                "Only the first row is converted. Put a loop around that, to do the same to "
                "every row.",
                """
                def parse_ints(rows):
                    return [int(text) for text in rows[0]]
                """,
                """
                def parse_ints(rows):
                    return [[int(text) for text in rows[0]]]
                """,
            ),
            Mistake(
                "lengths_not_numbers",
                "You get the length of each string. Here you need `int`, not `len`.",
                """
                def parse_ints(rows):
                    results = []
                    for row in rows:
                        numbers = []
                        for text in row:
                            numbers.append(len(text))
                        results.append(numbers)
                    return results
                """,
            ),
            Mistake(
                "too_small_a_type",
                "Soon we will subtract and square these numbers. In a small type such as "
                "`uint8`, the results wrap around with no error. Use plain `int`.",
                """
                def parse_ints(rows):
                    return np.array(rows).astype(np.uint8)
                """,
                """
                def parse_ints(rows):
                    return [np.array(row).astype(np.uint8) for row in rows]
                """,
            ),
        ],
        view=_floats_marked,
    )
]
