"""Rules about one line that does not do what it looks like."""

import ast

from dojo_helpers.coach.diagnosis.failure import Cause, Failure, quoted
from dojo_helpers.coach.running.live_code import called

# Functions and methods that change nothing, so that calling one for no result is a slip.
ONLY_RETURN = """abs float int len list max mean min round sorted sqrt sum astype copy flatten ravel
    reshape transpose maximum minimum where split splitlines strip rstrip replace""".split()


def habit_of_another_language(failure: Failure) -> Cause | None:
    for node in failure.nodes():
        match node:
            case ast.BinOp(_, ast.BitXor(), ast.Constant(2 | 3 | 0.5)):
                return Cause(
                    "caret_is_not_power",
                    "In Python, `^` is not a power: it mixes the bits of two whole numbers. "
                    "Powers use `**`.",
                )
            case ast.Expr(ast.UnaryOp(ast.UAdd(), ast.UnaryOp(ast.UAdd(), ast.Name(name)))):
                return Cause(
                    "other_language", f"In Python, `++{name}` does nothing. Write `{name} += 1`."
                )
    return None


def plus_after_equals(failure: Failure) -> Cause | None:
    for node in failure.nodes():
        match node:
            case ast.Assign(_, ast.UnaryOp(ast.UAdd()) | ast.BinOp(ast.UnaryOp(ast.UAdd()))):
                return Cause("plus_after_equals", "`=+` replaces the value. To add, write `+=`.")
    return None


def dots_left(failure: Failure) -> Cause | None:
    """The dots are harmless above real code, but not as all that a loop or an `if` does."""
    for node in failure.nodes():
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


def rows_are_one_list(failure: Failure) -> Cause | None:
    """`[[0] * 3] * 2`, when its rows are then changed."""
    changed = {
        ast.unparse(node.value.value)
        for node in failure.nodes()
        if isinstance(node, ast.Subscript | ast.Attribute) and isinstance(node.value, ast.Subscript)
        if isinstance(node.ctx, ast.Store) or getattr(node, "attr", "") == "append"
    }
    for node in failure.nodes():
        match node:
            case ast.Assign([ast.Name(name)], ast.BinOp(ast.List([_]), ast.Mult())):
                if name in changed and not failure.first.error:
                    return Cause(
                        "rows_are_one_list",
                        f"{quoted(node)} repeats one list, so a change to one row changes them "
                        "all. Make a new list for each row, in a loop.",
                    )
    return None


def result_thrown_away(failure: Failure) -> Cause | None:
    if failure.first.error:
        return None
    for node in failure.nodes():
        if isinstance(node, ast.Expr) and _changes_nothing(node.value):
            cure = "Keep it with `name = ...`, add it to a list with `append`, or return it."
            if isinstance(node.value, ast.Compare):
                cure = "To change a value, write `=`: `==` only compares."
            return Cause(
                "result_thrown_away",
                f"The line {quoted(node)} works out a value, and then throws it away. {cure}",
            )
    return None


def _changes_nothing(value: ast.expr) -> bool:
    if isinstance(value, ast.Call):
        makes_a_record = called(value)[:1].isupper()
        return makes_a_record or (called(value) in ONLY_RETURN and not value.keywords)
    return isinstance(value, ast.BinOp | ast.UnaryOp | ast.Compare | ast.Subscript)
