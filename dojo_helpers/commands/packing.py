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
from dojo_helpers.commands.start import prepare
from dojo_helpers.lessons import COACHING, NOTEBOOKS
from dojo_helpers.workspace import PACKAGE, SHIPPED
from dojo_solutions.steps import Waiting

PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
# The source tree of the dojo's wheel, and where each part is, in a checkout or once installed.
FOLDERS = {
    "dojo_helpers": PACKAGE,
    "solutions/dojo_solutions": Path(dojo_solutions.__file__).resolve().parent,
    "solutions/dojo_coaching": COACHING,
    "notebooks": NOTEBOOKS,
    "data": SHIPPED / "data",
}
FILES = ["pyproject.toml", "uv.lock", "start.py", "README.md", "LICENSE"]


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
    """A place to build in. Its files move to the empty `folder` only when all went well."""
    if any(map(folder.is_relative_to, FOLDERS.values())):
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


def write_workbook(folder: Path, solved: bool = False) -> None:
    """A new workspace. It holds the lessons as shipped, and none of the builder's work."""
    with redirect_stdout(io.StringIO()):
        prepare(folder, solved=solved)


def megabytes(folder: Path) -> str:
    return f"{sum(path.stat().st_size for path in folder.rglob('*')) / 1e6:,.0f} MB"


def build_wheel(folder: Path) -> None:
    """Have the build back end write the dojo's wheel into `folder`."""
    with TemporaryDirectory(prefix="dojo-") as scratch:
        strays = shutil.ignore_patterns(".*", "__pycache__", "_bundled")
        for place, original in FOLDERS.items():
            shutil.copytree(original, Path(scratch, place), ignore=strays)
        for name in FILES:
            shutil.copyfile(SHIPPED / name, Path(scratch, name))
        run("Building the dojo's wheel", *PIP, "wheel", "--no-deps", "-w", folder, scratch)
