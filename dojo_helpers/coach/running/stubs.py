"""Telling an exercise that is not started from a wrong answer."""

import ast
from functools import cache
from types import FunctionType
from typing import Any

from dojo_coaching.spec import Exercise
from dojo_helpers.coach.running.live_code import functions_in, node_of, parse, without_docstring
from dojo_helpers.lessons import CATALOG


def _functions_of(code: str) -> list[str]:
    return [ast.dump(node) for node in ast.walk(parse(code)) if isinstance(node, ast.FunctionDef)]


@cache
def given_functions(name: str) -> list[str]:
    """The functions that an exercise's lesson starts with. Some have a few lines written."""
    cells = [code for code in CATALOG[name].code if f'check("{name}")' in code]
    return [function for code in cells for function in _functions_of(code)]


def is_stub(name: str, subject: Any) -> bool:
    """Whether this answer to the exercise `name` is missing, empty, or as the lesson gave it."""

    def is_untouched(node: ast.AST | None) -> bool:
        if not isinstance(node, ast.FunctionDef):
            return False
        has_dots = any(isinstance(n, ast.Constant) and n.value is ... for n in ast.walk(node))
        return not without_docstring(node.body) or (
            has_dots and ast.dump(node) in given_functions(name)
        )

    own = vars(subject).values() if isinstance(subject, type) else [subject]
    nodes = [node_of(item) for item in own if isinstance(item, FunctionType)]
    return subject is ... or (bool(nodes) and all(map(is_untouched, nodes)))


def is_unmended(exercise: Exercise, subject: Any) -> bool:
    """Whether this is still the wrong code that a "mend this bug" exercise starts with."""
    given = _functions_of(exercise.start)
    functions = functions_in(subject)
    cell = functions[0].__code__.co_filename if functions else ""
    nodes = [node_of(it) for it in functions if it.__code__.co_filename == cell]
    written = [ast.dump(node) for node in nodes if isinstance(node, ast.FunctionDef)]
    return bool(written) and set(written) <= set(given)
