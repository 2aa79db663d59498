"""Lesson 02: split_columns."""

from typing import Any

from dojo_coaching.samples import (
    HEADER,
    LONG,
    all_are,
    as_lists,
    as_strings,
    long_rows,
    made_up_rows,
)
from dojo_coaching.spec import Case, Exercise, Mistake
from dojo_solutions.lessons.split_columns import split_columns


def _without_line_ends(rows: Any) -> Any:
    rows = as_lists(rows)
    if not isinstance(rows, list) or not all(all_are(str, row) for row in rows):
        return rows
    return [[*row[:-1], row[-1].rstrip("\r\n")] for row in rows]


EXERCISES = [
    Exercise(
        split_columns,
        cases=[
            Case(lines=["7,0,255", "1,30,0"]),
            Case(lines=["label,pixel0", "4,128", "9,64"]),
            Case(lines=["5,0,0,12,200\n", "5,0,0,12,200\n", "2,9,0,0,17\n"]),
            Case(
                about="The lines are a header and a made-up image, with 785 values each.",
                lines=[",".join(row) for row in [HEADER, *as_strings(made_up_rows(1))]],
            ),
            Case(about=LONG, lines=[",".join(row) for row in as_strings(long_rows())]),
        ],
        hints=(
            "How would you cut one line into its values? And how do you do that for every line?",
            '`"a-b".split("-")` gives `["a", "b"]`. Start with an empty list. In a `for` loop, '
            "`append` what you get from each line.",
            """
            Fill in the blanks:
            ```
            def split_columns(lines):
                rows = []
                for line in ____:
                    rows.append(____)
                return ____
            ```
            """,
        ),
        why="The loop says what to do with one line, and Python does it to all of them.",
        mistakes=[
            Mistake(
                "not_split_at_commas",
                "The lines are not cut at their commas. Tell `split` where to cut: at a comma, "
                "with no space, in quotes.",
                """
                def split_columns(lines):
                    rows = []
                    for line in lines:
                        rows.append(line.split())
                    return rows
                """,
                """
                def split_columns(lines):
                    rows = []
                    for line in lines:
                        rows.append(line.split(", "))
                    return rows
                """,
            ),
            Mistake(
                "split_called_on_the_list",
                "`split` works on one string, and here it gets a whole list. Loop over the "
                "lines, and split each one.",
                """
                def split_columns(lines):
                    return lines.split(",")
                """,
            ),
            Mistake(
                "only_last_row",
                "Only the last row is kept. Add each row to your list with `append`, on a line "
                "that is indented inside the loop, and return that list.",
                """
                def split_columns(lines):
                    rows = []
                    for line in lines:
                        row = line.split(",")
                    rows.append(row)
                    return rows
                """,
                """
                def split_columns(lines):
                    rows = []
                    for line in lines:
                        rows = line.split(",")
                    return rows
                """,
            ),
            Mistake(
                "one_flat_list",
                "All the values end up in one flat list. `+=` and `extend` pour values in one "
                "by one. `append` adds a whole row as one item.",
                """
                def split_columns(lines):
                    rows = []
                    for line in lines:
                        rows += line.split(",")
                    return rows
                """,
            ),
            Mistake(
                "lines_not_split",
                "The lines come back as they were. `split` makes a new list and leaves the line "
                "unchanged, so collect what it gives, and return that.",
                """
                def split_columns(lines):
                    rows = []
                    for line in lines:
                        row = line.split(",")
                        rows.append(line)
                    return rows
                """,
            ),
            Mistake(
                "only_first_row",
                "Only the first line is split. Use a loop, to do the same to every line.",
                """
                def split_columns(lines):
                    return lines[0].split(",")
                """,
                """
                def split_columns(lines):
                    return [lines[0].split(",")]
                """,
            ),
            Mistake(
                "split_not_called",
                "`split` is named but not called. Put parentheses after it, with the separator "
                "inside.",
                """
                def split_columns(lines):
                    rows = []
                    for line in lines:
                        rows.append(line.split)
                    return rows
                """,
            ),
            Mistake(
                "split_the_wrong_way_round",
                "The line and the comma have changed places. The text to cut goes before the "
                "dot, and the separator in the parentheses.",
                """
                def split_columns(lines):
                    rows = []
                    for line in lines:
                        rows.append(",".split(line))
                    return rows
                """,
            ),
            Mistake(
                "numbers_too_early",
                "Keep the values as strings for now. The header has words in it, so numbers "
                "come in a later lesson.",
                """
                def split_columns(lines):
                    rows = []
                    for line in lines:
                        rows.append([int(text) for text in line.split(",")])
                    return rows
                """,
            ),
            Mistake(
                "extra_brackets",
                "Each row sits inside one list too many. `split` gives a list already.",
                """
                def split_columns(lines):
                    rows = []
                    for line in lines:
                        rows.append([line.split(",")])
                    return rows
                """,
            ),
            Mistake(
                "single_characters",
                "The lines fall apart into single characters. Cut each whole line at its "
                "commas, with `split`.",
                """
                def split_columns(lines):
                    rows = []
                    for line in lines:
                        rows.append(list(line))
                    return rows
                """,
                """
                def split_columns(lines):
                    rows = []
                    for line in lines:
                        for letter in line:
                            rows.append(letter.split(","))
                    return rows
                """,
            ),
        ],
        view=_without_line_ends,
    )
]
