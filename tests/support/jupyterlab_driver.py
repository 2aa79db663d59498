"""Real JupyterLab, started by the real `dojo start`, and driven in Chromium.

A test module says `pytest_plugins = ["jupyterlab_driver"]` (hence PYTEST_DONT_REWRITE). Then
the `lab` fixture gives a `Lab` with lesson 00 open. Without Playwright or Chromium it skips,
unless DOJO_REQUIRE_BROWSER=1. DOJO_BROWSER names a browser that is not on the PATH.
"""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

from dojo_helpers.lessons import LESSONS

DOJO = [sys.executable, "-P", "-m", "dojo_helpers"]
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
KERNEL_IDLE = re.compile(r"^Python.*\| Idle")
PATIENCE = 300  # Seconds. A busy machine is slow, and no test here measures speed.


class Server:
    """`dojo start FOLDER` as a process, with a home folder of its own in `scratch`.

    `command` and `env` start it in another way, such as from a kit.
    """

    def __init__(self, folder, scratch, *options, port=0, command=None, env=None):
        self.folder, self.home = folder, scratch / "home"
        self.home.mkdir(exist_ok=True)
        self.log = scratch / f"dojo-{time.monotonic_ns()}.log"
        own = {"JUPYTER_CONFIG_DIR": "config", "JUPYTER_DATA_DIR": "data", "IPYTHONDIR": "ipython"}
        own = {name: str(self.home / place) for name, place in own.items()}
        own.update(HOME=str(self.home), PYTHONUTF8="1")
        command = command or [*DOJO, "start", folder, "--no-browser"]
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                [*command, "--port", str(port), *options],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd=scratch,
                start_new_session=True,
                env=env or {**os.environ, **own},
            )

    def __enter__(self):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            ended = self.process.poll() is not None
            if found := re.search(r"(http://\S+token=(\w+))\n", self.output()):
                self.url, self.token = found.groups()
                self.port = urlsplit(self.url).port
                self.origin = f"http://{urlsplit(self.url).netloc}"
                return self
            if ended:
                break
            time.sleep(0.1)
        self.process.kill()
        pytest.fail(f"dojo start gave no address:\n{self.output()}")

    def __exit__(self, *error):
        self.stop()

    def output(self):
        return self.log.read_text(encoding="utf-8", errors="replace")

    def stop(self):
        """Press Ctrl+C, and return the exit code."""
        if sys.platform == "win32":
            self.process.terminate()
        elif self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGINT)  # A terminal signals the whole group.
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()


def missing(reason):
    """Skip a test that lacks a program. Under .ci/run, which installs them all, fail it."""
    (pytest.fail if os.environ.get("DOJO_REQUIRE_BROWSER") == "1" else pytest.skip)(reason)


@contextmanager
def chromium_page():
    try:
        from playwright.sync_api import sync_playwright
    except ModuleNotFoundError:
        missing("Browser tests need Playwright: uv run --group browser pytest")
    names = [os.environ.get("DOJO_BROWSER"), "chromium", "chromium-browser", "google-chrome"]
    program = next(filter(None, map(shutil.which, filter(None, names))), None)
    if not program:
        missing("Browser tests need Chromium on the PATH, or named by DOJO_BROWSER")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        page = browser.new_page(viewport={"width": 1280, "height": 900})
        page.set_default_timeout(PATIENCE * 1000)
        yield page
        browser.close()


class Lab:
    """A cell is named by some text in its code. The first code cell that has it is meant."""

    def __init__(self, page, server):
        self.page, self.server, self.requests = page, server, []
        page.on("request", lambda request: self.requests.append(request.url))
        page.goto(server.url)
        self.wait_for("00_")

    def wait_for(self, name):
        """Wait until the notebook whose name starts so is in front, and its kernel is idle."""
        tab = self.page.locator(".lm-DockPanel-tabBar .lm-mod-current", has_text=name)
        self.notebook = self.page.locator(f".jp-NotebookPanel#{tab.get_attribute('data-id')}")
        # The indicator says "idle" before there is any kernel, and the status bar may still speak
        # of the last notebook. A cell that is run before all three agree is dropped.
        self.notebook.locator(".jp-Toolbar-kernelName", has_text="Python").wait_for()
        self.page.locator(".jp-StatusBar-TextItem", has_text=KERNEL_IDLE).wait_for()
        self.notebook.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]").wait_for()

    def open(self, name):
        (lesson,) = [lesson for lesson in LESSONS if lesson.name.startswith(name)]
        self.menu("File", "Open from Path…")
        self.page.locator(".jp-Dialog input[type=text]").fill(lesson.file)
        self.page.locator(".jp-Dialog .jp-mod-accept").click()
        self.wait_for(name)

    def cell(self, text):
        code = self.page.locator(".jp-InputArea-editor", has_text=text)
        cells = self.notebook.locator(".jp-CodeCell")
        cell = cells.filter(has=code).first
        # Editors are only made for cells near the screen, so scroll down until it is there.
        for number in range(cells.count()):
            if cell.count():
                break
            cells.nth(number).scroll_into_view_if_needed()
            self.page.wait_for_timeout(100)
        return cell

    def start(self, text, code=None):
        """Start a cell, after typing `code` over it if given. Returns it, and its old prompt."""
        cell = self.cell(text)
        cell.locator(".cm-content").click()
        # The cell's text may change, so hold on to its place.
        place = cell.evaluate("cell => [...cell.parentNode.children].indexOf(cell)")
        cell = self.notebook.locator(f".jp-Cell:nth-child({place + 1})")
        before = cell.locator(".jp-InputPrompt").text_content()
        if code is not None:
            self.page.keyboard.press("ControlOrMeta+a")
            self.page.keyboard.insert_text(code)
        self.page.keyboard.press("Shift+Enter")
        return cell, before

    def run(self, text, code=None):
        """Run a cell to its end, after typing `code` over it if given. Returns its output area."""
        cell, before = self.start(text, code)
        new_number = re.compile(rf"^(?!{re.escape(before)}$)\[\d+\]")
        cell.locator(".jp-InputPrompt", has_text=new_number).wait_for()
        return cell.locator(".jp-OutputArea")

    def menu(self, *path):
        self.page.locator(".lm-MenuBar-itemLabel").get_by_text(path[0], exact=True).click()
        for label in path[1:]:
            self.page.locator(".lm-Menu-itemLabel").get_by_text(label, exact=True).click()

    def theme(self, name):
        """Switch to "Light" or "Dark"."""
        self.menu("Settings", "Theme", f"JupyterLab {name}")
        self.page.locator(f'body[data-jp-theme-name="JupyterLab {name}"]').wait_for(
            state="attached"
        )
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def screenshot(self, path):
        self.page.screenshot(path=path)


@pytest.fixture
def lab(tmp_path):
    with chromium_page() as page, Server(tmp_path / "my dojo é", tmp_path) as server:
        yield Lab(page, server)
