"""`dojo reset`: a fresh copy of one lesson, beside the old one."""

from pathlib import Path

from dojo_helpers.commands.publishing import filled_in
from dojo_helpers.commands.start import fresh_copy, refuse_unfit
from dojo_helpers.installation import command
from dojo_helpers.lessons import LESSONS, find_lesson
from dojo_helpers.originals import GivenFiles, fingerprint, without_outputs
from dojo_helpers.workspace import is_workspace, keep_beside, write_whole


def reset_lesson(text: str, folder: Path) -> None:
    if not (lesson := find_lesson(text)):
        names = ", ".join(lesson.short_name for lesson in LESSONS)
        raise ValueError(f"There is no lesson {text[:40]!r}. Give one of these: {names}.")
    refuse_unfit(folder)
    if answered := filled_in(lesson):
        raise ValueError(
            f"There is no fresh copy to give: the original, {lesson.path}, has an answer to "
            f"{answered[0]} in it. Nothing was changed.\nCopy that file to a safe place. Then get "
            "the original back, with `git restore` or from a new download, and run this again."
        )
    if not is_workspace(folder):
        raise ValueError(
            f"{folder} is not a workspace. Name yours: {command()} reset LESSON FOLDER"
        )
    path, given = folder / lesson.file, GivenFiles.of(folder)
    fresh = without_outputs(fresh_copy(lesson.file, given.solved))
    if path.exists():
        print(f"Your old notebook is kept as {keep_beside(path).name}")
    write_whole(path, fresh)
    given.files[lesson.file] = fingerprint(fresh)
    given.save(folder)
    print(f"{path} is fresh. If it is open, close its tab without saving and open it again.")
