"""Messages name the command that this person has, and the lock serves every laptop."""

import shutil
import sys
import sysconfig
from pathlib import Path

import pytest

from dojo_helpers.installation import command
from dojo_helpers.workspace import SHIPPED
from programs import UV, output_of

PYTHONS = ["3.11", "3.12", "3.13", "3.14"]
# The table in docs/installing.md names the same systems.
LAPTOPS = {
    "x86_64-pc-windows-msvc": PYTHONS,
    "aarch64-pc-windows-msvc": PYTHONS[1:],
    "x86_64-apple-darwin": PYTHONS,
    "aarch64-apple-darwin": PYTHONS,
    "x86_64-manylinux_2_28": PYTHONS,
    "aarch64-manylinux_2_28": PYTHONS,
}


@pytest.mark.parametrize(
    "variables, on_path, expected",
    [
        ({"DOJO_COMMAND": "py start.py", "UV_RUN_RECURSION_DEPTH": "1"}, ["uv"], "py start.py"),
        ({"UV_RUN_RECURSION_DEPTH": "1"}, ["uv", "dojo"], "uv run dojo"),
        ({"UV_RUN_RECURSION_DEPTH": "1"}, ["dojo"], "python -m uv run dojo"),
        ({}, ["uv", "dojo"], "dojo"),
        ({}, ["uv"], "python9 -m dojo_helpers"),
    ],
)
def test_the_command_fits_the_installation(monkeypatch, variables, on_path, expected):
    for name in ["DOJO_COMMAND", "UV_RUN_RECURSION_DEPTH"]:
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    scripts = Path(".venv", "bin")
    monkeypatch.setattr(sys, "executable", "python9")
    monkeypatch.setattr(sysconfig, "get_path", lambda _: scripts)
    monkeypatch.setattr(shutil, "which", lambda name: scripts / name if name in on_path else None)
    assert command() == expected


@pytest.mark.skipif(not UV, reason="Reading the lock needs uv")
@pytest.mark.parametrize("system", LAPTOPS)
def test_no_laptop_needs_a_compiler(system, tmp_path):
    locked = tmp_path / "pylock.toml"
    offline = ["--offline", "--python", sys.executable]
    export = ["export", "--frozen", "--no-emit-project", "--project", SHIPPED]
    output_of(UV, *export, *offline, "-o", locked)
    for python in LAPTOPS[system]:
        laptop = ["--python-platform", system, "--python-version", python, "--target", tmp_path]
        said = output_of(
            UV, "pip", "install", *offline, "--dry-run", "--no-build", *laptop, "-r", locked
        )
        assert "+ jupyterlab==" in said
