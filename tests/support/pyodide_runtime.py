"""A local stand-in for Pyodide's CDN, from the npm registry and PyPI, and two ways to use it.

`hosted_site` serves a site to a browser. `run_in_node` runs one lesson, at far less cost.

The stand-in has the standard interpreter and IPython, and a newer NumPy than the standard one. The
registries have no matching build of pandas, matplotlib or Pillow.
"""

import hashlib
import json
import shutil
import subprocess
import tarfile
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from types import SimpleNamespace

import pytest

from dojo_helpers.commands.packing import PIP, write_workspace
from dojo_helpers.commands.site import FROM_PYODIDE, KERNEL, build_site, download_pad_libraries
from dojo_helpers.commands.solved_notebooks import fill_in
from dojo_helpers.workspace import SHIPPED
from programs import find_program

FOR_THE_KERNEL = ["micropip", "ipython", "jedi"]
NUMPY = "2.6.0"  # The first release with a wheel for this Pyodide on PyPI.


def assemble(cache):
    """The runtime that the installed JupyterLite asks for. Made once, and then kept in `cache`."""
    from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

    wanted = [*FOR_THE_KERNEL, *FROM_PYODIDE]
    runtime = cache / "-".join([PYODIDE_VERSION, *FROM_PYODIDE])
    if runtime.exists():
        return runtime
    npm = find_program("npm")
    subprocess.run([npm, "pack", "--silent", f"pyodide@{PYODIDE_VERSION}"], cwd=cache, check=True)
    folder = cache / "package"
    shutil.rmtree(folder, ignore_errors=True)
    with tarfile.open(cache / f"pyodide-{PYODIDE_VERSION}.tgz") as archive:
        archive.extractall(cache, filter="data")

    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    lock["packages"]["numpy"]["version"] = NUMPY
    packages = {}
    for name in wanted:
        package = packages[name] = lock["packages"][name]
        wanted += {need.replace("_", "-") for need in package["depends"]} - {*wanted}
    pins = [f"{name}=={package['version']}" for name, package in packages.items()]
    pip = [*PIP, "download", "-q", "--no-deps"]
    platform = f"--platform=pyemscripten_{lock['info']['abi_version']}_wasm32"
    python = f"--python-version={lock['info']['python']}"
    subprocess.run([*pip, "--only-binary=:all:", platform, python, *pins], cwd=folder, check=True)
    for wheel in folder.glob("*.whl"):
        package = packages[wheel.name.split("-")[0].replace("_", "-").lower()]
        package.update(file_name=wheel.name, sha256=hashlib.sha256(wheel.read_bytes()).hexdigest())
    lock["packages"] = packages
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")
    return folder.rename(runtime)


def run_in_node(lesson, workspace, cache):
    """Run a lesson with its answers filled in. Yields each cell's code, seconds, text and error."""
    runtime = assemble(cache)
    if not (runtime / "pad").exists():
        download_pad_libraries(runtime / "pad")
    write_workspace(workspace)
    cells = fill_in(json.loads(lesson.path.read_bytes()))["cells"]
    job = {
        "runtime": str(runtime),
        "wheels": [str(wheel) for wheel in runtime.glob("pad/*.whl")],
        "mounts": {"/dojo": str(SHIPPED), "/drive": str(workspace)},
        "folder": ("/drive" / PurePosixPath(lesson.file).parent).as_posix(),
        "cells": ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"],
    }
    command = [find_program("node"), Path(__file__).with_name("pyodide_cells.mjs")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, **pipes, encoding="utf-8") as node:
        try:
            json.dump(job, node.stdin)
            node.stdin.close()
            for line in node.stdout:
                if line.startswith("{"):
                    yield SimpleNamespace(**json.loads(line))
            assert node.wait() == 0, "Pyodide stopped before the last cell"
        finally:
            node.kill()


def use_runtime(site, address):
    """Point a built site at the stand-in and away from PyPI, and let tests read its notebooks."""
    path = site / "jupyter-lite.json"
    config = json.loads(path.read_bytes())
    kernel = config["jupyter-config-data"]["litePluginSettings"][f"{KERNEL}:kernel"]
    kernel.update(pyodideUrl=f"{address}/pyodide.mjs", disablePyPIFallback=True)
    config["jupyter-config-data"]["exposeAppInBrowser"] = True
    path.write_text(json.dumps(config), encoding="utf-8")


class Static(SimpleHTTPRequestHandler):
    """Like GitHub Pages or a CDN: open to other origins, and with no isolation headers."""

    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def handle(self):
        with suppress(ConnectionError):  # A browser drops downloads when it leaves a page.
            super().handle()

    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Static, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@contextmanager
def hosted_site(folder, cache):
    """A new site in `folder`, served under a sub-path, with Pyodide on another origin."""
    pytest.importorskip("jupyterlite_pyodide_kernel")
    site = folder / "our-meetup"
    build_site(site)
    with hosted(assemble(cache.mkdir("pyodide"))) as cdn, hosted(folder) as host:
        use_runtime(site, cdn)
        yield SimpleNamespace(url=f"{host}/{site.name}/", folder=site / "files", cdn=cdn)
