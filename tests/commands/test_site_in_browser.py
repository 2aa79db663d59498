"""The browser edition in Chromium, under a sub-path, with Pyodide on another origin."""

import json
import os
import re
import shutil
from types import SimpleNamespace

import pytest

from dojo_helpers.cli import main
from dojo_helpers.commands.solved_notebooks import fill_in
from dojo_helpers.exercises.lessons import LESSONS
from jupyterlab_driver import Lab, chromium_page
from pad_driver import ONE, SEVEN, PadOnPage
from pyodide_runtime import assemble, hosted, use_runtime

pytestmark = pytest.mark.pyodide

SETUP, GREET = "Run this cell first", 'check("greet")'
CELLS = "jupyterapp.shell.currentWidget.content.model.toJSON().cells"
SAVED = "!jupyterapp.shell.currentWidget.context.model.dirty"
PATIENCE = 900_000  # Milliseconds.


@pytest.fixture(scope="module")
def server(tmp_path_factory, pytestconfig):
    pytest.importorskip("jupyterlite_pyodide_kernel")
    uv, npm = os.environ.get("UV") or shutil.which("uv"), shutil.which("npm")
    assert uv and npm, "Assembling Pyodide needs uv and npm"
    runtime = assemble(pytestconfig.cache.mkdir("pyodide"), uv, npm)
    site = tmp_path_factory.mktemp("pages") / "our-meetup"
    assert main(["site", str(site)]) == 0
    for path in sorted(site.glob("files/*.ipynb"))[1:]:
        path.write_text(json.dumps(fill_in(json.loads(path.read_bytes()))), encoding="utf-8")
    with hosted(runtime) as cdn, hosted(site.parent) as host:
        use_runtime(site, cdn)
        yield SimpleNamespace(url=f"{host}/our-meetup/", folder=site / "files", cdn=cdn)


@pytest.fixture
def lab(server):
    """The front page, in a new browser. Every lesson but 00 has its answers typed in."""
    with chromium_page() as page:
        page.set_default_timeout(PATIENCE / 3)
        page.on("dialog", lambda dialog: dialog.accept())
        lab = Lab(page, server)
        yield lab
        fetched = [url for url in lab.requests if re.match("http(?!.*worker-heartbeat)", url)]
        assert not [url for url in fetched if not url.startswith((server.url, server.cdn))]


def run_all(lab):
    """Run every cell, and return all that they showed. No cell may raise an error."""
    lab.menu("Run", "Run All Cells")
    code = f"{CELLS}.filter(cell => cell.cell_type == 'code')"
    failed = "cell => cell.outputs.some(output => output.output_type == 'error')"
    done = f"{code}.every(cell => cell.execution_count) || {code}.some({failed})"
    lab.page.wait_for_function(done, polling=500, timeout=PATIENCE)
    lab.notebook.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]").wait_for()
    outputs = lab.page.evaluate(f"{code}.flatMap(cell => cell.outputs)")
    assert not [output for output in outputs if output["output_type"] == "error"]
    texts = [output.get("text") or output["data"].get("text/plain", "") for output in outputs]
    return "\n".join(map("".join, texts))


def assert_pictures_show(lab):
    for cell in lab.page.evaluate(CELLS):
        for alt in re.findall(r"!\[(.*?)\]\(images/", "".join(cell["source"])):
            picture = lab.notebook.get_by_alt_text(alt, exact=True).first.element_handle()
            lab.page.wait_for_function("img => img.naturalWidth", arg=picture, timeout=30_000)


def test_checks_work_and_progress_survives_an_endless_loop_and_a_reload(lab):
    assert "saved in this browser" in lab.run(SETUP).inner_text()
    assert lab.notebook.locator("[data-jp-item-name=restart]").count() == 1
    assert lab.notebook.locator("[data-jp-item-name=interrupt]").count() == 0

    def answer(body):
        return lab.run(GREET, f"def greet(name):\n    {body}\n{GREET}").inner_text()

    assert answer("...").startswith("○")
    assert answer("print(name)").startswith("✗")
    assert answer("while True: pass").startswith("✗")
    assert answer('return "Hello, " + name + "!"').startswith("✓")
    assert answer('return f"Hello, {name}!"  # é, my second').startswith("✓")

    lab.cell("while forever").locator(".cm-content").click()
    lab.page.keyboard.press("ControlOrMeta+a")
    lab.page.keyboard.insert_text('print("loop" + "ing")\nwhile True: pass')
    lab.page.keyboard.press("Shift+Enter")
    lab.notebook.get_by_text("looping").wait_for()
    lab.menu("Kernel", "Restart Kernel…")
    lab.page.locator(".jp-Dialog .jp-mod-accept").click()
    lab.wait_for("00_")
    assert lab.run("double(4)", "print(6 * 7, 'check' in dir())").inner_text().strip() == "42 False"

    lab.page.wait_for_function(SAVED)
    lab.page.reload()
    lab.wait_for("00_")
    assert "my second" in lab.cell(GREET).text_content()
    probe = "from dojo_helpers import progress, reuse\nprogress()\nreuse('greet')\n"
    probe += "print(open('answers/greet.py', encoding='utf-8').read())"
    said = lab.run("ink = 200", probe).inner_text()
    assert "finished 1 of" in said and "using your own" in said and "é, my second" in said
    lab.notebook.get_by_text("Open 01_load_csv").click()
    lab.wait_for("01_")


def test_a_browser_that_cannot_save_is_told_so(server):
    with chromium_page() as page:
        page.set_default_timeout(PATIENCE / 3)
        page.add_init_script("delete Navigator.prototype.serviceWorker")  # As on plain http.
        assert "can't save your answers" in Lab(page, server).run(SETUP).inner_text()


def run_lesson(lab, number):
    lab.open(f"{number:02}")
    said = run_all(lab)
    assert_pictures_show(lab)
    if number:
        assert said.count("It is saved for the next lessons.") == len(LESSONS[number].exercises)
        assert "cell waits" not in said
    return said


def test_lessons_00_to_08_run_through_to_472_of_500_on_saved_answers(lab):
    for number in range(9):
        said = run_lesson(lab, number)
        assert "using the reference" not in said
        lab.menu("Kernel", "Shut Down Kernel")
    assert "472 of 500" in said


def test_lesson_09_opens_cold_and_its_pads_read_and_keep_drawings(lab, tmp_path):
    run_lesson(lab, 9)
    pad = PadOnPage(lab.cell("prepare=normalize").locator(".jp-OutputArea"))
    pad.draw(SEVEN)
    assert pad.reading()[0] == "7"
    pad.button("That was a 7").click()
    pad.root.get_by_text("Saved as an example of 7.").wait_for()
    best = PadOnPage(lab.cell("draw()").locator(".jp-OutputArea"))
    best.draw(ONE)
    assert best.reading()[0] == "1"
    lab.screenshot(tmp_path / "pad.png")

    lab.page.wait_for_function(SAVED)
    lab.page.reload()
    lab.wait_for(".ipynb")
    lab.open("09")
    probe = "from dojo_helpers import my_drawings\nprint([it.label for it in my_drawings()])"
    assert lab.run("mine = my_drawings()", probe).inner_text().strip() == "[7]"
