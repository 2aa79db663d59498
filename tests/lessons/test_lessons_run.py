"""Every lesson runs from top to bottom in a fresh workspace, untouched and solved."""

import json
import shutil

import nbformat
import pytest

from dojo_helpers.commands.solved_notebooks import fill_in
from dojo_helpers.commands.start import prepare
from dojo_helpers.lessons import LESSONS, exercise_in
from nbval_runner import run_nbval
from tools.generate import execute

RECORD = """
import json as _json, pathlib as _pathlib, dojo_helpers as _helpers
_statuses = {}
for _name in %r:
    _statuses[_name] = _helpers.check(_name).status
_pathlib.Path("statuses.json").write_text(_json.dumps(_statuses), encoding="utf-8")
"""


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prepared")
    prepare(folder)
    return folder


@pytest.fixture
def copy(prepared, workspace, lesson):
    return shutil.copytree(prepared, workspace) / lesson.file


def each_lesson():
    marks = {False: [], True: [pytest.mark.slow]}
    cases = [pytest.param(x, id=x.path.stem, marks=marks[x.number != 0]) for x in LESSONS]
    return pytest.mark.parametrize("lesson", cases)


def shown_by(cell):
    return [output.get("data", {}).get("text/plain", "") for output in cell.get("outputs", [])]


@each_lesson()
def test_untouched_it_runs_under_nbval_and_nothing_is_started(lesson, copy):
    notebook = nbformat.read(copy, 4)
    notebook.cells.append(nbformat.v4.new_code_cell(RECORD % lesson.exercises))
    nbformat.write(notebook, copy)
    done = run_nbval(copy, "--nbval-lax", "--nbval-current-env", "--nbval-cell-timeout=120")
    assert done.returncode == 0, done.stdout
    statuses = json.loads(copy.with_name("statuses.json").read_bytes())
    assert statuses == dict.fromkeys(lesson.exercises, "not_started")


@each_lesson()
def test_solved_it_runs_and_every_exercise_passes(lesson, copy):
    notebook = execute(fill_in(nbformat.read(copy, 4)), copy.parent)
    passed = [
        exercise_in(cell)
        for cell in notebook.cells
        if exercise_in(cell) and [text[:1] for text in shown_by(cell)] == ["✓"]
    ]
    shown = [text for cell in notebook.cells for text in shown_by(cell)]
    assert passed == lesson.exercises, [text for text in shown if text.startswith(("✗", "○"))]
    assert not [text for text in shown if "This cell waits" in text]
