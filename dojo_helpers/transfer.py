"""Moving a person's work: `export_work`, `import_work`, and adding one workspace to another."""

import io
import os
import zipfile
import zlib
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath, PureWindowsPath

from dojo_helpers.coach.saving.answer_files import history_file
from dojo_helpers.data.errors import FileError
from dojo_helpers.data.mnist import SHA256, write_csv
from dojo_helpers.display.notes import Note, listed
from dojo_helpers.originals import RECORD, Given
from dojo_helpers.workspace import (
    MARKER,
    MOVED,
    find_workspace,
    is_workspace,
    keep_beside,
    mark,
    names_beside,
    write_whole,
)
from dojo_solutions.steps import steps

EXPORT = "dojo-work.zip"
MOST_BYTES, MOST_FILES = 500_000_000, 20_000
# Made again where they are needed, or only of use on one computer.
NOT_WORK = [*(f"data/{name}" for name in SHA256), "start-dojo.*", "dojo-work*.zip", MOVED]
Files = dict[str, bytes]  # By their place in a workspace.


def _is_work(name: str) -> bool:
    """Hidden files are not: they hold settings that Jupyter would obey, and the server's token."""
    hidden = any(part.startswith((".", "__")) for part in name.split("/"))
    return not hidden and not any(fnmatch(name, pattern) for pattern in NOT_WORK)


def _paths_in(folder: Path) -> Iterator[Path]:
    for top, folders, files in os.walk(folder):
        folders[:] = sorted(filter(_is_work, folders))
        yield from (Path(top, name) for name in sorted(files))


def _refuse_too_much(source: Path, sizes: list[int]) -> None:
    if sum(sizes) > MOST_BYTES or len(sizes) > MOST_FILES:
        raise FileError(
            f"{source} holds {sum(sizes) / 1e6:,.0f} MB in {len(sizes):,} files. The limits are "
            f"{MOST_BYTES // 10**6} MB and {MOST_FILES:,} files. Move the largest by themselves."
        )


def _work_in(folder: Path) -> Files:
    """Links are left out: what they point at is not in the workspace."""
    paths = {path.relative_to(folder).as_posix(): path for path in _paths_in(folder)}
    paths = {n: p for n, p in paths.items() if _is_work(n) and p.is_file() and not p.is_symlink()}
    _refuse_too_much(folder, [path.stat().st_size for path in paths.values()])
    return {name: path.read_bytes() for name, path in paths.items()}


def _work_in_zip(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        _refuse_too_much(path, [entry.file_size for entry in archive.infolist()])
        names = [name for name in archive.namelist() if not name.endswith("/")]
        for name in names:
            place = PureWindowsPath(name)  # It knows both kinds of slash.
            if place.anchor or ".." in place.parts or ":" in name or "\\" in name:
                raise FileError(f"{path.name} names a place outside the workspace: {name[:80]!r}.")
        # A zip that was unpacked and packed again has one more folder around it.
        markers = [name for name in names if PurePosixPath(name).name == MARKER]
        top = min(markers, key=len, default=MARKER).removesuffix(MARKER)
        inside = {name.removeprefix(top): name for name in names if name.startswith(top)}
        return {place: archive.read(name) for place, name in inside.items() if _is_work(place)}


def _place_for(name: str, content: bytes, folder: Path, given: Given) -> Path | None:
    """Where a file goes so that no work is overwritten, or None if it is there already."""
    path = folder / name
    if not os.path.lexists(path) or (
        path.is_file() and given.is_untouched(name, path.read_bytes())
    ):
        return path
    if path.is_file() and path.read_bytes() == content:
        return None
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
    """Add one workspace's files to another. Only an untouched lesson gives way to them."""
    theirs, ours = Given.read(files.get(RECORD)), Given.of(folder)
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
        text += f"\nWhere you had another version, yours stays, and the new one is {listed(moved)}."
    return Note(text, "good")


def export_work(path: str | Path | None = None) -> Path:
    """Pack your notebooks, answers, scores and drawings into one zip file, and return its path."""
    folder = find_workspace()
    if not is_workspace(folder):
        raise FileError(f"There is no work in {folder} yet.")
    target = Path(path).expanduser() if path else folder / EXPORT
    target = (target / EXPORT if target.is_dir() else target).resolve()
    files, packed = _work_in(folder), io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in steps(files, "Packing"):
            if folder / name != target:
                archive.writestr(name, files[name])
    lines = [f"✓ Your work is in `{target}`, as it was last saved."]
    if target.exists():
        lines.append(f"The earlier file of that name is kept as `{keep_beside(target).name}`.")
    write_whole(target, packed.getvalue())
    if not path:
        lines.append("To take it with you, right-click it in the file list, and choose Download.")
    Note("\n".join(lines), "good").show()
    return target


def import_into(folder: Path, source: Path) -> Note:
    if not source.exists():
        raise FileError(f"There is no file {source.resolve()}.")
    try:
        files = _work_in(source) if source.is_dir() else _work_in_zip(source)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise FileError(
            f"{source.name} is not a sound zip file ({error}). Export it again."
        ) from None
    if MARKER not in files:
        raise FileError(f"{source.name} holds no dojo work: it has no {MARKER}.")
    return _add_work(files, folder)


def import_work(path: str | Path) -> None:
    """Add the work from an exported zip file, or from the folder that it unpacks to."""
    folder = find_workspace()
    import_into(folder, Path(path).expanduser()).show()
    for name in SHA256:  # An export leaves them out, and the programs to take home read them.
        write_csv(name, folder / "data")
