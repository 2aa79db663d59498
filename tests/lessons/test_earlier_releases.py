"""A workspace that an earlier release made opens whole, and its notebooks still run."""

import io
import json
import os
import re
import subprocess
import sys
import zipfile
from functools import cache

import nbformat
import pytest

from dojo_helpers.lessons import CATALOG, exercise_in
from dojo_helpers.originals import originals
from dojo_helpers.workspace import SHIPPED
from tools.generate import execute

COMMITS = {"0.1.0": "2e064a5", "0.2.0": "9cf983f"}
each_release = pytest.mark.parametrize("release", COMMITS)
# This one used `Perceptron(step=)`. The changelog has the upgrade step.
NO_LONGER_RUNS = "15_patch_features.ipynb"


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """`released(release, *words)` runs that release's `dojo start`, from git's history."""
    if not (SHIPPED / ".git").exists():
        pytest.skip("The earlier releases come from git's history")

    @cache
    def unpacked(release):
        folder = tmp_path_factory.mktemp("released")
        archive = ["git", "archive", "--format=zip", "-0", COMMITS[release]]
        packed = subprocess.run(archive, cwd=SHIPPED, stdout=subprocess.PIPE)
        if packed.returncode:
            pytest.skip(f"Release {release} is not in this shallow clone")
        zipfile.ZipFile(io.BytesIO(packed.stdout)).extractall(folder)
        return folder

    def start(release, *words):
        folder = unpacked(release)
        path = os.pathsep.join([str(folder), str(folder / "solutions")])
        command = [sys.executable, "-m", "dojo_helpers", "start", "--prepare-only", *words]
        subprocess.run(command, cwd=folder, env={**os.environ, "PYTHONPATH": path}, check=True)

    return start


def notebooks_in(folder):
    return {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.ipynb")}


@pytest.mark.parametrize(
    ("release", "retired", "unneeded"),
    [
        ("0.1.0", "13_templates.ipynb", "images/17-sobel.svg"),
        ("0.2.0", "going_further/13_k_neighbors.ipynb", "going_further/images/21-sobel.svg"),
    ],
)
def test_untouched_lessons_make_way_and_edited_ones_stay_with_their_pictures(
    released, dojo, workspace, release, retired, unneeded
):
    released(release, workspace)
    assert (workspace / unneeded).exists()
    mine = {}
    for name in ("07_classifier.ipynb", retired):
        notebook = json.loads((workspace / name).read_bytes())
        notebook["cells"][2]["source"] = "My own words"
        (workspace / name).write_bytes(mine.setdefault(name, json.dumps(notebook).encode()))
    shown = re.findall(r"images/[\w.-]+", mine[retired].decode())
    pictures = {
        path: path.read_bytes() for path in ((workspace / retired).parent / n for n in shown)
    }
    said = dojo("--prepare-only").out
    assert f"stay: {retired}" in said
    expected = {name: it for name, it in originals().items() if name.endswith(".ipynb")} | mine
    assert {name: path.read_bytes() for name, path in notebooks_in(workspace).items()} == expected
    assert pictures and all(path.read_bytes() == content for path, content in pictures.items())
    assert not (workspace / unneeded).exists()


@each_release
def test_what_its_notebooks_import_and_check_is_still_there(released, workspace, release):
    released(release, workspace)
    for name, path in notebooks_in(workspace).items():
        cells = nbformat.read(path, 4).cells
        assert {exercise_in(cell) for cell in cells} <= {None, *CATALOG}
        code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
        if name != NO_LONGER_RUNS:
            exec("\n".join(re.findall(r"(?m)^from dojo_.*", code)), {})


@pytest.mark.slow
@pytest.mark.parametrize(
    ("release", "number"),
    [("0.1.0", n) for n in (5, 7, 8, 9, 10, 13, 14)] + [("0.2.0", n) for n in (9, 13, 17, 18)],
)
def test_a_released_solved_notebook_runs_and_passes(released, dojo, workspace, release, number):
    """These between them call the helpers that the releases' notebooks use most."""
    released(release, workspace, "--solved")
    (path,) = workspace.rglob(f"{number:02}_*.ipynb")
    solved = nbformat.read(path, 4)
    solved.cells.append(nbformat.v4.new_markdown_cell("My own words"))
    nbformat.write(solved, path)
    dojo("--prepare-only")
    for cell in execute(nbformat.read(path, 4), path.parent, workspace).cells:
        shown = [it.get("data", {}).get("text/plain", "") for it in cell.get("outputs", [])]
        assert not [text for text in shown if text.startswith("✗") or "This cell waits" in text]
        assert not exercise_in(cell) or shown[0].startswith("✓")
