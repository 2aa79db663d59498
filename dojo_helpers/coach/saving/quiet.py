"""Taking leftover `print` lines out of a saved answer, before it meets the real digits."""

import ast

from dojo_helpers.coach.running.live_code import called, parse

SHOWING = {"print", "pprint", "display", "show", "pretty_print"}
HARMLESS = ("len", "type", "str", "repr", "round", "format")


def without_prints(text: str) -> str:
    """The same text, with comments and layout, less its lines that only show something."""
    lines = text.split("\n")
    blocks = [
        block
        for node in ast.walk(parse(text))
        for block in (getattr(node, part, None) for part in ("body", "orelse", "finalbody"))
        if isinstance(block, list)
    ]
    showing = SHOWING - _own_names(text)
    found = [(line, block) for block in blocks for line in block if _is_call_of(showing, line)]
    for line, block in sorted(found, key=lambda it: (it[0].lineno, it[0].col_offset), reverse=True):
        # Columns count bytes.
        before = lines[line.lineno - 1].encode()[: line.col_offset].decode()
        after = lines[line.end_lineno - 1].encode()[line.end_col_offset :].decode()
        calls = [n for n in ast.walk(line.value) if isinstance(n, ast.Call) and n is not line.value]
        empties_the_block = line is block[0] and all(_is_call_of(showing, it) for it in block)
        if any(called(call) not in HARMLESS for call in calls):  # Such as `print(next(file))`.
            kept = [before + ", ".join(map(ast.unparse, line.value.args)) + "," + after]
        elif before.strip() or ";" in after or empties_the_block:
            kept = [before + "pass" + after]
        else:
            kept = []
        lines[line.lineno - 1 : line.end_lineno] = kept
    return "\n".join(lines)


def _own_names(text: str) -> set[str]:
    """The names that the text defines or assigns. Its own `show` may do more than show."""
    names = set()
    for node in ast.walk(parse(text)):
        match node:
            case ast.FunctionDef(name) | ast.arg(name) | ast.Name(name, ast.Store()):
                names.add(name)
    return names


def _is_call_of(showing: set[str], line: ast.stmt) -> bool:
    """Whether this line only calls one of these functions, and not to write to a file."""
    match line:
        case ast.Expr(ast.Call(ast.Name(name), arguments, keywords)) if name in showing:
            return bool(arguments or not keywords) and all(k.arg != "file" for k in keywords)
    return False
