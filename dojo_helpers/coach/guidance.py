"""`hint`, `solution` and `progress`."""

from collections import Counter
from collections.abc import Callable
from html import escape
from pathlib import Path
from urllib.parse import quote

from dojo_coaching.spec import Exercise
from dojo_helpers.coach.saving.answer_files import is_saved
from dojo_helpers.coach.saving.reference import SHOWN, reference_text
from dojo_helpers.display.notes import Note, listed
from dojo_helpers.lessons import LESSONS, Lesson, find_exercise

_hints_given: Counter[str] = Counter()


def _about(name: object, words: Callable[[Exercise], str]) -> Note:
    try:
        exercise = find_exercise(str(getattr(name, "__name__", name)))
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


def _show_reference(exercise: Exercise) -> str:
    SHOWN.add(exercise.name)
    return f"{exercise.why}\n```\n{reference_text(exercise.name).rstrip()}\n```"


def solution(name: str) -> Note:
    """The reference answer, and why it is written so."""
    return _about(name, _show_reference)


def _is_started(lesson: Lesson) -> bool:
    return any(map(is_saved, lesson.exercises))


def _is_done(lesson: Lesson) -> bool:
    return all(map(is_saved, _needed(lesson)))


def _needed(lesson: Lesson) -> list[str]:
    return [name for name in lesson.exercises if name not in lesson.bonuses]


def _next_lesson(part: list[Lesson]) -> Lesson | None:
    """Someone who arrived late goes on from where they are, not from the first lesson."""
    started = [place for place, it in enumerate(part) if _is_started(it)]
    ahead = part[max(started, default=0) :]
    # The challenge has no exercises, and is never over.
    return next((it for it in [*ahead, *part] if not (it.exercises and _is_done(it))), None)


def _link_to(lesson: Lesson) -> str:
    """A link from the open notebook, whether it is in a workspace or among the originals."""
    here = Path.cwd()
    top = next((it for it in (here, here.parent) if (it / lesson.file).exists()), here)
    address = quote(lesson.file if top == here else f"../{lesson.file}")
    return f' · <a href="{address}">Open {escape(lesson.mention)}</a>'


def _tally(part: list[Lesson], which: str) -> list[str]:
    names = [name for lesson in part for name in _needed(lesson)]
    marks = [f"{'✓' if _is_done(it) else '○'}\u00a0{it.short_name}" for it in part if it.exercises]
    bonus = [name for it in part for name in it.bonuses if is_saved(name)]
    also = f", and the bonus {listed(bonus)}" if bonus else ""
    finished = sum(map(is_saved, names))
    return [
        f"You have finished {finished} of {len(names)} exercises {which}{also}.",
        " · ".join(marks),
    ]


def progress() -> Note:
    """What is done, and a link to the next step. The later lessons count once you start them."""
    part = [lesson for lesson in LESSONS if lesson.in_the_evening]
    path = [lesson for lesson in LESSONS if lesson.number and not lesson.in_the_evening]
    trips = [lesson for lesson in LESSONS if lesson.number is None and _is_started(lesson)]
    lines = _tally(part, "of the evening")
    if Path.cwd().name in ("going_further", "side_trips") or any(map(_is_started, path)):
        part = path
        lines += _tally(path, "of the path")
    if trips:
        lines += _tally(trips, "of the side trips that you began")
    if not (lesson := _next_lesson(part)):
        return Note(
            "\n".join([*lines, "That is all of them. Well done!"]), "good"
        ).shown_in_notebook()
    text = "\n".join([*lines, f"Next: {lesson.title}"])
    return Note(text, extra=_link_to(lesson)).shown_in_notebook()
