"""Lesson 06: distance."""

from dojo_helpers.exercises.samples import made_up_pixels
from dojo_helpers.exercises.spec import Case, Exercise
from dojo_solutions.distance import distance

EXERCISES = [
    Exercise(
        distance,
        cases=[
            Case(a=[0, 3], b=[4, 0]),
            Case(a=[4, 6, 15], b=[1, 2, 3]),
            Case(a=[5, 9, 200], b=[5, 9, 200]),
            Case(a=[10], b=[3]),
            Case(a=[0, 255, 7, 200, 7], b=[255, 0, 30, 20, 1]),
            Case(
                about="The images are made up, with 784 pixels each.",
                a=made_up_pixels(1),
                b=made_up_pixels(2),
            ),
            Case(
                about="The images have 900 pixels each: one is all white, the other all black.",
                a=[255] * 900,
                b=[0] * 900,
            ),
        ],
        hints=(
            "What do you do with one pair of pixels? "
            "And how do you get one number from all the pairs, however many there are?",
            "`zip(a, b)` gives the pairs, `** 2` squares a difference, `sum` adds things up, "
            "and `math.sqrt` takes the root.",
            "Fill in the blanks:\n```\ndef distance(a, b):\n"
            "    squares = [____ for x, y in ____]\n    return math.sqrt(____)\n```",
        ),
        why="`zip` pairs the pixels up, so the same line works for 2 pixels and for 784.",
        mistakes=[],
        forms={"if you skip the square root": lambda rooted: rooted**2},
    )
]
