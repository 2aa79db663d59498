"""How the dojo was installed here, so that each message names a command that works."""

import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

IN_BROWSER = sys.platform == "emscripten"


def typed(*words: object) -> str:
    """A command line for this system's terminal, with quotes where they are needed."""
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join([str(word) for word in words])


def command() -> str:
    """What this person types in a terminal where the docs say `dojo`.

    The browser edition has no terminal, so see `IN_BROWSER` first.
    """
    if given := os.environ.get("DOJO_COMMAND"):  # start.py and the kit's start-dojo set it.
        return given
    scripts = Path(sysconfig.get_path("scripts"))
    if "UV_RUN_RECURSION_DEPTH" in os.environ and scripts.parent.name == ".venv":
        return "uv run dojo" if shutil.which("uv") else "python -m uv run dojo"
    if (program := shutil.which("dojo")) and Path(program).resolve().parent == scripts.resolve():
        return "dojo"
    return typed(sys.executable, "-m", "dojo_helpers")
