"""An exception in plain words, at the attendee's own line."""

import ast
import builtins
import re
from difflib import get_close_matches
from types import FrameType, TracebackType

from dojo_helpers.coach.diagnosis.error_words import PLAIN_WORDS
from dojo_helpers.coach.diagnosis.failure import Cause
from dojo_helpers.coach.running.guard import STOPS, Stop
from dojo_helpers.coach.running.live_code import LOADED, called, cell_of, is_theirs, parse
from dojo_helpers.coach.running.values import cut

RECORD_DESIGN = Cause(
    "record_design",
    "`namedtuple` takes two things: a name in quotes, and one list of field names, each in quotes.",
)


def _their_step(error: BaseException) -> TracebackType | None:
    """The last of the attendee's own lines that ran: in this notebook, if there is one."""
    steps, step = [], error.__traceback__
    while step:
        if is_theirs(step.tb_frame.f_globals):
            steps.append(step)
        step = step.tb_next
    here = [it for it in steps if not it.tb_frame.f_code.co_filename.startswith(LOADED)]
    return (here or steps)[-1] if steps else None


def their_frame(error: BaseException) -> FrameType | None:
    step = _their_step(error)
    return step.tb_frame if step else None


def their_line(error: BaseException) -> str:
    if not (step := _their_step(error)) or not step.tb_lineno:
        return ""
    lines = cell_of(step.tb_frame.f_code).split("\n")
    return "".join(lines[step.tb_lineno - 1 : step.tb_lineno]).strip()


def their_nodes(error: BaseException) -> list[ast.AST]:
    """The parts of the syntax tree that start on the line that failed."""
    if not (step := _their_step(error)):
        return []
    tree = parse(cell_of(step.tb_frame.f_code))
    return [node for node in ast.walk(tree) if getattr(node, "lineno", 0) == step.tb_lineno]


def failing_node(error: BaseException) -> ast.AST | None:
    """The operation that failed: the part of their line that a traceback would underline."""
    if not (step := _their_step(error)):
        return None
    code = step.tb_frame.f_code
    _, *end = list(code.co_positions())[step.tb_lasti // 2]  # An instruction takes two bytes.
    found = None
    for node in ast.walk(parse(cell_of(code))):  # Inner parts come last.
        if isinstance(node, ast.expr | ast.stmt):
            if [node.end_lineno, node.col_offset, node.end_col_offset] == end:
                found = node
    return found


def headline(error: BaseException) -> str:
    return cut(f"{type(error).__name__}: {error}".splitlines()[0])


def _did_you_mean(error: BaseException) -> str:
    """For a misspelled name or attribute, the nearest one that exists."""
    frame, name = their_frame(error), getattr(error, "name", None)
    if not (frame and name):
        return ""
    for variable, value in frame.f_locals.items():
        if isinstance(error, NameError) and name in getattr(value, "_fields", ()):
            return f" Did you mean `{variable}.{name}`?"
    in_the_notebook = frame.f_globals.keys() - {"ready", "hint"}
    choices = [list(frame.f_locals), [*in_the_notebook, *dir(builtins)]]
    for known in [dir(error.obj)] if isinstance(error, AttributeError) else choices:
        if near := get_close_matches(name.lower(), known, n=1, cutoff=0.8):
            return f" Did you mean `{near[0]}`?"
    return ""


def explain(error: BaseException) -> Cause | None:
    if isinstance(error, Stop):
        return Cause(error.args[0], STOPS[error.args[0]])
    calls = [called(node) for node in their_nodes(error) if isinstance(node, ast.Call)]
    if "namedtuple" in calls and getattr(error, "name", "") != "namedtuple":
        return RECORD_DESIGN
    node = failing_node(error)
    clue = headline(error) + (f" ¶{called(node)}" if isinstance(node, ast.Call) else "")
    for pattern, name, message in PLAIN_WORDS:
        if match := re.search(pattern, clue):
            message = message.format(*filter(None, match.groups()))
            misspelled = name in ("unknown_name", "no_such_attribute")
            return Cause(name, message + (_did_you_mean(error) if misspelled else ""))
    return None


def in_words(error: BaseException) -> str:
    """Lines to follow a function's name: "stopped with ...", their line, and the likely cause."""
    line, cause = their_line(error), explain(error)
    what = "had to be stopped." if isinstance(error, Stop) else f"stopped with `{headline(error)}`"
    lines = [what, line and f"Your line: `{cut(line)}`", cause and cause.message]
    return "\n".join(text for text in lines if text)
