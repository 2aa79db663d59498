"""Recording a call of the attendee's code, statement by statement.

    followed = functions_to_follow(function)
    with guarded(function, followed=followed), watched(), traced(trace := Trace(), followed):
        function(pixels)
    trace.steps  # What ran, and what each statement changed.

Values are only looked at in the first rounds of a loop. Later rounds are counted, which is quick.
"""

import ast
import builtins
import inspect
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from types import FrameType, FunctionType, ModuleType
from typing import Any

from dojo_helpers.coach.running.guard import Watch
from dojo_helpers.coach.running.live_code import cell_of, code_lines, codes_in, functions_in, parse
from dojo_helpers.coach.running.parts_of_lines import REPORTER
from dojo_helpers.coach.running.values import cut, short, with_its_size
from dojo_helpers.lessons import CATALOG

ROUNDS_SHOWN = 6
INNER_ROUNDS_SHOWN = 3  # Of a loop that runs inside another.
MOST_STEPS = 120
DEEPEST_CALL = 3
MOST_PARTS = 6  # Of one line.
VALUES_OF_A_PART = 3  # In a comprehension, a part has a value in each round.

Loop = ast.For | ast.While


@dataclass
class Step:
    """One row of the story. Rounds that are left out make one step, with no code."""

    code: str
    level: int  # How far it is indented: as in its function, and further inside a call.
    values: dict[str, str] = field(default_factory=dict)  # The variables that it set or changed.
    remark: str = ""
    round: int = 0  # On a loop's own line, the number of the round that starts.
    is_inner: bool = False  # Whether that loop runs inside another.
    parts: dict[str, list[str]] = field(default_factory=dict)  # What its parts gave on the way.


@dataclass
class Trace:
    steps: list[Step] = field(default_factory=list)
    ran: set[ast.stmt] = field(default_factory=set)  # Every statement that started.
    rounds: dict[Loop, int] = field(default_factory=dict)  # The most that each loop made.
    # How the last of the outermost calls ended: its `def`, its last statement, and its variables.
    function: ast.stmt | None = None
    last: ast.stmt | None = None
    variables: dict[str, Any] = field(default_factory=dict)

    def add(self, step: Step) -> None:
        if len(self.steps) < MOST_STEPS:
            self.steps.append(step)
        elif len(self.steps) == MOST_STEPS:
            self.steps.append(Step("", 0, remark="The rest is too long to show."))


@lru_cache(maxsize=64)
def _statements_by_line(cell: ast.Module) -> dict[int, ast.stmt]:
    """The innermost statement on each line. Of several on one line, the one that starts it."""
    found: dict[int, ast.stmt] = {}
    for node in ast.walk(cell):  # Outer statements come first.
        if isinstance(node, ast.stmt):
            for line in range(node.lineno, (node.end_lineno or 0) + 1):
                if line not in found or found[line].lineno < node.lineno:
                    found[line] = node
    return found


def _is_in(block: list[ast.stmt], node: ast.stmt | None) -> bool:
    return node is not None and block[0].lineno <= node.lineno <= (block[-1].end_lineno or 0)


def _names_set_by(node: ast.stmt) -> list[str]:
    """The variables that a statement assigns to, as a whole or in part."""
    targets = getattr(node, "targets", [getattr(node, "target", None)])
    names = []
    for target in targets:
        for part in getattr(target, "elts", [target]):
            while isinstance(part, ast.Subscript):
                part = part.value
            if part is not None:
                names.append(ast.unparse(part))
    return names


def _variables(frame: FrameType) -> dict[str, Any]:
    """A call's own variables, the notebook's that it names, and the attributes of their objects."""
    outside = {
        name: frame.f_globals[name] for name in frame.f_code.co_names if name in frame.f_globals
    }
    found = {}
    for name, value in {**frame.f_locals, **outside}.items():
        if type(value).__module__ == "__main__" and getattr(value, "__dict__", None):
            found.update({f"{name}.{key}": part for key, part in vars(value).items()})
        elif not (callable(value) or isinstance(value, ModuleType)):
            found[name] = value
    return found


def _with_values(test: ast.expr, variables: dict[str, Any]) -> str:
    """`5.0 < inf` for `gap < best`. Any other test stays as it is."""
    copy = ast.parse(ast.unparse(test), mode="eval")
    if isinstance(test, ast.Compare):
        for node in ast.walk(copy):
            if isinstance(node, ast.Name) and isinstance(variables.get(node.id), int | float | str):
                node.id = short(variables[node.id])
    return cut(ast.unparse(copy), 70)


class _Call:
    """Follows one running function. Python calls `on_event` at each of its lines."""

    def __init__(self, trace: Trace, frame: FrameType, caller: "_Call | None") -> None:
        self.trace, self.frame = trace, frame
        self.depth: int = caller.depth + 1 if caller else 0
        self.base_level: int = caller.level_of(caller.statement) + 1 if caller else 0
        self.in_a_loop: bool = bool(caller and (caller.loops or caller.in_a_loop))
        cell = cell_of(frame.f_code)
        self.lines, self.statements = code_lines(cell), _statements_by_line(parse(cell))
        self.definition = self.statements.get(frame.f_lineno)
        self.statement: ast.stmt | None = self.definition
        self.loops: dict[Loop, int] = {}  # The loops that are running, with their rounds so far.
        self.skipped: Loop | None = None  # The loop whose rounds are being left out.
        self.error: BaseException | None = None
        self.shown: dict[str, str] = {}
        self.parts: dict[str, list[str]] = {}  # Of the statement that is running.
        self.first_skipped, self.result = 0, ""
        self.printed = Watch.current.printed if Watch.current else ""
        if self.definition:
            self._record(self.definition)

    def level_of(self, node: ast.stmt | None) -> int:
        """One more for each block around the statement. An `elif` is level with its `if`."""
        parts = ast.walk(self.definition) if self.definition else []
        columns = {it.col_offset for it in parts if isinstance(it, ast.stmt) and _is_in([it], node)}
        return self.base_level + sum(column < getattr(node, "col_offset", 0) for column in columns)

    @property
    def is_inner(self) -> bool:
        """Whether the running loop is inside another."""
        return self.in_a_loop or len(self.loops) > 1

    def on_event(self, frame: FrameType, event: str, value: Any) -> Any:
        if event == "line":
            following = self.statements.get(frame.f_lineno)
            # Python also stops at a `def` as the call starts, and at a `with` as its block ends.
            ends_with = isinstance(following, ast.With) and _is_in(following.body, self.statement)
            if following not in (self.statement, self.definition, None) and not ends_with:
                self._move_to(following)
        elif event == "exception" and value[0] is not StopIteration:
            self.error = value[1]
        elif event == "return":
            self._end(value)
        return self.on_event

    def on_part(self, text: str, value: Any) -> None:
        is_telling = not (callable(value) or isinstance(value, Iterator | range))
        if is_telling and (text in self.parts or len(self.parts) < MOST_PARTS):
            values = self.parts.setdefault(text, [])
            if len(values) <= VALUES_OF_A_PART:
                values.append(with_its_size(value) if len(values) < VALUES_OF_A_PART else "...")

    def _changes(self, assigned: Collection[str] = ()) -> dict[str, str]:
        before = self.shown
        self.shown = {name: with_its_size(value) for name, value in _variables(self.frame).items()}
        return {
            name: text
            for name, text in self.shown.items()
            if name in assigned or before.get(name) != text
        }

    def _record(self, node: ast.stmt, remark: str = "", round: int = 0) -> None:
        if len(self.trace.steps) > MOST_STEPS:
            return
        last_line = node.lineno if hasattr(node, "body") else node.end_lineno
        code = " ".join(line.strip() for line in self.lines[node.lineno - 1 : last_line])
        if Watch.current and Watch.current.printed != self.printed:
            words = Watch.current.printed.removeprefix(self.printed).strip()
            remark = f"It prints `{cut(' ⏎ '.join(words.splitlines()), 70)}`. {remark}".strip()
            self.printed = Watch.current.printed
        has_set = not self.error and (round or not isinstance(node, Loop))
        values = self._changes(_names_set_by(node) if has_set else ())
        level = self.level_of(node)
        step = Step(cut(code, 120), level, values, remark, round, self.is_inner, dict(self.parts))
        self.trace.add(step)

    def _move_to(self, following: ast.stmt | None) -> None:
        """Record the statement that has ended. The one that follows tells how a test came out."""
        ended, self.statement = self.statement, following
        if following:
            self.trace.ran.add(following)
        if ended is None or ended is self.definition:
            return
        starts_round = isinstance(ended, Loop) and _is_in(ended.body, following)
        if starts_round:
            self._count_round(ended)  # type: ignore[arg-type]
        if self.skipped and following is not self.skipped:
            if not _is_in(self.skipped.body, following):
                self._stop_skipping(self.skipped, ended)
        if not self.skipped:
            if starts_round:
                self._record(ended, round=self.loops[ended])  # type: ignore[index]
            else:
                if isinstance(ended, Loop):
                    self.loops.pop(ended, None)
                self._record(ended, self._outcome(ended, following))
                if following and following in getattr(ended, "orelse", [])[:1]:
                    if following.col_offset > ended.col_offset:  # It is not an `elif`.
                        self.trace.add(Step("else:", self.level_of(ended)))
        if self.loops and not starts_round:
            self.loops = {
                loop: rounds
                for loop, rounds in self.loops.items()
                if following is loop or _is_in(loop.body, following)
            }
        self.error, self.parts = None, {}

    def _count_round(self, loop: Loop) -> None:
        rounds = self.loops[loop] = self.loops.get(loop, 0) + 1
        self.trace.rounds[loop] = max(rounds, self.trace.rounds.get(loop, 0))
        if not self.skipped:
            if rounds > (INNER_ROUNDS_SHOWN if self.is_inner else ROUNDS_SHOWN):
                self.skipped, self.first_skipped = loop, rounds

    def _stop_skipping(self, loop: Loop, ended: ast.stmt) -> None:
        first, last = self.first_skipped, self.loops[loop]
        which = f"Round {last} is" if first == last else f"Rounds {first} to {last:,} are"
        when = "After that" if ended is loop and not self.error else f"In round {last:,}"
        self.printed = Watch.current.printed if Watch.current else ""
        values = self._changes()
        remark = f"{which} not shown. {when}:" if values else f"{which} not shown."
        self.trace.add(Step("", self.level_of(loop), values, remark))
        self.skipped = None

    def _outcome(self, node: ast.stmt, following: ast.stmt | None) -> str:
        if self.error:
            kind = type(self.error).__name__
            return f"It stops here, with `{kind}`." if isinstance(self.error, Exception) else ""
        if isinstance(node, ast.If | ast.While) and node.body[0].lineno > node.lineno:
            test = _with_values(node.test, _variables(self.frame))
            ending = ", so the loop ends" if isinstance(node, ast.While) else ""
            return f"`{test}` is {'true' if _is_in(node.body, following) else 'false'}{ending}."
        if isinstance(node, ast.For) and node.body[0].lineno > node.lineno:
            return "No items are left, so the loop ends."
        if isinstance(node, ast.Return):
            return f"It returns {self.result}."
        return ""

    def _end(self, result: Any) -> None:
        last, failed = self.statement, self.error
        self.result = with_its_size(result)
        self._move_to(None)
        inner = getattr(last, "body", [None])[-1]  # As in `if done: return total`, on one line.
        if isinstance(inner, ast.Return) and result is not None:
            last = inner
        if not self.depth:
            self.trace.function, self.trace.last = self.definition, last
            self.trace.variables = dict(self.frame.f_locals)
        has_said_so = last is not inner and isinstance(last, ast.Return)
        if not (failed or has_said_so or self.frame.f_code.co_name == "__init__"):
            remark = f"The function ends, and returns {self.result}."
            self.trace.add(Step("", self.base_level, remark=remark))


def functions_to_follow(subject: Any) -> list[FunctionType]:
    """The subject and its helpers. A call of another exercise's answer counts as one step."""
    others = CATALOG.keys() - {getattr(subject, "__name__", "")}
    return [it for it in functions_in(subject) if it is subject or _top_name(it) not in others]


def _top_name(function: FunctionType) -> str:
    """`Model` for the method `Model.fit`."""
    return function.__qualname__.partition(".")[0]


def _on_part(text: str, value: Any) -> Any:
    frame = sys._getframe(1)
    while frame.f_back and frame.f_code.co_name[0] == "<":  # A comprehension, or a lambda.
        frame = frame.f_back
    call = getattr(frame.f_trace, "__self__", None)
    if isinstance(call, _Call) and not call.skipped:
        call.on_part(text, value)
    return value


@contextmanager
def traced(trace: Trace, followed: list[FunctionType]) -> Iterator[None]:
    """Record the calls of these functions, and of those that are defined inside them."""
    vars(builtins)[REPORTER] = _on_part
    codes = {id(code) for function in followed for code in codes_in(function.__code__)}

    def on_call(frame: FrameType, event: str, value: Any) -> Any:
        code = frame.f_code
        if id(code) not in codes or code.co_name[0] == "<":
            return None
        caller = _caller_of(frame)
        is_hidden = caller and (caller.skipped or caller.depth >= DEEPEST_CALL)
        if is_hidden or code.co_flags & inspect.CO_GENERATOR or len(trace.steps) > MOST_STEPS:
            return None
        return _Call(trace, frame, caller).on_event

    earlier = sys.gettrace()  # A debugger's, for example.
    sys.settrace(on_call)
    try:
        yield
    finally:
        sys.settrace(earlier)


def _caller_of(frame: FrameType) -> _Call | None:
    """The nearest call further out that is being followed."""
    outer = frame.f_back
    while outer and not isinstance(getattr(outer.f_trace, "__self__", None), _Call):
        outer = outer.f_back
    return outer.f_trace.__self__ if outer else None  # type: ignore[union-attr]
