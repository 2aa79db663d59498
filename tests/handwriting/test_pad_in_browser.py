"""The drawing pad in real JupyterLab and Notebook 7, with real pointer strokes."""

import json

import pytest

from pad_driver import ONE, SEVEN, ZERO, PadOnPage

pytest_plugins = ["jupyterlab_driver"]
pytestmark = pytest.mark.slow

BLANK = ("", "Draw one digit, with a mouse, a pen or a finger.")
HELD_BACK = """import pathlib, time
def model(pixels):
    while not pathlib.Path("go").exists():
        time.sleep(0.02)
    calls.append(1)
    return len(calls)
calls = []
draw(model)"""
# However fast this machine is, anywidget's two seconds for loading a widget are already over.
NO_TIME_TO_LOAD = """() => {
    AbortSignal.timeout = () => {
        const limit = new AbortController();
        queueMicrotask(() => limit.abort());
        return limit.signal;
    };
}"""


def open_pad(lab, code):
    return PadOnPage(lab.run("import", f"from dojo_helpers import draw\n{code}"))


def test_drawing_undoing_and_teaching(lab):
    pad = open_pad(lab, "if True:\n    draw()")
    assert pad.reading() == BLANK
    pad.button("Try a sample").press("Enter")
    assert pad.reading_after("This sample shows: 3.")[0] == "3"
    pad.button("Clear").press("Enter")
    pad.draw(ONE)
    assert pad.reading()[0] == "1"
    assert pad.root.locator("figure").count() == 4
    pad.draw(SEVEN)
    pad.button("Undo").click()
    assert pad.reading()[0] == "1"
    pad.button("Undo").click()
    assert pad.reading() == BLANK
    for tool in ("finger", "pen"):
        pad.draw_with(tool, ZERO)
        assert pad.reading()[0] == "0"
        pad.button("Clear").click()

    pad.draw(SEVEN)
    assert pad.reading()[0] == "7"
    pad.button("Undo").focus()
    for _ in range(4):
        lab.page.keyboard.press("Tab")
    lab.page.keyboard.press("Enter")
    assert pad.reading_after("Saved") == (
        "3",
        "Learned from your drawings. The model alone says 7.",
    )
    pad.button("Take back").press("Space")
    assert pad.reading_after("forgotten")[0] == "7"
    assert list(lab.server.folder.glob("drawings/*")) == []
    pad.button("That was a 4").click()
    assert pad.reading_after("Saved as an example of 4.")[0] == "4"
    pad.button("Clear").click()
    assert pad.receipt.inner_text() == ""

    lab.menu("File", "Save Notebook")
    lab.page.locator(".lm-mod-current.jp-mod-dirty").wait_for(state="detached")
    lab.menu("Kernel", "Restart Kernel…")
    lab.page.locator(".jp-Dialog .jp-mod-accept").click()
    lab.page.locator(".jp-Dialog").wait_for(state="detached")
    pad.draw(ONE)
    pad.root.get_by_text("run the first cell and this cell again").wait_for()

    lab.page.reload()
    lab.wait_for("00_")
    reopened = lab.cell("import draw").locator(".jp-OutputArea")
    reopened.get_by_text("model not found").wait_for(state="attached")
    (line,) = reopened.inner_text().strip().splitlines()
    assert "go on with the lesson" in line
    pad = PadOnPage(output := lab.run("hint(", "from dojo_helpers import draw\ndraw()"))
    pad.draw(SEVEN)
    assert pad.reading()[0] == "4"
    assert not output.locator(".dojo-no-pad").is_visible()
    pad.button("Forget").click()
    assert pad.reading_after("forgotten")[0] == "7"
    assert all(url.startswith(lab.server.origin) for url in lab.requests if url.startswith("http"))


def test_a_slow_model_on_a_slow_laptop_reads_only_the_latest_drawing(lab):
    devtools = lab.page.context.new_cdp_session(lab.page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 6})
    lab.page.evaluate(NO_TIME_TO_LOAD)
    pad = open_pad(lab, HELD_BACK)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    lab.page.clock.install()  # A busy machine must not reach the pad's own time limit.
    lab.page.clock.pause_at(lab.page.evaluate("Date.now()") / 1000 + 60)
    pad.root.evaluate(
        """pad => new MutationObserver(() => (window.shown ??= new Set())
            .add(pad.querySelector('.answer').textContent)
        ).observe(pad, {childList: true, subtree: true})"""
    )
    pad.draw(ONE)
    pad.button("Clear").click()
    pad.draw([*SEVEN, *ONE])
    lab.page.clock.run_for(500)
    pad.root.get_by_text("Thinking").wait_for()
    (lab.server.folder / "go").touch()
    assert pad.reading()[0] == "2"  # The first stroke, and then only the last of the three.
    assert lab.page.evaluate("[...window.shown]") == ["", "2"]


def test_an_error_is_shown_as_text_and_notebook_7_works(lab):
    pad = open_pad(lab, "def broken(pixels):\n    raise ValueError('<b>no</b>')\ndraw(broken)")
    pad.draw(ONE)
    assert pad.reading()[1].startswith("The model stopped with ValueError: <b>no</b>")

    lab.menu("File", "Save Notebook")
    lab.page.locator(".lm-mod-current.jp-mod-dirty").wait_for(state="detached")
    lab.page.goto(f"{lab.server.origin}/notebooks/00_getting_ready.ipynb")
    assert '"appName": "Jupyter Notebook"' in lab.page.content()
    lab.notebook = lab.page.locator(".jp-NotebookPanel")
    lab.notebook.locator(".dojo-pad").wait_for()
    pad = PadOnPage(lab.run("draw(broken)", "draw()"))
    pad.draw(SEVEN)
    assert pad.reading()[0] == "7"


def test_collecting_by_finger_and_by_keyboard(lab):
    pad = open_pad(lab, "draw(labels=['<b>', 'line'], collection='mine', each=1)")
    assert pad.reading() == ("Draw: <b>", "Drawing 1 of 1.")
    pad.draw_with("finger", ZERO)
    pad.root.locator(".next").dblclick()
    assert pad.reading_after("Saved as an example of <b>.")[0] == "Draw: line"

    pad.canvas.focus()
    for key in ["Space", "ArrowDown", "ArrowDown", "Space", "Tab", "Tab", "Tab", "Enter"]:
        lab.page.keyboard.press(key)
    assert pad.reading_after("Saved as an example of line.")[1].startswith("✓ You have 1 of each")

    pad.button("Open <b>, drawing 1").click()
    pad.button("Remove").press("Enter")
    assert pad.reading_after("forgotten")[0] == "Draw: <b>"
    pad.button("Bring back").press("Enter")
    assert pad.reading_after("Saved as an example of <b>.")[1].startswith("✓")
    pad.button("Take back").click()
    assert pad.reading_after("forgotten")[0] == "Draw: <b>"
    pad.button("Open line, drawing 1").click()
    pad.button("Save as <b>").click()
    assert pad.reading_after("Saved as an example of <b>.")[0] == "Draw: line"
    (file,) = lab.server.folder.glob("collections/*/*.json")
    strokes = [[[140, 140], [140, 150], [140, 160]]]
    assert json.loads(file.read_bytes()) == {"format": 1, "label": "<b>", "strokes": strokes}
