"""A lesson as the browser edition holds it: one to run, or a page to read."""

import json
from pathlib import Path
from typing import Any

from dojo_helpers.lessons import LESSONS, Lesson, workbook_files
from dojo_helpers.originals import SITE_TAG

# The lessons, and notebooks that are none, such as the start for a project.
ALL_NOTEBOOKS = [Lesson(place) for place in workbook_files() if place.endswith(".ipynb")]
READ_ONLY = Path(__file__).with_name("site_read_only.txt")
WELCOME = (
    "> **This is the browser edition.** The first cell of each lesson waits while Python loads. "
    "Your work is saved **in this browser only**. The [help page](help.md) says how to take it "
    "home, stop a cell, and get a fresh notebook."
)
ONLY_TO_READ = (
    "> **In the browser edition, this notebook is a page to read.** To run it, "
    "install the dojo on your computer. The [help page]({help_page}) says how, and how to take "
    "your work along."
)


def is_page_to_read(lesson: Lesson) -> bool:
    lines = READ_ONLY.read_text(encoding="utf-8-sig").splitlines()
    return lesson.name in [line.partition("#")[0].strip().removesuffix(".ipynb") for line in lines]


def _add_note(notebook: Any, place: int, text: str) -> None:
    """Insert a cell of text. Its tag tells `dojo import` to leave it behind."""
    note = {"cell_type": "markdown", "metadata": {"tags": [SITE_TAG]}, "source": text}
    if notebook["nbformat_minor"] >= 5:  # Cells have had ids since that version.
        note["id"] = SITE_TAG
    notebook["cells"].insert(place, note)


def _as_text(cell: dict[str, Any]) -> dict[str, Any]:
    """A cell that can't be run or edited. Code is shown as code."""
    shown = {key: value for key, value in cell.items() if key not in ("outputs", "execution_count")}
    shown["metadata"] = {"editable": False, "deletable": False}
    if cell["cell_type"] == "code":
        shown.update(cell_type="markdown", source=f"````python\n{''.join(cell['source'])}\n````")
    return shown


def for_browser(lesson: Lesson, content: bytes) -> bytes:
    """The lesson's file for the site. A lesson that runs there keeps every cell as it is."""
    if not lesson.cells:
        raise ValueError(f"{lesson.path} is empty or damaged. Mend it, or take it out.")
    notebook = json.loads(content)
    kernel = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
    notebook["metadata"]["kernelspec"] = kernel
    if is_page_to_read(lesson):
        notebook["cells"] = [_as_text(cell) for cell in notebook["cells"]]
        notebook["metadata"]["page_to_read"] = True  # The lab extension starts no Python for it.
        help_page = "../" * lesson.file.count("/") + "help.md"
        _add_note(notebook, 0, ONLY_TO_READ.format(help_page=help_page))
    elif lesson == LESSONS[0]:
        _add_note(notebook, 1, WELCOME)
    return json.dumps(notebook, indent=1).encode()
