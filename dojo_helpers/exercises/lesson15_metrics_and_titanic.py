"""Lesson 14: four metrics, a title from a name, and rescaled columns."""

from typing import Any

import numpy as np

from dojo_helpers.exercises.spec import Case, Exercise
from dojo_solutions.metrics import f1, fraction_correct, precision, recall
from dojo_solutions.titanic import rescale, title_of


def _case(labels: str, predictions: str, target: Any = None) -> Case:
    def listed(text: str) -> list[Any]:
        return [int(mark) for mark in text] if text.isdecimal() else text.split()

    wanted = {} if target is None else {"target": target}
    return Case(labels=listed(labels), predictions=listed(predictions), **wanted)


def _a_number(value: Any) -> Any:
    return str(value) if isinstance(value, bool | np.bool_) else value  # True equals 1.


TARGET_CASES = [
    _case("11100", "10010", 1),
    _case("0110000", "0111101", 1),
    _case("011100", "000110", 0),
    _case("773957", "737757", 7),
    _case("cat dog cat fox", "cat cat cat dog", "cat"),
    _case("30313233435303132333", "31303233535333102303", 3),
    _case("11", "11", 1),
    _case("010", "010", 1),
    _case("101", "000", 1),
    _case("101", "111", 0),
    _case("000", "010", 1),
    _case("10", "01", 1),
    _case("00", "00", 1),
]

FRACTION_CORRECT = Exercise(
    fraction_correct,
    cases=[
        _case("1001", "1011"),
        _case("01101", "11000"),
        _case("738", "739"),
        _case("10", "10"),
        _case("10", "01"),
        _case("cat dog fox", "dog dog cat"),
        _case("01234567890123456789012", "01234567390123456784512"),
    ],
    hints=(
        "When is one prediction right? And how many predictions are there in all?",
        "`zip(labels, predictions)` gives the pairs. Count the pairs whose two parts are equal, "
        "and divide by `len(labels)`.",
        "Fill in the blanks:\n```\ndef fraction_correct(labels, predictions):\n    correct = 0\n"
        "    for label, prediction in zip(____, ____):\n        if ____:\n"
        "            correct += 1\n    return ____ / ____\n```",
    ),
    why="`True` counts as 1 in a sum. `strict=True` makes `zip` refuse lists of unequal length.",
    mistakes=[],
    view=_a_number,
)

PRECISION = Exercise(
    precision,
    cases=TARGET_CASES,
    hints=(
        "Look only at the pairs whose prediction is `target`. How many of them are right?",
        "Keep two counts: how often the prediction is `target`, and how often the label is too. "
        "Before you divide, test whether the first count is 0.",
        "Fill in the blanks:\n```\ndef precision(labels, predictions, target):\n"
        "    pairs = zip(labels, predictions)\n"
        "    picked = [label for label, prediction in pairs if ____ == target]\n"
        "    if len(picked) == 0:\n        return ____\n"
        "    return picked.count(____) / ____\n```",
    ),
    why="It first keeps the examples that the model picked, then asks how many were right.",
    mistakes=[],
    view=_a_number,
)

RECALL = Exercise(
    recall,
    cases=TARGET_CASES,
    hints=(
        "Look only at the pairs whose label is `target`. How many of them did the model find?",
        "The top of the fraction is the same as in `precision`. The bottom is now how often the "
        "label is `target`. That can be 0 too.",
        "Fill in the blanks:\n```\ndef recall(labels, predictions, target):\n"
        "    pairs = zip(labels, predictions)\n"
        "    answers = [prediction for label, prediction in pairs if ____ == target]\n"
        "    if len(answers) == 0:\n        return ____\n"
        "    return answers.count(____) / ____\n```",
    ),
    why="It is `precision` with the roles of the labels and the predictions swapped.",
    mistakes=[],
    view=_a_number,
)

F1 = Exercise(
    f1,
    cases=TARGET_CASES,
    hints=(
        "Which two of your functions give the p and the r of the formula? When is p + r zero?",
        "Call `precision` and `recall`, each with all three arguments, and name the results "
        "`p` and `r`. Put brackets around the sum that you divide by.",
        "Fill in the blanks:\n```\ndef f1(labels, predictions, target):\n"
        "    p = precision(____)\n    r = ____\n    if ____ == 0:\n        return 0.0\n"
        "    return ____ / (____)\n```",
    ),
    why="The product on top pulls the result toward the lower of the two scores.",
    mistakes=[],
    view=_a_number,
)


TITLE_OF = Exercise(
    title_of,
    cases=[
        Case(name="Allen, Miss. Elisabeth Walton"),
        Case(name="Dean, Mr. Bertram Frank"),
        Case(name="van Billiard, Master. Walter John"),
        Case(name="Rothschild, Mrs. Martin (Elizabeth L. Barrett)"),
        Case(name="Reuchlin, Jonkheer. John George"),
        Case(name="Rothes, the Countess. of (Lucy)"),
    ],
    hints=(
        "Which mark comes before the title in every name, and which mark comes after it?",
        '`text.split(",")` cuts at commas, and `[1]` takes the second piece. Cut that piece '
        "again at the period. `.strip()` removes the spaces at both ends.",
        "Fill in the blanks:\n```\ndef title_of(name):\n    after_comma = name.split(____)[____]\n"
        "    return after_comma.split(____)[____].strip()\n```",
    ),
    why="Family names and titles can hold spaces, so it cuts at the two marks instead.",
    mistakes=[],
)


def _tables(rows: list[list[float]], training: list[list[float]]) -> Case:
    return Case(rows=np.array(rows, dtype=float), training=np.array(training, dtype=float))


RESCALE = Exercise(
    rescale,
    cases=[
        _tables([[20, 2], [40, 3]], [[10, 1], [50, 3], [20, 3]]),
        _tables([[90, 0], [20, 4]], [[10, 5], [50, 1]]),
        _tables([[1, 0.25, -4]], [[0, 0.1, -8], [3, 0.6, 2], [2, 0.2, 0], [1, 0.3, 1]]),
        _tables([[20, 7], [30, 9]], [[10, 7], [50, 7]]),
    ],
    hints=(
        "Which table gives the lowest and the highest value? And do you need one lowest value, "
        "or one for each column?",
        "`training.min(axis=0)` gives each column's lowest value, and `max` works the same way. "
        "`span[span == 0] = 1` replaces every 0 in the array `span`.",
        "Fill in the blanks:\n```\ndef rescale(rows, training):\n    low = ____.min(axis=0)\n"
        "    span = ____ - low\n    span[____] = 1\n    return (____) / ____\n```",
    ),
    why="`low` and `span` come from `training` alone, so the test part stays unseen.",
    mistakes=[],
)

EXERCISES = [FRACTION_CORRECT, PRECISION, RECALL, F1, TITLE_OF, RESCALE]
