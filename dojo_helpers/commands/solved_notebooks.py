"""Notebooks with the reference in place of every stub."""

from copy import deepcopy
from typing import Any

from dojo_helpers.coach.saving.reference import reference_text
from dojo_helpers.lessons import exercise_in


def fill_in(notebook: Any, checks: bool = True) -> Any:
    """A copy in which each exercise cell holds the reference, followed by its check."""
    solved = deepcopy(notebook)
    for cell in solved["cells"]:
        if name := exercise_in(cell):
            cell["source"] = reference_text(name).strip() + checks * f'\n\n\ncheck("{name}")'
    return solved
