"""Where the workspace is when nobody names it."""

import shutil
from pathlib import Path

import pytest

from dojo_helpers import workspace as places
from dojo_helpers.workspace import find_workspace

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


@pytest.mark.parametrize("home_is_in_use", [False, True])
def test_work_in_the_download_is_carried_home_whole_and_said_once(dojo, home, home_is_in_use):
    if home_is_in_use:
        dojo("--prepare-only")
        (home / "my-dojo/notes.txt").write_bytes(b"new")
    shutil.copytree(SAMPLE, "my-dojo")
    Path("my-dojo/notes.txt").write_bytes(b"old")
    assert "now lives in" in dojo("--prepare-only").out
    assert "now lives in" not in dojo("--prepare-only").out
    for path in filter(Path.is_file, SAMPLE.rglob("*")):
        assert (home / "my-dojo" / path.relative_to(SAMPLE)).read_bytes() == path.read_bytes()
    notes = {path.read_bytes() for path in home.glob("my-dojo/notes*")}
    assert notes == ({b"old", b"new"} if home_is_in_use else {b"old"})
