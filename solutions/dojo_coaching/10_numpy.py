"""Lesson 10: NumPy's arrays."""

import numpy as np

from dojo_coaching.array_samples import UINT8, floats, made_up_images, uint8
from dojo_coaching.samples import made_up_rows
from dojo_coaching.spec import Case, Exercise, Mistake
from dojo_solutions.lessons.numpy import blend, distances_from, split_table

EXERCISES = [
    Exercise(
        split_table,
        cases=[
            Case(table=np.array([[7, 10, 20], [3, 30, 40]])),
            Case(table=np.array([[1, 0, 9, 8, 6], [4, 5, 0, 2, 7], [2, 255, 3, 0, 1]])),
            Case(table=np.array([[5, 60]])),
            Case(about="Each row has a label and 784 pixels.", table=uint8(made_up_rows(4))),
            Case(about="Each row has a label and 900 pixels.", table=made_up_images(2, 901, 1)),
            Case(about="This table has 5,000 rows.", table=np.arange(15_000).reshape(-1, 3) % 251),
        ],
        hints=(
            "Which column holds the labels? Which columns hold the pixels? Which rows do you need?",
            "In `table[rows, columns]`, `:` means all, `0` means the first, and `1:` means all "
            "from the second on. `return a, b` returns two things.",
            """
            Fill in the blanks:
            ```
            def split_table(table):
                images = table[:, ____]
                labels = table[____]
                return images, labels
            ```
            """,
        ),
        why="A slice of an array is a view of the same numbers, so this copies nothing.",
        mistakes=[
            Mistake(
                "labels_before_images",
                "The two parts are right, but in the other order. Return the images first, and "
                "then the labels.",
                """
                def split_table(table):
                    return table[:, 0], table[:, 1:]
                """,
            ),
            Mistake(
                "sliced_rows_not_columns",
                "This splits off the first row, but the labels are the first column. In "
                "`table[rows, columns]`, the rows come before the comma. A `:` there keeps them "
                "all.",
                """
                def split_table(table):
                    return table[1:], table[0]
                """,
                """
                def split_table(table):
                    return table[:][1:], table[:][:1]
                """,
            ),
            Mistake(
                "labels_from_a_row",
                "The images are right, but the labels are the first row. They are the first "
                "column: all rows before the comma, and one column after it.",
                """
                def split_table(table):
                    return table[:, 1:], table[0]
                """,
            ),
            Mistake(
                "labels_as_a_table",
                "Your labels are a table with one column, and they should be flat. A slice such as "
                "`:1` keeps the axis. A single position drops it.",
                """
                def split_table(table):
                    return table[:, 1:], table[:, :1]
                """,
            ),
            Mistake(
                "label_among_pixels",
                "Each image still starts with its label. Leave out column 0.",
                """
                def split_table(table):
                    return table, table[:, 0]
                """,
            ),
            Mistake(
                "last_column_lost",
                "The last pixel of each image is missing. A slice stops before its end, so leave "
                "the end out to go all the way.",
                """
                def split_table(table):
                    return table[:, 1:-1], table[:, 0]
                """,
                """
                def split_table(table):
                    return table[:, 1:784], table[:, 0]
                """,
            ),
            Mistake(
                "first_row_dropped",
                "The first row is missing. This table has no header, so keep all the rows.",
                """
                def split_table(table):
                    return table[1:, 1:], table[1:, 0]
                """,
            ),
        ],
    ),
    Exercise(
        blend,
        start='''
        def blend(first, second):
            """Return the average of two images, pixel by pixel."""
            total = first + second
            return total / 2
        ''',
        cases=[
            Case(about=UINT8, first=uint8([10, 100, 200]), second=uint8([30, 100, 100])),
            Case(about=UINT8, first=uint8([255, 0, 3]), second=uint8([255, 255, 4])),
            Case(first=floats(0.5, 1), second=floats(0.25, 0)),
            Case(about=UINT8, first=made_up_images(28, 28, 1), second=made_up_images(28, 28, 40)),
        ],
        hints=(
            "What is 200 + 100, and what did `total` get? What is the largest number that its "
            "dtype can hold?",
            "Two `uint8` arrays add up to a `uint8`, which starts again at 0 after 255. "
            "`.astype(float)` makes a copy that has room. Use it before the adding.",
            """
            Fill in the blanks:
            ```
            def blend(first, second):
                total = first.____(____) + second
                return total / 2
            ```
            """,
        ),
        why="If one side is a float, NumPy adds in floats, and nothing wraps around.",
        mistakes=[
            Mistake(
                "uint8_wraps",
                "The sum is still made in `uint8`, which wraps around after 255. Convert before "
                "you add, and keep the result: `.astype` makes a copy.",
                """
                def blend(first, second):
                    return (first + second).astype(float) / 2
                """,
            ),
        ],
    ),
    Exercise(
        distances_from,
        cases=[
            Case(query=np.array([1, 2]), examples=np.array([[5, 5], [1, 2], [0, 4]])),
            Case(about=UINT8, query=uint8([0, 200]), examples=uint8([[4, 0], [255, 210]])),
            Case(about=UINT8, query=uint8([9, 0, 30]), examples=uint8([[2, 50, 31]])),
            Case(query=floats(0.5, 2.25), examples=floats([1.5, 0.75], [0, 2.5], [3, 1])),
            Case(
                about=UINT8, query=made_up_images(1, 784, 1)[0], examples=made_up_images(4, 784, 2)
            ),
            Case(
                about="These are 5,000 examples.",
                query=np.array([7, 90]),
                examples=np.arange(10_000).reshape(-1, 2) % 251,
            ),
        ],
        hints=(
            "What shape has `examples - query`? Along which axis do one example's pixels lie?",
            "`.astype(float)` keeps `uint8` from wrapping around, if it comes before the "
            "subtraction. Then use `** 2` and `.sum(axis=1)`.",
            """
            Fill in the blanks:
            ```
            def distances_from(query, examples):
                differences = ____ - query.astype(____)
                return (____).sum(axis=__)
            ```
            """,
        ),
        why="If one side is a float, NumPy subtracts in floats. So converting the query is enough.",
        mistakes=[
            Mistake(
                "uint8_wraps",
                "It is right for small numbers, but `uint8` pixels wrap around. Use "
                "`.astype(float)` before you subtract, and keep its result: it makes a copy.",
                """
                def distances_from(query, examples):
                    return ((examples - query) ** 2).sum(axis=1)
                """,
                """
                def distances_from(query, examples):
                    return ((examples - query).astype(float) ** 2).sum(axis=1)
                """,
                """
                def distances_from(query, examples):
                    return ((query - examples).astype(float) ** 2).sum(axis=1)
                """,
            ),
            Mistake(
                "fractions_cut_off",
                "It is right for whole numbers, but fractions are cut off. Convert to `float`, not "
                "to `int`.",
                """
                def distances_from(query, examples):
                    return ((examples.astype(int) - query.astype(int)) ** 2).sum(axis=1)
                """,
                """
                def distances_from(query, examples):
                    return ((examples - query.astype(int)) ** 2).sum(axis=1)
                """,
                """
                def distances_from(query, examples):
                    return ((examples.astype(int) - query) ** 2).sum(axis=1)
                """,
            ),
            Mistake(
                "summed_down_the_columns",
                "This adds down the columns, which gives a total for each pixel. You need a total "
                "for each example, so add along the rows: `axis=1`.",
                """
                def distances_from(query, examples):
                    return ((examples - query.astype(float)) ** 2).sum(axis=0)
                """,
                """
                def distances_from(query, examples):
                    return ((examples - query) ** 2).sum(axis=0)
                """,
            ),
            Mistake(
                "summed_everything",
                "This adds up the whole table into one number. Give `.sum` an axis, to get a total "
                "for each row.",
                """
                def distances_from(query, examples):
                    return ((examples - query.astype(float)) ** 2).sum()
                """,
                """
                def distances_from(query, examples):
                    return ((examples - query) ** 2).sum()
                """,
            ),
            Mistake(
                "not_summed",
                "These are the squared differences of single pixels. One step is left: add up each "
                "row.",
                """
                def distances_from(query, examples):
                    return (examples - query.astype(float)) ** 2
                """,
                """
                def distances_from(query, examples):
                    return (examples - query) ** 2
                """,
            ),
            Mistake(
                "root_taken",
                "These are the distances with the square root taken. Leave it out: we want them "
                "squared.",
                """
                def distances_from(query, examples):
                    return np.sqrt(((examples - query.astype(float)) ** 2).sum(axis=1))
                """,
                """
                def distances_from(query, examples):
                    return np.sqrt(((examples - query) ** 2).sum(axis=1))
                """,
            ),
            Mistake(
                "summed_before_squaring",
                "This adds the differences first and squares the total, so plus and minus cancel "
                "out. Square first, then add.",
                """
                def distances_from(query, examples):
                    return (examples - query.astype(float)).sum(axis=1) ** 2
                """,
            ),
            Mistake(
                "not_squared",
                "The differences are added up without being squared. Square them first, with `** "
                "2`.",
                """
                def distances_from(query, examples):
                    return (examples - query.astype(float)).sum(axis=1)
                """,
                """
                def distances_from(query, examples):
                    return abs(examples - query.astype(float)).sum(axis=1)
                """,
            ),
        ],
    ),
]
