"""What the kit and the site share: a safe folder to build in, a workbook, and the dojo's wheel."""

import io
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import dojo_solutions
from dojo_helpers.commands.publishing import workbook_to_publish
from dojo_helpers.commands.start import prepare
from dojo_helpers.lessons import COACHING, NOTEBOOKS
from dojo_helpers.workspace import PACKAGE, SHIPPED, write_whole
from dojo_solutions.steps import Waiting

PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
# The source tree of the dojo's wheel, less notebooks/, and where each part is on this computer.
FOLDERS = {
    "dojo_helpers": PACKAGE,
    "solutions/dojo_solutions": Path(dojo_solutions.__file__).resolve().parent,
    "solutions/dojo_coaching": COACHING,
    "data": SHIPPED / "data",
}
FILES = ["pyproject.toml", "uv.lock", "README.md", "LICENSE"]


def run(doing: str, *command: object, **options: Any) -> None:
    """Run a program, with a line of progress. Its own output is shown only if it fails."""
    options.update(stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")
    with Waiting() as line, subprocess.Popen(list(map(str, command)), **options) as process:
        output, seconds = None, 0
        while output is None:
            line.say(f"{doing}: {seconds} s")
            with suppress(subprocess.TimeoutExpired):
                output = process.communicate(timeout=1)[0]
            seconds += 1
    if process.returncode:
        raise OSError("\n".join([f"This step failed: {doing}", *output.splitlines()[-20:]]))


@contextmanager
def building(folder: Path) -> Iterator[Path]:
    """Give a place to build in. Its files move to the empty `folder` only when all went well."""
    if any(map(folder.is_relative_to, [*FOLDERS.values(), NOTEBOOKS])):
        raise ValueError(f"{folder} is among the dojo's originals. Name another folder.")
    if folder.is_file():
        raise ValueError(f"{folder} is a file. Name a new folder.")
    if {path.name for path in folder.glob("*")} - {".git", ".DS_Store"}:
        raise ValueError(f"{folder} is not empty, and was left as it is. Name a new folder.")
    new, stage = not folder.exists(), folder / "unfinished"
    stage.mkdir(parents=True)
    try:
        yield stage
        for path in list(stage.iterdir()):
            path.rename(folder / path.name)
    finally:
        shutil.rmtree(stage)
        if new:
            with suppress(OSError):
                folder.rmdir()


def _write_notebooks(folder: Path) -> None:
    """Copy notebooks/ without its stored outputs. Raises ValueError for a filled-in exercise."""
    for place, content in workbook_to_publish().items():
        write_whole(folder / place, content)


def write_workspace(folder: Path, solved: bool = False) -> None:
    """Make a new workspace, with nothing printed."""
    with redirect_stdout(io.StringIO()):
        prepare(folder, solved=solved)


def write_workbook(folder: Path) -> None:
    """Make a workspace to give to others. It holds none of the builder's answers or outputs."""
    write_workspace(folder)
    _write_notebooks(folder)


def megabytes(folder: Path) -> str:
    return f"{sum(path.stat().st_size for path in folder.rglob('*')) / 1e6:,.0f} MB"


def build_wheel(folder: Path) -> None:
    """Have the build back end write the dojo's wheel into `folder`."""
    with TemporaryDirectory(prefix="dojo-") as scratch:
        strays = shutil.ignore_patterns(".*", "__pycache__", "_bundled")
        for place, original in FOLDERS.items():
            shutil.copytree(original, Path(scratch, place), ignore=strays)
        _write_notebooks(Path(scratch, "notebooks"))
        for name in FILES:
            shutil.copyfile(SHIPPED / name, Path(scratch, name))
        run("Building the dojo's wheel", *PIP, "wheel", "--no-deps", "-w", folder, scratch)
