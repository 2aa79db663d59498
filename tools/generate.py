"""Rewrites solutions/solution.ipynb.

Run it as `uv run python -m tools.generate`.
"""

import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from dojo_helpers.commands.solved_notebooks import fill_in
from dojo_helpers.workspace import SHIPPED, write_whole

OUTLINE = Path(__file__).with_name("solution_outline.md")
SOLUTION = SHIPPED / "solutions" / "solution.ipynb"


def solution_notebook() -> Any:
    """The outline as cells, without outputs. A word after ```python is that cell's tag."""
    from nbformat import v4

    outline = OUTLINE.read_text(encoding="utf-8")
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


def execute(notebook: Any, folder: Path, workspace: Path | None = None) -> Any:
    """Run every cell on this environment's Python, in `folder`, by default the workspace."""
    from nbclient import NotebookClient

    client = NotebookClient(notebook, timeout=900, record_timing=False, coalesce_streams=True)
    client.extra_arguments = ["--log-level=ERROR"]
    client.create_kernel_manager().kernel_spec_manager.kernel_dirs = []
    client.execute(cwd=str(folder), env={**os.environ, "DOJO_WORKSPACE": str(workspace or folder)})
    notebook.metadata["language_info"] = {"name": "python"}  # The same on every Python version.
    return notebook


def main() -> None:
    import nbformat

    print(f"Running {SOLUTION.name}...", flush=True)
    with TemporaryDirectory(prefix="dojo-") as folder:
        notebook = execute(solution_notebook(), Path(folder))
    write_whole(SOLUTION, f"{nbformat.writes(notebook)}\n".encode())
    print(f"Wrote {SOLUTION.name}.")


if __name__ == "__main__":
    main()
