"""`dojo doctor`. It imports no package that it checks, so it runs when they are missing."""

import hashlib
import re
import shutil
import sys
import tempfile
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from dojo_helpers.commands.kit_start import ENVIRONMENT, SCRIPT
from dojo_helpers.display.notes import Note
from dojo_helpers.workspace import MARKER, SHIPPED, find_workspace
from dojo_solutions.steps import shell

Finding = tuple[str, str]  # What was found, and its cure if it is a fault.
PROJECT = "digits-dojo"


class Cures(NamedTuple):
    dojo: str  # The command.
    packages: str
    data: str


def _cures() -> Cures:
    """Whoever installed from the kit has no uv, no git and perhaps no network."""
    if Path(sys.prefix).name.startswith(ENVIRONMENT):
        reinstall = f"Delete {sys.prefix} (your work is not in it), and run the stick's `start.py`."
        return Cures(f'"{Path(sys.prefix).parent / SCRIPT}"', reinstall, reinstall)
    return Cures(
        "uv run dojo",
        "In the dojo's folder, run `uv sync --reinstall` "
        "(or, without uv, `python -m pip install .`).",
        "Run `git restore data` in the dojo's folder, or download the dojo again.",
    )


def _numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)[:3]]


def _python() -> Finding:
    found = "Python {}.{}.{}".format(*sys.version_info)
    if (3, 11) <= sys.version_info[:2] <= (3, 14):
        return found, ""
    return f"{found}, but the dojo needs 3.11 to 3.14", "Run `uv run --python 3.13 dojo`."


def _packages() -> Finding:
    faults = []
    try:
        needs = metadata.requires(PROJECT) or []
    except metadata.PackageNotFoundError:
        return "The dojo is not installed in this Python", _cures().packages
    for name, least in re.findall(r"^([\w-]+)>=([\d.]+)[^;\n]*$", "\n".join(needs), re.MULTILINE):
        try:
            if _numbers(version := metadata.version(name)) < _numbers(least):
                faults.append(f"{name} {version} is older than {least}")
        except metadata.PackageNotFoundError:
            faults.append(f"{name} is missing")
    return ("Packages: " + ", ".join(faults), _cures().packages) if faults else ("Packages", "")


def _kernel() -> Finding:
    if shell():
        if next(iter(metadata.distributions(name=PROJECT)), None):
            return "The kernel is the dojo's Python", ""
        return f"The kernel is another Python: {sys.executable}", "Open it with `uv run dojo`."
    if not (find_spec("jupyter_client") and find_spec("ipykernel")):
        return "Jupyter's kernel is missing", _cures().packages
    from jupyter_client.kernelspec import KernelSpecManager

    cure = f"Start with `{_cures().dojo}`, which does not use it, or mend it with "
    cure += f'`"{sys.executable}" -m ipykernel install --user`.'
    try:
        program = KernelSpecManager().get_kernel_spec("python3").argv[0]
    except (LookupError, ValueError, OSError):
        return "Jupyter's python3 kernel is damaged", cure
    # Jupyter reads a bare `python` as its own.
    if re.fullmatch(r"python[\d.]*", program) or Path(program).is_relative_to(sys.prefix):
        return "The kernel is the dojo's Python", ""
    return f"Jupyter's python3 kernel is another Python: {program}", cure


def _data() -> Finding:
    folder = SHIPPED / "data"
    cure = _cures().data
    try:
        for line in (folder / "SHA256SUMS").read_text(encoding="utf-8").splitlines():
            checksum, name = line.split()
            if hashlib.sha256((folder / name).read_bytes()).hexdigest() != checksum:
                return f"{folder / name} is damaged", cure
    except OSError as error:
        return f"{error.filename} can't be read", cure
    return "The data is whole", ""


def _workspace() -> Finding:
    folder = find_workspace()
    if sys.platform == "emscripten":  # Without a service worker, JupyterLite mounts no drive.
        if Path("/drive", MARKER).is_file():
            return "Your work is saved in this browser", ""
        cure = "Open an https:// address in a window that is not private, and reload the page."
        return "This browser can't save your answers", cure
    existing = next(place for place in (folder, *folder.parents) if place.exists())
    cure = f"Name another folder: `{_cures().dojo} start FOLDER`."
    try:
        with tempfile.NamedTemporaryFile(dir=existing, prefix="."):
            pass
    except OSError as error:
        return f"Nothing can be saved in {folder}: {error.strerror}", cure
    if shutil.disk_usage(existing).free < 20_000_000:
        return f"The disk of {folder} is full", f"Free 20 MB. Or: {cure}"
    return f"Your work is saved in {folder}", ""


class Checkup(Note):
    """True if nothing is wrong."""

    def __bool__(self) -> bool:
        return self.tone == "good"


def doctor() -> Checkup:
    """Check the set-up, and name the cure for each fault."""
    # The browser edition brings its own Python, and loads each package when a cell needs it.
    installed = [] if sys.platform == "emscripten" else [_python, _packages, _kernel]
    findings = [test() for test in [*installed, _data, _workspace]]
    lines = [f"✗ {found}. {cure}" if cure else f"✓ {found}" for found, cure in findings]
    well = not any(cure for _, cure in findings)
    verdict = "Everything is ready." if well else "Something needs mending."
    checkup = Checkup("\n".join([verdict, *lines]), "good" if well else "bad")
    checkup.show()
    return checkup
