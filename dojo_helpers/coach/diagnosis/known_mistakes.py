"""Comparing an answer's behavior with that of its exercise's known mistakes."""

import ast
import math
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

from dojo_coaching.spec import Case, Exercise, ExerciseError, Run
from dojo_helpers.coach.diagnosis.errors import failing_node, headline, their_frame
from dojo_helpers.coach.diagnosis.failure import Cause, Failure
from dojo_helpers.coach.running.guard import Stop, guarded
from dojo_helpers.coach.running.live_code import called, names_bound, parse, run_as_a_cell
from dojo_helpers.coach.running.runner import forms_of, if_it_fits, run_case
from dojo_helpers.coach.running.values import same


@cache
def wrong_function(exercise: Exercise, text: str) -> Any:
    if not parse(text).body or exercise.name not in names_bound(text):
        first_line = text.partition("\n")[0]
        slip = f"the known mistake `{first_line}` must be Python that defines `{exercise.name}`."
        raise ExerciseError(exercise.name, slip)
    names = {"math": math, "np": np, **vars(sys.modules[exercise.reference.__module__])}
    return run_as_a_cell(text, f"<mistake {hash(text)}>", names)[exercise.name]


@cache
def _wrong_run(exercise: Exercise, text: str, case: Case) -> Run:
    """Run only when asked for: most mistakes differ from an answer on the first, small case."""
    with guarded(wrong := wrong_function(exercise, text)):
        return run_case(exercise, wrong, case)


def _stop_of(error: BaseException) -> tuple[str, bool, str]:
    """The error's words, whether it is in the answer or in the case, and what was being done."""
    node = failing_node(error)
    if isinstance(node, ast.Call):
        doing = called(node)
    else:
        doing = "arithmetic" if isinstance(node, ast.BinOp | ast.AugAssign) else ""
    return headline(error), bool(their_frame(error)), doing


def _alike(run: Run, known: Run, form: Callable[[Any], Any], tolerance: float) -> bool:
    if run.error and known.error:
        return _stop_of(run.error) == _stop_of(known.error)
    if run.error or known.error or run.changed != known.changed:
        return False
    return same(run.got, if_it_fits(form, known.got), tolerance)


def _first_alike(failure: Failure, runs: list[Run]) -> Cause | None:
    exercise = failure.exercise

    def behaves_like(text: str, form: Callable[[Any], Any]) -> bool:
        pairs = ((run, _wrong_run(exercise, text, run.case)) for run in runs)
        return all(_alike(run, known, form, exercise.tolerance) for run, known in pairs)

    for mistake in exercise.mistakes:
        if mistake.shows and not failure.first.error and if_it_fits(mistake.shows, failure.first):
            return Cause(mistake.name, mistake.message)
        if any(behaves_like(text, form) for text in mistake.answers for form in forms_of(exercise)):
            return Cause(mistake.name, mistake.message)
    return None


def known_mistake(failure: Failure) -> Cause | None:
    """The first known mistake that does the same as the answer on every case.

    An answer may also change its argument. That does not hide why its results are wrong.
    """
    # A long case may have been stopped after a small one went wrong. The small one tells more.
    runs = [run for run in failure.runs if not isinstance(run.error, Stop)]
    cause = _first_alike(failure, runs)
    if not cause and any(run.changed for run in runs):
        return _first_alike(failure, [replace(run, changed="") for run in runs])
    return cause
