"""An answer may return a list where the reference returns an array. Later cells get an array."""

from collections.abc import Callable
from functools import wraps
from inspect import isclass
from typing import Any

import numpy as np

from dojo_coaching.spec import Exercise, Run
from dojo_helpers.coach.running.runner import failures, reference_runs, run_all


def _arrays_as_in(model: Any, value: Any) -> Any:
    """`value`, with an array wherever `model` has one. The same object, if none is missing."""
    if isinstance(model, np.ndarray):
        return value if type(value) is np.ndarray else np.asarray(value)
    if isinstance(model, dict) and isinstance(value, dict):
        items = {key: _arrays_as_in(model.get(key), part) for key, part in value.items()}
        return value if all(items[key] is value[key] for key in value) else items
    if isinstance(model, list | tuple) and isinstance(value, list | tuple) and model:
        # A list may be longer than in the case that gave the model.
        parts = [_arrays_as_in(model[min(n, len(model) - 1)], it) for n, it in enumerate(value)]
        if any(new is not old for new, old in zip(parts, value)):
            return getattr(type(model), "_make", type(model))(parts)
    return value


def returning_arrays(exercise: Exercise, answer: Any, runs: list[Run]) -> Any:
    """The passing answer itself, or a function that turns its lists into the reference's arrays."""
    models = {run.case: run.raw for run in reference_runs(exercise)}
    direct = [run for run in runs if run.case.is_one_call_of(exercise.name)]
    lacking = [run for run in direct if _arrays_as_in(models[run.case], run.raw) is not run.raw]
    if not lacking or isclass(answer):
        return answer

    @wraps(answer)
    def with_arrays(*arguments: Any, **named: Any) -> Any:
        return _arrays_as_in(models[lacking[0].case], answer(*arguments, **named))

    with_arrays.as_written = answer  # type: ignore[attr-defined]
    return with_arrays


def as_written(answer: Any) -> Any:
    """The attendee's own function, if `returning_arrays` has wrapped it."""
    return getattr(answer, "as_written", answer)


def working_answer(exercise: Exercise, answer: Any) -> Callable[..., Any] | None:
    """The answer as later cells should get it, or None if it does not pass."""
    if exercise.is_missing_library or not callable(answer):
        return None
    if failures(exercise, runs := run_all(exercise, answer)):
        return None
    return returning_arrays(exercise, answer, runs)
