"""The solved lessons, run and written as web pages to read."""

import os
import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbconvert import HTMLExporter
from nbformat.v4 import new_markdown_cell, new_notebook

from dojo_helpers.commands.launch import OwnPython
from dojo_helpers.commands.packing import write_workbook
from dojo_helpers.lessons import LESSONS
from dojo_solutions.steps import steps

INDEX = """# Digits Recognizer dojo: the solved lessons

These pages show every answer. To try the lessons yourself first, [open the dojo](../index.html).
There are also [the slides](../files/slides.html).

"""
WIDGET = "application/vnd.jupyter.widget-view+json"


def _execute(path: Path, workspace: Path) -> nbformat.NotebookNode:
    notebook = nbformat.read(path, as_version=4)
    client = NotebookClient(notebook, store_widget_state=False)
    client.km = client.create_kernel_manager()
    client.km.kernel_spec_manager = OwnPython()
    try:
        return client.execute(cwd=path.parent, env={**os.environ, "DOJO_WORKSPACE": str(workspace)})
    except CellExecutionError as error:
        raise ValueError(f"{path.name} stopped at {error.ename}: {error.evalue}") from None


def _write_page(notebook: nbformat.NotebookNode, page: Path, title: str) -> None:
    for cell in notebook.cells:
        if cell.cell_type == "code":  # A drawing pad needs a running Python.
            cell.outputs = [shown for shown in cell.outputs if WIDGET not in shown.get("data", {})]
    exporter = HTMLExporter(exclude_input_prompt=True, exclude_output_prompt=True)
    html, _ = exporter.from_notebook_node(notebook, {"metadata": {"name": title}})
    html = re.sub(r'(href="[\w./]+)\.(ipynb|md)\b', r"\1.html", html)  # Links lead to pages.
    page.parent.mkdir(parents=True, exist_ok=True)
    page.write_text(html, encoding="utf-8")


def _write_text_page(markdown: str, page: Path, title: str) -> None:
    _write_page(new_notebook(cells=[new_markdown_cell(markdown)]), page, title)


def write_pages(folder: Path) -> None:
    """Run every solved lesson in a new workspace, and write its page and an index into `folder`."""
    with TemporaryDirectory(prefix="dojo-") as scratch:
        workspace = Path(scratch, "my-dojo").resolve()
        write_workbook(workspace, solved=True)
        shutil.copytree(workspace, folder, ignore=shutil.ignore_patterns("*.ipynb", "*.csv", ".*"))
        for text in list(folder.rglob("*.md")):
            _write_text_page(text.read_text("utf-8"), text.with_suffix(".html"), text.stem.title())
        for lesson in steps(LESSONS, "Running the solved lessons"):
            notebook = _execute(workspace / lesson.file, workspace)
            _write_page(notebook, (folder / lesson.file).with_suffix(".html"), lesson.title)
    links = [f"- [{lesson.heading}]({lesson.file})" for lesson in LESSONS]
    _write_text_page(INDEX + "\n".join(links), folder / "index.html", "The solved lessons")
