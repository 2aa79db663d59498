"""Lesson 16 with and without scikit-learn, its figures' checks, and the starter notebook."""

import hashlib

import matplotlib.pyplot as plt
import nbformat
import pytest
from nbformat.v4 import new_code_cell

from dojo_coaching.figures import bars_drawn_by
from dojo_helpers.commands.solved_notebooks import fill_in
from dojo_helpers.commands.start import prepare
from dojo_helpers.lessons import CATALOG, NOTEBOOKS, exercise_in, find_exercise
from tools.generate import execute

LESSON = CATALOG["read_penguins"]
STARTER = "projects/my_project.ipynb"


@pytest.fixture
def run(workspace, monkeypatch):
    """Runs a notebook as if some modules were not installed. A traceback fails the test."""
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    prepare(workspace)

    def run_without(modules, notebook, place):
        hide = f"import sys; sys.modules.update(dict.fromkeys({modules!r}))"
        notebook.cells.insert(0, new_code_cell(hide))
        return execute(notebook, (workspace / place).parent, workspace)

    return run_without


def shown(*cells):
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    return "\n".join(it.get("text") or it.data.get("text/plain", "") for it in outputs)


def test_the_penguins_are_the_published_file():
    content = (NOTEBOOKS / "data" / "penguins.csv").read_bytes()
    assert hashlib.sha256(content).hexdigest() == (
        "f204db2c753b0937caac3cb35258562c14f073e4bbc76be24b4c51ce22767a93"
    )


def test_a_check_closes_its_figures_and_leaves_the_notebooks_alone():
    def stops_halfway():
        plt.hist([1, 2])
        plt.subplots()
        raise KeyError

    plt.switch_backend("agg")
    theirs = plt.figure()
    before = plt.get_fignums()
    with pytest.raises(KeyError):
        bars_drawn_by(stops_halfway)
    assert (plt.get_fignums(), theirs.axes) == (before, [])
    plt.close(theirs)


@pytest.mark.slow
def test_without_scikit_learn_it_says_so_and_the_first_half_works(run):
    notebook = fill_in(nbformat.read(LESSON.path, 4))
    helpers = "for name in %r:\n    hint(name), solution(name), reuse(name)\nprogress()"
    notebook.cells.append(new_code_cell("from dojo_helpers import reuse"))
    notebook.cells.append(new_code_cell(helpers % LESSON.exercises))
    cells = run(["sklearn"], notebook, LESSON.file).cells
    assert "scikit-learn is not installed" in shown(*cells)
    for cell in filter(exercise_in, cells):
        expected = "%pip" if find_exercise(exercise_in(cell)).needs else "✓"
        assert expected in shown(cell)


@pytest.mark.slow
def test_the_scores_in_its_text_are_the_ones_that_it_prints(run):
    pytest.importorskip("sklearn")
    cells = run([], fill_in(nbformat.read(LESSON.path, 4)), LESSON.file).cells
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    for figure in ["44.1%", "84.4%", "98.4%", "85 of 86", "791 g", "316 g"]:
        assert figure in prose and figure in shown(*cells)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "result"),
    [
        ("", "accuracy_score"),
        ('target, target_is_a_number = "body_mass_g", True', "mean_absolute_error"),
    ],
)
def test_the_starter_runs_with_no_dojo_and_beats_its_baseline(run, settings, result):
    pytest.importorskip("sklearn")
    notebook = nbformat.read(NOTEBOOKS / STARTER, 4)
    for cell in notebook.cells:
        cell.source = cell.source.replace("take_the_test = False", "take_the_test = True")
        if cell.source.startswith("file = "):
            cell.source += f"\n{settings}"
    notebook.cells.append(new_code_cell('assert best != "baseline"'))
    cells = run(["dojo_helpers", "dojo_coaching", "dojo_solutions"], notebook, STARTER).cells
    assert f": {result} " in shown(*cells)
