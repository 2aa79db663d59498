"""An exception in plain words, at the attendee's own line."""

import ast
import builtins
import re
import traceback
from difflib import get_close_matches
from types import FrameType

from dojo_helpers.coach.diagnosis.error_words import PLAIN_WORDS
from dojo_helpers.coach.diagnosis.failure import Cause
from dojo_helpers.coach.running.guard import STOPS, Stop
from dojo_helpers.coach.running.live_code import LOADED, called, cell_of, is_theirs, parse
from dojo_helpers.coach.running.values import cut

RECORD_DESIGN = Cause(
    "record_design",
    "`namedtuple` takes two things: a name in quotes, and one list of field names, each in quotes.",
)


def _their_place(error: BaseException) -> tuple[FrameType | None, int]:
    """The last of the attendee's own lines that ran: in this notebook, if there is one."""
    steps = reversed(list(traceback.walk_tb(error.__traceback__)))
    for frame, number in sorted(steps, key=lambda s: s[0].f_code.co_filename.startswith(LOADED)):
        if is_theirs(frame.f_globals):
            return frame, number
    return None, 0


def their_frame(error: BaseException) -> FrameType | None:
    return _their_place(error)[0]


def their_line(error: BaseException) -> str:
    frame, number = _their_place(error)
    return "".join(cell_of(frame.f_code).split("\n")[number - 1 : number]).strip() if frame else ""


def their_nodes(error: BaseException) -> list[ast.AST]:
    """The parts of the syntax tree that start on the line that failed."""
    frame, number = _their_place(error)
    tree = parse(cell_of(frame.f_code) if frame else "")
    return [node for node in ast.walk(tree) if getattr(node, "lineno", 0) == number > 0]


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
    for pattern, name, message in PLAIN_WORDS:
        if match := re.search(pattern, headline(error)):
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
