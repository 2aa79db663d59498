"""`import_work`: adding exported work, or another workspace, to this one."""

import os
import zipfile
import zlib
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath, PureWindowsPath

from dojo_helpers.coach.saving.answer_files import history_file
from dojo_helpers.data.errors import FileError
from dojo_helpers.data.mnist import SHA256, write_csv
from dojo_helpers.display.notes import Note, listed
from dojo_helpers.installation import IN_BROWSER
from dojo_helpers.lessons import LESSONS
from dojo_helpers.originals import GivenFiles
from dojo_helpers.transfer.portable import portable
from dojo_helpers.transfer.work_files import Files, is_work, refuse_too_much, work_in
from dojo_helpers.workspace import (
    MARKER,
    RECORD,
    find_workspace,
    is_workspace,
    mark,
    names_beside,
    write_whole,
)
from dojo_solutions.steps import steps


def _work_in_zip(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        refuse_too_much(path, [entry.file_size for entry in archive.infolist()])
        names = [name for name in archive.namelist() if not name.endswith("/")]
        for name in names:
            place = PureWindowsPath(name)  # It knows both kinds of slash.
            if place.root or ".." in place.parts:
                raise FileError(f"{path.name} names a place outside the workspace: {name[:80]!r}.")
        markers = [name for name in names if PurePosixPath(name).name == MARKER]
        if not markers:
            raise FileError(f"{path.name} holds no dojo work: it has no {MARKER}.")
        # A zip that was unpacked and packed again has one more folder around it.
        top = min(markers, key=len).removesuffix(MARKER)
        inside = {name.removeprefix(top): name for name in names if name.startswith(top)}
        return {place: archive.read(name) for place, name in inside.items() if is_work(place)}


def _may_be_open(path: Path) -> bool:
    """Whether a tab may show this notebook, and would save its own text over a new one.

    JupyterLab makes a checkpoint of each file that it opens. The browser edition hides those, and
    opens the first lesson by itself.
    """
    if IN_BROWSER:
        return path.name == LESSONS[0].file
    return (path.parent / ".ipynb_checkpoints" / f"{path.stem}-checkpoint{path.suffix}").exists()


def _place_for(name: str, content: bytes, folder: Path, given: GivenFiles) -> Path | None:
    """Where a file goes so that no work is overwritten, or None if it is there already."""
    path = folder / name
    if any(parent.is_file() for parent in path.parents):  # A file has the name of its folder.
        path = folder / name.replace("/", "_")
    if not os.path.lexists(path):
        return path
    if path.is_file() and path.read_bytes() == content:
        return None
    if path.is_file() and given.is_untouched(name, path.read_bytes()) and not _may_be_open(path):
        return path
    if fnmatch(name, "answers/*.py") and name.count("/") == 1:
        path = folder / history_file(path.stem, content)
        return None if path.exists() else path
    for other in names_beside(path, "imported"):
        if not os.path.lexists(other):
            return other
        if other.is_file() and other.read_bytes() == content:
            break
    return None


def _add_work(files: Files, folder: Path) -> Note:
    """Add one workspace's files to another. Only an untouched, unopened lesson gives way."""
    theirs, ours = GivenFiles.read(files.get(RECORD)), GivenFiles.of(folder)
    places = {}
    for name, content in files.items():
        nothing_new = theirs.is_untouched(name, content) and (folder / name).exists()
        if name not in (MARKER, RECORD) and not nothing_new:
            if place := _place_for(name, content, folder, ours):
                places[name] = place
    for place in places.values():
        if not place.resolve().is_relative_to(folder.resolve()):
            raise FileError(
                f"{place} leads out of the workspace, through a link. Nothing was added."
            )
    mark(folder)
    for name in steps(places, "Adding files"):
        write_whole(places[name], files[name])
        if name in theirs.files and places[name] == folder / name:
            ours.files[name] = theirs.files[name]
    ours.save(folder)
    text = f"✓ {len(places):,} files were added to `{folder}`. No work was overwritten."
    moved = [p.relative_to(folder).as_posix() for n, p in places.items() if p != folder / n]
    if moved:
        text += (
            f"\nWhere you had a file of that name, yours stays, and the new one is {listed(moved)}."
        )
    return Note(text, "good")


def _work_at(source: Path) -> Files:
    if not source.exists():
        raise FileError(f"There is no file {source.resolve()}.")
    if source.is_dir():
        if not is_workspace(source):
            raise FileError(f"{source.name} holds no dojo work: it has no {MARKER}.")
        return work_in(source)
    try:
        return _work_in_zip(source)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise FileError(
            f"{source.name} is not a sound zip file ({error}). Export it again."
        ) from None


def import_work(path: str | Path) -> None:
    """Add the work from an exported zip file, or from the folder that it unpacks to."""
    folder = find_workspace()
    _add_work(portable(_work_at(Path(path).expanduser())), folder).show()
    for name in SHA256:  # An export leaves them out, and the programs to take home read them.
        write_csv(name, folder / "data")
