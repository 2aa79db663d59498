"""`my_network.py`: the attendee's neural network as a program, with its weights beside it."""

import hashlib
from io import BytesIO
from typing import Any

import numpy as np

from dojo_helpers.coach.saving.reference import source_text
from dojo_helpers.data.mnist import load_unseen
from dojo_helpers.display.notes import Note
from dojo_helpers.take_home.assembly import write_answers
from dojo_helpers.workspace import store, why_not_saved

PROGRAM = "my_network.py"
ARRAYS = ["hidden_weights", "hidden_biases", "output_weights", "output_biases"]
FOR_TRAINING = ["new_network", "cross_entropy", "train_network", "shift_images"]
FOR_PICTURES = ["crop", "size_in_box", "resize_row", "center"]
SAMPLE = 1000  # Test digits that go along, so that the program has something to read.
TITLE = """My neural network, which reads handwritten digits.

By itself, it scores the test digits that are stored with its weights. Add the names of pictures
to read those instead. Each must show one bold digit on a plain background."""
MAIN = '''import sys
from pathlib import Path

import numpy as np

STORED = np.load(Path(__file__).with_name("{weights_file}"))
NETWORK = [
    STORED["hidden_weights"],
    STORED["hidden_biases"],
    STORED["output_weights"],
    STORED["output_biases"],
]


def read_digits(pixels):
    """Return a label for each row of 784 pixels, which run from 0 to 255."""
    hidden, probabilities = forward(np.array(pixels) / 255, NETWORK)
    return np.argmax(probabilities, axis=1)


def read_picture(path):
    """Return the digit in a picture file, or None if the picture is blank."""
    from PIL import Image, ImageOps

    picture = ImageOps.exif_transpose(Image.open(path)).convert("RGBA")
    picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    picture.thumbnail((200, 200))
    gray = np.array(picture.convert("L"), dtype=float)
    ink = np.abs(gray - np.median(gray))  # Most of the picture is background.
    if ink.max() < 30:
        return None
    grid = np.where(ink > ink.max() / 2, 255, 0)
    return read_digits([normalize(grid.tolist())])[0]


if __name__ == "__main__":
    for path in sys.argv[1:]:
        try:
            digit = read_picture(path)
        except OSError as error:
            sys.exit(f"{{path}} can't be read as a picture: {{error}}")
        print(f"{{path}}: {{'blank' if digit is None else digit}}")
    if not sys.argv[1:]:
        right = read_digits(STORED["test_pixels"]) == STORED["test_labels"]
        print(f"{{right.sum()}} of {{len(right)}} MNIST test digits correct ({{right.mean():.1%}})")
        print(f"To read a picture: python {{Path(__file__).name}} digit.png")'''


def _checked(network: Any) -> list[np.ndarray]:
    if not isinstance(network, list | tuple) or len(network) != len(ARRAYS):
        raise ValueError(
            "A network is a list of four arrays, as `train_network` returns. "
            "In lesson 18, that is `model.network`."
        )
    arrays = [np.asarray(array, dtype=np.float32) for array in network]
    units = arrays[1].size
    for name, array, shape in zip(ARRAYS, arrays, [(784, units), (units,), (units, 10), (10,)]):
        if array.shape != shape:
            raise ValueError(f"`{name}` must have the shape {shape}, not {array.shape}.")
        if not np.isfinite(array).all():
            raise ValueError(f"`{name}` holds nan or inf. Train again, with a lower learning rate.")
    return arrays


def write_network(network: Any) -> Note:
    """Write your functions to my_network.py, and this network's weights to a file beside it.

    `network` is the list of four arrays from lesson 18, trained on pixels divided by 255. Other
    weights get another file name, so an earlier program that is kept still finds its own.
    """
    arrays = _checked(network)
    digest = hashlib.sha256(b"".join(array.tobytes() for array in arrays)).hexdigest()[:8]
    weights_file, content = f"my_network_{digest}.npz", BytesIO()
    pixels, labels = load_unseen()
    stored: dict[str, Any] = dict(zip(ARRAYS, arrays))
    np.savez_compressed(content, test_pixels=pixels[:SAMPLE], test_labels=labels[:SAMPLE], **stored)
    try:
        store(weights_file, content.getvalue())
    except OSError as error:
        note = Note(f"✗ `{weights_file}` could not be written. {why_not_saved(error)}", "bad")
        note.show()
        return note
    return write_answers(
        PROGRAM,
        TITLE,
        ["forward", *FOR_TRAINING, *FOR_PICTURES],
        MAIN.format(weights_file=weights_file),
        extra={"normalize": source_text("dojo_solutions.lessons.draw_a_digit", "normalize")},
        beside=f"`{weights_file}`, which holds the weights",
    )
