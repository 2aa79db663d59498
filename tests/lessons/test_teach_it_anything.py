"""Lesson 15 with drawings, alone and in a room. Other tests run it with none."""

import random
import re

import nbformat
import pytest

from dojo_helpers import share_collection
from dojo_helpers.commands.solved_notebooks import fill_in
from dojo_helpers.commands.start import prepare
from dojo_helpers.handwriting import drawings
from dojo_helpers.handwriting.samples import samples_of
from tools.generate import execute

pytestmark = pytest.mark.slow


def collect(collection, shape_of):
    """Five shaky copies for each label, of the pad's sample that `shape_of` names for it."""
    shake = random.Random(collection)
    for label, shape in shape_of.items():
        (sample,) = samples_of([shape])
        for _ in range(5):
            strokes = [
                [[x + shake.randint(-6, 6), y + shake.randint(-6, 6)] for x, y in stroke]
                for stroke in sample["strokes"]
            ]
            drawings.save(label, strokes, drawings.collection_folder(collection))


@pytest.mark.parametrize("alone", [True, False], ids=["alone", "in a room"])
def test_the_random_split_flatters_and_the_program_is_written(workspace, alone):
    prepare(workspace)
    collect("things", {"sun": 0, "house": "diamond", "tree": 1})
    collect("for the room", {"apple": "apple", "cat": "cat", "eye": "rainbow", "fish": "fish"})
    if not alone:
        collect("other", {"apple": "apple", "cat": 4, "eye": 0, "fish": "fish"})
        share_collection("for the room", "A")
        share_collection("other", "B")
    path = workspace / "going_further/15_teach_it_anything.ipynb"
    notebook = execute(fill_in(nbformat.read(path, 4)), workspace)
    printed = "".join(
        output.get("text", "") for cell in notebook.cells for output in cell.get("outputs", [])
    )
    by_person, at_random = map(int, re.findall(r"(\d+)% [█ ]+split ", printed))
    assert by_person + 10 < at_random
    assert ("No room today" in printed) == alone
    assert "with 12 of your examples" in printed
    assert (workspace / "my_things_reader.py").is_file()
