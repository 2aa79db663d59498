"""Rewrites solutions/solution.ipynb and the symptom table in organizer_notes.md.

Run it as `uv run python -m tools.generate`.
"""

import hashlib
import os
import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from dojo_helpers.coach.diagnosis.wording import symptom_of
from dojo_helpers.coach.saving.reference import reference_text
from dojo_helpers.commands.solved_notebooks import fill_in
from dojo_helpers.display.notes import to_html
from dojo_helpers.exercises import CATALOG, find
from dojo_helpers.exercises.spec import Exercise, Mistake
from dojo_helpers.workspace import SHIPPED, write_whole

OUTLINE = Path(__file__).with_name("solution_outline.md")
SOLUTION = SHIPPED / "solutions" / "solution.ipynb"
NOTES = SHIPPED / "organizer_notes.md"
START, END = "<!-- symptoms: generated -->", "<!-- end of symptoms -->"
COMMONEST = 4  # An exercise lists its mistakes from the commonest down.


def dojo_exercises() -> list[str]:
    return [name for name, lesson in CATALOG.items() if lesson.in_the_evening]


def reference_checksum() -> str:
    """Changes whenever the reference code of lessons 00 to 08 does."""
    text = "".join(reference_text(name) for name in dojo_exercises())
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def solution_notebook() -> Any:
    """The outline as cells, without outputs. A word after ```python is that cell's tag."""
    from nbformat import v4

    outline = OUTLINE.read_text(encoding="utf-8").replace("CHECKSUM", reference_checksum())
    cells = []
    for prose, tags, code in re.findall(r"(.*?)(?:```python(.*?)\n(.*?)\n```|\Z)", outline, re.S):
        if prose.strip():
            cells.append(v4.new_markdown_cell(prose.strip()))
        if code:
            cells.append(v4.new_code_cell(code, metadata={"tags": tags.split()}))
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number:02}"
    kernel = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}
    return fill_in(v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), checks=False)


def execute(notebook: Any, folder: Path) -> Any:
    """Run every cell on this environment's Python, with `folder` as the workspace."""
    from nbclient import NotebookClient

    client = NotebookClient(notebook, timeout=900, record_timing=False, coalesce_streams=True)
    client.extra_arguments = ["--log-level=ERROR"]
    client.create_kernel_manager().kernel_spec_manager.kernel_dirs = []
    client.execute(cwd=str(folder), env={**os.environ, "DOJO_WORKSPACE": str(folder)})
    notebook.metadata["language_info"] = {"name": "python"}  # The same on every Python version.
    return notebook


def _row(exercise: Exercise, mistake: Mistake) -> str:
    seen = symptom_of(exercise, mistake)
    row = f"<tr><td>{to_html(seen)}</td><td>{to_html(mistake.message)}</td></tr>"
    return row.replace("\n", "<br>").replace("&#x27;", "'")


@cache
def _symptoms(name: str) -> str:
    exercise = find(name)
    rows = [_row(exercise, mistake) for mistake in exercise.mistakes[:COMMONEST]]
    return "\n".join(
        [
            f"<details><summary>{CATALOG[name].number:02}: <code>{name}</code></summary><table>",
            "<tr><th>What they see</th><th>The cause and the cure</th></tr>",
            *rows,
            "</table></details>",
        ]
    )


def with_symptoms(notes: str) -> str:
    if START not in notes or END not in notes:
        raise ValueError(f"{NOTES.name} needs the lines {START} and {END}")
    table = "\n".join([START, *map(_symptoms, dojo_exercises()), END])
    return notes.partition(START)[0] + table + notes.partition(END)[2]


def main() -> None:
    import nbformat

    write_whole(NOTES, with_symptoms(NOTES.read_text(encoding="utf-8")).encode())
    print(f"Wrote {NOTES.name}. Running {SOLUTION.name}...", flush=True)
    with TemporaryDirectory(prefix="dojo-") as folder:
        notebook = execute(solution_notebook(), Path(folder))
    write_whole(SOLUTION, f"{nbformat.writes(notebook)}\n".encode())
    print(f"Wrote {SOLUTION.name}.")


if __name__ == "__main__":
    main()
