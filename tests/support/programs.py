"""Programs that tests of installing need: uv, those from conda-forge, and a cut-off network."""

import os
import shutil
import subprocess

import pytest

from dojo_helpers.commands.packing import FILES, FOLDERS
from dojo_helpers.lessons import NOTEBOOKS
from dojo_helpers.workspace import SHIPPED
from jupyterlab_driver import missing

UV = os.environ.get("UV") or shutil.which("uv")
SCORE = "472 of 500 correct (94.4%)"


def output_of(*command, code=0, encoding="utf-8", **options):
    """Run a program, and return what it printed on both streams."""
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run(
        command, **streams, encoding=encoding, errors="replace", timeout=900, **options
    )
    assert done.returncode == code, done.stdout
    return done.stdout


def find_program(name):
    return shutil.which(name) or missing(f"This test needs {name}; see .ci/run")


def from_conda_forge(folder, *arguments):
    """Install packages into `folder`, unless an earlier run has done so."""
    if not (folder / "complete").exists():
        shutil.rmtree(folder, ignore_errors=True)
        create = [find_program("micromamba"), "create", "--yes", "--channel", "conda-forge"]
        output_of(*create, "--prefix", folder, *arguments)
        (folder / "complete").touch()
    return folder


def without_network():
    """Words to put before a command, so that it runs with no network at all."""
    words = ["unshare", "--net", *([] if os.geteuid() == 0 else ["--map-current-user"])]
    if not shutil.which("unshare") or subprocess.run([*words, "true"]).returncode:
        pytest.skip("Cutting off the network needs Linux, and leave to run unshare")
    return words


def download_into(folder):
    """The project's files, as unpacked from a downloaded zip."""
    for place, original in {**FOLDERS, "notebooks": NOTEBOOKS}.items():
        shutil.copytree(original, folder / place, ignore=shutil.ignore_patterns(".*", "__py*"))
    for name in [*FILES, "start.py"]:
        shutil.copy(SHIPPED / name, folder)
    return folder
