"""Lesson 08: accuracy."""

from numbers import Real
from typing import Any

from dojo_coaching.samples import LONG, REAL_LENGTH, made_up_pixels
from dojo_coaching.spec import Case, Exercise, Mistake
from dojo_solutions.lessons.build_records import Example
from dojo_solutions.lessons.validation_accuracy import accuracy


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


# The model is wrong on every seventh of these, and on the last ten.
MANY = [Example(n % 10, [n % 10 if n % 7 and n < 5000 else 9 - n % 10]) for n in range(REAL_LENGTH)]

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
            Case(about=LONG, model=_ToyModel(), examples=MANY),
        ],
        hints=(
            "For one example, how can you tell whether the model is right? "
            "And how do you turn a count of right answers into a fraction?",
            "`model(example.pixels)` is the model's answer, and `example.label` is the truth. "
            "Count how often they are equal. `len` tells you how many examples there are.",
            """
            Fill in the blanks:
            ```
            def accuracy(model, examples):
                correct = ____
                for example in examples:
                    if ____ == ____:
                        correct += 1
                return ____ / ____
            ```
            """,
        ),
        why="The model sees only the pixels. The label is used only to grade its answer.",
        mistakes=[
            Mistake(
                "returns_the_count",
                "You return how many are right. Divide that by the number of examples, to get a "
                "fraction.",
                """
                def accuracy(model, examples):
                    correct = 0
                    for example in examples:
                        if model(example.pixels) == example.label:
                            correct += 1
                    return correct
                """,
            ),
            Mistake(
                "model_needs_pixels",
                "The model takes the pixels of one image, and nothing else. Give it "
                "`example.pixels`.",
                """
                def accuracy(model, examples):
                    correct = 0
                    for example in examples:
                        if model(example) == example.label:
                            correct += 1
                    return correct / len(examples)
                """,
            ),
            Mistake(
                "nothing_counts_as_right",
                "The result is always 0. Compare `model(example.pixels)` with `example.label`, "
                "and add 1 to your count when they are equal.",
                """
                def accuracy(model, examples):
                    correct = 0
                    for example in examples:
                        if model == example.label:
                            correct += 1
                    return correct / len(examples)
                """,
            ),
            Mistake(
                "counter_stuck_at_one",
                "The count never gets past 1. Add to it with `+= 1`; `= 1` only replaces it.",
                """
                def accuracy(model, examples):
                    correct = 0
                    for example in examples:
                        if model(example.pixels) == example.label:
                            correct = 1
                    return correct / len(examples)
                """,
            ),
            Mistake(
                "whole_number_division",
                "Your fraction is cut down to a whole number. Divide with one `/`, and do not "
                "use `int`.",
                """
                def accuracy(model, examples):
                    correct = 0
                    for example in examples:
                        if model(example.pixels) == example.label:
                            correct += 1
                    return correct // len(examples)
                """,
            ),
            Mistake(
                "returns_the_error_rate",
                "You count the wrong predictions. Count those that are equal to the label.",
                """
                def accuracy(model, examples):
                    correct = 0
                    for example in examples:
                        if model(example.pixels) != example.label:
                            correct += 1
                    return correct / len(examples)
                """,
            ),
            Mistake(
                "everything_counts_as_right",
                "The result is always 1. Count an example as right only if the prediction "
                "equals `example.label`, and divide by the number of all examples.",
                """
                def accuracy(model, examples):
                    correct = 0
                    for example in examples:
                        if example.label == example.label:
                            correct += 1
                    return correct / len(examples)
                """,
                """
                def accuracy(model, examples):
                    correct = total = 0
                    for example in examples:
                        if model(example.pixels) == example.label:
                            correct += 1
                            total += 1
                    return correct / total
                """,
            ),
            Mistake(
                "divides_by_another_size",
                "You divide by another number than that of the examples. Divide by "
                "`len(examples)`.",
                """
                def accuracy(model, examples):
                    correct = 0
                    for example in examples:
                        if model(example.pixels) == example.label:
                            correct += 1
                    return correct / 500
                """,
                """
                def accuracy(model, examples):
                    correct = 0
                    for example in examples:
                        if model(example.pixels) == example.label:
                            correct += 1
                    return correct / 5000
                """,
                """
                def accuracy(model, examples):
                    correct = 0
                    for example in examples:
                        if model(example.pixels) == example.label:
                            correct += 1
                    return correct / len(example)
                """,
                """
                def accuracy(model, examples):
                    correct = 0
                    for example in examples:
                        if model(example.pixels) == example.label:
                            correct += 1
                    return correct / len(example.pixels)
                """,
                """
                def accuracy(model, examples):
                    correct = 0
                    for example in examples:
                        if model(example.pixels) == example.label:
                            correct += 1
                    return correct / 100
                """,
            ),
            Mistake(
                "count_starts_at_one",
                "The count is 1 too high. Start it at 0.",
                """
                def accuracy(model, examples):
                    correct = 1
                    for example in examples:
                        if model(example.pixels) == example.label:
                            correct += 1
                    return correct / len(examples)
                """,
            ),
            Mistake(
                "only_last_example_counts",
                "Only the last example counts. Indent the `if`, so that it is inside the loop.",
                """
                def accuracy(model, examples):
                    correct = 0
                    for example in examples:
                        guess = model(example.pixels)
                    if guess == example.label:
                        correct += 1
                    return correct / len(examples)
                """,
            ),
            Mistake(
                "first_example_skipped",
                "The first example is left out. Python counts from 0, and every example counts.",
                """
                def accuracy(model, examples):
                    correct = 0
                    for example in examples[1:]:
                        if model(example.pixels) == example.label:
                            correct += 1
                    return correct / len(examples)
                """,
            ),
            Mistake(
                "divides_by_the_list",
                "A number can't be divided by a list. `len(examples)` says how many there are.",
                """
                def accuracy(model, examples):
                    correct = 0
                    for example in examples:
                        if model(example.pixels) == example.label:
                            correct += 1
                    return correct / examples
                """,
            ),
        ],
        view=lambda value: str(value) if isinstance(value, bool) else value,  # True equals 1.
    )
]
