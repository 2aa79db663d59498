"""`check` and `ready`."""

import inspect
import sys
from difflib import get_close_matches
from typing import Any

from dojo_helpers.coach import cell_errors
from dojo_helpers.coach.diagnosis.rules import describe, diagnose, locate
from dojo_helpers.coach.running import guard
from dojo_helpers.coach.running.live_code import LOADED, is_stub
from dojo_helpers.coach.running.runner import attempt, failures, passes, reference_runs, run_all
from dojo_helpers.coach.running.values import cut, short
from dojo_helpers.coach.saving.answers import save
from dojo_helpers.display.notes import Note
from dojo_helpers.display.pictures import gallery
from dojo_helpers.exercises import CATALOG, find
from dojo_helpers.exercises.spec import Exercise, Run

LOOKS = {"passed": ("✓", "good"), "failed": ("✗", "bad"), "not_started": ("○", "calm")}
LOCATED = ("needs_earlier_exercise", "other_language")  # These name the place themselves.


class Result(Note):
    """`status` is "passed", "failed" or "not_started". `mistake` names the cause, if known."""

    def __init__(self, status: str, text: str, mistake: str | None = None, extra: str = "") -> None:
        mark, tone = LOOKS[status]
        super().__init__(f"{mark} {text}", tone, extra)
        self.status, self.mistake = status, mistake

    def __bool__(self) -> bool:
        return self.status == "passed"


def _callers_names() -> dict[str, Any]:
    frame = sys._getframe(2)
    return {**frame.f_globals, **frame.f_locals}


def _not_there(name: str, namespace: dict[str, Any]) -> Result:
    theirs = [
        key
        for key, value in namespace.items()
        if inspect.isfunction(value) and value.__module__ == "__main__" and key not in CATALOG
    ]
    for key in theirs:
        if get_close_matches(name.replace("_", ""), [key.lower().replace("_", "")], cutoff=0.88):
            text = f"You wrote `{key}`, but the check looks for `{name}`. Use exactly that name."
            return Result("failed", text, "misspelled_name")
    if name in namespace:
        advice = "Put your code, indented, where the three dots `...` are. Then press Shift+Enter."
    else:
        advice = f"Run the cell that defines `{name}`: click it and press Shift+Enter."
    return Result("not_started", f"`{name}` is not started. {advice}")


def _failure(exercise: Exercise, subject: Any, runs: list[Run], failed: list[Run]) -> Result:
    run = failed[0]
    mistake, message = diagnose(exercise, subject, runs, failed) or (None, "")
    lines = [*describe(exercise, run), message]
    if mistake not in LOCATED and (slip := locate(exercise, subject, run)):
        mistake = mistake or slip[0]
        lines.append(slip[1])
    if run.printed.strip() and not isinstance(run.error, guard.Stop):
        lines.append(f"It printed: `{cut(' ⏎ '.join(run.printed.splitlines()), 100)}`")
    lines.append(f'Stuck? Run `hint("{exercise.name}")`.')
    pictures = ""
    if exercise.pictures and not run.error:
        expected = next(r.raw for r in reference_runs(exercise) if r.case is run.case)
        given = next(iter(run.case.values.values()), None)
        for image, caption in [(given, "given"), (run.raw, "yours"), (expected, "expected")]:
            pictures += attempt(gallery, [image], [caption]) or ""
    text = "\n".join(filter(None, lines))
    return Result("failed", text, mistake, pictures and f"<div>{pictures}</div>")


def judge(name: str, namespace: dict[str, Any]) -> Result:
    try:
        exercise = find(name)
    except LookupError as error:
        return Result("not_started", str(error))
    if name in cell_errors.unreadable:
        mistake, message = cell_errors.unreadable[name]
        return Result("failed", f"The cell with `{name}` did not run. {message}", mistake)
    subject = namespace.get(name, ...)
    if is_stub(subject):
        return _not_there(name, namespace)
    if not callable(subject):
        text = (
            f"`{name}` is `{short(subject)}`, not a function. Start your answer with `def {name}`, "
            "and give no variable that name."
        )
        return Result("failed", text, "not_a_function")
    runs = run_all(exercise, subject)
    if failed := failures(exercise, runs):
        return _failure(exercise, subject, runs, failed)
    lines = [f"`{name}` passes all {len(exercise.cases)} cases."]
    if not (inspect.isfunction(subject) and subject.__code__.co_filename.startswith(LOADED)):
        lines[0] += " " + save(name, namespace)
    if any(run.printed for run in runs):
        lines.append("It also prints. Take that out, or the real digits will flood your screen.")
    lines.append(f'To compare with the usual way to write it, run `solution("{name}")`.')
    return Result("passed", "\n".join(lines))


def check(name: Any) -> Result:
    """Test your function of this name, say how it went, and save it if it passes."""
    guard.stop("check_inside")  # Does nothing, unless a check is already running.
    return judge(str(getattr(name, "__name__", name)), _callers_names()).shown_in_notebook()


def ready(*names: str) -> bool:
    """Do these exercises pass? If not, say which one this cell waits for."""
    namespace = _callers_names()
    for name in names:
        subject = namespace.get(name, ...)
        if is_stub(subject) or not passes(find(name), subject):
            Note(f"○ This cell waits for `{name}`. When that passes, run this cell again.").show()
            return False
    return True
