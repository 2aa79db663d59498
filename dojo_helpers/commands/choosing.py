"""Which workspace a command means when none is named, and bringing an old one home."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from dojo_helpers.installation import command, typed
from dojo_helpers.originals import Given
from dojo_helpers.workspace import (
    LAST_STARTED,
    MOVED,
    find_workspace,
    home_workspace,
    is_workspace,
    last_started,
    named_workspace,
    surrounding_workspace,
    workspace_in_the_download,
    write_whole,
)


def own_workspace() -> Path:
    return named_workspace() or find_workspace()


def workspace_to_start(solved: bool) -> Path:
    """With `solved`, a folder beside the person's own, which must not be filled with answers."""
    if solved:
        own = own_workspace()
        own = home_workspace() if own == workspace_in_the_download() else own
        return own if Given.of(own).solved else own.with_name(f"{own.name}-solved")
    if not named_workspace():
        last, old = last_started(), workspace_in_the_download()
        if old and old != last:
            _carry_home(old)
        if last and not is_workspace(last) and not surrounding_workspace():
            print(f"Your last workspace, {last}, is not there. If you moved it, run:")
            print(f"    {command()} start NEW_PLACE")
    return own_workspace()


def _carry_home(old: Path) -> None:
    """Work inside the download is lost when that is cleaned or deleted, so it is copied out."""
    from dojo_helpers.transfer import import_into

    home = home_workspace()
    print(f"Your work now lives in {home}, where deleting the download can't harm it.")
    if home.exists():
        print(import_into(home, old))
    else:  # Under another name until it is whole.
        partial = home.with_name(f".{home.name}.part")
        shutil.copytree(old, partial, symlinks=True, dirs_exist_ok=True)
        partial.rename(home)
    print(f"All of it was copied there from {old}, which is no longer used.")
    write_whole(old / MOVED, f"This work was copied to {home}. Go on there.\n".encode())


def remember(folder: Path) -> None:
    """Let plain `dojo` come back to this workspace, unless it is a solved one."""
    if named_workspace() or Given.of(folder).solved:
        return
    home, last = home_workspace(), last_started() or home_workspace()
    if folder != last:
        with suppress(OSError):  # A home folder that is read-only must not stop the dojo.
            write_whole(Path.home() / LAST_STARTED, os.fsencode(folder))
    if folder != home and is_workspace(home):
        print(f"To go back to your other workspace: {command()} start {typed(home)}")
