"""Rules about the way out of a function: no `return`, or the wrong thing after it."""

import ast

from dojo_coaching.spec import Run
from dojo_helpers.coach.diagnosis.failure import (
    CHANGE_IN_PLACE,
    Cause,
    Failure,
    as_code,
    is_put_to_use,
    reads,
    variable_changed_by,
)
from dojo_helpers.coach.running.live_code import called
from dojo_helpers.coach.running.runner import is_right, with_result


def _own_returns(function: ast.AST) -> list[ast.expr]:
    """The values after a function's own `return` lines, without those of functions inside it."""
    found = []
    for child in ast.iter_child_nodes(function):
        if isinstance(child, ast.Return) and child.value:
            found.append(child.value)
        elif not isinstance(child, ast.FunctionDef):
            found += _own_returns(child)
    return found


def _gives_nothing(run: Run) -> bool:
    """The answer gave None, which the case then kept or tried to call."""
    return "'NoneType' object is not callable" in str(run.error) if run.error else run.raw is None


def _returned(failure: Failure) -> ast.expr | None:
    """What stands after the `return` at which the failing call ended."""
    last = failure.trace.last
    return last.value if isinstance(last, ast.Return) else None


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
    function, value = failure.trace.function, _returned(failure)
    if not (_gives_nothing(failure.first) and isinstance(function, ast.FunctionDef)):
        return None
    method = called(value) if isinstance(value, ast.Call) else ""
    if method in CHANGE_IN_PLACE:
        return Cause(
            "returns_method_result",
            f"`{method}` changes a list and gives back `None`. "
            "Call it on a line of its own, then return the list.",
        )
    if method != "print" and (_own_returns(function) or function.name == "__init__"):
        return None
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


def none_assigned(failure: Failure) -> Cause | None:
    """`rows = rows.append(row)`, where the call ends on a line that uses that `None`."""
    run, trace = failure.first, failure.trace
    if not ("NoneType" in str(run.error) if run.error else run.raw is None) or not trace.last:
        return None
    for node in failure.nodes():
        match node:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Attribute(_, method))):
                is_none = name in trace.variables and trace.variables[name] is None
                if method in CHANGE_IN_PLACE and is_none and reads(name, trace.last):
                    return Cause(
                        "value_is_none",
                        f"`{method}` changes the list and gives back `None`, so {as_code(node)} "
                        "stores `None`. Call it on a line of its own, with no `=`.",
                    )
    return None


def none_returned(failure: Failure) -> Cause | None:
    result, last = failure.first.raw, failure.trace.last
    if isinstance(result, list) and result and all(item is None for item in result):
        return Cause(
            "list_of_nothing",
            "Every item is `None`. That is what `append` and `print` give back, and so does a "
            "function with no `return`.",
        )
    if result is None and last and not isinstance(last, ast.Return):
        return Cause(
            "sometimes_nothing",
            "For this input, the function ends without reaching a `return`, so it gives `None`.",
        )
    return None


def result_left_behind(failure: Failure) -> Cause | None:
    """In every failing call, the expected value ends up in a variable that leads nowhere."""
    if not (failure.tree and (value := _returned(failure))) or failure.first.case.is_long:
        return None
    kinds = ast.Assign | ast.AugAssign | ast.Expr | ast.Return
    lines = [node for node in ast.walk(failure.tree) if isinstance(node, kinds)]
    worked_out = [it for it in failure.trace.variables if it in map(variable_changed_by, lines)]
    names = [it for it in worked_out if not any(is_put_to_use(it, n) for n in lines)]
    for run in failure.failed[:4]:
        if names and not run.case.is_long:
            variables = failure.record(run.case)[1].variables
            tries = {it: with_result(failure.exercise, run, variables.get(it)) for it in names}
            names = [name for name in names if is_right(failure.exercise, tries[name])]
    if not names:
        return None
    return Cause(
        "result_left_behind",
        f"`{names[0]}` ends up with the expected value, but you return {as_code(value)}.",
    )


def nothing_collected(failure: Failure) -> Cause | None:
    """The function returns a list that it starts empty, and that no other line names."""
    match _returned(failure):
        case ast.Name(name) if failure.tree and failure.first.got == []:
            uses = [n for n in ast.walk(failure.tree) if isinstance(n, ast.Name) and n.id == name]
            lines = [ast.unparse(n) for n in ast.walk(failure.tree) if isinstance(n, ast.Assign)]
            if len(uses) == 2 and f"{name} = []" in lines:
                return Cause(
                    "nothing_collected",
                    f"Nothing is ever added to `{name}`, so it is still empty when you return it.",
                )
    return None


def never_updated(failure: Failure) -> Cause | None:
    """The returned variable is only changed under an `if`, whose test was never true."""
    value = _returned(failure)
    if not (isinstance(value, ast.Name) and failure.tree):
        return None
    lines = [node for node in ast.walk(failure.tree) if isinstance(node, ast.stmt)]
    changes = [line for line in lines if variable_changed_by(line) == value.id]
    if len(changes) != 2 or not failure.has_run(changes[0]) or failure.has_run(changes[1]):
        return None
    for test in filter(failure.has_run, lines):
        if isinstance(test, ast.If) and changes[1] in test.body:
            if test.body[0].lineno > test.lineno and not failure.has_run(test.body[0]):
                return Cause(
                    "never_updated",
                    f"`{value.id}` still has its starting value, because {as_code(test.test)} "
                    "was never true in this call.",
                )
    return None
