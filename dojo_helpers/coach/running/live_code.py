"""Reading the attendee's live functions: which they are, and the text that they came from."""

import ast
import io
import linecache
import symtable
import tokenize
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial
from types import CodeType, FunctionType
from typing import Any

from dojo_solutions.steps import shell

LOADED = "<answer "  # Starts the file name of every function that `reuse` made.


def is_theirs(namespace: dict[str, Any]) -> bool:
    """Notebooks, scripts and saved answers all run under this name. Libraries do not."""
    return namespace.get("__name__") == "__main__"


def codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)


def globals_of(function: FunctionType) -> dict[str, Any]:
    """The global values that a function names."""
    names = (name for code in codes_in(function.__code__) for name in code.co_names)
    return {name: function.__globals__[name] for name in names if name in function.__globals__}


def functions_in(subject: Any) -> list[FunctionType]:
    """The attendee's functions that calling `subject` may reach, the subject's own first."""
    found: list[FunctionType] = []
    queue = [subject]
    for item in queue:
        parts: list[Any] = []
        if isinstance(item, FunctionType) and is_theirs(item.__globals__):
            found.append(item)
            parts = [*globals_of(item).values(), *(item.__defaults__ or ())]
        elif isinstance(item, type) and item.__module__ == "__main__":
            parts = [*vars(item).values(), *item.__bases__]
        elif isinstance(item, partial):
            parts = [item.func, *item.args]
        elif type(item).__module__ == "__main__":
            parts = [type(item)]
        parts.append(getattr(item, "__wrapped__", None))
        for part in parts:
            has_code = callable(part) or type(part).__module__ == "__main__"
            if has_code and not any(part is seen for seen in queue):
                queue.append(part)
    return found


def cell_of(code: CodeType) -> str:
    """The text of the cell or file that this code came from, or "" if there is none."""
    return "".join(linecache.getlines(code.co_filename)) or _cell_under_a_magic(code)


def _cell_under_a_magic(code: CodeType) -> str:
    """Python keeps no text for what a magic such as `%%time` compiles. Find it in the history."""

    def outline(code: CodeType) -> Any:  # The same for a function and for its guarded copy.
        names = {name for name in code.co_names if not name.startswith("__dojo")}
        return code.co_qualname, code.co_firstlineno, code.co_varnames, names

    for cell in reversed(shell().history_manager.input_hist_raw if shell() else []):
        if cell.lstrip().startswith("%%"):
            text = shell().transform_cell(cell.lstrip().partition("\n")[2])
            with suppress(SyntaxError):
                if outline(code) in map(outline, codes_in(compile(text, "<cell>", "exec"))):
                    return text
    return ""


def run_as_a_cell(text: str, filename: str, names: dict[str, Any]) -> dict[str, Any]:
    """Run text so that its functions can be guarded and quoted like a notebook's."""
    linecache.cache[filename] = (len(text), None, text.splitlines(keepends=True), filename)
    namespace = {**names, "__name__": "__main__"}
    exec(compile(text, filename, "exec"), namespace)
    return namespace


@lru_cache(maxsize=256)
def parse(text: str) -> ast.Module:
    """Shared between callers, so never change the tree. Text that isn't Python is empty."""
    try:
        return ast.parse(text)
    except SyntaxError:
        return ast.Module([], [])


@lru_cache(maxsize=64)
def code_lines(text: str) -> list[str]:
    """The text's lines, without their comments."""
    lines = text.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(text if parse(text).body else "").readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip()
    return lines


def first_line(node: Any) -> int:
    return min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])


def node_of(function: FunctionType) -> ast.FunctionDef | ast.Lambda | None:
    code = function.__code__
    found = [
        node
        for node in ast.walk(parse(cell_of(code)))
        if isinstance(node, ast.FunctionDef | ast.Lambda)
        and (getattr(node, "name", "<lambda>"), first_line(node))
        == (code.co_name, code.co_firstlineno)
    ]
    if len(found) > 1:  # Several lambdas on one line: take the last that starts before this code.
        starts = [(line, column) for line, _, column, end in code.co_positions() if end]
        inside = [node for node in found if (node.lineno, node.col_offset) <= min(starts)]
        found = sorted(inside, key=lambda node: -node.col_offset)
    return next(iter(found), None)


def called(node: ast.Call) -> str:
    """`sum` for both `sum(rows)` and `rows.sum()`."""
    return getattr(node.func, "attr", getattr(node.func, "id", ""))


def statements(text: str) -> Iterator[tuple[ast.stmt, str]]:
    """Each top-level statement, with its text as typed."""
    lines = text.split("\n")
    for node in parse(text).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node, "\n".join(lines[first_line(node) - 1 : node.end_lineno])
        else:
            yield node, ast.get_source_segment(text, node) or ""


def names_bound(text: str) -> set[str]:
    symbols = symtable.symtable(text, "<text>", "exec").get_symbols()
    return {s.get_name() for s in symbols if s.is_assigned() or s.is_imported()}


def names_used(text: str) -> list[str]:
    """The global names that a text reads."""
    tables = [symtable.symtable(text, "<text>", "exec")]
    for table in tables:
        tables.extend(table.get_children())
    symbols = (symbol for table in tables for symbol in table.get_symbols())
    used = (s for s in symbols if s.is_declared_global() or (s.is_global() and s.is_referenced()))
    return sorted({symbol.get_name() for symbol in used})


def join_statements(texts: list[str]) -> str:
    """Lay statements out as a module: imports first, and blank lines between the rest."""
    imports = {text for text in texts if text.startswith(("import ", "from "))}
    head = "\n".join(sorted(imports, key=lambda text: (text.startswith("from "), text)))
    rest = [text for text in dict.fromkeys(texts) if text not in imports]
    return "\n\n\n".join(filter(None, [head, *rest])) + "\n"


def without_docstring(body: list[ast.stmt]) -> list[ast.stmt]:
    """A body without the statements that do nothing: docstrings, `...` and `pass`."""
    return [
        node
        for node in body
        if not isinstance(node, ast.Pass)
        and not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
    ]
