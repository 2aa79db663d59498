"""Putting the attendee's own copies of the lessons into a workspace."""

import json
from pathlib import Path

from dojo_helpers.data.mnist import TRAINING, VALIDATION, write_csv
from dojo_helpers.exercises.lessons import LESSONS, NOTEBOOKS, Lesson
from dojo_helpers.workspace import MARKER, SHIPPED, keep_beside, mark, write_whole


def _refuse_unfit(folder: Path) -> None:
    if folder == SHIPPED or folder.is_relative_to(NOTEBOOKS):
        raise ValueError(f"{folder} holds the dojo's originals. Name another folder for your work.")
    if folder.is_file():
        raise ValueError(f"{folder} is a file. Name a folder for your work.")


def _solved_copy(lesson: Lesson) -> bytes:
    from dojo_helpers.commands.solved_notebooks import fill_in

    return json.dumps(fill_in(json.loads(lesson.path.read_bytes())), indent=1).encode()


def prepare(folder: Path, solved: bool = False) -> None:
    """Add whatever the workspace lacks. Nothing that is there is overwritten."""
    _refuse_unfit(folder)
    mark(folder)
    new = [lesson for lesson in LESSONS if not (folder / lesson.file).exists()]
    for lesson in new:
        content = _solved_copy(lesson) if solved else lesson.path.read_bytes()
        write_whole(folder / lesson.file, content)
    for path in NOTEBOOKS.rglob("*"):
        relative = path.relative_to(NOTEBOOKS)
        hidden = any(part.startswith((".", "__")) for part in relative.parts)
        if path.is_file() and path.suffix != ".ipynb" and not hidden:
            if not (folder / relative).exists():
                write_whole(folder / relative, path.read_bytes())
    for name in (TRAINING, VALIDATION):
        write_csv(name, folder / "data")

    kept = len(LESSONS) - len(new)
    print(f"Your workspace is {folder}")
    print(f"Notebooks: {len(new)} new{' and solved' * solved}, {kept} kept as you left them.")
    if solved and kept:
        print("Nothing was overwritten. For all the answers, name a new folder:")
        print("    dojo start solved-dojo --solved")


def find_lesson(text: str) -> Lesson:
    """The lesson called 6, 06, distance, 06_distance or 06_distance.ipynb."""
    wanted = Path(text).name.lower().removesuffix(".ipynb")
    for lesson in LESSONS:
        number, name = lesson.path.stem.split("_", 1)
        if wanted in (number, str(int(number)), name, lesson.path.stem):
            return lesson
    last = int(LESSONS[-1].path.name[:2])
    raise ValueError(f"There is no lesson {text[:40]!r}. Give a number from 0 to {last}.")


def reset_lesson(text: str, folder: Path) -> None:
    lesson = find_lesson(text)
    _refuse_unfit(folder)
    if not (folder / MARKER).is_file():
        raise ValueError(f"{folder} is not a workspace. Name yours: dojo reset LESSON FOLDER")
    path = folder / lesson.file
    if path.exists():
        print(f"Your old notebook is kept as {keep_beside(path).name}")
    write_whole(path, lesson.path.read_bytes())
    print(f"{path} is fresh. If it is open, close its tab without saving and open it again.")
