"""For a name that Python does not know: which cells of the open lesson make it."""

import builtins
from difflib import SequenceMatcher
from textwrap import shorten
from typing import Any

from dojo_helpers.coach.running.live_code import code_lines, names_bound, names_used, parse
from dojo_helpers.lessons import LESSONS

MOST_LISTED = 4


def _cells_above(cell: str, history: list[str]) -> list[str]:
    """The lesson's code cells before this one. No editor says which lesson is open.

    It is taken to be the one that holds the most of the cells that this Python has run.
    """
    ran = {text.strip() for text in [*history, cell]}
    lessons = [[code.strip() for code in lesson.code] for lesson in LESSONS]
    cells = max(lessons, key=lambda codes: len("".join(ran.intersection(codes))))
    if ran.isdisjoint(cells):
        return []
    likeness = [SequenceMatcher(None, cell.split(), code.split()).ratio() for code in cells]
    is_their_own = max(likeness) < 0.5  # A cell that they added may stand anywhere.
    above = cells if is_their_own else cells[: likeness.index(max(likeness))]
    return [code for code in above if parse(code).body]


def _makers(name: str, above: list[str], known: dict[str, Any]) -> list[str]:
    """The cell that makes this name, and those that make what that cell lacks, in their order."""
    wanted, makers = {name}, []
    for code in reversed(above):
        if made := wanted & names_bound(code):
            makers.append(code)
            wanted |= set(names_used(code)) - known.keys() - set(dir(builtins))
            wanted -= made | names_bound(code)
    return makers[::-1]


def _first_line(code: str) -> str:
    line = code_lines(code)[parse(code).body[0].lineno - 1]
    return shorten(line, 60, placeholder=" ...")


def cells_to_run(name: str, cell: str, namespace: dict[str, Any]) -> str | None:
    """Advice on the cells to run, if the lesson makes this name above the cell that needs it."""
    above = _cells_above(cell, namespace.get("_ih", []))
    if not (makers := _makers(name, above, namespace)):
        return None
    opening = f"`{name}` is made by a cell above. A restart makes Python forget such names."
    if len(makers) > MOST_LISTED:
        return f"{opening}\nClick this cell, and choose Run → Run All Above Selected Cell."
    places = [
        "the lesson's first cell" if code == above[0] else f"the cell with `{_first_line(code)}`"
        for code in makers
    ]
    return f"{opening}\nRun {', then '.join(places)}, and then this one."
