"""The README's first command, on a Python that refuses `pip install`, with no uv in reach."""

import io
import os
import shutil
import sys
import sysconfig
from pathlib import Path
from types import SimpleNamespace

import pytest

import start
from programs import SCORE, UV, download_into, output_of, without_network

DEBIAN = Path("/usr/bin/python3")
# Runs a cell as an editor would: in the named kernel, and with no help from start.py.
EDITOR = """
import sys, nbclient, nbformat.v4 as v4
notebook = v4.new_notebook(cells=[v4.new_code_cell(code) for code in sys.argv[1:]])
nbclient.NotebookClient(notebook, kernel_name="digits-dojo").execute()
print(v4.writes(notebook))
"""


def test_a_lone_start_script_asks_for_the_other_files(tmp_path):
    shutil.copy(start.__file__, tmp_path)
    said = output_of(sys.executable, tmp_path / "start.py", code=1)
    assert said.strip().endswith("Unpack the whole download first.")


@pytest.fixture
def new_computer(tmp_path, monkeypatch):
    """start.py, in this process, with nothing installed, and with no program that runs."""
    monkeypatch.setattr(start, "HOME", tmp_path)
    monkeypatch.setattr(start, "LIBRARIES", tmp_path / "libraries")
    monkeypatch.setattr(start, "answer_of", lambda *command: None)


@pytest.mark.parametrize(
    "system, cure",
    [("linux", "apt install python3-pip"), ("win32", "-m ensurepip"), ("darwin", "-m ensurepip")],
)
def test_a_python_without_pip_is_told_how_to_get_it(new_computer, monkeypatch, system, cure):
    monkeypatch.setattr(start, "sys", SimpleNamespace(platform=system, executable="python"))
    with pytest.raises(OSError, match=cure):
        start.find_uv()


def test_a_32_bit_python_is_refused_before_anything_is_fetched(new_computer, monkeypatch):
    monkeypatch.setattr(sys, "maxsize", 2**31 - 1)
    with pytest.raises(ValueError, match="32-bit build.*needs the standard 64-bit"):
        start.install([])


def test_so_is_a_free_threaded_one(new_computer, monkeypatch):
    monkeypatch.setattr(sysconfig, "get_config_var", {"Py_GIL_DISABLED": 1}.get)
    with pytest.raises(ValueError, match="free-threaded build"):
        start.install([])


@pytest.mark.parametrize(
    "says, recent",
    [("uv 0.1.45", False), ("uv 0.8.0", True), ("uv 0.10.2 (abc)", True), ("uv 1.0.0", True)],
)
def test_an_old_uv_is_passed_over(monkeypatch, says, recent):
    monkeypatch.setattr(start, "answer_of", lambda *command: says)
    assert start.is_recent_uv("uv") == recent


def test_windows_with_no_keyboard_gets_the_message_and_no_traceback(tmp_path, monkeypatch, capsys):
    nul = io.StringIO()
    nul.isatty = lambda: True
    monkeypatch.setattr(sys, "stdin", nul)
    monkeypatch.setattr(start, "WINDOWS", True)
    monkeypatch.setattr(start, "HERE", tmp_path)
    assert start.main() == 1
    assert "Unpack the whole download" in capsys.readouterr().err


class Laptop:
    """A new home folder with a download in it, and Debian's own Python."""

    def __init__(self, home):
        if not (UV and DEBIAN.exists() and sys.platform == "linux"):
            pytest.skip("This needs a Linux system's own Python, and uv for its cache")
        hidden = ("UV", "DOJO", "PYTHON", "VIRTUAL_ENV", "JUPYTER", "XDG_DATA")
        self.env = {name: it for name, it in os.environ.items() if not name.startswith(hidden)}
        self.env.update(HOME=str(home), PATH="/usr/bin:/bin", MPLBACKEND="Agg")
        self.env["UV_CACHE_DIR"] = output_of(UV, "cache", "dir").strip()
        self.home, self.libraries = home, home / ".digits-dojo" / "libraries"
        self.download = download_into(home / "digits dojo-main")

    def start(self, *words, code=0, offline=False, **variables):
        command = [*(without_network() if offline else []), DEBIAN, "start.py", *words]
        return output_of(*command, code=code, cwd=self.download, env={**self.env, **variables})

    def python(self, *words):
        """Run the installed Python by itself, in the workspace."""
        python = self.libraries / "bin" / "python"
        return output_of(python, *words, cwd=self.home / "my-dojo", env=self.env)


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    """Its owner has run the first command once, and then moved the download."""
    laptop = Laptop(tmp_path_factory.mktemp("José Ñ"))
    laptop.first = laptop.start("--prepare-only")
    laptop.download = laptop.download.rename(laptop.home / "moved: é")
    with (laptop.download / "pyproject.toml").open("a", encoding="utf-8") as file:
        file.write("# Touched.\n")
    yield laptop
    shutil.rmtree(laptop.home)


@pytest.mark.systems
def test_the_first_start_installs_outside_the_download(laptop):
    assert "Installing" in laptop.first and str(laptop.home / "my-dojo") in laptop.first
    assert not list(laptop.download.glob(".*"))
    library = next(laptop.libraries.glob("lib/*/site-packages/numpy/__init__.py"))
    assert library.stat().st_nlink == 1, "A hard link fails in a OneDrive folder"


@pytest.mark.systems
def test_later_starts_need_no_network_even_after_a_move(laptop):
    said = laptop.start("solve", offline=True)
    assert SCORE in said and "Installing" not in said
    (laptop.home / "my-dojo" / "06_distance.ipynb").write_bytes(b"")
    assert "python3 start.py reset 06" in laptop.start("doctor", code=1, offline=True)
    laptop.start("reset", "6", offline=True)
    (laptop.download / "test_it.py").write_bytes(b"def test_it(): import dojo_solutions")
    assert "1 passed" in laptop.start("test", "-n0", "test_it.py", offline=True)


@pytest.mark.systems
def test_an_editor_can_use_the_kernel_and_what_it_installs_survives_an_update(laptop):
    laptop.start("--prepare-only")
    plot = "import matplotlib.pyplot as plt; plt.plot([1, 2]);"
    cells = ["from dojo_helpers import doctor; doctor()", plot, "%pip install tomli-w"]
    shown = laptop.python("-c", EDITOR, *cells)
    assert "Everything is ready" in shown and '"image/png"' in shown
    with (laptop.download / "uv.lock").open("a", encoding="utf-8") as file:
        file.write("# A newer release.\n")
    assert "Installing" in laptop.start("--prepare-only")
    laptop.python("-c", "import tomli_w")


@pytest.mark.systems
def test_after_an_upgrade_of_python_it_installs_again_with_pip_where_uv_cannot(laptop, tmp_path):
    (libraries,) = laptop.libraries.glob("lib/python3*")
    libraries.rename(libraries.with_name("python3.9"))  # As seen by the next version of Python.
    said = laptop.start("--prepare-only", UV_OFFLINE="1", UV_CACHE_DIR=str(tmp_path))
    assert "Installing with pip" in said and "Your workspace is" in said
    version = laptop.python("-c", "import numpy; print(numpy.__version__)").strip()
    assert f'name = "numpy"\nversion = "{version}"' in (start.HERE / "uv.lock").read_text("utf-8")
    assert "Everything is ready" in laptop.start("doctor", offline=True)


@pytest.mark.systems
def test_a_first_install_that_failed_says_why_and_is_not_built_upon(tmp_path):
    laptop = Laptop(tmp_path)
    variables = {"UV": UV, "PATH": os.environ["PATH"]}
    variables.update(UV_OFFLINE="1", UV_CACHE_DIR=str(tmp_path / "empty"), PIP_NO_INDEX="1")
    assert "needs the internet. Check" in laptop.start(code=1, offline=True, **variables)
    (leftover := laptop.libraries / "of another Python").touch()
    laptop.start(code=1, offline=True, **variables)
    assert not leftover.exists()
