"""Lesson 15: cut_patches, move_centers, pool, whiten and step_downhill."""

from typing import Any

import numpy as np

from dojo_helpers.exercises.samples import made_up_pixels
from dojo_helpers.exercises.spec import Case, Exercise
from dojo_solutions.numpy_search import squared_distances
from dojo_solutions.patch_features import cut_patches, move_centers, pool
from dojo_solutions.perceptron import step_downhill
from dojo_solutions.whitening import whiten


def _floats(*rows: Any) -> np.ndarray:
    return np.array(rows, dtype=float)


def _made_up(seed: int, *shape: int) -> np.ndarray:
    return np.reshape(made_up_pixels(seed, int(np.prod(shape))), shape) / 8


TURN = _floats([0.6, -0.8], [0.8, 0.6])

EXERCISES = [
    Exercise(
        cut_patches,
        cases=[
            Case(image=np.arange(9).reshape(3, 3), size=2, step=1),
            Case(image=np.arange(16).reshape(4, 4), size=2, step=2),
            Case(image=np.eye(6, dtype=int), size=3, step=2),
            Case(image=np.arange(10).reshape(2, 5), size=2, step=3),
            Case(image=np.arange(15).reshape(5, 3), size=3, step=1),
            Case(image=np.eye(4, dtype=int), size=2, step=1),
            Case(about="The image is 28 × 28.", image=_made_up(1, 28, 28), size=6, step=2),
        ],
        hints=(
            "At which rows can a patch start, so that all of it still fits? And at which columns?",
            "Use two loops, one inside the other, each with a `range` that has a step. The last "
            "start is `height - size`. Slice the patch out, `.ravel()` it and `append` it.",
            "Fill in the blanks:\n```\ndef cut_patches(image, size, step):\n"
            "    height, width = image.shape\n    patches = []\n"
            "    for top in range(0, ____, step):\n        for left in range(0, ____, step):\n"
            "            patches.append(image[____, ____].ravel())\n"
            "    return np.array(patches)\n```",
        ),
        why="Two loops work as well. `sliding_window_view` is NumPy's faster way: it offers the "
        "window at every place, and `::step` keeps the places that we want.",
        mistakes=[],
    ),
    Exercise(
        move_centers,
        cases=[
            Case(
                points=_floats([1, 2], [9, 9], [2, 6]),
                nearest=np.array([0, 1, 0]),
                centers=_floats([1, 1], [5, 5]),
            ),
            Case(
                points=_floats([0, 0], [8, 6]),
                nearest=np.array([0, 2]),
                centers=_floats([1, 1], [0, 9], [7, 7], [20, 5]),
            ),
            Case(
                points=_floats([1, 0, 2], [9, 8, 7], [2, 0, 2], [4, 3, 2], [0, 1, 1]),
                nearest=np.array([1, 0, 1, 1, 1]),
                centers=_floats([8, 8, 8], [2, 2, 2]),
            ),
            Case(
                about="There are 40 points of 36 numbers, and 7 centers.",
                points=_made_up(1, 40, 36),
                nearest=squared_distances(_made_up(1, 40, 36), _made_up(2, 7, 36)).argmin(axis=1),
                centers=_made_up(2, 7, 36),
            ),
        ],
        hints=(
            "Take center number 0. Which points are its own? What should happen if there are none?",
            "Copy `centers`, and loop over their numbers. `nearest == number` picks a center's "
            "points, `len` counts them, and `.mean(axis=0)` gives their middle.",
            "Fill in the blanks:\n```\ndef move_centers(points, nearest, centers):\n"
            "    moved = centers.copy()\n    for number in range(len(centers)):\n"
            "        members = points[____]\n        if ____:\n"
            "            moved[number] = ____\n    return moved\n```",
        ),
        why="It starts from a copy, so a center with no points stays where it was.",
        mistakes=[],
    ),
    Exercise(
        pool,
        cases=[
            Case(maps=_floats([[1, 10], [2, 20]], [[3, 30], [4, 80]]), size=2),
            Case(about="The shape is (4, 4, 1).", maps=np.arange(16.0).reshape(4, 4, 1), size=2),
            Case(about="The shape is (2, 6, 3).", maps=_made_up(1, 2, 6, 3), size=2),
            Case(about="The shape is (8, 4, 2).", maps=_made_up(2, 8, 4, 2), size=4),
            Case(about="The shape is (12, 12, 5).", maps=_made_up(3, 12, 12, 5), size=3),
        ],
        hints=(
            "What shape does the result have? For its row 1 and column 0, where does the block "
            "start in `maps`?",
            "Make the result with `np.zeros`, and fill it in two loops. The block for `row` starts "
            "at `row * size`. `.mean(axis=(0, 1))` gives one mean for each center.",
            "Fill in the blanks:\n```\ndef pool(maps, size):\n"
            "    rows, columns, centers = maps.shape\n"
            "    pooled = np.zeros((rows // size, ____, centers))\n"
            "    for top in range(0, rows, size):\n        for left in range(0, columns, size):\n"
            "            block = maps[____, ____]\n"
            "            pooled[top // size, left // size] = ____\n    return pooled\n```",
        ),
        why="Two loops work as well. Here `reshape` splits each side into (which block, where in "
        "it), so one `mean` pools every block at once.",
        mistakes=[],
    ),
    Exercise(
        whiten,
        cases=[
            Case(
                rows=_floats([1, 7], [6, 2]), mean=_floats(1, 2), axes=TURN, spreads=_floats(5, 2)
            ),
            Case(rows=_floats([0, 0]), mean=_floats(3, -1), axes=TURN, spreads=_floats(4, 0.5)),
            Case(
                about="Only two of the three axes are kept, so each row gives two numbers.",
                rows=_floats([1, 2, 3], [7, 0, 5], [2, 2, 9], [4, 8, 1]),
                mean=_floats(3, 1, 2),
                axes=_floats([0.6, 0], [0.8, 0], [0, 1]),
                spreads=_floats(2, 0.25),
            ),
        ],
        hints=(
            "Which three moves does the picture show, and in what order? "
            "Can you write one line for each?",
            "You need no loop. `-` and `/` apply a short array to every row, "
            "and `@` is the matrix product that turns the rows.",
            "Fill in the blanks:\n```\ndef whiten(rows, mean, axes, spreads):\n"
            "    centered = ____\n    turned = centered @ ____\n    return ____\n```",
        ),
        why="The order matters: each spread belongs to an axis, so dividing comes after turning.",
        mistakes=[],
        tolerance=1e-4,  # Adding a tiny number to the spreads is a common habit.
    ),
    Exercise(
        step_downhill,
        cases=[
            Case(
                weights=_floats(5),
                velocity=_floats(-4),
                gradient=_floats(10),
                rate=0.1,
                momentum=0.5,
            ),
            Case(
                weights=_floats(1, 2, 3),
                velocity=_floats(7, 7, 7),
                gradient=_floats(4, 0, -2),
                rate=0.5,
                momentum=0,
            ),
            Case(
                weights=_made_up(1, 3, 2),
                velocity=_made_up(2, 3, 2),
                gradient=_made_up(3, 3, 2),
                rate=0.02,
                momentum=0.9,
            ),
        ],
        hints=(
            "Which of the two results do you need in order to work out the other?",
            "Arrays can be multiplied and added as a whole, so you need no loop. "
            "`return a, b` returns two values.",
            "Fill in the blanks:\n```\n"
            "def step_downhill(weights, velocity, gradient, rate, momentum):\n"
            "    new_velocity = ____ * velocity - ____\n    return ____, new_velocity\n```",
        ),
        why="With a momentum of 0 the old velocity drops out, and this is plain gradient descent.",
        mistakes=[],
    ),
]
