"""Metrics and the Titanic: four metrics, a title from a name, a `groupby` and rescaled columns."""

from typing import Any

import numpy as np
import pandas as pd

from dojo_coaching.spec import Case, Exercise, Mistake
from dojo_solutions.lessons.metrics_and_titanic import (
    f1,
    fraction_correct,
    precision,
    recall,
    rescale,
    survival_rates,
    title_of,
)


def _case(labels: str, predictions: str, target: Any = None) -> Case:
    def listed(text: str) -> list[Any]:
        return [int(mark) for mark in text] if text.isdecimal() else text.split()

    wanted = {} if target is None else {"target": target}
    return Case(labels=listed(labels), predictions=listed(predictions), **wanted)


def _a_number(value: Any) -> Any:
    return str(value) if isinstance(value, bool | np.bool_) else value  # True equals 1.


A_WHOLE_TEST = ("0010110" * 56 + "1", "01100" * 78 + "111")  # 393 passengers, as in the lesson.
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
    _case(*A_WHOLE_TEST, 1),
]


FIVE_PASSENGERS = pd.DataFrame(
    {
        "sex": ["male", "female", "male", "female", "male"],
        "class": [3, 1, 1, 2, 3],
        "survived": [0, 1, 1, 1, 0],
    }
)


def _by_group(rates: Any) -> dict[Any, float] | None:
    return rates.to_dict() if isinstance(rates, pd.Series) else None


def _tables(rows: list[list[float]], training: list[list[float]]) -> Case:
    return Case(rows=np.array(rows, dtype=float), training=np.array(training, dtype=float))


EXERCISES = [
    Exercise(
        fraction_correct,
        cases=[
            _case("1001", "1011"),
            _case("01101", "11000"),
            _case("738", "739"),
            _case("10", "10"),
            _case("10", "01"),
            _case("cat dog fox", "dog dog cat"),
            _case("01234567890123456789012", "01234567390123456784512"),
            _case(*A_WHOLE_TEST),
        ],
        hints=(
            "When is one prediction right? And how many predictions are there in all?",
            "`zip(labels, predictions)` gives the pairs. Count the pairs whose two parts are "
            "equal, and divide by `len(labels)`.",
            """
            Fill in the blanks:
            ```
            def fraction_correct(labels, predictions):
                correct = 0
                for label, prediction in zip(____, ____):
                    if ____:
                        correct += 1
                return ____ / ____
            ```
            """,
        ),
        why="The division comes once, after the loop. "
        "`strict=True` makes `zip` refuse lists of unequal length.",
        mistakes=[
            Mistake(
                "returns_the_count",
                "This is how many predictions are right. Divide it by how many there are.",
                """
                def fraction_correct(labels, predictions):
                    return sum(a == b for a, b in zip(labels, predictions))
                """,
            ),
            Mistake(
                "returns_a_percentage",
                "This is a percentage. Return a fraction from 0 to 1.",
                """
                def fraction_correct(labels, predictions):
                    correct = sum(a == b for a, b in zip(labels, predictions))
                    return 100 * correct / len(labels)
                """,
            ),
            Mistake(
                "all_or_nothing",
                "The result is 1 if every prediction is right, and 0 otherwise. Count the equal "
                "pairs one by one, and divide with `/`, not `//`.",
                """
                def fraction_correct(labels, predictions):
                    correct = sum(a == b for a, b in zip(labels, predictions))
                    return correct // len(labels)
                """,
            ),
            Mistake(
                "lists_compared_as_a_whole",
                "`labels == predictions` compares two whole lists, and gives one True or False. "
                "Compare them pair by pair, with `zip`.",
                """
                def fraction_correct(labels, predictions):
                    return labels == predictions
                """,
                """
                def fraction_correct(labels, predictions):
                    return (labels == predictions) / len(labels)
                """,
            ),
            Mistake(
                "every_label_meets_every_prediction",
                "Each label is compared with all the predictions. Compare it only with the one at "
                "its own position: `zip` pairs them.",
                """
                def fraction_correct(labels, predictions):
                    return sum(a == b for a in labels for b in predictions) / len(labels)
                """,
                """
                def fraction_correct(labels, predictions):
                    return sum(label in predictions for label in labels) / len(labels)
                """,
                """
                def fraction_correct(labels, predictions):
                    return sum(guess in labels for guess in predictions) / len(labels)
                """,
            ),
        ],
        view=_a_number,
    ),
    Exercise(
        precision,
        cases=TARGET_CASES,
        hints=(
            "Look only at the pairs whose prediction is `target`. How many of them are right?",
            "Keep two counts: how often the prediction is `target`, and how often the label is "
            "too. Before you divide, test whether the first count is 0.",
            """
            Fill in the blanks:
            ```
            def precision(labels, predictions, target):
                predicted = 0
                hits = 0
                for label, prediction in zip(labels, predictions):
                    if ____ == target:
                        predicted += 1
                        if ____ == target:
                            hits += 1
                if ____ == 0:
                    return 0.0
                return ____ / ____
            ```
            """,
        ),
        why="The outer `if` finds what the model picked, and the inner one asks whether it was "
        "right.",
        mistakes=[
            Mistake(
                "wrong_value_for_zero",
                "When no prediction is `target`, the result should be `0.0`.",
                """
                def precision(labels, predictions, target):
                    hits = total = 0
                    for label, prediction in zip(labels, predictions):
                        if prediction == target:
                            total += 1
                        if label == target and prediction == target:
                            hits += 1
                    return hits / total if total > 0 else 1.0
                """,
            ),
            Mistake(
                "gives_the_recall",
                "This is the recall. For the precision, divide the hits by how often the "
                "prediction is `target`.",
                """
                def precision(labels, predictions, target):
                    hits = total = 0
                    for label, prediction in zip(labels, predictions):
                        if label == target:
                            total += 1
                        if label == target and prediction == target:
                            hits += 1
                    return hits / total if total > 0 else 0.0
                """,
            ),
            Mistake(
                "divides_by_everything",
                "The hits are divided by the number of all examples. Divide by how often the "
                "prediction is `target`.",
                """
                def precision(labels, predictions, target):
                    hits = total = 0
                    for label, prediction in zip(labels, predictions):
                        if prediction == target:
                            total += 1
                        if label == target and prediction == target:
                            hits += 1
                    return hits / len(labels)
                """,
            ),
            Mistake(
                "every_right_answer_is_a_hit",
                "Every right prediction counts as a hit here, also for other labels. In a hit, the "
                "label and the prediction both equal `target`.",
                """
                def precision(labels, predictions, target):
                    hits = total = 0
                    for label, prediction in zip(labels, predictions):
                        if prediction == target:
                            total += 1
                        if label == prediction:
                            hits += 1
                    return hits / total if total > 0 else 0.0
                """,
            ),
        ],
        view=_a_number,
    ),
    Exercise(
        recall,
        cases=TARGET_CASES,
        hints=(
            "Look only at the pairs whose label is `target`. How many of them did the model find?",
            "The top of the fraction is the same as in `precision`. The bottom is now how often "
            "the label is `target`. That can be 0 too.",
            """
            Fill in the blanks:
            ```
            def recall(labels, predictions, target):
                real = 0
                hits = 0
                for label, prediction in zip(labels, predictions):
                    if ____ == target:
                        real += 1
                        if ____ == target:
                            hits += 1
                if ____ == 0:
                    return 0.0
                return ____ / ____
            ```
            """,
        ),
        why="It is `precision` with the roles of the labels and the predictions swapped.",
        mistakes=[
            Mistake(
                "wrong_value_for_zero",
                "When no label is `target`, the result should be `0.0`.",
                """
                def recall(labels, predictions, target):
                    hits = total = 0
                    for label, prediction in zip(labels, predictions):
                        if label == target:
                            total += 1
                        if label == target and prediction == target:
                            hits += 1
                    return hits / total if total > 0 else 1.0
                """,
            ),
            Mistake(
                "gives_the_precision",
                "This is the precision. For the recall, divide the hits by how often the label is "
                "`target`.",
                """
                def recall(labels, predictions, target):
                    hits = total = 0
                    for label, prediction in zip(labels, predictions):
                        if prediction == target:
                            total += 1
                        if label == target and prediction == target:
                            hits += 1
                    return hits / total if total > 0 else 0.0
                """,
            ),
            Mistake(
                "divides_by_everything",
                "The hits are divided by the number of all examples. Divide by how often the label "
                "is `target`.",
                """
                def recall(labels, predictions, target):
                    hits = total = 0
                    for label, prediction in zip(labels, predictions):
                        if label == target:
                            total += 1
                        if label == target and prediction == target:
                            hits += 1
                    return hits / len(labels)
                """,
            ),
            Mistake(
                "every_right_answer_is_a_hit",
                "Every right prediction counts as a hit here, also for other labels. In a hit, the "
                "label and the prediction both equal `target`.",
                """
                def recall(labels, predictions, target):
                    hits = total = 0
                    for label, prediction in zip(labels, predictions):
                        if label == target:
                            total += 1
                        if label == prediction:
                            hits += 1
                    return hits / total if total > 0 else 0.0
                """,
            ),
        ],
        view=_a_number,
    ),
    Exercise(
        f1,
        cases=TARGET_CASES,
        hints=(
            "Which two of your functions give the p and the r of the formula? When is p + r zero?",
            "Call `precision` and `recall`, each with all three arguments, and name the results "
            "`p` and `r`. Put parentheses around the sum that you divide by.",
            """
            Fill in the blanks:
            ```
            def f1(labels, predictions, target):
                p = precision(____)
                r = ____
                if ____ == 0:
                    return 0.0
                return ____ / (____)
            ```
            """,
        ),
        why="The product on top pulls the result toward the lower of the two scores.",
        mistakes=[
            Mistake(
                "sum_needs_brackets",
                "Python divides by p alone, and then adds r. Put the sum in parentheses: `/ (p + "
                "r)`.",
                """
                def f1(labels, predictions, target):
                    p = precision(labels, predictions, target)
                    r = recall(labels, predictions, target)
                    return 2 * p * r / p + r if p + r else 0.0
                """,
                """
                def f1(labels, predictions, target):
                    p = precision(labels, predictions, target)
                    r = recall(labels, predictions, target)
                    return 2 * p * r / p + r
                """,
            ),
            Mistake(
                "factor_two_missing",
                "This is half of F1. The formula starts with `2 *`.",
                """
                def f1(labels, predictions, target):
                    p = precision(labels, predictions, target)
                    r = recall(labels, predictions, target)
                    return p * r / (p + r) if p + r else 0.0
                """,
                """
                def f1(labels, predictions, target):
                    p = precision(labels, predictions, target)
                    r = recall(labels, predictions, target)
                    return p * r / (p + r)
                """,
            ),
            Mistake(
                "plain_average",
                "This is the plain average of precision and recall. F1 is 2 × p × r / (p + r).",
                """
                def f1(labels, predictions, target):
                    p = precision(labels, predictions, target)
                    r = recall(labels, predictions, target)
                    return (p + r) / 2
                """,
            ),
            Mistake(
                "one_score_used_twice",
                "The result equals one of the two scores, so the other has no effect. Call "
                "`precision` for p and `recall` for r, each with `labels, predictions, target` in "
                "that order.",
                """
                def f1(labels, predictions, target):
                    return precision(labels, predictions, target)
                """,
                """
                def f1(labels, predictions, target):
                    return recall(labels, predictions, target)
                """,
            ),
            Mistake(
                "scores_not_called",
                "`precision` and `recall` are functions, not numbers. Call each with `(labels, "
                "predictions, target)`, and calculate with the results.",
                """
                def f1(labels, predictions, target):
                    return 2 * precision * recall / (precision + recall)
                """,
                """
                def f1(labels, predictions, target):
                    if precision + recall == 0:
                        return 0.0
                """,
            ),
        ],
        view=_a_number,
    ),
    Exercise(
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
            """
            Fill in the blanks:
            ```
            def title_of(name):
                after_comma = name.split(____)[____]
                return after_comma.split(____)[____].strip()
            ```
            """,
        ),
        why="Family names and titles can hold spaces, so it cuts at the two marks instead.",
        mistakes=[
            Mistake(
                "space_left_in",
                "There is still a space in front of the title. `.strip()` returns the text "
                "without it.",
                """
                def title_of(name):
                    return name.split(",")[1].split(".")[0]
                """,
            ),
            Mistake(
                "mark_left_in",
                "The period is still there. Cut the text at the period, and keep the piece before "
                "it.",
                """
                def title_of(name):
                    return name.split(",")[1].split()[0]
                """,
                """
                def title_of(name):
                    return name.split()[1]
                """,
                """
                def title_of(name):
                    return name[name.index(",") + 1 : name.index(".") + 1].strip()
                """,
            ),
            Mistake(
                "title_taken_as_one_word",
                "This cuts at spaces, but a family name or a title can have a space in it. Cut at "
                "the comma, and then at the period.",
                """
                def title_of(name):
                    return name.split()[1].strip(".")
                """,
                """
                def title_of(name):
                    return name.split(",")[1].split()[0].strip(".")
                """,
                """
                def title_of(name):
                    return name.split(".")[0].split()[-1]
                """,
            ),
            Mistake(
                "family_name",
                "This is the family name, which is piece 0. The title is in the piece after the "
                "comma.",
                """
                def title_of(name):
                    return name.split(",")[0]
                """,
            ),
            Mistake(
                "not_cut_at_the_period",
                "The given names are still there. Cut again, at the period.",
                """
                def title_of(name):
                    return name.split(",")[1].strip()
                """,
                """
                def title_of(name):
                    return name.split(",")[1]
                """,
            ),
            Mistake(
                "not_cut_at_the_comma",
                "The family name is still there. Cut at the comma too.",
                """
                def title_of(name):
                    return name.split(".")[0].strip()
                """,
            ),
        ],
    ),
    Exercise(
        survival_rates,
        cases=[Case(table=FIVE_PASSENGERS, column=column) for column in ["sex", "class"]],
        hints=(
            "What is the mean of `[1, 1, 1, 0]`? And what fraction of those four survived?",
            'Group by `column`, with no quotes, as it holds a name. Then pick `"survived"`, and '
            "take its mean.",
            """
            Fill in the blanks:
            ```
            def survival_rates(table, column):
                return table.groupby(____)[____].____()
            ```
            """,
        ),
        why="The mean of 0s and 1s is the fraction of 1s.",
        mistakes=[
            Mistake(
                "survivors_counted",
                "This is how many survived in each group. A big group would look safer than a "
                "small one. Return the fraction.",
                """
                def survival_rates(table, column):
                    return table.groupby(column)["survived"].sum()
                """,
            ),
            Mistake(
                "divided_by_all_passengers",
                "Each group's survivors are divided by the number of all passengers. Divide by "
                "the size of the group, as its mean does.",
                """
                def survival_rates(table, column):
                    return table.groupby(column)["survived"].sum() / len(table)
                """,
            ),
        ],
        view=_by_group,
    ),
    Exercise(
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
            "`training.min(axis=0)` gives each column's lowest value, and `max` works the same "
            "way. `span[span == 0] = 1` replaces every 0 in the array `span`.",
            """
            Fill in the blanks:
            ```
            def rescale(rows, training):
                low = ____.min(axis=0)
                span = ____ - low
                span[____] = 1
                return (____) / ____
            ```
            """,
        ),
        why="`low` and `span` come from `training` alone: nothing is learned from the test part.",
        mistakes=[
            Mistake(
                "no_plan_for_zero",
                "A column whose training values are all equal has a span of 0, and dividing by it "
                "gives `nan` or `inf`. Make such spans 1.",
                """
                def rescale(rows, training):
                    low = training.min(axis=0)
                    span = training.max(axis=0) - low

                    return (rows - low) / span
                """,
            ),
            Mistake(
                "measured_on_the_rows",
                "`low` and `span` are measured on `rows`. Take both from `training`, so that new "
                "rows get the same ruler.",
                """
                def rescale(rows, training):
                    low = rows.min(axis=0)
                    span = rows.max(axis=0) - low
                    span[span == 0] = 1
                    return (rows - low) / span
                """,
            ),
            Mistake(
                "one_range_for_all_columns",
                "All columns share one lowest and one highest value here. `axis=0` gives each "
                "column its own.",
                """
                def rescale(rows, training):
                    low = training.min()
                    span = training.max() - low
                    span[span == 0] = 1
                    return (rows - low) / span
                """,
                """
                def rescale(rows, training):
                    low = training.min()
                    span = training.max() - low

                    return (rows - low) / span
                """,
            ),
            Mistake(
                "wrong_axis",
                "`axis=1` gives one value for each row. For one value for each column, use "
                "`axis=0`.",
                """
                def rescale(rows, training):
                    low = training.min(axis=1)
                    span = training.max(axis=1) - low
                    span[span == 0] = 1
                    return (rows - low) / span
                """,
            ),
            Mistake(
                "difference_needs_brackets",
                "Python divides before it subtracts. Put the difference in parentheses: `(rows - "
                "low)`.",
                """
                def rescale(rows, training):
                    low = training.min(axis=0)
                    span = training.max(axis=0) - low
                    span[span == 0] = 1
                    return rows - low / span
                """,
            ),
            Mistake(
                "divides_by_the_highest",
                "This divides by the highest value. The span is the highest value minus `low`.",
                """
                def rescale(rows, training):
                    low = training.min(axis=0)
                    span = training.max(axis=0)
                    span[span == 0] = 1
                    return (rows - low) / span
                """,
            ),
            Mistake(
                "low_not_subtracted",
                "The rows are divided by the span, but `low` is not subtracted from them first.",
                """
                def rescale(rows, training):
                    low = training.min(axis=0)
                    span = training.max(axis=0) - low
                    span[span == 0] = 1
                    return rows / span
                """,
            ),
        ],
    ),
]
