"""Lesson 12: from weighted sums to the training loop."""

from typing import Any

import numpy as np

from dojo_coaching.array_samples import floats, made_up, one_hot, signed
from dojo_coaching.samples import made_up_pixels
from dojo_coaching.spec import Case, Exercise, Mistake, Run
from dojo_solutions.lessons.learn_weights import (
    average_image,
    cross_entropy,
    layer_gradients,
    mix_examples,
    score_errors,
    slope_at,
    softmax,
    train_epoch,
    weighted_sums,
)


def _averaging(images: Any, labels: list[int], digit: int) -> Case:
    return Case(images=np.array(images, np.uint8), labels=np.array(labels), digit=digit)


def _sorted_pile(labels: list[Any], seed: int) -> Case:
    """Examples in the order of their labels. Each image is different, so it can be traced."""
    images = np.arange(2 * len(labels)).reshape(-1, 2)
    return Case(images=images, labels=np.array(labels), seed=seed)


def _mixing_twice(first_seed: int, second_seed: int, about: str) -> Case:
    """A case that gives True if the two seeds lead to the same order."""
    return Case(
        f"array_equal(mix_examples(images, labels, {first_seed})[0], "
        f"mix_examples(images, labels, {second_seed})[0])",
        about=about,
        array_equal=np.array_equal,
        images=np.arange(200).reshape(-1, 2),
        labels=np.arange(100),
    )


def _is_mixed(run: Run) -> bool:
    """Whether every image still has its label, and a long pile has all its labels early on.

    A short pile may come out of a fair shuffle as it went in.
    """
    images, labels = run.got
    given = zip(run.case.values["images"].tolist(), run.case.values["labels"].tolist())
    if sorted(zip(images, labels, strict=True)) != sorted(given):
        return False
    return len(labels) < 100 or set(labels[: len(labels) // 4]) == set(labels)


EXERCISES = [
    Exercise(
        average_image,
        cases=[
            _averaging([[0, 10, 40], [9, 9, 9], [20, 50, 0]], [7, 1, 7], 7),
            _averaging([[0, 10], [80, 30], [20, 50]], [3, 0, 3], 0),
            _averaging([[255, 0], [200, 1], [9, 9], [100, 7]], [2, 2, 5, 2], 2),
            _averaging([made_up_pixels(n) for n in range(8)], [4, 9, 4, 4, 1, 9, 4, 8], 4),
        ],
        hints=(
            "Which rows show this digit? To get one value for each pixel, "
            "do you average along the rows or down the columns?",
            "`labels == digit` is a mask, and `images[mask]` keeps its rows. "
            "`.mean(axis=0)` averages down the columns.",
            """
            Fill in the blanks:
            ```
            def average_image(images, labels, digit):
                chosen = images[____ == ____]
                return chosen.mean(axis=____)
            ```
            """,
        ),
        why="`mean` adds in floats, so `uint8` pixels can't wrap around.",
        tolerance=1e-5,
        mistakes=[
            Mistake(
                "one_mean_for_all",
                "This is one mean of all the pixels. `axis=0` gives one mean for each pixel.",
                """
                def average_image(images, labels, digit):
                    return images[labels == digit].mean()
                """,
            ),
            Mistake(
                "mean_of_each_image",
                "This is one mean for each image. `axis=0` goes down the columns, and gives one "
                "for each pixel.",
                """
                def average_image(images, labels, digit):
                    return images[labels == digit].mean(axis=1)
                """,
            ),
            Mistake(
                "all_digits_averaged",
                "The images of all the digits are averaged. First keep the rows whose label is "
                "`digit`.",
                """
                def average_image(images, labels, digit):
                    return images.mean(axis=0)
                """,
            ),
            Mistake(
                "divided_by_all_images",
                "The total is divided by the number of all images. Divide by the number that have "
                "this label, as `.mean` does.",
                """
                def average_image(images, labels, digit):
                    return images[labels == digit].sum(axis=0) / len(images)
                """,
            ),
            Mistake(
                "not_divided",
                "These are the totals. Use `.mean`, or divide by the number of images that have "
                "this label.",
                """
                def average_image(images, labels, digit):
                    return images[labels == digit].sum(axis=0)
                """,
            ),
            Mistake(
                "not_averaged",
                "These are the right images, but they are not averaged yet.",
                """
                def average_image(images, labels, digit):
                    return images[labels == digit]
                """,
            ),
            Mistake(
                "uint8_total_wraps",
                "The total is kept as `uint8`, which wraps around after 255. `.mean(axis=0)` adds "
                "in floats.",
                """
                def average_image(images, labels, digit):
                    chosen = images[labels == digit]
                    return sum(chosen) / len(chosen)
                """,
            ),
        ],
    ),
    Exercise(
        weighted_sums,
        cases=[
            Case(
                inputs=floats([1, 0, 2]),
                weights=floats([2, 0], [5, 1], [-1, 2]),
                biases=floats(1, -1),
            ),
            Case(
                inputs=floats([1, 2], [0, 3]),
                weights=floats([1, 4], [-2, 5]),
                biases=floats(10, 20),
            ),
            Case(
                about="There are 3 images of 784 pixels, and 10 labels.",
                inputs=made_up(1, 3, 784),
                weights=signed(2, 784, 10),
                biases=signed(3, 10),
            ),
        ],
        hints=(
            "Which operation from lesson 11 gives the dot product of every row with every column?",
            "`@` is the matrix product. The weights have a column for each label already, so you "
            "need no `.T`. Adding a flat array adds it to every row.",
            """
            Fill in the blanks:
            ```
            def weighted_sums(inputs, weights, biases):
                return ____ @ ____ + ____
            ```
            """,
        ),
        why="One matrix product scores every image for every label, and broadcasting adds the "
        "biases to each row.",
        mistakes=[
            Mistake(
                "biases_left_out",
                "These are the dot products without the biases. Add `biases` to them.",
                """
                def weighted_sums(inputs, weights, biases):
                    return inputs @ weights
                """,
            ),
            Mistake(
                "biases_subtracted",
                "The biases are subtracted. Add them: a bias that should lower a score is "
                "negative already.",
                """
                def weighted_sums(inputs, weights, biases):
                    return inputs @ weights - biases
                """,
            ),
            Mistake(
                "star_is_not_matrix_product",
                "`*` multiplies place by place, and adds nothing up. The matrix product is `@`.",
                """
                def weighted_sums(inputs, weights, biases):
                    return inputs * weights + biases
                """,
                """
                def weighted_sums(inputs, weights, biases):
                    return (inputs * weights).sum(axis=1) + biases
                """,
                """
                def weighted_sums(inputs, weights, biases):
                    return (inputs * weights).sum() + biases
                """,
            ),
            Mistake(
                "product_in_wrong_order",
                "The order matters in a matrix product. The rows come from the left side, so "
                "`inputs` goes first.",
                """
                def weighted_sums(inputs, weights, biases):
                    return weights @ inputs + biases
                """,
            ),
            Mistake(
                "weights_transposed",
                "`weights` has a column for each label already. Leave out the `.T`.",
                """
                def weighted_sums(inputs, weights, biases):
                    return inputs @ weights.T + biases
                """,
            ),
            Mistake(
                "biases_as_a_column",
                "Each bias belongs to a label, and the labels are the columns. Add the flat "
                "`biases`, with no `[:, None]`.",
                """
                def weighted_sums(inputs, weights, biases):
                    return inputs @ weights + biases[:, None]
                """,
            ),
            Mistake(
                "biases_added_to_weights",
                "The biases are added to the weights, so the inputs multiply them too. Add them "
                "after the product.",
                """
                def weighted_sums(inputs, weights, biases):
                    return inputs @ (weights + biases)
                """,
            ),
        ],
    ),
    Exercise(
        softmax,
        cases=[
            Case(scores=floats([1, 3])),
            Case(scores=floats([1, 3], [2, 2])),
            Case(scores=floats([0, 1, 2], [-1, 4, -3])),
            Case(about="There are 4 images and 10 labels.", scores=10 * signed(1, 4, 10)),
            Case(scores=floats([1000, 1001], [-1000, -998], [0, 2000])),
        ],
        hints=(
            "What are the three steps for one row? Which two of them need one number for each row?",
            "`scores.max(axis=1)` and `.sum(axis=1)` give one number for each row. `[:, None]` "
            "stands those up as a column, which you can subtract or divide by. `np.exp` works on "
            "the whole table.",
            """
            Fill in the blanks:
            ```
            def softmax(scores):
                lowered = scores - scores.max(axis=____)[:, None]
                positive = np.exp(____)
                return positive / ____[:, None]
            ```
            """,
        ),
        why="Lowering a row changes none of its probabilities, but it keeps `np.exp` from "
        "overflowing.",
        mistakes=[
            Mistake(
                "large_scores_overflow",
                "This works for small scores, but `np.exp(1000)` is too large for a computer. "
                "Subtract each row's own highest score first, with `axis=1`.",
                """
                def softmax(scores):
                    positive = np.exp(scores)
                    return positive / positive.sum(axis=1)[:, None]
                """,
                """
                def softmax(scores):
                    positive = np.exp(scores - scores.max())
                    return positive / positive.sum(axis=1)[:, None]
                """,
                """
                def softmax(scores):
                    positive = np.exp(scores - scores.mean(axis=1)[:, None])
                    return positive / positive.sum(axis=1)[:, None]
                """,
            ),
            Mistake(
                "one_total_for_all_rows",
                "The whole table adds up to 1, but each row must. Add along the rows, with "
                "`axis=1`.",
                """
                def softmax(scores):
                    positive = np.exp(scores - scores.max(axis=1)[:, None])
                    return positive / positive.sum()
                """,
                """
                def softmax(scores):
                    return np.exp(scores) / np.exp(scores).sum()
                """,
                """
                def softmax(scores):
                    positive = np.exp(scores - scores.max())
                    return positive / positive.sum()
                """,
            ),
            Mistake(
                "columns_add_up",
                "Here each column adds up to 1, but each row must. Along a row is `axis=1`.",
                """
                def softmax(scores):
                    positive = np.exp(scores - scores.max(axis=1)[:, None])
                    return positive / positive.sum(axis=0)
                """,
                """
                def softmax(scores):
                    return np.exp(scores) / np.exp(scores).sum(axis=0)
                """,
                """
                def softmax(scores):
                    positive = np.exp(scores - scores.max(axis=0))
                    return positive / positive.sum(axis=0)
                """,
            ),
            Mistake(
                "not_stood_up",
                "`axis=1` gives a flat array, and NumPy lays a flat array along each row. You "
                "need one number for each row: stand it up with `[:, None]`, for the highest "
                "scores and for the totals.",
                """
                def softmax(scores):
                    positive = np.exp(scores - scores.max(axis=1)[:, None])
                    return positive / positive.sum(axis=1)
                """,
                """
                def softmax(scores):
                    positive = np.exp(scores - scores.max(axis=1))
                    return positive / positive.sum(axis=1)
                """,
                """
                def softmax(scores):
                    positive = np.exp(scores - scores.max(axis=1))
                    return positive / positive.sum(axis=1)[:, None]
                """,
                """
                def softmax(scores):
                    return np.exp(scores) / np.exp(scores).sum(axis=1)
                """,
            ),
            Mistake(
                "exp_left_out",
                "The scores are divided by their total without `np.exp`, which makes them all "
                "positive first.",
                """
                def softmax(scores):
                    return scores / scores.sum(axis=1)[:, None]
                """,
                """
                def softmax(scores):
                    lowered = scores - scores.max(axis=1)[:, None]
                    return lowered / lowered.sum(axis=1)[:, None]
                """,
            ),
            Mistake(
                "not_divided",
                "These numbers are positive, but a row does not add up to 1 yet. Divide each row "
                "by its total.",
                """
                def softmax(scores):
                    return np.exp(scores - scores.max(axis=1)[:, None])
                """,
            ),
            Mistake(
                "total_of_the_scores",
                "You divide by the total of the scores. Divide by the total of the numbers that "
                "`np.exp` gave.",
                """
                def softmax(scores):
                    positive = np.exp(scores - scores.max(axis=1)[:, None])
                    return positive / scores.sum(axis=1)[:, None]
                """,
                """
                def softmax(scores):
                    lowered = scores - scores.max(axis=1)[:, None]
                    return np.exp(lowered) / lowered.sum(axis=1)[:, None]
                """,
            ),
        ],
    ),
    Exercise(
        cross_entropy,
        cases=[
            Case(probabilities=floats([0.1, 0.9]), targets=floats([0, 1])),
            Case(probabilities=floats([0.1, 0.9], [0.5, 0.5]), targets=floats([0, 1], [1, 0])),
            Case(
                probabilities=floats([0.2, 0.7, 0.1], [0.5, 0.3, 0.2]),
                targets=one_hot(2, 0, width=3),
            ),
            Case(
                about="There are 4 images and 10 labels.",
                probabilities=softmax(4 * signed(1, 4, 10)),
                targets=one_hot(3, 0, 9, 3),
            ),
            Case(
                about="A trained model gives some wrong labels a probability of 0.",
                probabilities=floats([0, 1], [0.5, 0.5]),
                targets=floats([0, 1], [1, 0]),
            ),
            Case(
                "(cross_entropy(nudged, targets) - cross_entropy(before, targets)) * 1000000",
                about="The loss must notice a change of a millionth, so it can't be rounded.",
                nudged=floats([0.300001, 0.699999]),
                before=floats([0.3, 0.7]),
                targets=floats([0, 1]),
            ),
        ],
        hints=(
            "For each image, which one of its probabilities matters? How can the targets pick it "
            "out?",
            "Multiply by `targets` and add along each row: that leaves the right label's "
            "probability. Then come `np.log`, the minus sign and `.mean()`.",
            """
            Fill in the blanks:
            ```
            def cross_entropy(probabilities, targets):
                right = (____ * ____).sum(axis=____)
                return -np.log(____).mean()
            ```
            """,
        ),
        why="The logarithm comes before the mean, so one confident mistake costs a lot, even "
        "among many good answers.",
        tolerance=1e-4,  # Adding a tiny number inside the logarithm is a common habit.
        mistakes=[
            Mistake(
                "minus_left_out",
                "The sign is wrong. The logarithm of a probability is negative, so put a minus in "
                "front.",
                """
                def cross_entropy(probabilities, targets):
                    right = (probabilities * targets).sum(axis=1)
                    return np.log(right).mean()
                """,
            ),
            Mistake(
                "losses_added_not_averaged",
                "This is the total of the images' losses. Return their mean.",
                """
                def cross_entropy(probabilities, targets):
                    right = (probabilities * targets).sum(axis=1)
                    return -np.log(right).sum()
                """,
            ),
            Mistake(
                "one_loss_for_each_image",
                "These are the losses of the single images. Return one number: their mean.",
                """
                def cross_entropy(probabilities, targets):
                    right = (probabilities * targets).sum(axis=1)
                    return -np.log(right)
                """,
            ),
            Mistake(
                "mean_over_all_labels",
                "The total is divided by the number of all places in the table. Divide it by the "
                "number of images: add along each row first, then take the mean.",
                """
                def cross_entropy(probabilities, targets):
                    return -(targets * np.log(probabilities)).mean()
                """,
            ),
            Mistake(
                "mean_before_log",
                "The probabilities are combined first, and the logarithm comes after. Take each "
                "image's logarithm, and then the mean.",
                """
                def cross_entropy(probabilities, targets):
                    right = (probabilities * targets).sum(axis=1)
                    return -np.log(right.mean())
                """,
                """
                def cross_entropy(probabilities, targets):
                    return -np.log((probabilities * targets).sum())
                """,
            ),
            Mistake(
                "log_of_zero",
                "This takes the logarithm of 0, which is infinite. First multiply by `targets` and "
                "add along each row, with `axis=1`, so that only the right label's probability is "
                "left.",
                """
                def cross_entropy(probabilities, targets):
                    return -(targets * np.log(probabilities)).sum(axis=1).mean()
                """,
                """
                def cross_entropy(probabilities, targets):
                    return -np.log(probabilities * targets).mean()
                """,
                """
                def cross_entropy(probabilities, targets):
                    right = (probabilities * targets).sum(axis=0)
                    return -np.log(right).mean()
                """,
            ),
            Mistake(
                "log_left_out",
                "The logarithm is missing. An image's loss is `-np.log` of the right label's "
                "probability.",
                """
                def cross_entropy(probabilities, targets):
                    right = (probabilities * targets).sum(axis=1)
                    return -right.mean()
                """,
                """
                def cross_entropy(probabilities, targets):
                    right = (probabilities * targets).sum(axis=1)
                    return right.mean()
                """,
                """
                def cross_entropy(probabilities, targets):
                    right = (probabilities * targets).sum(axis=1)
                    return (1 - right).mean()
                """,
            ),
        ],
    ),
    Exercise(
        slope_at,
        cases=[
            Case(
                "slope_at(square, x)", about="`square(x)` is `x * x`.", square=lambda x: x * x, x=3
            ),
            Case(
                "slope_at(line, x)",
                about="`line(x)` is `7 - 2 * x`.",
                line=lambda x: 7 - 2 * x,
                x=1.5,
            ),
            Case("slope_at(cube, x)", about="`cube(x)` is `x ** 3`.", cube=lambda x: x**3, x=-2),
            Case(
                "slope_at(square, x)", about="`square(x)` is `x * x`.", square=lambda x: x * x, x=0
            ),
            Case(
                "slope_at(gentle, x)",
                about="`gentle(x)` is `0.0449 * x`. A weight's slope is small, so don't round it.",
                gentle=lambda x: 0.0449 * x,
                x=2,
            ),
        ],
        hints=(
            "What does the function give at `x`, and what does it give a tiny bit farther on?",
            "`function` is called like any function: `function(x)` and `function(x + nudge)`. The "
            "rise is the second minus the first. Divide it by the nudge.",
            """
            Fill in the blanks:
            ```
            def slope_at(function, x):
                nudge = 0.000001
                rise = function(____) - function(____)
                return ____ / nudge
            ```
            """,
        ),
        why="Over so short a stretch a curve is nearly straight, so rise divided by nudge is its "
        "slope at `x`.",
        tolerance=2e-3,  # Other small nudges are fine too.
        mistakes=[
            Mistake(
                "rise_not_divided",
                "The result is nearly 0 everywhere, because the rise is tiny. Divide it by the "
                "nudge.",
                """
                def slope_at(function, x):
                    return function(x + 0.000001) - function(x)
                """,
            ),
            Mistake(
                "subtracted_backward",
                "The sign is wrong. The rise is the value after the nudge, minus the value before "
                "it.",
                """
                def slope_at(function, x):
                    return (function(x) - function(x + 0.000001)) / 0.000001
                """,
            ),
            Mistake(
                "parentheses_missing",
                "Only one of the two values is divided by the nudge. Subtract first, in "
                "parentheses, and then divide.",
                """
                def slope_at(function, x):
                    return function(x + 0.000001) - function(x) / 0.000001
                """,
            ),
            Mistake(
                "nudge_outside_the_call",
                "The slope is always 1, so the nudge is added to the function's result. Add it to "
                "`x`, inside the call.",
                """
                def slope_at(function, x):
                    return (function(x) + 0.000001 - function(x)) / 0.000001
                """,
            ),
            Mistake(
                "nudge_too_large",
                "The nudge is so large that the curve bends on the way. Use 0.000001.",
                """
                def slope_at(function, x):
                    return function(x + 1) - function(x)
                """,
                """
                def slope_at(function, x):
                    return (function(x + 0.1) - function(x)) / 0.1
                """,
                """
                def slope_at(function, x):
                    return (function(x + 0.01) - function(x)) / 0.01
                """,
            ),
            Mistake(
                "value_not_rise",
                "The nudged value itself is divided. Divide the rise: subtract `function(x)` "
                "first.",
                """
                def slope_at(function, x):
                    return function(x + 0.000001) / 0.000001
                """,
            ),
        ],
    ),
    Exercise(
        score_errors,
        cases=[
            Case(probabilities=floats([0.1, 0.9]), targets=floats([1, 0])),
            Case(probabilities=floats([0.1, 0.9], [0.5, 0.5]), targets=floats([0, 1], [1, 0])),
            Case(
                about="There are 4 images and 10 labels.",
                probabilities=softmax(4 * signed(1, 4, 10)),
                targets=one_hot(3, 0, 9, 3),
            ),
        ],
        hints=(
            "For one image, what was the slope of each score? What changes when the loss is a "
            "mean over several images?",
            "Subtract one whole table from the other. `len(targets)` is the number of images.",
            """
            Fill in the blanks:
            ```
            def score_errors(probabilities, targets):
                return (____ - ____) / len(____)
            ```
            """,
        ),
        why="The loss is a mean, so each image has only its share of it. That is why we divide.",
        mistakes=[
            Mistake(
                "not_divided",
                "The loss is the mean over the images, so divide by the number of images.",
                """
                def score_errors(probabilities, targets):
                    return probabilities - targets
                """,
            ),
            Mistake(
                "subtracted_backward",
                "The sign is wrong. It is the probabilities minus the targets: a score that is "
                "too high has a positive error.",
                """
                def score_errors(probabilities, targets):
                    return (targets - probabilities) / len(targets)
                """,
                """
                def score_errors(probabilities, targets):
                    return targets - probabilities
                """,
            ),
            Mistake(
                "parentheses_missing",
                "Only the targets are divided. Subtract first, in parentheses, and then divide.",
                """
                def score_errors(probabilities, targets):
                    return probabilities - targets / len(targets)
                """,
            ),
            Mistake(
                "divided_by_the_labels",
                "Divide by the number of images alone, which is the number of rows: "
                "`len(targets)`.",
                """
                def score_errors(probabilities, targets):
                    return (probabilities - targets) / targets.shape[1]
                """,
                """
                def score_errors(probabilities, targets):
                    return (probabilities - targets) / targets.size
                """,
            ),
            Mistake(
                "errors_averaged",
                "The images' errors are merged. Keep the whole table, with a row for each image, "
                "and divide it by the number of images.",
                """
                def score_errors(probabilities, targets):
                    return (probabilities - targets).mean(axis=0)
                """,
                """
                def score_errors(probabilities, targets):
                    return (probabilities - targets).mean()
                """,
            ),
            Mistake(
                "sign_lost",
                "All of these errors are positive. Keep the signs: they say which way each score "
                "must move.",
                """
                def score_errors(probabilities, targets):
                    return abs(probabilities - targets) / len(targets)
                """,
                """
                def score_errors(probabilities, targets):
                    return (probabilities - targets) ** 2 / len(targets)
                """,
            ),
        ],
    ),
    Exercise(
        layer_gradients,
        cases=[
            Case(inputs=floats([1, 0, 2]), errors=floats([0.5, -0.25])),
            Case(inputs=floats([1, 2], [0, 3]), errors=floats([1, -2], [4, 8])),
            Case(
                about="There are 3 images of 784 pixels, and 10 labels.",
                inputs=made_up(1, 3, 784),
                errors=signed(2, 3, 10),
            ),
        ],
        hints=(
            "The weights' gradient has the shape (pixels, labels). Which product of `inputs` and "
            "`errors` has that shape?",
            "`inputs.T` has a row for each pixel and a column for each image, so it fits in front "
            "of `errors`. For the biases, add the errors down each column. `return a, b` returns "
            "both.",
            """
            Fill in the blanks:
            ```
            def layer_gradients(inputs, errors):
                weight_gradient = ____.T @ ____
                bias_gradient = errors.sum(axis=____)
                return weight_gradient, bias_gradient
            ```
            """,
        ),
        why="The matrix product multiplies each input by each error, and adds over the images, "
        "all in one step.",
        mistakes=[
            Mistake(
                "inputs_not_transposed",
                "The product must add over the images, so they must be the columns of its left "
                "side: use `inputs.T`, and leave `errors` as it is.",
                """
                def layer_gradients(inputs, errors):
                    return inputs @ errors, errors.sum(axis=0)
                """,
                """
                def layer_gradients(inputs, errors):
                    return inputs @ errors.T, errors.sum(axis=0)
                """,
            ),
            Mistake(
                "gradient_transposed",
                "The weights' gradient has its rows and columns swapped. It needs a row for each "
                "pixel, so `inputs.T` goes on the left.",
                """
                def layer_gradients(inputs, errors):
                    return errors.T @ inputs, errors.sum(axis=0)
                """,
            ),
            Mistake(
                "biases_along_the_rows",
                "The weights' gradient is right. The biases need one number for each label: add "
                "down the columns, with `axis=0`.",
                """
                def layer_gradients(inputs, errors):
                    return inputs.T @ errors, errors.sum(axis=1)
                """,
                """
                def layer_gradients(inputs, errors):
                    return inputs.T @ errors, errors.sum()
                """,
                """
                def layer_gradients(inputs, errors):
                    return inputs.T @ errors, errors
                """,
            ),
            Mistake(
                "divided_twice",
                "This divides by the number of images, but `score_errors` has done that already. "
                "Here, only add up.",
                """
                def layer_gradients(inputs, errors):
                    return inputs.T @ errors, errors.mean(axis=0)
                """,
                """
                def layer_gradients(inputs, errors):
                    return inputs.T @ errors / len(inputs), errors.mean(axis=0)
                """,
                """
                def layer_gradients(inputs, errors):
                    return inputs.T @ errors / len(inputs), errors.sum(axis=0)
                """,
            ),
            Mistake(
                "only_one_returned",
                "This is the weights' gradient alone. Return the biases' gradient too, after a "
                "comma.",
                """
                def layer_gradients(inputs, errors):
                    return inputs.T @ errors
                """,
            ),
            Mistake(
                "pair_swapped",
                "Both gradients are right, but swapped. The weights' gradient comes first.",
                """
                def layer_gradients(inputs, errors):
                    return errors.sum(axis=0), inputs.T @ errors
                """,
            ),
            Mistake(
                "star_is_not_matrix_product",
                "`*` does not add over the images. The matrix product is `@`.",
                """
                def layer_gradients(inputs, errors):
                    return inputs.T * errors, errors.sum(axis=0)
                """,
                """
                def layer_gradients(inputs, errors):
                    return inputs * errors, errors.sum(axis=0)
                """,
            ),
        ],
    ),
    Exercise(
        train_epoch,
        cases=[
            Case(
                images=floats([1, 0]),
                targets=floats([0, 1]),
                weights=np.zeros((2, 2)),
                biases=np.zeros(2),
                rate=0.5,
                batch_size=1,
            ),
            Case(
                about="There are two batches, of one image each.",
                images=floats([1, 0], [1, 1]),
                targets=floats([0, 1], [1, 0]),
                weights=floats([1, 0], [0, 2]),
                biases=floats(0, 1),
                rate=0.5,
                batch_size=1,
            ),
            Case(
                about="There are 5 images, so the batches have 2, 2 and 1.",
                images=made_up(1, 5, 784),
                targets=one_hot(3, 0, 9, 3, 5),
                weights=signed(2, 784, 10) / 10,
                biases=signed(3, 10),
                rate=0.02,
                batch_size=2,
            ),
        ],
        hints=(
            "What happens for one batch? Which four of your functions does it need, and in what "
            "order?",
            "`range(0, len(images), batch_size)` gives the starts. Cut the same slice from "
            "`images` and from `targets`. At the end of each round, write `weights = weights - "
            "...`, so that the next batch uses the new weights.",
            """
            Fill in the blanks:
            ```
            def train_epoch(images, targets, weights, biases, rate, batch_size):
                for start in range(0, len(images), batch_size):
                    batch_images = images[start : ____]
                    batch_targets = targets[start : ____]
                    probabilities = softmax(weighted_sums(____, weights, biases))
                    errors = score_errors(____, ____)
                    weight_gradient, bias_gradient = layer_gradients(____, errors)
                    weights = weights - ____
                    biases = biases - ____
                return weights, biases
            ```
            """,
        ),
        why="`weights = weights - ...` makes a new array, where `-=` would change the caller's. "
        "So a cell gives the same result each time.",
        mistakes=[
            Mistake(
                "steps_uphill",
                "The steps go uphill, where the loss is higher. Subtract the gradients.",
                """
                def train_epoch(images, targets, weights, biases, rate, batch_size):
                    for n in range(0, len(images), batch_size):
                        x, y = images[n : n + batch_size], targets[n : n + batch_size]
                        errors = score_errors(softmax(weighted_sums(x, weights, biases)), y)
                        for_weights, for_biases = layer_gradients(x, errors)
                        weights, biases = weights + rate * for_weights, biases + rate * for_biases
                    return weights, biases
                """,
            ),
            Mistake(
                "rate_left_out",
                "A step is too long. Multiply each of the two gradients by `rate`.",
                """
                def train_epoch(images, targets, weights, biases, rate, batch_size):
                    for n in range(0, len(images), batch_size):
                        x, y = images[n : n + batch_size], targets[n : n + batch_size]
                        errors = score_errors(softmax(weighted_sums(x, weights, biases)), y)
                        for_weights, for_biases = layer_gradients(x, errors)
                        weights, biases = weights - for_weights, biases - for_biases
                    return weights, biases
                """,
                """
                def train_epoch(images, targets, weights, biases, rate, batch_size):
                    for n in range(0, len(images), batch_size):
                        x, y = images[n : n + batch_size], targets[n : n + batch_size]
                        errors = score_errors(softmax(weighted_sums(x, weights, biases)), y)
                        for_weights, for_biases = layer_gradients(x, errors)
                        weights, biases = weights - rate * for_weights, biases - for_biases
                    return weights, biases
                """,
            ),
            Mistake(
                "biases_not_moved",
                "The biases never move. They take a step too, against their own gradient.",
                """
                def train_epoch(images, targets, weights, biases, rate, batch_size):
                    for n in range(0, len(images), batch_size):
                        x, y = images[n : n + batch_size], targets[n : n + batch_size]
                        errors = score_errors(softmax(weighted_sums(x, weights, biases)), y)
                        for_weights, for_biases = layer_gradients(x, errors)
                        weights = weights - rate * for_weights
                    return weights, biases
                """,
            ),
            Mistake(
                "softmax_left_out",
                "The errors are worked out from the scores. Turn the scores into probabilities "
                "first, with `softmax`.",
                """
                def train_epoch(images, targets, weights, biases, rate, batch_size):
                    for n in range(0, len(images), batch_size):
                        x, y = images[n : n + batch_size], targets[n : n + batch_size]
                        errors = score_errors(weighted_sums(x, weights, biases), y)
                        for_weights, for_biases = layer_gradients(x, errors)
                        weights, biases = weights - rate * for_weights, biases - rate * for_biases
                    return weights, biases
                """,
            ),
            Mistake(
                "only_the_last_batch",
                "Only the last batch moves the weights. Take the step inside the loop, and store "
                "the results in `weights` and `biases`, so that the next batch starts from them.",
                """
                def train_epoch(images, targets, weights, biases, rate, batch_size):
                    for n in range(0, len(images), batch_size):
                        x, y = images[n : n + batch_size], targets[n : n + batch_size]
                        errors = score_errors(softmax(weighted_sums(x, weights, biases)), y)
                        for_weights, for_biases = layer_gradients(x, errors)
                    weights, biases = weights - rate * for_weights, biases - rate * for_biases
                    return weights, biases
                """,
            ),
            Mistake(
                "all_images_in_each_step",
                "Each step uses all of the images. Use the batch's slice of `images` and of "
                "`targets`.",
                """
                def train_epoch(images, targets, weights, biases, rate, batch_size):
                    for n in range(0, len(images), batch_size):
                        x, y = images, targets
                        errors = score_errors(softmax(weighted_sums(x, weights, biases)), y)
                        for_weights, for_biases = layer_gradients(x, errors)
                        weights, biases = weights - rate * for_weights, biases - rate * for_biases
                    return weights, biases
                """,
                """
                def train_epoch(images, targets, weights, biases, rate, batch_size):
                    errors = score_errors(softmax(weighted_sums(images, weights, biases)), targets)
                    for_weights, for_biases = layer_gradients(images, errors)
                    return weights - rate * for_weights, biases - rate * for_biases
                """,
            ),
            Mistake(
                "later_batches_empty",
                "After the first batch, the slices are empty. A batch ends at `start + "
                "batch_size`.",
                """
                def train_epoch(images, targets, weights, biases, rate, batch_size):
                    for n in range(0, len(images), batch_size):
                        x, y = images[n : batch_size], targets[n : batch_size]
                        errors = score_errors(softmax(weighted_sums(x, weights, biases)), y)
                        for_weights, for_biases = layer_gradients(x, errors)
                        weights, biases = weights - rate * for_weights, biases - rate * for_biases
                    return weights, biases
                """,
            ),
        ],
    ),
    Exercise(
        mix_examples,
        start='''
        def mix_examples(images, labels, seed):
            """Return the same examples in a random order: the images, and their labels."""
            random = np.random.default_rng(seed)
            return random.permutation(images), random.permutation(labels)
        ''',
        cases=[
            _sorted_pile([0, 0, 1, 1, 2, 2], seed=0),
            _sorted_pile(["cat"] * 100 + ["dog"] * 100 + ["hen"] * 100, seed=1),
            _mixing_twice(1, 1, "The same seed must give the same order, so this must be True."),
            _mixing_twice(1, 2, "Another seed must give another order, so this must be False."),
        ],
        hints=(
            "A loss of 2.30 is that of guessing. When can a model do no better, however long it "
            "learns? Look at `show(255 * mixed_images[:8], labels=mixed_labels[:8])`.",
            "Each call of `permutation` draws another order. Draw one order of positions, with "
            "`random.permutation(len(labels))`, and pick with it twice.",
            """
            Fill in the blanks:
            ```
            def mix_examples(images, labels, seed):
                random = np.random.default_rng(seed)
                order = random.permutation(____)
                return images[____], ____
            ```
            """,
        ),
        why="One order picks from both arrays, so every image keeps its label.",
        accepts=lambda run: run.got == run.expected if run.case.call else _is_mixed(run),
        goal="the same examples, well mixed, in an order that the seed decides",
        mistakes=[
            Mistake(
                "not_mixed",
                "The examples come back in the order that they had, so the model would again "
                "meet one label at a time.",
                """
                def mix_examples(images, labels, seed):
                    return images, labels
                """,
            ),
            Mistake(
                "seed_ignored",
                "The order does not follow the seed. Give `seed` to `default_rng`, and draw the "
                "order from that generator.",
                """
                def mix_examples(images, labels, seed):
                    order = np.random.default_rng(0).permutation(len(labels))
                    return images[order], labels[order]
                """,
                """
                def mix_examples(images, labels, seed):
                    order = np.random.default_rng().permutation(len(labels))
                    return images[order], labels[order]
                """,
                shows=lambda run: run.case.call,
            ),
        ],
    ),
]
