"""Running a function on an exercise's cases, and telling which runs failed."""

import copy
import tempfile
import warnings
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import Any

from dojo_helpers.coach.running.guard import Stop, guarded, watched
from dojo_helpers.coach.running.values import TooBig, plain, same
from dojo_helpers.exercises.spec import Case, Exercise, Run, TextFile


def attempt(function: Callable[..., Any], *arguments: Any) -> Any:
    """The result, or None: views, forms and symptoms meet values of every wrong shape."""
    try:
        return function(*arguments)
    except Exception:
        return None


def _fresh(value: Any, cleanup: ExitStack) -> Any:
    if not isinstance(value, TextFile):
        return copy.deepcopy(value)
    folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    path = Path(cleanup.enter_context(folder)) / value.name
    path.write_bytes(value.text.encode())
    return path


def run_case(exercise: Exercise, subject: Any, case: Case, seconds: float | None = None) -> Run:
    run = Run(case)
    with (
        ExitStack() as cleanup,
        warnings.catch_warnings(action="ignore"),
        watched(seconds) as watch,
    ):
        values = {name: _fresh(value, cleanup) for name, value in case.values.items()}
        try:
            run.raw = eval(case.text(exercise.name), {**values, exercise.name: subject})
            unviewed = plain(run.raw)
            viewed = attempt(exercise.view, run.raw)
            unreadable = viewed is None and run.raw is not None
            run.got = {"unreadable": unviewed} if unreadable else plain(viewed)
        except KeyboardInterrupt:
            raise
        except TooBig:
            run.error = Stop("huge_result")
        except SystemExit:
            run.error = Stop("calls_exit")
        except BaseException as error:
            run.error = error
    run.error, run.printed = watch.stopped or run.error, watch.printed
    for name, value in case.values.items():
        if not isinstance(value, TextFile) and not same(attempt(plain, values[name]), plain(value)):
            run.changed = name
    return run


@cache
def reference_runs(exercise: Exercise) -> list[Run]:
    return [run_case(exercise, exercise.reference, case) for case in exercise.cases]


def run_all(exercise: Exercise, subject: Any) -> list[Run]:
    """A run for each case, then the first case again. A stop ends them early."""
    runs = []
    references = reference_runs(exercise)
    with guarded(subject):
        for reference in [*references, references[0]]:
            runs.append(run := run_case(exercise, subject, reference.case))
            run.expected = reference.got
            if isinstance(run.error, Stop | RecursionError | MemoryError):
                break
    return runs


def forms_of(exercise: Exercise) -> list[Callable[[Any], Any]]:
    return [lambda value: value, *exercise.forms.values()]


def failures(exercise: Exercise, runs: list[Run]) -> list[Run]:
    """The wrong runs under the form that fits best; if none, those that changed an argument."""

    def right(run: Run, form: Callable[[Any], Any]) -> bool:
        if run.error:
            return False
        if exercise.accepts:
            return bool(attempt(exercise.accepts, run))
        return same(run.got, plain(form(run.expected)), exercise.tolerance)

    by_form = [[run for run in runs if not right(run, form)] for form in forms_of(exercise)]
    wrong = min(by_form, key=len)
    # A run that is right in another form would be a confusing one to show first.
    wrong.sort(key=lambda run: any(right(run, form) for form in forms_of(exercise)))
    return wrong or [run for run in runs if run.changed]


def passes(exercise: Exercise, subject: Any) -> bool:
    return callable(subject) and not failures(exercise, run_all(exercise, subject))
