"""The JupyterLab that `dojo` starts: how a browser gets in, saving, and stopping."""

import http.client
import re
import sys
import time
from urllib.parse import urlsplit

import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

from dojo_helpers.commands.launch import OwnPython, launch
from dojo_helpers.installation import typed
from jupyterlab_driver import DOJO, PATIENCE, Server

pytest_plugins = ["jupyterlab_driver"]

GREET = 'check("greet")'


def wait_until(condition, pause=time.sleep):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "It never happened"
        pause(0.2)


def redirect_of(address):
    connection = http.client.HTTPConnection(urlsplit(address).netloc)
    connection.request("GET", urlsplit(address).path)
    return connection.getresponse().getheader("Location")


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in browser needs a POSIX shell")
def test_the_browser_gets_a_web_address_that_works_once_and_holds_no_token(tmp_path, monkeypatch):
    opened = tmp_path / "opened"
    monkeypatch.setenv("BROWSER", typed("sh", "-c", 'echo "$1" > "$0"', opened) + " %s")
    with Server(tmp_path / "dojo", tmp_path, command=[*DOJO, "start", tmp_path / "dojo"]) as server:
        wait_until(lambda: opened.exists() and opened.stat().st_size)
        address = opened.read_text(encoding="utf-8").strip()
        assert address.startswith(server.origin) and server.token not in address
        assert server.token not in redirect_of(f"{server.origin}/open/{'0' * 48}")
        assert redirect_of(address) == server.url
        assert server.token not in redirect_of(address)
        assert "copy that whole line into your browser" in server.output()


def test_a_start_warns_of_a_file_that_hides_a_module(tmp_path, monkeypatch, capsys):
    running = {"url": "", "token": ""}
    monkeypatch.setattr("dojo_helpers.commands.launch._running_on", lambda folder: running)
    monkeypatch.setenv("JUPYTER_CONFIG_DIR", "")  # So that it is put back afterward.
    (tmp_path / "numpy.py").touch()
    launch(tmp_path, port=0, browser=False)
    assert "numpy.py hides the module `numpy`" in capsys.readouterr().out


@pytest.mark.slow
def test_a_plot_appears_whatever_the_shell_says(monkeypatch):
    monkeypatch.setenv("MPLBACKEND", "Agg")
    cell = new_code_cell("import matplotlib.pyplot as plt; plt.plot([1, 2]);")
    client = NotebookClient(new_notebook(cells=[cell]))
    client.km = client.create_kernel_manager()
    client.km.kernel_spec_manager = OwnPython()
    assert "image/png" in client.execute(cleanup_kc=True).cells[0].outputs[-1].data


@pytest.mark.slow
def test_a_slow_laptop_gets_no_false_conflict(lab):
    """The answer to an autosave is still on its way when the next save begins."""
    (path,) = lab.server.folder.glob("00_*.ipynb")
    dialog = lab.page.locator(".jp-Dialog", has_text="File Changed")
    held = []

    def pause(seconds):
        lab.page.wait_for_timeout(seconds * 1000)

    def hold_the_first_save(route):
        if route.request.method == "PUT" and not held:
            held.append((route, route.fetch()))
        else:
            route.continue_()

    lab.cell(GREET).locator(".cm-content").click()
    lab.page.context.new_cdp_session(lab.page).send("Emulation.setCPUThrottlingRate", {"rate": 6})
    lab.page.route("**/api/contents/00_*", hold_the_first_save)
    lab.page.keyboard.insert_text("# first")
    wait_until(lambda: held, pause)
    lab.page.keyboard.insert_text("# second")
    lab.page.keyboard.press("ControlOrMeta+s")
    pause(6)
    route, response = held[0]
    route.fulfill(response=response)
    wait_until(lambda: dialog.count() or b"# second" in path.read_bytes(), pause)
    assert not dialog.count()


@pytest.mark.slow
def test_a_file_that_really_changed_is_still_asked_about(lab):
    (path,) = lab.server.folder.glob("00_*.ipynb")
    lab.cell(GREET).locator(".cm-content").click()
    dialog = lab.page.locator(".jp-Dialog", has_text="File Changed")
    for _ in range(10):  # An autosave that is under way may write over one change.
        path.write_bytes(path.read_bytes() + b"\n")
        lab.page.keyboard.press("ControlOrMeta+s")
        lab.page.wait_for_timeout(1000)
        if dialog.count():
            break
    dialog.wait_for()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal for Ctrl+C")
def test_a_running_cell_is_named_after_a_reload_and_ctrl_c_prints_no_traceback(lab):
    lab.start(GREET, 'print("loop" + "ing")\nwhile True: pass')
    lab.notebook.get_by_text("looping").wait_for()
    lab.page.on("dialog", lambda dialog: dialog.accept())
    lab.page.reload()
    notice = lab.page.locator(".jp-toast-message", has_text=re.compile("running|not started"))
    assert "is still running" in notice.inner_text()
    assert lab.server.stop() == 0
    after = lab.server.output().partition("Press Ctrl+C here to stop.")[2]
    assert after.strip() == "The dojo has stopped. Run the same command to go on."
