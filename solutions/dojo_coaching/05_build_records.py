"""Lesson 05: to_examples."""

from typing import Any

from dojo_coaching.samples import LONG, long_rows, made_up_rows, would_wrap
from dojo_coaching.spec import Case, Exercise, Mistake
from dojo_solutions.lessons.build_records import to_examples


def _by_field_name(value: Any) -> Any:
    """Any kind of record will do, but a plain pair or a dictionary has no `.label`."""
    if isinstance(value, type):
        return "a class"
    if hasattr(value, "label") and hasattr(value, "pixels"):
        pixels = "too small a type" if would_wrap(value.pixels) else value.pixels
        return {".label": value.label, ".pixels": pixels}
    if hasattr(value, "_fields"):
        return "a record with other fields"
    if isinstance(value, list | tuple):
        return [_by_field_name(item) for item in value]
    return value


EXERCISES = [
    Exercise(
        to_examples,
        cases=[
            Case(rows=[[7, 0, 255], [1, 30, 8]]),
            Case(rows=[[4, 9, 4, 0, 128], [0, 0, 64, 0, 5], [4, 200, 3, 3, 90]]),
            Case(about="Each row is a label and 784 pixels.", rows=made_up_rows(3)),
            Case(about=LONG, rows=long_rows()),
        ],
        hints=(
            "In the row `[7, 0, 255]`, which number is the label, and which are the pixels?",
            "An index picks one number from a row, and a slice picks the rest. "
            "`Example(label=3, pixels=[0, 9])` makes one record. You need one for each row.",
            """
            Fill in the blanks:
            ```
            def to_examples(rows):
                examples = []
                for row in rows:
                    examples.append(Example(label=____, pixels=____))
                return ____
            ```
            """,
        ),
        why="From here on the code says `example.label`, and nobody has to remember position 0.",
        mistakes=[
            Mistake(
                "only_one_pixel",
                "`pixels` holds one number only. An index picks one item. A slice, with a "
                "colon, takes all the rest.",
                """
                def to_examples(rows):
                    examples = []
                    for row in rows:
                        examples.append(Example(label=row[0], pixels=row[1]))
                    return examples
                """,
                """
                def to_examples(rows):
                    examples = []
                    for row in rows:
                        examples.append(Example(label=row[0], pixels=row[1:2]))
                    return examples
                """,
            ),
            Mistake(
                "label_among_the_pixels",
                "The label is still the first of the pixels. The pixels start at index 1.",
                """
                def to_examples(rows):
                    examples = []
                    for row in rows:
                        examples.append(Example(label=row[0], pixels=row))
                    return examples
                """,
            ),
            Mistake(
                "counts_from_one",
                "You take the label from index 1. Python counts from 0: the label is at 0, and "
                "the pixels start at 1.",
                """
                def to_examples(rows):
                    examples = []
                    for row in rows:
                        examples.append(Example(label=row[1], pixels=row[2:]))
                    return examples
                """,
                """
                def to_examples(rows):
                    examples = []
                    for row in rows:
                        examples.append(Example(label=row[1], pixels=row[1:]))
                    return examples
                """,
            ),
            Mistake(
                "fields_swapped",
                "The label and the pixels have changed places. The label is the first number, "
                "and the pixels are the rest.",
                """
                def to_examples(rows):
                    examples = []
                    for row in rows:
                        examples.append(Example(row[1:], row[0]))
                    return examples
                """,
            ),
            Mistake(
                "only_last_row",
                "Only the last example is kept. Add each example to your list with `append`, on "
                "a line that is indented inside the loop, and return that list.",
                """
                def to_examples(rows):
                    examples = []
                    for row in rows:
                        example = Example(row[0], row[1:])
                    examples.append(example)
                    return examples
                """,
                """
                def to_examples(rows):
                    for row in rows:
                        examples = Example(row[0], row[1:])
                    return examples
                """,
            ),
            Mistake(
                "pair_without_names",
                "These are plain lists or pairs, with no `.label`. Make a record for each row "
                "with `Example(...)`, and return the list of those.",
                """
                def to_examples(rows):
                    examples = []
                    for row in rows:
                        examples.append((row[0], row[1:]))
                    return examples
                """,
                """
                def to_examples(rows):
                    examples = []
                    for row in rows:
                        examples.append(row)
                    return examples
                """,
            ),
            Mistake(
                "last_pixel_lost",
                "The last pixel is lost. A slice stops before its end, so leave the end out.",
                """
                def to_examples(rows):
                    examples = []
                    for row in rows:
                        examples.append(Example(label=row[0], pixels=row[1:-1]))
                    return examples
                """,
                """
                def to_examples(rows):
                    examples = []
                    for row in rows:
                        examples.append(Example(label=row[0], pixels=row[1:784]))
                    return examples
                """,
            ),
            Mistake(
                "first_pixel_lost",
                "The first pixel is lost. Python counts from 0, so the pixels start at index 1.",
                """
                def to_examples(rows):
                    examples = []
                    for row in rows:
                        examples.append(Example(label=row[0], pixels=row[2:]))
                    return examples
                """,
            ),
            Mistake(
                "label_in_a_list",
                "The label is inside a list. A slice always gives a list; an index, with no "
                "colon, gives the number itself.",
                """
                def to_examples(rows):
                    examples = []
                    for row in rows:
                        examples.append(Example(label=row[:1], pixels=row[1:]))
                    return examples
                """,
            ),
            Mistake(
                "label_from_the_end",
                "You take the label from the end of the row. In this file it comes first, at "
                "index 0.",
                """
                def to_examples(rows):
                    examples = []
                    for row in rows:
                        examples.append(Example(label=row[-1], pixels=row[:-1]))
                    return examples
                """,
                """
                def to_examples(rows):
                    examples = []
                    for row in rows:
                        examples.append(Example(label=row[-1], pixels=row[1:]))
                    return examples
                """,
            ),
            Mistake(
                "slices_the_rows",
                "You make one example from the whole list of rows. Loop over the rows, and make "
                "one from each.",
                """
                def to_examples(rows):
                    return Example(label=rows[0], pixels=rows[1:])
                """,
                """
                def to_examples(rows):
                    return [Example(label=rows[0], pixels=rows[1:])]
                """,
            ),
            Mistake(
                "dictionary_not_record",
                "A dictionary has no `.label`, and later lessons need that. Make each record "
                "with `Example(...)`.",
                """
                def to_examples(rows):
                    examples = []
                    for row in rows:
                        examples.append({"label": row[0], "pixels": row[1:]})
                    return examples
                """,
            ),
            Mistake(
                "other_field_names",
                "Your records have other field names. Later lessons need exactly `label` and "
                "`pixels`.",
                """
                from collections import namedtuple
                Record = namedtuple("Record", ["name", "scores"])
                def to_examples(rows):
                    examples = []
                    for row in rows:
                        examples.append(Record(row[0], row[1:]))
                    return examples
                """,
            ),
            Mistake(
                "records_poured_into_the_list",
                "`+=` and `extend` take a record apart, into its label and its pixels. `append` "
                "adds it whole.",
                """
                def to_examples(rows):
                    examples = []
                    for row in rows:
                        examples.extend(Example(row[0], row[1:]))
                    return examples
                """,
            ),
            Mistake(
                "pixels_in_extra_brackets",
                "The pixels sit inside one list too many. A slice is a list already.",
                """
                def to_examples(rows):
                    examples = []
                    for row in rows:
                        examples.append(Example(label=row[0], pixels=[row[1:]]))
                    return examples
                """,
            ),
        ],
        view=_by_field_name,
    )
]
