"""Which workspace a command means when none is named."""

import os
from contextlib import suppress
from pathlib import Path

from dojo_helpers.installation import command, typed
from dojo_helpers.originals import GivenFiles
from dojo_helpers.workspace import (
    LAST_STARTED,
    MOVED,
    find_workspace,
    home_workspace,
    is_workspace,
    last_started,
    named_workspace,
    surrounding_workspace,
    workspaces_in_the_download,
    write_whole,
)


def own_workspace() -> Path:
    return named_workspace() or find_workspace()


def workspace_to_start(solved: bool) -> Path:
    """With `solved`, a folder beside the person's own, which must not be filled with answers."""
    if solved:
        own = own_workspace()
        own = home_workspace() if own in workspaces_in_the_download() else own
        return own if GivenFiles.of(own).solved else own.with_name(f"{own.name}-solved")
    if not named_workspace():
        last = last_started()
        if last and not is_workspace(last) and not surrounding_workspace():
            print(f"Your last workspace, {last}, is not there. If you moved it, run:")
            print(f"    {command()} start NEW_PLACE")
    return own_workspace()


def _has_work_of_its_own(old: Path) -> bool:
    """False if this workspace was copied to another, and has not changed since."""
    if not (old / MOVED).is_file():
        return True
    copied = (old / MOVED).stat().st_mtime
    return any(path.stat().st_mtime > copied for path in old.rglob("*") if path.is_file())


def point_to_work_in_the_download(folder: Path) -> None:
    """Say where such work is, at every start. It is never copied: one copy would be forgotten."""
    for old in workspaces_in_the_download():
        if old == folder:
            print("It is inside the download, so deleting the download would delete your work.")
            print(f"    To be safe, move it out, and then run: {command()} start NEW_PLACE")
        elif not named_workspace() and _has_work_of_its_own(old):
            print(f"You also have work in {old}, which is not opened now.")
            print(f"    To add it to this workspace: {command()} import {typed(old)}")


def remember(folder: Path) -> None:
    """Let plain `dojo` come back to this workspace, unless it is a solved one."""
    if named_workspace() or GivenFiles.of(folder).solved:
        return
    home, last = home_workspace(), last_started() or home_workspace()
    if folder != last:
        with suppress(OSError):  # A home folder that is read-only must not stop the dojo.
            write_whole(Path.home() / LAST_STARTED, os.fsencode(folder))
    if folder != home and is_workspace(home):
        print(f"To go back to your other workspace: {command()} start {typed(home)}")
