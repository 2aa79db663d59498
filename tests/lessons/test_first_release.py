"""A workspace that the first release made opens whole, and its solved notebooks still run."""

import io
import json
import os
import subprocess
import sys
import zipfile

import nbformat
import pytest

from dojo_helpers.lessons import LESSONS, exercise_in
from dojo_helpers.originals import originals
from dojo_helpers.workspace import SHIPPED
from tools.generate import execute

FORMAT_1 = "2e064a5"


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """That release's `dojo start --prepare-only`, from git's history."""
    if not (SHIPPED / ".git").exists():
        pytest.skip("The first release comes from git's history")
    folder = tmp_path_factory.mktemp("released")
    packed = subprocess.run(
        ["git", "archive", "--format=zip", "-0", FORMAT_1], cwd=SHIPPED, stdout=-1
    )
    if packed.returncode:
        pytest.skip("The first release is not in this shallow clone")
    zipfile.ZipFile(io.BytesIO(packed.stdout)).extractall(folder)
    env = {**os.environ, "PYTHONPATH": os.pathsep.join([str(folder), str(folder / "solutions")])}

    def start(*words):
        command = [sys.executable, "-m", "dojo_helpers", "start", "--prepare-only", *words]
        subprocess.run(command, cwd=folder, env=env, check=True)

    return start


def test_untouched_lessons_make_way_and_edited_ones_stay(released, dojo, workspace):
    released(workspace)
    mine = {}
    for name in ("06_distance.ipynb", "13_templates.ipynb"):
        notebook = json.loads((workspace / name).read_bytes())
        notebook["cells"][2]["source"] = "My own words"
        (workspace / name).write_bytes(mine.setdefault(name, json.dumps(notebook).encode()))
    said = dojo("--prepare-only").out
    assert "you have edited: 06" in said and "stay: 13_templates.ipynb" in said
    expected = {lesson.file: originals()[lesson.file] for lesson in LESSONS} | mine
    found = {p.relative_to(workspace).as_posix(): p for p in workspace.rglob("*.ipynb")}
    assert {name: path.read_bytes() for name, path in found.items()} == expected
    assert (workspace / "images/13-clock.svg").exists()
    assert not (workspace / "images/17-sobel.svg").exists()


@pytest.mark.slow
@pytest.mark.parametrize("number", range(18))
def test_a_released_solved_notebook_runs_and_passes(released, dojo, workspace, number):
    released(workspace, "--solved")
    (path,) = workspace.glob(f"{number:02}_*.ipynb")
    solved = path.read_bytes()
    dojo("--prepare-only")
    assert path.read_bytes() == solved
    for cell in execute(nbformat.read(path, 4), workspace).cells:
        shown = [it.get("data", {}).get("text/plain", "") for it in cell.get("outputs", [])]
        assert not [text for text in shown if text.startswith("✗") or "This cell waits" in text]
        assert not exercise_in(cell) or shown[0].startswith("✓")
