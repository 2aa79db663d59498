"""Running a beginner's code so that it can't hang the kernel or change the notebook's data.

    with guarded(function), watched() as watch:
        function(pixels)  # Raises `Stop` if it never ends. What it prints is in `watch.printed`.

A trace function can't stop a loop around a bare `except:`, and Windows and browsers have no
signals. So a guarded function runs a copy of its code that counts a step at the top of every loop
and function. Work is counted, not time on the clock, so a laptop that stalls is not blamed.
"""

import ast
import builtins
import io
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from functools import lru_cache
from time import process_time
from types import CodeType
from typing import Any

from dojo_helpers.coach.running.live_code import (
    called,
    cell_of,
    codes_in,
    functions_in,
    globals_of,
    is_theirs,
    parse,
)
from dojo_helpers.coach.running.parts_of_lines import report_parts
from dojo_helpers.coach.running.values import COPIED, fresh_copy

MOST_STEPS = 4_000_000
# A loop whose every round is heavy would take too long to reach that. So the processor's time
# counts too, but only so much between two steps: a longer gap is an import, or a stall.
MOST_SECONDS = 2.0
LONGEST_GAP = 0.1
MOST_PRINTED = 2000  # Characters that are kept.

STOPS = {
    "endless_loop": "It looks like an endless loop. Does each round bring the loop closer to its "
    "end? Does it add to the list that it walks over?",
    "asks_for_input": "It waits for someone to type. Take out `input()`: the values arrive "
    "through the parameters in the `def` line.",
    "calls_exit": "`exit()` would end the whole notebook. To leave a function, use `return`.",
    "huge_result": "The result is huge: far more values than went in. "
    "Look for a loop or a `*` that repeats too much.",
    "list_inside_itself": "This puts a list inside itself. Did you mean another variable?",
    "check_inside": "The `check(...)` line is inside your function. Move it all the way left.",
}


class Stop(BaseException):
    """Ends a call. Its argument is a key of `STOPS`."""


class Watch(io.TextIOBase):
    """Watches one call: counts its work, and stands in for its screen."""

    current: "Watch | None" = None

    def __init__(self, allowance: float) -> None:
        self.allowance = allowance
        self.printed = ""
        self.stopped: Stop | None = None
        self.steps, self.seconds, self._last_look = 0, 0.0, process_time()

    def write(self, text: str) -> int:
        self.printed += text[: MOST_PRINTED - len(self.printed)]
        return len(text)

    def is_spent(self) -> bool:
        now = process_time()
        self.seconds += min(now - self._last_look, LONGEST_GAP)
        self._last_look = now
        return max(self.steps / MOST_STEPS, self.seconds / MOST_SECONDS) > self.allowance


def stop(cause: str) -> None:
    """The first stop is remembered and raised again, so an `except:` can't swallow it."""
    if watch := Watch.current:
        watch.stopped = watch.stopped or Stop(cause)
        raise watch.stopped


def _count_step() -> bool:
    if watch := Watch.current:
        watch.steps += 1
        # Reading the clock is slow, so a loop that has proved to be quick is looked at less often.
        if watch.stopped or ((watch.steps < 64 or watch.steps % 64 == 0) and watch.is_spent()):
            stop("endless_loop")
    return True


def _holds(value: Any, holder: Any) -> bool:
    if not isinstance(value, list | tuple):
        return False
    if value is holder:
        return True
    _count_step()
    return any(_holds(item, holder) for item in value if isinstance(item, list | tuple))


def _checked_append(holder: Any, value: Any) -> Any:
    """Stop `rows.append(rows)`. `np.array` would fill the memory with that list in one call."""
    if _holds(value, holder):
        stop("list_inside_itself")
    return value


def _call_of(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


def _may_never_end(node: ast.AST) -> bool:
    """A `while` loop, or a `for` loop over an unknown call or over a list that it may add to."""
    if not isinstance(node, ast.For):
        return isinstance(node, ast.While)
    calls = {called(part) for part in ast.walk(node.iter) if isinstance(part, ast.Call)}
    if calls - {"range", "len", "zip", "enumerate", "reversed", "sorted"}:
        return True
    walked = {part.id for part in ast.walk(node.iter) if isinstance(part, ast.Name)}
    for part in ast.walk(node):
        match part:
            case ast.Attribute(ast.Name(name)) | ast.AugAssign(ast.Name(name)) if name in walked:
                return True
    return False


@lru_cache(maxsize=256)
def _counting_codes(
    cell: str, filename: str, light: bool, with_parts: bool
) -> dict[tuple[str, int], CodeType]:
    """The cell's functions, compiled again with steps. The keys are their names and lines."""
    tree = ast.parse(cell if parse(cell).body else "")
    if with_parts:
        report_parts(tree)
    for node in list(ast.walk(tree)):
        if light and not _may_never_end(node):
            continue
        match node:
            case ast.For() | ast.While() | ast.FunctionDef():
                node.body.insert(0, ast.Expr(_call_of("__dojo_step__")))
            case ast.comprehension():
                node.ifs.insert(0, _call_of("__dojo_step__"))
            case ast.Call(ast.Attribute(ast.Name() as holder, "append"), [value]):
                if not isinstance(value, ast.Starred):
                    checked = _call_of("__dojo_append__", holder, value)
                    node.args[0] = ast.copy_location(checked, value)
    tree = ast.fix_missing_locations(tree)
    module = compile(tree, filename, "exec", flags=ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    codes = [((code.co_qualname, code.co_firstlineno), code) for code in codes_in(module)]
    keys = [key for key, _ in codes]  # Two lambdas on one line can't be told apart.
    return {key: code for key, code in codes if keys.count(key) == 1}


def _restore(namespace: dict[str, Any], before: dict[str, Any]) -> None:
    for name in namespace.keys() - before.keys():
        del namespace[name]
    namespace.update(before)


@contextmanager
def watched(allowance: float = 1) -> Iterator[Watch]:
    """Give one call of a guarded function its allowance of work, and catch what it prints."""
    Watch.current = watch = Watch(allowance)
    try:
        with redirect_stdout(watch), redirect_stderr(watch):
            yield watch
    finally:
        Watch.current = None


@contextmanager
def guarded(subject: Any, light: bool = False, followed: Collection[Any] = ()) -> Iterator[None]:
    """Inside, the subject's loops count steps, and the notebook data that it names is a copy.

    With `light`, only loops that may never end are counted, so the code runs at its full speed.
    The functions in `followed` also report the parts of their lines, for `tracing`.
    """
    vars(builtins).update(__dojo_step__=_count_step, __dojo_append__=_checked_append)
    with ExitStack() as undo:
        for function in functions_in(subject):
            code, namespace = function.__code__, function.__globals__
            undo.callback(_restore, namespace, dict(namespace))
            for name, value in globals_of(function).items():
                if isinstance(value, COPIED):
                    namespace[name] = fresh_copy(value)
            # In a kernel, exit() raises nothing and then ends the kernel.
            stand_ins = {
                "exit": lambda *_: stop("calls_exit"),
                "quit": lambda *_: stop("calls_exit"),
                "input": lambda *_: stop("asks_for_input"),
                "display": lambda *values, **_: print(*values),
            }
            for name, stand_in in stand_ins.items():
                value = namespace.get(name, stand_in)
                if callable(value) and not is_theirs(getattr(value, "__globals__", {})):
                    namespace[name] = stand_in
            undo.callback(setattr, function, "__code__", code)
            counting = _counting_codes(cell_of(code), code.co_filename, light, function in followed)
            function.__code__ = counting.get((code.co_qualname, code.co_firstlineno), code)
        yield
