"""Turning live functions, and all that they use, into Python text that runs by itself."""

import ast
import inspect
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

import numpy as np

from dojo_helpers.coach.running import live_code
from dojo_helpers.coach.running.runner import if_it_fits
from dojo_helpers.coach.running.values import plain
from dojo_helpers.coach.saving.renaming import renamed
from dojo_helpers.workspace import find_workspace

LONGEST_CONSTANT = 5000  # Characters. Anything longer is data, and belongs in a parameter.
DOJO_FILES = {"trainingsample.csv": "TRAINING_CSV", "validationsample.csv": "VALIDATION_CSV"}
PUBLIC_PLACES = ["dojo_helpers", "dojo_solutions.models"]  # Inner modules move between releases.
Scope = dict[str, Any]


class Definition(NamedTuple):
    """A statement, and the live values of the names that it uses."""

    text: str
    scope: Scope


def _definition(name: str, value: Any) -> Definition | None:
    """The statement that made a function or class, found from its code.

    The notebook's history would give the wrong text after a failed cell or a redefinition.
    """
    if isinstance(value, type):
        return _class_definition(value)
    function = getattr(value, "__wrapped__", value)
    if not isinstance(function, FunctionType):
        return None
    if _is_in_a_library(function) or not (node := live_code.node_of(function)):
        return None
    scope = {**function.__globals__, **inspect.getclosurevars(function).nonlocals}
    if not _defaults_have_changed(node, function, scope):
        for statement, text in live_code.statements(live_code.cell_of(function.__code__)):
            if statement is node or (isinstance(statement, ast.Assign) and statement.value is node):
                if not function.__closure__:
                    return Definition(text, scope)
    return _moved_to_top_level(name, node, function, scope)


def _is_in_a_library(function: FunctionType) -> bool:
    """Whether an import gives this function anywhere. A file of the attendee's own may change."""
    if live_code.is_theirs(function.__globals__) or "<" in function.__qualname__:
        return False
    file = Path(function.__code__.co_filename)
    return file.parent != find_workspace()


def _class_definition(value: type) -> Definition | None:
    for part in vars(value).values():
        method = getattr(part, "__wrapped__", part)
        if isinstance(method, FunctionType) and live_code.is_theirs(method.__globals__):
            for node, text in live_code.statements(live_code.cell_of(method.__code__)):
                if isinstance(node, ast.ClassDef) and node.name == value.__name__:
                    if node.lineno <= method.__code__.co_firstlineno <= (node.end_lineno or 0):
                        return Definition(text, method.__globals__)
    return None


def _defaults_have_changed(
    node: ast.FunctionDef | ast.Lambda, function: FunctionType, scope: Scope
) -> bool:
    """Whether `limit=LIMIT` would now give another default than when the function was made."""
    return any(
        isinstance(default, ast.Name) and scope.get(default.id) is not value
        for default, value in zip(node.args.defaults, function.__defaults__ or ())
    )


def _moved_to_top_level(
    name: str, node: ast.FunctionDef | ast.Lambda, function: FunctionType, scope: Scope
) -> Definition:
    """A lambda or an inner function as a statement, for which its surroundings are globals."""
    text = ast.unparse(node)
    tree = ast.parse(f"{name} = {text}" if isinstance(node, ast.Lambda) else text)
    arguments = next(part for part in ast.walk(tree) if isinstance(part, ast.arguments))
    for n, (default, value) in enumerate(zip(arguments.defaults, function.__defaults__ or ())):
        if not isinstance(default, ast.Constant):
            arguments.defaults[n] = ast.Name(f"{name}_default_{n + 1}")
            scope[f"{name}_default_{n + 1}"] = value
    text = ast.unparse(tree)
    for outer in function.__code__.co_freevars:
        text = re.sub(rf"(?m)^( +)nonlocal (?=.*\b{outer}\b)", r"\1global ", text)
    return Definition(text, scope)


def _import(name: str, value: Any) -> str | None:
    if isinstance(value, ModuleType):
        return f"import {value.__name__}" + (f" as {name}" if name != value.__name__ else "")
    home, title = getattr(value, "__module__", None), getattr(value, "__name__", "")
    if not home or home == "__main__":
        return None
    for place in [*PUBLIC_PLACES, home] if home.startswith("dojo_") else [home]:
        if getattr(sys.modules.get(place), title, None) is value:
            return f"from {place} import {title}" + (f" as {name}" if name != title else "")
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


def from_history(name: str, scope: Scope) -> Definition | None:
    """The line that last made a function or class, such as `distance = partial(power, p=2)`."""
    for cell in reversed(scope.get("_ih", [])):
        for node, text in reversed(list(live_code.statements(cell))):
            if isinstance(node, ast.Assign | ast.ClassDef):
                with suppress(SyntaxError):
                    if name in live_code.names_bound(text):
                        return Definition(text, scope)
    return None


class Script:
    """Statements that make live values anew, each after those that it uses.

    Data is written as its value. The line that made it, such as `open(...)`, is never run again.
    `missing` lists the names that could not be written down. Values for which `is_answer` holds
    are saved on their own, and stay bare names here.
    """

    def __init__(self, is_answer: Callable[[str, Any], bool] = lambda *_: False) -> None:
        self.statements: list[str] = []
        self.missing: list[str] = []
        self._is_answer = is_answer
        self._values: dict[str, Any] = {}

    def add(self, name: str, value: Any, scope: Scope) -> str:
        """Write a value, and return its name here: `name`, unless another value has that."""
        wanted, number = name, 1
        while self._values.get(name, value) is not value:
            number += 1
            name = f"{wanted}_{number}"
        if name in self._values:
            return name
        self._values[name] = value
        definition = _definition(name, value)
        if not definition and (lines := _from_value(name, value)):
            self.statements += lines
        elif definition := definition or self.last_resort(wanted, value, scope):
            self._add_definition(name, wanted, value, definition)
        else:
            self.missing.append(wanted)
        return name

    def last_resort(self, name: str, value: Any, scope: Scope) -> Definition | None:
        """How to make a value that has no source of its own, and is no short constant."""
        return from_history(name, scope) if callable(value) else None

    def _add_definition(self, name: str, wanted: str, value: Any, definition: Definition) -> None:
        text, scope = definition
        bound = live_code.names_bound(text)
        own = wanted if wanted in bound else min(bound)
        # The name in its `def` line is kept, unless another value has that.
        title = own if self._values.setdefault(own, value) is value else name
        for used in live_code.names_used(text):
            if used in scope and used not in bound:
                if used in self._values or not self._is_answer(used, scope[used]):
                    text = renamed(text, used, self.add(used, scope[used], scope))
        for node in ast.walk(live_code.parse(text)):  # Such as concurrent.futures
            if isinstance(node, ast.Attribute) and (dotted := ast.unparse(node)) in sys.modules:
                if isinstance(scope.get(dotted.split(".")[0]), ModuleType):
                    self.statements.append(f"import {dotted}")
        self.statements.append(renamed(text, own, title))
        if title != name:
            self.statements.append(f"{name} = {title}")


def gather(
    name: str, namespace: Scope, is_answer: Callable[[str, Any], bool]
) -> tuple[str, list[str]]:
    """The text of `name` with all that it uses, and the names that could not be written down."""
    script = Script(is_answer)
    if name in namespace:
        script.add(name, namespace[name], namespace)
    return live_code.join_statements(script.statements), script.missing
