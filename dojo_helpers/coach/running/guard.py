"""Running a beginner's code so that nothing in it can hang the kernel or damage the notebook.

A trace function can't stop a loop around a bare `except:`, and Windows and browsers have no
signals. So, for the length of a check, each function runs a copy of its code with a deadline
test at the top of every loop and function. A list that holds itself is stopped as it is made,
because `np.array` would fill the memory with it in one call.
"""

import ast
import builtins
import io
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from functools import lru_cache
from types import CodeType
from typing import Any

import numpy as np

from dojo_helpers.coach.running.live_code import cell_of, codes_in, functions_in, globals_of, parse

SECONDS = 1.0  # For one call. Keep it short: a runaway list takes 500 MB a second.
MOST_LINES = 20_000
DATA = (list, dict, set, np.ndarray)


class Stop(BaseException):
    """Ends a call. Its argument names the cause."""


class Watch(io.TextIOBase):
    """Watches one call: keeps its time, and stands in for its screen."""

    current: "Watch | None" = None

    def __init__(self, seconds: float) -> None:
        self.printed, self.lines = "", 0
        self.stopped: Stop | None = None
        self.deadline, self.modules = time.perf_counter() + seconds, len(sys.modules)

    def write(self, text: str) -> int:
        self.lines += text.count("\n")
        if len(self.printed) < 2000:
            self.printed += text[:2000]
        if self.lines > MOST_LINES:
            stop("print_flood")
        return len(text)


def stop(cause: str) -> None:
    """The first stop is remembered and raised again, so an `except:` can't swallow it."""
    if watch := Watch.current:
        watch.stopped = watch.stopped or Stop(cause)
        raise watch.stopped


def tick() -> bool:
    watch = Watch.current
    if watch and (watch.stopped or time.perf_counter() > watch.deadline):
        if watch.stopped or watch.modules == len(sys.modules):
            stop("endless_loop")
        # The time may have gone into importing a library.
        watch.deadline, watch.modules = time.perf_counter() + SECONDS / 2, len(sys.modules)
    return True


def _holds(value: Any, holder: Any) -> bool:
    if not isinstance(value, list | tuple):
        return False
    if value is holder:
        return True
    tick()
    return any(_holds(item, holder) for item in value if isinstance(item, list | tuple))


def stored(value: Any, holder: Any, spread: bool) -> Any:
    """With `spread`, the holder gets the value's items, so `a.extend(a)` is harmless."""
    if not (spread and value is holder) and _holds(value, holder):
        stop("list_inside_itself")
    return value


def _watch_stores(node: ast.AST) -> None:
    def through(value: ast.expr, holder: ast.expr, spread: bool) -> ast.expr:
        calls = any(isinstance(part, ast.Call | ast.NamedExpr) for part in ast.walk(holder))
        if calls or isinstance(value, ast.Starred):  # The holder is worked out a second time.
            return value
        arguments = [value, holder, ast.Constant(spread)]
        call = ast.Call(ast.Name("__dojo_stored__", ast.Load()), arguments, [])
        return ast.copy_location(call, value)

    match node:
        case ast.Call(ast.Attribute(holder, "append" | "insert" | "extend" as method), [*_, value]):
            node.args[-1] = through(value, holder, spread=method == "extend")
        case ast.Assign([ast.Subscript(holder, place)], value):
            node.value = through(value, holder, spread=isinstance(place, ast.Slice))
        case ast.AugAssign(ast.Name(name), ast.Add(), ast.List() | ast.Tuple() | ast.ListComp()):
            node.value = through(node.value, ast.Name(name, ast.Load()), spread=True)


@contextmanager
def watched(seconds: float | None) -> Iterator[Watch]:
    Watch.current = watch = Watch(seconds or SECONDS)
    try:
        with redirect_stdout(watch), redirect_stderr(watch):
            yield watch
    finally:
        Watch.current = None


@lru_cache(maxsize=64)
def _ticking_codes(cell: str, filename: str) -> dict[tuple[str, int], CodeType]:
    tree = ast.parse(cell if parse(cell).body else "")
    for node in list(ast.walk(tree)):
        call = ast.Call(ast.Name("__dojo_tick__", ast.Load()), [], [])
        if isinstance(node, ast.For | ast.While | ast.FunctionDef):
            node.body.insert(0, ast.Expr(call))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, call)
        _watch_stores(node)
    tree = ast.fix_missing_locations(tree)
    module = compile(tree, filename, "exec", flags=ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    codes = [((code.co_qualname, code.co_firstlineno), code) for code in codes_in(module)]
    keys = [key for key, _ in codes]  # Two lambdas on one line can't be told apart.
    return {key: code for key, code in codes if keys.count(key) == 1}


def _copy(data: Any) -> Any:
    """Two levels deep: enough for rows, and quick for 5,000 of them."""
    if type(data) is list:
        return [item.copy() if isinstance(item, DATA) else item for item in data]
    return data.copy()


def _restore(namespace: dict[str, Any], before: dict[str, Any]) -> None:
    for name in namespace.keys() - before.keys():
        del namespace[name]
    namespace.update(before)


@contextmanager
def guarded(subject: Any) -> Iterator[None]:
    """Inside, the subject's loops have deadlines and the notebook data that it names is a copy."""
    vars(builtins).update(__dojo_tick__=tick, __dojo_stored__=stored)
    with ExitStack() as undo:
        for function in functions_in(subject):
            code, namespace = function.__code__, function.__globals__
            undo.callback(_restore, namespace, dict(namespace))
            for name, value in globals_of(function).items():
                if isinstance(value, DATA):
                    namespace[name] = _copy(value)
            # In a kernel, exit() raises nothing and then ends the kernel.
            namespace["exit"] = namespace["quit"] = lambda *_: stop("calls_exit")
            if callable(namespace.get("display", print)):
                namespace["display"] = lambda *values, **_: print(*values)
            if callable(namespace.get("input", input)):
                namespace["input"] = lambda *_: stop("asks_for_input")
            undo.callback(setattr, function, "__code__", code)
            ticking = _ticking_codes(cell_of(code), code.co_filename)
            function.__code__ = ticking.get((code.co_qualname, code.co_firstlineno), code)
        yield
