"""The drawing pad in real JupyterLab and Notebook 7, with real pointer strokes."""

import pytest

from pad_driver import ONE, SEVEN, ZERO, PadOnPage

pytest_plugins = ["jupyterlab_driver"]
pytestmark = pytest.mark.slow

SETUP, FIRST_PAD = "Run this cell first", "draw(model, prepare=only_resize)"
BLANK = ("", "Draw one digit, with a mouse, a pen or a finger.")
HELD_BACK = """import pathlib, time
def model(pixels):
    while not pathlib.Path("go").exists():
        time.sleep(0.02)
    calls.append(1)
    return len(calls)
calls = []
draw(model)"""


def open_pad(lab, code):
    lab.open("09_draw")
    lab.run(SETUP)
    return PadOnPage(lab.run(FIRST_PAD, code))


def test_drawing_undoing_and_teaching(lab):
    pad = open_pad(lab, "if True:\n    draw(model)  # Mine.")
    assert pad.reading() == BLANK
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
    assert pad.reading() == ("3", "Learned from your drawings. The model alone says 7.")
    pad.button("Take back").press("Space")
    assert pad.reading()[0] == "7"
    assert list(lab.server.folder.glob("drawings/*")) == []
    pad.button("That was a 4").click()
    assert pad.reading()[0] == "4"

    lab.menu("Kernel", "Restart Kernel…")
    lab.page.locator(".jp-Dialog .jp-mod-accept").click()
    lab.page.locator(".jp-Dialog").wait_for(state="detached")
    pad.draw(ONE)
    pad.root.get_by_text("run the first cell and this cell again").wait_for()
    lab.wait_for("09_draw")
    pad = PadOnPage(lab.run("# Mine.", "from dojo_helpers import draw\ndraw()"))
    pad.draw(SEVEN)
    assert pad.reading()[0] == "4"
    pad.button("Forget").click()
    assert pad.reading()[0] == "7"
    assert all(url.startswith(lab.server.origin) for url in lab.requests if url.startswith("http"))


def test_a_late_answer_is_never_shown(lab):
    pad = open_pad(lab, HELD_BACK)
    pad.root.evaluate(
        """pad => new MutationObserver(() => (window.shown ??= new Set())
            .add(pad.querySelector('.answer').textContent)
        ).observe(pad, {childList: true, subtree: true})"""
    )
    pad.draw(ONE)
    pad.button("Clear").click()
    pad.draw([*SEVEN, *ONE])
    (lab.server.folder / "go").touch()
    assert pad.reading()[0] == "3"
    assert lab.page.evaluate("[...window.shown]") == ["", "3"]


def test_an_error_is_shown_as_text_and_notebook_7_works(lab):
    pad = open_pad(lab, "def broken(pixels):\n    raise ValueError('<b>no</b>')\ndraw(broken)")
    pad.draw(ONE)
    assert pad.reading()[1].startswith("The model stopped with ValueError: <b>no</b>")

    lab.menu("File", "Save Notebook")
    lab.page.locator(".lm-mod-current.jp-mod-dirty").wait_for(state="detached")
    lab.page.goto(f"{lab.server.origin}/notebooks/09_draw_a_digit.ipynb")
    assert '"appName": "Jupyter Notebook"' in lab.page.content()
    lab.notebook = lab.page.locator(".jp-NotebookPanel")
    lab.notebook.locator(".dojo-pad").wait_for()
    pad = PadOnPage(lab.run("draw(broken)", "draw()"))
    pad.draw(SEVEN)
    assert pad.reading()[0] == "7"
