"""A program to take home that reads pictures of the attendee's own things, with their labels."""

import json
import re
from typing import Any

import numpy as np

from dojo_helpers.coach.saving.reference import source_text
from dojo_helpers.display.notes import Note
from dojo_helpers.evaluation.examples import Labeled, digest
from dojo_helpers.take_home.assembly import refusal, write_answers
from dojo_helpers.take_home.labeling import labeling_text
from dojo_helpers.workspace import store, why_not_saved
from dojo_solutions.lessons.build_records import Example
from dojo_solutions.numpy_search import nearest_rows

TITLE = """My reader of drawings, which knows the labels that I taught it.

Add the names of pictures. Each must show one drawing on plain paper."""
MAIN = """import json
import sys
from pathlib import Path


def load_drawings():
    drawings = json.loads(Path(__file__).with_name("{data_file}").read_bytes())
    return [Example(label=label, pixels=pixels) for label, pixels in drawings]


def main(pictures):
    sys.stdout.reconfigure(errors="backslashreplace")  # Not every terminal has every letter.
    examples = load_drawings()
    print_labels(make_model(examples), pictures)
    if not pictures:
        labels = sorted({{str(example.label) for example in examples}})
        print(f"I know {{len(examples)}} drawings of: {{', '.join(labels)}}")
        print(f"To read a picture: python {{Path(__file__).name}} drawing.png")


if __name__ == "__main__":
    main(sys.argv[1:])
"""
TRIAL_DRAWINGS = 5


def write_reader(examples: Labeled, name: str, model: str) -> Note:
    """Write the program, with its examples beside it. `model` is the text of `make_model`.

    Labels go only into the data file, so they can be any text. Other examples get another file
    name, so an earlier program that is kept still finds its own.
    """
    if examples.rows.shape[1] != 784:
        raise ValueError(f"Each example needs 784 pixels, not {examples.rows.shape[1]:,}.")
    if examples.rows.min() < 0 or not 1 < examples.rows.max() <= 255:
        raise ValueError("The examples' pixels must run from 0 to 255, as a picture's will.")
    words = re.findall(r"\w+", str(name).lower()[:40]) or ["drawing"]
    stem = "_".join(["my", *(words[1:] if words[0] == "my" else words), "reader"])
    content = json.dumps(list(zip(examples.labels, examples.rows.tolist()))).encode()
    data_file = f"{stem}_{digest(content)[:8]}.json"
    try:
        store(data_file, content)
    except OSError as error:
        return refusal(f"{stem}.py", why_not_saved(error))

    def check(program: dict[str, Any]) -> str:
        places = np.linspace(0, len(examples.rows) - 1, TRIAL_DRAWINGS).astype(int)
        queries = np.roll(examples.rows[places], 1, axis=1)  # Moved, so that they are new to it.
        expected = [examples.labels[row] for row in nearest_rows(queries, examples.rows)]
        trained = program["make_model"](program["load_drawings"]())
        if [trained(pixels) for pixels in queries.tolist()] != expected:
            raise ValueError("In a trial run, your `classify` did not give the nearest label.")
        return f"`python {stem}.py drawing.png` reads a picture of one drawing."

    main = labeling_text(doodle=True) + MAIN.format(data_file=data_file)
    beside = f"`{data_file}`, which holds your examples"
    extra = {"Example": source_text(Example.__module__, "Example"), "make_model": model}
    return write_answers(f"{stem}.py", TITLE, ["classify"], main, extra, beside, check)
