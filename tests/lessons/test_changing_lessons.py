"""What an organizer does to `notebooks/` is given out, with no further step."""

import json
import os
import re
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from dojo_helpers.coach.saving.reference import reference_text
from dojo_helpers.commands import publishing, reset
from dojo_helpers.lessons import CATALOG, LESSONS, Lesson, exercise_in, find_exercise
from dojo_helpers.originals import has_outputs, originals
from dojo_helpers.workspace import SHIPPED
from programs import download_into, output_of

TRY_IT = """
from dojo_helpers import check, solution
def invert(pixels): return [pixel - 255 for pixel in pixels]
print(check("invert"))
def invert(pixels): return [255 - pixel for pixel in pixels]
print(check("invert").status, solution("invert"))
"""


@pytest.fixture(scope="module")
def fork(tmp_path_factory):
    """A copy of the project, with the example of docs/development.md pasted into it."""
    folder = download_into(tmp_path_factory.mktemp("fork"))
    page = (SHIPPED / "docs/development.md").read_text(encoding="utf-8")
    for step in re.split(r"\*\*\d\. ", page.partition("## Adding an exercise")[2])[1:]:
        path = folder / re.search(r"`([\w/]+\.(py|ipynb))`", step)[1]
        blocks = re.findall(r"(?ms)^(`{3,})(\w+)\n(.*?)^\1$", step)
        makers = {"markdown": new_markdown_cell, "python": new_code_cell}
        cells = [makers[language](text.strip()) for _, language, text in blocks]
        text = blocks[0][2] if path.suffix == ".py" else nbformat.writes(new_notebook(cells=cells))
        path.write_text(text, encoding="utf-8")
    return folder


def python_in(fork, *words, code=0):
    path = os.pathsep.join([str(fork), str(fork / "solutions")])
    env = {**os.environ, "PYTHONPATH": path, "PYTHONUTF8": "1"}
    return output_of(sys.executable, *words, cwd=fork, env=env, code=code)


def test_the_example_in_the_docs_works_as_pasted(fork, workspace):
    said = python_in(fork, "-m", "dojo_helpers", "start", workspace, "--prepare-only", "--solved")
    assert f"{len(LESSONS) + 1} new" in said
    assert b"255 - pixel" in (workspace / "side_trips/negatives.ipynb").read_bytes()
    said = python_in(fork, "-c", TRY_IT)
    assert "Your pixels are negative" in said and "passed It builds a new list" in said


@pytest.mark.parametrize(
    ("right", "slip", "words"),
    [
        ("lessons.negatives", "lessons.negative", "No module named"),
        ("EXERCISES", "EXERCISE", "EXERCISES"),
        ("why=", "why", "line 22"),
    ],
)
def test_a_slip_in_a_new_exercise_gets_a_message(fork, right, slip, words):
    path = fork / "solutions/dojo_coaching/negatives.py"
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(right, slip), encoding="utf-8")
    try:
        said = python_in(fork, "-B", "-c", "from dojo_helpers import check; print(check('invert'))")
    finally:
        path.write_text(text, encoding="utf-8")
    assert "negatives.py in dojo_coaching has a slip" in said and words in said


def with_cell(name, source):
    """An exercise's lesson, as if someone had typed this into its cell in `notebooks/`."""
    lesson = Lesson(CATALOG[name].file)
    (cell,) = [cell for cell in lesson.cells if exercise_in(cell) == name]
    cell["source"] = f'{source}\ncheck("{name}")'
    return lesson


@pytest.mark.parametrize(
    "answer",
    [
        reference_text("distance"),
        "def distance(a, b):\n    ...\n    return math.dist(a, b)",
        "def distance(a, b):\n    return 0",
        "def distance(a, b)\n    return",
    ],
)
def test_a_filled_in_exercise_is_not_published_or_given_as_fresh(dojo, monkeypatch, answer):
    dojo("--prepare-only")
    lesson = with_cell("distance", answer)
    monkeypatch.setattr(publishing, "LESSONS", [lesson])
    monkeypatch.setattr(reset, "find_lesson", lambda text: lesson)
    with pytest.raises(ValueError, match="distance, in 06_distance.ipynb"):
        publishing.workbook_to_publish()
    assert "no fresh copy" in dojo("reset", "6", code=1).err


def test_a_mended_bug_counts_as_filled_in():
    name = next(name for name in CATALOG if find_exercise(name).start)
    assert publishing.filled_in(with_cell(name, reference_text(name))) == [name]


def test_outputs_reach_the_own_workspace_and_are_not_published(dojo, workspace, monkeypatch):
    notebook = json.loads(originals()["06_distance.ipynb"])
    notebook["cells"][1]["outputs"] = [{"output_type": "stream", "name": "stdout", "text": "mine"}]
    with monkeypatch.context() as edited:
        notebook["cells"][0]["source"] = "My notes"
        edited.setitem(originals(), "06_distance.ipynb", json.dumps(notebook).encode())
        published = publishing.workbook_to_publish()["06_distance.ipynb"]
        assert b"My notes" in published and not has_outputs(published)
        dojo("--prepare-only")
    dojo("--prepare-only")  # As after a new download.
    assert b"My notes" in (workspace / "earlier_lessons/06_distance.ipynb").read_bytes()
