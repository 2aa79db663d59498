"""Describing a failing run: what was called, what happened, and what was expected."""

import re
from typing import Any

import numpy as np

from dojo_coaching.spec import Exercise, Run, TextFile
from dojo_helpers.coach.diagnosis import errors
from dojo_helpers.coach.running.guard import Stop
from dojo_helpers.coach.running.runner import is_right, reference_runs
from dojo_helpers.coach.running.values import cut, first_difference, plain, same, short


def _value_or_shapes(value: Any) -> str:
    """A value as `code`. Arrays that are too long for a line are given by their shapes."""
    if (text := short(value)).endswith("..."):
        if isinstance(value, np.ndarray):
            return f"an array of the shape `{value.shape}`"
        if type(value) in (list, tuple) and all(isinstance(it, np.ndarray) for it in value):
            shapes = short([array.shape for array in value])
            return f"a {type(value).__name__} of arrays with the shapes `{shapes}`"
    return f"`{text}`"


def _call(exercise: Exercise, run: Run) -> tuple[str, list[str]]:
    """The call with short values written in, and a line for each value that is not."""
    call, lines = run.case.text(exercise.name), []
    inline = {}
    for name, value in run.case.values.items():
        if isinstance(value, TextFile):
            inline[name] = repr(value.name)
            lines += [] if run.case.about else [f"The file holds `{short(value.text)}`."]
        elif len(text := short(value)) <= 48 and not callable(value):
            inline[name] = text
        elif isinstance(value, np.ndarray) and "..." in text:  # Cut-off numbers tell nothing.
            lines.append(f"Here `{name}` is an array of the shape `{value.shape}`.")
        elif not callable(value):
            lines.append(f"Here `{name}` is {_value_or_shapes(value)}.")
    call = re.sub(r"(?<![\w.'\"])\w+\b(?![=(])", lambda word: inline.get(word[0], word[0]), call)
    return call, [*lines, run.case.about] if run.case.about else lines


def describe(exercise: Exercise, run: Run) -> list[str]:
    """What was called, what happened, and what was expected."""
    call, lines = _call(exercise, run)
    if run.error:
        stopped = isinstance(run.error, Stop)
        what = "had to be stopped." if stopped else f"stopped with `{errors.headline(run.error)}`"
        line = errors.their_line(run.error)
        return [f"`{call}` {what}", *lines, *([f"Your line: `{cut(line)}`"] if line else [])]
    if run.changed and is_right(exercise, run):
        return [f"`{call}` gave the right result, but it changed `{run.changed}`.", *lines]
    got = f"`{call}` gave {_value_or_shapes(run.raw)}."
    if exercise.accepts:
        return [f"{got} Expected {exercise.goal}.", *lines]
    right = next(it.raw for it in reference_runs(exercise) if it.case is run.case)
    expected = _value_or_shapes(right)
    others = (f", or `{short(form(run.expected))}` {when}" for when, form in exercise.forms.items())
    if "..." in short(right) and isinstance(run.got, list):
        difference = first_difference(run.got, run.expected, exercise.tolerance)
        if _value_or_shapes(run.raw) == expected:  # What is shown of them does not differ.
            return [f"`{call}` gave a wrong result. {difference}", *lines[-1:]]
        lines.append(difference)
    space = " " if len(got + expected) < 90 else "\n"
    return [f"{got}{space}Expected {expected}{''.join(others)}.", *lines]


def other_form(exercise: Exercise, run: Run) -> list[str]:
    """A line for a right result that is not the one that the lesson shows."""
    if not same(run.got, run.expected, exercise.tolerance):
        for when, form in exercise.forms.items():
            if same(run.got, plain(form(run.expected)), exercise.tolerance):
                ours, theirs = short(run.expected), short(run.raw)
                return [f"Yours gives `{theirs}` where ours gives `{ours}`. That is fine {when}."]
    return []
