"""The solved lessons, run and written as web pages to read."""

import json
import os
import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbconvert import HTMLExporter
from nbformat.v4 import new_markdown_cell, new_notebook, new_output

from dojo_helpers.commands.launch import OwnPython
from dojo_helpers.commands.packing import write_workspace
from dojo_helpers.commands.site_lessons import ALL_NOTEBOOKS
from dojo_helpers.lessons import LESSONS
from dojo_helpers.workspace import SHIPPED
from dojo_solutions.steps import steps

INDEX = """# Digits Recognizer dojo: the solved lessons

These pages show every answer. To try the lessons yourself first, [open the dojo](../index.html).
There are also [the slides](../files/slides.html).

"""
NOT_LESSONS = [it for it in ALL_NOTEBOOKS if it not in LESSONS]  # Their pages are not run.
WIDGET = "application/vnd.jupyter.widget-view+json"
NO_WIDGET = "(What this cell shows needs a running Python. Open the dojo to try it.)"
# nbconvert's usual page, less the scripts that it would load from public hosts.
TEMPLATE = """
{%- extends "lab/index.html.j2" -%}
{%- block html_head_js -%}{%- endblock -%}
{%- block jupyter_widgets -%}{%- endblock -%}
{%- block html_head_js_mathjax -%}{%- endblock -%}
{%- block html_head_js_mermaidjs -%}{%- endblock -%}
"""


def _execute(path: Path, workspace: Path) -> nbformat.NotebookNode:
    """Run a notebook on this Python, and return it with its outputs."""
    notebook = nbformat.read(path, as_version=4)
    client = NotebookClient(notebook, kernel_name="python3", store_widget_state=False)
    client.km = client.create_kernel_manager()
    client.km.kernel_spec_manager = OwnPython()
    variables = {**os.environ, "DOJO_WORKSPACE": str(workspace), "DOJO_COMMAND": "python3 start.py"}
    try:
        return client.execute(cwd=path.parent, env=variables, cleanup_kc=True)
    except CellExecutionError as error:
        raise ValueError(f"{path.name} stopped at {error.ename}: {error.evalue}") from None


def _with_usual_paths(notebook: nbformat.NotebookNode, workspace: Path) -> nbformat.NotebookNode:
    """A copy whose outputs name an attendee's folders, in place of the builder's."""
    usual = {workspace: "~/my-dojo", SHIPPED: "~/digits-dojo"}
    if sys.prefix != sys.base_prefix:  # A virtual environment, which may lie inside SHIPPED.
        usual = {Path(sys.prefix): "~/.digits-dojo/libraries", **usual}
    text = json.dumps(notebook)
    for folder, name in usual.items():
        text = text.replace(json.dumps(str(folder)).strip('"'), name)
    return nbformat.from_dict(json.loads(text))


def _write_page(notebook: nbformat.NotebookNode, page: Path, title: str) -> None:
    """Write a notebook as a web page, whose links lead to the other pages."""
    for cell in notebook.cells:
        if any(WIDGET in shown.get("data", {}) for shown in cell.get("outputs", [])):
            cell.outputs = [new_output("display_data", {"text/plain": NO_WIDGET})]
        if cell.cell_type == "code" and cell.source.startswith("%pip"):
            cell.outputs = []  # They name the builder's package index.
    exporter = HTMLExporter(
        raw_template=TEMPLATE, exclude_input_prompt=True, exclude_output_prompt=True
    )
    html, _ = exporter.from_notebook_node(notebook, {"metadata": {"name": title}})
    html = re.sub(r'(href="[\w./]+)\.(ipynb|md)\b', r"\1.html", html)
    page.parent.mkdir(parents=True, exist_ok=True)
    page.write_text(html, encoding="utf-8")


def _write_text_page(markdown: str, page: Path, title: str) -> None:
    _write_page(new_notebook(cells=[new_markdown_cell(markdown)]), page, title)


def write_pages(folder: Path) -> None:
    """Run every solved lesson in a new workspace, and write its page and an index into `folder`."""
    with TemporaryDirectory(prefix="dojo-") as scratch:
        workspace = Path(scratch, "my-dojo").resolve()
        write_workspace(workspace, solved=True)
        shutil.copytree(
            workspace, folder, ignore=shutil.ignore_patterns("*.ipynb", "*sample.csv", ".*")
        )
        for text in list(folder.rglob("*.md")):
            _write_text_page(text.read_text("utf-8"), text.with_suffix(".html"), text.stem.title())
        for other in NOT_LESSONS:
            notebook = nbformat.read(workspace / other.file, as_version=4)
            _write_page(notebook, (folder / other.file).with_suffix(".html"), other.title)
        for lesson in steps(LESSONS, "Running the solved lessons"):
            notebook = _with_usual_paths(_execute(workspace / lesson.file, workspace), workspace)
            _write_page(notebook, (folder / lesson.file).with_suffix(".html"), lesson.title)
    links = [f"- [{lesson.heading}]({lesson.file})" for lesson in LESSONS]
    _write_text_page(INDEX + "\n".join(links), folder / "index.html", "The solved lessons")
