"""Where the shipped files and the attendee's files are, and how to write without losing any."""

import errno
import os
import sys
import time
import uuid
from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatch
from itertools import count
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
SHIPPED = PACKAGE / "_bundled" if (PACKAGE / "_bundled").is_dir() else PACKAGE.parent
MARKER = "dojo.json"
FORMAT = b'{"format": 1}\n'  # What the marker holds.
RECORD = "data/given.json"  # What a workspace was given.
MOVED = "MOVED.txt"  # Release 0.2.0 left this in a workspace whose work it copied to another.
# What a folder may hold and still count as empty: hidden files, the system's and the kit's.
NOTHING = [".*", "desktop.ini", "Thumbs.db", "start-dojo.*"]
DEFAULT = "my-dojo"
LAST_STARTED = ".my-dojo-last"  # In the home folder. It holds the path of a workspace.
BROWSER_DRIVE = Path("/drive")

_seen: set[Path] = set()  # Workspaces that this process has found. They are never made anew.


class NotOurFolder(OSError):
    """A folder that can't become a workspace."""


def is_workspace(folder: Path) -> bool:
    """Whether the dojo made this folder. It is known by its other files if the marker is lost."""
    signs = [[MARKER], [RECORD], ["00_getting_ready.ipynb", "data/trainingsample.csv"]]
    return any(all(os.path.isfile(folder / name) for name in sign) for sign in signs)


def _here() -> Path:
    """The working directory, which follows its folder when that is renamed, but can be deleted."""
    try:
        return Path.cwd().resolve()
    except FileNotFoundError:
        return Path.home()


def named_workspace() -> Path | None:
    """The folder that DOJO_WORKSPACE names."""
    name = os.environ.get("DOJO_WORKSPACE")
    return Path(name).expanduser().resolve() if name else None


def surrounding_workspace() -> Path | None:
    return next(filter(is_workspace, [_here(), *_here().parents]), None)


def last_started() -> Path | None:
    with suppress(OSError):
        return Path(os.fsdecode((Path.home() / LAST_STARTED).read_bytes()))
    return None


def home_workspace() -> Path:
    return (Path.home() / DEFAULT).resolve()


def workspaces_in_the_download() -> list[Path]:
    """A `my-dojo/` in the checkout or the working directory, where the first release put it."""
    places = dict.fromkeys([SHIPPED / DEFAULT, _here() / DEFAULT])
    return [place for place in places if is_workspace(place) and place != home_workspace()]


def find_workspace() -> Path:
    """Where work is saved. docs/workspace.md explains the order."""
    named = named_workspace()
    if named and os.path.exists(named):
        found = named
    elif named:  # It is new, or it was renamed under this kernel.
        found = surrounding_workspace() or named
    else:
        of_the_kit = Path(sys.prefix).resolve().parent  # A kit puts its Python in the workspace.
        known = [surrounding_workspace(), last_started(), of_the_kit, home_workspace()]
        known += [old for old in workspaces_in_the_download() if not (old / MOVED).exists()]
        found = next((it for it in known if it and is_workspace(it)), home_workspace())
    if is_workspace(found):
        _seen.add(found)
    return found


def mark(folder: Path) -> None:
    """Make this folder a workspace. One that holds other things is refused: an export packs all."""
    if (folder / MARKER).exists():
        return
    names = sorted(path.name for path in folder.glob("*"))
    others = [name for name in names if not any(fnmatch(name, it) for it in NOTHING)]
    if others and not is_workspace(folder):  # Asked last: another kernel may have marked it now.
        raise NotOurFolder(
            f"{folder} holds other things, such as {others[0]}, so the dojo leaves it alone. "
            f"Name a new folder, such as {folder / DEFAULT}."
        )
    write_whole(folder / MARKER, FORMAT)


def open_workspace() -> Path:
    """The workspace, made if it is new. Raises OSError if what is saved there would be lost."""
    workspace = find_workspace()
    if sys.platform == "emscripten" and not workspace.is_relative_to(BROWSER_DRIVE):
        raise OSError(errno.ENODEV, "This browser gives the dojo no place to save")
    if workspace in _seen and not workspace.exists():
        raise OSError(errno.ENOENT, "The workspace was moved or deleted", str(workspace))
    mark(workspace)
    _seen.add(workspace)
    return workspace


def store(relative: str, content: bytes) -> Path:
    """Write a file in the workspace."""
    path = open_workspace() / relative
    write_whole(path, content)
    return path


def why_not_saved(error: OSError) -> str:
    """The cause of a failed `store`, and its cure."""
    if isinstance(error, NotOurFolder):
        return str(error)
    if error.errno == errno.ENODEV:
        cure = "Open an https:// address in a window that is not private."
    elif error.errno == errno.ENOENT:
        cure = "Start the dojo again, and name the workspace's new place."
    elif error.errno == errno.ENOSPC:
        cure = "Free some space, and try again."
    elif error.filename2:  # The new file was written, but could not take the old one's place.
        cure = f"Close `{Path(error.filename2).name}` in other programs, and try again."
    else:
        cure = f"Copy `{find_workspace()}` to a place where you can write, and start it there."
    return f"{error.strerror}. {cure}"


def write_whole(path: Path, content: bytes, mode: int = 0o666) -> None:
    """Readers see the old file or the new one, even if this process is killed half way."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        partial.touch(mode)
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _replace(partial, path)
    finally:
        partial.unlink(missing_ok=True)


def _replace(partial: Path, path: Path) -> None:
    """Windows refuses while a virus scanner, a backup or another kernel has the file open."""
    for pause in [0.01] * 20 + [0.1] * 16:
        with suppress(PermissionError):
            partial.replace(path)
            return
        time.sleep(pause)
    partial.replace(path)


def names_beside(path: Path, word: str) -> Iterator[Path]:
    """`06_distance.WORD-1.ipynb`, `06_distance.WORD-2.ipynb`, and so on."""
    return (path.with_name(f"{path.stem}.{word}-{n}{path.suffix}") for n in count(1))


def keep_beside(path: Path) -> Path:
    """Move a file to the first free name such as `06_distance.kept-1.ipynb`."""
    return path.rename(next(name for name in names_beside(path, "kept") if not name.exists()))
