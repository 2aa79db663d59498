import json
import socket
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from dojo_helpers.cli import main
from dojo_helpers.data.mnist import SHA256
from dojo_helpers.lessons import LESSONS, NOTEBOOKS, find_lesson
from dojo_helpers.originals import originals
from dojo_helpers.workspace import MARKER, SHIPPED
from jupyterlab_driver import Server

DISTANCE = "06_distance.ipynb"


def test_start_makes_a_whole_workspace_and_nothing_more(dojo, workspace):
    said = dojo("--prepare-only").out
    assert str(workspace.resolve()) in said and f"{len(LESSONS)} new" in said
    made = {path.relative_to(workspace) for path in workspace.rglob("*") if path.is_file()}
    own = {MARKER, "data/given.json", *(f"data/{name}" for name in SHA256)}
    copies = {path for path in made if path.as_posix() not in own}
    assert len(made - copies) == len(own)
    assert {path.as_posix(): (workspace / path).read_bytes() for path in copies} == originals()


def test_starting_again_adds_what_is_missing_and_overwrites_nothing(dojo, workspace):
    dojo("start", "--prepare-only")
    (workspace / DISTANCE).write_bytes(b"my work")
    (workspace / LESSONS[0].path.name).unlink()
    assert "1 new" in dojo("start", "--prepare-only").out
    said = dojo("start", workspace, "--prepare-only", "--solved").out
    assert "Nothing was overwritten" in said and "new folder" in said
    assert (workspace / DISTANCE).read_bytes() == b"my work"


def test_a_named_folder_wins_and_can_be_solved(dojo, workspace, tmp_path):
    folder = tmp_path / "déjà vu" / "100%"
    dojo("start", folder, "--solved", "--prepare-only")
    assert b"math.sqrt(total" in (folder / DISTANCE).read_bytes()
    assert not workspace.exists()


@pytest.mark.parametrize("folder", [NOTEBOOKS, NOTEBOOKS / "images", SHIPPED])
def test_the_originals_are_no_workspace(dojo, folder):
    assert "originals" in dojo("start", folder, "--prepare-only", code=1).err
    assert "originals" in dojo("reset", "6", folder, code=1).err
    assert not (folder / MARKER).exists()


@pytest.mark.parametrize("name", ["file", "file/below"])
def test_an_unusable_folder_gets_one_line(dojo, tmp_path, name):
    (tmp_path / "file").touch()
    (line,) = dojo("start", tmp_path / name, "--prepare-only", code=1).err.splitlines()
    assert line.startswith("dojo: ") and "file" in line


@pytest.mark.parametrize("port", ["-1", "65536", "eighty"])
def test_a_bad_port_is_refused_before_anything_is_made(port, capsys, workspace):
    with pytest.raises(SystemExit, match="2"):
        main(["start", f"--port={port}"])
    assert "0 to 65535" in capsys.readouterr().err and not workspace.exists()


@pytest.mark.parametrize("name", ["6", "06", "distance", "06_distance", DISTANCE, f"a/{DISTANCE}"])
def test_a_lesson_has_many_names(name):
    assert find_lesson(name).path.name == DISTANCE


@pytest.mark.parametrize(
    "name", ["templates", "Templates", "16_templates", "side_trips/templates.ipynb"]
)
def test_a_side_trip_is_reset_by_its_name(dojo, name):
    dojo("--prepare-only")
    assert "templates.kept-1.ipynb" in dojo("reset", name).out


def test_reset_keeps_every_old_notebook(dojo, workspace):
    assert "not a workspace" in dojo("reset", "6", code=1).err
    dojo("--prepare-only")
    for attempt in (1, 2):
        (workspace / DISTANCE).write_bytes(b"attempt %d" % attempt)
        assert f"06_distance.kept-{attempt}.ipynb" in dojo("reset", "6").out
    assert (workspace / DISTANCE).read_bytes() == originals()[DISTANCE]
    kept = [path.read_bytes() for path in sorted(workspace.glob("*.kept-*"))]
    assert kept == [b"attempt 1", b"attempt 2"]
    assert "no lesson '99'" in dojo("reset", "99", code=1).err


@pytest.mark.slow
def test_solve_prints_the_score_and_makes_no_workspace(dojo, workspace):
    said = dojo("solve")
    assert said.out == "472 of 500 correct (94.4%)\n"
    assert "Reading the digits" in said.err and not workspace.exists()


def test_the_server_is_private_takes_a_free_port_and_is_shared_by_a_second_start(tmp_path):
    careless = tmp_path / "home" / "config" / "jupyter_server_config.json"
    careless.parent.mkdir(parents=True)
    careless.write_text(json.dumps({"IdentityProvider": {"token": ""}}), encoding="utf-8")
    fetch = build_opener(ProxyHandler({})).open
    with socket.create_server(("127.0.0.1", 0)) as busy:
        taken = busy.getsockname()[1]
        with Server(tmp_path / "dojo", tmp_path, port=taken) as first:
            assert first.port != taken
            assert first.url.startswith(f"http://127.0.0.1:{first.port}/lab/tree/00_")
            with pytest.raises(HTTPError, match="403"):
                fetch(f"{first.origin}/api/contents")
            listing = json.load(fetch(f"{first.origin}/api/contents?token={first.token}"))
            assert DISTANCE in [entry["name"] for entry in listing["content"]]

            with Server(tmp_path / "dojo", tmp_path) as second:
                assert second.url == first.url and second.process.wait(30) == 0
            assert first.stop() == 0 or sys.platform == "win32"
            assert "Traceback" not in first.output()
    assert list(careless.parent.iterdir()) == [careless]
