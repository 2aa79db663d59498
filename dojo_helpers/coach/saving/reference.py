"""The reference code as a beginner sees it: no annotations, and with all that it needs."""

import ast
import inspect
import re
import sys
from functools import cache

from dojo_helpers.coach.running.live_code import (
    join_statements,
    names_bound,
    names_used,
    statements,
)
from dojo_helpers.exercises import CATALOG, find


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
            end = next(n for n in range(start, len(lines)) if lines[n].endswith(":"))
            header = f"def {node.name}({ast.unparse(node.args)}):"
            lines[start : end + 1] = [" " * node.col_offset + header]
        elif node.value:
            lines[start] = re.sub(r": .*? = ", " = ", lines[start], count=1)
    return "\n".join(lines)


@cache
def reference_text(name: str) -> str:
    """Other exercises are left as bare names, for the attendee's own answers to fill."""
    module = sys.modules[find(name).reference.__module__]
    texts = []
    for node, text in statements(without_annotations(inspect.getsource(module))):
        if isinstance(node, ast.ImportFrom):
            texts += [f"from {node.module} import {ast.unparse(alias)}" for alias in node.names]
        else:
            texts.append(text)
    homes = {bound: text for text in texts for bound in names_bound(text)}
    needed = [name]
    for part in needed:
        uses = names_used(homes[part])
        needed += [use for use in uses if use in homes and use not in (*needed, *CATALOG)]
    return join_statements([text for text in texts if text in map(homes.get, needed)])
