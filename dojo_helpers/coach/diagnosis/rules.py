"""From failing runs to words: the smallest failing call, and its cause if that is known."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from dojo_helpers.coach.diagnosis import clues, errors
from dojo_helpers.coach.diagnosis.errors import Cause
from dojo_helpers.coach.running.guard import MOST_LINES, Stop
from dojo_helpers.coach.running.live_code import functions_in, globals_of, is_stub
from dojo_helpers.coach.running.runner import (
    attempt,
    failures,
    forms_of,
    passes,
    reference_runs,
    run_all,
)
from dojo_helpers.coach.running.values import cut, first_difference, is_lazy, same, short
from dojo_helpers.exercises import CATALOG, find
from dojo_helpers.exercises.spec import Exercise, Mistake, Run, TextFile

COMMON = {
    "endless_loop": "It looks like an endless loop: the check stopped it after a second. "
    "Does each round bring the loop closer to its end? Does it add to the list that it walks over?",
    "print_flood": f"It printed a flood of over {MOST_LINES:,} lines. Take the `print` out of the "
    "loop, and make sure that the loop ends.",
    "asks_for_input": "It waits for someone to type. Take out `input()`: the values arrive "
    "through the parameters in the `def` line.",
    "calls_exit": "`exit()` would end the whole notebook. To leave a function, use `return`.",
    "huge_result": "The result is huge: far more values than went in. "
    "Look for a loop or a `*` that repeats too much.",
    "list_inside_itself": "This puts a list inside itself. Did you mean another variable?",
    "check_inside": "The `check(...)` line is inside your function. Move it all the way left.",
    "nothing_returned": "Nothing comes back: that is what `None` means. End the function with "
    "`return` and your result.",
    "printed_not_returned": "It prints, but returns nothing. `print` shows a value to you; "
    "`return` hands it back to the code that called the function.",
    "returns_method_result": "Methods such as `append` and `sort` change a list and give back "
    "`None`. Call the method on a line of its own, then return the list.",
    "sometimes_nothing": "For this input, the function ends without reaching a `return`. "
    "Is the `return` indented under an `if` or a loop?",
    "returns_none": "The value after `return` is `None`. Either it still has its starting value, "
    "or it came from something that returns nothing, such as `append` or `print`.",
    "list_of_nothing": "Every item is `None`. The items come from something that returns nothing: "
    "a function of yours with no `return`, or `append` or `print`.",
    "keeps_state": "The same call gave two different results, so something is kept from call to "
    "call. Make your starting values inside the function, not above it or in the `def` line.",
    "lazy_result": "This is a promise of values, which can be used only once. "
    "Turn it into a real list with `list(...)` or square brackets.",
    "changes_argument": "It changes the data that it is given, so running a cell twice would give "
    "different results. Leave the original as it is, and return something new.",
}


def _common(name: str) -> Cause:
    return name, COMMON[name]


def build_wrong(exercise: Exercise, text: str) -> Any:
    import linecache
    import math
    import sys

    import numpy as np

    filename = f"<mistake {hash(text)}>"
    linecache.cache[filename] = (len(text), None, text.splitlines(keepends=True), filename)
    names = {
        "math": math,
        "np": np,
        **vars(sys.modules[exercise.reference.__module__]),
        "__name__": "__main__",
    }
    exec(compile(text, filename, "exec"), names)
    return names[exercise.name]


@cache
def _wrong_runs(exercise: Exercise, mistake: Mistake) -> list[list[Run]]:
    return [run_all(exercise, build_wrong(exercise, text)) for text in mistake.answers]


def _behaves_like(exercise: Exercise, runs: list[Run], known: list[Run]) -> bool:
    def alike(run: Run, other: Run, form: Any) -> bool:
        if run.error and other.error:
            return errors.headline(run.error) == errors.headline(other.error)
        if run.error or other.error or run.changed != other.changed:
            return False
        return same(run.got, attempt(form, other.got), exercise.tolerance)

    return len(runs) <= len(known) and any(
        all(alike(run, other, form) for run, other in zip(runs, known))
        for form in forms_of(exercise)
    )


def _failing_part(exercise: Exercise, subject: Any) -> Cause | None:
    """An earlier exercise that this answer calls, and that does not pass itself."""
    earlier = list(CATALOG)[: list(CATALOG).index(exercise.name)]
    for function in functions_in(subject):
        for name, part in globals_of(function).items():
            near = name in earlier and CATALOG[name] is CATALOG[exercise.name]
            if name in earlier and callable(part) and (near or not is_stub(part)):
                if not passes(find(name), part):
                    return "needs_earlier_exercise", (
                        f'It uses `{name}`, which does not pass yet. Start with `check("{name}")`.'
                    )
    return None


def _causes(
    exercise: Exercise, subject: Any, runs: list[Run], failed: list[Run]
) -> Iterator[Cause | None]:
    """Possible causes, the surest first."""
    first, last, code = failed[0], runs[-1], clues.code_of(subject)
    yield _failing_part(exercise, subject)
    if clues.notebook_data(subject):
        yield clues.ignores_argument(subject)
    if isinstance(first.error, Stop):
        yield _common(first.error.args[0])
    if isinstance(last.error, Stop):  # A smaller case went wrong before it, and tells us more.
        runs, failed = runs[:-1], [run for run in failed if run is not last]
    if first.error:
        yield errors.shadowed_builtin(first.error)
    yield clues.step_that_does_nothing(subject)
    yield None if first.error else clues.rows_are_one_list(subject)
    always_none = all(run.raw is None and not run.error for run in runs)
    if always_none and not re.search(r"(?m)return (?!None$|print\()", code):
        yield _common("printed_not_returned" if first.printed else "nothing_returned")
    if always_none:
        if re.search(r"return \S+\.(append|extend|sort|remove|reverse|insert)\(", code):
            yield _common("returns_method_result")
        if not clues.ends_in_return(subject):
            yield _common("printed_not_returned" if first.printed else "nothing_returned")
    for mistake in exercise.mistakes:
        if any(_behaves_like(exercise, runs, known) for known in _wrong_runs(exercise, mistake)):
            yield mistake.name, mistake.message
    if not first.error:
        if last.case is runs[0].case and not same(last.got, runs[0].got, exercise.tolerance):
            yield None if "random" in code or exercise.accepts else _common("keeps_state")
        yield clues.returns_in_loop(subject)
    if first.error:
        if errors.their_line(first.error)[0] is None and "argument" in str(first.error):
            call = first.case.text(exercise.name)
            yield "wrong_parameters", f"The parameters in your `def` line must fit `{call}`."
        yield clues.leftover_variable(subject)
        yield errors.explain(first.error)
        return
    if first.raw is None:
        yield _common("returns_none" if clues.ends_in_return(subject) else "sometimes_nothing")
    if is_lazy(first.raw):
        yield _common("lazy_result")
    if isinstance(first.raw, list) and first.raw and all(item is None for item in first.raw):
        yield _common("list_of_nothing")
    yield clues.ignores_argument(subject)
    if first.changed:
        yield _common("changes_argument")
    yield clues.counter_not_reset(subject)
    yield clues.leftover_variable(subject)


def diagnose(exercise: Exercise, subject: Any, runs: list[Run], failed: list[Run]) -> Cause | None:
    return next(filter(None, _causes(exercise, subject, runs, failed)), None)


def locate(exercise: Exercise, subject: Any, failed: Run) -> Cause | None:
    """The place of the slip in their own text. A known mistake only says what it does."""
    return clues.result_thrown_away(subject)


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
        elif not callable(value):
            lines.append(f"Here `{name}` is `{text}`.")
    call = re.sub(r"(?<![\w.'\"])\w+\b(?![=(])", lambda word: inline.get(word[0], word[0]), call)
    return call, [*lines, run.case.about] if run.case.about else lines


def describe(exercise: Exercise, run: Run) -> list[str]:
    """What was called, what happened, and what was expected."""
    call, lines = _call(exercise, run)
    if run.error:
        stopped = isinstance(run.error, Stop)
        what = "had to be stopped." if stopped else f"stopped with `{errors.headline(run.error)}`"
        line = errors.their_line(run.error)[1]
        return [f"`{call}` {what}", *lines, *([f"Your line: `{cut(line)}`"] if line else [])]
    if run.changed and same(run.got, run.expected, exercise.tolerance):
        return [f"`{call}` gave the right result, but it changed `{run.changed}`.", *lines]
    got = f"`{call}` gave `{short(run.raw)}`."
    if exercise.accepts:
        return [f"{got} Expected {exercise.goal}.", *lines]
    expected = short(next(r.raw for r in reference_runs(exercise) if r.case is run.case))
    others = (f", or `{short(form(run.expected))}` {when}" for when, form in exercise.forms.items())
    if "..." in expected and isinstance(run.got, list):
        difference = first_difference(run.got, run.expected, exercise.tolerance)
        if short(run.raw) == expected:  # Both are cut short before they differ.
            return [f"`{call}` gave a wrong result. {difference}", *lines[-1:]]
        lines.append(difference)
    space = " " if len(got + expected) < 90 else "\n"
    return [f"{got}{space}Expected `{expected}`{''.join(others)}.", *lines]


def symptom_of(exercise: Exercise, mistake: Mistake) -> str:
    """How a known mistake shows, for the organizer's table."""
    run = failures(exercise, _wrong_runs(exercise, mistake)[0])[0]
    return describe(exercise, run)[0].replace("\n", " ")
