"""The built browser edition. test_site_in_browser.py runs it."""

import json
import re
import subprocess
import sys
import zipfile
from urllib.parse import urljoin

import pytest

from dojo_helpers.cli import main
from dojo_helpers.commands.packing import pack_wheel
from dojo_helpers.commands.site import FROM_HERE, KERNEL, for_browser
from dojo_helpers.exercises.lessons import LESSONS
from dojo_helpers.organizer import site as site_module


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.path.stem)
def test_a_lesson_keeps_its_exercises_and_promises_no_stop_button(lesson):
    original = json.loads(lesson.path.read_bytes())["cells"]
    cells = for_browser(json.loads(lesson.path.read_bytes()), lesson.path.name[:2])["cells"]
    for before, cell in zip(original, cells, strict=True):
        assert not re.search(r"■|Wrong kernel|[Pp]ress \**Stop|If Stop", cell["source"])
        if cell["cell_type"] == "code":
            compile(cell["source"], lesson.file, "exec")
        if "exercise" in cell["metadata"].get("tags", []):
            assert cell["source"] == "".join(before["source"])


@pytest.mark.parametrize(
    "checkout, cure", [(True, "uv run --extra site dojo site"), (False, "uv pip install --python")]
)
def test_without_the_extra_it_says_how_to_get_it(tmp_path, monkeypatch, capsys, checkout, cure):
    monkeypatch.setitem(sys.modules, "jupyterlite_core", None)
    if not checkout:
        monkeypatch.setattr(site_module, "SHIPPED", tmp_path)
    assert main(["site", str(tmp_path / "site")]) == 1
    said = capsys.readouterr().err
    assert cure in said and 'pip install "jupyterlite-core' in said
    assert not (tmp_path / "site").exists()


def test_a_compiled_library_is_packed_as_working_pure_python(tmp_path):
    with zipfile.ZipFile(pack_wheel("psygnal", tmp_path)) as wheel:
        wheel.extractall(tmp_path)
    code = "import psygnal._signal as module; print(module.__file__)"
    found = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, encoding="utf-8")
    assert found.strip() == str(tmp_path.resolve() / "psygnal" / "_signal.py")


@pytest.mark.slow
def test_the_site_has_the_workbook_and_the_tools_and_uses_the_standard_pyodide(tmp_path):
    pytest.importorskip("jupyterlite_pyodide_kernel")
    site = tmp_path / ".hidden" / "my site é"
    assert main(["site", str(site)]) == 0
    listed = json.loads((site / "api" / "contents" / "all.json").read_bytes())["content"]
    names = {entry["name"] for entry in listed}
    assert {n for n in names if n.endswith(".ipynb")} == {it.path.name for it in LESSONS}
    assert not list((site / "files").rglob("*.py")) and (site / ".nojekyll").exists()
    for name in ["any_language.html", "trainingsample.csv", "validationsample.csv"]:
        assert (site / "files" / "data" / name).is_file()
    assert all(path.read_bytes().isascii() for path in site.glob("files/images/*.svg"))

    config = json.loads((site / "jupyter-lite.json").read_bytes())["jupyter-config-data"]
    kernel = config["litePluginSettings"][f"{KERNEL}:kernel"]
    assert "pyodideUrl" not in kernel
    script = next(site.glob(f"extensions/{KERNEL}/static/comlink.worker*.js")).as_uri()
    preloaded = {urljoin(script, name) for name in kernel["loadPyodideOptions"]["packages"]}
    wheels = {path.as_uri() for path in site.glob("wheels/*.whl")}
    assert len(wheels) == len(FROM_HERE) and wheels <= preloaded
