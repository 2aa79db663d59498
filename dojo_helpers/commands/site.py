"""`dojo site`: the workbook as a static JupyterLite site, which runs Python in the browser."""

import json
import re
import shutil
import sys
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from dojo_helpers.commands.kit_start import run
from dojo_helpers.commands.launch import SETTINGS
from dojo_helpers.commands.packing import PROJECT, building, megabytes, pack_wheel, write_workbook
from dojo_helpers.exercises.lessons import LESSONS
from dojo_helpers.workspace import SHIPPED

KERNEL = "@jupyterlite/pyodide-kernel-extension"
EXTENSIONS = [KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget"]
# Every kernel starts with these, so that no notebook installs anything.
FROM_PYODIDE = ["numpy", "typing-extensions"]
FROM_HERE = [PROJECT, "anywidget", "comm", "ipywidgets", "psygnal"]
LAST_TRIED = "09"

NOTEBOOK = "@jupyterlab/notebook-extension"
OVERRIDES = {
    **SETTINGS,
    # JupyterLite's Stop button only drops the cells that wait. The running one goes on unseen.
    f"{NOTEBOOK}:panel": {"toolbar": [{"name": "interrupt", "disabled": True}]},
    # Closing a lesson gives back the memory of its Python.
    f"{NOTEBOOK}:tracker": {**SETTINGS[f"{NOTEBOOK}:tracker"], "kernelShutdown": True},
}
RESTART = "choose **Kernel → Restart Kernel** in the menu"
REWORDINGS = {
    r"Wrong kernel\.[^\"]*": "The tools did not load. Check your internet, and reload this page.",
    r"## The Stop button": "## Stopping a cell",
    r"(?s)To stop it, press \*\*■.*": (
        f"To stop it, {RESTART}. The **kernel** is the Python behind this page. "
        "(The browser edition has no Stop button.)\n\n"
        "Try it below. A restart keeps what you typed, but Python forgets what it ran. "
        "So afterward, run your cells again from the top."
    ),
    r"and press Stop\.": "and restart the kernel.",
    r"(?m)(^|(?<=\. ))[^.\n]*(■|[Pp]ress \**Stop)[^.\n]*\.": (
        f"To stop early, {RESTART}, then run your cells again from the top."
    ),
}
WELCOME = (
    "**This is the browser edition.** The first cell of each lesson waits while Python loads, and "
    "long cells take longer than the lessons say. Close each lesson when you finish it.\n>\n> "
    "Your work is saved **in this browser only**, and a private window forgets it. To keep a copy, "
    "right-click a file on the left and choose **Download**."
)
UNTRIED = (
    "**This lesson is made for the installed dojo.** In the browser it is slower, and some cells "
    "may not work."
)
FETCH = "\n\nif False:  # Naming a library makes the browser fetch it for our tools.\n    import "
# JupyterLite reads its settings from the front page's script element.
FRONT_PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<title>Digits Recognizer dojo</title>
<meta http-equiv="refresh" content="0; url={address}">
<script id="jupyter-config-data" type="application/json" data-jupyter-lite-root=".">{{}}</script>
<a href="{address}">Open the first lesson</a>
</html>
"""


def for_browser(notebook: Any, number: str) -> Any:
    """Change a lesson where the browser differs: its kernel, and how to stop a cell."""
    notebook["metadata"]["kernelspec"].update(name="python", display_name="Python (Pyodide)")
    for cell in notebook["cells"]:
        text = "".join(cell["source"])
        for pattern, words in REWORDINGS.items():
            text = re.sub(pattern, words, text)
        if number >= "09" and "setup" in cell["metadata"].get("tags", []):
            text += FETCH + ("PIL" if number == "09" else "matplotlib, pandas, PIL")
        cell["source"] = text
    if note := WELCOME if number == "00" else UNTRIED if number > LAST_TRIED else "":
        notebook["cells"][0]["source"] += f"\n\n> {note}"
    return notebook


def _require_jupyterlite() -> None:
    if find_spec("jupyterlite_core") and find_spec("jupyterlite_pyodide_kernel"):
        return
    needs = [need.split(";")[0] for need in metadata.requires(PROJECT) or [] if "lite" in need]
    wanted = " ".join(f'"{need}"' for need in needs)
    cures = [
        f'With pip:  "{sys.executable}" -m pip install {wanted}',
        f'With uv:   uv pip install --python "{sys.executable}" {wanted}',
    ]
    if (SHIPPED / "pyproject.toml").is_file():
        cures[1] = "With uv:   uv run --extra site dojo site"
    raise ValueError("\n    ".join(["The site needs JupyterLite, from the `site` extra.", *cures]))


def _extension(name: str) -> str:
    from jupyter_core.paths import jupyter_path

    for folder in jupyter_path("labextensions", name):
        if Path(folder).is_dir():
            return folder
    raise ValueError(f"The JupyterLab extension {name} is missing. Install the dojo again.")


def _write_json(path: Path, content: Any) -> None:
    path.write_text(json.dumps(content, indent=1), encoding="utf-8")


def build_site(folder: Path) -> None:
    _require_jupyterlite()
    with building(folder) as site, TemporaryDirectory(prefix="dojo-") as scratch:
        work = Path(scratch)
        write_workbook(work / "files")
        for lesson in LESSONS:
            notebook = for_browser(json.loads(lesson.path.read_bytes()), lesson.path.name[:2])
            _write_json(work / "files" / lesson.file, notebook)
        for picture in (work / "files").rglob("*.svg"):  # JupyterLite shows only ASCII ones.
            picture.write_bytes(picture.read_text("utf-8").encode("ascii", "xmlcharrefreplace"))
        print("Packing the dojo's tools...", flush=True)
        # These addresses start from the kernel's script, in extensions/@jupyterlite/*/static/.
        wheels = [f"../../../../wheels/{pack_wheel(n, work / 'wheels').name}" for n in FROM_HERE]
        preload = {"loadPyodideOptions": {"packages": [*FROM_PYODIDE, *wheels]}}
        page = {
            "appName": "Digits Recognizer dojo",
            "litePluginSettings": {f"{KERNEL}:kernel": preload},
            "settingsOverrides": OVERRIDES,
        }
        _write_json(work / "jupyter-lite.json", {"jupyter-config-data": page})
        build = {
            "apps": ["lab"],
            "federated_extensions": list(map(_extension, EXTENSIONS)),
            "ignore_sys_prefix": True,
            "no_sourcemaps": True,
            "output_dir": str(site),
        }
        _write_json(work / "jupyter_lite_config.json", {"LiteBuildConfig": build})
        run("Building JupyterLite", sys.executable, "-m", "jupyterlite_core", "build", cwd=work)
        shutil.move(work / "wheels", site)
        front = FRONT_PAGE.format(address=f"lab/index.html?path={LESSONS[0].path.name}")
        (site / "index.html").write_text(front, encoding="utf-8")
        (site / ".nojekyll").touch()  # GitHub Pages would drop names that start with "_".
    print(f"\nThe site is in {folder} ({megabytes(folder)}).")
    print("Put its files on GitHub Pages, or any other https host, and share the address.")
    print("To try it first, run this and open http://localhost:8000/")
    print(f'    "{sys.executable}" -m http.server --bind 127.0.0.1 --directory "{folder}"')
