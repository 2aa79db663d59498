"""Lesson 07: classify and train."""

from dojo_helpers.exercises.samples import made_up_pixels
from dojo_helpers.exercises.spec import Case, Exercise
from dojo_solutions.build_records import Example
from dojo_solutions.classifier import classify, train


def _examples(*rows: list[int]) -> list[Example]:
    return [Example(row[0], row[1:]) for row in rows]


THREE = _examples([7, 0, 10], [4, 200, 190], [3, 90, 100])
SIX = _examples([5, 60, 60], [8, 250, 9], [6, 40, 30], [9, 12, 14], [9, 200, 220], [2, 25, 45])
FAR = [Example(label, [level] * 784) for label, level in [(6, 10), (8, 45), (5, 0), (3, 30)]]
MADE_UP = [Example(label, made_up_pixels(label)) for label in (4, 9, 2, 7, 5)]
SMUDGED = [min(255, pixel + 9) for pixel in made_up_pixels(7)]

EXERCISES = [
    Exercise(
        classify,
        cases=[
            Case(pixels=[210, 180], examples=THREE),
            Case(pixels=[3, 6], examples=THREE),
            Case(pixels=[80, 120], examples=THREE),
            Case(pixels=[10, 10], examples=SIX),
            Case(pixels=[9, 0, 70], examples=_examples([5, 9, 9, 9], [0, 9, 0, 70], [8, 0, 0, 60])),
            Case(
                pixels=[100, 100],
                examples=_examples([2, 150, 100], [6, 130, 130], [2, 40, 161], [9, 255, 250]),
            ),
            Case(pixels=[0, 0], examples=_examples([1, 5, 2], [8, 5, 1], [6, 3, 5])),
            Case(
                about="The images are made up, with 784 pixels.", pixels=SMUDGED, examples=MADE_UP
            ),
            Case(
                about="The images have 784 pixels, and even the nearest is 5,880 away.",
                pixels=[255] * 784,
                examples=FAR,
            ),
        ],
        hints=(
            "Which example looks most like `pixels`? Once you have it, which part is the answer?",
            "`min(examples, key=f)` gives the example for which `f` returns the smallest number. "
            "Define `f` inside `classify`, where it can see `pixels`, and let it call `distance`.",
            "Fill in the blanks:\n```\ndef classify(pixels, examples):\n"
            "    def distance_to(example):\n        return ____\n\n"
            "    nearest = min(____, key=____)\n    return ____\n```",
        ),
        why="`min` with a key does the searching, so there is no best-so-far to keep track of.",
        mistakes=[],
    ),
    Exercise(
        train,
        cases=[
            Case("train(examples)(pixels)", examples=THREE, pixels=[210, 180]),
            Case("train(examples)(pixels)", examples=THREE, pixels=[3, 6]),
            Case("train(examples)(pixels)", examples=SIX, pixels=[24, 47]),
            Case(
                "list(map(train(examples), images))",
                about="One model is asked about three images in turn.",
                examples=THREE,
                images=[[3, 6], [80, 120], [210, 180]],
            ),
            Case(
                "[model(pixels) for model in [train(first), train(second)]]",
                about="Two models are trained on different examples, and then both are asked.",
                first=_examples([1, 0, 20], [8, 250, 250]),
                second=_examples([6, 240, 200], [2, 5, 0]),
                pixels=[0, 0],
            ),
            Case(
                "train(examples)(pixels)",
                about="The images are made up, with 784 pixels.",
                examples=MADE_UP,
                pixels=SMUDGED,
            ),
        ],
        hints=(
            "`train` gets the examples now, and the image comes later. "
            "What kind of value can it return that waits for an image?",
            "A function that is defined inside another remembers the outer one's parameters. "
            "Let the inner one call `classify`. Return it by its name, with no parentheses.",
            "Fill in the blanks:\n```\ndef train(examples):\n    def model(____):\n"
            "        return ____\n\n    return ____\n```",
        ),
        why="The inner function remembers `examples`, so a model needs only the pixels.",
        mistakes=[],
    ),
]
