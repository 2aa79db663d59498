"""The README's command and the USB kit on Python for Windows, in paths with spaces and accents."""

import shutil

import pytest

from dojo_helpers.cli import main
from jupyterlab_driver import Lab, Server, chromium_page
from pad_driver import SEVEN, PadOnPage
from programs import SCORE, download_into, without_network
from wine_driver import PYTHON, Wine, windows_path

pytestmark = pytest.mark.systems

HOME = "C:\\José Ñ\\my dojo"
WORKSPACE = "C:\\José Ñ\\my work"
START_DOJO = ["cmd", "/c", f"{HOME}\\start-dojo.bat"]
GREET = 'def greet(name):\n    return "Hello, " + name + "!"  # Olá\n\ncheck("greet")'
SAVING_AT_ONCE = """
import subprocess, sys, threading
from pathlib import Path
from dojo_helpers.workspace import write_whole

path = Path("held.txt")
write_whole(path, b"old")
threading.Timer(0.2, path.open().close).start()
write_whole(path, b"new")
print("after a reader:", path.read_text())

loop = "from dojo_helpers.workspace import Path, write_whole\\n"
loop += "for _ in range(50): write_whole(Path('held.txt'), b'x')"
writers = [subprocess.Popen([sys.executable, "-c", loop]) for _ in range(3)]
print("writers:", [writer.wait() for writer in writers])
"""


@pytest.fixture(scope="module")
def wine(tmp_path_factory, pytestconfig):
    folder = tmp_path_factory.mktemp("windows")
    wine = Wine(folder, pytestconfig.cache.mkdir("windows-python"))
    yield wine
    wine.stop()


def test_the_kit_installs_with_no_network_and_works_without_the_stick(wine, tmp_path):
    kit = tmp_path / "dojo kit é"
    assert main(["kit", str(kit), "--systems", "windows", "--pythons", PYTHON]) == 0
    start = [wine.python, windows_path(kit / "start.py"), "--folder", HOME, "--prepare-only"]
    wine.stop("--wait")  # Wine's server makes all sockets, so each network needs a new server.
    assert "The dojo is installed" in wine.run(*start, before=without_network())
    wine.stop("--wait")
    shutil.rmtree(kit)
    assert SCORE in wine.run(*START_DOJO, "solve")

    (environment,) = wine.drive.glob("José Ñ/my dojo/.kit-*")
    (environment / "Lib").rename(tmp_path / "as after an upgrade")
    assert "Python has changed" in wine.run(*START_DOJO, "solve", code=1)


@pytest.fixture(scope="module")
def start_py(wine):
    """The README's command, which has been run once. Python has pip, as python.org's does."""
    download = download_into(wine.drive / "José Ñ" / "digits dojo-main")
    wine.run(wine.python, "-m", "ensurepip")
    said = wine.run("python", "start.py", "start", WORKSPACE, "--prepare-only", cwd=download)
    assert "Fetching the installer" in said and "Your workspace is" in said
    return ["python", windows_path(download / "start.py")]


def test_the_doctor_can_write_to_a_pipe(wine, start_py):
    said = wine.run(*start_py, "doctor")
    assert "Everything is ready" in said and "?" not in said


def test_saving_waits_for_a_file_that_is_open_elsewhere(wine, start_py):
    (wine.drive / "saving.py").write_text(SAVING_AT_ONCE, encoding="utf-8")
    (python,) = wine.drive.glob("users/*/.digits-dojo/libraries/Scripts/python.exe")
    said = wine.run(windows_path(python), "C:\\saving.py")
    assert "after a reader: new" in said and "writers: [0, 0, 0]" in said


def test_jupyterlab_opens_the_pad_reads_and_a_check_is_saved(wine, start_py, tmp_path):
    workspace = wine.drive / "José Ñ" / "my work"
    command = wine.command(*start_py, "start", WORKSPACE, "--no-browser")
    with Server(workspace, tmp_path, command=command, env=wine.env) as server:
        with chromium_page() as page:
            lab = Lab(page, server)
            assert f"Your work is saved in {WORKSPACE}" in lab.run("doctor()").inner_text()
            pad = PadOnPage(lab.run("draw()"))
            pad.draw(SEVEN)
            assert pad.reading()[0] == "7"
            said = lab.run('check("greet")', GREET).inner_text()
        wine.stop()
    assert said.startswith("✓") and "saved" in said
    assert "Olá" in (workspace / "answers" / "greet.py").read_text(encoding="utf-8")
