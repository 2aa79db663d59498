"""Rules about loops. They hold for every exercise, so no lesson lists these slips."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from dojo_helpers.coach.diagnosis.errors import failing_node
from dojo_helpers.coach.diagnosis.failure import (
    Cause,
    Code,
    Failure,
    as_code,
    is_put_to_use,
    names_in,
    reads,
    variable_changed_by,
)
from dojo_helpers.coach.diagnosis.value_rules import fixed_size
from dojo_helpers.coach.running.live_code import called, without_docstring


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


def _statement_loops(code: Code) -> Iterator[tuple[ast.For | ast.While, list[ast.stmt]]]:
    """Each loop statement, with the lines that follow it in its block."""
    for node in code.nodes():
        block = getattr(node, "body", None)
        for place, line in enumerate(block if isinstance(block, list) else []):
            if isinstance(line, ast.For | ast.While) and code.has_run(line):
                yield line, node.body[place + 1 :]  # type: ignore[attr-defined]


def _always_returns(block: list[ast.stmt]) -> bool:
    last = (without_docstring(block) or [ast.Pass()])[-1]
    if isinstance(last, ast.If):
        return _always_returns(last.body) and _always_returns(last.orelse)
    return isinstance(last, ast.Return)


def _returns_a_running_total(loop: ast.For | ast.While) -> bool:
    """`total += ...`, and on the next line `return total`, both under an `if` in the loop."""
    for node in ast.walk(loop):
        match node:
            case ast.If(body=[*_, ast.AugAssign(ast.Name(name)), ast.Return() as end]):
                return reads(name, end)
    return False


def return_in_loop(code: Code) -> Cause | None:
    for loop, after in _statement_loops(code):
        may_go_on = any(isinstance(node, ast.Continue) for node in ast.walk(loop))
        never_repeats = _always_returns(loop.body) and not may_go_on
        too_early = never_repeats or (not after and _returns_a_running_total(loop))
        if isinstance(loop, ast.For) and too_early and code.has_returned_early(loop):
            return Cause(
                "return_in_loop",
                "`return` is inside the loop, so the function ends before it has seen all the "
                "items. A `return` that must wait for them all goes after the loop, lined up with "
                "the loop's start.",
            )
    return None


def _is_appended(name: str, node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and called(node) == "append" and reads(name, *node.args)


def _is_kept_as_best(name: str, loop: ast.For | ast.While) -> bool:
    """Whether the loop has `if value < name: name = value`, and changes it in no other way."""
    lines = [node for node in ast.walk(loop) if isinstance(node, ast.stmt)]
    changes = [line for line in lines if variable_changed_by(line) == name]
    tests = [line for line in loop.body if isinstance(line, ast.If) and reads(name, line.test)]
    return len(changes) == 2 and any(changes[1] in test.body for test in tests)


def restarted_in_loop(code: Code) -> Cause | None:
    """A total, a list or a best value that is set to its start in every round."""
    for loop, after in _statement_loops(code):
        for line in loop.body if code.has_repeated(loop) else []:
            match line:
                case ast.Assign([ast.Name(name)], start):
                    starts = ast.unparse(start) in ("0", "0.0", "[]", "math.inf", "float('inf')")
                    is_a_row = any(_is_appended(name, node) for node in code.nodes())
                    is_for_one_round = is_a_row or is_put_to_use(name, loop)
                    is_a_total = starts and reads(name, *after) and not is_for_one_round
                    is_fixed = starts or isinstance(start, ast.Constant)
                    if is_a_total or (is_fixed and _is_kept_as_best(name, loop)):
                        return Cause(
                            "restarted_in_loop",
                            f"{as_code(line)} is inside the loop, so each round forgets the rounds "
                            "before it. Move that line above the loop.",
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
    error = failure.first.error
    for loop in _loops(failure):
        unused = [name for name in loop.variables if name != "_" and not reads(name, *loop.body)]
        if not unused or (loop.calls("enumerate") and unused != loop.variables):
            continue
        walked: list[ast.AST] = [*getattr(loop.over, "args", [loop.over])]
        if loop.calls("range"):  # Only `range(len(things))` walks over something.
            walked = [it for end in walked[-1:] if _is_length(end) for it in ast.walk(end)]
        inside = [name for part in loop.body for name in _whole_or_fixed(part)]
        if error:
            failing = failing_node(error)
            inside = [n for n in inside if failing and n in ast.walk(failing)]
        # A loop that takes items out of its list is only counting its rounds.
        changed = [variable_changed_by(node) for node in loop.nodes()]
        for name in map(ast.unparse, walked):
            if name in [node.id for node in inside] and name not in changed:
                wanted = f"{name}[{unused[0]}]" if loop.calls("range") else "` and `".join(unused)
                return Cause(
                    "loop_variable_unused",
                    f"Inside the loop you use `{name}` and never `{unused[0]}`, which is what "
                    f"changes from round to round. To work on one item at a time, use `{wanted}`.",
                )
    return None


def _whole_or_fixed(node: ast.AST) -> Iterator[ast.Name]:
    """The names in some code, except in `len(things)` and `things[variable]`."""
    if isinstance(node, ast.Name):
        yield node
    elif not (_is_length(node) or (isinstance(node, ast.Subscript) and names_in(node.slice))):
        for child in ast.iter_child_nodes(node):
            yield from _whole_or_fixed(child)


def _is_length(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and called(node) == "len"


def loop_variable_assigned(code: Code) -> Cause | None:
    for loop, after in _statement_loops(code):
        match loop:
            case ast.For(ast.Name(name), _, [ast.Assign([ast.Name(assigned)]) as line]):
                if name == assigned and not reads(name, *after):
                    return Cause(
                        "loop_variable_assigned",
                        f"{as_code(line)} changes only the loop variable, and not the list that "
                        "it came from. Collect the new values in a new list, with `append`.",
                    )
    return None


def item_used_as_index(failure: Failure) -> Cause | None:
    error = failure.first.error
    match failing_node(error) if isinstance(error, TypeError | IndexError) else None:
        case ast.Subscript(things, ast.Name(name)) as node:
            for loop in _loops(failure):
                if loop.variables == [name] and ast.unparse(things) == ast.unparse(loop.over):
                    return Cause(
                        "item_used_as_index",
                        f"This `for` gives you each item itself, not its index. So use "
                        f"`{name}` as it is, in place of {as_code(node)}.",
                    )
    return None


def index_used_as_item(failure: Failure) -> Cause | None:
    error = failure.first.error
    if not error or "'int'" not in str(error):
        return None
    counters = [name for loop in _loops(failure) if loop.calls("range") for name in loop.variables]
    match failing_node(error):
        case (
            ast.Attribute(ast.Name(name))
            | ast.Subscript(ast.Name(name))
            | ast.For(_, ast.Name(name))
            | ast.Name(name)
        ) if name in counters:
            return Cause(
                "index_used_as_item",
                f"A loop over `range(...)` gives indexes, so `{name}` is 0, 1, 2 and so on. "
                "Loop over the list itself to get its items.",
            )
    return None


def past_the_end(failure: Failure) -> Cause | None:
    """An IndexError in a loop that counts to a fixed number, or one further than the length."""
    error = failure.first.error
    node = failing_node(error) if isinstance(error, IndexError) else None
    if not (isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Name)):
        return None
    index = node.slice.id
    if any(variable_changed_by(line) == ast.unparse(node.value) for line in failure.nodes()):
        return None  # Then the list may be too short, and the loop right.
    for loop in _loops(failure):
        if loop.calls("range") and loop.variables == [index]:
            match loop.over:
                case ast.Call(args=[*_, ast.Constant(int(size))]) if size > 1:
                    return fixed_size(size)
                case ast.Call(args=[*_, ast.BinOp(length, ast.Add())]) if _is_length(length):
                    return ONE_TOO_FAR
    for loop_line, _ in _statement_loops(failure):
        match loop_line:
            case ast.While(ast.Compare(ast.Name(name), [ast.LtE()], [length])):
                if name == index and _is_length(length):
                    return ONE_TOO_FAR
    return None


ONE_TOO_FAR = Cause(
    "one_past_the_end",
    "Your loop goes one step past the end of the list. Python counts from 0, so a list of 3 has "
    "the indexes 0, 1 and 2. Stop before the length, not at it.",
)
