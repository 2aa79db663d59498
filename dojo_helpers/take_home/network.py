"""`my_network.py`: the attendee's neural network as a program, with its weights beside it."""

import hashlib
from collections.abc import Callable
from functools import partial
from io import BytesIO
from typing import Any

import numpy as np

from dojo_helpers.coach.saving.loading import load
from dojo_helpers.data.mnist import load_unseen
from dojo_helpers.display.notes import Note, listed
from dojo_helpers.take_home.assembly import refusal, write_answers
from dojo_helpers.take_home.labeling import labeling_text
from dojo_helpers.workspace import store, why_not_saved
from dojo_solutions.inputs import as_examples
from dojo_solutions.steps import shell

PROGRAM = "my_network.py"
ARRAYS = [
    "filters",
    "filter_biases",
    "hidden_weights",
    "hidden_biases",
    "output_weights",
    "output_biases",
]
DIGITS = list(range(10))
SAMPLE = 1000  # At most this many test images go along, so that the program can score itself.
TRIAL = 100  # The program and the notebook are compared on this many images.
TITLE = """My neural network.

By itself, it scores the test images that are stored with its weights. Add the names of pictures
to read those instead. Each must show one {thing} on plain paper."""
SETTINGS = """import sys
from pathlib import Path

import numpy as np

LABELS = {labels!r}
ARRAYS = {arrays!r}
STORED = dict(np.load(Path(__file__).with_name({weights_file!r})))
NETWORK = [STORED[name] for name in ARRAYS]
"""
PLAIN = '''
def probabilities_of(pixels, network):
    """Return a row of probabilities for each row of 784 pixels, which run from 0 to 255."""
    hidden, probabilities = forward(np.array(pixels) / 255, network)
    return probabilities
'''
CONVOLUTIONAL = '''
def probabilities_of(pixels, network):
    """Return a row of probabilities for each row of 784 pixels, which run from 0 to 255."""
    grids = np.array(pixels).reshape(-1, 28, 28) / 255
    patches, maps, features = conv_layer(grids, network[0], network[1])
    hidden, probabilities = forward(features, network[2:])
    return probabilities
'''
MAIN = '''
def predict(pixels):
    """Return the label of one image."""
    return LABELS[np.argmax(probabilities_of([pixels], NETWORK))]


def test_score():
    """Return a sentence on how many of the stored test images get their own label."""
    examples = list(zip(STORED["test_pixels"], STORED["test_outputs"]))
    if not examples:
        return "No test images are stored."
    correct = sum(predict(pixels) == LABELS[output] for pixels, output in examples)
    return f"{correct} of {len(examples)} test images correct ({correct / len(examples):.1%})"


if __name__ == "__main__":
    sys.stdout.reconfigure(errors="backslashreplace")  # Not every terminal has every letter.
    if len(sys.argv) == 1:
        print(test_score())
        print(f"To read a picture: python {Path(__file__).name} picture.png")
    print_labels(predict, sys.argv[1:])
'''


def write_network(
    network: Any, labels: Any = None, test: Any = None, doodle: bool | None = None
) -> Note:
    """Write your functions to my_network.py, and this network's weights to a file beside it.

    `network` is lesson 13's list of four arrays, or lesson 14's of six, trained on pixels divided
    by 255. `labels` has a word or number for each output, and is 0 to 9 if you leave it out.
    `test` is `(images, labels)` for the program to score; digits bring their own.
    `doodle` frames pictures as the doodles are. That is the default unless all labels are digits.
    """
    arrays = _checked_arrays(network)
    labels = _checked_labels(DIGITS if labels is None else labels, len(arrays["output_biases"]))
    if doodle is None:
        doodle = not {str(label) for label in labels} <= {str(digit) for digit in DIGITS}
    stored: dict[str, Any] = arrays | _test_arrays(test, labels, doodle)
    # Other weights get another name, so an earlier program that is kept still finds its own.
    fingerprint = hashlib.sha256(b"".join(array.tobytes() for array in stored.values()))
    weights_file, content = f"my_network_{fingerprint.hexdigest()[:8]}.npz", BytesIO()
    np.savez_compressed(content, **stored)
    try:
        store(weights_file, content.getvalue())
    except OSError as error:
        return refusal(PROGRAM, why_not_saved(error))

    names, forward_pass = ["forward"], PLAIN
    if "filters" in arrays:
        names, forward_pass = ["conv_layer", "forward"], CONVOLUTIONAL
    settings = SETTINGS.format(labels=labels, arrays=list(arrays), weights_file=weights_file)
    return write_answers(
        PROGRAM,
        TITLE.format(thing="drawing" if doodle else "digit"),
        names,
        settings + forward_pass + labeling_text(bool(doodle)) + MAIN,
        beside=f"`{weights_file}`, which holds the weights",
        check=partial(_compare_with_notebook, names, forward_pass),
    )


def _checked_arrays(network: Any) -> dict[str, np.ndarray]:
    """The network's arrays by name, if they fit together."""
    if not isinstance(network, list | tuple) or len(network) not in (4, 6):
        raise ValueError(
            "A network is a list of four arrays, or of six with a convolutional layer. "
            "In lessons 13 and 14, that is `model.network`."
        )
    arrays = {
        name: np.asarray(array, dtype=float)
        for name, array in zip(ARRAYS[-len(network) :], network)
    }
    units, outputs = arrays["hidden_biases"].size, arrays["output_biases"].size
    filters = arrays["filter_biases"].size if "filters" in arrays else 0
    inputs = 36 * filters or 784  # A filter has 6 × 6 weights, and gives 6 × 6 features.
    shapes = [(36, filters), (filters,), (inputs, units), (units,), (units, outputs), (outputs,)]
    for (name, array), shape in zip(arrays.items(), shapes[-len(network) :]):
        if array.shape != shape:
            raise ValueError(f"`{name}` must have the shape {shape}, not {array.shape}.")
        if not np.isfinite(array).all():
            raise ValueError(f"`{name}` holds nan or inf. Train again, with a lower learning rate.")
    return arrays


def _checked_labels(labels: Any, outputs: int) -> list[Any]:
    """The labels as Python's own words and numbers, whose `repr` a program can hold."""
    array = np.asarray(labels)
    if array.ndim != 1 or len(array) != outputs or len(set(array.tolist())) != outputs:
        raise ValueError(
            f"The network has {outputs} outputs, so it needs a list of {outputs} different "
            'labels, in the order of the outputs, such as `labels=["cat", "fish"]`.'
        )
    plain = [label.item() if isinstance(label, np.generic) else label for label in labels]
    if not all(isinstance(label, str | int | float) for label in plain):
        raise ValueError("Each label must be a word or a number.")
    return plain


def _test_arrays(test: Any, labels: list[Any], doodle: bool) -> dict[str, np.ndarray]:
    """The test images that go along, and for each the number of the output that should win."""
    if test is None:
        images, truths = load_unseen()
        wanted = np.isin(truths.astype(str), [] if doodle else [str(label) for label in labels])
        images, truths = images[wanted], truths[wanted]
    elif isinstance(test, tuple | list) and len(test) == 2:
        images, truths = as_examples(test[0], test[1], 784)
        if images.min() < 0 or not 1 < images.max() <= 255:
            raise ValueError("The pixels in `test` must run from 0 to 255.")
    else:
        raise ValueError("`test` is a pair: `test=(images, labels)`.")
    outputs = {str(label): output for output, label in enumerate(labels)}
    if unknown := sorted({str(truth) for truth in truths} - set(outputs)):
        raise ValueError(f"`test` has labels that the network lacks: {', '.join(unknown[:5])}.")
    return {
        "test_pixels": images[:SAMPLE],
        "test_outputs": np.array([outputs[str(truth)] for truth in truths[:SAMPLE]], dtype=int),
    }


def _compare_with_notebook(names: list[str], forward_pass: str, program: dict[str, Any]) -> str:
    """Return a sentence on the program's score, or raise if its answers are not the notebook's.

    The program holds the saved answers. The notebook's functions may have been changed since.
    """
    live = shell().user_ns if shell() else {}
    functions: dict[str, Callable[..., Any]] = {
        name: live[name] if callable(live.get(name)) else load(name) for name in names
    }
    notebook: dict[str, Any] = {"np": np, **functions}
    exec(forward_pass, notebook)
    has_test = len(program["STORED"]["test_pixels"]) > 0
    images = (program["STORED"]["test_pixels"] if has_test else load_unseen()[0])[:TRIAL]
    theirs = notebook["probabilities_of"](images, program["NETWORK"])
    ours = program["probabilities_of"](images, program["NETWORK"])
    if not np.allclose(ours, theirs, atol=1e-4):
        raise ValueError(
            f"It would not give this notebook's answers: {listed(names)}, or a function in use "
            "there, has changed since it passed its check. Run those exercises' cells again."
        )
    if not has_test:
        return "It was tried here, and gives this notebook's answers."
    return f"It was tried here, and should print `{program['test_score']()}`."
