"""The dojo, installed outside the checkout: from a wheel, a git URL and a zip with no git."""

import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

from dojo_helpers.commands.kit_start import this_python
from dojo_helpers.commands.packing import PROJECT, pack_wheel
from dojo_helpers.exercises.lessons import LESSONS, NOTEBOOKS
from dojo_helpers.workspace import SHIPPED

UV = os.environ.get("UV") or shutil.which("uv")
SCRIPTS = Path(sysconfig.get_path("scripts")).name
SCORE = "472 of 500 correct (94.4%)"
pytestmark = pytest.mark.skipif(not UV, reason="Installing needs uv")


@pytest.fixture
def run(tmp_path):
    def run(*command, cwd=tmp_path, code=0):
        env = {**os.environ, "PYTHONUTF8": "1", "UV": UV, "UV_PYTHON": sys.executable}
        env.pop("UV_PROJECT_ENVIRONMENT", None)
        done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
        if "network was disabled" in done.stderr:
            pytest.skip("Building the wheel offline needs hatchling in uv's cache: uv sync")
        assert done.returncode == code, done.stderr
        return (done.stderr if code else done.stdout).strip()

    return run


@pytest.fixture
def wheel(run, tmp_path):
    run(UV, "build", "--offline", "--wheel", "-o", ".", SHIPPED)
    return next(tmp_path.glob("*.whl"))


@pytest.fixture
def download(tmp_path):
    """The project's files, as unpacked from a downloaded zip."""
    folder = tmp_path / "digits dojo-main"
    skip = shutil.ignore_patterns(".*", "__pycache__")
    for name in ["dojo_helpers", "solutions", "notebooks", "data"]:
        shutil.copytree(SHIPPED / name, folder / name, ignore=skip)
    for name in ["pyproject.toml", "uv.lock", "README.md", "LICENSE"]:
        shutil.copy(SHIPPED / name, folder)
    return folder


def install(run, folder, *what):
    """A new environment: its `python` and its `dojo`."""
    run(UV, "venv", "--offline", folder)
    python = shutil.which("python", path=folder / SCRIPTS)
    run(UV, "pip", "install", "-p", python, *what)
    return python, shutil.which("dojo", path=folder / SCRIPTS)


def assert_whole(workspace):
    assert sorted(path.name for path in workspace.glob("*.ipynb")) == [
        lesson.file for lesson in LESSONS
    ]
    assert all(
        (workspace / "images" / path.name).exists() for path in NOTEBOOKS.glob("images/*.*g")
    )
    assert (workspace / "data" / "trainingsample.csv").read_bytes().count(b"\n") == 5001


def names_in(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return sorted(archive.namelist())


def test_a_wheel_installed_elsewhere_finds_its_notebooks_and_data(run, wheel, tmp_path, workspace):
    python, dojo = install(run, tmp_path / "env", "--offline", "--no-deps", wheel)
    # Lend it our libraries. The checkout stays out of reach: .pth files do not nest.
    site = Path(run(python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))"))
    (site / "libraries.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")

    where = "import dojo_solutions as s, dojo_helpers.workspace as w; print(s.__file__, w.SHIPPED)"
    assert run(python, "-c", where).count(str(site)) == 2
    run(dojo, "start", "--solved", "--prepare-only")
    assert_whole(workspace)


def test_the_wheel_in_kits_and_sites_has_the_files_of_the_real_one(wheel, tmp_path):
    assert names_in(pack_wheel(PROJECT, tmp_path / "packed")) == names_in(wheel)


@pytest.mark.slow
def test_an_installed_wheel_solves_and_builds_a_kit_and_a_site(run, wheel, tmp_path):
    python, dojo = install(run, tmp_path / "env", wheel)
    assert run(dojo, "solve") == SCORE
    system, version = this_python()
    run(dojo, "kit", "--systems", system, "--pythons", version)
    assert names_in(tmp_path / "dojo-kit" / "wheels" / wheel.name) == names_in(wheel)
    assert_whole(tmp_path / "dojo-kit" / "workbook")

    cure = run(dojo, "site", code=1).splitlines()[-1].split('"')[1::2]
    run(UV, "pip", "install", "--python", *cure)
    run(dojo, "site")
    assert_whole(tmp_path / "dojo-site" / "files")


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("git"), reason="Needs git")
def test_an_install_from_a_git_url_needs_no_clone(run, download, tmp_path, workspace):
    origin = download.rename(tmp_path / "origin")
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for words in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "The dojo"]):
        run(*git, *words, cwd=origin)
    _, dojo = install(run, tmp_path / "env", f"git+{origin.as_uri()}")
    origin.rename(tmp_path / "gone")
    assert run(dojo, "solve") == SCORE
    run(dojo, "--prepare-only")
    assert_whole(workspace)


@pytest.mark.slow
def test_an_unpacked_zip_runs_with_uv_and_builds_a_site(run, download, monkeypatch):
    monkeypatch.delenv("DOJO_WORKSPACE")
    assert run(UV, "run", "dojo", "solve", cwd=download) == SCORE
    run(UV, "run", "dojo", "--prepare-only", cwd=download)
    assert_whole(download / "my-dojo")
    run(UV, "run", "--extra", "site", "dojo", "site", cwd=download)
    assert_whole(download / "dojo-site" / "files")
