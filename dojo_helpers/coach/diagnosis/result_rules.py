"""Rules about what comes back: nothing, something unfinished, or a changed argument."""

import ast

from dojo_coaching.spec import Run
from dojo_helpers.coach.diagnosis.failure import Cause, Failure, quoted
from dojo_helpers.coach.running.live_code import called
from dojo_helpers.coach.running.runner import if_it_fits
from dojo_helpers.coach.running.values import is_lazy, plain, same, short

CHANGE_IN_PLACE = ("append", "extend", "sort", "remove", "reverse", "insert")


def _own_returns(function: ast.AST) -> list[ast.expr]:
    """The values after a function's own `return` lines, without those of functions inside it."""
    found = []
    for child in ast.iter_child_nodes(function):
        if isinstance(child, ast.Return) and child.value:
            found.append(child.value)
        elif not isinstance(child, ast.FunctionDef):
            found += _own_returns(child)
    return found


def _gives_nothing(failure: Failure) -> bool:
    """A function of theirs gave None, which the check then got or tried to call."""
    run = failure.first
    return "'NoneType' object is not callable" in str(run.error) if run.error else run.raw is None


def return_in_inner_function(failure: Failure) -> Cause | None:
    match failure.tree:
        case ast.FunctionDef(outer, body=[*_, ast.FunctionDef(inner, body=lines)]):
            ends = [line for line in lines if isinstance(line, ast.Return)]
            if len(ends) > 1 or (ends and ast.unparse(ends[0]) == f"return {inner}"):
                return Cause(
                    "return_in_inner_function",
                    f"The last `return` is inside `{inner}`, so `{outer}` returns nothing. Move it "
                    f"left, to line up with `def {inner}`.",
                )
    return None


def return_missing(failure: Failure) -> Cause | None:
    if not _gives_nothing(failure):
        return None
    functions = [node for node in failure.nodes() if isinstance(node, ast.FunctionDef)]
    for function in functions:
        values = _own_returns(function)
        for value in values:
            if isinstance(value, ast.Call) and called(value) in CHANGE_IN_PLACE:
                return Cause(
                    "returns_method_result",
                    f"`{called(value)}` changes a list and gives back `None`. "
                    "Call it on a line of its own, then return the list.",
                )
        silent = all(isinstance(value, ast.Call) and called(value) == "print" for value in values)
        if silent and function.name not in ("__init__", "fit"):
            if failure.first.printed:
                return Cause(
                    "printed_not_returned",
                    "It prints, but returns nothing. `print` shows a value to you; "
                    "`return` hands it back to the code that called the function.",
                )
            return Cause(
                "nothing_returned",
                f"`{function.name}` hands nothing back: that is what `None` means. "
                "End it with `return` and your result.",
            )
    return None


def none_assigned(failure: Failure) -> Cause | None:
    for node in failure.nodes():
        match node:
            case ast.Assign(_, ast.Call(ast.Attribute(_, method))) if method in CHANGE_IN_PLACE:
                if failure.first.raw is None and "np." not in ast.unparse(node):
                    return Cause(
                        "value_is_none",
                        f"`{method}` changes the list and gives back `None`, so {quoted(node)} "
                        "stores `None`. Call it on a line of its own, with no `=`.",
                    )
    return None


def none_returned(failure: Failure) -> Cause | None:
    run = failure.first
    if isinstance(run.raw, list) and run.raw and all(item is None for item in run.raw):
        return Cause(
            "list_of_nothing",
            "Every item is `None`. The items come from something that returns nothing: "
            "a function of yours with no `return`, or `append` or `print`.",
        )
    if run.error or run.raw is not None:
        return None
    if isinstance(failure.tree, ast.FunctionDef):
        if not isinstance(failure.tree.body[-1], ast.Return | ast.With):
            return Cause(
                "sometimes_nothing",
                "For this input, the function ends without reaching a `return`. "
                "Is the `return` indented under an `if` or a loop?",
            )
    return Cause(
        "returns_none",
        "The value after `return` is `None`. Either it still has its starting value, "
        "or it came from something that returns nothing, such as `append` or `print`.",
    )


def keeps_state(failure: Failure) -> Cause | None:
    first, again = failure.runs[0], failure.runs[-1]
    if first.error or again.error or again.case is not first.case or failure.exercise.accepts:
        return None
    by_chance = any(
        isinstance(n, ast.Attribute) and "random" in ast.unparse(n) for n in failure.nodes()
    )
    if by_chance or same(first.got, again.got, failure.exercise.tolerance):
        return None
    return Cause(
        "keeps_state",
        "The same call gave two different results, so something is kept from call to call. "
        "Make your starting values inside the function, not above it or in the `def` line.",
    )


def nothing_collected(failure: Failure) -> Cause | None:
    """The function returns a list that it started empty, and never added to."""
    if not (failure.tree and isinstance(failure.first.raw, list) and not failure.first.raw):
        return None
    for name in (value.id for value in _own_returns(failure.tree) if isinstance(value, ast.Name)):
        uses = [n for n in ast.walk(failure.tree) if isinstance(n, ast.Name) and n.id == name]
        lines = [ast.unparse(n) for n in ast.walk(failure.tree) if isinstance(n, ast.Assign)]
        if len(uses) == 2 and f"{name} = []" in lines:
            return Cause(
                "nothing_collected",
                f"Nothing is ever added to `{name}`, so it is still empty when you return it. "
                "`append` each result to it, inside the loop.",
            )
    return None


def never_updated(failure: Failure) -> Cause | None:
    """The returned variable is only changed under an `if`, and always comes back as it started."""
    lines = failure.tree.body if isinstance(failure.tree, ast.FunctionDef) else []
    starts = {
        ast.unparse(line.targets[0]): ast.unparse(line.value)
        for line in lines
        if isinstance(line, ast.Assign)
    }
    tests = [node for node in failure.nodes() if isinstance(node, ast.If)]
    for name in map(ast.unparse, _own_returns(failure.tree) if failure.tree else []):
        unchanged = all(not it.error and short(it.raw) == starts.get(name) for it in failure.failed)
        for test in tests if unchanged else []:
            if any(ast.unparse(line).startswith(f"{name} = ") for line in test.body):
                return Cause(
                    "never_updated",
                    f"`{name}` still has its starting value. Look at {quoted(test.test)}: can it "
                    "be true here, with the values that you start from?",
                )
    return None


def not_one_number(failure: Failure) -> Cause | None:
    run = failure.first
    if run.error or not isinstance(run.expected, int | float):
        return None
    if isinstance(run.raw, str):
        return Cause("number_as_text", "You return text: see the quotes. Return the number itself.")
    if isinstance(run.got, list):
        return Cause("several_values", "You return several values, and one number is wanted.")
    return None


def extra_brackets(failure: Failure) -> Cause | None:
    def is_wrapped(run: Run) -> bool:
        inside = run.raw[0] if isinstance(run.raw, list) and len(run.raw) == 1 else None
        viewed = if_it_fits(plain, if_it_fits(failure.exercise.view, inside))
        return inside is not None and same(viewed, run.expected, failure.exercise.tolerance)

    if not all(map(is_wrapped, failure.failed)):
        return None
    return Cause(
        "extra_brackets",
        "The result is right, but it sits inside one list too many. Leave out the outer `[ ]`.",
    )


def lazy_result(failure: Failure) -> Cause | None:
    if not is_lazy(failure.first.raw):
        return None
    return Cause(
        "lazy_result",
        "This is not a list yet, but something that gives its values once, when asked. "
        "Turn it into a real list with `list(...)` or square brackets.",
    )


def changes_argument(failure: Failure) -> Cause | None:
    if not failure.first.changed or failure.first.error:
        return None
    copies = any(isinstance(node, ast.Call) and called(node) == "copy" for node in failure.nodes())
    shallow = " `copy` makes a new outer list, but the rows in it are still the same rows."
    return Cause(
        "changes_argument",
        "It changes the data that it is given, so running a cell twice would give different "
        f"results.{shallow * copies} Leave the original as it is, and build something new.",
    )
