"""The built browser edition. test_site_in_browser.py runs it."""

import json
import re
import sys
from tempfile import gettempdir
from urllib.parse import unquote, urljoin

import nbformat
import pytest

from dojo_helpers.cli import main
from dojo_helpers.commands.site import FROM_PYPI, KERNEL
from dojo_helpers.commands.site_lessons import (
    ALL_NOTEBOOKS,
    READ_ONLY,
    for_browser,
    is_page_to_read,
)
from dojo_helpers.lessons import LESSONS, cells_of
from dojo_helpers.originals import GivenFiles, is_from_the_site
from dojo_helpers.workspace import SHIPPED

PAGES = [lesson for lesson in ALL_NOTEBOOKS if is_page_to_read(lesson)]
RUNNING = [lesson for lesson in LESSONS if lesson not in PAGES]
NUMPY = next(lesson for lesson in LESSONS if lesson.number == 10)


def test_every_name_in_the_list_of_pages_to_read_is_a_later_lesson():
    lines = READ_ONLY.read_text(encoding="utf-8").splitlines()
    names = {line.partition("#")[0].strip() for line in lines} - {""}
    assert names == {lesson.name for lesson in PAGES if not lesson.in_the_evening}


def test_a_lesson_that_runs_keeps_its_cells_and_promises_no_stop_button():
    for lesson in RUNNING:
        content = for_browser(lesson, lesson.path.read_bytes())
        assert [cell for cell in cells_of(content) if not is_from_the_site(cell)] == lesson.cells
        for cell in lesson.cells:
            if re.search(r"■|[Pp]ress \**Stop", cell["source"]):
                assert "browser edition" in cell["source"], lesson.name


def test_a_page_to_read_has_all_the_text_no_code_to_run_and_says_to_install():
    for lesson in PAGES:
        content = for_browser(lesson, lesson.path.read_bytes())
        nbformat.validate(json.loads(content))
        note, *cells = cells_of(content)
        assert "install the dojo" in note["source"] and "(../help.md)" in note["source"]
        for cell, original in zip(cells, lesson.cells, strict=True):
            assert cell["cell_type"] == "markdown" and original["source"] in cell["source"]


@pytest.mark.parametrize(
    "command, cure",
    [("uv run dojo", "uv run --extra site dojo site"), ("dojo", 'pip install "jupyterlite-core')],
)
def test_without_the_extra_it_says_how_to_get_it(tmp_path, monkeypatch, capsys, command, cure):
    monkeypatch.setitem(sys.modules, "jupyterlite_core", None)
    monkeypatch.setenv("DOJO_COMMAND", command)
    assert main(["site", str(tmp_path / "site")]) == 1
    assert cure in capsys.readouterr().err and not (tmp_path / "site").exists()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Built by the command of the Pages workflow, with one solved lesson from each folder."""
    pytest.importorskip("jupyterlite_pyodide_kernel")
    workflow = (SHIPPED / ".github" / "workflows" / "pages.yml").read_text(encoding="utf-8")
    options = re.search(r"dojo site dojo-site(.*)", workflow)[1].split()
    site = tmp_path_factory.mktemp(".hidden") / "my site é"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("dojo_helpers.commands.site_pages.LESSONS", [LESSONS[0], NUMPY])
        assert main(["site", str(site), *options]) == 0
    return site


@pytest.mark.slow
def test_solved_pages_show_passed_checks_and_lead_to_pages_and_pictures(site):
    pages = [f"{LESSONS[0].name}.html", f"going_further/{NUMPY.name}.html"]
    lessons = tuple(f"{lesson.name}.html" for lesson in LESSONS)
    for name in ["index.html", *pages]:
        page = site / "solved" / name
        html = page.read_text(encoding="utf-8")
        assert ("✓" in html and "✗" not in html) or name == "index.html"
        assert not re.findall(r"<script[^>]*src=|<script[^>]*module|<link[^>]*http", html)
        assert not [it for it in (gettempdir(), str(SHIPPED), sys.prefix) if it in html]
        links = {unquote(link) for link in re.findall(r'(?:href|src)="([^":#]+)"', html)}
        assert len(links) >= 2
        assert not [it for it in links if not (it.endswith(lessons) or (page.parent / it).exists())]
    assert "saved in ~/my-dojo" in (site / "solved" / pages[0]).read_text(encoding="utf-8")
    index = (site / "solved" / "index.html").read_text(encoding="utf-8")
    assert all(f'href="{name}"' in index for name in [*pages, "../files/slides.html"])


@pytest.mark.slow
def test_the_site_has_the_workbook_and_the_tools_and_uses_the_standard_pyodide(site):
    listings = [json.loads(path.read_bytes()) for path in site.glob("api/contents/**/all.json")]
    listed = {entry["path"] for listing in listings for entry in listing["content"]}
    assert {name for name in listed if name.endswith(".ipynb")} == {it.file for it in ALL_NOTEBOOKS}
    locked = {it["path"] for listing in listings for it in listing["content"] if not it["writable"]}
    assert locked == {lesson.file for lesson in PAGES}
    given = GivenFiles.of(site / "files")
    assert all(given.is_untouched(it, (site / "files" / it).read_bytes()) for it in given.files)
    assert not list((site / "files").rglob("*.py")) and (site / ".nojekyll").exists()
    for name in ["any_language.html", "trainingsample.csv", "validationsample.csv"]:
        assert (site / "files" / "data" / name).is_file()
    sheet = (site / "files" / "data" / "any_language.html").read_text(encoding="utf-8")
    assert 'href="trainingsample.csv"' in sheet and 'href="validationsample.csv"' in sheet
    assert all(path.read_bytes().isascii() for path in site.glob("files/**/*.svg"))

    config = json.loads((site / "jupyter-lite.json").read_bytes())["jupyter-config-data"]
    kernel = config["litePluginSettings"][f"{KERNEL}:kernel"]
    assert "pyodideUrl" not in kernel
    script = next(site.glob(f"extensions/{KERNEL}/static/comlink.worker*.js")).as_uri()
    preloaded = {urljoin(script, name) for name in kernel["loadPyodideOptions"]["packages"]}
    wheels = {path.as_uri() for path in site.glob("wheels/*.whl")}
    assert len(wheels) == len(FROM_PYPI) + 1 and wheels <= preloaded
