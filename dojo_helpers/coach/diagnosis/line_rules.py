"""Rules about one line that does not do what it looks like."""

import ast

from dojo_helpers.coach.diagnosis.errors import failing_node
from dojo_helpers.coach.diagnosis.failure import Cause, Code, Failure, as_code, variable_changed_by
from dojo_helpers.coach.running.live_code import called

# Functions and methods that change nothing, so that calling one for no result is a slip.
ONLY_RETURN = """abs float int len list max mean min round sorted sqrt sum astype copy flatten ravel
    reshape transpose maximum minimum where split splitlines strip rstrip replace""".split()


CARET = Cause(
    "caret_is_not_power",
    "In Python, `^` is not a power: it mixes the bits of two whole numbers. Powers use `**`.",
)


def power_fails(failure: Failure) -> Cause | None:
    """An error on a line with `^ 2`, or a negative number under a root after one."""
    error = failure.first.error
    node = failing_node(error) if error else None
    at_caret = isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitXor)
    at_root = (
        isinstance(error, ValueError) and isinstance(node, ast.Call) and called(node) == "sqrt"
    )
    return CARET if (at_caret or at_root) and habit_of_another_language(failure) is CARET else None


def habit_of_another_language(code: Code) -> Cause | None:
    for node in code.nodes():
        match node:
            case ast.BinOp(_, ast.BitXor(), ast.Constant(2 | 3 | 0.5)):
                return CARET
            case ast.Expr(ast.UnaryOp(ast.UAdd(), ast.UnaryOp(ast.UAdd(), ast.Name(name)))):
                return Cause(
                    "other_language", f"In Python, `++{name}` does nothing. Write `{name} += 1`."
                )
    return None


def plus_after_equals(code: Code) -> Cause | None:
    for node in code.nodes():
        match node:
            case ast.Assign(_, ast.UnaryOp(ast.UAdd()) | ast.BinOp(ast.UnaryOp(ast.UAdd()))):
                return Cause("plus_after_equals", "`=+` replaces the value. To add, write `+=`.")
    return None


def dots_left(code: Code) -> Cause | None:
    """The dots are harmless above real code, but not as all that a loop or an `if` does."""
    for node in code.nodes():
        match node:
            case ast.For(body=[line]) | ast.If(body=[line]) | ast.With(body=[line]):
                if ast.unparse(line) == "...":
                    return DOTS_LEFT
            case ast.Return(ast.Constant(value)) if value is ...:
                return DOTS_LEFT
    return None


DOTS_LEFT = Cause(
    "dots_left", "Three dots `...` are still in the cell. Put your code in their place."
)


def rows_are_one_list(code: Code) -> Cause | None:
    """`[[0] * 3] * 2`, when its rows are then changed."""
    changed = {
        ast.unparse(node.value.value)
        for node in code.nodes()
        if isinstance(node, ast.Subscript | ast.Attribute) and isinstance(node.value, ast.Subscript)
        if isinstance(node.ctx, ast.Store) or getattr(node, "attr", "") == "append"
    }
    for node in code.nodes():
        match node:
            case ast.Assign([ast.Name(name)], ast.BinOp(ast.List([_]), ast.Mult())):
                if name in changed:
                    return Cause(
                        "rows_are_one_list",
                        f"{as_code(node)} repeats one list, so a change to one row changes them "
                        "all. Make a new list for each row, in a loop.",
                    )
    return None


def result_thrown_away(code: Code) -> Cause | None:
    for node in code.nodes():
        if isinstance(node, ast.Expr) and _changes_nothing(node.value):
            if _is_written_twice(node.value, code):
                continue
            cure = "Keep it with `name = ...`, add it to a list with `append`, or return it."
            if isinstance(node.value, ast.Compare):
                cure = "To change a value, write `=`: `==` only compares."
            return Cause(
                "result_thrown_away",
                f"The line {as_code(node)} works out a value, and then throws it away. {cure}",
            )
    return None


def _is_written_twice(value: ast.expr, code: Code) -> bool:
    """Then another line puts it to use, and the idle one does no harm."""
    same_kind = [node for node in code.nodes() if type(node) is type(value)]
    return [ast.dump(node) for node in same_kind].count(ast.dump(value)) > 1


def _changes_nothing(value: ast.expr) -> bool:
    if any(variable_changed_by(node) for node in ast.walk(value)):  # Such as `[rows.pop()]`.
        return False
    if isinstance(value, ast.Call):
        makes_a_record = called(value)[:1].isupper()
        return makes_a_record or (called(value) in ONLY_RETURN and not value.keywords)
    return isinstance(value, ast.BinOp | ast.UnaryOp | ast.Compare | ast.Subscript)
