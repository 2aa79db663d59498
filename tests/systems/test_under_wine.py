"""The USB kit on Python for Windows, in a folder with spaces and accents."""

import shutil

import pytest

from dojo_helpers.cli import main
from jupyterlab_driver import Lab, Server, chromium_page
from pad_driver import SEVEN, PadOnPage
from programs import SCORE, without_network
from wine_driver import PYTHON, Wine, windows_path

pytestmark = pytest.mark.systems

HOME = "C:\\José Ñ\\my dojo"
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
    """A Windows on which the kit was installed with no network. The stick is gone."""
    folder = tmp_path_factory.mktemp("windows")
    kit = tmp_path_factory.mktemp("stick") / "dojo kit é"
    wine = Wine(folder, pytestconfig.cache.mkdir("windows-python"))
    try:
        assert main(["kit", str(kit), "--systems", "windows", "--pythons", PYTHON]) == 0
        start = [wine.python, windows_path(kit / "start.py"), "--folder", HOME, "--prepare-only"]
        assert "The dojo is installed" in wine.run(*start, before=without_network())
        wine.stop("--wait")  # Wine's server makes all sockets, and this one has no network.
        shutil.rmtree(kit)
        yield wine
    finally:
        wine.stop()
        shutil.rmtree(folder, ignore_errors=True)


def test_solve_gives_472(wine):
    assert SCORE in wine.run(*START_DOJO, "solve")


def test_the_doctor_can_write_to_a_file_in_a_windows_code_page(wine):
    said = wine.run(*START_DOJO, "doctor")
    assert "Everything is ready" in said and "Traceback" not in said


def test_saving_waits_for_a_file_that_is_open_elsewhere(wine):
    (wine.drive / "saving.py").write_text(SAVING_AT_ONCE, encoding="utf-8")
    said = wine.run(f"{HOME}\\.kit-{PYTHON}\\Scripts\\python.exe", "C:\\saving.py")
    assert "after a reader: new" in said and "writers: [0, 0, 0]" in said


def test_jupyterlab_opens_the_pad_reads_and_a_check_is_saved(wine, tmp_path):
    workspace = wine.drive / "José Ñ" / "my dojo"
    command = wine.command(*START_DOJO, "--no-browser")
    with Server(workspace, tmp_path, command=command, env=wine.env) as server:
        with chromium_page() as page:
            lab = Lab(page, server)
            assert f"Your work is saved in {HOME}" in lab.run("doctor()").inner_text()
            pad = PadOnPage(lab.run("draw()"))
            pad.draw(SEVEN)
            assert pad.reading()[0] == "7"
            said = lab.run('check("greet")', GREET).inner_text()
        wine.stop()
    assert said.startswith("✓") and "saved" in said
    assert "Olá" in (workspace / "answers" / "greet.py").read_text(encoding="utf-8")
