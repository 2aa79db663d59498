"""Where the workspace is when nobody names it."""

import os
import shutil
from pathlib import Path

import pytest

from dojo_helpers import workspace as places
from dojo_helpers.workspace import find_workspace, mark

SAMPLE = Path(__file__).parents[1] / "sample_workspace"
LESSON = "06_distance.ipynb"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in ("home", "download"):
        (tmp_path / name).mkdir()
    monkeypatch.delenv("DOJO_WORKSPACE")
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "home")
    monkeypatch.setattr(places, "SHIPPED", tmp_path / "download")
    monkeypatch.chdir(tmp_path / "download")
    return tmp_path / "home"


def test_the_default_is_in_the_home_folder_from_any_directory(dojo, home, tmp_path, monkeypatch):
    dojo("--prepare-only")
    monkeypatch.chdir(tmp_path)
    assert find_workspace() == home / "my-dojo" and (home / "my-dojo" / LESSON).exists()
    assert not list((tmp_path / "download").iterdir())


def test_plain_commands_come_back_to_the_last_workspace(dojo, home):
    dojo("start", "anna", "--prepare-only")
    Path("anna", LESSON).write_bytes(b"Anna's")
    assert "anna" in dojo("--prepare-only").out
    dojo("reset", "6")
    assert Path("anna/06_distance.kept-1.ipynb").read_bytes() == b"Anna's"
    assert not (home / "my-dojo").exists()
    Path("anna").rename("bea")
    assert "anna, is not there" in dojo("--prepare-only").out


def test_solved_lessons_get_a_folder_of_their_own_and_are_not_remembered(dojo, home):
    dojo("--solved", "--prepare-only")
    assert b"math.sqrt(total" in (home / "my-dojo-solved" / LESSON).read_bytes()
    assert find_workspace() == home / "my-dojo" and not find_workspace().exists()


def test_work_in_the_download_is_opened_where_it_is(dojo, home):
    old = shutil.copytree(SAMPLE, Path("my-dojo").resolve())
    said = dojo("--prepare-only").out
    assert f"Your workspace is {old}" in said and "inside the download" in said
    assert not (home / "my-dojo").exists()


def test_work_in_the_download_is_named_at_every_start_beside_other_work(dojo, home):
    dojo("--prepare-only")
    old = shutil.copytree(SAMPLE, Path("my-dojo").resolve())
    for _ in range(2):
        assert f"You also have work in {old}" in dojo("--prepare-only").out
    assert find_workspace() == home / "my-dojo"


def test_a_copied_workspace_is_named_once_it_is_edited_again(dojo):
    old = shutil.copytree(SAMPLE, Path("my-dojo").resolve())
    (old / "MOVED.txt").touch()
    said = dojo("--prepare-only").out
    assert str(old) not in said
    os.utime(old / "answers/greet.py", (4e9, 4e9))
    assert f"You also have work in {old}" in dojo("--prepare-only").out


def test_the_order_in_which_a_workspace_is_found(home, tmp_path, monkeypatch):
    named, around, last, kit = (tmp_path / name for name in ("named", "around", "last", "kit"))
    order = [named, around, last, kit, home / "my-dojo", tmp_path / "download/my-dojo"]
    for folder in order:
        mark(folder)
    (around / "below").mkdir()
    monkeypatch.setenv("DOJO_WORKSPACE", str(named))
    monkeypatch.chdir(around / "below")
    (home / ".my-dojo-last").write_bytes(os.fsencode(last))
    monkeypatch.setattr("sys.prefix", str(kit / ".kit-3.11"))
    for folder in order:
        assert find_workspace() == folder
        monkeypatch.delenv("DOJO_WORKSPACE", raising=False)
        (folder / "dojo.json").unlink()
    assert find_workspace() == home / "my-dojo"


def test_a_folder_that_holds_other_things_is_never_adopted(dojo, home, notebook, monkeypatch):
    (documents := home / "Documents").mkdir()
    (documents / "tax.txt").touch()
    assert "such as tax.txt" in dojo("start", documents, "--prepare-only", code=1).err
    assert find_workspace() == home / "my-dojo"
    monkeypatch.setenv("DOJO_WORKSPACE", str(documents))
    assert "such as tax.txt" in dojo("import", SAMPLE, code=1).err
    said = str(notebook.check("greet", 'def greet(name): return f"Hello, {name}!"'))
    assert "could not be saved" in said and "such as tax.txt" in said
    assert [path.name for path in documents.iterdir()] == ["tax.txt"]


@pytest.mark.parametrize("name", ["6", "distance", "06_distance.ipynb"])
def test_a_lesson_is_not_taken_for_a_new_folder(dojo, capsys, name):
    with pytest.raises(SystemExit):
        dojo("start", name, "--prepare-only")
    assert "looks like a lesson" in capsys.readouterr().err and not Path(name).exists()
    dojo("start", f"./{name}", "--prepare-only")
    assert Path(name, LESSON).exists()
