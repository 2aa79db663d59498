"""The README's first command, on a Python that refuses `pip install`, with no uv in reach."""

import os
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import start
from jupyterlab_driver import Lab, Server, chromium_page
from programs import SCORE, UV, download_into, output_of, without_network

DEBIAN = Path("/usr/bin/python3")


def test_a_lone_start_script_asks_for_the_other_files(tmp_path):
    shutil.copy(start.__file__, tmp_path)
    said = output_of(sys.executable, tmp_path / "start.py", code=1)
    assert "Unpack the whole download" in said and "Traceback" not in said


def test_a_python_without_pip_is_told_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setattr(start, "works", lambda *command: False)
    with pytest.raises(OSError, match="apt install python3-pip"):
        start.find_uv(tmp_path)


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    """Its owner has run the first command once, and then moved the download."""
    if not (UV and DEBIAN.exists() and sys.platform == "linux"):
        pytest.skip("This needs a Linux system's own Python, and uv for its cache")
    home = tmp_path_factory.mktemp("José Ñ")
    hidden = ("UV", "DOJO", "PYTHON", "VIRTUAL_ENV")
    env = {name: value for name, value in os.environ.items() if not name.startswith(hidden)}
    env.update(HOME=str(home), PATH="/usr/bin:/bin")
    env["UV_CACHE_DIR"] = output_of(UV, "cache", "dir").strip()
    download = download_into(home / "digits dojo-main")
    first = output_of(DEBIAN, "start.py", "--prepare-only", cwd=download, env=env)
    download = download.rename(home / "moved é")
    with (download / "pyproject.toml").open("a", encoding="utf-8") as file:
        file.write("# Touched.\n")
    yield SimpleNamespace(home=home, download=download, env=env, first=first)
    shutil.rmtree(home)


@pytest.mark.systems
def test_the_first_start_installs_outside_the_download_with_no_pth_file(laptop):
    assert "Installing" in laptop.first and str(laptop.home / "my-dojo") in laptop.first
    assert not list(laptop.download.glob(".*"))
    assert not [it for it in laptop.home.rglob("*.pth") if b"digits dojo" in it.read_bytes()]
    library = next(laptop.home.glob(".digits-dojo/**/site-packages/numpy/__init__.py"))
    assert library.stat().st_nlink == 1, "A hard link fails in a OneDrive folder"


@pytest.mark.systems
def test_later_starts_need_no_network_even_after_a_move(laptop):
    def offline(*words, code=0):
        command = [*without_network(), DEBIAN, "start.py", *words]
        return output_of(*command, code=code, cwd=laptop.download, env=laptop.env)

    said = offline("solve")
    assert SCORE in said and "Installing" not in said
    (laptop.home / "my-dojo" / "06_distance.ipynb").write_bytes(b"")
    assert "python3 start.py reset 06" in offline("doctor", code=1)
    offline("reset", "6")
    (laptop.download / "test_it.py").write_bytes(b"def test_it(): import dojo_solutions")
    assert "1 passed" in offline("test", "-n0", "test_it.py")


@pytest.mark.systems
def test_a_notebook_finds_the_tools(laptop, tmp_path):
    command = [DEBIAN, laptop.download / "start.py", "--no-browser"]
    with Server(laptop.home / "my-dojo", tmp_path, command=command, env=laptop.env) as server:
        with chromium_page() as page:
            assert "Everything is ready" in Lab(page, server).run("doctor()").inner_text()
        assert server.stop() == 0 and "Traceback" not in server.output()
