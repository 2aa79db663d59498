"""Lesson 10: NumPy."""

import tracemalloc
from collections.abc import Callable
from typing import Any

import numpy as np

from dojo_helpers.exercises.samples import (
    made_up_pixels,
    made_up_rows,
)
from dojo_helpers.exercises.spec import Case, Exercise
from dojo_solutions.numpy_search import (
    chunks_of,
    distances_from,
    predict_all,
    split_table,
    squared_distances,
)

Function = Callable[..., Any]
UINT8 = "The arrays have the dtype uint8, as real pixels do."


def _bytes(values: Any) -> np.ndarray:
    return np.array(values, dtype=np.uint8)


def _images(count: int, width: int, seed: int) -> np.ndarray:
    return _bytes([made_up_pixels(seed + n, width) for n in range(count)])


def _in_little_memory(function: Function) -> Function:
    """Refuses a call that holds every difference at once: 16 GB on the real digits."""

    def measured(queries: np.ndarray, examples: np.ndarray, *more: Any) -> Any:
        function(queries[:3], examples, *more)  # Any import happens here, unmeasured.
        was_tracing = tracemalloc.is_tracing()
        tracemalloc.start()
        tracemalloc.reset_peak()
        before = tracemalloc.get_traced_memory()[0]
        try:
            result = function(queries, examples, *more)
            used = tracemalloc.get_traced_memory()[1] - before
        finally:
            if not was_tracing:
                tracemalloc.stop()
        if used > 7 * len(queries) * examples.size:
            raise ValueError("this needs too much memory")
        return result

    return measured


def _memory_case(name: str, **more: Any) -> Case:
    return Case(
        f"in_little_memory({name})({', '.join(['queries', 'examples', *more])})",
        about="This call has 24 queries and 32 examples of 64 pixels, and watches the memory.",
        in_little_memory=_in_little_memory,
        queries=_images(24, 64, 1),
        examples=_images(32, 64, 50),
        **more,
    )


EXERCISES = [
    Exercise(
        split_table,
        cases=[
            Case(table=np.array([[7, 10, 20], [3, 30, 40]])),
            Case(table=np.array([[1, 0, 9, 8, 6], [4, 5, 0, 2, 7], [2, 255, 3, 0, 1]])),
            Case(table=np.array([[5, 60]])),
            Case(about="Each row has a label and 784 pixels.", table=_bytes(made_up_rows(4))),
            Case(about="Each row has a label and 900 pixels.", table=_images(2, 901, 1)),
        ],
        hints=(
            "Which column holds the labels? Which columns hold the pixels? Which rows do you need?",
            "In `table[rows, columns]`, `:` means all, `0` means the first, and `1:` means all "
            "from the second on. `return a, b` returns two things.",
            "Fill in the blanks:\n```\ndef split_table(table):\n    images = table[:, ____]\n"
            "    labels = table[____]\n    return images, labels\n```",
        ),
        why="A slice is a window on the same numbers, so this copies nothing and takes no time.",
        mistakes=[],
    ),
    Exercise(
        distances_from,
        cases=[
            Case(query=np.array([1, 2]), examples=np.array([[5, 5], [1, 2], [0, 4]])),
            Case(about=UINT8, query=_bytes([0, 200]), examples=_bytes([[4, 0], [255, 210]])),
            Case(about=UINT8, query=_bytes([9, 0, 30]), examples=_bytes([[2, 50, 31]])),
            Case(about=UINT8, query=_images(1, 784, 1)[0], examples=_images(4, 784, 2)),
        ],
        hints=(
            "What shape has `examples - query`? Along which axis do one example's pixels lie?",
            "`.astype(float)` escapes the `uint8` trap, if it comes before the subtraction. "
            "Then use `** 2` and `.sum(axis=1)`.",
            "Fill in the blanks:\n```\ndef distances_from(query, examples):\n"
            "    differences = ____ - query.astype(____)\n    return (____).sum(axis=__)\n```",
        ),
        why="If one side is a float, NumPy subtracts in floats. So converting the query is enough.",
        mistakes=[],
    ),
    Exercise(
        chunks_of,
        cases=[
            Case(rows=np.array([10, 20, 30, 40, 50]), size=2),
            Case(rows=np.array([1, 2, 3, 4, 5, 6]), size=3),
            Case(rows=np.array([[1, 2], [3, 4], [5, 6], [7, 8]]), size=3),
            Case(rows=np.array([8, 9]), size=5),
            Case(rows=np.array([7, 8, 9]), size=1),
            Case(about="These are 23 images.", rows=_images(23, 16, 1), size=10),
        ],
        hints=(
            "At which row does each chunk start? If you know its start, where does it end?",
            "`range(0, 7, 3)` gives 0, 3, 6. A slice such as `rows[6:9]` may go past the end.",
            "Fill in the blanks:\n```\ndef chunks_of(rows, size):\n"
            "    starts = range(0, ____, ____)\n"
            "    return [rows[start : ____] for start in starts]\n```",
        ),
        why="A slice stops at the end of the array, so the short last chunk needs no extra code.",
        mistakes=[],
    ),
    Exercise(
        squared_distances,
        cases=[
            Case(queries=np.array([[1, 2], [0, 1]]), examples=np.array([[5, 5], [1, 2], [0, 4]])),
            Case(queries=np.array([[1, 0, 2]]), examples=np.array([[4, 4, 2], [0, 1, 7]])),
            Case(
                about=UINT8,
                queries=_bytes([[0, 200]]),
                examples=_bytes([[4, 0], [255, 210], [9, 9]]),
            ),
            Case(about=UINT8, queries=_images(3, 784, 1), examples=_images(3, 784, 7)),
            Case(
                queries=np.array([[0.5, -2]]), examples=np.array([[1.5, 0.25], [-3, 2.5], [0, 1]])
            ),
            _memory_case("squared_distances"),
        ],
        hints=(
            "The table has three parts. Which is the same along a row, which is the same down a "
            "column, and which differs in every cell?",
            "Convert both arrays to floats. `(images**2).sum(axis=1)` gives the squares, "
            "`[:, None]` stands them in a column, and `@` with `.T` gives all the dot products.",
            "Fill in the blanks:\n```\ndef squared_distances(queries, examples):\n"
            "    queries, examples = queries.astype(float), ____\n"
            "    query_squares = (queries**2).sum(axis=1)\n    example_squares = ____\n"
            "    return query_squares[____] + ____ - 2 * (____ @ ____)\n```",
        ),
        why="Nearly all the work is in the one `@`. With whole pixels, float64 keeps it exact.",
        mistakes=[],
        tolerance=1e-5,
    ),
    Exercise(
        predict_all,
        cases=[
            Case(
                queries=np.array([[9, 8], [1, 0]]),
                examples=np.array([[0, 0], [5, 5], [9, 9]]),
                labels=np.array([7, 4, 3]),
            ),
            Case(
                about=UINT8,
                queries=_bytes([[0, 0], [250, 9], [20, 180], [90, 100]]),
                examples=_bytes([[16, 160], [3, 4], [240, 16], [128, 128]]),
                labels=np.array([5, 8, 6, 9]),
            ),
            Case(
                queries=np.array([[4, 4, 4]]),
                examples=np.array([[4, 4, 9], [7, 7, 4], [0, 0, 0]]),
                labels=np.array([2, 6, 1]),
            ),
            _memory_case("predict_all", labels=np.arange(32) * 3 % 10),
        ],
        hints=(
            "Each query has a row in the table of distances. What do you need to know of that row?",
            "`.argmin(axis=1)` gives the position of the smallest number in each row. "
            "An array of positions in square brackets picks many labels at once.",
            "Fill in the blanks:\n```\ndef predict_all(queries, examples, labels):\n"
            "    nearest = squared_distances(____, ____).____(axis=__)\n"
            "    return ____[nearest]\n```",
        ),
        why="`argmin` gives a position for each query, and the positions pick all labels at once.",
        mistakes=[],
    ),
]
