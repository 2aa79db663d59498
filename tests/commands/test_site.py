"""The built browser edition. test_site_in_browser.py runs it."""

import json
import re
import sys
from urllib.parse import unquote, urljoin

import pytest

from dojo_helpers.cli import main
from dojo_helpers.commands.site import FROM_PYPI, KERNEL, for_browser
from dojo_helpers.lessons import LESSONS
from dojo_helpers.originals import Given
from dojo_helpers.workspace import SHIPPED


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lesson_keeps_its_text_and_promises_no_stop_button(lesson):
    original = json.loads(lesson.path.read_bytes())["cells"]
    cells = for_browser(json.loads(lesson.path.read_bytes()), lesson)["cells"]
    for before, cell in zip(original, cells, strict=True):
        text = "".join(cell["source"])
        assert text.startswith("".join(before["source"]))
        if lesson.in_the_evening and re.search(r"■|[Pp]ress \**Stop", text):
            assert "browser edition" in text
        if cell["cell_type"] == "code":
            compile(text, lesson.file, "exec")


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
        patch.setattr("dojo_helpers.commands.site_pages.LESSONS", [LESSONS[0], LESSONS[11]])
        assert main(["site", str(site), *options]) == 0
    return site


@pytest.mark.slow
def test_solved_pages_show_passed_checks_and_lead_to_pages_and_pictures(site):
    pages = [f"{LESSONS[0].name}.html", f"going_further/{LESSONS[11].name}.html"]
    lessons = tuple(f"{lesson.name}.html" for lesson in LESSONS)
    for name in ["index.html", *pages]:
        page = site / "solved" / name
        html = page.read_text(encoding="utf-8")
        assert ("✓" in html and "✗" not in html) or name == "index.html"
        links = {unquote(link) for link in re.findall(r'(?:href|src)="([^":#]+)"', html)}
        assert len(links) >= 2
        assert not [it for it in links if not (it.endswith(lessons) or (page.parent / it).exists())]
    index = (site / "solved" / "index.html").read_text(encoding="utf-8")
    assert all(f'href="{name}"' in index for name in [*pages, "../files/slides.html"])


@pytest.mark.slow
def test_the_site_has_the_workbook_and_the_tools_and_uses_the_standard_pyodide(site):
    listings = [json.loads(path.read_bytes()) for path in site.glob("api/contents/**/all.json")]
    listed = {entry["path"] for listing in listings for entry in listing["content"]}
    assert {name for name in listed if name.endswith(".ipynb")} == {it.file for it in LESSONS}
    given = Given.of(site / "files")
    assert all(given.is_untouched(it, (site / "files" / it).read_bytes()) for it in given.files)
    assert not list((site / "files").rglob("*.py")) and (site / ".nojekyll").exists()
    for name in ["any_language.html", "trainingsample.csv", "validationsample.csv"]:
        assert (site / "files" / "data" / name).is_file()
    assert all(path.read_bytes().isascii() for path in site.glob("files/**/*.svg"))

    config = json.loads((site / "jupyter-lite.json").read_bytes())["jupyter-config-data"]
    kernel = config["litePluginSettings"][f"{KERNEL}:kernel"]
    assert "pyodideUrl" not in kernel
    script = next(site.glob(f"extensions/{KERNEL}/static/comlink.worker*.js")).as_uri()
    preloaded = {urljoin(script, name) for name in kernel["loadPyodideOptions"]["packages"]}
    wheels = {path.as_uri() for path in site.glob("wheels/*.whl")}
    assert len(wheels) == len(FROM_PYPI) + 1 and wheels <= preloaded
