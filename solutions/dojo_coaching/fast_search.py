"""Fast search: projections, residuals and pruning."""

from typing import Any

import numpy as np

from dojo_coaching.spec import Case, Exercise, Mistake
from dojo_solutions.lessons.fast_search import (
    leftover_lengths,
    project,
    pruned_nearest,
    worth_measuring,
)

SLOPES = np.array([[0.6, 0.8, 0], [0, 0, 1]])


def _made_up(rows: int, columns: int) -> np.ndarray:
    return np.sin(np.arange(rows * columns).reshape(rows, columns) ** 2.0)


def _search(bounds: list[int], distances: list[int]) -> Case:
    """Its `measure` refuses a row that the favorite's distance rules out."""
    limit = distances[bounds.index(min(bounds))]

    def measure(row: Any) -> int:
        if np.ndim(row) or np.asarray(row).dtype.kind not in "iu" or not 0 <= row < len(bounds):
            raise ValueError("measure needs one row number")
        if bounds[row] > limit:
            raise ValueError(f"a row was measured whose bound is above the limit, {limit}")
        return distances[row]

    about = f"The true distances are {distances}."
    return Case(about=about, bounds=np.array(bounds, dtype=float), measure=measure)


EXERCISES = [
    Exercise(
        project,
        cases=[
            Case(rows=np.array([[5, 10, 2], [-5, 0, 7], [0, 5, -1], [1, 1, 1]]), directions=SLOPES),
            Case(rows=np.array([[5, -10]]), directions=np.array([[0.6, 0.8]])),
            Case(rows=np.array([[5, 0, 3], [1, 2, -4]]), directions=SLOPES[::-1]),
            Case(
                about="These are 5 rows of 100 numbers, and 7 directions.",
                rows=_made_up(5, 100),
                directions=np.linalg.qr(_made_up(100, 7)).Q.T,
            ),
        ],
        hints=(
            "You need the dot product of every row with every direction. Which tool of lesson 11 "
            "gives a table of those?",
            "`a @ b.T` has a row for each row of `a`, and a column for each row of `b`.",
            """
            Fill in the blanks:
            ```
            def project(rows, directions):
                return ____ @ ____
            ```
            """,
        ),
        why="One matrix product projects all the rows on all the directions.",
        tolerance=1e-5,
        mistakes=[
            Mistake(
                "directions_not_turned",
                "The sizes that meet at `@` differ. It pairs rows on its left with columns on its "
                "right, so the directions need `.T`, and the rows do not.",
                """
                def project(rows, directions):
                    return rows @ directions
                """,
                """
                def project(rows, directions):
                    return rows.T @ directions
                """,
                """
                def project(rows, directions):
                    return np.dot(rows, directions)
                """,
            ),
            Mistake(
                "shadows_turned",
                "The numbers are right, but each direction has a row. Put `rows` on the left of "
                "the `@`.",
                """
                def project(rows, directions):
                    return directions @ rows.T
                """,
            ),
            Mistake(
                "multiplied_place_by_place",
                "This combines the two tables place by place, as `*` does. For the dot product of "
                "every row with every direction, you need `@`.",
                """
                def project(rows, directions):
                    return rows * directions
                """,
                """
                def project(rows, directions):
                    return (rows * directions).sum(axis=1)
                """,
                """
                def project(rows, directions):
                    return rows * directions.T
                """,
            ),
            Mistake(
                "summed_again",
                "The dot products are added up once more. `@` has done all the adding that is "
                "needed.",
                """
                def project(rows, directions):
                    return (rows @ directions.T).sum(axis=1)
                """,
            ),
        ],
    ),
    Exercise(
        leftover_lengths,
        cases=[
            Case(squares=np.array([169.0, 9, 38]), shadows=np.array([[3.0, 4], [1, -2], [2, 3]])),
            Case(squares=np.array([25.0, 36.25]), shadows=np.array([[-4.0], [6]])),
            Case(
                about="Rounding has made the first square a little too small.",
                squares=np.array([24.99, 30]),
                shadows=np.array([[3.0, 4, 0], [1, 2, 3]]),
            ),
            Case(
                about="These are 6 projections on 80 directions.",
                squares=np.arange(90.0, 96),
                shadows=_made_up(6, 80),
            ),
        ],
        hints=(
            "whole² = projection² + residual². Which do you have, and which must you work out?",
            "`(shadows**2).sum(axis=1)` gives each projection². `np.maximum(values, 0)` lifts "
            "negative values to 0, and `np.sqrt` takes every root.",
            """
            Fill in the blanks:
            ```
            def leftover_lengths(squares, shadows):
                missing = ____ - (____).sum(axis=1)
                return np.sqrt(np.maximum(____, __))
            ```
            """,
        ),
        why="Pythagoras gives the residual's length without building its 784 numbers.",
        tolerance=1e-5,
        mistakes=[
            Mistake(
                "root_of_a_negative",
                "Where the difference is below 0, the length must be 0. Use `np.maximum` before "
                "you take the root.",
                """
                def leftover_lengths(squares, shadows):
                    return np.sqrt(squares - (shadows**2).sum(axis=1))
                """,
                """
                def leftover_lengths(squares, shadows):
                    return np.sqrt(abs(squares - (shadows**2).sum(axis=1)))
                """,
            ),
            Mistake(
                "root_missing",
                "These are the squares of the lengths. Take the root at the end, with `np.sqrt`.",
                """
                def leftover_lengths(squares, shadows):
                    return np.maximum(squares - (shadows**2).sum(axis=1), 0)
                """,
                """
                def leftover_lengths(squares, shadows):
                    return squares - (shadows**2).sum(axis=1)
                """,
            ),
            Mistake(
                "squares_squared",
                "The numbers in `squares` are squared already. Use them as they are.",
                """
                def leftover_lengths(squares, shadows):
                    return np.sqrt(np.maximum(squares**2 - (shadows**2).sum(axis=1), 0))
                """,
            ),
            Mistake(
                "not_summed_by_row",
                "Each image needs one projection² of its own. Square `shadows`, and add up each "
                "row with `.sum(axis=1)`.",
                """
                def leftover_lengths(squares, shadows):
                    return np.sqrt(np.maximum(squares - (shadows**2).sum(), 0))
                """,
                """
                def leftover_lengths(squares, shadows):
                    return np.sqrt(np.maximum(squares - (shadows**2).sum(axis=0), 0))
                """,
                """
                def leftover_lengths(squares, shadows):
                    return np.sqrt(np.maximum(squares - shadows**2, 0))
                """,
            ),
            Mistake(
                "shadows_not_squared",
                "The numbers of a projection must each be squared before they are added up.",
                """
                def leftover_lengths(squares, shadows):
                    return np.sqrt(np.maximum(squares - shadows.sum(axis=1), 0))
                """,
                """
                def leftover_lengths(squares, shadows):
                    return np.sqrt(np.maximum(squares - shadows.sum(axis=1) ** 2, 0))
                """,
            ),
            Mistake(
                "max_not_maximum",
                "This keeps only the largest of all. `np.max` gives one number, and `np.maximum` "
                "compares in each place.",
                """
                def leftover_lengths(squares, shadows):
                    return np.sqrt(np.max(squares - (shadows**2).sum(axis=1), 0))
                """,
            ),
            Mistake(
                "subtracted_backward",
                "The subtraction is the wrong way around. The whole is the longest side, so take "
                "the projection² away from it.",
                """
                def leftover_lengths(squares, shadows):
                    return np.sqrt(np.maximum((shadows**2).sum(axis=1) - squares, 0))
                """,
            ),
        ],
    ),
    Exercise(
        pruned_nearest,
        cases=[
            _search([70, 20, 35, 90, 45], [80, 50, 40, 95, 60]),
            _search([50, 30, 10], [55, 45, 20]),
            _search([99, 15, 30, 25, 10, 40], [120, 70, 35, 50, 60, 45]),
            _search([40, 10, 25, 30], [55, 60, 35, 45]),
            _search([12], [12]),
            _search([80, 30, 10, 20], [85, 30, 30, 30]),
            _search([*range(60, 20, -2)], [*range(90, 78, -1), 39, *range(77, 70, -1)]),
        ],
        hints=(
            "Which row do you measure first? Once you know its distance, which rows are left?",
            "`bounds.argmin()` is the favorite. `np.flatnonzero` turns a comparison into row "
            "numbers. `min(rows, key=measure)` gives the first row with the smallest distance.",
            """
            Fill in the blanks:
            ```
            def pruned_nearest(bounds, measure):
                limit = measure(____)
                survivors = np.flatnonzero(____)
                return min(____, key=____)
            ```
            """,
        ),
        why="The survivors come in order of row number, and `min` keeps the first of equals.",
        mistakes=[
            Mistake(
                "favorite_trusted",
                "This returns the favorite, the row with the lowest bound. Another survivor can be "
                "nearer, so compare their true distances with `measure`.",
                """
                def pruned_nearest(bounds, measure):
                    return bounds.argmin()
                """,
            ),
            Mistake(
                "ruled_out_row_measured",
                "It measures a row that the limit rules out. Measure only the favorite first, and "
                "then only the rows whose bound is not above that distance.",
                """
                def pruned_nearest(bounds, measure):
                    return min(range(len(bounds)), key=measure)
                """,
                """
                def pruned_nearest(bounds, measure):
                    return min(np.flatnonzero(bounds > measure(bounds.argmin())), key=measure)
                """,
            ),
            Mistake(
                "equal_bound_ruled_out",
                "A row whose bound equals the limit is ruled out here. It could still tie for the "
                "win, so keep it: `<=`.",
                """
                def pruned_nearest(bounds, measure):
                    return min(np.flatnonzero(bounds < measure(bounds.argmin())), key=measure)
                """,
            ),
            Mistake(
                "distance_not_row",
                "This is the smallest distance. Return the row number that has it.",
                """
                def pruned_nearest(bounds, measure):
                    survivors = np.flatnonzero(bounds <= measure(bounds.argmin()))
                    return min(measure(row) for row in survivors)
                """,
            ),
            Mistake(
                "position_among_survivors",
                "This is the winner's position among the survivors. Look that position up in the "
                "survivors, to get its row number.",
                """
                def pruned_nearest(bounds, measure):
                    survivors = np.flatnonzero(bounds <= measure(bounds.argmin()))
                    return np.argmin([measure(row) for row in survivors])
                """,
            ),
            Mistake(
                "survivors_not_compared",
                "This returns the first survivor. Compare the survivors by their true distances: "
                "`key=measure`.",
                """
                def pruned_nearest(bounds, measure):
                    return min(np.flatnonzero(bounds <= measure(bounds.argmin())))
                """,
            ),
            Mistake(
                "tie_to_a_later_row",
                "On a tie, the lowest row number must win, even against the favorite. Go through "
                "all the survivors in order, and keep the first of equals.",
                """
                def pruned_nearest(bounds, measure):
                    best = bounds.argmin()
                    for row in np.flatnonzero(bounds <= measure(best)):
                        if measure(row) < measure(best):
                            best = row
                    return best
                """,
                """
                def pruned_nearest(bounds, measure):
                    survivors = np.flatnonzero(bounds <= measure(bounds.argmin()))
                    return min(survivors[::-1], key=measure)
                """,
            ),
            Mistake(
                "measure_needs_one_row",
                "`measure` takes one row number, not a bound, a mask or a whole array. `.argmin()` "
                "and `np.flatnonzero` give row numbers.",
                """
                def pruned_nearest(bounds, measure):
                    return measure(bounds.min())
                """,
            ),
        ],
    ),
    Exercise(
        worth_measuring,
        cases=[
            Case(bounds=np.array([[1, 5, 9], [8, 2, 6]]), limits=np.array([5, 7])),
            Case(bounds=np.array([[4, 1], [6, 9]]), limits=np.array([8, 2])),
            Case(bounds=np.array([[0.5, 2.75, 2.25, 3]]), limits=np.array([2.5])),
            Case(
                about="These are the bounds of 5 queries and 40 examples.",
                bounds=_made_up(5, 40) + 1,
                limits=np.array([0.2, 1.9, 0.7, 1.1, 0.4]),
            ),
        ],
        hints=(
            "Each limit belongs to a row of `bounds`. What shape must the limits have for that?",
            "`[:, None]` stands a flat array in a column. `<=` broadcasts, as `+` and `-` do.",
            """
            Fill in the blanks:
            ```
            def worth_measuring(bounds, limits):
                return ____ <= ____[____]
            ```
            """,
        ),
        why="As a column, each limit is compared with its own row. `<=` keeps the ties.",
        mistakes=[
            Mistake(
                "limits_not_a_column",
                "The limits are flat, so they line up with the columns. Each belongs to a row: "
                "stand them up with `[:, None]`.",
                """
                def worth_measuring(bounds, limits):
                    return bounds <= limits
                """,
                """
                def worth_measuring(bounds, limits):
                    return bounds < limits
                """,
                """
                def worth_measuring(bounds, limits):
                    return limits >= bounds
                """,
                """
                def worth_measuring(bounds, limits):
                    return bounds <= limits[None, :]
                """,
            ),
            Mistake(
                "equal_bound_ruled_out",
                "A bound that equals its limit is not above it, so it must be True. Use `<=`.",
                """
                def worth_measuring(bounds, limits):
                    return bounds < limits[:, None]
                """,
            ),
            Mistake(
                "comparison_reversed",
                "This marks the bounds above the limit. Those are the ones to drop: mark the "
                "others.",
                """
                def worth_measuring(bounds, limits):
                    return bounds > limits[:, None]
                """,
                """
                def worth_measuring(bounds, limits):
                    return bounds >= limits[:, None]
                """,
            ),
            Mistake(
                "positions_not_marks",
                "This gives positions. Return the comparison itself: a table of True and False.",
                """
                def worth_measuring(bounds, limits):
                    return np.flatnonzero(bounds <= limits[:, None])
                """,
                """
                def worth_measuring(bounds, limits):
                    return np.where(bounds <= limits[:, None])
                """,
            ),
            Mistake(
                "bounds_not_marks",
                "This picks the bounds with the mask. Return the mask itself.",
                """
                def worth_measuring(bounds, limits):
                    return bounds[bounds <= limits[:, None]]
                """,
            ),
            Mistake(
                "one_limit_for_all",
                "All rows are compared with the same limit. Each row has its own.",
                """
                def worth_measuring(bounds, limits):
                    return bounds <= limits[0]
                """,
                """
                def worth_measuring(bounds, limits):
                    return bounds <= limits.max()
                """,
            ),
        ],
    ),
]
