"""Rules about names: parameters that are not used, and variables from elsewhere."""

import ast
import inspect
import re
from difflib import get_close_matches
from types import ModuleType
from typing import Any

import numpy as np

from dojo_helpers.coach.diagnosis.errors import their_nodes
from dojo_helpers.coach.diagnosis.failure import Cause, Failure, as_code, reads
from dojo_helpers.coach.running.guard import guarded
from dojo_helpers.coach.running.live_code import (
    cell_of,
    functions_in,
    globals_of,
    names_bound,
    names_used,
    statements,
)
from dojo_helpers.coach.running.runner import is_right, passes, run_case
from dojo_helpers.coach.running.stubs import is_stub
from dojo_helpers.lessons import CATALOG, find_exercise


def _lines_at_fault(failure: Failure) -> list[ast.AST]:
    """The parts of the line that stopped with an error; with no error, of all lines that ran."""
    error = failure.first.error
    return their_nodes(error) if isinstance(error, Exception) else list(failure.nodes())


def earlier_exercise_fails(failure: Failure) -> Cause | None:
    name = failure.exercise.name
    earlier = list(CATALOG)[: list(CATALOG).index(name)]
    named = {node.id for node in failure.nodes() if isinstance(node, ast.Name)}
    for function in functions_in(failure.answer):
        for used, part in globals_of(function).items():
            if used in earlier and used in named and callable(part):
                is_theirs = CATALOG[used] is CATALOG[name] or not is_stub(used, part)
                if is_theirs and not passes(find_exercise(used), part):
                    return Cause(
                        "needs_earlier_exercise",
                        f'It uses `{used}`, which does not pass yet. Start with `check("{used}")`.',
                    )
    return None


def function_replaced_by_numpy(failure: Failure) -> Cause | None:
    """`max(x, y)` after `from numpy import *`, where `y` is taken for an axis."""
    notebook = getattr(failure.answer, "__globals__", {})
    for node in _lines_at_fault(failure):
        match node:
            case ast.Call(ast.Name("max" | "min" as name), [_, _]):
                if notebook.get(name) is getattr(np, name):
                    return Cause(
                        "replaced_by_numpy",
                        f"`from numpy import *` has replaced Python's `{name}` with NumPy's, "
                        f"which takes its second value for an axis. Run `del {name}` in a cell, "
                        "and write `import numpy as np`.",
                    )
    return None


def _parameters(failure: Failure) -> list[str]:
    return [parameter.arg for parameter in failure.tree.args.args] if failure.tree else []


def parameters_swapped(failure: Failure) -> Cause | None:
    """The `def` line has another order, and the call goes better if each name gets its value."""
    exercise, first = failure.exercise, failure.first
    given, wanted = _parameters(failure), list(inspect.signature(exercise.reference).parameters)
    if given == wanted or sorted(given) != sorted(wanted):
        return None

    def by_name(*values: Any) -> Any:
        return failure.answer(**dict(zip(wanted, values)))

    with guarded(failure.answer):
        run = run_case(exercise, by_name, first.case)
    run.expected = first.expected
    if is_right(exercise, run) or (first.error and not run.error):
        return Cause(
            "parameters_swapped",
            f"Your `def` line has its parameters in another order. Write `{', '.join(wanted)}`.",
        )
    return None


def _unused_parameter(failure: Failure) -> str | None:
    """A parameter that is never read, or is given a new value before it is read."""
    body = failure.tree.body if failure.tree else []
    for name in _parameters(failure):
        for line in body if isinstance(body, list) else [body]:
            if reads(name, line):
                break
            if isinstance(line, ast.Assign) and ast.unparse(line.targets[0]) == name:
                return name
        else:
            return name
    return None


def _outside_variables(failure: Failure) -> list[str]:
    """The notebook's variables that the answer reads: no functions, modules or constants."""
    used = names_used(ast.unparse(failure.tree)) if failure.tree else []
    values = globals_of(failure.answer) if used else {}
    at_fault = {node.id for node in _lines_at_fault(failure) if isinstance(node, ast.Name)}
    return [
        name
        for name, value in values.items()
        if name in used and name in at_fault
        if not (callable(value) or isinstance(value, ModuleType))
        if not name.isupper() or hasattr(value, "__fspath__")
    ]


def _unknown_variable(failure: Failure) -> list[str]:
    """The name of a NameError, unless it is a function or a misspelled parameter."""
    error = failure.first.error
    if type(error) is not NameError or not error.name or not error.name.strip("_"):
        return []
    calls = [ast.unparse(n.func) for n in their_nodes(error) if isinstance(n, ast.Call)]
    misspelled = get_close_matches(error.name.lower(), _parameters(failure), cutoff=0.8)
    is_called = any(call.partition(".")[0] == error.name for call in calls)
    return [] if misspelled or is_called else [error.name]


def parameter_in_quotes(failure: Failure) -> Cause | None:
    if not failure.tree or not (name := _unused_parameter(failure)):
        return None
    lines = [node for node in ast.walk(failure.tree) if isinstance(node, ast.Expr)]
    docstrings = [line.value for line in lines]
    for node in _lines_at_fault(failure):
        if (
            isinstance(node, ast.Constant)
            and isinstance(node.value, str)
            and node not in docstrings
        ):
            if f"{{{name}}}" in node.value and ".format" not in ast.unparse(failure.tree):
                return Cause(
                    "missing_f",
                    f"`{{{name}}}` is only filled in if there is an `f` before the opening quote.",
                )
            if name in re.findall(r"\w+", node.value):
                return Cause(
                    "parameter_in_quotes",
                    f"Inside quotes, `{name}` is only those letters. To get the value that your "
                    f"function was given, write `{name}` outside the quotes.",
                )
    return None


def ignores_argument(failure: Failure) -> Cause | None:
    if not (unused := _unused_parameter(failure)):
        return None
    others = [*_outside_variables(failure), *_unknown_variable(failure)]
    instead = f" It uses `{others[0]}` instead." if others else ""
    return Cause(
        "ignores_argument",
        f"The function never uses the value that it is given as `{unused}`.{instead} "
        f"Work with `{unused}`, so that it is right for any input.",
    )


def notebook_data_for_argument(failure: Failure) -> Cause | None:
    others = [*_outside_variables(failure), *_unknown_variable(failure)]
    return ignores_argument(failure) if others else None


def parameter_overwritten(failure: Failure) -> Cause | None:
    unused = _unused_parameter(failure)
    for line in failure.tree.body if isinstance(failure.tree, ast.FunctionDef) else []:
        if isinstance(line, ast.Assign) and ast.unparse(line.targets[0]) == unused:
            return Cause(
                "parameter_overwritten",
                f"{as_code(line)} throws away the value that the function was given. Take that "
                "line out, or use another name in it.",
            )
    return None


def leftover_variable(failure: Failure) -> Cause | None:
    """A variable that the answer reads, and that its own cell never sets."""
    for name in _outside_variables(failure):
        lines = statements(cell_of(failure.answer.__code__))
        if not any(name in names_bound(text) for _, text in lines):
            return Cause(
                "leftover_variable",
                f"It reads `{name}`, which is left over from another cell. "
                "Use only the parameters, and names that you set inside the function.",
            )
    return None
