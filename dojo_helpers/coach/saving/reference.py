"""The reference code as a beginner sees it: no annotations, and with all that it needs."""

import ast
import inspect
import io
import re
import tokenize
from collections.abc import Container
from functools import cache
from importlib import import_module

from dojo_helpers.coach.running.live_code import (
    join_statements,
    names_bound,
    names_used,
    parse,
    statements,
    without_docstring,
)
from dojo_helpers.lessons import CATALOG, find_exercise
from dojo_solutions.lessons.load_examples import load_examples

# What `reuse` offers besides the exercises. Each is built from the attendee's own answers.
RECIPES = {"load_examples": load_examples}
SHOWN: set[str] = set()  # The exercises whose reference `solution` has shown in this kernel.


def without_annotations(text: str) -> str:
    """Cut annotations out of the text itself, so that comments and layout stay."""
    lines = text.split("\n")
    typed = [n for n in ast.walk(ast.parse(text)) if isinstance(n, ast.FunctionDef | ast.AnnAssign)]
    for node in sorted(typed, key=lambda node: -node.lineno):
        start = node.lineno - 1
        if isinstance(node, ast.FunctionDef):
            for parameter in ast.walk(node.args):
                if isinstance(parameter, ast.arg):
                    parameter.annotation = None
            row, column = _end_of_def(lines[start:])
            header = f"def {node.name}({ast.unparse(node.args)}):{lines[start + row][column:]}"
            lines[start : start + row + 1] = [" " * node.col_offset + header]
        elif node.value:
            lines[start] = re.sub(r": .*? = ", " = ", lines[start], count=1)
    return "\n".join(lines)


def _end_of_def(lines: list[str]) -> tuple[int, int]:
    """The row and column right after the colon that ends the `def` which these lines start with."""
    depth = 0
    for token in tokenize.generate_tokens(io.StringIO("\n".join(lines)).readline):
        depth += (token.string in ("(", "[", "{")) - (token.string in (")", "]", "}"))
        if token.string == ":" and not depth:
            break
    return token.end[0] - 1, token.end[1]


@cache
def reference_text(name: str) -> str:
    """Other exercises are left as bare names, for the attendee's own answers to fill."""
    return source_text(
        (RECIPES.get(name) or find_exercise(name).reference).__module__, name, CATALOG
    )


def source_text(module: str, name: str, leave_out: Container[str] = ()) -> str:
    """The statements of one of our modules that make `name`, and all that it uses."""
    source = without_annotations(inspect.getsource(import_module(module)))
    texts = []
    for node, text in statements(source):
        if isinstance(node, ast.ImportFrom):
            texts += [f"from {node.module} import {ast.unparse(alias)}" for alias in node.names]
        else:
            texts.append(text)
    homes = {bound: text for text in texts for bound in names_bound(text)}
    needed = [name]
    for part in needed:
        uses = names_used(homes[part])
        needed += [
            use for use in uses if use in homes and use not in needed and use not in leave_out
        ]
    return join_statements([text for text in texts if text in map(homes.get, needed)])


def is_copied(name: str, text: str) -> bool:
    """Whether an answer is the reference to the letter, or is its code after `solution` showed it.

    Someone who has not looked can well type the same code, under the lesson's docstring.
    """

    def bodies(code: str) -> list[str]:
        own = [node for node in parse(code).body if getattr(node, "name", "") == name]
        functions = [n for node in own for n in ast.walk(node) if isinstance(n, ast.FunctionDef)]
        return [ast.dump(line) for node in functions for line in without_docstring(node.body)]

    reference = reference_text(name)
    to_the_letter = any(
        getattr(node, "name", "") == name and code in text for node, code in statements(reference)
    )
    return to_the_letter or (name in SHOWN and bodies(text) == bodies(reference))
