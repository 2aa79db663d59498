"""Plain words under a cell that failed: one that Python can't read, or that stopped."""

import re
import sys
import traceback
from types import TracebackType
from typing import Any

from dojo_helpers.coach.output_limit import limit_output
from dojo_helpers.display.notes import Note
from dojo_solutions.steps import shell

CHECK = r"check\([\"']\w+[\"']\)\s*\Z"  # The last line of an exercise's cell.

# Functions whose latest cell could not be read or run, with the mistake's name and message.
unreadable: dict[str, tuple[str, str]] = {}


def _names_in(cell: str) -> list[str]:
    found = re.findall(r"^\s*(?:def|class|function) +(\w+)|^(\w+) *(?:=|<-)", cell, re.MULTILINE)
    return ["".join(groups) for groups in found]


def _before_cell(info: Any) -> None:
    """Forget old errors first, as a mended cell runs its own check."""
    for name in _names_in(info.raw_cell):
        unreadable.pop(name, None)


def _explain_syntax(cell: str) -> None:
    from dojo_helpers.coach.syntax import cause_of, error_in

    code = shell().transform_cell(cell)
    if not (error := error_in(code)):  # The error came from other text, such as an imported file.
        return
    mistake, advice = cause_of(error, code)
    line = "".join(code.split("\n")[(error.lineno or 1) - 1 :][:1]).strip()[:160]
    message = f"Python could not read line {error.lineno}: `{line}`\n{advice}"
    unreadable.update(dict.fromkeys(_names_in(cell), (mistake, message)))
    Note(f"✗ {message}", "bad").show()


def _advice_on_a_name(error: NameError, cell: str) -> str | None:
    from dojo_helpers.coach.skipped_cells import cells_to_run

    if advice := cells_to_run(str(error.name), cell, shell().user_ns):
        return advice
    if error.name in sys.modules["dojo_helpers"].__all__:
        return (
            f"`{error.name}` is not loaded yet. Run the lesson's first cell, then this one. "
            f"If that is not enough, add `from dojo_helpers import {error.name}`."
        )
    return None


def _explain_a_stop(error: Exception, cell: str) -> None:
    """Say why an exercise's cell stopped before its check."""
    from dojo_helpers.coach.diagnosis.errors import explain

    mistake, advice = explain(error) or ("cell_stopped", "")
    never_defined = [name for name in _names_in(cell) if name not in shell().user_ns]
    unreadable.update(dict.fromkeys(never_defined, (mistake, advice)))
    Note(f"✗ The cell stopped at this error, before its check.\n{advice}", "bad").show()


def _after_cell(result: Any) -> None:
    """Each explanation imports what it needs, so that a kernel starts without NumPy."""
    cell = result.info.raw_cell if result and result.info else ""
    error = result and (result.error_before_exec or result.error_in_exec)
    if isinstance(error, SyntaxError):
        _explain_syntax(cell)
    elif type(error) is NameError and (advice := _advice_on_a_name(error, cell)):
        Note(advice).show()
    elif isinstance(error, Exception) and re.search(rf"\n{CHECK}", cell):
        _explain_a_stop(error, cell)
    elif isinstance(error, NameError):
        from dojo_helpers.coach.diagnosis.errors import explain

        if cause := explain(error):
            Note(f"✗ {cause.message}", "bad").show()
    elif not error and re.search(rf"\n[ \t]+{CHECK}", cell) and "def " in cell:
        Note("The `check(...)` line is inside your function. Move it all the way left.").show()


def _is_raised_by_the_dojo(trace: TracebackType) -> bool:
    """Whether a `raise` of ours made this error, so that its message is meant for the attendee."""
    *_, (frame, _) = traceback.walk_tb(trace)
    is_ours = frame.f_globals.get("__name__", "").startswith(("dojo_helpers.", "dojo_solutions."))
    return is_ours and str(traceback.extract_tb(trace)[-1].line).startswith("raise ")


def _show_error(ipython: Any, kind: Any, error: Any, trace: Any, tb_offset: Any = None) -> None:
    """Show a stop, or an error that the dojo raises on purpose, with none of the dojo's code."""
    if kind is KeyboardInterrupt or _is_raised_by_the_dojo(trace):
        from dojo_helpers.coach.diagnosis.errors import their_line

        lines = ["○ You stopped this cell." if kind is KeyboardInterrupt else f"✗ {error}"]
        lines.append(f"It was at this line: {their_line(error)}")
        error._render_traceback_ = lambda: lines  # IPython shows this in place of the traceback.
    ipython.showtraceback((kind, error, trace), tb_offset=tb_offset)


def watch_cells() -> None:
    """Explain the errors of this notebook's cells from now on. Outside a notebook, do nothing."""
    if shell() and _after_cell not in shell().events.callbacks["post_run_cell"]:
        shell().events.register("pre_run_cell", _before_cell)
        shell().events.register("post_run_cell", _after_cell)
        shell().set_custom_exc((ValueError, OSError, LookupError, KeyboardInterrupt), _show_error)
        limit_output()
