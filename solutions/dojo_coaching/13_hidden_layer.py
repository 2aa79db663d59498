"""Lesson 13: from ReLU to backpropagation and shifted copies, with momentum as a bonus."""

from typing import Any

import numpy as np

from dojo_coaching.array_samples import floats, made_up, one_hot, signed
from dojo_coaching.spec import Case, Exercise, Mistake
from dojo_solutions.gradient_check import tiny_problem
from dojo_solutions.lessons.hidden_layer import (
    backward,
    forward,
    new_network,
    pass_back,
    relu,
    shift_images,
    step_downhill,
    take_step,
    train_batches,
    train_network,
)

SMALL = [floats([1, -2], [0.5, 0.5]), floats(1, 0), floats([0.5, -0.5], [2, 1]), floats(-1, 1)]
IMAGES, TARGETS, TINY = tiny_problem()
WIDE = [signed(2, 784, 6) / 5, signed(3, 6), signed(4, 6, 10), signed(5, 10)]
ABOUT_WIDE = "There are 3 images of 784 pixels, 6 units and 10 labels."
WHICH = "To see which of the four gradients is wrong, run `check_gradients(backward)` below."


def _spread(array: np.ndarray) -> str:
    """How an array's numbers compare with the spread that was asked for. Chance moves it a bit."""
    if not array.any():
        return "zeros"
    if len(np.unique(array)) <= array.size / 2:
        return "repeated"
    if array.min() >= 0:
        return "never negative"
    ratio = array.std() * np.sqrt(len(array))
    return "too small" if ratio < 0.7 else "too large" if ratio > 1.7 else "right"


def _making_twice(first_seed: int, second_seed: int, about: str) -> Case:
    """A case that gives True if the two seeds lead to the same network."""
    return Case(
        f"all(map(array_equal, new_network(8, 5, 3, {first_seed}), "
        f"new_network(8, 5, 3, {second_seed})))",
        about=about,
        array_equal=np.array_equal,
    )


def _shapes_and_spreads(network: Any) -> Any:
    if isinstance(network, bool):  # The result of a `_making_twice` case.
        return network
    return [(np.shape(array), _spread(np.asarray(array))) for array in network]


EXERCISES = [
    Exercise(
        relu,
        cases=[
            Case(sums=floats([-2, 3])),
            Case(sums=floats([0.5, -0.25, 0], [-7, 40, 1])),
            Case(about="There are 3 images and 256 units.", sums=4 * signed(1, 3, 256)),
        ],
        hints=(
            "For each number, which is the larger: the number or 0?",
            "`np.maximum(a, b)` compares place by place, and `b` may be a single number. `np.max` "
            "is something else.",
            """
            Fill in the blanks:
            ```
            def relu(sums):
                return np.maximum(____, ____)
            ```
            """,
        ),
        why="`np.maximum` makes a new array, so the sums stay as they were.",
        mistakes=[
            Mistake(
                "largest_of_all",
                "This finds the largest of several sums. `np.maximum` compares each sum with 0, "
                "and keeps the shape.",
                """
                def relu(sums):
                    return np.max(sums, 0)
                """,
                """
                def relu(sums):
                    return sums.max()
                """,
            ),
            Mistake(
                "array_in_if",
                "Python's `max` and `if` take one number at a time, and this is a whole table. "
                "Use `np.maximum`.",
                """
                def relu(sums):
                    return max(sums, 0)
                """,
            ),
            Mistake(
                "negatives_kept",
                "This keeps the negative sums, and drops the positive ones. It must be the other "
                "way around.",
                """
                def relu(sums):
                    return np.minimum(sums, 0)
                """,
            ),
            Mistake(
                "negatives_flipped",
                "The negative sums become positive here. They must become 0.",
                """
                def relu(sums):
                    return np.abs(sums)
                """,
            ),
            Mistake(
                "only_on_or_off",
                "This says only whether each sum is positive. A positive sum must keep its size.",
                """
                def relu(sums):
                    return sums > 0
                """,
            ),
            Mistake(
                "negatives_removed",
                "The negative sums are removed, so the table loses its shape. Put 0 in their "
                "places.",
                """
                def relu(sums):
                    return sums[sums > 0]
                """,
                """
                def relu(sums):
                    return sums[sums >= 0]
                """,
            ),
        ],
    ),
    Exercise(
        new_network,
        cases=[
            Case(inputs=100, units=25, outputs=10, seed=0),
            Case(inputs=784, units=16, outputs=12, seed=1),
            _making_twice(1, 1, "The same seed must give the same weights, so this must be True."),
            _making_twice(1, 2, "Another seed must give other weights, so this must be False."),
        ],
        hints=(
            "Look at the picture of the shapes. What shape does each of the four arrays have?",
            "`random.normal(0, spread, (rows, columns))` makes a table of weights, and its spread "
            "is `1 / np.sqrt(rows)`. `np.zeros(count)` makes the biases: one for each column.",
            """
            Fill in the blanks:
            ```
            def new_network(inputs, units, outputs, seed):
                random = np.random.default_rng(seed)
                hidden_weights = random.normal(0, 1 / np.sqrt(inputs), (____, ____))
                output_weights = random.normal(0, ____, (____, ____))
                return [hidden_weights, np.zeros(____), output_weights, np.zeros(____)]
            ```
            """,
        ),
        why="Random weights make the units differ, and this spread keeps a sum about as large as "
        "one of its inputs.",
        view=_shapes_and_spreads,
        accepts=lambda run: run.got == run.expected,
        goal="weights that are each drawn from the seed, with the shapes `(inputs, units)` and "
        "`(units, outputs)` and the spread `1 / np.sqrt(rows)`. Biases of 0 follow each table",
        mistakes=[
            Mistake(
                "weights_all_zero",
                "The weights are all the same, so every unit would learn the same thing. Draw "
                "them with `random.normal`.",
                """
                def new_network(inputs, units, outputs, seed):
                    first = np.zeros((inputs, units))
                    second = np.zeros((units, outputs))
                    return [first, np.zeros(units), second, np.zeros(outputs)]
                """,
            ),
            Mistake(
                "weights_too_large",
                "The weights are too large. Their spread is 1 divided by the square root of the "
                "number of rows.",
                """
                def new_network(inputs, units, outputs, seed):
                    random = np.random.default_rng(seed)
                    first = random.normal(0, 1, (inputs, units))
                    second = random.normal(0, 1, (units, outputs))
                    return [first, np.zeros(units), second, np.zeros(outputs)]
                """,
            ),
            Mistake(
                "weights_too_small",
                "The weights are too small. Their spread is 1 divided by the square root of the "
                "number of rows.",
                """
                def new_network(inputs, units, outputs, seed):
                    random = np.random.default_rng(seed)
                    first = random.normal(0, 1 / inputs, (inputs, units))
                    second = random.normal(0, 1 / units, (units, outputs))
                    return [first, np.zeros(units), second, np.zeros(outputs)]
                """,
            ),
            Mistake(
                "output_spread_wrong",
                "The hidden weights are right, but the output weights have the wrong spread. They "
                "have `units` rows, so it is `1 / np.sqrt(units)`.",
                """
                def new_network(inputs, units, outputs, seed):
                    random = np.random.default_rng(seed)
                    first = random.normal(0, 1 / np.sqrt(inputs), (inputs, units))
                    second = random.normal(0, 1 / np.sqrt(inputs), (units, outputs))
                    return [first, np.zeros(units), second, np.zeros(outputs)]
                """,
            ),
            Mistake(
                "weights_transposed",
                "The weights have their rows and columns swapped. A layer has a row for each "
                "number that comes in, and a column for each that goes out.",
                """
                def new_network(inputs, units, outputs, seed):
                    random = np.random.default_rng(seed)
                    first = random.normal(0, 1 / np.sqrt(inputs), (units, inputs))
                    second = random.normal(0, 1 / np.sqrt(units), (outputs, units))
                    return [first, np.zeros(units), second, np.zeros(outputs)]
                """,
            ),
            Mistake(
                "biases_for_the_rows",
                "A layer has one bias for each column of its weights: `units` in the hidden "
                "layer, and `outputs` in the output layer.",
                """
                def new_network(inputs, units, outputs, seed):
                    random = np.random.default_rng(seed)
                    first = random.normal(0, 1 / np.sqrt(inputs), (inputs, units))
                    second = random.normal(0, 1 / np.sqrt(units), (units, outputs))
                    return [first, np.zeros(inputs), second, np.zeros(units)]
                """,
            ),
            Mistake(
                "arrays_in_wrong_order",
                "The order is hidden weights, hidden biases, output weights, output biases.",
                """
                def new_network(inputs, units, outputs, seed):
                    random = np.random.default_rng(seed)
                    first = random.normal(0, 1 / np.sqrt(inputs), (inputs, units))
                    second = random.normal(0, 1 / np.sqrt(units), (units, outputs))
                    return [first, second, np.zeros(units), np.zeros(outputs)]
                """,
            ),
            Mistake(
                "seed_ignored",
                "The weights do not follow the seed. Give `seed` to `default_rng`, and draw all "
                "the weights from that generator.",
                """
                def new_network(inputs, units, outputs, seed):
                    random = np.random.default_rng(0)
                    first = random.normal(0, 1 / np.sqrt(inputs), (inputs, units))
                    second = random.normal(0, 1 / np.sqrt(units), (units, outputs))
                    return [first, np.zeros(units), second, np.zeros(outputs)]
                """,
                """
                def new_network(inputs, units, outputs, seed):
                    random = np.random.default_rng()
                    first = random.normal(0, 1 / np.sqrt(inputs), (inputs, units))
                    second = random.normal(0, 1 / np.sqrt(units), (units, outputs))
                    return [first, np.zeros(units), second, np.zeros(outputs)]
                """,
                shows=lambda run: run.case.call,
            ),
        ],
    ),
    Exercise(
        forward,
        cases=[
            Case(images=floats([1, 2]), network=SMALL),
            Case(images=IMAGES, network=TINY),
            Case(about=ABOUT_WIDE, images=made_up(1, 3, 784), network=WIDE),
        ],
        hints=(
            "Follow the arrows in the picture. What goes into the first layer, and what goes into "
            "the second?",
            "Unpack `network` into four names. Each layer is a call of `weighted_sums`. `relu` "
            "follows the first, and `softmax` follows the second.",
            """
            Fill in the blanks:
            ```
            def forward(images, network):
                hidden_weights, hidden_biases, output_weights, output_biases = network
                hidden = relu(weighted_sums(images, ____, ____))
                probabilities = ____(weighted_sums(____, ____, ____))
                return hidden, probabilities
            ```
            """,
        ),
        why="It returns `hidden` too, because backpropagation needs to know what each unit said.",
        mistakes=[
            Mistake(
                "relu_left_out",
                "The hidden layer's sums go on without `relu`, so the negative ones get through.",
                """
                def forward(images, network):
                    w1, b1, w2, b2 = network
                    hidden = images @ w1 + b1
                    return hidden, softmax(hidden @ w2 + b2)
                """,
                """
                def forward(images, network):
                    w1, b1, w2, b2 = network
                    hidden = relu(images @ w1 + b1)
                    return hidden, softmax((images @ w1 + b1) @ w2 + b2)
                """,
            ),
            Mistake(
                "sums_returned",
                "The probabilities are right. Return the hidden layer as it is after `relu`.",
                """
                def forward(images, network):
                    w1, b1, w2, b2 = network
                    hidden = images @ w1 + b1
                    return hidden, softmax(relu(hidden) @ w2 + b2)
                """,
            ),
            Mistake(
                "softmax_left_out",
                "The hidden layer is right, but the second result is not probabilities. The "
                "output layer ends with `softmax`.",
                """
                def forward(images, network):
                    w1, b1, w2, b2 = network
                    hidden = relu(images @ w1 + b1)
                    return hidden, hidden @ w2 + b2
                """,
                """
                def forward(images, network):
                    w1, b1, w2, b2 = network
                    hidden = relu(images @ w1 + b1)
                    return hidden, relu(hidden @ w2 + b2)
                """,
            ),
            Mistake(
                "relu_on_the_scores",
                "`relu` belongs to the hidden layer alone. The scores go straight into `softmax`.",
                """
                def forward(images, network):
                    w1, b1, w2, b2 = network
                    hidden = relu(images @ w1 + b1)
                    return hidden, softmax(relu(hidden @ w2 + b2))
                """,
            ),
            Mistake(
                "images_into_both_layers",
                "The output layer gets the images here. Its inputs are the hidden layer's "
                "activations.",
                """
                def forward(images, network):
                    w1, b1, w2, b2 = network
                    hidden = relu(images @ w1 + b1)
                    return hidden, softmax(images @ w2 + b2)
                """,
            ),
            Mistake(
                "only_one_returned",
                "These are the probabilities alone. Return the hidden activations too, in front "
                "of them.",
                """
                def forward(images, network):
                    w1, b1, w2, b2 = network
                    hidden = relu(images @ w1 + b1)
                    return softmax(hidden @ w2 + b2)
                """,
            ),
            Mistake(
                "pair_swapped",
                "Both results are right, but swapped. The hidden activations come first.",
                """
                def forward(images, network):
                    w1, b1, w2, b2 = network
                    hidden = relu(images @ w1 + b1)
                    return softmax(hidden @ w2 + b2), hidden
                """,
            ),
        ],
    ),
    Exercise(
        pass_back,
        cases=[
            Case(
                errors=floats([0.5, -0.5]),
                output_weights=floats([3, 1], [2, 6], [4, 0]),
                hidden=floats([2, 0.5, 0]),
            ),
            Case(
                errors=floats([1, -1], [-2, 3]),
                output_weights=floats([1, 4], [2, -1]),
                hidden=floats([0, 3], [2, 0.5]),
            ),
            Case(
                about="There are 3 images, 256 units and 10 labels.",
                errors=signed(1, 3, 10),
                output_weights=signed(2, 256, 10),
                hidden=relu(signed(3, 3, 256)),
            ),
        ],
        hints=(
            "The result has the shape (images, units). Which product of `errors` and "
            "`output_weights` has that shape? And which units get no blame?",
            "`output_weights.T` has a row for each label, so it fits behind `errors`. `hidden > "
            "0` is True where a unit was on, and multiplying by False gives 0.",
            """
            Fill in the blanks:
            ```
            def pass_back(errors, output_weights, hidden):
                blame = ____ @ ____.T
                return blame * (____)
            ```
            """,
        ),
        why="The errors travel back through the same weights that the activations came forward "
        "through, so the table is turned.",
        mistakes=[
            Mistake(
                "gate_left_out",
                "Units that were off get blame too. Multiply by a mask that is True only where "
                "`hidden` is above 0.",
                """
                def pass_back(errors, output_weights, hidden):
                    return errors @ output_weights.T
                """,
            ),
            Mistake(
                "multiplied_by_hidden",
                "The blame is multiplied by the activations themselves. It only matters whether a "
                "unit was on: `hidden > 0`.",
                """
                def pass_back(errors, output_weights, hidden):
                    return errors @ output_weights.T * hidden
                """,
            ),
            Mistake(
                "relu_on_the_blame",
                "The negative blame is dropped, but blame may have either sign. Drop it where "
                "`hidden` is 0.",
                """
                def pass_back(errors, output_weights, hidden):
                    return relu(errors @ output_weights.T)
                """,
                """
                def pass_back(errors, output_weights, hidden):
                    return relu(errors @ output_weights.T) * (hidden > 0)
                """,
            ),
            Mistake(
                "gate_reversed",
                "Only the units that were off get blame. It must be those that were on: `hidden > "
                "0`.",
                """
                def pass_back(errors, output_weights, hidden):
                    return errors @ output_weights.T * (hidden == 0)
                """,
            ),
            Mistake(
                "weights_not_transposed",
                "The shapes do not fit. `errors` goes on the left, and the weights are turned: "
                "`output_weights.T`.",
                """
                def pass_back(errors, output_weights, hidden):
                    return errors @ output_weights * (hidden > 0)
                """,
                """
                def pass_back(errors, output_weights, hidden):
                    return output_weights @ errors * (hidden > 0)
                """,
                """
                def pass_back(errors, output_weights, hidden):
                    return output_weights.T @ errors * (hidden > 0)
                """,
            ),
            Mistake(
                "comparison_comes_last",
                "The result is True and False, because `>` is worked out last. Put `hidden > 0` "
                "in parentheses.",
                """
                def pass_back(errors, output_weights, hidden):
                    return errors @ output_weights.T * hidden > 0
                """,
            ),
        ],
    ),
    Exercise(
        backward,
        cases=[
            Case(about=WHICH, images=floats([1, 2]), targets=floats([1, 0]), network=SMALL),
            Case(about=WHICH, images=IMAGES, targets=TARGETS, network=TINY),
            Case(
                about=ABOUT_WIDE, images=made_up(1, 3, 784), targets=one_hot(3, 0, 9), network=WIDE
            ),
        ],
        hints=(
            "Each layer's gradients need that layer's inputs and that layer's errors. What are "
            "those for the output layer? And for the hidden layer?",
            "Call `forward`, `score_errors` and `pass_back` once each, and `layer_gradients` "
            "twice. You find the output layer's gradients first, but they come last in the list.",
            """
            Fill in the blanks:
            ```
            def backward(images, targets, network):
                hidden_weights, hidden_biases, output_weights, output_biases = network
                hidden, probabilities = forward(images, network)
                errors = score_errors(____, ____)
                third, fourth = layer_gradients(____, errors)
                hidden_errors = pass_back(errors, ____, ____)
                first, second = layer_gradients(____, ____)
                return [first, second, third, fourth]
            ```
            """,
        ),
        why="Both layers use the same `layer_gradients`. A deeper network only repeats the last "
        "two steps.",
        mistakes=[
            Mistake(
                "output_layer_first",
                "All four gradients are right, but in another order. It must be the network's: "
                "hidden weights, hidden biases, output weights, output biases.",
                """
                def backward(images, targets, network):
                    hidden, probabilities = forward(images, network)
                    errors = score_errors(probabilities, targets)
                    blame = pass_back(errors, network[2], hidden)
                    return [*layer_gradients(hidden, errors), *layer_gradients(images, blame)]
                """,
                """
                def backward(images, targets, network):
                    hidden, probabilities = forward(images, network)
                    errors = score_errors(probabilities, targets)
                    blame = pass_back(errors, network[2], hidden)
                    w1, b1 = layer_gradients(images, blame)
                    w2, b2 = layer_gradients(hidden, errors)
                    return [w1, w2, b1, b2]
                """,
            ),
            Mistake(
                "two_pairs",
                "The gradients are right, but they are two pairs. Unpack each pair, and return "
                "one list of four arrays.",
                """
                def backward(images, targets, network):
                    hidden, probabilities = forward(images, network)
                    errors = score_errors(probabilities, targets)
                    blame = pass_back(errors, network[2], hidden)
                    return [layer_gradients(images, blame), layer_gradients(hidden, errors)]
                """,
            ),
            Mistake(
                "output_layer_gets_images",
                "The gradient of the output weights is wrong. That layer's inputs are the hidden "
                "activations, not the images.",
                """
                def backward(images, targets, network):
                    hidden, probabilities = forward(images, network)
                    errors = score_errors(probabilities, targets)
                    blame = pass_back(errors, network[2], hidden)
                    return [*layer_gradients(images, blame), *layer_gradients(images, errors)]
                """,
            ),
            Mistake(
                "hidden_layer_gets_hidden",
                "The gradient of the hidden weights is wrong. That layer's inputs are the images.",
                """
                def backward(images, targets, network):
                    hidden, probabilities = forward(images, network)
                    errors = score_errors(probabilities, targets)
                    blame = pass_back(errors, network[2], hidden)
                    return [*layer_gradients(hidden, blame), *layer_gradients(hidden, errors)]
                """,
            ),
            Mistake(
                "errors_not_passed_back",
                "Both gradients of the hidden layer are wrong: they use the errors of the scores. "
                "Use the errors that `pass_back` returns.",
                """
                def backward(images, targets, network):
                    hidden, probabilities = forward(images, network)
                    errors = score_errors(probabilities, targets)
                    return [*layer_gradients(images, errors), *layer_gradients(hidden, errors)]
                """,
            ),
            Mistake(
                "gate_left_out",
                "Both gradients of the hidden layer are wrong: units that were off get blame. "
                "`pass_back` takes care of that.",
                """
                def backward(images, targets, network):
                    hidden, probabilities = forward(images, network)
                    errors = score_errors(probabilities, targets)
                    blame = errors @ network[2].T
                    return [*layer_gradients(images, blame), *layer_gradients(hidden, errors)]
                """,
            ),
            Mistake(
                "passed_back_through_wrong_weights",
                "The errors go back through the hidden weights here. `pass_back` needs the output "
                "weights.",
                """
                def backward(images, targets, network):
                    hidden, probabilities = forward(images, network)
                    errors = score_errors(probabilities, targets)
                    blame = pass_back(errors, network[0], hidden)
                    return [*layer_gradients(images, blame), *layer_gradients(hidden, errors)]
                """,
            ),
            Mistake(
                "errors_backward",
                "All four gradients have the wrong sign. The errors are probabilities minus "
                "targets, so `score_errors` takes the probabilities first.",
                """
                def backward(images, targets, network):
                    hidden, probabilities = forward(images, network)
                    errors = score_errors(targets, probabilities)
                    blame = pass_back(errors, network[2], hidden)
                    return [*layer_gradients(images, blame), *layer_gradients(hidden, errors)]
                """,
            ),
            Mistake(
                "errors_not_divided",
                "All four gradients are too large, because the errors are not divided by the "
                "number of images. Use `score_errors`.",
                """
                def backward(images, targets, network):
                    hidden, probabilities = forward(images, network)
                    errors = probabilities - targets
                    blame = pass_back(errors, network[2], hidden)
                    return [*layer_gradients(images, blame), *layer_gradients(hidden, errors)]
                """,
            ),
        ],
    ),
    Exercise(
        take_step,
        cases=[
            Case(
                network=[floats(5, 1), floats(2)], gradients=[floats(10, -10), floats(0)], rate=0.1
            ),
            Case(network=SMALL, gradients=[array + 1 for array in SMALL], rate=0.5),
            Case(
                about="This network has six arrays.",
                network=[signed(seed, 2, 3) for seed in range(6)],
                gradients=[signed(seed, 2, 3) for seed in range(6, 12)],
                rate=0.02,
            ),
        ],
        hints=(
            "How did one table of weights take its step in `train_epoch`? How many arrays must "
            "take one here?",
            "Start with an empty list. `zip(network, gradients)` gives each array with its "
            "gradient. Append the moved array, and don't use `-=`.",
            """
            Fill in the blanks:
            ```
            def take_step(network, gradients, rate):
                moved = []
                for array, gradient in zip(____, ____):
                    moved.append(____)
                return moved
            ```
            """,
        ),
        why="It never counts the arrays, so it also serves a network with more layers.",
        mistakes=[
            Mistake(
                "steps_uphill",
                "The step goes uphill, where the loss is higher. Subtract the gradients.",
                """
                def take_step(network, gradients, rate):
                    return [array + rate * gradient for array, gradient in zip(network, gradients)]
                """,
            ),
        ],
    ),
    Exercise(
        train_batches,
        cases=[
            Case(
                about="There is one batch.",
                network=SMALL,
                batches=[(floats([1, 2]), floats([1, 0]))],
                rate=0.5,
            ),
            Case(
                about="There are three batches.",
                network=TINY,
                batches=[(IMAGES, TARGETS), (IMAGES[:1], TARGETS[:1]), (IMAGES[1:], TARGETS[1:])],
                rate=0.2,
            ),
        ],
        hints=(
            "Which two things happen for each batch? Which network must the second batch start "
            "from?",
            "`for images, targets in batches:` takes each pair apart. `backward` gives the "
            "gradients, and `take_step` the next network. Store that under the name `network`.",
            """
            Fill in the blanks:
            ```
            def train_batches(network, batches, rate):
                for images, targets in batches:
                    gradients = ____
                    network = ____
                return network
            ```
            """,
        ),
        why="Each round stores the new network under the old name, so the next batch starts from "
        "it.",
        mistakes=[
            Mistake(
                "only_the_last_batch",
                "Only the last batch moves the network. Take a step for every batch, and let the "
                "next batch start from its result.",
                """
                def train_batches(network, batches, rate):
                    for images, targets in batches:
                        trained = take_step(network, backward(images, targets, network), rate)
                    return trained
                """,
            ),
        ],
    ),
    Exercise(
        shift_images,
        cases=[
            Case(grids=np.array([[[1, 2], [3, 4]]]), down=1, right=0),
            Case(grids=np.array([[[1, 2], [3, 4]]]), down=0, right=-1),
            Case(grids=np.array([[[1, 2], [3, 4]]]), down=0, right=0),
            Case(grids=np.arange(1, 25).reshape(2, 3, 4), down=-1, right=2),
            Case(
                about="There are 3 images of 28 × 28.",
                grids=made_up(1, 3, 28, 28),
                down=-2,
                right=1,
            ),
        ],
        hints=(
            "In the picture, the ink moves down by one row. Which way does the window move?",
            "Make the frames with `np.zeros`, `2 * border` higher and wider, and copy the images "
            "into the middle. The window starts at row `border - down`. A `:` in first place "
            "keeps all the images.",
            """
            Fill in the blanks:
            ```
            def shift_images(grids, down, right):
                count, height, width = grids.shape
                border = max(abs(down), abs(right))
                framed = np.zeros((count, height + 2 * border, ____))
                framed[:, border : border + height, ____] = grids
                top, left = border - down, ____
                return framed[:, top : ____, left : ____]
            ```
            """,
        ),
        why="With a border, one slice serves every direction. `dtype=grids.dtype` is optional: it "
        "keeps pixels at one byte each, which is faster.",
        mistakes=[
            Mistake(
                "moved_the_wrong_way",
                "The ink moves the opposite way. To move it down, the window moves up: subtract "
                "`down` and `right`.",
                """
                def shift_images(grids, down, right):
                    count, height, width = grids.shape
                    border = max(abs(down), abs(right))
                    framed = np.pad(grids, [(0, 0), (border, border), (border, border)])
                    top, left = border + down, border + right
                    return framed[:, top : top + height, left : left + width]
                """,
            ),
            Mistake(
                "down_and_right_swapped",
                "`down` and `right` are swapped. After the images come the rows, and then the "
                "columns.",
                """
                def shift_images(grids, down, right):
                    count, height, width = grids.shape
                    border = max(abs(down), abs(right))
                    framed = np.pad(grids, [(0, 0), (border, border), (border, border)])
                    top, left = border - right, border - down
                    return framed[:, top : top + height, left : left + width]
                """,
            ),
            Mistake(
                "ink_wraps_around",
                "Ink that leaves on one side comes back on the other. Black must come in instead.",
                """
                def shift_images(grids, down, right):
                    return np.roll(grids, (down, right), axis=(1, 2))
                """,
            ),
            Mistake(
                "border_too_narrow",
                "The border is too narrow for some moves. It must be as wide as the longer move, "
                "in any direction: `max(abs(down), abs(right))`.",
                """
                def shift_images(grids, down, right):
                    count, height, width = grids.shape
                    border = max(down, right)
                    framed = np.pad(grids, [(0, 0), (border, border), (border, border)])
                    top, left = border - down, border - right
                    return framed[:, top : top + height, left : left + width]
                """,
                """
                def shift_images(grids, down, right):
                    count, height, width = grids.shape
                    border = 1
                    framed = np.pad(grids, [(0, 0), (border, border), (border, border)])
                    top, left = border - down, border - right
                    return framed[:, top : top + height, left : left + width]
                """,
            ),
            Mistake(
                "first_axis_sliced",
                "The slices cut the images and the rows. Start with `:`, to keep all the images.",
                """
                def shift_images(grids, down, right):
                    count, height, width = grids.shape
                    border = max(abs(down), abs(right))
                    framed = np.pad(grids, [(0, 0), (border, border), (border, border)])
                    top, left = border - down, border - right
                    return framed[top : top + height, left : left + width]
                """,
            ),
            Mistake(
                "window_of_wrong_size",
                "The window has the wrong size. It ends at `top + height` and at `left + width`.",
                """
                def shift_images(grids, down, right):
                    count, height, width = grids.shape
                    border = max(abs(down), abs(right))
                    framed = np.pad(grids, [(0, 0), (border, border), (border, border)])
                    top, left = border - down, border - right
                    return framed[:, top : height, left : width]
                """,
                """
                def shift_images(grids, down, right):
                    count, height, width = grids.shape
                    border = max(abs(down), abs(right))
                    framed = np.pad(grids, [(0, 0), (border, border), (border, border)])
                    top, left = border - down, border - right
                    return framed[:, top:, left:]
                """,
            ),
        ],
    ),
    Exercise(
        step_downhill,
        cases=[
            Case(
                weights=floats(5), velocity=floats(-4), gradient=floats(10), rate=0.1, momentum=0.5
            ),
            Case(
                weights=floats(1, 2, 3),
                velocity=floats(7, 7, 7),
                gradient=floats(4, 0, -2),
                rate=0.5,
                momentum=0,
            ),
            Case(
                weights=signed(1, 3, 2),
                velocity=signed(2, 3, 2),
                gradient=signed(3, 3, 2),
                rate=0.02,
                momentum=0.9,
            ),
        ],
        hints=(
            "Which of the two results do you need in order to work out the other?",
            "Arrays can be multiplied and added as a whole, so you need no loop. `return a, b` "
            "returns two values.",
            """
            Fill in the blanks:
            ```
            def step_downhill(weights, velocity, gradient, rate, momentum):
                new_velocity = ____ * velocity - ____
                return ____, new_velocity
            ```
            """,
        ),
        why="With a momentum of 0 the old velocity drops out, and this is plain gradient descent.",
        mistakes=[
            Mistake(
                "steps_uphill",
                "The new velocity goes with the gradient, which points uphill. Subtract `rate * "
                "gradient`.",
                """
                def step_downhill(weights, velocity, gradient, rate, momentum):
                    new_velocity = momentum * velocity + rate * gradient
                    return weights + new_velocity, new_velocity
                """,
                """
                def step_downhill(weights, velocity, gradient, rate, momentum):
                    new_velocity = momentum * velocity + rate * gradient
                    return weights - new_velocity, new_velocity
                """,
            ),
            Mistake(
                "velocity_subtracted",
                "The velocity is right, and it points downhill already. Add it to the weights.",
                """
                def step_downhill(weights, velocity, gradient, rate, momentum):
                    new_velocity = momentum * velocity - rate * gradient
                    return weights - new_velocity, new_velocity
                """,
            ),
            Mistake(
                "old_velocity_added",
                "The weights move by the old velocity. Work out the new one first, and add that.",
                """
                def step_downhill(weights, velocity, gradient, rate, momentum):
                    new_velocity = momentum * velocity - rate * gradient
                    return weights + velocity, new_velocity
                """,
            ),
            Mistake(
                "pair_swapped",
                "Both results are right, but swapped. The weights come first.",
                """
                def step_downhill(weights, velocity, gradient, rate, momentum):
                    new_velocity = momentum * velocity - rate * gradient
                    return new_velocity, weights + new_velocity
                """,
            ),
            Mistake(
                "factors_mixed_up",
                "`momentum` must multiply the old velocity alone, and `rate` the gradient alone.",
                """
                def step_downhill(weights, velocity, gradient, rate, momentum):
                    new_velocity = rate * velocity - momentum * gradient
                    return weights + new_velocity, new_velocity
                """,
                """
                def step_downhill(weights, velocity, gradient, rate, momentum):
                    new_velocity = momentum * (velocity - rate * gradient)
                    return weights + new_velocity, new_velocity
                """,
                """
                def step_downhill(weights, velocity, gradient, rate, momentum):
                    new_velocity = velocity - rate * gradient
                    return weights + new_velocity, new_velocity
                """,
                """
                def step_downhill(weights, velocity, gradient, rate, momentum):
                    new_velocity = momentum * velocity - gradient
                    return weights + new_velocity, new_velocity
                """,
            ),
        ],
    ),
    Exercise(
        train_network,
        cases=[
            Case(
                about="There is one batch.",
                network=SMALL,
                batches=[(floats([1, 2]), floats([1, 0]), 0.5)],
                momentum=0.9,
            ),
            Case(
                about="There are three batches.",
                network=TINY,
                batches=[
                    (IMAGES, TARGETS, 0.2),
                    (IMAGES[:1], TARGETS[:1], 0.1),
                    (IMAGES[1:], TARGETS[1:], 0.05),
                ],
                momentum=0.5,
            ),
        ],
        hints=(
            "What must be remembered from one batch to the next? How many arrays take a step for "
            "each batch?",
            "Before the loop, copy the list and make the four velocities. For each batch, call "
            "`backward` once, with the copy. Then `for n in range(4)`, store both results of "
            "`step_downhill` at position `n`.",
            """
            Fill in the blanks:
            ```
            def train_network(network, batches, momentum):
                trained = list(network)
                velocities = [np.zeros_like(array) for array in network]
                for images, targets, rate in batches:
                    gradients = backward(images, targets, ____)
                    for n in range(4):
                        trained[n], ____ = step_downhill(____, ____, ____, rate, momentum)
                return trained
            ```
            """,
        ),
        why="The velocities are made once, before the loop, so each step remembers the steps "
        "before it.",
        mistakes=[
            Mistake(
                "gradients_of_the_old_network",
                "Every batch gets the gradients of the untrained network. Give `backward` the "
                "list that you are updating.",
                """
                def train_network(network, batches, momentum):
                    w, v = list(network), [np.zeros_like(array) for array in network]
                    for images, targets, rate in batches:
                        g = backward(images, targets, network)
                        for n in range(4):
                            w[n], v[n] = step_downhill(w[n], v[n], g[n], rate, momentum)
                    return w
                """,
            ),
            Mistake(
                "velocities_forgotten",
                "Every step starts with a velocity of 0, so there is no momentum. Make the "
                "velocities once, before the loop, and store the new ones after each step.",
                """
                def train_network(network, batches, momentum):
                    w, v = list(network), [np.zeros_like(array) for array in network]
                    for images, targets, rate in batches:
                        g = backward(images, targets, w)
                        for n in range(4):
                            w[n], _ = step_downhill(w[n], v[n], g[n], rate, momentum)
                    return w
                """,
            ),
            Mistake(
                "steps_from_the_old_network",
                "Every step starts again from the untrained arrays. Give `step_downhill` the "
                "arrays that you are updating.",
                """
                def train_network(network, batches, momentum):
                    w, v = list(network), [np.zeros_like(array) for array in network]
                    for images, targets, rate in batches:
                        g = backward(images, targets, w)
                        for n in range(4):
                            w[n], v[n] = step_downhill(network[n], v[n], g[n], rate, momentum)
                    return w
                """,
                """
                def train_network(network, batches, momentum):
                    w, v = list(network), [np.zeros_like(array) for array in network]
                    for images, targets, rate in batches:
                        g = backward(images, targets, network)
                        for n in range(4):
                            w[n], v[n] = step_downhill(network[n], v[n], g[n], rate, momentum)
                    return w
                """,
            ),
            Mistake(
                "nothing_learned",
                "The network comes back as it went in. Store each result of `step_downhill` in "
                "your list, and return that list.",
                """
                def train_network(network, batches, momentum):
                    w, v = list(network), [np.zeros_like(array) for array in network]
                    for images, targets, rate in batches:
                        g = backward(images, targets, w)
                        for n in range(4):
                            w[n], v[n] = step_downhill(w[n], v[n], g[n], rate, momentum)
                    return network
                """,
            ),
        ],
    ),
]
