"""Work moves as one zip file. An import overwrites nothing, and stays inside the workspace."""

import shutil
import sys
import zipfile
from pathlib import Path

import pytest

from dojo_helpers import export_work, transfer

SAMPLE = Path(__file__).parent / "sample_workspace"
LESSON = "00_getting_ready.ipynb"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def packed(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


@pytest.fixture
def exported(dojo, workspace, tmp_path, monkeypatch):
    """The sample's work in a zip file, with an empty place for the next workspace."""
    other = shutil.copytree(SAMPLE, tmp_path / "other laptop")
    (other / ".jupyter").mkdir()
    (other / ".jupyter/open.html").write_bytes(b"token")
    with monkeypatch.context() as there:
        there.setenv("DOJO_WORKSPACE", str(other))
        dojo("export", tmp_path / "work.zip")
    return tmp_path / "work.zip"


def test_work_arrives_whole_in_place_of_untouched_lessons(dojo, workspace, exported):
    dojo("--prepare-only")
    dojo("import", exported)
    dojo("--prepare-only")
    for path, content in contents(SAMPLE).items():
        assert (workspace / path.relative_to(SAMPLE)).read_bytes() == content
    assert not [name for name in zipfile.ZipFile(exported).namelist() if ".jupyter" in name]


def test_work_that_is_there_stays_and_a_second_import_adds_nothing(dojo, workspace, exported):
    (workspace / "answers").mkdir(parents=True)
    for name in (LESSON, "answers/greet.py"):
        (workspace / name).write_bytes(b"mine")
    assert "00_getting_ready.imported-1.ipynb" in dojo("import", exported).out
    assert {(workspace / name).read_bytes() for name in (LESSON, "answers/greet.py")} == {b"mine"}
    assert (workspace / "data/validationsample.csv").exists()
    once = contents(workspace)
    assert set(contents(SAMPLE).values()) <= set(once.values())
    dojo("import", exported)
    assert contents(workspace) == once


def test_an_export_keeps_an_earlier_one_and_does_not_hold_it(workspace):
    shutil.copytree(SAMPLE, workspace)
    assert export_work() == export_work() == workspace / "dojo-work.zip"
    names = zipfile.ZipFile(workspace / "dojo-work.zip").namelist()
    assert (workspace / "dojo-work.kept-1.zip").exists() and not any(".zip" in n for n in names)


@pytest.mark.parametrize("name", ["../out.txt", "a/../../out.txt", "C:out.txt", "..\\out.txt", "/"])
def test_a_place_outside_the_workspace_is_refused(dojo, workspace, tmp_path, name):
    name = str(tmp_path / "out.txt") if name == "/" else name
    bad = packed(tmp_path / "bad.zip", {"dojo.json": "{}", "a.txt": "", name: "x"})
    assert "outside the workspace" in dojo("import", bad, code=1).err
    assert list(tmp_path.iterdir()) == [bad]


@pytest.mark.skipif(sys.platform == "win32", reason="Links need special rights on Windows")
def test_no_link_leads_work_out_of_the_workspace(dojo, workspace, exported, tmp_path):
    workspace.mkdir()
    (tmp_path / "outside").mkdir()
    (workspace / "answers").symlink_to(tmp_path / "outside")
    assert "through a link" in dojo("import", exported, code=1).err
    assert not list((tmp_path / "outside").iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="Links need special rights on Windows")
def test_an_export_holds_nothing_that_a_link_points_at(workspace, tmp_path):
    shutil.copytree(SAMPLE, workspace)
    (tmp_path / "private.txt").write_bytes(b"private")
    (workspace / "link.txt").symlink_to(tmp_path / "private.txt")
    assert "link.txt" not in zipfile.ZipFile(export_work()).namelist()


def test_a_zip_that_was_packed_again_works_and_brings_no_settings(dojo, workspace, tmp_path):
    files = {"work/dojo.json": "{}", "work/a.txt": "a", "work/.jupyter/config.py": "x"}
    dojo("import", packed(tmp_path / "again.zip", files))
    assert (workspace / "a.txt").exists() and not (workspace / ".jupyter").exists()


def test_other_files_get_one_line(dojo, tmp_path, monkeypatch):
    monkeypatch.setattr(transfer, "MOST_BYTES", 1000)
    (tmp_path / "text.zip").write_bytes(b"words")
    for path, cause in [
        (tmp_path / "gone.zip", "no file"),
        (tmp_path / "text.zip", "not a sound zip"),
        (packed(tmp_path / "photos.zip", {"a.jpg": ""}), "no dojo work"),
        (packed(tmp_path / "big.zip", {"dojo.json": "0" * 2000}), "limits"),
    ]:
        (line,) = dojo("import", path, code=1).err.splitlines()
        assert cause in line
