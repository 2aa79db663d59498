"""Putting the attendee's own copies of the lessons into a workspace, and keeping them current."""

import json
from contextlib import suppress
from pathlib import Path

from dojo_helpers.data.mnist import TRAINING, VALIDATION, write_csv
from dojo_helpers.installation import command
from dojo_helpers.lessons import LESSONS, NOTEBOOKS
from dojo_helpers.originals import GivenFiles, fingerprint, has_outputs, originals
from dojo_helpers.workspace import MOVED, SHIPPED, is_workspace, keep_beside, mark, write_whole

EARLIER = "earlier_lessons"  # A lesson that was run, but not edited, goes here when it is replaced.


def refuse_unfit(folder: Path) -> None:
    """Raise ValueError if this place can never be a workspace."""
    if folder == SHIPPED or folder.is_relative_to(NOTEBOOKS):
        raise ValueError(f"{folder} holds the dojo's originals. Name another folder for your work.")
    if folder.is_file():
        raise ValueError(f"{folder} is a file. Name a folder for your work.")


def fresh_copy(name: str, solved: bool) -> bytes:
    if not (solved and name.endswith(".ipynb")):
        return originals()[name]
    from dojo_helpers.commands.solved_notebooks import fill_in

    return json.dumps(fill_in(json.loads(originals()[name])), indent=1).encode()


def _retire(folder: Path, name: str) -> None:
    """Remove an unedited file. A notebook that was run is kept, with the pictures that it shows."""
    path = folder / name
    if has_outputs(content := path.read_bytes()):
        if (kept := folder / EARLIER / path.name).exists():
            keep_beside(kept)
        write_whole(kept, content)
        for picture in path.parent.glob("images/*.*"):
            if picture.name.encode() in content:
                write_whole(kept.parent / "images" / picture.name, picture.read_bytes())
    path.unlink()


def _bring_up_to_date(folder: Path, name: str, given: GivenFiles) -> str:
    """Returns what became of the file: "new", "refreshed", "outdated" or "kept"."""
    path, fresh = folder / name, fresh_copy(name, given.solved)
    today, outcome = fingerprint(fresh), "new"
    if path.exists() and (content := path.read_bytes()):
        if fingerprint(content) == today:
            given.files[name] = today
            return "kept"
        if not given.is_unedited(name, content):
            return "kept" if given.files.get(name, today) == today else "outdated"
        _retire(folder, name)
        outcome = "refreshed"
    write_whole(path, fresh)
    given.files[name] = today
    return outcome


def _clear_retired(folder: Path, given: GivenFiles) -> list[str]:
    """Remove what this release no longer has, unless it is edited or a notebook still shows it.

    Returns the edited notebooks.
    """
    edited = []
    for name in sorted(given.files.keys() - originals().keys(), key=lambda n: ".ipynb" not in n):
        path = folder / name
        if not path.is_file() or not path.resolve().is_relative_to(folder.resolve()):
            del given.files[name]
        elif not given.is_unedited(name, path.read_bytes()):
            edited += [name] if name.endswith(".ipynb") else []
        elif name.endswith(".ipynb") or not _is_shown(path):
            _retire(folder, name)
            del given.files[name]
    return edited


def _is_shown(picture: Path) -> bool:
    notebooks = picture.parent.parent.glob("*.ipynb")
    return any(picture.name.encode() in notebook.read_bytes() for notebook in notebooks)


def prepare(folder: Path, solved: bool = False) -> None:
    """Add what the workspace lacks, and refresh what is unedited. No work is overwritten."""
    refuse_unfit(folder)
    given = GivenFiles.of(folder) if is_workspace(folder) else GivenFiles(solved=solved)
    mark(folder)
    (folder / MOVED).unlink(missing_ok=True)  # It is in use again.
    try:
        outcomes = {name: _bring_up_to_date(folder, name, given) for name in originals()}
        retired = _clear_retired(folder, given)
    finally:
        with suppress(OSError):
            given.save(folder)
    for name in (TRAINING, VALIDATION):
        write_csv(name, folder / "data")

    print(f"Your workspace is {folder}")
    _report({lesson.short_name: outcomes[lesson.file] for lesson in LESSONS}, retired, given.solved)
    if solved and not given.solved:
        print("Nothing was overwritten with answers. They go into a new folder of their own:")
        print(f"    {command()} start --solved")


def _report(lessons: dict[str, str], retired: list[str], solved: bool) -> None:
    new, refreshed = (list(lessons.values()).count(outcome) for outcome in ("new", "refreshed"))
    counts = [f"{new} new", *([f"{refreshed} brought up to date"] if refreshed else [])]
    counts.append(f"{len(lessons) - new - refreshed} kept as you left them")
    print(f"{'Solved notebooks' if solved else 'Notebooks'}: {', '.join(counts)}.")
    if outdated := [number for number, outcome in lessons.items() if outcome == "outdated"]:
        numbers = ", ".join(outdated)
        print(f"A newer version exists of these lessons, which you have edited: {numbers}.")
        print(f"    To get one, and keep yours beside it: {command()} reset {outdated[0]}")
    if retired:
        print(f"Your edited notebooks from an earlier edition stay: {', '.join(retired)}.")
        print("    Their newer versions are in going_further/ and side_trips/, under the same")
        print("    titles. Your saved answers count there.")
