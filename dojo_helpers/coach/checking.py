"""`check` and `ready`."""

import inspect
import sys
from difflib import get_close_matches
from typing import Any

from dojo_coaching.spec import Exercise, ExerciseError, Run
from dojo_helpers.coach import cell_errors
from dojo_helpers.coach.diagnosis.failure import Code, Failure
from dojo_helpers.coach.diagnosis.line_rules import result_thrown_away
from dojo_helpers.coach.diagnosis.rules import diagnose
from dojo_helpers.coach.diagnosis.wording import describe, other_form
from dojo_helpers.coach.running import guard
from dojo_helpers.coach.running.arrays import as_written, returning_arrays
from dojo_helpers.coach.running.live_code import LOADED
from dojo_helpers.coach.running.runner import failures, if_it_fits, reference_runs, run_all
from dojo_helpers.coach.running.stubs import given_functions, is_stub, is_unmended
from dojo_helpers.coach.running.values import cut, same, short
from dojo_helpers.coach.saving.answer_files import is_saved
from dojo_helpers.coach.saving.answers import save
from dojo_helpers.coach.saving.loading import Loader
from dojo_helpers.coach.watching import steps_table
from dojo_helpers.display.notes import Note, to_html
from dojo_helpers.display.pictures import gallery
from dojo_helpers.lessons import CATALOG, find_exercise

LOOKS = {"passed": ("✓", "good"), "failed": ("✗", "bad"), "not_started": ("○", "calm")}


class Result(Note):
    """`status` is "passed", "failed" or "not_started". `mistake` names the cause, if known."""

    is_verdict = True

    def __init__(
        self, status: str, text: str, mistake: str | None = None, extra: str = "", footer: str = ""
    ) -> None:
        mark, tone = LOOKS[status]
        super().__init__(f"{mark} {text}", tone, extra + to_html(footer))
        self.status, self.mistake, self.footer = status, mistake, footer

    def __repr__(self) -> str:
        return f"{super().__repr__()}\n  {self.footer.replace('`', '')}".rstrip()

    def __bool__(self) -> bool:
        return self.status == "passed"


def _callers_names() -> dict[str, Any]:
    """The notebook's own namespace; or a copy with the local names, for a call in a function."""
    frame = sys._getframe(2)
    if frame.f_locals is frame.f_globals:
        return frame.f_globals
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
    elif not given_functions(name):
        advice = f"Write `def {name}(...):` and your code above the check. Then press Shift+Enter."
    else:
        advice = f"Run the cell that defines `{name}`: click it and press Shift+Enter."
    if name in CATALOG and is_saved(name):
        advice += " Your earlier answer is still saved."
    return Result("not_started", f"`{name}` is not started. {advice}")


def _pictures(failure: Failure) -> str:
    exercise, run = failure.exercise, failure.first
    if not exercise.pictures or run.error:
        return ""
    expected = next(it.raw for it in reference_runs(exercise) if it.case is run.case)
    given = next(iter(run.case.values.values()), None)
    images = {"given": given, "yours": run.raw, "expected": expected}
    drawn = [if_it_fits(gallery, [image], [caption]) or "" for caption, image in images.items()]
    return f"<div>{''.join(drawn)}</div>"


def _step_by_step(failure: Failure, is_open: bool) -> str:
    """The failing call's steps, as HTML that folds."""
    run, trace = failure.replay
    if not trace.steps:
        return ""
    title = "Watch this call, step by step"
    if not (run.error or failure.first.error) and not same(run.got, failure.first.got, 1e-9):
        title += " (it ran again for this, and gave another result)"
    return (
        f'<details{" open" if is_open else ""}><summary style="cursor:pointer">{title}</summary>'
        f"{steps_table(trace.steps)}</details>"
    )


def _feedback(failure: Failure) -> Result:
    exercise, run = failure.exercise, failure.first
    mistake, message = diagnose(failure) or (None, "")
    lines = [*describe(exercise, run), message]
    if run.printed.strip() and not isinstance(run.error, guard.Stop):
        lines.append(f"It printed: `{cut(' ⏎ '.join(run.printed.splitlines()), 100)}`")
    footer = f'Stuck? Run `hint("{exercise.name}")`.'
    extra = _pictures(failure) + _step_by_step(failure, is_open=mistake is None)
    return Result("failed", "\n".join(filter(None, lines)), mistake, extra, footer)


def _bug_to_hunt(failure: Failure) -> Result:
    """For the wrong code that an exercise starts with: the failing call, but not its cause."""
    name = failure.exercise.name
    lines = [f"`{name}` still has its bug.", *describe(failure.exercise, failure.first)]
    lines.append("Find the cause, and mend the code. Then press Shift+Enter.")
    if is_saved(name):
        lines[-1] += " Your earlier answer is still saved."
    extra = _pictures(failure) + _step_by_step(failure, is_open=False)
    return Result("not_started", "\n".join(filter(None, lines)), extra=extra)


def _passed(exercise: Exercise, runs: list[Run], namespace: dict[str, Any]) -> Result:
    name = exercise.name
    subject = namespace[name]
    lines = [f"`{name}` passes all {len(exercise.cases)} cases."]
    if not (inspect.isfunction(subject) and subject.__code__.co_filename.startswith(LOADED)):
        lines[0] += " " + save(name, namespace)
    lines += (remarks := other_form(exercise, runs[0]))
    if remarks and (slip := result_thrown_away(Code(subject))):  # They may not have meant it.
        lines.append(slip.message)
    namespace[name] = returning_arrays(exercise, subject, runs)
    if namespace[name] is not subject:
        lines.append(
            "Later cells need a NumPy array where yours gives something else, such as a list. "
            "So from now on its result goes through `np.asarray`."
        )
    if any(run.printed for run in runs):
        lines.append(
            "It also prints. Later lessons leave those lines out, as they would flood them."
        )
    lines.append(f'To compare with the usual way to write it, run `solution("{name}")`.')
    return Result("passed", "\n".join(lines))


def verdict_on(name: str, namespace: dict[str, Any]) -> Result:
    """Check the answer of this name. If it passes, `namespace` gets it as later cells need it."""
    try:
        exercise = find_exercise(name)
    except LookupError as error:
        return Result("not_started", str(error))
    try:
        return _verdict(exercise, namespace)
    except ExerciseError as error:
        return Result("not_started", str(error))


def _verdict(exercise: Exercise, namespace: dict[str, Any]) -> Result:
    name = exercise.name
    if exercise.is_missing_library:
        text = f"`{name}` needs the library `{exercise.needs}`, which is not installed."
        return Result("not_started", f"{text} Run this lesson's `%pip` cell, then this one.")
    if name in cell_errors.unreadable:
        mistake, message = cell_errors.unreadable[name]
        return Result("failed", f"The cell with `{name}` did not run. {message}", mistake)
    subject = as_written(namespace.get(name, ...))
    if is_stub(name, subject):
        return _not_there(name, namespace)
    if not callable(subject):
        text = (
            f"`{name}` is `{short(subject)}`, not a function. Start your answer with `def {name}`, "
            "and give no variable that name."
        )
        return Result("failed", text, "not_a_function")
    runs = run_all(exercise, subject)
    if failed := failures(exercise, runs):
        failure = Failure(exercise, subject, runs, failed)
        return _bug_to_hunt(failure) if is_unmended(exercise, subject) else _feedback(failure)
    namespace[name] = subject
    return _passed(exercise, runs, namespace)


def check(name: Any) -> Result:
    """Test your function of this name, say how it went, and save it if it passes."""
    guard.stop("check_inside")  # Does nothing, unless a check is already running.
    return verdict_on(str(getattr(name, "__name__", name)), _callers_names()).shown_in_notebook()


def _bring_back(name: str, notebook: dict[str, Any], why: str) -> bool:
    """Put the saved answer into the notebook, if there is one that passes."""
    if not is_saved(name):
        return False
    loader = Loader()
    function = loader.load(name)
    if name in loader.own:
        notebook[name] = function
        Note(f"✓ Using your saved `{name}`{why}.", "good").show()
    return name in loader.own


def _is_ready(name: str, subject: Any, notebook: dict[str, Any]) -> bool:
    exercise = find_exercise(name)
    if exercise.is_missing_library:
        return False
    if is_stub(name, subject):  # As after a restart of the kernel.
        return _bring_back(name, notebook, "")
    if not callable(subject):
        return False
    if failures(exercise, runs := run_all(exercise, subject)):
        return is_unmended(exercise, subject) and _bring_back(name, notebook, "")
    if notebook.get(name) is subject:
        notebook[name] = returning_arrays(exercise, subject, runs)
    if any(len(run.printed) == guard.MOST_PRINTED for run in runs):
        _bring_back(name, notebook, " without its `print`, which would flood this page")
    return True


def ready(*names: str) -> bool:
    """Do these exercises pass? If not, say which one this cell waits for.

    An answer that is saved, but that the kernel has forgotten, is brought back.
    """
    namespace, notebook = _callers_names(), sys._getframe(1).f_globals
    for name in names:
        if not _is_ready(name, namespace.get(name, ...), notebook):
            Note(f"○ This cell waits for `{name}`. When that passes, run this cell again.").show()
            return False
    return True
