"""Drawings that the attendee has labeled: one JSON file each, in the workspace's drawings/."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dojo_helpers.evaluation.examples import digest
from dojo_helpers.handwriting.strokes import Strokes, as_lines, render, strokes_to_pixels
from dojo_helpers.workspace import find_workspace, store
from dojo_solutions.lessons.build_records import Example

PAGE = 280  # The pad's side, in the units of its strokes.
MOST_BYTES = 1_000_000


class Drawing(NamedTuple):
    label: int
    strokes: Strokes


def strokes_to_grid(strokes: Strokes) -> list[list[int]]:
    """The whole pad as 140 rows of 140 pixels. Points are [x, y], from 0 to 280; y points down."""
    return render(strokes, side=PAGE // 2, page=PAGE)


def _checked(label: int, strokes: Strokes) -> Drawing:
    if type(label) is not int or not 0 <= label <= 9:
        raise ValueError("A drawing's label is a digit from 0 to 9.")
    if not as_lines(strokes):
        raise ValueError("The pad is blank. Draw a digit first.")
    return Drawing(label, strokes)


def _files() -> dict[str, Path]:
    return {path.stem: path for path in sorted((find_workspace() / "drawings").glob("*.json"))}


def save(label: int, strokes: Strokes) -> str:
    """Returns the drawing's name. The strokes give the name, so a new label corrects the old."""
    content = json.dumps({"format": 1, **_checked(label, strokes)._asdict()})
    name = digest(json.dumps(strokes).encode())
    store(f"drawings/{name}.json", f"{content}\n".encode())
    return name


def forget(name: str) -> None:
    if path := _files().get(name):
        path.unlink()


def saved() -> dict[str, Drawing]:
    """Every drawing by its name. A damaged file is skipped, and left as it is."""
    found = {}
    for name, path in _files().items():
        with suppress(OSError, ValueError, TypeError, KeyError, OverflowError, RecursionError):
            if path.stat().st_size <= MOST_BYTES:
                content = json.loads(path.read_bytes())
                found[name] = _checked(content["label"], content["strokes"])
    return found


def my_drawings() -> list[Example]:
    """The drawings that you saved on the pad, as examples that look like MNIST's."""
    examples = [Example(label, strokes_to_pixels(strokes)) for label, strokes in saved().values()]
    return [example for example in examples if example.pixels]
