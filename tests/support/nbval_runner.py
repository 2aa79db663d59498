"""Runs a notebook under nbval, in a pytest of its own."""

import os
import subprocess
import sys

ISOLATED = {"PYTEST_ADDOPTS": "", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONUTF8": "1"}


def run_nbval(path, *options, **env):
    plugins = ["-p", "nbval.plugin", "-p", "xdist.plugin", "-n", "0"]
    command = [sys.executable, "-m", "pytest", *plugins, "-xq", *options, path.name]
    return subprocess.run(
        command,
        cwd=path.parent,
        env={**os.environ, **ISOLATED, **env},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
