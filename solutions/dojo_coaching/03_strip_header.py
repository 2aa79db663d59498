"""Lesson 03: drop_header."""

from dojo_coaching.samples import HEADER, LONG, as_strings, long_rows, made_up_rows
from dojo_coaching.spec import Case, Exercise, Mistake
from dojo_solutions.lessons.strip_header import drop_header

EXERCISES = [
    Exercise(
        drop_header,
        cases=[
            Case(rows=[HEADER[:2], ["7", "255"], ["1", "30"]]),
            Case(rows=[HEADER[:3], ["4", "0", "9"], ["4", "0", "9"], ["0", "80", "0"]]),
            Case(
                about="The rows are a header and a made-up image, with 785 values each.",
                rows=[HEADER, *as_strings(made_up_rows(1))],
            ),
            Case(about=LONG, rows=[HEADER[:3], *as_strings(long_rows())]),
        ],
        hints=(
            "At which index is the header? At which index is the first row that you want?",
            "A slice takes part of a list: `letters[2:5]` starts at index 2 and stops before 5. "
            "Leave out the number after the colon to go to the end.",
            """
            Fill in the blanks:
            ```
            def drop_header(rows):
                return ____[____:]
            ```
            """,
        ),
        why="A slice makes a new list, so you can run the cell twice and lose no rows.",
        mistakes=[
            Mistake(
                "only_one_row",
                "You return only the row after the header. A slice with a colon and no end "
                "takes everything from there on.",
                """
                def drop_header(rows):
                    return rows[1]
                """,
                """
                def drop_header(rows):
                    return rows[1:2]
                """,
            ),
            Mistake(
                "header_still_there",
                "The header is still there. It is at index 0, so start after that. A slice "
                "makes a new list: return the slice, and not the old list.",
                """
                def drop_header(rows):
                    return rows[0:]
                """,
            ),
            Mistake(
                "dropped_two_rows",
                "The header is gone, and so is the first image. Python counts from 0, so index "
                "2 is already the third row.",
                """
                def drop_header(rows):
                    return rows[2:]
                """,
            ),
            Mistake(
                "only_the_header",
                "You keep the header and drop the rest. It should be the other way around. In a "
                "slice, the number before the colon says where to start.",
                """
                def drop_header(rows):
                    return rows[:1]
                """,
                """
                def drop_header(rows):
                    return rows[0]
                """,
            ),
            Mistake(
                "removes_from_the_original",
                "You remove the header from the list that you were given, so running the cell "
                "again would lose one more row. A slice leaves the old list whole.",
                """
                def drop_header(rows):
                    rows.pop(0)
                    return rows
                """,
            ),
            Mistake(
                "last_row_lost",
                "The header is gone, and so is the last image. A slice or a `range` stops "
                "before its end. Leave the end of a slice out to go all the way.",
                """
                def drop_header(rows):
                    return rows[1:-1]
                """,
            ),
            Mistake(
                "returns_what_pop_removed",
                "`pop` returns the one row that it removes, and not the rows that are left. Use "
                "a slice to get all the rows after the header.",
                """
                def drop_header(rows):
                    return rows.pop(0)
                """,
                """
                def drop_header(rows):
                    return rows.pop(1)
                """,
            ),
            Mistake(
                "only_the_last_row",
                "In Python, `-1` means the last item, and not all but the first. Use a slice "
                "that starts after the header.",
                """
                def drop_header(rows):
                    return rows[-1]
                """,
                """
                def drop_header(rows):
                    return rows[-1:]
                """,
            ),
            Mistake(
                "dropped_the_last_row",
                "You drop the last row, and the header is still there. The header is at the "
                "start, at index 0.",
                """
                def drop_header(rows):
                    return rows[:-1]
                """,
                """
                def drop_header(rows):
                    rows.pop()
                    return rows
                """,
            ),
            Mistake(
                "dropped_the_labels",
                "You drop the first value of every row, and those are the labels. The header is "
                "the first row: slice the list of rows, and leave each row whole.",
                """
                def drop_header(rows):
                    return [row[1:] for row in rows]
                """,
                """
                def drop_header(rows):
                    return [row[1:] for row in rows[1:]]
                """,
            ),
            Mistake(
                "returns_the_header_too",
                "You return two things: the header, and the other rows. Return only the other "
                "rows.",
                """
                def drop_header(rows):
                    header = rows[0]
                    data = rows[1:]
                    return header, data
                """,
                """
                def drop_header(rows):
                    return rows[1:], rows[0]
                """,
            ),
            Mistake(
                "dropped_the_second_row",
                "You drop the row after the header. Python counts from 0, so the header is at "
                "index 0.",
                """
                def drop_header(rows):
                    del rows[1]
                    return rows
                """,
                """
                def drop_header(rows):
                    return rows[:1] + rows[2:]
                """,
            ),
            Mistake(
                "remove_takes_a_value",
                "`remove` looks for a whole item that is equal to the value, and finds none. A "
                "slice picks rows by their index.",
                """
                def drop_header(rows):
                    rows.remove(0)
                    return rows
                """,
            ),
            Mistake(
                "comma_in_the_brackets",
                "A list takes one index or one slice in its brackets, with no comma. A slice "
                "has a colon: `start:stop`.",
                """
                def drop_header(rows):
                    return rows[1,]
                """,
            ),
            Mistake(
                "slices_the_header",
                "You slice the header row itself. Slice the list of rows, with one pair of "
                "brackets.",
                """
                def drop_header(rows):
                    return rows[0][1:]
                """,
            ),
        ],
    )
]
