"""Every lesson runs from top to bottom in a fresh workspace: untouched, and solved in many ways."""

import json
import re
import shutil
from itertools import zip_longest
from textwrap import dedent

import nbformat
import pytest

from dojo_helpers.coach.saving.answer_files import is_saved
from dojo_helpers.commands.solved_notebooks import fill_in
from dojo_helpers.commands.start import prepare
from dojo_helpers.lessons import CATALOG, LESSONS, exercise_in, find_exercise
from nbval_runner import run_nbval
from other_answers import checked, unusual_answers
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
def copy(prepared, workspace, lesson, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")  # A lesson's `%pip` cell must install nothing here.
    for name in lesson.exercises:
        if library := find_exercise(name).needs:
            pytest.importorskip(library)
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


def assert_it_runs_and_passes(notebook, lesson, workspace):
    notebook = execute(notebook, (workspace / lesson.file).parent, workspace)
    passed = [
        exercise_in(cell)
        for cell in notebook.cells
        if exercise_in(cell) and [text[:1] for text in shown_by(cell)] == ["✓"]
    ]
    shown = [text for cell in notebook.cells for text in shown_by(cell)]
    assert passed == lesson.exercises, [text for text in shown if text.startswith(("✗", "○"))]
    assert not [text for text in shown if "This cell waits" in text]
    assert all(map(is_saved, lesson.exercises)), "the lesson ran in another workspace"


@each_lesson()
def test_solved_it_runs_and_every_exercise_passes(lesson, copy, workspace):
    assert_it_runs_and_passes(fill_in(nbformat.read(copy, 4)), lesson, workspace)


def exercises_used_by(lesson):
    """Its own, and those that it may get from `reuse`."""
    quoted = set(re.findall(r'"(\w+)"', "\n".join(lesson.code)))
    if "load_examples" in quoted and lesson.in_the_evening:
        quoted.update(["parse_ints", "to_examples"])  # These two decide what the examples hold.
    return [name for name in CATALOG if name in quoted]


@pytest.mark.slow
@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_it_runs_with_right_answers_in_other_styles(lesson, copy, notebook, workspace):
    """A ✓ is a promise. Round n takes the nth unusual answer to every exercise at once."""
    choices = [unusual_answers(notebook, name) for name in exercises_used_by(lesson)]
    for row in zip_longest(*choices):
        answers = {answer.name: answer for answer in row if answer}
        print("This round has:", *(answer.code for answer in answers.values()), sep="\n")
        shutil.rmtree(workspace / "answers", ignore_errors=True)
        for answer in answers.values():
            if answer.name not in lesson.exercises:
                assert checked(notebook, answer.setup, answer.name, answer.code)  # This saves it.
        solved = fill_in(nbformat.read(copy, 4))
        for cell in solved.cells:
            if answer := answers.get(exercise_in(cell)):
                cell.source = f'{dedent(answer.code)}\ncheck("{answer.name}")'
        setups = {dedent(it.setup) for it in answers.values() if it.name in lesson.exercises}
        solved.cells.insert(0, nbformat.v4.new_code_cell("\n".join(sorted(setups))))
        assert_it_runs_and_passes(solved, lesson, workspace)
