"""Lesson 00: greet."""

from dojo_helpers.exercises.spec import Case, Exercise
from dojo_solutions.getting_ready import greet

EXERCISES = [
    Exercise(
        greet,
        cases=[Case(name="Ada"), Case(name="Alan"), Case(name="Grace")],
        hints=(
            "Which parts of the greeting are always the same, and which part changes?",
            '`+` joins strings: `"rain" + "bow"` is `"rainbow"`. `return` hands the result back.',
            "Fill in the blanks:\n```\ndef greet(name):\n    return ____ + ____ + ____\n```",
        ),
        why="It returns the greeting and prints nothing, so other code can use the result.",
        mistakes=[],
    )
]
