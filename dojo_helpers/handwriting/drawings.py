"""Drawings that the attendee has labeled: one JSON file each, in a folder of the workspace.

The digit pad's drawings are in `drawings/`. Each collection has a folder in `collections/`.
"""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from dojo_helpers.evaluation.examples import digest
from dojo_helpers.handwriting.labels import Label, checked_label, checked_labels, checked_text
from dojo_helpers.handwriting.strokes import (
    Strokes,
    as_lines,
    render,
    strokes_to_doodle,
    strokes_to_pixels,
)
from dojo_helpers.workspace import find_workspace, store
from dojo_solutions.lessons.build_records import Example
from dojo_solutions.steps import steps

PAGE = 280  # The pad's side, in the units of its strokes.
MOST_BYTES = 1_000_000
DIGITS_FOLDER = "drawings"
DAMAGE = (OSError, ValueError, TypeError, KeyError, OverflowError, RecursionError)


class Drawing(NamedTuple):
    label: Label
    strokes: Strokes


def strokes_to_grid(strokes: Strokes) -> list[list[int]]:
    """The whole pad as 140 rows of 140 pixels. Points are [x, y], from 0 to 280; y points down."""
    return render(strokes, side=PAGE // 2, page=PAGE)


def file_name(*texts: str) -> str:
    """A name that any system takes, such as `my-pets-3fa9c1`. Its end keeps like texts apart."""
    letters = re.sub("[^a-z0-9]+", "-", " ".join(texts).lower())[:30].strip("-")
    return f"{letters}-{digest(json.dumps(texts).encode())[:6]}".lstrip("-")


def collection_folder(name: str) -> str:
    return f"collections/{file_name(checked_text(name, 'The name of a collection'))}"


def _checked(label: Any, strokes: Strokes, folder: str) -> Drawing:
    if folder == DIGITS_FOLDER and (type(label) is not int or not 0 <= label <= 9):
        raise ValueError("A drawing's label is a digit from 0 to 9.")
    if not as_lines(strokes):
        raise ValueError("The pad is blank. Draw something first.")
    return Drawing(checked_label(label), strokes)


def _files(folder: str) -> dict[str, Path]:
    return dict(sorted((path.stem, path) for path in (find_workspace() / folder).glob("*.json")))


def save(label: Label, strokes: Strokes, folder: str = DIGITS_FOLDER) -> str:
    """Returns the drawing's name. The strokes give the name, so a new label corrects the old."""
    content = json.dumps({"format": 1, **_checked(label, strokes, folder)._asdict()})
    name = digest(json.dumps(strokes).encode())
    store(f"{folder}/{name}.json", f"{content}\n".encode())
    return name


def forget(name: str, folder: str = DIGITS_FOLDER) -> None:
    if path := _files(folder).get(name):
        path.unlink()


def saved(folder: str = DIGITS_FOLDER) -> dict[str, Drawing]:
    """Every drawing by its name. A damaged file is skipped, and left as it is.

    An import can bring a second file with the same strokes. Only the first one counts.
    """
    found, seen = {}, set()
    for name, path in _files(folder).items():
        with suppress(*DAMAGE):
            if path.stat().st_size <= MOST_BYTES:
                content = json.loads(path.read_bytes())
                drawing = _checked(content["label"], content["strokes"], folder)
                if (key := json.dumps(drawing.strokes)) not in seen:
                    seen.add(key)
                    found[name] = drawing
    return found


def my_drawings() -> list[Example]:
    """The digits that you saved on the pad, as examples that look like MNIST's."""
    examples = [Example(label, strokes_to_pixels(strokes)) for label, strokes in saved().values()]
    return [example for example in examples if example.pixels]


def load_collection(name: str, labels: Iterable[Label] | None = None) -> list[Example]:
    """The drawings of a collection, as examples that look like the doodles.

    With `labels`, only the drawings that have one of them.
    """
    found = list(saved(collection_folder(name)).values())
    if labels is not None:
        wanted = checked_labels(labels)
        found = [drawing for drawing in found if drawing.label in wanted]
    return [
        Example(label, strokes_to_doodle(strokes))
        for label, strokes in steps(found, "Loading drawings")
    ]
