"""The browser edition in Chromium, under a sub-path, and its lessons in Pyodide under Node."""

import json
import re

import pytest

from dojo_helpers.commands.site_lessons import is_page_to_read
from dojo_helpers.commands.solved_notebooks import fill_in
from dojo_helpers.lessons import LESSONS
from jupyterlab_driver import Lab, chromium_page
from pad_driver import SEVEN, PadOnPage
from pyodide_runtime import hosted_site, run_in_node

pytestmark = pytest.mark.pyodide

# These two run in Chromium, and the second uses the first one's answers. Node runs all the others.
IN_CHROMIUM = [lesson for lesson in LESSONS if lesson.number in (7, 8)]
IN_NODE = [it for it in LESSONS[1:] if it not in IN_CHROMIUM and not is_page_to_read(it)]
SETUP, GREET, SPARE = "doctor()", 'check("greet")', 'hint("greet")'
RIGHT = f'def greet(name):\n    return f"Hello, {{name}}!"  # é, my own\n{GREET}'
CELLS = "jupyterapp.shell.currentWidget.content.model.toJSON().cells"
SAVED = "!jupyterapp.shell.currentWidget.context.model.dirty"
PATIENCE = 900_000  # Milliseconds.


@pytest.fixture(scope="module")
def server(tmp_path_factory, pytestconfig):
    with hosted_site(tmp_path_factory.mktemp("pages"), pytestconfig.cache) as site:
        for path in (site.folder / lesson.file for lesson in IN_CHROMIUM):
            path.write_text(json.dumps(fill_in(json.loads(path.read_bytes()))), encoding="utf-8")
        yield site


@pytest.fixture
def lab(server):
    """The front page, in a new browser. Lessons 07 and 08 have their answers typed in."""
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


def choose_for_file(lab, name, action):
    """Right-click a file in the list on the left."""
    lab.page.locator(".jp-DirListing-itemText", has_text=name).click(button="right")
    lab.page.locator(".lm-Menu-itemLabel").get_by_text(action, exact=True).click()


def test_work_survives_an_endless_loop_and_a_reload_and_can_be_taken_home(lab, dojo, workspace):
    assert "saved in this browser" in lab.run(SETUP).inner_text()
    assert lab.notebook.locator("[data-jp-item-name=restart]").count() == 1
    assert lab.notebook.locator("[data-jp-item-name=interrupt]").count() == 0
    pad = PadOnPage(lab.run("draw()"))
    pad.draw(SEVEN)
    assert pad.reading()[0] == "7"
    pad.button("That was a 7").click()
    pad.root.get_by_text("Saved as").wait_for()

    for body, sign in [("...", "○"), ("print(name)", "✗"), ("while True: pass", "✗")]:
        assert lab.run(GREET, f"def greet(name):\n    {body}\n{GREET}").inner_text()[0] == sign
    assert lab.run(GREET, RIGHT).inner_text().startswith("✓")

    lab.start(SPARE, 'print("loop" + "ing")\nwhile True: pass')
    lab.notebook.get_by_text("looping").wait_for()
    lab.menu("Kernel", "Restart Kernel…")
    lab.page.locator(".jp-Dialog .jp-mod-accept").click()
    lab.wait_for("00_")
    assert (
        lab.run("while True", "print(6 * 7, 'check' in dir())").inner_text().strip() == "42 False"
    )

    lab.page.wait_for_function(SAVED)
    lab.page.reload()
    lab.wait_for("00_")
    assert "my own" in lab.cell(GREET).text_content()
    probe = "from dojo_helpers import export_work, my_drawings\n"
    probe += "print([drawing.label for drawing in my_drawings()])\nexport_work()"
    assert "[7]" in lab.run("draw()", probe).inner_text()
    with lab.page.expect_download() as download:
        choose_for_file(lab, ".zip", "Download")

    dojo("--prepare-only")
    at_home = sorted(workspace.rglob("*.ipynb"))
    dojo("import", download.value.path())
    assert "é, my own" in (workspace / "answers" / "greet.py").read_text(encoding="utf-8")
    lesson = (workspace / LESSONS[0].file).read_text(encoding="utf-8")
    assert "my own" in lesson and "help.md" not in lesson and not (workspace / "help.md").exists()
    assert sorted(workspace.rglob("*.ipynb")) == at_home
    assert "newer version" not in dojo("--prepare-only").out


def test_the_help_page_opens_and_its_way_to_a_fresh_notebook_works(lab):
    lab.cell(GREET).locator(".cm-content").click()
    lab.page.keyboard.insert_text("# my own")
    lab.page.keyboard.press("ControlOrMeta+s")
    lab.page.wait_for_function(f"JSON.stringify({CELLS}).includes('my own') && {SAVED}")
    lab.notebook.get_by_role("link", name="help page").click()
    lab.page.get_by_role("heading", name="Get a fresh notebook").wait_for()

    lab.menu("File", "Close All Tabs")
    choose_for_file(lab, LESSONS[0].file, "Rename")
    lab.page.locator(".jp-DirListing-editor").fill("mine.ipynb")
    lab.page.keyboard.press("Enter")
    for name, edited in [("mine.ipynb", True), (LESSONS[0].file, False)]:
        lab.page.locator(".jp-DirListing-itemText", has_text=name).dblclick()
        lab.wait_for(name)
        assert ("my own" in json.dumps(lab.page.evaluate(CELLS))) == edited


def test_a_browser_that_cannot_save_is_told_so_and_no_check_says_otherwise(server):
    with chromium_page() as page:
        page.set_default_timeout(PATIENCE / 3)
        page.add_init_script("delete Navigator.prototype.serviceWorker")  # As on plain http.
        lab = Lab(page, server)
        assert "can't save your answers" in lab.run(SETUP).inner_text()
        said = lab.run(GREET, RIGHT).inner_text()
        assert said.startswith("✓") and "It is saved" not in said


def test_a_page_to_read_needs_no_python_and_a_lesson_says_when_python_cannot_load(server):
    with chromium_page() as page:
        asked = []
        page.context.route(f"{server.cdn}/**", lambda route: (asked.append(route), route.abort()))
        page.goto(f"{server.url}lab/index.html?path={next(filter(is_page_to_read, LESSONS)).file}")
        page.get_by_text("notebook is read-only").wait_for()
        page.get_by_role("link", name="help page").click()
        page.get_by_role("heading", name="Install the dojo").wait_for()
        assert not asked

        page.goto(server.url)
        page.get_by_text("Python is not loaded yet").wait_for()
        assert asked


def assert_solved(lesson, said):
    assert said.count("It is saved") == len(lesson.exercises)
    assert "✗" not in said and "cell waits" not in said


def test_a_saved_classifier_scores_472_of_500_in_the_next_lesson(lab):
    for lesson in IN_CHROMIUM:
        lab.open(lesson.name)
        said = run_all(lab)
        assert_pictures_show(lab)
        assert_solved(lesson, said)
    assert "472 of 500" in said and re.search("Using your own .*classify", said)
    assert not lab.page.get_by_text("Python is not loaded yet").count()


@pytest.mark.parametrize("lesson", IN_NODE, ids=lambda lesson: lesson.name)
def test_every_other_lesson_that_is_no_page_to_read_finishes(lesson, workspace, pytestconfig):
    said = ""
    for cell in run_in_node(lesson, workspace, pytestconfig.cache.mkdir("pyodide")):
        assert not cell.error, cell.code
        said += cell.text
    assert_solved(lesson, said)
