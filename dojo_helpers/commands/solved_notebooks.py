"""Notebooks with the reference in place of every stub."""

import re
from copy import deepcopy
from typing import Any

from dojo_helpers.coach.saving.reference import reference_text


def exercise_in(cell: dict[str, Any]) -> str | None:
    """The name that a cell tagged `exercise` checks; None for any other cell."""
    if "exercise" not in cell["metadata"].get("tags", []):
        return None
    names = re.findall(r"check\([\"'](\w+)[\"']\)", "".join(cell["source"]))
    return names[-1] if names else None


def fill_in(notebook: Any, checks: bool = True) -> Any:
    """A copy in which each exercise cell holds the reference, followed by its check."""
    solved = deepcopy(notebook)
    for cell in solved["cells"]:
        if name := exercise_in(cell):
            cell["source"] = reference_text(name).strip() + checks * f'\n\n\ncheck("{name}")'
    return solved
