"""Comparing an answer's behavior with that of its exercise's known mistakes."""

import math
import sys
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from dojo_coaching.spec import Case, Exercise, ExerciseError, Run
from dojo_helpers.coach.diagnosis.errors import headline, their_frame
from dojo_helpers.coach.diagnosis.failure import Cause, Failure
from dojo_helpers.coach.running.guard import Stop, guarded
from dojo_helpers.coach.running.live_code import names_bound, parse, run_as_a_cell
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


def _alike(run: Run, known: Run, form: Callable[[Any], Any], tolerance: float) -> bool:
    if run.error and known.error:
        same_side = bool(their_frame(run.error)) == bool(
            their_frame(known.error)
        )  # Or in the case.
        return same_side and headline(run.error) == headline(known.error)
    if run.error or known.error or run.changed != known.changed:
        return False
    return same(run.got, if_it_fits(form, known.got), tolerance)


def known_mistake(failure: Failure) -> Cause | None:
    """The first known mistake that does the same as the answer on every case."""
    exercise = failure.exercise
    # A long case may have been stopped after a small one went wrong. The small one tells more.
    runs = [run for run in failure.runs if not isinstance(run.error, Stop)]
    for mistake in exercise.mistakes:
        if mistake.shows and not failure.first.error and if_it_fits(mistake.shows, failure.first):
            return Cause(mistake.name, mistake.message)
        for text in mistake.answers:
            for form in forms_of(exercise):
                pairs = ((run, _wrong_run(exercise, text, run.case)) for run in runs)
                if all(_alike(run, known, form, exercise.tolerance) for run, known in pairs):
                    return Cause(mistake.name, mistake.message)
    return None
