"""Plain words under an exercise cell that failed, so that its check never ran."""

import re
import sys
from typing import Any

from dojo_helpers.display.notes import Note
from dojo_solutions.steps import shell

CHECK = r"check\([\"']\w+[\"']\)\s*\Z"  # The last line of an exercise's cell.

# Functions whose latest cell could not be read or run, with the mistake's name and message.
unreadable: dict[str, tuple[str, str]] = {}

# The first pattern found in "ErrorType: message ¶ the line" wins.
PLAIN_WORDS = [
    (
        r"IndentationError|TabError|'return' outside function",
        "wrong_indentation",
        "The spaces at the start of this line do not fit. After a line that ends in `:`, go four "
        "spaces further right. Lines of one block start in the same column.",
    ),
    (
        r"¶\s*\.\.\. *\w",
        "dots_left",
        "The three dots `...` are still in front of your code. Delete them.",
    ),
    (
        r'¶\s*def \w+\(([\w ]*, *)?["\d]',
        "value_in_def_line",
        "A `def` line holds the names of the parameters, with no quotes and no values. "
        "The values come later, when the function is called.",
    ),
    (
        r"¶.*(\{\s*$|^\s*\}|\+\+|&&|\|\||=>|<-|\bfor ?\(.*;)"
        r"|¶\s*(var|let|const|function|int|double|public|else if|//|\}) ?",
        "other_language",
        "This line looks like another language. Python starts a block with `:` and indentation, "
        "declares no variables, and writes `+= 1`, `and`, `or`, `elif` and `# comment`.",
    ),
    (r"expected ':'", "missing_colon", "A line with `def`, `for`, `if` or `else` ends in `:`."),
    (
        r"never closed|unmatched|does not match",
        "unclosed_bracket",
        "Each opening bracket needs a closing one of the same kind. Count them on this line.",
    ),
    (
        r"unterminated|invalid character '[“”‘’]",
        "unclosed_quote",
        'A string starts and ends with the same straight quote, as in `"text"`.',
    ),
    (r"meant '=='", "assignment_as_test", "`=` gives a name to a value. To compare, write `==`."),
    (r"¶.*\((int|float|double)\) ?\w", "other_language", "Python converts with `int(value)`."),
    (r"¶.*%\*%", "other_language", "Python writes the matrix product as `@`."),
    (r"¶.*\w\[ ?,", "other_language", "For all rows, write a colon, as in `table[:, 0]`."),
    (r"¶.*\w\(-?\w*:-?\w*\)", "round_slice", "A slice goes in square brackets: `things[2:4]`."),
    (r"¶.*(\(,\)|\+ *[!,])", "text_without_quotes", 'Text needs quotes, also one mark: `","`.'),
    (r"", "syntax_error", "Look for a missing comma, `+`, bracket or colon, here or a line above."),
]


def _names_in(cell: str) -> list[str]:
    found = re.findall(r"^\s*(?:def|class|function) +(\w+)|^(\w+) *(?:=|<-)", cell, re.MULTILINE)
    return ["".join(groups) for groups in found]


def _before_cell(info: Any) -> None:
    """Forget old errors first, as a mended cell runs its own check."""
    for name in _names_in(info.raw_cell):
        unreadable.pop(name, None)


def _after_cell(result: Any) -> None:
    cell = result.info.raw_cell if result and result.info else ""
    error = result and (result.error_before_exec or result.error_in_exec)
    if not isinstance(error, SyntaxError):
        if isinstance(error, NameError) and error.name in sys.modules["dojo_helpers"].__all__:
            Note(
                f"`{error.name}` is not loaded yet. Run the lesson's first cell, then this one."
            ).show()
        elif isinstance(error, Exception) and re.search(rf"\n{CHECK}", cell):
            # Imported here, as it brings NumPy along.
            from dojo_helpers.coach.diagnosis.errors import explain

            mistake, advice = explain(error) or ("cell_stopped", "")
            never_defined = [name for name in _names_in(cell) if name not in shell().user_ns]
            unreadable.update(dict.fromkeys(never_defined, (mistake, advice)))
            Note(f"✗ The cell stopped at this error, before its check.\n{advice}", "bad").show()
        if not error and re.search(rf"\n[ \t]+{CHECK}", cell) and "def " in cell:
            Note("The `check(...)` line is inside your function. Move it all the way left.").show()
        return
    line = (error.text or "").strip()[:160]
    # A line that Python can't read has no syntax tree. Leave out what its strings and comments say.
    code = re.sub(r"\".*?\"|'.*?'", '""', line).partition("#")[0]
    clue = f"{type(error).__name__}: {error.msg} ¶{code}"
    mistake, advice = next(row[1:] for row in PLAIN_WORDS if re.search(row[0], clue))
    where = f"line {error.lineno}" + (f": `{line}`" if line else ".")
    message = f"Python could not read {where}\n{advice}"
    unreadable.update(dict.fromkeys(_names_in(cell), (mistake, message)))
    if "check(" in cell:
        Note(f"✗ {message}", "bad").show()


def watch_cells() -> None:
    if shell() and _after_cell not in shell().events.callbacks["post_run_cell"]:
        shell().events.register("pre_run_cell", _before_cell)
        shell().events.register("post_run_cell", _after_cell)
