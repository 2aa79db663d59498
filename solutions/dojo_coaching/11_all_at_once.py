"""Lesson 11: broadcasting, the matrix product and chunks."""

import copy
import tracemalloc
from collections.abc import Callable
from typing import Any

import numpy as np

from dojo_coaching.array_samples import UINT8, floats, made_up_images, uint8
from dojo_coaching.spec import Case, Exercise, Mistake
from dojo_solutions.lessons.all_at_once import (
    accuracy_by_size,
    chunks_of,
    predict_all,
    squared_distances,
)


def _memory_case(name: str, *more: np.ndarray) -> Case:
    """A case that refuses an answer which holds every difference at once."""
    queries, examples = made_up_images(24, 64, 1), made_up_images(32, 64, 50)

    def watch_memory(function: Callable[..., Any]) -> Any:
        def call() -> Any:
            return function(*copy.deepcopy((queries, examples, *more)))

        call()  # Any import happens here, unmeasured.
        was_tracing = tracemalloc.is_tracing()
        tracemalloc.start()
        tracemalloc.reset_peak()
        before = tracemalloc.get_traced_memory()[0]
        try:
            result = call()
            used = tracemalloc.get_traced_memory()[1] - before
        finally:
            if not was_tracing:
                tracemalloc.stop()
        if used > 7 * len(queries) * examples.size:  # A float for each difference takes 8 bytes.
            raise ValueError("this needs too much memory")
        return result

    about = "This case calls your function with 24 queries and 32 examples of 64 pixels."
    return Case(f"watch_memory({name})", about=about, watch_memory=watch_memory)


EXERCISES = [
    Exercise(
        squared_distances,
        cases=[
            Case(queries=np.array([[1, 2], [0, 1]]), examples=np.array([[5, 5], [1, 2], [0, 4]])),
            Case(queries=np.array([[1, 0, 2]]), examples=np.array([[4, 4, 2], [0, 1, 7]])),
            Case(
                about=UINT8,
                queries=uint8([[0, 200]]),
                examples=uint8([[4, 0], [255, 210], [9, 9]]),
            ),
            Case(
                about=UINT8, queries=made_up_images(3, 784, 1), examples=made_up_images(3, 784, 7)
            ),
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
            """
            Fill in the blanks:
            ```
            def squared_distances(queries, examples):
                queries, examples = queries.astype(float), ____
                query_squares = (queries**2).sum(axis=1)
                example_squares = ____
                return query_squares[____] + ____ - 2 * (____ @ ____)
            ```
            """,
        ),
        why="Nearly all the work is in the one `@`. With whole pixels, float64 keeps it exact.",
        tolerance=1e-5,
        mistakes=[
            Mistake(
                "uint8_wraps",
                "It is right for small numbers, but `uint8` pixels wrap around. Convert both "
                "arrays with `.astype(float)` before any squaring or `@`.",
                """
                def squared_distances(queries, examples):
                    q, e = queries, examples
                    return (q**2).sum(axis=1)[:, None] + (e**2).sum(axis=1) - 2 * (q @ e.T)
                """,
                """
                def squared_distances(queries, examples):
                    q, e = queries.astype(float), examples
                    return (q**2).sum(axis=1)[:, None] + (e**2).sum(axis=1) - 2 * (q @ e.T)
                """,
                """
                def squared_distances(queries, examples):
                    q, e = queries, examples.astype(float)
                    return (q**2).sum(axis=1)[:, None] + (e**2).sum(axis=1) - 2 * (q @ e.T)
                """,
            ),
            Mistake(
                "fractions_cut_off",
                "It is right for whole numbers, but fractions are cut off. Convert to `float`, not "
                "to `int`.",
                """
                def squared_distances(queries, examples):
                    q, e = queries.astype(int), examples.astype(int)
                    return (q**2).sum(axis=1)[:, None] + (e**2).sum(axis=1) - 2 * (q @ e.T)
                """,
            ),
            Mistake(
                "query_squares_not_a_column",
                "The queries' squares are flat, so they do not line up with the rows of the table. "
                "Stand them up as a column, with `[:, None]`.",
                """
                def squared_distances(queries, examples):
                    q, e = queries.astype(float), examples.astype(float)
                    return (q**2).sum(axis=1) + (e**2).sum(axis=1) - 2 * (q @ e.T)
                """,
                """
                def squared_distances(queries, examples):
                    q, e = queries.astype(float), examples.astype(float)
                    return (q**2).sum(axis=1) - 2 * (q @ e.T) + (e**2).sum(axis=1)
                """,
                """
                def squared_distances(queries, examples):
                    q, e = queries.astype(float), examples.astype(float)
                    return (q**2).sum(axis=1) + (e**2).sum(axis=1)[:, None] - 2 * (q @ e.T)
                """,
            ),
            Mistake(
                "product_not_transposed",
                "The sizes that meet at `@` differ. It pairs rows on its left with columns on its "
                "right, so the examples need `.T`, and the queries do not.",
                """
                def squared_distances(queries, examples):
                    q, e = queries.astype(float), examples.astype(float)
                    return (q**2).sum(axis=1)[:, None] + (e**2).sum(axis=1) - 2 * (q @ e)
                """,
                """
                def squared_distances(queries, examples):
                    q, e = queries.astype(float), examples.astype(float)
                    return (q**2).sum(axis=1)[:, None] + (e**2).sum(axis=1) - 2 * (q.T @ e)
                """,
            ),
            Mistake(
                "root_taken",
                "These are the distances with the square root taken. Leave it out: we want them "
                "squared.",
                """
                def squared_distances(queries, examples):
                    q, e = queries.astype(float), examples.astype(float)
                    return np.sqrt((q**2).sum(axis=1)[:, None] + (e**2).sum(axis=1) - 2 * (q @ e.T))
                """,
            ),
            Mistake(
                "dot_not_doubled",
                "The dot products are subtracted only once. The rule takes them twice: q² + e² − 2 "
                "× (q · e).",
                """
                def squared_distances(queries, examples):
                    q, e = queries.astype(float), examples.astype(float)
                    return (q**2).sum(axis=1)[:, None] + (e**2).sum(axis=1) - q @ e.T
                """,
            ),
            Mistake(
                "dot_added",
                "The dot products are added. The rule subtracts them: q² + e² − 2 × (q · e).",
                """
                def squared_distances(queries, examples):
                    q, e = queries.astype(float), examples.astype(float)
                    return (q**2).sum(axis=1)[:, None] + (e**2).sum(axis=1) + 2 * (q @ e.T)
                """,
            ),
            Mistake(
                "table_turned",
                "The distances are right, but each example has a row. Give each query a row, and "
                "each example a column.",
                """
                def squared_distances(queries, examples):
                    q, e = queries.astype(float), examples.astype(float)
                    return (e**2).sum(axis=1)[:, None] + (q**2).sum(axis=1) - 2 * (e @ q.T)
                """,
            ),
            Mistake(
                "squares_summed_wrongly",
                "q² and e² are not right. Each needs one total for each image: square first, then "
                "`.sum(axis=1)`.",
                """
                def squared_distances(queries, examples):
                    q, e = queries.astype(float), examples.astype(float)
                    return (q**2).sum() + (e**2).sum() - 2 * (q @ e.T)
                """,
                """
                def squared_distances(queries, examples):
                    q, e = queries.astype(float), examples.astype(float)
                    return (q**2).sum(axis=0)[:, None] + (e**2).sum(axis=0) - 2 * (q @ e.T)
                """,
                """
                def squared_distances(queries, examples):
                    q, e = queries.astype(float), examples.astype(float)
                    return q.sum(axis=1)[:, None] ** 2 + e.sum(axis=1) ** 2 - 2 * (q @ e.T)
                """,
                """
                def squared_distances(queries, examples):
                    q, e = queries.astype(float), examples.astype(float)
                    return q.sum(axis=1)[:, None] + e.sum(axis=1) - 2 * (q @ e.T)
                """,
            ),
            Mistake(
                "tables_combined_place_by_place",
                "`+`, `-` and `*` combine two tables place by place, and these have different "
                "numbers of rows. To pair every query with every example, use `@`, with one total "
                "of squares for each row.",
                """
                def squared_distances(queries, examples):
                    q, e = queries.astype(float), examples.astype(float)
                    return ((q - e) ** 2).sum(axis=1)
                """,
                """
                def squared_distances(queries, examples):
                    q, e = queries.astype(float), examples.astype(float)
                    return (q**2).sum(axis=1)[:, None] + (e**2).sum(axis=1) - 2 * (q * e)
                """,
            ),
            Mistake(
                "all_differences_at_once",
                "This builds every difference at once: queries × examples × pixels. The result is "
                "right, but on the real digits it takes 16 GB. The rule with `@` avoids that.",
                """
                def squared_distances(queries, examples):
                    q, e = queries.astype(float), examples.astype(float)
                    return ((q[:, None] - e) ** 2).sum(axis=2)
                """,
            ),
        ],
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
                queries=uint8([[0, 0], [250, 9], [20, 180], [90, 100]]),
                examples=uint8([[16, 160], [3, 4], [240, 16], [128, 128]]),
                labels=np.array([5, 8, 6, 9]),
            ),
            Case(
                queries=np.array([[4, 4, 4]]),
                examples=np.array([[4, 4, 9], [7, 7, 4], [0, 0, 0]]),
                labels=np.array([2, 6, 1]),
            ),
            Case(
                queries=floats([0.9, 0.1], [0.1, 0.8]),
                examples=floats([0.2, 0.9], [0.8, 0.2], [1, 1]),
                labels=np.array(["cat", "dog", "hen"]),
            ),
            Case(
                about="These are 5,000 examples.",
                queries=np.array([[49, 99], [25, 1]]),
                examples=np.column_stack([np.arange(5000) // 100, np.arange(5000) % 100]),
                labels=np.arange(5000) // 500,
            ),
            _memory_case("predict_all", np.arange(32) * 3 % 10),
        ],
        hints=(
            "Each query has a row in the table of distances. What do you need to know of that row?",
            "`.argmin(axis=1)` gives the position of the smallest number in each row. "
            "An array of positions in square brackets picks many labels at once.",
            """
            Fill in the blanks:
            ```
            def predict_all(queries, examples, labels):
                nearest = squared_distances(____, ____).____(axis=__)
                return ____[nearest]
            ```
            """,
        ),
        why="`argmin` gives a position for each query, and the positions pick all labels at once.",
        mistakes=[
            Mistake(
                "row_numbers_not_labels",
                "These are the positions of the nearest examples. One step is left: use them to "
                "pick from `labels`.",
                """
                def predict_all(queries, examples, labels):
                    return squared_distances(queries, examples).argmin(axis=1)
                """,
            ),
            Mistake(
                "nearest_query_for_each_example",
                "This finds the nearest query for each example. You need it the other way around: "
                "with a row for each query, search along the rows, `axis=1`.",
                """
                def predict_all(queries, examples, labels):
                    return labels[squared_distances(queries, examples).argmin(axis=0)]
                """,
            ),
            Mistake(
                "no_axis",
                "Without an axis, `argmin` gives one position in the whole table. You need one for "
                "each row.",
                """
                def predict_all(queries, examples, labels):
                    return labels[squared_distances(queries, examples).argmin()]
                """,
            ),
            Mistake(
                "farthest_example",
                "This picks the farthest example. The nearest has the smallest distance: `argmin`.",
                """
                def predict_all(queries, examples, labels):
                    return labels[squared_distances(queries, examples).argmax(axis=1)]
                """,
            ),
            Mistake(
                "min_not_argmin",
                "The smallest distance itself is no label, and no position of one. `argmin` gives "
                "the position of the smallest distance, and that picks the label.",
                """
                def predict_all(queries, examples, labels):
                    return labels[squared_distances(queries, examples).min(axis=1)]
                """,
                """
                def predict_all(queries, examples, labels):
                    return squared_distances(queries, examples).min(axis=1)
                """,
            ),
            Mistake(
                "all_differences_at_once",
                "This builds every difference at once. The result is right, but on the real digits "
                "it takes 16 GB. Use your `squared_distances`.",
                """
                def predict_all(queries, examples, labels):
                    differences = queries[:, None].astype(float) - examples
                    return labels[(differences**2).sum(axis=2).argmin(axis=1)]
                """,
            ),
        ],
    ),
    Exercise(
        accuracy_by_size,
        cases=[
            Case(
                sizes=[1, 3],
                examples=np.array([[0, 0], [5, 5], [9, 9]]),
                labels=np.array([7, 4, 3]),
                queries=np.array([[1, 0], [9, 8], [5, 4], [0, 2]]),
                true_labels=np.array([7, 3, 4, 4]),
            ),
            Case(
                about=UINT8,
                sizes=[4, 1, 2, 3],
                examples=uint8([[16, 160], [3, 4], [240, 16], [128, 128], [20, 180]]),
                labels=np.array(["cat", "dog", "hen", "cat", "hen"]),
                queries=uint8([[0, 0], [250, 9], [20, 180], [140, 90], [9, 9], [200, 0]]),
                true_labels=np.array(["dog", "hen", "cat", "cat", "dog", "dog"]),
            ),
        ],
        hints=(
            "How would you get the accuracy for one size? Which two arrays must be cut to that "
            "size?",
            "`examples[:size]` is the first rows. `predict_all` gives the predictions, `==` gives "
            "a mask of the right ones, and a mask's `.mean()` is their fraction.",
            """
            Fill in the blanks:
            ```
            def accuracy_by_size(sizes, examples, labels, queries, true_labels):
                accuracies = []
                for size in sizes:
                    predictions = predict_all(queries, ____, ____)
                    accuracies.append((____ == ____).mean())
                return accuracies
            ```
            """,
        ),
        why="The queries stay the same for every size, so the accuracies can be compared.",
        mistakes=[
            Mistake(
                "counts_not_fractions",
                "These are the numbers of right predictions. Return their fractions: `.mean()`.",
                """
                def accuracy_by_size(sizes, examples, labels, queries, true_labels):
                    tries = [predict_all(queries, examples[:n], labels[:n]) for n in sizes]
                    return [(predictions == true_labels).sum() for predictions in tries]
                """,
            ),
        ],
    ),
    Exercise(
        chunks_of,
        start='''
        def chunks_of(rows, size):
            """Return a list of pieces with `size` rows each. The last may be shorter."""
            chunks = []
            for start in range(0, len(rows) - size, size):
                chunks.append(rows[start : start + size])
            return chunks
        ''',
        cases=[
            Case(rows=np.array([10, 20, 30, 40, 50]), size=2),
            Case(rows=np.array([1, 2, 3, 4, 5, 6]), size=3),
            Case(rows=np.array([[1, 2], [3, 4], [5, 6], [7, 8]]), size=3),
            Case(rows=np.array([8, 9]), size=5),
            Case(rows=np.array([7, 8, 9]), size=1),
            Case(about="These are 23 images.", rows=made_up_images(23, 16, 1), size=10),
            Case(about="These are 10,000 rows.", rows=np.arange(10_000), size=500),
        ],
        hints=(
            "Which rows are missing, and at which row would their chunk start? Does the loop ever "
            "get there?",
            "`range` stops before its second number. A slice such as `rows[6:9]` may go past the "
            "end, so the loop need not stop early.",
            """
            Fill in the blanks:
            ```
            def chunks_of(rows, size):
                chunks = []
                for start in range(0, ____, size):
                    chunks.append(rows[start : start + size])
                return chunks
            ```
            """,
        ),
        why="A slice stops at the end of the array, so the short last chunk needs no extra code.",
        mistakes=[
            Mistake(
                "size_used_as_the_end",
                "Every slice ends at position `size`, so only the first holds anything. A slice "
                "needs its end, not its length: `size` rows after its start.",
                """
                def chunks_of(rows, size):
                    chunks = []
                    for start in range(0, len(rows), size):
                        chunks.append(rows[start:size])
                    return chunks
                """,
            ),
            Mistake(
                "short_chunk_lost",
                "The last rows are lost when they do not fill a whole chunk. Keep them as a "
                "shorter one: a slice may reach past the end.",
                """
                def chunks_of(rows, size):
                    return [rows[n * size : (n + 1) * size] for n in range(len(rows) // size)]
                """,
                """
                def chunks_of(rows, size):
                    return [rows[n : n + size] for n in range(0, len(rows) - size, size)]
                """,
                """
                def chunks_of(rows, size):
                    return [rows[n : n + size] for n in range(0, len(rows) - 1, size)]
                """,
            ),
            Mistake(
                "empty_chunk_at_the_end",
                "When the rows divide evenly, there is an empty chunk at the end. Every start must "
                "be below `len(rows)`.",
                """
                def chunks_of(rows, size):
                    return [rows[n : n + size] for n in range(0, len(rows) + 1, size)]
                """,
            ),
            Mistake(
                "chunks_overlap",
                "Each chunk starts only one row after the one before, so they overlap. The starts "
                "must be `size` apart: `range` takes the step as its third number.",
                """
                def chunks_of(rows, size):
                    return [rows[n : n + size] for n in range(len(rows))]
                """,
                """
                def chunks_of(rows, size):
                    return [rows[n : n + size] for n in range(len(rows) // size)]
                """,
            ),
            Mistake(
                "chunks_one_short",
                "Each chunk is one row too short. A slice already stops before its end, so you "
                "need no `- 1`.",
                """
                def chunks_of(rows, size):
                    return [rows[n : n + size - 1] for n in range(0, len(rows), size)]
                """,
            ),
        ],
    ),
]
