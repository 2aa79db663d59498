"""The evidence that the rules look at, and the cause that they name."""

import ast
from collections.abc import Iterator
from functools import cached_property
from types import FunctionType
from typing import Any, NamedTuple

from dojo_coaching.spec import Case, Exercise, Run
from dojo_helpers.coach.running.guard import Stop, guarded
from dojo_helpers.coach.running.live_code import LOADED, functions_in, node_of
from dojo_helpers.coach.running.runner import run_case
from dojo_helpers.coach.running.tracing import Loop, Trace, functions_to_follow, traced
from dojo_helpers.coach.running.values import cut

Function = ast.FunctionDef | ast.Lambda


class Cause(NamedTuple):
    name: str  # What a check's `.mistake` holds.
    message: str


class Code:
    """An attendee's function. With no call to go by, any line may run and any loop may repeat."""

    def __init__(self, answer: Any) -> None:
        self.answer = answer

    @cached_property
    def tree(self) -> Function | None:
        """The syntax tree of the answer itself, if it is a function."""
        return node_of(self.answer) if isinstance(self.answer, FunctionType) else None

    @cached_property
    def trees(self) -> list[Function]:
        """The trees of the answer, its methods and its helpers, but not of reused answers."""
        functions = functions_in(self.answer)
        own = [it for it in functions if not it.__code__.co_filename.startswith(LOADED)]
        return [node for function in own if (node := node_of(function))]

    def nodes(self) -> Iterator[ast.AST]:
        """Every part of those trees, except the statements that did not run."""
        queue: list[ast.AST] = [*self.trees]
        for node in queue:
            yield node
            for child in ast.iter_child_nodes(node):
                has_own_line = isinstance(child, ast.stmt) and child.lineno > _line_of(node)
                if not has_own_line or self.has_run(child):
                    queue.append(child)

    def has_run(self, statement: ast.AST) -> bool:
        return True

    def has_repeated(self, loop: Loop) -> bool:
        return True

    def has_returned_early(self, loop: Loop) -> bool:
        return True


class Failure(Code):
    """An answer that did not pass, with what happened in the call that the feedback shows."""

    def __init__(self, exercise: Exercise, answer: Any, runs: list[Run], failed: list[Run]) -> None:
        super().__init__(answer)
        self.exercise, self.runs, self.failed = exercise, runs, failed
        self.first = failed[0]  # The smallest failing run.

    def record(self, case: Case) -> tuple[Run, Trace]:
        """Run a case once more, step by step."""
        trace, followed = Trace(), functions_to_follow(self.answer)
        allowance = 0.01 if isinstance(self.first.error, Stop) else 1  # Once was long enough.
        with guarded(self.answer, followed=followed):
            run = run_case(self.exercise, self.answer, case, traced(trace, followed), allowance)
        return run, trace

    @cached_property
    def replay(self) -> tuple[Run, Trace]:
        return self.record(self.first.case)

    @property
    def trace(self) -> Trace:
        return self.replay[1]

    @property
    def similar_runs(self) -> list[Run]:
        """The small runs that gave a result, and whose call is written like the failing one."""
        runs = [run for run in self.runs if not (run.error or run.case.is_long)]
        similar = [run for run in runs if run.case.call == self.first.case.call]
        return similar if self.first in similar else []

    def has_run(self, statement: ast.AST) -> bool:
        return statement in self.trace.ran

    def has_repeated(self, loop: Loop) -> bool:
        is_one_line = loop.body[0].lineno == loop.lineno  # Its rounds can't be counted.
        return is_one_line or self.trace.rounds.get(loop, 0) > 1

    def has_returned_early(self, loop: Loop) -> bool:
        """Whether the call ended inside this loop, although it was given more items than that."""
        sizes = [len(it) for it in self.first.case.values.values() if hasattr(it, "__len__")]
        has_more = not sizes or max(sizes) > self.trace.rounds.get(loop, 1)
        return has_more and self.trace.last in list(ast.walk(loop))


def _line_of(node: ast.AST) -> int:
    return getattr(node, "lineno", 0)


def reads(name: str, *trees: ast.AST) -> bool:
    """Whether the code uses the value of this variable."""
    return any(
        isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Load)
        for tree in trees
        for node in ast.walk(tree)
    )


def variable_changed_by(line: ast.AST) -> str | None:
    """`rows` for `rows = ...`, `rows += ...`, `rows[0] = ...`, `del rows[0]` and `rows.pop()`."""
    match line:
        case ast.Assign([target]) | ast.AugAssign(target) | ast.Delete([target]):
            while isinstance(target, ast.Subscript):
                target = target.value
            return ast.unparse(target)
        case ast.Expr(call):
            return variable_changed_by(call)
        case ast.Call(ast.Attribute(holder, method)) if method in (*CHANGE_IN_PLACE, "pop"):
            return ast.unparse(holder)
    return None


CHANGE_IN_PLACE = ("append", "extend", "sort", "remove", "reverse", "insert")


def is_put_to_use(name: str, tree: ast.AST) -> bool:
    """Whether the code reads this variable for anything but changing that same variable."""
    if isinstance(tree, ast.stmt) and variable_changed_by(tree) == name:
        return False
    if isinstance(tree, ast.Name):
        return reads(name, tree)
    return any(is_put_to_use(name, child) for child in ast.iter_child_nodes(tree))


def names_in(tree: ast.AST) -> list[str]:
    return [node.id for node in ast.walk(tree) if isinstance(node, ast.Name)]


def as_code(node: ast.AST) -> str:
    return f"`{cut(ast.unparse(node), 70)}`"
