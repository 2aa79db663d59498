"""Lesson 12: other distances, fewer grays and blur."""

from typing import Any

import numpy as np

from dojo_helpers.exercises.samples import made_up_pixels
from dojo_helpers.exercises.spec import Case, Exercise
from dojo_solutions.distances_and_blur import blur, fewer_grays, manhattan, power_distance

AS_LOADED = "The pixels are `uint8`, as they are when you load the digits."


def _measuring(query: Any, examples: Any, kind: type = float, **p: float) -> Case:
    about = AS_LOADED if kind is np.uint8 else ""
    return Case(about=about, query=np.array(query, kind), examples=np.array(examples, kind), **p)


MANHATTAN = Exercise(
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
        "Fill in the blanks:\n```\ndef manhattan(query, examples):\n"
        "    differences = examples - ____\n    return np.abs(____).sum(axis=____)\n```",
    ),
    why="One float side makes the whole subtraction float. `axis=-1` means the last axis, "
    "so this also works for a single example.",
    mistakes=[],
)


POWER_DISTANCE = Exercise(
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
        "Fill in the blanks:\n```\ndef power_distance(query, examples, p):\n"
        "    sizes = np.abs(____)\n    return (sizes ** ____).sum(axis=1) ** (____)\n```",
    ),
    why="Floats hold 255 to the power 100 with room to spare. `np.abs` comes first, "
    "because an odd power keeps a minus sign.",
    tolerance=1e-5,
    mistakes=[],
)


def _graying(rows: Any, levels: int) -> Case:
    return Case(images=np.array(rows, np.uint8), levels=levels)


FEWER_GRAYS = Exercise(
    fewer_grays,
    cases=[
        _graying([[0, 60, 70], [130, 200, 255]], 4),
        _graying([[0, 127], [128, 255]], 2),
        _graying(np.arange(256).reshape(16, 16), 8),
        _graying(np.arange(256).reshape(8, 32), 64),
    ],
    hints=(
        "If 256 grays are cut into `levels` equal steps, how wide is one step? "
        "How many whole steps fit into a pixel's value?",
        "The step is `256 // levels`. Dividing with `//` counts the whole steps, and multiplying "
        "goes back to a gray. Both work on the whole array at once.",
        "Fill in the blanks:\n```\ndef fewer_grays(images, levels):\n"
        "    step = 256 // ____\n    return images // ____ * ____\n```",
    ),
    why="`//` drops the remainder, so multiplying back lands on the bottom of each step.",
    pictures=True,
    mistakes=[],
)


BLUR = Exercise(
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
        Case(about=AS_LOADED, image=np.array(made_up_pixels(1, 90), np.uint8).reshape(9, 10), n=7),
    ],
    hints=(
        "For the pixel at `row` and `column`, where does its window start and end? "
        "What if that start is less than 0?",
        "The window reaches `n // 2` to each side. Loop over rows and columns, slice the window "
        "out of `image`, and put its `.mean()` into a new array from `np.zeros(image.shape)`. "
        "`max(0, ...)` keeps a start from going negative.",
        "Fill in the blanks:\n```\ndef blur(image, n):\n    reach = n // 2\n"
        "    result = np.zeros(image.shape)\n    for row in range(image.shape[0]):\n"
        "        for column in range(image.shape[1]):\n"
        "            top, left = max(0, ____), max(0, ____)\n"
        "            window = image[top : ____, left : ____]\n"
        "            result[row, column] = ____\n    return result\n```",
    ),
    why="This is the fast way, for thousands of images: it adds shifted copies of whole images, "
    "with no loop over pixels. The same sums on an image of ones count each window's pixels.",
    tolerance=1e-4,
    pictures=True,
    mistakes=[],
)

EXERCISES = [MANHATTAN, POWER_DISTANCE, FEWER_GRAYS, BLUR]
