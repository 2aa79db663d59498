"""`doctor()` and `dojo doctor`: look for faults in the set-up, and name the cure for each.

This module imports no library when it loads, so that it runs when they are missing or hidden.
"""

import hashlib
import os
import pkgutil
import re
import shutil
import sys
import sysconfig
import tempfile
import tomllib
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from dojo_helpers.display.notes import Note
from dojo_helpers.installation import IN_BROWSER, command, typed
from dojo_helpers.lessons import LESSONS, Lesson, cells_of
from dojo_helpers.originals import GivenFiles, originals
from dojo_helpers.workspace import MARKER, RECORD, SHIPPED, find_workspace, is_workspace
from dojo_solutions.steps import shell

FREE_BYTES_NEEDED = 20_000_000


class Finding(NamedTuple):
    found: str
    cure: str = ""  # Only a fault has one.


def requirements(extra: str = "") -> list[str]:
    """The libraries that the dojo needs, or those of one of its extras, from pyproject.toml."""
    project = tomllib.loads((SHIPPED / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return project["optional-dependencies"][extra] if extra else project["dependencies"]


def _reinstall() -> str:
    """The cure for a missing library, which depends on how the dojo was installed."""
    if "DOJO_COMMAND" in os.environ:
        return f"Delete {sys.prefix} (your work is not in it), and run `start.py` again."
    if command().endswith("uv run dojo"):
        return f"In the dojo's folder, run `{command().replace('run dojo', 'sync --reinstall')}`."
    return "Install the dojo again, or open it with `start.py`, which installs all that it needs."


def _python() -> Finding:
    found = "Python {}.{}.{}".format(*sys.version_info)
    if (3, 11) <= sys.version_info[:2] <= (3, 14):
        return Finding(found)
    return Finding(f"{found}, but the dojo needs 3.11 to 3.14", "Open the dojo with `start.py`.")


def _numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)[:3]]


def _packages() -> Finding:
    faults = []
    for name, least in (need.split(">=") for need in requirements() if ">=" in need):
        try:
            if _numbers(version := metadata.version(name)) < _numbers(least):
                faults.append(f"{name} {version} is older than {least}")
        except metadata.PackageNotFoundError:
            faults.append(f"{name} is missing")
    if faults:
        return Finding("Packages: " + ", ".join(faults), _reinstall())
    return Finding("Packages")


def _kernel() -> Finding:
    if not (find_spec("jupyter_client") and find_spec("ipykernel")):
        return Finding("Jupyter's kernel is missing", _reinstall())
    from jupyter_client.kernelspec import KernelSpecManager

    mend = typed(sys.executable, "-m", "ipykernel", "install", "--user")
    cure = f"Start with `{command()}`, which does not use it, or mend it with `{mend}`."
    try:
        program = KernelSpecManager().get_kernel_spec("python3").argv[0]
    except (LookupError, ValueError, OSError):
        return Finding("Jupyter's python3 kernel is damaged", cure)
    # Jupyter reads a bare `python` as its own.
    if re.fullmatch(r"python[\d.]*", program) or Path(program).is_relative_to(sys.prefix):
        return Finding("The kernel is the dojo's Python")
    return Finding(f"Jupyter's python3 kernel is another Python: {program}", cure)


def _sha256(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _shipped_data() -> Finding:
    folder = SHIPPED / "data"
    cure = "Download the dojo again; in a clone, `git restore data` is enough."
    if SHIPPED.is_relative_to(sys.prefix):
        cure = _reinstall()
    try:
        for line in (folder / "SHA256SUMS").read_text(encoding="utf-8").splitlines():
            checksum, _, name = line.partition("  ")
            if _sha256(folder / name) != checksum:
                return Finding(f"{folder / name} is damaged", cure)
    except OSError as error:
        return Finding(f"{error.filename} can't be read", cure)
    return Finding("The data is whole")


def _saving(workspace: Path) -> Finding:
    if IN_BROWSER:  # Without a service worker, JupyterLite mounts no drive.
        if Path("/drive", MARKER).is_file():
            return Finding("Your work is saved in this browser")
        cure = "Open an https:// address in a window that is not private, and reload the page."
        return Finding("This browser can't save your answers", cure)
    existing = next(place for place in (workspace, *workspace.parents) if place.exists())
    cure = f"Name another folder: `{command()} start FOLDER`."
    try:
        with tempfile.NamedTemporaryFile(dir=existing, prefix="."):
            pass
    except OSError as error:
        return Finding(f"Nothing can be saved in {workspace}: {error.strerror}", cure)
    if shutil.disk_usage(existing).free < FREE_BYTES_NEEDED:
        return Finding(f"The disk of {workspace} is full", f"Free 20 MB. Or: {cure}")
    return Finding(f"Your work is saved in {workspace}")


def hidden_modules(workspace: Path) -> list[Finding]:
    """A notebook looks for a module in its own folder before it looks among the libraries."""
    libraries = pkgutil.iter_modules([sysconfig.get_path("purelib")])
    taken = {module.name for module in libraries} | sys.stdlib_module_names
    taken |= {"dojo_helpers", "dojo_solutions", "dojo_coaching"}
    folders = sorted({(workspace / lesson.file).parent for lesson in LESSONS})
    return [
        Finding(
            f"{folder / name}{'' if is_package else '.py'} hides the module `{name}`",
            f"Give it another name, such as `my_{name}`, and restart the kernel.",
        )
        for folder in folders
        for _, name, is_package in pkgutil.iter_modules([str(folder)])
        if name in taken
    ]


def _opens(lesson: Lesson, content: bytes) -> bool:
    """Whether Jupyter can read this copy of a lesson, and finds something in it."""
    if content == originals()[lesson.file]:
        return True
    if find_spec("nbformat"):  # The browser edition has none.
        import nbformat

        try:
            nbformat.reads(content.decode("utf-8"), 4, capture_validation_error={})
        except Exception:  # It has no one error for a damaged file.
            return False
    return any(cell["source"].strip() for cell in cells_of(content))


def _fresh_notebook(lesson: Lesson) -> str:
    if IN_BROWSER:
        return "Rename it in the list on the left, and a fresh one appears."
    return f"For a fresh one, run `{command()} reset {lesson.short_name}`."


def _damaged_notebooks(workspace: Path) -> list[Finding]:
    return [
        Finding(f"{lesson.file} is empty or damaged", _fresh_notebook(lesson))
        for lesson in LESSONS
        if (path := workspace / lesson.file).is_file() and not _opens(lesson, path.read_bytes())
    ]


def _missing_files(workspace: Path) -> list[Finding]:
    """What the workspace was given and has lost. The browser edition gives such files again."""
    if IN_BROWSER or not is_workspace(workspace):
        return []
    has_lessons = (workspace / RECORD).exists() or any(workspace.glob("[0-9]*.ipynb"))
    given = (
        sorted(originals().keys() & GivenFiles.of(workspace).files.keys()) if has_lessons else []
    )
    missing = [name for name in [MARKER, *given] if not (workspace / name).exists()]
    if not missing:
        return []
    more = f" and {len(missing) - 3} more" if len(missing) > 3 else ""
    found = f"Missing from {workspace}: {', '.join(missing[:3])}{more}"
    return [
        Finding(found, f"Run `{command()} start`. It adds what is missing, and keeps your work.")
    ]


def _plots() -> list[Finding]:
    """In a notebook, a backend that is set for other programs makes every plot vanish."""
    backend = os.environ.get("MPLBACKEND", "")
    if not shell() or not backend or re.search("inline|ipympl|widget|notebook", backend):
        return []
    cure = f"Start with `{command()}`, which ignores it, or remove that variable from your system."
    return [Finding(f"Plots can't show here, because MPLBACKEND is {backend}", cure)]


def _damaged_csv_files(workspace: Path) -> list[Finding]:
    from dojo_helpers.data.mnist import SHA256

    cure = "Run the first cell of lesson 08. It writes the file again, and keeps this one."
    return [
        Finding(f"{path} is damaged", cure)
        for name, checksum in SHA256.items()
        if (path := workspace / "data" / name).is_file() and _sha256(path) != checksum
    ]


def _examine() -> list[Finding]:
    workspace = find_workspace()
    # The browser edition brings its own Python, and loads each library when a cell needs it.
    python = [] if IN_BROWSER else [_python(), _packages()]
    python += hidden_modules(workspace)
    can_import_numpy = not any(finding.cure for finding in python)
    if not shell():  # In a notebook, the kernel is the Python that was just examined.
        python.append(_kernel())
    files = _missing_files(workspace) + _damaged_notebooks(workspace)
    if can_import_numpy:
        files += _damaged_csv_files(workspace)
    return [*python, *_plots(), _shipped_data(), *files, _saving(workspace)]


class Checkup(Note):
    """The doctor's report. It counts as true if nothing is wrong."""

    def __bool__(self) -> bool:
        return self.tone == "good"


def doctor() -> Checkup:
    """Check the set-up, and name the cure for each fault.

    A terminal lists all that was checked. A notebook shows only the faults, or one line.
    """
    findings = _examine()
    lines = [f"✗ {found}. {cure}" if cure else f"✓ {found}" for found, cure in findings]
    if faults := [line for line in lines if line.startswith("✗")]:
        text = "\n".join(["Something needs mending.", *(faults if shell() else lines)])
    elif shell():
        text = f"✓ Everything is ready. {findings[-1].found}."
    else:
        text = "\n".join(["Everything is ready.", *lines])
    checkup = Checkup(text, "bad" if faults else "good")
    checkup.show()
    return checkup
