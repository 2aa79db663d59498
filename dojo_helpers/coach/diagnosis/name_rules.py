"""Rules about names: parameters that are not used, and variables from elsewhere."""

import ast
import builtins
import inspect
import re
from difflib import get_close_matches
from itertools import takewhile
from types import ModuleType

from dojo_helpers.coach.diagnosis.errors import their_frame, their_nodes
from dojo_helpers.coach.diagnosis.failure import Cause, Failure, quoted, reads
from dojo_helpers.coach.running.live_code import (
    cell_of,
    functions_in,
    globals_of,
    names_bound,
    names_used,
    statements,
)
from dojo_helpers.coach.running.runner import passes
from dojo_helpers.coach.running.stubs import is_stub
from dojo_helpers.lessons import CATALOG, find_exercise


def earlier_exercise_fails(failure: Failure) -> Cause | None:
    name = failure.exercise.name
    earlier = list(CATALOG)[: list(CATALOG).index(name)]
    for function in functions_in(failure.answer):
        for used, part in globals_of(function).items():
            if used in earlier and callable(part) and not passes(find_exercise(used), part):
                if CATALOG[used] is CATALOG[name] or not is_stub(used, part):
                    return Cause(
                        "needs_earlier_exercise",
                        f'It uses `{used}`, which does not pass yet. Start with `check("{used}")`.',
                    )
    return None


def _parameters(failure: Failure) -> list[str]:
    return [parameter.arg for parameter in failure.tree.args.args] if failure.tree else []


def parameters_do_not_fit(failure: Failure) -> Cause | None:
    error, given = failure.first.error, _parameters(failure)
    call = failure.first.case.text(failure.exercise.name)
    wanted = list(inspect.signature(failure.exercise.reference).parameters)
    if given != wanted and sorted(given) == sorted(wanted):
        return Cause(
            "parameters_swapped",
            f"Your `def` line has its parameters in another order. Write `{', '.join(wanted)}`.",
        )
    called_wrongly = rf"{failure.exercise.name}(\.\w+)?\(\) (takes (?!no )|missing)"
    if error and not their_frame(error) and re.match(called_wrongly, str(error)):
        method = " In a class, each method's first parameter is `self`."
        return Cause(
            "wrong_parameters",
            f"The parameters in your `def` line must fit the call `{call}`."
            + method * isinstance(failure.answer, type),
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
    return [
        name
        for name, value in values.items()
        if name in used and not (callable(value) or isinstance(value, ModuleType))
        if not name.isupper() or hasattr(value, "__fspath__")
    ]


def _unknown_variable(failure: Failure) -> list[str]:
    """The name of a NameError, unless it is a function or a misspelled parameter."""
    error = failure.first.error
    if type(error) is not NameError or not error.name or not error.name.strip("_"):
        return []
    calls = [ast.unparse(n.func) for n in their_nodes(error) if isinstance(n, ast.Call)]
    misspelled = get_close_matches(error.name.lower(), _parameters(failure), cutoff=0.8)
    return [] if misspelled or error.name in calls else [error.name]


def parameter_in_quotes(failure: Failure) -> Cause | None:
    if not failure.tree or not (name := _unused_parameter(failure)):
        return None
    lines = [node for node in ast.walk(failure.tree) if isinstance(node, ast.Expr)]
    docstrings = [line.value for line in lines]
    for node in ast.walk(failure.tree):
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
    for line in failure.tree.body if isinstance(failure.tree, ast.FunctionDef) else []:
        if isinstance(line, ast.Assign) and ast.unparse(line.targets[0]) == _unused_parameter(
            failure
        ):
            return Cause(
                "parameter_overwritten",
                f"{quoted(line)} throws away the value that the function was given. Take that "
                "line out, or use another name in it.",
            )
    return None


def cell_above_not_run(failure: Failure) -> Cause | None:
    """An unknown name that the lesson makes above the exercise, as after a restart."""
    error, exercise = failure.first.error, failure.exercise.name
    if type(error) is not NameError:
        return None
    cells = takewhile(lambda code: f'check("{exercise}")' not in code, CATALOG[exercise].code)
    for node, text in (line for code in cells for line in statements(code)):
        is_a_tool = not isinstance(node, ast.Assign) or str(error.name)[0].isupper()
        if is_a_tool and error.name in names_bound(text):
            return Cause(
                "cell_not_run",
                f"`{error.name}` is made by a cell above, which has not run yet. "
                "Run the cells from the top of the lesson.",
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


def function_hidden_by_variable(failure: Failure) -> Cause | None:
    """The failing line calls a name, such as `sum`, that the attendee has used for something."""
    error = failure.first.error
    if not error or not (frame := their_frame(error)):
        return None
    for node in their_nodes(error):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            name = node.func.id
            if name == frame.f_code.co_name and name in frame.f_code.co_freevars:
                if callable(frame.f_globals.get(name)):  # An inner function calls itself instead.
                    return _hidden(name, "")
            elif name in (*frame.f_code.co_varnames, *frame.f_code.co_cellvars):
                if name not in frame.f_locals or not callable(frame.f_locals[name]):
                    if hasattr(builtins, name) or callable(frame.f_globals.get(name)):
                        return _hidden(name, "")
            elif hasattr(builtins, name) and name in frame.f_globals:
                if not callable(frame.f_globals[name]) or f"{name}()" in str(error):
                    return _hidden(name, f", and run `del {name}` in a cell")
    return None


def _hidden(name: str, also: str) -> Cause:
    return Cause(
        "shadowed_builtin" if hasattr(builtins, name) else "hidden_function",
        f"You use the name `{name}` for something of yours, which hides the function `{name}` "
        f"that you call. Give yours another name{also}.",
    )
