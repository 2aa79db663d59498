"""Causes that show in the text of an answer. They are only asked about answers that failed."""

import ast
import builtins
import re
from types import FunctionType, ModuleType
from typing import Any

from dojo_helpers.coach.diagnosis.errors import Cause
from dojo_helpers.coach.running.live_code import (
    called,
    cell_of,
    functions_in,
    globals_of,
    names_used,
    node_of,
    without_docstring,
)
from dojo_helpers.coach.running.runner import attempt
from dojo_helpers.coach.running.values import cut

ONLY_RETURN = """abs float int len list max mean min round sorted sqrt sum astype copy flatten ravel
    reshape transpose maximum minimum where split splitlines strip rstrip replace""".split()


def _own_node(subject: Any) -> ast.FunctionDef | ast.Lambda | None:
    return node_of(subject) if isinstance(subject, FunctionType) else None


def _all_nodes(subject: Any) -> list[ast.FunctionDef | ast.Lambda]:
    return [node for function in functions_in(subject) if (node := node_of(function))]


def _reads(node: ast.AST, name: str) -> bool:
    return any(
        isinstance(part, ast.Name) and part.id == name and isinstance(part.ctx, ast.Load)
        for part in ast.walk(node)
    )


def code_of(subject: Any) -> str:
    """The text of an answer and its helpers, without comments and docstrings."""
    lines = (line for node in _all_nodes(subject) for line in ast.unparse(node).splitlines())
    return "\n".join(line for line in lines if not line.strip().startswith('"""'))


def unused_parameter(subject: Any) -> str | None:
    """A parameter that is never read, or is given a new value before it is read."""
    if not (node := _own_node(subject)):
        return None
    for name in (parameter.arg for parameter in node.args.args):
        for statement in node.body if isinstance(node.body, list) else [node.body]:
            if _reads(statement, name):
                break
            if isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]) == name:
                return name
        else:
            return name
    return None


def notebook_data(subject: Any) -> str | None:
    """The name of data in the notebook that the answer reaches for."""
    if node := _own_node(subject):
        for name, value in globals_of(subject).items():
            is_data = hasattr(value, "__len__") and not name.isupper()  # Not a CONSTANT.
            is_data = is_data or hasattr(value, "__fspath__")
            if is_data and not callable(value) and _reads(node, name):
                return None if hasattr(builtins, name) else name
    return None


def ignores_argument(subject: Any) -> Cause | None:
    if not (unused := unused_parameter(subject)):
        return None
    data = notebook_data(subject)
    instead = f" It uses `{data}` from the notebook instead." if data else ""
    return "ignores_argument", (
        f"The function never uses the value that it is given as `{unused}`.{instead} "
        f"Work with `{unused}`, so that it is right for any input."
    )


def leftover_variable(subject: Any) -> Cause | None:
    """A variable, not a CONSTANT, that the answer reads and that its cell never sets."""
    if node := _own_node(subject):
        used, cell = attempt(names_used, ast.unparse(node)) or [], cell_of(subject.__code__)
        for name, value in globals_of(subject).items():
            is_variable = name.islower() and not (callable(value) or isinstance(value, ModuleType))
            if is_variable and name in used and not re.search(rf"(?m)^{name}\b", cell):
                return "leftover_variable", (
                    f"It reads `{name}`, which is left over from another cell. "
                    "Use only the parameters, and names that you set inside the function."
                )
    return None


def step_that_does_nothing(subject: Any) -> Cause | None:
    if found := re.search(r"(?m)^ *\+\+(\w+)$", code_of(subject)):
        return "other_language", f"In Python, `{found[0].strip()}` does nothing. Write `+= 1`."
    return None


def rows_are_one_list(subject: Any) -> Cause | None:
    """Rows that are filled or emptied one by one, but are all the same list."""
    code, cure = code_of(subject), "Make a new list for each row, in a loop."
    for line in ast.walk(_own_node(subject) or ast.Pass()):
        match line:
            case ast.Assign(
                [ast.Name(name)],
                ast.BinOp(ast.List([ast.List() | ast.BinOp(ast.List())]), ast.Mult()),
            ) if re.search(rf"\b{name}\[.*\](\[.*\] .?=|\.append)", code):
                return "rows_are_one_list", (
                    f"`{cut(ast.unparse(line))}` repeats one list, so a change to one row "
                    f"changes them all. {cure}"
                )
    if found := re.search(r"append\((\w+)\)\s+\1\.clear\(\)", code):
        return "rows_are_one_list", (
            f"`append` makes no copy, so `{found[1]}.clear()` empties the row that you kept. {cure}"
        )
    return None


def result_thrown_away(subject: Any) -> Cause | None:
    """A line that only works something out."""
    for function in _all_nodes(subject):
        for line in ast.walk(function):
            if isinstance(line, ast.Expr) and _changes_nothing(line.value):
                cure = "To change a value, write `=`: `==` only compares."
                if not isinstance(line.value, ast.Compare):
                    cure = "Keep it with `name = ...`, or return it."
                return "result_thrown_away", (
                    f"The line `{cut(ast.unparse(line), 80)}` works out a value, and then "
                    f"throws it away. {cure}"
                )
    return None


def _changes_nothing(value: ast.expr) -> bool:
    if isinstance(value, ast.Call):
        return called(value) in ONLY_RETURN and not value.keywords
    return isinstance(value, ast.BinOp | ast.UnaryOp | ast.Compare | ast.Subscript)


def counter_not_reset(subject: Any) -> Cause | None:
    """A `while` inside another loop, whose counter is set only before both."""
    for outer in ast.walk(_own_node(subject) or ast.Pass()):
        for inner in outer.body if isinstance(outer, ast.For | ast.While) else []:
            if found := re.match(r"while (\w+) <=? [^:]*len\([^:]*:\n", ast.unparse(inner)):
                if not re.search(rf"\b{found[1]}\b[\w, ]* (=|in) ", ast.unparse(outer)):
                    return "counter_not_reset", (
                        f"`{found[1]}` never goes back to its start, so the inner loop runs in the "
                        "first round only. Set it inside the outer loop, before the inner one."
                    )
    return None


def ends_in_return(subject: Any) -> bool:
    """Whether the last line is a `return` with a value, so that none can be missing."""
    node = _own_node(subject)
    if not isinstance(node, ast.FunctionDef):
        return False
    return isinstance(last := node.body[-1], ast.Return) and last.value is not None


def returns_in_loop(subject: Any) -> Cause | None:
    for node in _all_nodes(subject):
        for loop in ast.walk(node):
            if isinstance(loop, ast.For | ast.While):
                last = (without_docstring(loop.body) or loop.body)[-1]
                ends = [last.body, last.orelse] if isinstance(last, ast.If) else [[last]]
                if all(end and isinstance(end[-1], ast.Return) for end in ends):
                    return "return_in_loop", (
                        "`return` is inside the loop, so the function ends in the first round. "
                        "Move it left, to line up with the `for` or `while`."
                    )
    return None
