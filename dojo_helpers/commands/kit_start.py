"""Installs the Digits Recognizer dojo from this USB kit, with no network, and opens lesson 00.

`dojo kit` puts this file on the stick as start.py. It uses only the standard library, and stays
readable to Python 3.7, so that an old Python gets a clear message.
"""

from __future__ import annotations

import argparse
import hashlib
import os
import platform
import signal
import subprocess
import sys
import sysconfig
import venv
from contextlib import suppress
from pathlib import Path

KIT = Path(__file__).resolve().parent
WINDOWS = sys.platform == "win32"
PYTHON = "Scripts/python.exe" if WINDOWS else "bin/python"  # Its place in an environment.
SYSTEMS = {"win-amd64": "windows", "linux-x86_64": "linux", "linux-aarch64": "linux-arm"}

# The script that opens the dojo another day. NumPy stops loading when Python is upgraded.
SCRIPT = "start-dojo." + ("bat" if WINDOWS else "command" if sys.platform == "darwin" else "sh")
CHANGED = "Python has changed. Your work is safe. Run start.py again, from the stick or a download."
BATCH = r"""@echo off
setlocal
set DOJO_COMMAND="%~f0"
"%~dp0{python}" -P -m dojo_helpers %*
if not errorlevel 1 exit /b 0
"%~dp0{python}" -I -c "import numpy" 2>nul
if errorlevel 1 echo {changed}
pause
exit /b 1
"""
SHELL = """#!/bin/sh
here="$(CDPATH= cd "$(dirname "$0")" && pwd)"
export DOJO_COMMAND="\\"$here/${{0##*/}}\\""
"$here/{python}" -I -c "import numpy" 2>/dev/null || {{ echo "{changed}"; exit 1; }}
exec "$here/{python}" -P -m dojo_helpers "$@"
"""
# Debian's and Ubuntu's Python come without pip, so pip runs from its own wheel. It must run as a
# module: on Windows, a program named pip refuses to install pip.
RUN_PIP = (
    "import runpy, sys; sys.path.insert(0, sys.argv.pop(1)); "
    "runpy.run_module('pip', run_name='__main__', alter_sys=True)"
)


def this_python() -> tuple[str, str]:
    """The system and the version, as the kit's lists are named."""
    system = SYSTEMS.get(sysconfig.get_platform(), sysconfig.get_platform())
    if sys.platform == "darwin":  # One build of Python serves both kinds of Mac.
        system = "mac-arm" if platform.machine() == "arm64" else "mac-intel"
    threads = "t" if sysconfig.get_config_var("Py_GIL_DISABLED") else ""
    return system, f"{sys.version_info[0]}.{sys.version_info[1]}{threads}"


def find_list(kit: Path, system: str, version: str) -> Path:
    """The kit's list of the libraries for this Python."""
    held = [path.stem.rsplit("-", 1) for path in sorted(kit.glob("lists/[a-z]*-3.*.txt"))]
    versions = [number for name, number in held if name == system]
    if not held:
        raise ValueError("start.py needs the kit's other files beside it: run it from the stick.")
    if not versions:
        systems = ", ".join(sorted({name for name, _ in held}))
        raise ValueError(
            f"This kit is for 64-bit Python on {systems}, but yours is for {system}.\n"
            "Ask the organizer for Python's installer or the browser edition, or work in a pair."
        )
    if version not in versions:
        python = f"py -{versions[-1]}" if system == "windows" else f"python{versions[-1]}"
        raise ValueError(
            f"This is Python {version}, but the kit is for Python {', '.join(versions)}.\n"
            "Install one of those (look for an installer on the stick). Then run, for example:\n"
            f'    {python} "{kit / "start.py"}"'
        )
    return kit / "lists" / f"{system}-{version}.txt"


def refuse_folder_in_use(folder: Path) -> None:
    """Refuse, before anything is installed, a folder that the dojo would not make a workspace."""
    others = [it for it in folder.glob("*") if not it.name.startswith((".", "start-dojo."))]
    if others and not (folder / "dojo.json").is_file():
        raise ValueError(
            f"{folder} holds other things, such as {others[0].name}, and was left as it is.\n"
            "Name a new folder for the dojo, with: --folder PLACE"
        )


def loads_numpy(python: Path) -> bool:
    with suppress(OSError):
        test = subprocess.run([str(python), "-I", "-c", "import numpy"], capture_output=True)
        return test.returncode == 0
    return False


def install(libraries: Path, environment: Path) -> None:
    """Install the dojo and the listed libraries, unless this very kit is installed and works."""
    wheels = KIT / "wheels"
    dojo, pip = (max(wheels.glob(f"{name}-*.whl")) for name in ("digits_dojo", "pip"))
    edition = hashlib.sha256(libraries.read_bytes() + dojo.read_bytes()).hexdigest()
    stamp = environment / f"installed-{edition[:16]}"
    if stamp.exists() and loads_numpy(environment / PYTHON):
        return
    print(f"Installing into {environment}. This can take a few minutes.", flush=True)
    venv.create(environment, clear=True, symlinks=not WINDOWS)
    command = [environment / PYTHON, "-I", "-c", RUN_PIP, pip, "install", "--isolated"]
    command += ["--no-index", "--no-compile", "--no-cache-dir", "--no-warn-script-location"]
    command += ["--find-links", wheels, "--requirement", libraries, dojo]
    if subprocess.call(list(map(str, command)), env={**os.environ, "PIP_CONFIG_FILE": os.devnull}):
        raise OSError("The install stopped, for the reason above. Run the same command to retry.")
    stamp.touch()


def start() -> int:
    """Install what is missing, open the dojo, and return its exit code."""
    parser = argparse.ArgumentParser(
        description="Install the dojo and open it.", epilog="Other options go to `dojo start`."
    )
    parser.add_argument("--folder", help="where the dojo and your work go (default: ~/my-dojo)")
    args, options = parser.parse_known_args()
    folder = Path(args.folder or "~/my-dojo").expanduser().resolve()
    system, version = this_python()
    libraries = find_list(KIT, system, version)
    refuse_folder_in_use(folder)
    environment = folder / f".kit-{version}"
    install(libraries, environment)

    script, template = folder / SCRIPT, BATCH if WINDOWS else SHELL
    python = Path(environment.name, PYTHON)
    script.write_text(template.format(python=python, changed=CHANGED), encoding="utf-8")
    script.chmod(0o755)
    print("\nThe dojo is installed, and needs the stick no more. To open it another day, run:")
    print(f'\n    "{script}"\n', flush=True)

    os.chdir(folder)  # A stick can't be ejected while a program stands in it.
    os.environ["DOJO_COMMAND"] = f'"{script}"'
    if args.folder:  # Else the dojo chooses, as it does another day.
        options.insert(0, str(folder))
    signal.signal(signal.SIGINT, lambda *_: None)  # The dojo hears Ctrl+C too, and stops.
    return subprocess.call([str(folder / python), "-P", "-m", "dojo_helpers", "start", *options])


if __name__ == "__main__":
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]  # For any folder name.
    try:
        sys.exit(start())
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run the same command to go on.")
    except (OSError, ValueError) as error:
        print(error, file=sys.stderr)
        if WINDOWS and sys.stdin.isatty():  # After a double click, the window closes at once.
            with suppress(EOFError):  # Windows also calls NUL a terminal.
                input("Press Enter to close.")
        sys.exit(1)
