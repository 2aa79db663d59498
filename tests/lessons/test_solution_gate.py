"""pytest runs solutions/solution.ipynb under nbval. These tests prove that this gate can fail."""

import os
import shutil
import subprocess
import sys

import nbformat
import pytest

from dojo_helpers.coach.saving.reference import reference_text
from dojo_helpers.lessons import CATALOG
from dojo_helpers.workspace import SHIPPED
from nbval_runner import run_nbval
from tools import generate
from tools.generate import SOLUTION

CURE = "Run: uv run python -m tools.generate"
# Takes the new code and leaves the stored outputs, as a hand edit of the notebook would.
REFILL = """
import nbformat, sys
from tools.generate import solution_notebook
stored = nbformat.read(sys.argv[1], 4)
for old, new in zip(stored.cells, solution_notebook().cells):
    old.source = new.source
nbformat.write(stored, sys.argv[1])
"""


class Copy:
    """A copy of solutions/ to damage, with the project's own pytest settings."""

    def __init__(self, folder):
        shutil.copy(SHIPPED / "pyproject.toml", folder)
        self.folder = shutil.copytree(SOLUTION.parent, folder / "solutions")
        self.notebook = self.folder / SOLUTION.name
        self.python_path = os.pathsep.join([str(self.folder), str(SHIPPED)])

    def edit(self, name, old, new):
        text = (self.folder / name).read_text(encoding="utf-8")
        assert old in text
        (self.folder / name).write_text(text.replace(old, new), encoding="utf-8")

    def refill(self):
        env = {**os.environ, "PYTHONPATH": self.python_path}
        subprocess.run([sys.executable, "-c", REFILL, self.notebook], env=env, check=True)

    def failure(self):
        done = run_nbval(self.notebook, PYTHONPATH=self.python_path)
        assert done.returncode == 1, done.stdout
        return done.stdout


@pytest.fixture
def copy(tmp_path):
    return Copy(tmp_path)


def test_the_solution_is_not_stale():
    stored, fresh = nbformat.read(SOLUTION, 4), generate.solution_notebook()
    assert [(cell.source, cell.metadata) for cell in stored.cells] == [
        (cell.source, cell.metadata) for cell in fresh.cells
    ], CURE
    sources = [cell.source for cell in stored.cells]
    evening = [name for name, lesson in CATALOG.items() if lesson.in_the_evening]
    assert all(reference_text(name).strip() in sources for name in evening)


def test_nbval_has_something_to_compare(pytestconfig):
    """It passes in silence over a cell that was never run, and in lax mode."""
    assert pytestconfig.option.nbval and not pytestconfig.option.nbval_lax
    assert SOLUTION.parent.name in pytestconfig.getini("testpaths")
    code = [cell for cell in nbformat.read(SOLUTION, 4).cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    for cell in code:
        compile(cell.source, cell.id, "exec")  # No magics.
        if "nbval" in str(cell).lower():  # A picture's bytes depend on the build of zlib.
            assert cell.source.startswith("show(")
    (last,) = [cell for cell in code if "== (472, 500)" in cell.source]
    assert last.outputs[0].text == "472 of 500 correct (94.4%)\n"


def test_a_changed_output_turns_the_gate_red(copy):
    copy.edit(SOLUTION.name, "'Hello, dojo!'", "'Goodbye!'")
    assert "Cell outputs differ" in copy.failure()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("module", "old", "new", "caught_by"),
    [
        ("distance", "** 2", "** 4", "math.dist"),
        ("build_records", "row[1:]", "row[1:-1]", "== 784"),
        ("classifier", "< best_distance", "> best_distance", "guess == unknown.label"),
        ("classifier", "in examples:", "in examples[:2500]:", "accuracy(model"),
        ("validation_accuracy", "== example.label", "!= example.label", "accuracy(model"),
    ],
)
def test_a_broken_reference_is_red_even_in_a_fresh_notebook(copy, module, old, new, caught_by):
    copy.edit(f"dojo_solutions/lessons/{module}.py", old, new)
    copy.refill()
    failure = copy.failure()
    assert caught_by in failure
