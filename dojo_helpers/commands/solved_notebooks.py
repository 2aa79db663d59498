"""Notebooks with the reference in place of every stub."""

import ast
from copy import deepcopy
from typing import Any

from dojo_helpers.coach.running.live_code import statements
from dojo_helpers.coach.saving.reference import reference_text, source_text
from dojo_helpers.lessons import exercise_in
from dojo_solutions.lessons import beat_472


def _solved_card(source: str) -> str:
    """An idea card's cell, with our answer in place of its function.

    The functions that an answer calls, and `math`, come from the lesson's earlier cells.
    """
    for node, stub in statements(source):
        if isinstance(node, ast.FunctionDef) and hasattr(beat_472, node.name):
            answer = source_text(beat_472.__name__, node.name, leave_out=vars(beat_472))
            source = source.replace(stub, answer.strip())
    return source


def fill_in(notebook: Any, checks: bool = True) -> Any:
    """A copy in which each exercise cell holds the reference, followed by its check.

    A cell tagged `card` gets our answer to that card. A cell in which attendees only change a
    setting has its solved text in its metadata, as `solved`.
    """
    solved = deepcopy(notebook)
    for cell in solved["cells"]:
        if name := exercise_in(cell):
            cell["source"] = reference_text(name).strip() + checks * f'\n\n\ncheck("{name}")'
        elif "card" in cell["metadata"].get("tags", []):
            cell["source"] = _solved_card("".join(cell["source"]))
        elif "solved" in cell["metadata"]:
            cell["source"] = cell["metadata"]["solved"]
    return solved
