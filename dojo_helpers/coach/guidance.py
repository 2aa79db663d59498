"""`hint`, `solution` and `progress`."""

import os
from collections import Counter
from collections.abc import Callable
from html import escape
from urllib.parse import quote

from dojo_helpers.coach.saving.answers import answer_path
from dojo_helpers.coach.saving.reference import reference_text
from dojo_helpers.display.notes import Note
from dojo_helpers.exercises import find
from dojo_helpers.exercises.lessons import LESSONS
from dojo_helpers.exercises.spec import Exercise
from dojo_helpers.workspace import find_workspace

_hints_given: Counter[str] = Counter()


def _about(name: object, words: Callable[[Exercise], str]) -> Note:
    try:
        exercise = find(str(getattr(name, "__name__", name)))
    except LookupError as error:
        return Note(str(error)).shown_in_notebook()
    return Note(words(exercise)).shown_in_notebook()


def _next_hint(exercise: Exercise) -> str:
    given = _hints_given[exercise.name] = min(_hints_given[exercise.name] + 1, 4)
    hints = [f"Hint {n} of 3: {text}" for n, text in enumerate(exercise.hints, 1)]
    if given < 3:
        return hints[given - 1]
    last = f'Still stuck? Ask a neighbor, or run `solution("{exercise.name}")`.'
    return "\n".join([*(hints[2:] if given == 3 else hints), last])


def hint(name: str) -> Note:
    """The next of three hints: a question, then the tool to use, then the code's shape."""
    return _about(name, _next_hint)


def solution(name: str) -> Note:
    """The reference answer, and why it is written so."""
    return _about(name, lambda it: f"{it.why}\n```\n{reference_text(it.name).rstrip()}\n```")


def progress() -> Note:
    """What is done, and a link to the next step."""
    done = {n: os.path.exists(answer_path(n)) for lesson in LESSONS for n in lesson.exercises}
    unfinished = [lesson for lesson in LESSONS if not all(map(done.get, lesson.exercises))]
    started = [n for n, lesson in enumerate(LESSONS) if any(map(done.get, lesson.exercises))]
    furthest = LESSONS[max(started, default=0)]
    # Someone who arrived late goes on from where they are, not from lesson 00.
    ahead = [lesson for lesson in unfinished if lesson.path >= furthest.path] or unfinished
    lines = [f"You have finished {sum(done.values())} of {len(done)} exercises."]
    for lesson in LESSONS:
        finished = sum(done[name] for name in lesson.exercises)
        mark = "○" if lesson in unfinished else "✓"
        lines.append(f"{mark} {lesson.title} ({finished} of {len(lesson.exercises)})")
    if not ahead:
        return Note(
            "\n".join([*lines, "That is the whole workbook. Well done!"]), "good"
        ).shown_in_notebook()
    file = ahead[0].path.name
    if not os.path.exists(file) and os.getcwd().startswith(str(find_workspace())):
        file = os.path.relpath(find_workspace() / file).replace(os.sep, "/")
    link = f' <a href="{quote(file)}">Open {escape(ahead[0].path.stem)}</a>'
    return Note("\n".join([*lines, f"Next: {ahead[0].title}."]), extra=link).shown_in_notebook()
