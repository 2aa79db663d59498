import io
import json
import shutil
import sys
from importlib import metadata

import pytest

from dojo_helpers import checkup as doctor
from dojo_helpers.cli import main
from dojo_helpers.commands.start import prepare
from dojo_helpers.workspace import SHIPPED
from programs import output_of


@pytest.fixture(autouse=True)
def own_jupyter(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))


def fault(capsys):
    """The one fault that the doctor reports."""
    assert main(["doctor"]) == 1
    (line,) = [line for line in capsys.readouterr().out.splitlines() if "✗" in line]
    return line


def test_a_sound_setup_passes_and_nothing_is_written(capsys, workspace):
    assert main(["doctor"]) == 0
    assert capsys.readouterr().out.count("✓") == 5
    assert not workspace.exists()


def test_a_notebook_shows_one_line_or_only_the_faults(notebook, workspace):
    prepare(workspace)
    (line,) = notebook.run("from dojo_helpers import doctor\ndoctor()").strip().splitlines()
    assert "✓ Everything is ready. Your work is saved in" in line
    (workspace / "06_distance.ipynb").write_bytes(b"")
    said = notebook.run("doctor()")
    assert "06_distance.ipynb is empty" in said and "✓" not in said


@pytest.mark.parametrize(
    "name, content, words",
    [
        ("data/validationsample.csv", b"label;pixel0\n", "validationsample.csv is damaged"),
        ("06_distance.ipynb", b"", "reset 06"),
        ("06_distance.ipynb", b'{"cells": []}', "reset 06"),
        ("06_distance.ipynb", b'{"cells": [{"source": []}]}', "reset 06"),
        ("going_further/10_numpy.ipynb", b"\xff[1, 2", "reset 10"),
        ("06_distance.ipynb", b'{"cells": [{"source": "text"}]}', "reset 06"),
        ("side_trips/templates.ipynb", b"[]", "reset templates"),
        ("random.py", b"", "random.py hides the module random"),
        ("going_further/pandas/__init__.py", b"", "pandas hides the module pandas"),
        ("dojo_solutions.py", b"", "hides the module dojo_solutions"),
    ],
)
def test_a_fault_in_the_workspace(capsys, workspace, name, content, words):
    path = workspace / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    assert words in fault(capsys) and path.read_bytes() == content


@pytest.mark.parametrize("name", ["dojo.json", "06_distance.ipynb", "images/06-map.svg"])
def test_a_deleted_file_is_named_and_its_cure_works(dojo, capsys, workspace, name):
    dojo("--prepare-only")
    (workspace / name).unlink()
    assert f": {name}. Run" in fault(capsys)
    dojo("--prepare-only")
    dojo("doctor")


def test_a_backend_that_hides_plots(notebook, monkeypatch):
    monkeypatch.setenv("MPLBACKEND", "Agg")
    assert "MPLBACKEND is Agg" in notebook.run("from dojo_helpers import doctor\ndoctor()")


def test_a_pipe_with_no_check_marks_still_tells_good_from_bad(workspace, monkeypatch):
    workspace.mkdir()
    (workspace / "random.py").touch()
    monkeypatch.setattr(sys, "stdout", pipe := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert main(["doctor"]) == 1
    pipe.seek(0)
    assert {line.split()[0] for line in pipe.readlines()[1:]} == {"OK", "PROBLEM:"}


def test_an_attendees_own_files_are_no_fault(workspace):
    (workspace / "numpy").mkdir(parents=True)  # A folder with no __init__.py hides nothing.
    for name in ["my_recognizer.py", "test.py", "Untitled.ipynb", "numpy/notes.txt"]:
        (workspace / name).touch()
    assert main(["doctor"]) == 0


def test_a_file_that_hides_numpy_is_named_and_not_run(workspace):
    workspace.mkdir()
    (workspace / "numpy.py").write_bytes(b"raise SystemExit('It ran')")
    command = [sys.executable, "-X", "utf8", "-m", "dojo_helpers", "doctor"]
    said = output_of(*command, code=1, cwd=workspace)
    assert "numpy.py hides the module numpy" in said and "It ran" not in said


def test_an_old_python(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 1))
        found, cure = doctor._python()
    assert "3.9.1" in found and "start.py" in cure


def test_missing_and_old_packages(capsys, monkeypatch):
    def version(name):
        if name == "pandas":
            raise metadata.PackageNotFoundError(name)
        return "1.9" if name == "numpy" else "99"

    monkeypatch.setattr(metadata, "version", version)
    monkeypatch.setenv("DOJO_COMMAND", "python3 start.py")
    line = fault(capsys)
    assert "numpy 1.9 is older" in line and "pandas is missing" in line and "start.py" in line


def test_a_kernel_of_another_python(capsys, monkeypatch, tmp_path):
    folder = tmp_path / "kernels" / "python3"
    folder.mkdir(parents=True)
    spec = {"argv": [str(tmp_path / "python")], "display_name": "Other", "language": "python"}
    (folder / "kernel.json").write_text(json.dumps(spec), encoding="utf-8")
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    assert "ipykernel install" in fault(capsys)


def test_damaged_data(capsys, monkeypatch, tmp_path):
    shutil.copytree(SHIPPED / "data", tmp_path / "data")
    shutil.copy(SHIPPED / "pyproject.toml", tmp_path)
    (tmp_path / "data" / "dojo_rows.txt").write_bytes(b"1\n")
    monkeypatch.setattr(doctor, "SHIPPED", tmp_path)
    assert "dojo_rows.txt is damaged" in fault(capsys)


def test_a_workspace_that_cannot_be_written(capsys, monkeypatch, workspace):
    monkeypatch.setenv("DOJO_COMMAND", "py start.py")
    workspace.write_bytes(b"a file is in the way")
    assert "py start.py start FOLDER" in fault(capsys)


def test_every_shipped_data_file_has_a_checksum():
    listed = (SHIPPED / "data" / "SHA256SUMS").read_text(encoding="utf-8").split()[1::2]
    shipped = {path.name for path in (SHIPPED / "data").glob("[!.]*")}
    assert set(listed) == shipped - {"SHA256SUMS", "README.md"}
