"""Distances and blur: other distances, fewer grays and blur."""

from typing import Any

import numpy as np

from dojo_coaching.samples import made_up_pixels
from dojo_coaching.spec import Case, Exercise, Mistake
from dojo_solutions.lessons.distances_and_blur import blur, fewer_grays, manhattan, power_distance

AS_LOADED = "The pixels are `uint8`, as they are when you load the digits."


def _measuring(query: Any, examples: Any, kind: type = float, **p: float) -> Case:
    about = AS_LOADED if kind is np.uint8 else ""
    return Case(about=about, query=np.array(query, kind), examples=np.array(examples, kind), **p)


def _graying(rows: Any, levels: int) -> Case:
    return Case(images=np.array(rows, np.uint8), levels=levels)


EXERCISES = [
    Exercise(
        manhattan,
        cases=[
            _measuring([1, 2], [[5, 5], [4, 0], [0, 0]]),
            _measuring([10, 0, 7], [[0, 10, 9]]),
            _measuring([10, 200], [[0, 255], [250, 0]], np.uint8),
            _measuring(made_up_pixels(1), [made_up_pixels(2), [255] * 784, [0] * 784], np.uint8),
        ],
        hints=(
            "How far is it along each pixel, whichever way you go? How do you get one total "
            "for each example?",
            "`query.astype(float)` makes subtracting safe. `np.abs` drops the minus signs, "
            "and `.sum(axis=1)` adds up each row.",
            """
            Fill in the blanks:
            ```
            def manhattan(query, examples):
                differences = examples - ____
                return np.abs(____).sum(axis=____)
            ```
            """,
        ),
        why="One float side makes the whole subtraction float. `axis=-1` means the last axis, "
        "so this also works for a single example.",
        mistakes=[
            Mistake(
                "signs_kept",
                "The differences keep their signs, so +3 and −3 cancel out. Use `np.abs` before "
                "you add.",
                """
                def manhattan(query, examples):
                    differences = examples - query.astype(float)
                    return differences.sum(axis=1)
                """,
                """
                def manhattan(query, examples):
                    differences = examples - query
                    return differences.sum(axis=1)
                """,
            ),
            Mistake(
                "abs_after_adding",
                "The signs are dropped after adding, when +3 and −3 have already canceled out. Use "
                "`np.abs` first, and then add.",
                """
                def manhattan(query, examples):
                    differences = examples - query.astype(float)
                    return np.abs(differences.sum(axis=1))
                """,
            ),
            Mistake(
                "one_total_for_all",
                "This is one total for the whole table. `.sum(axis=1)` gives one for each example.",
                """
                def manhattan(query, examples):
                    differences = examples - query.astype(float)
                    return np.abs(differences).sum()
                """,
            ),
            Mistake(
                "columns_added",
                "This adds down the columns, which gives one total for each pixel. `.sum(axis=1)` "
                "gives one for each example.",
                """
                def manhattan(query, examples):
                    differences = examples - query.astype(float)
                    return np.abs(differences).sum(axis=0)
                """,
            ),
            Mistake(
                "still_euclidean",
                "A square or a root of the Euclidean recipe is still in there. The Manhattan "
                "distance has neither.",
                """
                def manhattan(query, examples):
                    differences = examples - query.astype(float)
                    return np.sqrt(np.abs(differences).sum(axis=1))
                """,
            ),
            Mistake(
                "uint8_wraps",
                "Floats work, but `uint8` pixels wrap around: 0 − 10 becomes 246. Turn one side "
                "into floats before you subtract.",
                """
                def manhattan(query, examples):
                    differences = examples - query
                    return np.abs(differences).sum(axis=1)
                """,
                """
                def manhattan(query, examples):
                    differences = query - examples
                    return np.abs(differences).sum(axis=1)
                """,
            ),
        ],
    ),
    Exercise(
        power_distance,
        cases=[
            _measuring([1, 2], [[5, 5], [4, 2], [1, 2]], p=2),
            _measuring([6, 0, 5], [[3, 4, 0], [7, 0, 5]], p=3),
            _measuring([1, 2], [[5, 0]], p=1),
            _measuring([0, 9], [[4, 0]], p=5),
            _measuring([1, 2], [[2, 1]], p=3),
            _measuring([10, 200], [[0, 255], [250, 0]], np.uint8, p=4),
            _measuring([0, 255], [[255, 0], [0, 250]], np.uint8, p=10),
            _measuring(made_up_pixels(1), [made_up_pixels(2), [255] * 784], np.uint8, p=3),
        ],
        hints=(
            "The Euclidean recipe has a 2 in it twice: once as a square, and once as a root. "
            "What takes their place? Which type of number never wraps around?",
            "Start as in `manhattan`, with floats and `np.abs`. Then `** p`, `.sum(axis=1)`, "
            "and `** (1 / p)`, with the parentheses.",
            """
            Fill in the blanks:
            ```
            def power_distance(query, examples, p):
                sizes = np.abs(____)
                return (sizes ** ____).sum(axis=1) ** (____)
            ```
            """,
        ),
        why="Floats hold 255 to the power 100 with room to spare. `np.abs` comes first, "
        "because an odd power keeps a minus sign.",
        tolerance=1e-5,
        mistakes=[
            Mistake(
                "integers_overflow",
                "Whole numbers wrap around or overflow here, for large values. Turn one side into "
                "floats before you subtract.",
                """
                def power_distance(query, examples, p):
                    differences = examples - query
                    return (np.abs(differences) ** p).sum(axis=1) ** (1 / p)
                """,
                """
                def power_distance(query, examples, p):
                    differences = query - examples
                    return (np.abs(differences) ** p).sum(axis=1) ** (1 / p)
                """,
                """
                def power_distance(query, examples, p):
                    differences = examples - query.astype(float)
                    return (np.abs(differences).astype(np.int64) ** p).sum(axis=1) ** (1 / p)
                """,
            ),
            Mistake(
                "odd_power_keeps_sign",
                "Even powers work, but an odd power keeps the minus sign: (−3)³ is −27. Use "
                "`np.abs` on the differences, before the power.",
                """
                def power_distance(query, examples, p):
                    differences = examples - query.astype(float)
                    return (differences**p).sum(axis=1) ** (1 / p)
                """,
                """
                def power_distance(query, examples, p):
                    differences = examples - query.astype(float)
                    return ((-differences) ** p).sum(axis=1) ** (1 / p)
                """,
            ),
            Mistake(
                "divided_not_rooted",
                "The total is divided by p. Python reads `** 1 / p` as `(** 1) / p`, so the root "
                "needs parentheses: `** (1 / p)`.",
                """
                def power_distance(query, examples, p):
                    differences = examples - query.astype(float)
                    return (np.abs(differences) ** p).sum(axis=1) ** 1 / p
                """,
            ),
            Mistake(
                "root_missing",
                "This is the sum of the powers. The last step is missing: take its p-th root.",
                """
                def power_distance(query, examples, p):
                    differences = examples - query.astype(float)
                    return (np.abs(differences) ** p).sum(axis=1)
                """,
            ),
            Mistake(
                "always_square_root",
                "This takes the square root for every p. The p-th root is `** (1 / p)`.",
                """
                def power_distance(query, examples, p):
                    differences = examples - query.astype(float)
                    return np.sqrt((np.abs(differences) ** p).sum(axis=1))
                """,
            ),
            Mistake(
                "root_undoes_power",
                "The power has no effect: this is the Manhattan distance for every p. The order "
                "is: power, then add, then root.",
                """
                def power_distance(query, examples, p):
                    differences = examples - query.astype(float)
                    return ((np.abs(differences) ** p) ** (1 / p)).sum(axis=1)
                """,
            ),
            Mistake(
                "not_one_for_each_example",
                "The result needs one distance for each example. Add up each row, with "
                "`.sum(axis=1)`.",
                """
                def power_distance(query, examples, p):
                    differences = examples - query.astype(float)
                    return (np.abs(differences) ** p).sum() ** (1 / p)
                """,
            ),
        ],
    ),
    Exercise(
        fewer_grays,
        cases=[
            _graying([[0, 60, 70], [130, 200, 255]], 4),
            _graying([[0, 127], [128, 255]], 2),
            _graying(np.arange(256).reshape(16, 16), 8),
            _graying(np.arange(256).reshape(8, 32), 64),
            _graying([made_up_pixels(1), made_up_pixels(2)], 16),
        ],
        hints=(
            "If 256 grays are cut into `levels` equal steps, how wide is one step? "
            "How many whole steps fit into a pixel's value?",
            "The step is `256 // levels`. Dividing with `//` counts the whole steps, and "
            "multiplying goes back to a gray. Both work on the whole array at once.",
            """
            Fill in the blanks:
            ```
            def fewer_grays(images, levels):
                step = 256 // ____
                return images // ____ * ____
            ```
            """,
        ),
        why="`//` drops the remainder, so multiplying back lands on the bottom of each step.",
        pictures=True,
        mistakes=[
            Mistake(
                "not_scaled_back",
                "These are the numbers of the steps: 0, 1, 2 and so on. Multiply by the width of a "
                "step, to get grays again.",
                """
                def fewer_grays(images, levels):
                    step = 256 // levels
                    return images // step
                """,
            ),
            Mistake(
                "levels_used_as_step",
                "`levels` is how many steps there are, not how wide one is. A step is `256 // "
                "levels` wide.",
                """
                def fewer_grays(images, levels):
                    return images // levels * levels
                """,
            ),
            Mistake(
                "nothing_dropped",
                "The pixels come back unchanged. `/` keeps the fraction, and multiplying first "
                "undoes itself. Divide with `//` first, and then multiply.",
                """
                def fewer_grays(images, levels):
                    step = 256 // levels
                    return images / step * step
                """,
            ),
            Mistake(
                "step_from_255",
                "The step is a little too narrow. From 0 to 255 there are 256 grays.",
                """
                def fewer_grays(images, levels):
                    step = 255 // levels
                    return images // step * step
                """,
                """
                def fewer_grays(images, levels):
                    step = 255 / levels
                    return images // step * step
                """,
            ),
            Mistake(
                "multiplied_by_levels",
                "The steps are counted correctly, but then multiplied by `levels`. Multiply by the "
                "width of a step.",
                """
                def fewer_grays(images, levels):
                    step = 256 // levels
                    return images // step * levels
                """,
            ),
            Mistake(
                "rounded_not_down",
                "This rounds to the nearest step, which may be the one above. `//` always rounds "
                "down.",
                """
                def fewer_grays(images, levels):
                    step = 256 // levels
                    return np.round(images / step) * step
                """,
            ),
        ],
    ),
    Exercise(
        blur,
        cases=[
            Case(image=np.array([[0, 0, 0], [0, 180, 0], [0, 0, 0]], float), n=3),
            Case(image=np.full((3, 3), 200.0), n=3),
            Case(image=np.array([[240, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 120]], float), n=3),
            Case(image=np.array([[10, 200], [90, 0]], float), n=1),
            Case(image=np.array(made_up_pixels(3, 42), float).reshape(7, 6), n=5),
            Case(
                about=AS_LOADED,
                image=np.array([[255, 200, 9], [100, 0, 70], [5, 90, 250]], np.uint8),
                n=3,
            ),
            Case(
                about=AS_LOADED, image=np.array(made_up_pixels(1, 90), np.uint8).reshape(9, 10), n=7
            ),
            Case(about=AS_LOADED, image=np.array(made_up_pixels(2), np.uint8).reshape(28, 28), n=3),
        ],
        hints=(
            "For the pixel at `row` and `column`, where does its window start and end? "
            "What if that start is less than 0?",
            "The window reaches `n // 2` to each side. Loop over rows and columns, slice the "
            "window out of `image`, and put its `.mean()` into a new array from "
            "`np.zeros(image.shape)`. `max(0, ...)` keeps a start from going negative.",
            """
            Fill in the blanks:
            ```
            def blur(image, n):
                reach = n // 2
                result = np.zeros(image.shape)
                for row in range(image.shape[0]):
                    for column in range(image.shape[1]):
                        top, left = max(0, ____), max(0, ____)
                        window = image[top : ____, left : ____]
                        result[row, column] = ____
                return result
            ```
            """,
        ),
        why="It reads from `image` and writes to `result`, so no window holds a blurred pixel. "
        "A slice stops at the edge by itself, and `.mean()` divides by the pixels that are there.",
        tolerance=1e-4,
        pictures=True,
        mistakes=[
            Mistake(
                "window_stops_early",
                "The window stops one pixel early, below and on the right. A slice leaves out its "
                "end, so add 1 there.",
                """
                def blur(image, n):
                    reach = n // 2
                    result = np.zeros(image.shape)
                    for row in range(image.shape[0]):
                        for column in range(image.shape[1]):
                            top, left = max(0, row - reach), max(0, column - reach)
                            window = image[top : row + reach, left : column + reach]
                            result[row, column] = window.mean()
                    return result
                """,
            ),
            Mistake(
                "negative_start",
                "Near the top and the left, the window starts below 0. Python counts that from the "
                "far end, so the window is empty or wrong. Use `max(0, ...)` for both starts.",
                """
                def blur(image, n):
                    reach = n // 2
                    result = np.zeros(image.shape)
                    for row in range(image.shape[0]):
                        for column in range(image.shape[1]):
                            top, left = (row - reach), (column - reach)
                            window = image[top : row + reach + 1, left : column + reach + 1]
                            result[row, column] = window.mean()
                    return result
                """,
            ),
            Mistake(
                "edges_too_dark",
                "The edges are too dark, because each total is divided by n × n, even where the "
                "window has fewer pixels. Divide by the pixels that are inside the image, as "
                "`.mean()` does.",
                """
                def blur(image, n):
                    reach = n // 2
                    result = np.zeros(image.shape)
                    for row in range(image.shape[0]):
                        for column in range(image.shape[1]):
                            top, left = max(0, row - reach), max(0, column - reach)
                            window = image[top : row + reach + 1, left : column + reach + 1]
                            result[row, column] = window.sum() / (n * n)
                    return result
                """,
            ),
            Mistake(
                "edges_skipped",
                "The pixels at the edges stay black. Loop over all the rows and all the columns; "
                "the window is what gets smaller there.",
                """
                def blur(image, n):
                    reach = n // 2
                    result = np.zeros(image.shape)
                    for row in range(reach, image.shape[0] - reach):
                        for column in range(reach, image.shape[1] - reach):
                            top, left = max(0, row - reach), max(0, column - reach)
                            window = image[top : row + reach + 1, left : column + reach + 1]
                            result[row, column] = window.mean()
                    return result
                """,
            ),
            Mistake(
                "reads_blurred_pixels",
                "Later windows hold pixels that are already blurred. Read every window from the "
                "unchanged `image`, and write into a new array.",
                """
                def blur(image, n):
                    reach = n // 2
                    result = image
                    for row in range(image.shape[0]):
                        for column in range(image.shape[1]):
                            top, left = max(0, row - reach), max(0, column - reach)
                            window = image[top : row + reach + 1, left : column + reach + 1]
                            result[row, column] = window.mean()
                    return result
                """,
                """
                def blur(image, n):
                    reach = n // 2
                    result = image = image.copy()
                    for row in range(image.shape[0]):
                        for column in range(image.shape[1]):
                            top, left = max(0, row - reach), max(0, column - reach)
                            window = image[top : row + reach + 1, left : column + reach + 1]
                            result[row, column] = window.mean()
                    return result
                """,
            ),
            Mistake(
                "fractions_cut_off",
                "The means lose their fractions. Divide with `/`, and store them in "
                "`np.zeros(image.shape)`, which holds floats. A copy of `image` holds only whole "
                "numbers.",
                """
                def blur(image, n):
                    reach = n // 2
                    result = image.copy()
                    for row in range(image.shape[0]):
                        for column in range(image.shape[1]):
                            top, left = max(0, row - reach), max(0, column - reach)
                            window = image[top : row + reach + 1, left : column + reach + 1]
                            result[row, column] = window.mean()
                    return result
                """,
            ),
            Mistake(
                "rows_sliced_twice",
                "Two pairs of square brackets cut the rows twice. Put both slices in one pair, "
                "with a comma between them.",
                """
                def blur(image, n):
                    reach = n // 2
                    result = np.zeros(image.shape)
                    for row in range(image.shape[0]):
                        for column in range(image.shape[1]):
                            top, left = max(0, row - reach), max(0, column - reach)
                            window = image[top : row + reach + 1][left : column + reach + 1]
                            result[row, column] = window.mean()
                    return result
                """,
            ),
            Mistake(
                "window_size_wrong",
                "The window is not n × n. It is `n` wide in all, so it reaches `n // 2` to each "
                "side.",
                """
                def blur(image, n):
                    reach = n
                    result = np.zeros(image.shape)
                    for row in range(image.shape[0]):
                        for column in range(image.shape[1]):
                            top, left = max(0, row - reach), max(0, column - reach)
                            window = image[top : row + reach + 1, left : column + reach + 1]
                            result[row, column] = window.mean()
                    return result
                """,
            ),
        ],
    ),
]
