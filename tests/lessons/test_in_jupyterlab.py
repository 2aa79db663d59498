"""An attendee's first minutes, in real JupyterLab."""

import json
import queue
import sys
import time
import webbrowser

import pytest

from dojo_helpers.cli import main
from dojo_helpers.coach.saving.reference import reference_text
from jupyterlab_driver import PATIENCE
from pad_driver import ZERO, PadOnPage

pytest_plugins = ["jupyterlab_driver"]

SETUP, EXERCISE = "Run this cell first", 'check("read_lines")'
WRONG = f"""def read_lines(path):
    with open(path, encoding="utf-8") as file:
        return file.read()

{EXERCISE}"""
RIGHT = f"""def read_lines(path):
    print("my very own")
    with open(path, encoding="utf-8") as file:
        return file.read().splitlines()

{EXERCISE}"""


def note(output):
    return output.locator("div.dojo-note").inner_text()


@pytest.mark.slow
def test_wrong_then_right_then_reused_in_the_next_notebook(lab, tmp_path, workspace):
    rival = lab.server.home / "data" / "kernels" / "python3"
    rival.mkdir(parents=True)
    spec = {"argv": ["no-such-python"], "display_name": "Another Python", "language": "python"}
    (rival / "kernel.json").write_text(json.dumps(spec), encoding="utf-8")

    lab.open("01_load_csv")
    assert "first cell" in note(lab.run("progress()"))
    lab.run(SETUP)
    assert note(lab.run(EXERCISE)).startswith("○")
    wrong = note(lab.run(EXERCISE, WRONG))
    assert wrong.startswith("✗") and "string" in wrong
    assert note(lab.run(EXERCISE, RIGHT)).startswith("✓")

    lab.open("02_split_columns")
    assert "your own read_lines" in lab.run(SETUP).inner_text()
    probe = "import sys; print(len(read_lines(TRAINING_CSV)), sys.prefix, TRAINING_CSV)"
    output = lab.run('check("split_columns")', probe)
    output.get_by_text("trainingsample.csv").wait_for()
    csv = lab.server.folder.resolve() / "data" / "trainingsample.csv"
    assert output.inner_text().strip() == f"5001 {sys.prefix} {csv}", "Reused answers are quiet"
    assert not workspace.exists(), "DOJO_WORKSPACE must give way to the folder that was named"

    saved, deadline = lab.server.folder / "01_load_csv.ipynb", time.monotonic() + PATIENCE / 2
    while b"my very own" not in saved.read_bytes():
        assert time.monotonic() < deadline, "The notebook was not saved by itself"
        lab.page.wait_for_timeout(200)

    lab.theme("Dark")
    lab.screenshot(tmp_path / "dark.png")
    assert lab.page.locator(".jp-Dialog, .Toastify__toast").count() == 0
    fetched = [url for url in lab.requests if url.startswith("http")]
    assert all(url.startswith(lab.server.origin) for url in fetched)
    assert not [url for url in fetched if "/api/news" in url or "/api/update" in url]
    assert not (lab.server.home / "config").exists(), "The user's own settings were touched"
    assert lab.server.stop() == 0
    after = lab.server.output().partition("Ctrl+C here to stop.")[2]
    assert after.strip() == "The dojo has stopped. Run the same command to go on."


@pytest.mark.slow
def test_a_cell_that_is_run_before_the_kernel_is_there_gets_a_message(lab):
    held = []
    lab.page.route(
        "**/api/sessions?*",
        lambda route: held.append(route) if route.request.method == "POST" else route.fallback(),
    )
    with lab.page.expect_request(lambda sent: sent.method == "POST" and "sessions" in sent.url):
        lab.page.locator(".jp-DirListing-item", has_text="01_load_csv").dblclick()
    lab.page.locator(".cm-content", has_text=SETUP).filter(visible=True).click()
    lab.page.keyboard.press("Shift+Enter")
    lab.page.get_by_text("is still initializing").wait_for()

    held.pop().fallback()
    lab.wait_for("01_")
    lab.run(SETUP)
    assert note(lab.run(EXERCISE)).startswith("○")


@pytest.mark.slow
def test_the_browser_gets_in_with_no_token_on_its_command_line(lab, monkeypatch):
    opened = queue.Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(lab.server.home / "data"))
    monkeypatch.setenv("JUPYTER_CONFIG_DIR", str(lab.server.home / "config"))
    assert main(["start", str(lab.server.folder)]) == 0
    address = opened.get(timeout=PATIENCE)
    assert lab.server.token not in address

    lab.page.goto("about:blank")
    lab.page.context.clear_cookies()
    lab.page.goto(address)
    lab.wait_for("00_")
    assert "Everything is ready" in lab.run(SETUP).inner_text()


@pytest.mark.slow
def test_a_drawing_is_read_in_the_first_minute_and_by_their_own_classify_in_lesson_07(lab):
    lab.run(SETUP)
    pad = PadOnPage(lab.run("draw()"))
    pad.draw(ZERO)
    assert pad.reading()[0] == "0"

    lab.open("07_classifier")
    assert len(lab.run(SETUP).inner_text().strip().splitlines()) == 1
    own = reference_text("classify") + '\ncheck("classify")'
    assert note(lab.run('check("classify")', own)).startswith("✓")
    lab.run("def model(").get_by_text("Your model reads: 8").wait_for()
    pad = PadOnPage(lab.run("draw(model"))
    pad.draw(ZERO)
    assert pad.reading()[0] == "0"
