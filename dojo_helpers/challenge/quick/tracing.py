"""Finding the formula that a distance computes, by running it once on unknown numbers.

Python does the arithmetic. This module only walks through the statements, so that it can follow
both branches when an `if` tests an unknown number. The branches join again at the end of the
loop's round, the comprehension's item or the function's call.
"""

import ast
import inspect
from collections.abc import Callable
from copy import deepcopy
from functools import cache, partial
from types import CodeType, FunctionType
from typing import Any, NamedTuple

import numpy as np

from dojo_helpers.challenge.quick.branches import NEVER, Sometimes, either, either_update
from dojo_helpers.challenge.quick.formulas import (
    A,
    B,
    Formula,
    Tape,
    Undecided,
    Unsupported,
    is_number,
)
from dojo_helpers.challenge.quick.stand_ins import STAND_INS, as_array, holds_formulas
from dojo_helpers.coach.running.live_code import is_theirs, node_of

MOST_ROUNDS = 100_000
MOST_CONDITIONS = 12  # Open at one time. Sorting, for example, would need thousands.
Variables = dict[str, Any]


class Ending(NamedTuple):
    """How some statements ended: `how` is "next", "continue", "break" or "return"."""

    how: str = "next"
    value: Any = None


class Outcome(NamedTuple):
    """What one path left behind: the variables that it may have set, and the lists' items."""

    ending: Ending
    variables: Variables
    items: dict[str, list[Any]]


class _Redirect(ast.NodeTransformer):
    """Sends every call, and every item of a comprehension, through the tracer."""

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        return _tracer_call("call", node.func, *node.args, keywords=node.keywords)

    def visit_ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> ast.AST:
        self.generic_visit(node)
        item, last = node.elt, node.generators[-1]
        while last.ifs:
            item = ast.IfExp(last.ifs.pop(), item, ast.Name("__never__", ast.Load()))
        later = ast.Lambda(ast.arguments([], [], None, [], [], None, []), item)
        return _tracer_call("present", ast.ListComp(_tracer_call("item", later), node.generators))

    visit_GeneratorExp = visit_ListComp


def _tracer_call(method: str, *arguments: ast.expr, keywords: Any = ()) -> ast.Call:
    function = ast.Attribute(ast.Name("__tracer__", ast.Load()), method, ast.Load())
    return ast.Call(function, list(arguments), list(keywords))


def _may_change(node: ast.AST) -> set[str]:
    """The variables that these statements set, or that they may change in place."""
    names = set()
    for part in ast.walk(node):
        match part:
            case ast.Name(name, ast.Store()) | ast.Subscript(ast.Name(name), _, ast.Store()):
                names.add(name)
            case ast.Attribute(ast.Name(name)):
                names.add(name)
    return names


def _compile(node: ast.expr | ast.stmt, file: str) -> CodeType:
    if isinstance(node, ast.expr):
        return compile(ast.Expression(node), file, "eval")
    return compile(ast.Module([node], []), file, "exec")


class _Tracer:
    def __init__(self) -> None:
        self.tape, self.rounds = Tape(), 0
        self._trees: dict[CodeType, Any] = {}
        self._compile, self._may_change = cache(_compile), cache(_may_change)

    def call(self, function: Any, /, *arguments: Any, **named: Any) -> Any:
        if isinstance(function, partial):
            return self.call(function.func, *function.args, *arguments, **function.keywords | named)
        if function is map:
            return [self.call(arguments[0], *items) for items in zip(*arguments[1:])]
        if function is np.zeros:  # It may be filled with formulas.
            return as_array(function(*arguments, **named))
        if isinstance(function, FunctionType) and (tree := self._tree_of(function)):
            return self._run_function(function, tree, arguments, named)
        if holds_formulas(arguments):
            if function in STAND_INS:
                return STAND_INS[function](*arguments, **named)
            if isinstance(function, np.ufunc) or getattr(function, "__module__", "") == "numpy":
                arguments = tuple(as_array(it) if type(it) is list else it for it in arguments)
        return function(*arguments, **named)

    def item(self, compute: Callable[[], Any]) -> Any:
        return self._on_every_path(lambda: Ending("return", compute()), {}, set()).value

    def present(self, items: list[Any]) -> list[Any]:
        return [item for item in items if item is not NEVER]

    def _tree_of(self, function: FunctionType) -> Any:
        """The redirected syntax tree of an attendee's or a card's function, else None."""
        if function.__code__ not in self._trees:
            is_card = function.__module__.startswith("dojo_solutions")
            node = node_of(function) if is_card or is_theirs(function.__globals__) else None
            tree = node and ast.fix_missing_locations(_Redirect().visit(deepcopy(node)))
            self._trees[function.__code__] = tree
        return self._trees[function.__code__]

    def _run_function(self, function: FunctionType, tree: Any, arguments: Any, named: Any) -> Any:
        given = inspect.signature(function, follow_wrapped=False).bind(*arguments, **named)
        given.apply_defaults()
        outer = [cell.cell_contents for cell in function.__closure__ or ()]
        variables = function.__globals__ | dict(zip(function.__code__.co_freevars, outer))
        variables |= given.arguments
        variables |= {"__tracer__": self, "__never__": NEVER}
        variables["__source__"] = function.__code__.co_filename

        def run() -> Ending:
            if isinstance(tree, ast.Lambda):
                return Ending("return", self._evaluate(tree.body, variables))
            return self._run_block(tree.body, variables)

        return self._on_every_path(run, variables, self._may_change(tree)).value

    def _evaluate(self, node: ast.expr | ast.stmt, variables: Variables) -> Any:
        return eval(self._compile(node, variables["__source__"]), variables)

    def _run_block(self, block: list[ast.stmt], variables: Variables) -> Ending:
        for node in block:
            ending = Ending()
            match node:
                case ast.If(test, yes, no):
                    ending = self._run_block(
                        yes if self._evaluate(test, variables) else no, variables
                    )
                case ast.For() | ast.While():
                    ending = self._run_loop(node, variables)
                case ast.Return(value):
                    ending = Ending("return", self._evaluate(value, variables) if value else None)
                case ast.Continue():
                    ending = Ending("continue")
                case ast.Break():
                    ending = Ending("break")
                case _:
                    self._evaluate(node, variables)
            if ending.how != "next":
                return ending
        return Ending()

    def _run_loop(self, loop: ast.For | ast.While, variables: Variables) -> Ending:
        def one_round() -> Ending:
            ending = self._run_block(loop.body, variables)
            return Ending() if ending.how == "continue" else ending

        for _ in self._rounds_of(loop, variables):
            ending = self._on_every_path(one_round, variables, self._may_change(loop))
            if ending.how != "next":
                return ending if ending.how == "return" else Ending()
        return self._run_block(loop.orelse, variables)

    def _rounds_of(self, loop: ast.For | ast.While, variables: Variables) -> Any:
        """Yields before each round, with the loop's variables set."""
        if isinstance(loop, ast.While):
            while self._evaluate(loop.test, variables):
                yield
            return
        unpacking = ast.Assign([loop.target], ast.Name("__item__", ast.Load()))
        code = _compile(ast.fix_missing_locations(unpacking), "<loop>")
        for item in self._evaluate(loop.iter, variables):
            if isinstance(item, Sometimes):
                raise Unsupported
            variables["__item__"] = item
            exec(code, variables)
            yield

    def _on_every_path(
        self, run: Callable[[], Ending], variables: Variables, names: set[str]
    ) -> Ending:
        """Run once for each way that the `if`s can go, and join what they leave in `names`."""
        lists = {name: variables[name] for name in names if type(variables.get(name)) is list}

        def outcome(ending: Ending) -> Outcome:
            values = {name: variables[name] for name in names if name in variables}
            return Outcome(ending, values, {name: items[:] for name, items in lists.items()})

        def restore(state: Outcome) -> None:
            variables.update(state.variables)
            for name, items in state.items.items():
                lists[name][:] = items

        def follow() -> Outcome:
            self.rounds += 1
            if self.rounds > MOST_ROUNDS or len(self.tape.assumed) > MOST_CONDITIONS:
                raise Unsupported
            restore(start)
            try:
                return outcome(run())
            except Undecided as undecided:
                condition = undecided.args[0]
            branches = []
            for truth in (True, False):
                self.tape.assumed[id(condition)] = truth
                branches.append(follow())
            del self.tape.assumed[id(condition)]
            return _joined(condition, branches[0], branches[1], start)

        start = outcome(Ending())
        restore(end := follow())
        return end.ending


def _joined(condition: Formula, yes: Outcome, no: Outcome, start: Outcome) -> Outcome:
    if yes.ending.how != no.ending.how:
        raise Unsupported  # The loop would end early for some pairs only.
    ending = Ending(yes.ending.how, either(condition, yes.ending.value, no.ending.value))
    variables = yes.variables | no.variables
    if ending.how != "return":
        for name in yes.variables.keys() & no.variables.keys():
            values = yes.variables[name], no.variables[name], start.variables.get(name)
            variables[name] = either_update(condition, *values)
    items = {name: either(condition, yes.items[name], no.items[name]) for name in start.items}
    return Outcome(ending, variables, items)


def formula_of(distance: Callable[..., Any], length: int) -> Any:
    """What `distance` returns for two unknown lists: a formula, a number, or None if it fails."""
    tracer = _Tracer()
    a, b = ([Formula(tracer.tape, None, (n,), side) for n in range(length)] for side in (A, B))
    try:
        result = tracer.call(distance, a, b)
    except (Exception, Undecided):  # It is the attendee's code, given numbers that it can't use.
        return None
    return result if is_number(result) else None
