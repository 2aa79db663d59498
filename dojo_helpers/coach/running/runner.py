"""Running a function on an exercise's cases, and telling which runs failed."""

import tempfile
import warnings
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, nullcontext
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from dojo_coaching.spec import Case, Exercise, ExerciseError, Run, TextFile
from dojo_helpers.coach.running.guard import Stop, guarded, watched
from dojo_helpers.coach.running.values import TooBig, fresh_copy, plain, same

# What a value of the wrong kind or shape raises. Any other error is a fault of ours, and shows.
WRONG_SHAPE = (TypeError, ValueError, LookupError, AttributeError, ArithmeticError, TooBig)


def if_it_fits(function: Callable[..., Any], *values: Any) -> Any:
    """The result of our function, or None if an attendee's value has the wrong shape for it."""
    try:
        return function(*values)
    except WRONG_SHAPE:
        return None


def _argument(value: Any, cleanup: ExitStack) -> Any:
    if not isinstance(value, TextFile):
        return fresh_copy(value)
    folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    path = Path(cleanup.enter_context(folder)) / value.name
    path.write_bytes(value.text.encode())
    return path


@cache
def _plain_values(case: Case) -> dict[str, Any]:
    return {k: plain(v) for k, v in case.values.items() if not isinstance(v, TextFile)}


def _compared_part(exercise: Exercise, result: Any) -> Any:
    if result is None:
        return None
    viewed = if_it_fits(exercise.view, result)
    if viewed is None:
        return {"unreadable": if_it_fits(plain, result)}
    return if_it_fits(plain, viewed)


def with_result(exercise: Exercise, run: Run, result: Any) -> Run:
    """The run as it would be if the call had returned this."""
    return replace(run, raw=result, got=_compared_part(exercise, result), error=None)


def run_case(
    exercise: Exercise,
    subject: Any,
    case: Case,
    around: AbstractContextManager[Any] = nullcontext(),  # noqa: B008
    allowance: float = 1,
) -> Run:
    """Call a guarded subject with fresh values. `around` is entered for the call alone."""
    run = Run(case)
    with ExitStack() as cleanup, warnings.catch_warnings(action="ignore"):
        values = {name: _argument(value, cleanup) for name, value in case.values.items()}
        with watched(4 * allowance if case.is_long else allowance) as watch:
            try:
                with around:
                    run.raw = eval(case.text(exercise.name), {**values, exercise.name: subject})
                plain(run.raw)  # Raises TooBig.
            except KeyboardInterrupt:
                raise
            except TooBig:
                run.error = Stop("huge_result")
            except SystemExit:
                run.error = Stop("calls_exit")
            except BaseException as error:
                run.error = error
        run.error, run.printed = watch.stopped or run.error, watch.printed
        if run.error is None:
            run.got = _compared_part(exercise, run.raw)
    for name, before in _plain_values(case).items():
        if not same(if_it_fits(plain, values[name]), before):
            run.changed = name
    return run


@cache
def reference_runs(exercise: Exercise) -> list[Run]:
    runs = [run_case(exercise, exercise.reference, case) for case in exercise.cases]
    for number, run in enumerate(runs, 1):
        if run.error:
            call = run.case.text(exercise.name)
            slip = (
                f"the reference can't run case {number}, `{call}`. It stops with `{run.error!r}`."
            )
            raise ExerciseError(exercise.name, slip)
    return runs


def run_all(exercise: Exercise, subject: Any) -> list[Run]:
    """A run for each case, then the first case again. A stop ends them early."""
    runs: list[Run] = []
    references = reference_runs(exercise)
    with guarded(subject):
        for reference in [*references, references[0]]:
            if reference.case.is_long and failures(exercise, runs):
                continue
            runs.append(run := run_case(exercise, subject, reference.case))
            run.expected = reference.got
            if isinstance(run.error, Stop | RecursionError | MemoryError):
                break
    return runs


def forms_of(exercise: Exercise) -> list[Callable[[Any], Any]]:
    return [lambda value: value, *exercise.forms.values()]


def _is_right_as(exercise: Exercise, run: Run, form: Callable[[Any], Any]) -> bool:
    if run.error:
        return False
    if exercise.accepts:
        return bool(if_it_fits(exercise.accepts, run))
    return same(run.got, plain(form(run.expected)), exercise.tolerance)


def is_right(exercise: Exercise, run: Run) -> bool:
    """Whether the run's result is right, in any of the exercise's forms."""
    return any(_is_right_as(exercise, run, form) for form in forms_of(exercise))


def failures(exercise: Exercise, runs: list[Run]) -> list[Run]:
    """The wrong runs under the form that fits best; if none, those that changed an argument."""
    by_form = [
        [run for run in runs if not _is_right_as(exercise, run, form)]
        for form in forms_of(exercise)
    ]
    wrong = min(by_form, key=len)
    # A run that is right in another form would be a confusing one to show first.
    wrong.sort(key=lambda run: is_right(exercise, run))
    return wrong or [run for run in runs if run.changed]


def passes(exercise: Exercise, subject: Any) -> bool:
    if exercise.is_missing_library or not callable(subject):
        return False
    return not failures(exercise, run_all(exercise, subject))
