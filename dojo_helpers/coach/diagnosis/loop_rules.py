"""Rules about loops. They hold for every exercise, so no lesson lists these slips."""

import ast
from collections.abc import Iterator
from typing import Any, NamedTuple

from dojo_helpers.coach.diagnosis.errors import their_nodes
from dojo_helpers.coach.diagnosis.failure import Cause, Failure, names_in, quoted, reads
from dojo_helpers.coach.running.live_code import called, without_docstring
from dojo_helpers.coach.running.values import same


class Loop(NamedTuple):
    """A `for` statement, or one `for` of a comprehension."""

    variables: list[str]
    over: ast.expr
    body: list[ast.AST]

    def nodes(self) -> Iterator[ast.AST]:
        return (node for part in self.body for node in ast.walk(part))

    def calls(self, function: str) -> bool:
        return isinstance(self.over, ast.Call) and called(self.over) == function


def _loops(failure: Failure) -> Iterator[Loop]:
    for node in failure.nodes():
        if isinstance(node, ast.For):
            yield Loop(names_in(node.target), node.iter, [*node.body])
        for part in getattr(node, "generators", []):
            others = [child for child in ast.iter_child_nodes(node) if child is not part]
            yield Loop(names_in(part.target), part.iter, [*others, *part.ifs])


def _statement_loops(failure: Failure) -> Iterator[tuple[ast.For | ast.While, list[ast.stmt]]]:
    """Each loop statement, with the lines that follow it in its block."""
    for node in failure.nodes():
        block = getattr(node, "body", None)
        for place, line in enumerate(block if isinstance(block, list) else []):
            if isinstance(line, ast.For | ast.While):
                yield line, node.body[place + 1 :]  # type: ignore[attr-defined]


def _always_returns(block: list[ast.stmt]) -> bool:
    last = (without_docstring(block) or [ast.Pass()])[-1]
    if isinstance(last, ast.If):
        return _always_returns(last.body) and _always_returns(last.orelse)
    return isinstance(last, ast.Return)


def _returns_a_running_total(loop: ast.For | ast.While) -> bool:
    totals = [ast.unparse(n.target) for n in ast.walk(loop) if isinstance(n, ast.AugAssign)]
    returns = [node for node in ast.walk(loop) if isinstance(node, ast.Return)]
    return isinstance(loop, ast.For) and any(reads(name, *returns) for name in totals)


def return_in_loop(failure: Failure) -> Cause | None:
    for loop, after in _statement_loops(failure):
        too_early = _always_returns(loop.body) or (not after and _returns_a_running_total(loop))
        if too_early and not failure.first.error:
            return Cause(
                "return_in_loop",
                "`return` is inside the loop, so the function ends too early. "
                "Let the loop finish: put one `return` after it, lined up with the loop's start.",
            )
    return None


def _is_appended(name: str, node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and called(node) == "append" and reads(name, *node.args)


def _is_kept_as_best(name: str, loop: ast.For | ast.While) -> bool:
    """Whether the loop itself has `if value < name: name = value`."""
    tests = [line for line in loop.body if isinstance(line, ast.If) and reads(name, line.test)]
    lines = [line for test in tests for line in test.body if isinstance(line, ast.Assign)]
    return any(name in names_in(line.targets[0]) for line in lines)


def restarted_in_loop(failure: Failure) -> Cause | None:
    """A total or a list that is set to its start in every round, and read after the loop."""
    for loop, after in _statement_loops(failure):
        for line in loop.body:
            match line:
                case ast.Assign([ast.Name(name)], start) if not failure.first.error:
                    starts = ast.unparse(start) in ("0", "0.0", "[]", "math.inf", "float('inf')")
                    is_a_row = any(_is_appended(name, node) for node in failure.nodes())
                    is_fixed = starts or isinstance(start, ast.Constant)
                    is_a_best = is_fixed and _is_kept_as_best(name, loop)
                    if is_a_best or (starts and reads(name, *after) and not is_a_row):
                        return Cause(
                            "restarted_in_loop",
                            f"{quoted(line)} is inside the loop, so each round forgets the rounds "
                            "before it. Move that line above the loop.",
                        )
    return None


def result_of_loop_unused(failure: Failure) -> Cause | None:
    """A list or a variable that is started before a loop and filled in it, but never read."""
    lines = failure.tree.body if isinstance(failure.tree, ast.FunctionDef) else []
    if failure.first.error or not (lines and isinstance(lines[-1], ast.Return)):
        return None
    filled = [
        node.value
        for node in failure.nodes()
        if isinstance(node, ast.Attribute) and node.attr == "append"
    ]
    names = [node for node in failure.nodes() if isinstance(node, ast.Name)]
    for name in (ast.unparse(line.targets[0]) for line in lines if isinstance(line, ast.Assign)):
        uses = [node for node in names if node.id == name]
        if len(uses) > 1 and all(isinstance(n.ctx, ast.Store) or n in filled for n in uses):
            return Cause(
                "result_of_loop_unused",
                f"You work out `{name}`, and then never use it. Look at {quoted(lines[-1])}: "
                f"should it use `{name}`?",
            )
    return None


def loops_in_the_wrong_order(failure: Failure) -> Cause | None:
    """`[x for x in row for row in rows]`"""
    for node in failure.nodes() if isinstance(failure.first.error, NameError) else []:
        match getattr(node, "generators", []):
            case [ast.comprehension(iter=ast.Name(name)), ast.comprehension(ast.Name(later))]:
                if name == later:
                    return Cause(
                        "loops_in_the_wrong_order",
                        f"`{name}` is used before its own `for` has made it. For a list of lists, "
                        f"give the loop over `{name}` square brackets of its own.",
                    )
    return None


def loop_variable_unused(failure: Failure) -> Cause | None:
    """The loop reads the whole list, or one fixed item of it, and not its loop variable."""
    for loop in _loops(failure):
        unused = [name for name in loop.variables if name != "_" and not reads(name, *loop.body)]
        if not unused or (loop.calls("enumerate") and unused != loop.variables):
            continue
        walked = loop.over.args if isinstance(loop.over, ast.Call) else [loop.over]
        if loop.calls("range"):  # Only `range(len(things))` walks over something.
            walked = walked[-1].args if _is_length(walked[-1]) else []  # type: ignore[attr-defined]
        measured = [n for it in loop.nodes() if _is_length(it) for n in ast.walk(it)]
        inside = [
            ast.unparse(n) for n in loop.nodes() if isinstance(n, ast.Name) and n not in measured
        ]
        for name in (name for name in map(ast.unparse, walked) if name in inside):
            wanted = f"{name}[{unused[0]}]" if loop.calls("range") else "` and `".join(unused)
            return Cause(
                "loop_variable_unused",
                f"Inside the loop you use `{name}` and never `{unused[0]}`, which is what changes "
                f"from round to round. To work on one item at a time, use `{wanted}`.",
            )
    return None


def _is_length(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and called(node) == "len"


def loop_variable_assigned(failure: Failure) -> Cause | None:
    for loop, after in _statement_loops(failure):
        match loop:
            case ast.For(ast.Name(name), _, [ast.Assign([ast.Name(assigned)]) as line]):
                if name == assigned and not reads(name, *after) and not failure.first.error:
                    return Cause(
                        "loop_variable_assigned",
                        f"{quoted(line)} changes only the loop variable, and not the list that "
                        "it came from. Collect the new values in a new list, with `append`.",
                    )
    return None


def item_used_as_index(failure: Failure) -> Cause | None:
    for loop in _loops(failure):
        for node in loop.nodes():
            match node:
                case ast.Subscript(things, ast.Name(name)) if loop.variables == [name]:
                    lookup = isinstance(failure.first.error, TypeError | IndexError)
                    if lookup and ast.unparse(things) == ast.unparse(loop.over):
                        return Cause(
                            "item_used_as_index",
                            f"This `for` gives you each item itself, not its index. So use "
                            f"`{name}` as it is, in place of {quoted(node)}.",
                        )
    return None


def index_used_as_item(failure: Failure) -> Cause | None:
    error = failure.first.error
    if not error or "'int'" not in str(error):
        return None
    counters = [name for loop in _loops(failure) if loop.calls("range") for name in loop.variables]
    for node in their_nodes(error):
        match node:
            case (
                ast.Attribute(ast.Name(name))
                | ast.Subscript(ast.Name(name))
                | ast.For(_, ast.Name(name))
            ) if name in counters:
                return Cause(
                    "index_used_as_item",
                    f"A loop over `range(...)` gives indexes, so `{name}` is 0, 1, 2 and so on. "
                    "Loop over the list itself to get its items.",
                )
    return None


def past_the_end(failure: Failure) -> Cause | None:
    """An IndexError in a loop that counts to a fixed number, or one further than the length."""
    if not isinstance(error := failure.first.error, IndexError):
        return None
    indexes = [node.slice for node in their_nodes(error) if isinstance(node, ast.Subscript)]
    for loop in _loops(failure):
        if loop.calls("range") and any(reads(name, *indexes) for name in loop.variables):
            match loop.over:
                case ast.Call(args=[*_, ast.Constant(int(size))]) if size > 1:
                    return _fixed_size(size)
                case ast.Call(args=[*_, ast.BinOp(length, ast.Add())]) if _is_length(length):
                    return ONE_TOO_FAR
    for loop_line, _ in _statement_loops(failure):
        match loop_line:
            case ast.While(ast.Compare(_, [ast.LtE()], [length])) if _is_length(length):
                return ONE_TOO_FAR
    return None


ONE_TOO_FAR = Cause(
    "one_past_the_end",
    "Your loop goes one step past the end of the list. Python counts from 0, so a list of 3 has "
    "the indexes 0, 1 and 2. Stop before the length, not at it.",
)


def _fixed_size(size: int) -> Cause:
    return Cause(
        "fixed_size",
        f"Your code has the fixed number {size}, so it only works up to, or at, that size. "
        "Take the number out, and go through all that the function is given, however much it is.",
    )


def _is_the_start_of(got: Any, expected: Any) -> bool:
    if isinstance(got, dict) and isinstance(expected, dict):
        got, expected = list(got.items()), list(expected.items())
    if isinstance(got, list | tuple) and isinstance(expected, list | tuple):
        return len(got) <= len(expected) and all(map(_is_the_start_of, got, expected))
    return same(got, expected)


def only_the_first_items(failure: Failure) -> Cause | None:
    """A number in the code cuts the result short, or spoils only the case of the real length."""
    run = failure.first
    if run.case.is_long:
        numbers = list(failure.nodes())
    elif run.got and not run.changed and _is_the_start_of(run.got, run.expected):
        numbers = [n.upper for n in failure.nodes() if isinstance(n, ast.Slice) and n.upper]
    else:
        return None
    values = [node.value for node in numbers if isinstance(node, ast.Constant)]
    limit = max((value for value in values if type(value) is int), default=0)
    return _fixed_size(limit) if limit > 1 and not run.error else None
