"""What the kit and the site share: a safe folder to build in, a workbook, and wheels."""

import base64
import hashlib
import io
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from importlib import metadata, resources
from pathlib import Path

from dojo_helpers.commands.start import prepare
from dojo_helpers.exercises.lessons import NOTEBOOKS
from dojo_helpers.workspace import SHIPPED

PROJECT = "digits-dojo"
WHEEL = b"Wheel-Version: 1.0\nGenerator: dojo\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def _home(package: str) -> Path:
    return Path(str(resources.files(package)))


def _dojo_folders() -> dict[str, Path]:
    return {
        "dojo_helpers": _home("dojo_helpers"),
        "dojo_solutions": _home("dojo_solutions"),
        "dojo_helpers/_bundled/notebooks": NOTEBOOKS,
        "dojo_helpers/_bundled/data": SHIPPED / "data",
    }


@contextmanager
def building(folder: Path) -> Iterator[Path]:
    """A place to build in. Its files move to the empty `folder` only when all went well."""
    if any(map(folder.is_relative_to, _dojo_folders().values())):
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


def write_workbook(folder: Path) -> None:
    print("Writing the workbook...", flush=True)
    with redirect_stdout(io.StringIO()):
        prepare(folder)


def megabytes(folder: Path) -> str:
    return f"{sum(path.stat().st_size for path in folder.rglob('*')) / 1e6:,.0f} MB"


def pack_wheel(name: str, folder: Path) -> Path:
    """A pure-Python wheel of an installed project. It takes no source tree, git or network."""
    project = metadata.distribution(name)
    stem = f"{name.replace('-', '_')}-{project.version}"
    info = f"{stem}.dist-info"
    files = {f"{info}/WHEEL": WHEEL}
    for inside, home in (_dojo_folders() if name == PROJECT else {name: _home(name)}).items():
        for path in home.rglob("*"):
            parts = path.relative_to(home).parts
            stray = any(part.startswith(".") or part == "__pycache__" for part in parts)
            if path.is_file() and not stray and path.suffix not in (".so", ".pyd"):
                files["/".join([inside, *parts])] = path.read_bytes()
    for file in project.files or []:
        kept = file.name in ("METADATA", "entry_points.txt") or file.name.startswith("LICENSE")
        if file.parts[0] == info and kept:
            files[file.as_posix()] = file.read_binary()

    record = f"{info}/RECORD,,\n"
    folder.mkdir(exist_ok=True)
    wheel = folder / f"{stem}-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED) as archive:
        for inside, content in sorted(files.items()):
            digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=")
            record += f'"{inside}",sha256={digest.decode()},{len(content)}\n'
            archive.writestr(inside, content)
        archive.writestr(f"{info}/RECORD", record)
    return wheel
