"""Turning a live answer into Python text that runs by itself."""

import ast
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

import numpy as np

from dojo_helpers.coach.running import live_code
from dojo_helpers.coach.running.runner import if_it_fits
from dojo_helpers.coach.running.values import plain
from dojo_solutions.steps import shell

LONGEST_CONSTANT = 5000  # Characters. Anything longer is data, and belongs in a parameter.
DOJO_FILES = {"trainingsample.csv": "TRAINING_CSV", "validationsample.csv": "VALIDATION_CSV"}


def _definition(value: Any) -> tuple[str, dict[str, Any]] | None:
    """The statement that made a function or class, found from its code, and its globals.

    The notebook's history would give the wrong text after a failed cell or a redefinition.
    """
    parts = vars(value).values() if isinstance(value, type) else [value]
    for part in (getattr(part, "__wrapped__", part) for part in parts):
        if isinstance(part, FunctionType) and live_code.is_theirs(part.__globals__):
            code = part.__code__
            if "<locals>" in code.co_qualname:
                continue
            for node, text in live_code.statements(live_code.cell_of(code)):
                if live_code.first_line(node) <= code.co_firstlineno <= (node.end_lineno or 0):
                    inner = live_code.node_of(part)
                    named = isinstance(node, ast.Assign) and node.value is inner
                    if named or isinstance(node, ast.FunctionDef | ast.ClassDef):
                        return text, part.__globals__
                    if isinstance(inner, ast.FunctionDef):  # Under an `if`, for example.
                        return ast.unparse(inner), part.__globals__
                    if inner:  # A lambda among the arguments of a call.
                        return (
                            f"function_{inner.col_offset} = {ast.unparse(inner)}",
                            part.__globals__,
                        )
    return None


def _import(name: str, value: Any) -> str | None:
    if isinstance(value, ModuleType):
        return f"import {value.__name__}" + (f" as {name}" if name != value.__name__ else "")
    home, title = getattr(value, "__module__", None), getattr(value, "__name__", "")
    if home and home != "__main__" and getattr(sys.modules.get(home), title, None) is value:
        return f"from {home} import {title}" + (f" as {name}" if name != title else "")
    return None


def _from_value(name: str, value: Any) -> list[str]:
    """Statements that make this value anew, or none if it can't be written down."""
    if isinstance(value, type) and value.__bases__ == (tuple,) and hasattr(value, "_fields"):
        fields = ", ".join(f'"{field}"' for field in value._fields)
        record = f'{name} = namedtuple("{value.__name__}", [{fields}])'
        return ["from collections import namedtuple", record]
    if line := _import(name, value):
        return [line]
    if isinstance(value, Path):
        if value.name in DOJO_FILES:  # Its place changes when the workspace moves.
            alias = "" if name == DOJO_FILES[value.name] else f" as {name}"
            return [f"from dojo_helpers import {DOJO_FILES[value.name]}{alias}"]
        return ["from pathlib import Path", f"{name} = Path({str(value)!r})"]
    if isinstance(value, re.Pattern):
        return ["import re", f"{name} = re.compile({value.pattern!r}, {value.flags})"]
    if value is not None and if_it_fits(plain, value) is None:
        return []
    array = isinstance(value, np.ndarray | np.generic)
    text = repr(value.tolist() if array else value)
    if text in ("inf", "-inf"):
        return [f'{name} = float("{text}")']
    if len(text) > LONGEST_CONSTANT or not _is_literal(text):
        return []
    if array:
        return ["import numpy as np", f'{name} = np.array({text}, dtype="{value.dtype}")']
    return [f"{name} = {text}"]


def _is_literal(text: str) -> bool:
    try:
        ast.literal_eval(text)
    except (SyntaxError, ValueError):
        return False
    return True


def _from_history(name: str, namespace: dict[str, Any]) -> str | None:
    """The line that last made a function or class, such as `distance = make_distance(2)`."""
    for cell in reversed(namespace.get("_ih", [])):
        for node, text in reversed(list(live_code.statements(cell))):
            if isinstance(node, ast.Assign | ast.ClassDef):
                with suppress(SyntaxError):
                    if name in live_code.names_bound(text):
                        return text
    return None


def gather(
    name: str, namespace: dict[str, Any], is_answer: Callable[[str, Any], bool]
) -> tuple[str, list[str]]:
    """The text of `name` with all that it uses, and the names that could not be written down.

    Values for which `is_answer` holds are saved on their own, and stay bare names here.
    Data is written as its value. The line that made it, such as `open(...)`, is never run again.
    """
    seen, missing = set(), []

    def texts(part: str, scope: dict[str, Any]) -> Iterator[str]:
        if part in seen or part not in scope:
            return
        seen.add(part)
        value = scope[part]
        if part != name and is_answer(part, value):
            return
        text, scope = _definition(value) or (None, scope)
        if not text and (lines := _from_value(part, value)):
            yield from lines
            return
        if not text and callable(value):
            text = _from_history(part, scope)
        if not text:
            missing.append(part)
            return
        bound = live_code.names_bound(text)
        seen.update(bound)
        for used in live_code.names_used(text):
            yield from texts(used, scope)
        for node in ast.walk(live_code.parse(text)):  # Such as concurrent.futures
            if isinstance(node, ast.Attribute) and (dotted := ast.unparse(node)) in sys.modules:
                if isinstance(scope.get(dotted.split(".")[0]), ModuleType):
                    yield f"import {dotted}"
        yield text
        if part not in bound:
            yield f"{part} = {min(bound)}"

    return live_code.join_statements(list(texts(name, namespace))), missing


def text_of(name: str, value: Any) -> tuple[str, list[str]]:
    """Text that binds `name` to this function and runs by itself, and what is missing from it."""
    namespace = getattr(value, "__globals__", None) or (shell().user_ns if shell() else {})
    namespace = namespace if live_code.is_theirs(namespace) else {}
    key = "_the_function"  # `name` may mean something else in the notebook.
    own_name = next((k for k, v in namespace.items() if v is value and k[0] != "_"), None)
    if own_name:
        text, missing = gather(own_name, namespace, lambda *_: False)
        return text + (f"\n\n{name} = {own_name}\n" if name != own_name else ""), missing
    text, missing = gather(key, {**namespace, key: value}, lambda *_: False)
    return text.replace(key, name), [name if part == key else part for part in missing]
