"""Rules that compare the values that came back with the expected ones, in every case."""

import ast
import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from dojo_coaching.samples import flat
from dojo_coaching.spec import Case, Run
from dojo_helpers.coach.diagnosis.failure import Cause, Failure, as_code, variable_changed_by
from dojo_helpers.coach.running.live_code import called
from dojo_helpers.coach.running.runner import if_it_fits, is_right, run_case, with_result
from dojo_helpers.coach.running.values import is_lazy, same
from dojo_helpers.display.notes import listed

# What may have happened to each expected number, and the words for it.
STEPS: list[tuple[Callable[[float], float], str]] = [
    (math.sqrt, "is the square root of the expected one"),
    (lambda x: x * x, "is the square of the expected one"),
    (lambda x: -x, "has the opposite sign from the expected one"),
    (abs, "is the expected one without its sign"),
    (lambda x: 1 - x, "is 1 minus the expected one"),
    (lambda x: 1 / x, "is 1 divided by the expected one"),
    (lambda x: x * 100, "is 100 times the expected one, like a percentage"),
    (lambda x: x * 2, "is twice the expected one"),
    (lambda x: x / 2, "is half of the expected one"),
    (lambda x: x + 1, "is 1 more than the expected one"),
    (lambda x: x - 1, "is 1 less than the expected one"),
    (math.trunc, "is the expected one, cut down to a whole number"),
    *((partial(round, ndigits=n), "is the expected one, but rounded") for n in range(5)),
]
PARTS = [
    (slice(1, None), "the first item of {} is left out. Python counts from 0"),
    (slice(-1), "the last item of {} is left out. A `range` or a slice stops before its end"),
    (slice(1), "only the first item of {} counts"),
    (slice(-1, None), "only the last item of {} counts"),
]


def one_step_away(failure: Failure) -> Cause | None:
    """In all cases, every number differs from the expected one in the same way."""
    runs = failure.similar_runs
    got, expected = flat([run.got for run in runs]), flat([run.expected for run in runs])
    if not all(isinstance(it, int | float) for it in expected) or len(set(expected)) < 3:
        return None
    for step, words in STEPS:
        changed = [if_it_fits(step, number) for number in expected]
        if same(got, changed, failure.exercise.tolerance) and not same(got, expected):
            return Cause("one_step_away", f"Each number that you return {words}.")
    return None


def _matches_a_part(failure: Failure, run: Run, names: list[str], part: slice) -> bool:
    """Whether the run gave what the reference gives for this part of the named arguments."""
    values = {**run.case.values}
    for name in names:
        if not isinstance(values.get(name), list | tuple | np.ndarray):
            return False
        values[name] = values[name][part]
    exercise = failure.exercise
    on_the_part = run_case(exercise, exercise.reference, Case(run.case.call, **values))
    if on_the_part.error:  # Too little was left. That is no evidence for the failure shown.
        return run is not failure.first
    return same(run.got, on_the_part.got, exercise.tolerance)


def _has_walked(failure: Failure, name: str, part: slice) -> bool:
    """Whether a loop of the failing call made one round for each item of this part."""
    return len(failure.first.case.values[name][part]) in failure.trace.rounds.values()


def items_left_out(failure: Failure) -> Cause | None:
    """All results are the right ones for the input without its first item, or the like.

    One or two wrong results can match by chance, so then a loop's rounds must match too.
    """
    runs, given = failure.similar_runs, list(failure.first.case.values)
    if failure.exercise.accepts or len(runs) < 3 or any(run.changed for run in runs):
        return None
    wrong = {run.case for run in runs if run in failure.failed}
    for names in [given, *([name] for name in given)]:
        for part, words in PARTS:
            if all(_matches_a_part(failure, run, names, part) for run in runs):
                if len(wrong) > 2 or _has_walked(failure, names[0], part):
                    text = f"Your results are as if {words.format(listed(names))}."
                    return Cause("items_left_out", text)
    return None


def wrong_shape(failure: Failure) -> Cause | None:
    """The right values in the right order, but nested in another way."""
    exercise, run = failure.exercise, failure.first
    is_wrapped = isinstance(run.raw, list) and len(run.raw) == 1
    if is_wrapped and is_right(exercise, with_result(exercise, run, run.raw[0])):
        return Cause(
            "extra_brackets",
            "The result is right, but it sits inside one list too many. Leave out the outer `[ ]`.",
        )
    runs = failure.similar_runs
    if not (runs and flat(run.expected)) or exercise.accepts:
        return None
    if not all(same(flat(it.got), flat(it.expected), exercise.tolerance) for it in runs):
        return None
    yours, ours = if_it_fits(np.shape, run.got), if_it_fits(np.shape, run.expected)
    if yours is None or ours is None:
        return Cause("wrong_shape", "The values are right, but they are grouped in another way.")
    wanted = f"the shape `{ours}`" if ours else "one value, with no brackets"
    return Cause(
        "wrong_shape", f"The values are right, but they have the shape `{yours}`. Give {wanted}."
    )


def wrong_kind(failure: Failure) -> Cause | None:
    run = failure.first
    if is_lazy(run.raw):
        return Cause(
            "lazy_result",
            "This is not a list yet, but something that gives its values once, when asked. "
            "Turn it into a real list with `list(...)` or square brackets.",
        )
    if not isinstance(run.expected, int | float) or failure.exercise.accepts:
        return None
    if isinstance(run.raw, str):
        return Cause("number_as_text", "You return text: see the quotes. Return the number itself.")
    if isinstance(run.got, list):
        return Cause("several_values", "You return several values, and one number is wanted.")
    return None


def keeps_state(failure: Failure) -> Cause | None:
    first, again = failure.runs[0], failure.runs[-1]
    if first.error or again.error or again.case is not first.case or failure.exercise.accepts:
        return None
    by_chance = any(
        isinstance(n, ast.Attribute) and "random" in ast.unparse(n) for n in failure.nodes()
    )
    if (
        by_chance
        or failure.first is first
        or same(first.got, again.got, failure.exercise.tolerance)
    ):
        return None
    return Cause(
        "keeps_state",
        "The same call gave two different results, so something is kept from call to call. "
        "Make your starting values inside the function, not above it or in the `def` line.",
    )


def fixed_size(size: int) -> Cause:
    return Cause(
        "fixed_size",
        f"Your code has the fixed number {size}, so it only works up to, or at, that size. "
        "Take the number out, and go through all that the function is given, however much it is.",
    )


def _is_the_start_of(got: Any, expected: Any) -> bool:
    if isinstance(got, dict) and isinstance(expected, dict):
        got, expected = list(got.items()), list(expected.items())
    if isinstance(got, list | tuple) and isinstance(expected, list | tuple):
        return len(got) <= len(expected) and all(map(_is_the_start_of, got, expected))
    return same(got, expected)


def only_the_first_items(failure: Failure) -> Cause | None:
    """A number in the code cuts the result short, or spoils only the case of the real length."""
    run = failure.first
    if not (run.case.is_long or (run.got and _is_the_start_of(run.got, run.expected))):
        return None
    for node in failure.nodes():
        match node:
            case ast.Slice(upper=ast.Constant(int(size))) if size > 1:
                return fixed_size(size)
            case ast.Call(args=[*_, ast.Constant(int(size))]) if size > 1 and run.case.is_long:
                if called(node) in ("range", "read", "readlines"):
                    return fixed_size(size)
    return None


def changes_argument(failure: Failure) -> Cause:
    name = failure.first.changed
    if failure.tree and not failure.first.case.call:  # Their own name for it.
        own = [parameter.arg for parameter in failure.tree.args.args]
        name = dict(zip(failure.first.case.values, own)).get(name, name)
    lines = [node for node in failure.nodes() if isinstance(node, ast.stmt | ast.Call)]
    changing = [line for line in lines if variable_changed_by(line) == name]
    is_renamed = any(
        isinstance(it, ast.Assign) and isinstance(it.targets[0], ast.Name) for it in changing
    )
    culprit = as_code(changing[0]) if changing and not is_renamed else "It"
    text = f"{culprit} changes the data that the function is given, so running a cell twice "
    text += "would give different results. "
    if any(isinstance(line, ast.Call) and called(line) == "copy" for line in lines):
        text += "`copy` makes a new outer list, but the rows in it are still the same rows. "
    return Cause("changes_argument", text + "Leave the original as it is, and build something new.")
