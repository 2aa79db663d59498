"""The dojo, installed outside the checkout: from a wheel, a git URL and a zip with no git."""

import json
import os
import shutil
import sys
import sysconfig
import zipfile
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from dojo_helpers.commands.kit_start import this_python
from dojo_helpers.commands.site_lessons import ALL_NOTEBOOKS
from dojo_helpers.commands.solved_notebooks import fill_in
from dojo_helpers.lessons import LESSONS
from dojo_helpers.workspace import SHIPPED
from programs import SCORE, UV, download_into, output_of

SCRIPTS = Path(sysconfig.get_path("scripts")).name
OWN_WORK = b"# The builder's own " + b"answer"
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not UV, reason="Installing needs uv")]


@pytest.fixture
def run(tmp_path):
    def run(*command, cwd=tmp_path, code=0):
        env = {**os.environ, "PYTHONUTF8": "1", "UV": UV, "UV_PYTHON": sys.executable}
        for name in ["UV_PROJECT_ENVIRONMENT", "UV_RUN_RECURSION_DEPTH", "PYTHONPATH"]:
            env.pop(name, None)
        return output_of(*command, code=code, cwd=cwd, env=env)

    return run


def install(run, folder, *what):
    """A new environment: its `python` and its `dojo`."""
    run(UV, "venv", "--offline", folder)
    python = shutil.which("python", path=folder / SCRIPTS)
    run(UV, "pip", "install", "-p", python, *what)
    return python, shutil.which("dojo", path=folder / SCRIPTS)


def assert_whole(workspace, added=()):
    notebooks = [path.relative_to(workspace).as_posix() for path in workspace.rglob("*.ipynb")]
    assert sorted(notebooks) == sorted([*added, *(lesson.file for lesson in ALL_NOTEBOOKS)])
    pictures = SHIPPED.glob("notebooks/**/images/*")
    assert all((workspace / path.relative_to(SHIPPED / "notebooks")).exists() for path in pictures)
    assert (workspace / "data" / "trainingsample.csv").read_bytes().count(b"\n") == 5001


def files_in(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_an_installed_wheel_solves_and_builds_its_own_wheel_again_for_a_kit(run, tmp_path):
    run(UV, "build", "--wheel", "-o", ".", SHIPPED)
    (wheel,) = tmp_path.glob("*.whl")
    assert not [name for name in files_in(wheel) if name.startswith(("tools", "tests"))]
    _, dojo = install(run, tmp_path / "env", wheel)
    assert SCORE in run(dojo, "solve")
    assert "Everything is ready" in run(dojo, "doctor")
    assert '-m pip install "jupyterlite-core' in run(dojo, "site", code=1)
    system, version = this_python()
    run(dojo, "kit", "--systems", system, "--pythons", version)
    assert files_in(tmp_path / "dojo-kit" / "wheels" / wheel.name).keys() == files_in(wheel).keys()
    assert_whole(tmp_path / "dojo-kit" / "workbook")


@pytest.mark.skipif(not shutil.which("git"), reason="Needs git")
def test_an_install_from_a_git_url_needs_no_clone(run, tmp_path, workspace):
    origin = download_into(tmp_path / "origin")
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "The dojo"]):
        run(*git, *words, cwd=origin)
    _, dojo = install(run, tmp_path / "env", f"git+{origin.as_uri()}")
    origin.rename(tmp_path / "gone")
    assert SCORE in run(dojo, "solve")
    run(dojo, "--prepare-only")
    assert_whole(workspace)


def test_a_zip_builds_a_site_with_an_organizers_edits_and_none_of_their_work(
    run, tmp_path, workspace
):
    download = download_into(tmp_path / "digits dojo-main")
    dojo = [UV, "run", "--extra", "site", "dojo"]
    run(*dojo, "--prepare-only", cwd=download)
    own = [workspace / "answers" / "greet.py", workspace / LESSONS[0].file]
    for path in own:
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(OWN_WORK)
    ours = new_code_cell("print('Our meetup')", execution_count=1)
    ours.outputs = [new_output("stream", text=OWN_WORK.decode())]
    edited = nbformat.read(LESSONS[0].path, as_version=4)
    edited.cells.append(ours)
    changed = {LESSONS[0].file: edited, "ours/quiz é.ipynb": new_notebook(cells=[ours])}
    (download / "notebooks" / "ours").mkdir()
    for name, notebook in changed.items():
        nbformat.write(notebook, download / "notebooks" / name)

    run(*dojo, "site", cwd=download)
    site = download / "dojo-site"
    assert_whole(site / "files", added=["ours/quiz é.ipynb"])
    wheel = files_in(next(site.glob("wheels/digits_dojo*")))
    for name in changed:
        assert b"Our meetup" in (site / "files" / name).read_bytes()
        assert b"Our meetup" in wheel[f"dojo_helpers/_bundled/notebooks/{name}"]
    published = [path.read_bytes() for path in site.glob("files/**/*.*") if path.is_file()]
    assert not [content for content in [*published, *wheel.values()] if OWN_WORK in content]
    assert all(path.read_bytes() == OWN_WORK for path in own)

    (download / "notebooks" / LESSONS[0].file).write_text(json.dumps(fill_in(edited)), "utf-8")
    for command in ["site", "kit"]:
        assert f"greet, in {LESSONS[0].file}" in run(*dojo, command, "new", cwd=download, code=1)
        assert not (download / "new").exists()
