"""Lesson 08: accuracy."""

from numbers import Real
from typing import Any

from dojo_helpers.exercises.samples import made_up_pixels
from dojo_helpers.exercises.spec import Case, Exercise
from dojo_solutions.build_records import Example
from dojo_solutions.validation_accuracy import accuracy


class _ToyModel:
    """Answers with the image's first pixel, so that a case shows which answers are right."""

    def __call__(self, pixels: Any) -> int:
        if isinstance(pixels, Real) or not all(isinstance(pixel, Real) for pixel in pixels[:2]):
            raise TypeError("a model takes the pixels of one image")
        return pixels[0]

    def __repr__(self) -> str:
        return "model"


def _case(labels: str, answers: str, length: int = 2) -> Case:
    examples = [
        Example(int(label), [int(answer), *made_up_pixels(n + 1, length - 1)])
        for n, (label, answer) in enumerate(zip(labels, answers))
    ]
    about = f"The labels are {', '.join(labels)}, and this toy model answers {', '.join(answers)}."
    return Case(about=about, model=_ToyModel(), examples=examples)


EXERCISES = [
    Exercise(
        accuracy,
        cases=[
            _case(labels="7140", answers="7190"),
            _case(labels="385", answers="685"),
            _case(labels="26", answers="26"),
            _case(labels="94", answers="49"),
            _case(labels="5508312", answers="5608817", length=784),
            _case(labels="01234567890123456789012", answers="01234567390123456784512", length=1),
        ],
        hints=(
            "For one example, how can you tell whether the model is right? "
            "And how do you turn a count of right answers into a fraction?",
            "`model(example.pixels)` is the model's answer, and `example.label` is the truth. "
            "Count how often they are equal. `len` tells you how many examples there are.",
            "Fill in the blanks:\n```\ndef accuracy(model, examples):\n    correct = ____\n"
            "    for example in examples:\n        if ____ == ____:\n"
            "            correct += 1\n    return ____ / ____\n```",
        ),
        why="The model sees only the pixels. The label is used only to grade its answer.",
        mistakes=[],
        view=lambda value: str(value) if isinstance(value, bool) else value,  # True equals 1.
    )
]
