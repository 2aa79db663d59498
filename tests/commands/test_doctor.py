import json
import re
import shutil
import sys
from importlib import metadata

import pytest

from dojo_helpers import checkup as doctor
from dojo_helpers.cli import main
from dojo_helpers.workspace import SHIPPED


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


def test_it_runs_in_a_notebook(notebook):
    assert notebook.run("from dojo_helpers import doctor\ndoctor()").count("✓") == 5


def test_an_old_python(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 1))
        found, cure = doctor._python()
    assert "3.9.1" in found and "--python" in cure


def test_missing_and_old_packages(capsys, monkeypatch):
    def version(name):
        if name == "pandas":
            raise metadata.PackageNotFoundError(name)
        return "1.9" if name == "numpy" else "99"

    monkeypatch.setattr(metadata, "version", version)
    line = fault(capsys)
    assert "numpy 1.9 is older" in line and "pandas is missing" in line and "uv sync" in line


def test_a_kernel_of_another_python(capsys, monkeypatch, tmp_path):
    folder = tmp_path / "kernels" / "python3"
    folder.mkdir(parents=True)
    spec = {"argv": [str(tmp_path / "python")], "display_name": "Other", "language": "python"}
    (folder / "kernel.json").write_text(json.dumps(spec), encoding="utf-8")
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    assert "ipykernel install" in fault(capsys)


def test_damaged_data(capsys, monkeypatch, tmp_path):
    shutil.copytree(SHIPPED / "data", tmp_path / "data")
    (tmp_path / "data" / "dojo_rows.txt").write_bytes(b"1\n")
    monkeypatch.setattr(doctor, "SHIPPED", tmp_path)
    assert "dojo_rows.txt is damaged" in fault(capsys)


def test_a_workspace_that_cannot_be_written(capsys, workspace):
    workspace.write_bytes(b"a file is in the way")
    assert "dojo start FOLDER" in fault(capsys)


def test_every_shipped_data_file_has_a_checksum():
    listed = (SHIPPED / "data" / "SHA256SUMS").read_text(encoding="utf-8").split()[1::2]
    shipped = {path.name for path in (SHIPPED / "data").glob("[!.]*")}
    assert set(listed) == shipped - {"SHA256SUMS", "README.md"}


def test_after_an_install_from_the_kit_no_cure_needs_uv_or_git(capsys, monkeypatch, workspace):
    workspace.write_bytes(b"a file is in the way")
    monkeypatch.setattr(doctor, "SHIPPED", workspace)
    monkeypatch.setattr(metadata, "version", lambda name: "0.0")
    monkeypatch.setattr(sys, "prefix", str(workspace.parent / ".kit-3.13"))
    assert main(["doctor"]) == 1
    packages, data, folder = [line for line in capsys.readouterr().out.split("\n") if "✗" in line]
    assert "start.py" in packages and "start.py" in data and "start-dojo." in folder
    assert not re.search("`(uv|git) ", packages + data + folder)
