"""The JupyterLab that `dojo` starts: how a browser gets in, saving, and stopping."""

import http.client
import sys
import time
from urllib.parse import urlsplit

import pytest

from dojo_helpers.installation import typed
from jupyterlab_driver import DOJO, PATIENCE, Server

pytest_plugins = ["jupyterlab_driver"]

GREET = 'check("greet")'
# The server's answer to each save comes late, as on a laptop that is short of breath.
SLOW_SAVES = """() => {
    const request = window.fetch;
    window.saves = 0;
    window.fetch = async (...given) => {
        const response = await request(...given);
        if (given[0].method === "PUT" && given[0].url.includes("/api/contents/")) {
            window.saves += 1;
            await new Promise((done) => setTimeout(done, 7000));
        }
        return response;
    };
}"""


def redirect_of(address):
    connection = http.client.HTTPConnection(urlsplit(address).netloc)
    connection.request("GET", urlsplit(address).path)
    return connection.getresponse().getheader("Location")


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in browser needs a POSIX shell")
def test_the_browser_gets_a_web_address_that_works_once_and_holds_no_token(tmp_path, monkeypatch):
    opened = tmp_path / "opened"
    monkeypatch.setenv("BROWSER", typed("sh", "-c", 'echo "$1" > "$0"', opened) + " %s")
    with Server(tmp_path / "dojo", tmp_path, command=[*DOJO, "start", tmp_path / "dojo"]) as server:
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline and not (opened.exists() and opened.stat().st_size):
            time.sleep(0.1)
        address = opened.read_text(encoding="utf-8").strip()
        assert address.startswith(server.origin) and server.token not in address
        assert server.token not in redirect_of(f"{server.origin}/open/{'0' * 48}")
        assert redirect_of(address) == server.url
        assert server.token not in redirect_of(address)
        assert "copy that whole line into your browser" in server.output()


@pytest.mark.slow
def test_a_slow_laptop_gets_no_false_conflict(lab):
    lab.page.context.new_cdp_session(lab.page).send("Emulation.setCPUThrottlingRate", {"rate": 6})
    lab.page.evaluate(SLOW_SAVES)
    dialog = lab.page.locator(".jp-Dialog", has_text="File Changed")
    lab.cell(GREET).locator(".cm-content").click()
    lab.page.keyboard.insert_text("# first")
    lab.page.wait_for_function("saves == 1")  # The autosave has written, and waits for its answer.
    lab.page.keyboard.insert_text("# second")
    lab.page.keyboard.press("ControlOrMeta+s")
    lab.page.wait_for_function("saves >= 2 || document.querySelector('.jp-Dialog')")
    (path,) = lab.server.folder.glob("00_*.ipynb")
    assert not dialog.count() and b"# second" in path.read_bytes()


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
def test_ctrl_c_during_a_running_cell_prints_no_traceback(lab):
    lab.start(GREET, 'print("loop" + "ing")\nwhile True: pass')
    lab.notebook.get_by_text("looping").wait_for()
    assert lab.server.stop() == 0
    after = lab.server.output().partition("Press Ctrl+C here to stop.")[2]
    assert after.strip() == "The dojo has stopped. Run the same command to go on."
