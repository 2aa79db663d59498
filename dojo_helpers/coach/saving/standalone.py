"""Turning a live answer into Python text that runs by itself."""

import ast
import sys
from collections.abc import Callable, Iterator
from types import FunctionType, ModuleType
from typing import Any

import numpy as np

from dojo_helpers.coach.running import live_code
from dojo_helpers.coach.running.runner import attempt
from dojo_helpers.coach.running.values import plain

LONGEST_CONSTANT = 5000  # Characters. Anything longer is data, and belongs in a parameter.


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
                    if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Assign):
                        return text, part.__globals__
                    if isinstance(inner := live_code.node_of(part), ast.FunctionDef):
                        return ast.unparse(inner), part.__globals__
    return None


def _import(name: str, value: Any) -> str | None:
    if isinstance(value, ModuleType):
        return f"import {value.__name__}" + (f" as {name}" if name != value.__name__ else "")
    home, title = getattr(value, "__module__", None), getattr(value, "__name__", "")
    if home and home != "__main__" and getattr(sys.modules.get(home), title, None) is value:
        return f"from {home} import {title}" + (f" as {name}" if name != title else "")
    return None


def _from_value(name: str, value: Any) -> list[str]:
    if isinstance(value, type) and value.__bases__ == (tuple,) and hasattr(value, "_fields"):
        fields = ", ".join(f'"{field}"' for field in value._fields)
        record = f'{name} = namedtuple("{value.__name__}", [{fields}])'
        return ["from collections import namedtuple", record]
    if line := _import(name, value):
        return [line]
    if attempt(plain, value) is None and value is not None:
        return []
    array = isinstance(value, np.ndarray | np.generic)
    text = repr(value.tolist() if array else value)
    if len(text) > LONGEST_CONSTANT:
        return []
    if text in ("inf", "-inf"):
        return [f'{name} = float("{text}")']
    if attempt(ast.literal_eval, text) is None and value is not None:
        return []
    if array:
        return ["import numpy as np", f'{name} = np.array({text}, dtype="{value.dtype}")']
    return [f"{name} = {text}"]


def _from_history(name: str, namespace: dict[str, Any]) -> str | None:
    for cell in reversed(namespace.get("_ih", [])):
        for _, text in reversed(list(live_code.statements(cell))):
            if name in (attempt(live_code.names_bound, text) or ()):
                return text
    return None


def gather(
    name: str, namespace: dict[str, Any], is_answer: Callable[[str, Any], bool]
) -> tuple[str, list[str]]:
    """The text of `name` with all that it uses, and the names that could not be written down.

    Values for which `is_answer` holds are saved on their own, and stay bare names here.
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
        small = callable(value) or len(repr(attempt(plain, value) or "?" * 9999)) < LONGEST_CONSTANT
        if not (text := text or (_from_history(part, scope) if small else None)):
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
