"""Rules about a call that stopped with an error."""

import ast
import builtins
import re
from itertools import takewhile

from dojo_helpers.coach.diagnosis.errors import explain, failing_node, their_frame, their_nodes
from dojo_helpers.coach.diagnosis.failure import Cause, Failure
from dojo_helpers.coach.running.guard import Stop
from dojo_helpers.coach.running.live_code import names_bound, statements
from dojo_helpers.lessons import CATALOG


def was_stopped(failure: Failure) -> Cause | None:
    if not isinstance(error := failure.first.error, Stop):
        return None
    if error.args == ("endless_loop",) and failure.first.case.is_long:
        return Cause(
            "too_slow",
            "It is right on the small cases, but does far too much work for the real data. "
            "Does each round of a loop go through the whole list again?",
        )
    return explain(error)


def python_error(failure: Failure) -> Cause | None:
    return explain(failure.first.error) if failure.first.error else None


def wrong_parameters(failure: Failure) -> Cause | None:
    """The case's own call does not fit the `def` line."""
    error, name = failure.first.error, failure.exercise.name
    called_wrongly = rf"{name}(\.\w+)?\(\) (takes (?!no )|missing)"
    if not error or their_frame(error) or not re.match(called_wrongly, str(error)):
        return None
    text = f"The parameters in your `def` line must fit the call `{failure.first.case.text(name)}`."
    if isinstance(failure.answer, type):
        text += " In a class, each method's first parameter is `self`."
    return Cause("wrong_parameters", text)


def number_added_to_a_list(failure: Failure) -> Cause | None:
    error = failure.first.error
    if not error or not (frame := their_frame(error)):
        return None
    if not re.search(r"(int|float)\d*' object is not iterable", str(error)):
        return None
    match failing_node(error):
        case ast.AugAssign(ast.Name(name), ast.Add()) if type(frame.f_locals.get(name)) is list:
            return Cause(
                "number_added_to_a_list",
                f"`{name}` is a list, and `+=` can only join another list to it. To add one item, "
                f"use `{name}.append(...)`.",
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
