import os
import shutil
import sys

import pytest

from dojo_helpers.cli import main
from dojo_helpers.commands.kit import SYSTEMS, USUAL_SYSTEMS
from dojo_helpers.commands.kit_start import find_list, refuse_folder_in_use, this_python
from dojo_helpers.commands.packing import building, run
from dojo_helpers.lessons import LESSONS
from dojo_helpers.workspace import MARKER, SHIPPED
from programs import SCORE, UV, output_of

HERE, PYTHON = this_python()
ONLY_THERE = {"windows": "pywinpty", "mac-arm": "appnope", "mac-intel": "appnope"}


def test_a_folder_with_files_is_left_alone(tmp_path):
    (tmp_path / "mine.txt").write_bytes(b"mine")
    for folder, cause in [(tmp_path, "not empty"), (tmp_path / "mine.txt", "is a file")]:
        with pytest.raises(ValueError, match=cause), building(folder):
            pass
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]


def test_nothing_is_built_among_the_originals():
    with pytest.raises(ValueError, match="originals"), building(SHIPPED / "notebooks" / "kit"):
        pass


def test_a_new_clone_counts_as_empty(tmp_path):
    (tmp_path / ".git").mkdir()
    with building(tmp_path) as stage:
        (stage / "index.html").touch()
    assert sorted(path.name for path in tmp_path.iterdir()) == [".git", "index.html"]


@pytest.mark.parametrize("added", [[], ["installer.exe"]])
def test_a_stopped_build_takes_away_only_its_own_files(tmp_path, added):
    with pytest.raises(KeyboardInterrupt), building(tmp_path / "kit") as stage:
        (stage / "half.whl").touch()
        for name in added:
            (tmp_path / "kit" / name).touch()
        raise KeyboardInterrupt
    assert [path.name for path in tmp_path.rglob("*")] == (added and ["kit", *added])


def test_a_failed_step_shows_its_name_and_its_last_words():
    with pytest.raises(OSError, match="failed: Fetching\nno network"):
        run("Fetching", sys.executable, "-c", "raise SystemExit('no network')")


@pytest.mark.parametrize(
    "option, value, known", [("--systems", "amiga", "mac-intel"), ("--pythons", "3.9", "3.13")]
)
def test_an_unknown_target_is_refused_with_the_choices(tmp_path, capsys, option, value, known):
    assert main(["kit", str(tmp_path / "kit"), option, value]) == 1
    said = capsys.readouterr().err
    assert value in said and known in said and not (tmp_path / "kit").exists()


def test_without_uv_it_says_how_to_get_it(tmp_path, monkeypatch, capsys):
    monkeypatch.delenv("UV", raising=False)
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    assert main(["kit", str(tmp_path / "kit")]) == 1
    assert "-m pip install uv" in capsys.readouterr().err


def test_a_python_that_the_kit_lacks_is_told_what_the_kit_has(tmp_path):
    with pytest.raises(ValueError, match="run it from the stick"):
        find_list(tmp_path, "windows", "3.12")
    (tmp_path / "lists").mkdir()
    for name in ["windows-3.12", "windows-3.13", "mac-arm-3.11", "._windows-3.12"]:
        (tmp_path / "lists" / f"{name}.txt").touch()
    assert find_list(tmp_path, "mac-arm", "3.11").name == "mac-arm-3.11.txt"
    with pytest.raises(ValueError, match=r"(?s)Python 3.11, but .* 3.12, 3.13\..*py -3.13 "):
        find_list(tmp_path, "windows", "3.11")
    with pytest.raises(ValueError, match="on mac-arm, windows, but yours is for win32"):
        find_list(tmp_path, "win32", "3.13")


def test_the_kit_installs_into_no_folder_that_holds_other_things(tmp_path):
    for name in [".kit-3.12", "start-dojo.bat"]:
        (tmp_path / name).touch()
    refuse_folder_in_use(tmp_path)
    (tmp_path / "tax.txt").touch()
    with pytest.raises(ValueError, match="other things, such as tax.txt"):
        refuse_folder_in_use(tmp_path)
    (tmp_path / MARKER).touch()
    refuse_folder_in_use(tmp_path)


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    if not UV or HERE not in SYSTEMS:
        pytest.skip("Building a kit needs uv, and a system that kits serve")
    folder = tmp_path_factory.mktemp("stick") / "dojo kit"
    assert main(["kit", str(folder), "--pythons", PYTHON, "--systems", HERE, *USUAL_SYSTEMS]) == 0
    yield folder
    shutil.rmtree(folder)


@pytest.mark.slow
def test_the_kit_installs_with_no_index_and_starts_again_without_the_stick(kit, tmp_path):
    def say(*command, code=0):
        env = {"PIP_NO_INDEX": "1", "PIP_USER": "1", "PYTHONUTF8": "1", "PYTHONPATH": ""}
        env.update(HOME=str(tmp_path), USERPROFILE=str(tmp_path), DOJO_WORKSPACE="")
        return output_of(*command, code=code, cwd=tmp_path, env={**os.environ, **env})

    def on_stick():
        return {path: path.stat().st_mtime_ns for path in [kit, *kit.rglob("*")]}

    assert PYTHON in (kit / "README.txt").read_text(encoding="utf-8")
    for name in ["any_language.html", "trainingsample.csv", "validationsample.csv"]:
        assert (kit / "workbook" / "data" / name).is_file()
    home, before = tmp_path / "my dojo é", on_stick()
    start = [sys.executable, "-I", "-S", kit / "start.py", "--folder", home, "--prepare-only"]
    assert "Installing" in say(*start)
    assert all((home / lesson.file).is_file() for lesson in LESSONS)
    (work := home / LESSONS[0].file).write_bytes(b"my work")
    assert "Installing" not in say(*start) and work.read_bytes() == b"my work"
    assert on_stick() == before, "The stick may be read-only"

    (again,) = home.glob("start-dojo.*")
    unplugged = kit.rename(kit.with_name("unplugged"))
    try:
        assert SCORE in say(again, "solve")
        assert f"Your workspace is {home.resolve()}" in say(again, "--prepare-only")
        assert f'"{again}" reset 0' in say(again, "doctor", code=1)
        say(again, "start", "anna", "--prepare-only")
        assert f"saved in {tmp_path.resolve() / 'anna'}" in say(again, "doctor")
        next(home.glob(".kit-*/**/site-packages")).rename(tmp_path / "as after an upgrade")
        assert "Python has changed" in say(again, "solve", code=1)
    finally:
        unplugged.rename(kit)


@pytest.mark.slow
@pytest.mark.parametrize("system", USUAL_SYSTEMS)
def test_every_system_finds_all_its_wheels_offline(kit, tmp_path, system):
    wanted = kit / "lists" / f"{system}-{PYTHON}.txt"
    command = [UV, "pip", "install", "--dry-run", "--offline", "--no-index", "--no-cache"]
    command += ["--python", sys.executable, "--target", tmp_path, "--find-links", kit / "wheels"]
    command += ["--python-platform", SYSTEMS[system][0], "-r", wanted, "digits-dojo"]
    assert f"+ {ONLY_THERE.get(system, 'ptyprocess')}==" in output_of(*command, cwd=tmp_path)
    version = wanted.read_text(encoding="utf-8").split("\njupyterlab==")[1].split()[0]
    assert f'name = "jupyterlab"\nversion = "{version}"' in (SHIPPED / "uv.lock").read_text("utf-8")
