"""The evidence that the rules look at, and the cause that they name."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from types import FunctionType
from typing import Any, NamedTuple

from dojo_coaching.spec import Exercise, Run
from dojo_helpers.coach.running.guard import Stop, guarded
from dojo_helpers.coach.running.live_code import LOADED, functions_in, node_of
from dojo_helpers.coach.running.runner import run_case
from dojo_helpers.coach.running.tracing import Trace, traced
from dojo_helpers.coach.running.values import cut
from dojo_helpers.lessons import CATALOG

Function = ast.FunctionDef | ast.Lambda


class Cause(NamedTuple):
    name: str  # What a check's `.mistake` holds.
    message: str


@dataclass
class Failure:
    """An answer that did not pass."""

    exercise: Exercise
    answer: Any
    runs: list[Run]
    failed: list[Run]

    @property
    def first(self) -> Run:
        """The smallest failing run, which the feedback shows."""
        return self.failed[0]

    @cached_property
    def replay(self) -> tuple[Run, Trace]:
        """The first failing call once more, recorded. Other exercises count as single steps."""
        trace = Trace()
        recording = traced(trace, step_over=CATALOG.keys() - {self.exercise.name})
        allowance = 0.01 if isinstance(self.first.error, Stop) else 1  # Once was long enough.
        with guarded(self.answer):
            run = run_case(self.exercise, self.answer, self.first.case, recording, allowance)
        return run, trace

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
        return (node for tree in self.trees for node in ast.walk(tree))


def reads(name: str, *trees: ast.AST) -> bool:
    """Whether the code uses the value of this variable."""
    return any(
        isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Load)
        for tree in trees
        for node in ast.walk(tree)
    )


def names_in(tree: ast.AST) -> list[str]:
    return [node.id for node in ast.walk(tree) if isinstance(node, ast.Name)]


def quoted(node: ast.AST) -> str:
    return f"`{cut(ast.unparse(node), 70)}`"
