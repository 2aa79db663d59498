"""`dojo site`: the workbook as a static JupyterLite site, which runs Python in the browser."""

import json
import shutil
import sys
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from jupyter_core.paths import jupyter_path

from dojo_helpers.checkup import requirements
from dojo_helpers.commands.launch import EXTENSION, SETTINGS
from dojo_helpers.commands.packing import (
    PIP,
    build_wheel,
    building,
    megabytes,
    run,
    write_workbook,
)
from dojo_helpers.commands.site_lessons import ALL_NOTEBOOKS, for_browser, is_page_to_read
from dojo_helpers.installation import command, typed
from dojo_helpers.lessons import LESSONS
from dojo_helpers.originals import GivenFiles, fingerprint

KERNEL = "@jupyterlite/pyodide-kernel-extension"
EXTENSIONS = [KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget"]
# Every kernel starts with these and the dojo's own wheel, so that no notebook installs anything.
FROM_PYODIDE = ["numpy", "typing-extensions"]
FROM_PYPI = ["anywidget", "comm", "ipywidgets", "psygnal"]

NOTEBOOK = "@jupyterlab/notebook-extension"
OVERRIDES = {
    **SETTINGS,
    # JupyterLite's Stop button only drops the cells that wait. The running one goes on unseen.
    f"{NOTEBOOK}:panel": {"toolbar": [{"name": "interrupt", "disabled": True}]},
    # Closing a lesson gives back the memory of its Python.
    f"{NOTEBOOK}:tracker": {**SETTINGS[f"{NOTEBOOK}:tracker"], "kernelShutdown": True},
}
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


def _require_jupyterlite() -> None:
    if find_spec("jupyterlite_core") and find_spec("jupyterlite_pyodide_kernel"):
        return
    if command().endswith("uv run dojo"):
        cure = command().replace("run dojo", "run --extra site dojo site")
    else:
        needs = " ".join(f'"{need}"' for need in requirements("site"))
        cure = f"{typed(sys.executable, '-m', 'pip', 'install')} {needs}"
    raise ValueError(f"The site needs JupyterLite. Run:\n    {cure}")


def _extension(name: str) -> str:
    """The folder of an installed JupyterLab extension."""
    for folder in jupyter_path("labextensions", name):
        if Path(folder).is_dir():
            return folder
    raise ValueError(f"The JupyterLab extension {name} is missing. Install the dojo again.")


def _write_json(path: Path, content: Any) -> None:
    path.write_text(json.dumps(content, indent=1), encoding="utf-8")


def _write_files(folder: Path) -> None:
    """Write what a visitor finds in the list of files."""
    write_workbook(folder)
    for lesson in ALL_NOTEBOOKS:
        path = folder / lesson.file
        path.write_bytes(for_browser(lesson, path.read_bytes()))
    for picture in folder.rglob("*.svg"):  # JupyterLite shows only ASCII ones.
        picture.write_bytes(picture.read_text("utf-8").encode("ascii", "xmlcharrefreplace"))
    shutil.copyfile(Path(__file__).with_name("site_help.md"), folder / "help.md")
    given = GivenFiles.of(
        folder
    )  # So that an export does not take these changes for someone's work.
    for name in [*given.files, "help.md"]:
        given.files[name] = fingerprint((folder / name).read_bytes())
    given.save(folder)


def download_pad_libraries(folder: Path) -> None:
    """Fetch their pure-Python wheels, in the versions of the installed JupyterLab extensions."""
    pins = [f"{name}=={metadata.version(name)}" for name in FROM_PYPI]
    pure = ["--only-binary=:all:", "--platform=any"]
    run(
        "Downloading the pad's libraries", *PIP, "download", "--no-deps", *pure, "-d", folder, *pins
    )


def _build_jupyterlite(work: Path, site: Path) -> None:
    # These addresses start from the kernel's script, in extensions/@jupyterlite/*/static/.
    wheels = [f"../../../../wheels/{path.name}" for path in sorted(work.glob("wheels/*.whl"))]
    preload = {"loadPyodideOptions": {"packages": [*FROM_PYODIDE, *wheels]}}
    page = {
        "appName": "Digits Recognizer dojo",
        "litePluginSettings": {f"{KERNEL}:kernel": preload},
        "settingsOverrides": OVERRIDES,
    }
    _write_json(work / "jupyter-lite.json", {"jupyter-config-data": page})
    build = {
        "apps": ["lab"],
        "federated_extensions": [*map(_extension, EXTENSIONS), str(EXTENSION)],
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
        "output_dir": str(site),
    }
    _write_json(work / "jupyter_lite_config.json", {"LiteBuildConfig": build})
    run("Building JupyterLite", sys.executable, "-m", "jupyterlite_core", "build", cwd=work)
    shutil.move(work / "wheels", site)


def _lock_pages_to_read(site: Path) -> None:
    """List them as read-only files, so that none is ever exported in place of the real lesson."""
    pages = [lesson.file for lesson in ALL_NOTEBOOKS if is_page_to_read(lesson)]
    for path in site.glob("api/contents/**/all.json"):
        listing = json.loads(path.read_bytes())
        for file in listing["content"]:
            file["writable"] = file["path"] not in pages
        _write_json(path, listing)


def build_site(folder: Path, solved: bool = False) -> None:
    """Build the site in `folder`. With `solved`, add the solved lessons, under solved/."""
    _require_jupyterlite()
    with building(folder) as site, TemporaryDirectory(prefix="dojo-") as scratch:
        print("Building the browser edition...", flush=True)
        work = Path(scratch)
        _write_files(work / "files")
        build_wheel(work / "wheels")
        download_pad_libraries(work / "wheels")
        _build_jupyterlite(work, site)
        _lock_pages_to_read(site)
        front = FRONT_PAGE.format(address=f"lab/index.html?path={LESSONS[0].file}")
        (site / "index.html").write_text(front, encoding="utf-8")
        (site / ".nojekyll").touch()  # GitHub Pages would drop names that start with "_".
        if solved:
            from dojo_helpers.commands.site_pages import write_pages

            write_pages(site / "solved")
    serve = typed(sys.executable, "-m", "http.server", "--bind", "127.0.0.1", "--directory", folder)
    print(f"\nThe site is in {folder} ({megabytes(folder)}).")
    print("Put its files on any https host, and share the address.")
    print(f"To try it first, run this and open http://localhost:8000/\n    {serve}")
