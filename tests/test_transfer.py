"""Work moves as one zip file. An import overwrites nothing, and stays inside the workspace."""

import json
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dojo_helpers import export_work
from dojo_helpers.lessons import NOTEBOOKS
from dojo_helpers.originals import GivenFiles, fingerprint, originals
from dojo_helpers.transfer import exporting, work_files
from dojo_helpers.transfer.portable import portable_names
from dojo_helpers.workspace import mark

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
    mark(workspace)
    (workspace / "answers").mkdir()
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


@pytest.mark.parametrize(
    "name", ["../out.txt", "a/../../out.txt", "C:/out.txt", "..\\out.txt", "/"]
)
def test_a_place_outside_the_workspace_is_refused(dojo, workspace, tmp_path, name):
    name = str(tmp_path / "out.txt") if name == "/" else name
    bad = packed(tmp_path / "bad.zip", {"dojo.json": "{}", "a.txt": "", name: "x"})
    assert "outside the workspace" in dojo("import", bad, code=1).err
    assert list(tmp_path.iterdir()) == [bad]


@pytest.mark.skipif(sys.platform == "win32", reason="Links need special rights on Windows")
def test_no_link_leads_work_out_of_the_workspace(dojo, workspace, exported, tmp_path):
    mark(workspace)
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
    monkeypatch.setattr(work_files, "MOST_BYTES", 1000)
    (tmp_path / "text.zip").write_bytes(b"words")
    for path, cause in [
        (tmp_path / "gone.zip", "no file"),
        (tmp_path / "text.zip", "not a sound zip"),
        (packed(tmp_path / "photos.zip", {"a.jpg": ""}), "no dojo work"),
        (packed(tmp_path / "big.zip", {"dojo.json": "0" * 2000}), "limits"),
    ]:
        (line,) = dojo("import", path, code=1).err.splitlines()
        assert cause in line


def names_in(path):
    with zipfile.ZipFile(path) as archive:
        return archive.namelist()


def test_an_export_names_what_it_holds(dojo, workspace, tmp_path):
    shutil.copytree(SAMPLE, workspace)
    (workspace / "tax.txt").touch()
    said = dojo("export", tmp_path).out
    assert "1 lesson, answers/ (9), drawings/ (1), scores/ (1), tax.txt." in said


def test_backups_get_their_ending_and_hold_no_earlier_backup(dojo, workspace, monkeypatch):
    monkeypatch.chdir(shutil.copytree(SAMPLE, workspace))
    packed(workspace / "photos.zip", {"a.jpg": ""})
    for name in ("backup.zip", "backup.zip", "monday", "backups/", "last.zip"):
        dojo("export", name)
    assert (workspace / "monday.zip").is_file() and (workspace / "backups/dojo-work.zip").is_file()
    assert [name for name in names_in("last.zip") if ".zip" in name] == ["photos.zip"]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can make all of these names")
def test_any_name_is_exported_and_imported(dojo, workspace, tmp_path, monkeypatch):
    shutil.copytree(SAMPLE, workspace)
    odd = [
        "12:30.txt",
        "12_30.txt",
        "a\\b",
        "NUL.txt",
        "Notes",
        "notes",
        "why?.",
        "\udcff",
        "x" * 255,
    ]
    for number, name in enumerate(odd):
        (workspace / name).write_bytes(b"odd %d" % number)
    assert "12_30.other-1.txt" in dojo("export", tmp_path / "work.zip").out
    monkeypatch.setenv("DOJO_WORKSPACE", str(tmp_path / "other"))
    dojo("import", tmp_path / "work.zip")
    assert {b"odd %d" % n for n in range(len(odd))} <= set(contents(tmp_path / "other").values())


def test_an_earlier_export_with_a_colon_in_a_name_is_imported(dojo, workspace, tmp_path):
    dojo("import", packed(tmp_path / "old.zip", {"dojo.json": "{}", "a:b.txt": "mine"}))
    assert (workspace / "a_b.txt").read_bytes() == b"mine"


@given(st.lists(st.text("aA:_. *\\", min_size=1, max_size=3), unique=True))
def test_portable_names_are_distinct_and_stay_as_they_are(names):
    chosen = list(portable_names(names).values())
    assert len({name.lower() for name in chosen}) == len(names)
    assert not [name for name in chosen if set(name) & set(":*\\") or name[-1] in ". "]
    assert portable_names(chosen) == {name: name for name in chosen}


def test_a_lesson_that_may_be_open_in_a_tab_is_not_replaced(dojo, workspace, exported):
    dojo("--prepare-only")
    (workspace / ".ipynb_checkpoints").mkdir()
    (workspace / ".ipynb_checkpoints/00_getting_ready-checkpoint.ipynb").touch()
    assert "00_getting_ready.imported-1.ipynb" in dojo("import", exported).out
    assert (workspace / LESSON).read_bytes() == originals()[LESSON]


@pytest.mark.parametrize("from_release_2", [False, True])
def test_work_from_the_site_arrives_without_the_site(dojo, workspace, tmp_path, from_release_2):
    lesson, note = (
        json.loads(originals()[LESSON]),
        "> **This is the browser edition.** [Help](help.md)",
    )
    lesson["metadata"]["kernelspec"]["name"] = "python"
    if from_release_2:
        lesson["cells"][0]["source"] = "".join(lesson["cells"][0]["source"]) + f"\n\n{note}"
    else:
        lesson["cells"].insert(1, {"source": note, "metadata": {"tags": ["browser-edition"]}})
    given = {LESSON: fingerprint(json.dumps(lesson).encode()), "help.md": fingerprint(b"Help")}
    lesson["cells"][-1]["source"] = "My own words"
    files = {"dojo.json": "{}", LESSON: json.dumps(lesson), "help.md": "Help"}
    dojo("--prepare-only")
    dojo(
        "import",
        packed(tmp_path / "site.zip", {**files, "data/given.json": GivenFiles(given).as_json()}),
    )
    arrived = (workspace / LESSON).read_text(encoding="utf-8")
    assert "My own words" in arrived and '"python3"' in arrived and "help.md" not in arrived
    assert not (workspace / "help.md").exists()
    if not from_release_2:  # That release's lessons really are older.
        assert "newer version" not in dojo("--prepare-only").out


@pytest.mark.parametrize("has_a_workspace", [False, True])
def test_work_done_in_the_originals_is_exported(dojo, tmp_path, monkeypatch, has_a_workspace):
    if has_a_workspace:
        dojo("--prepare-only")
    theirs = shutil.copytree(NOTEBOOKS, tmp_path / "notebooks")
    shutil.copyfile(SAMPLE / LESSON, theirs / LESSON)
    monkeypatch.setattr(exporting, "NOTEBOOKS", theirs)
    monkeypatch.chdir(theirs / "going_further")
    path = export_work()
    monkeypatch.setenv("DOJO_WORKSPACE", str(tmp_path / "at home"))
    for words in (["--prepare-only"], ["import", path], ["--prepare-only"]):
        dojo(*words)
    assert (tmp_path / "at home" / LESSON).read_bytes() == (SAMPLE / LESSON).read_bytes()


def test_a_workspace_that_lost_its_marker_is_exported(dojo, workspace, tmp_path):
    dojo("--prepare-only")
    (workspace / "dojo.json").unlink()
    assert {"dojo.json", LESSON} <= set(names_in(export_work(tmp_path)))
