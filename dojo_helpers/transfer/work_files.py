"""Which files of a workspace are a person's work, and how much of it can be moved."""

import os
import zipfile
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path

from dojo_helpers.data.errors import FileError
from dojo_helpers.data.mnist import SHA256
from dojo_helpers.workspace import MARKER, MOVED

MOST_BYTES, MOST_FILES = 500_000_000, 20_000
# Made again where they are needed, or only of use on one computer.
NOT_WORK = [*(f"data/{name}" for name in SHA256), "start-dojo.*", MOVED]
HIDDEN = (".", "__pycache__", "__MACOSX")
Files = dict[str, bytes]  # By their place in a workspace.


def is_work(name: str) -> bool:
    """Whether a file of this name travels.

    Hidden ones stay behind: they hold settings that Jupyter would obey, and the server's token.
    """
    hidden = any(part.startswith(HIDDEN) for part in name.split("/"))
    return not hidden and not any(fnmatch(name, pattern) for pattern in NOT_WORK)


def _is_an_export(path: Path) -> bool:
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return MARKER in archive.namelist()
    return False


def refuse_too_much(source: Path, sizes: list[int]) -> None:
    if sum(sizes) > MOST_BYTES or len(sizes) > MOST_FILES:
        raise FileError(
            f"{source} holds {sum(sizes) / 1e6:,.0f} MB in {len(sizes):,} files. The limits are "
            f"{MOST_BYTES // 10**6} MB and {MOST_FILES:,} files. Move the largest by themselves."
        )


def work_in(folder: Path) -> Files:
    """A workspace's files, oldest first, without earlier exports and without links.

    The order keeps an answer's history in order. What a link points at is not in the workspace.
    """
    paths = []
    for top, folders, names in os.walk(folder):
        folders[:] = filter(is_work, folders)
        paths += [Path(top, name) for name in names]
    places = {path: path.relative_to(folder).as_posix() for path in paths}
    paths = [it for it in paths if is_work(places[it]) and it.is_file() and not it.is_symlink()]
    paths = [it for it in paths if not (it.suffix in ("", ".zip") and _is_an_export(it))]
    refuse_too_much(folder, [path.stat().st_size for path in paths])
    paths.sort(key=lambda path: (path.stat().st_mtime_ns, path))
    return {places[path]: path.read_bytes() for path in paths}
