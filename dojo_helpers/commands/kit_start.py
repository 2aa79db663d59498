"""Installs the Digits Recognizer dojo from this kit, with no network, and opens it.

In a kit this file is start.py. It needs only the standard library, and stays readable to
Python 3.7, so that an old Python gets a clear message.
"""

from __future__ import annotations

import argparse
import hashlib
import os
import platform
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

KIT = Path(__file__).resolve().parent
WINDOWS = sys.platform == "win32"
ENVIRONMENT = ".kit-"  # With Python's version, it names the folder that holds the packages.
SCRIPT = "start-dojo." + ("bat" if WINDOWS else "command" if sys.platform == "darwin" else "sh")
SYSTEMS = {"win-amd64": "windows", "linux-x86_64": "linux", "linux-aarch64": "linux-arm"}
BATCH = r"""@echo off
setlocal
set "DOJO_WORKSPACE=%~dp0."
"%~dp0{python}" -P -m dojo_helpers %* || pause
"""
SHELL = """#!/bin/sh
export DOJO_WORKSPACE="$(dirname "$0")"
exec "$DOJO_WORKSPACE/{python}" -P -m dojo_helpers "$@"
"""


def run(doing: str, *command: object, **options: Any) -> None:
    """Run a program, with a dot for each second. Its output is shown only if it fails."""
    print(doing, end="...", flush=True)
    pipes: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(list(map(str, command)), **pipes, **options) as process:
        while True:
            try:
                output = process.communicate(timeout=1)[0].decode("utf-8", "replace")
                break
            except subprocess.TimeoutExpired:
                print(end=".", flush=True)
    print(flush=True)
    if process.returncode:
        raise OSError("\n".join([f"This step failed: {doing}", *output.splitlines()[-20:]]))


def this_python() -> tuple[str, str]:
    """The system and the version, as the kit's lists are named."""
    system = SYSTEMS.get(sysconfig.get_platform(), sysconfig.get_platform())
    if sys.platform == "darwin":  # One build of Python serves both kinds of Mac.
        system = "mac-arm" if platform.machine() == "arm64" else "mac-intel"
    threads = "t" if sysconfig.get_config_var("Py_GIL_DISABLED") else ""
    return system, f"{sys.version_info[0]}.{sys.version_info[1]}{threads}"


def find_list(kit: Path, system: str, version: str) -> Path:
    held = [path.stem.rsplit("-", 1) for path in sorted(kit.glob("lists/[a-z]*-3.*.txt"))]
    versions = [number for name, number in held if name == system]
    if not held:
        raise ValueError("start.py needs the kit's other files beside it. Run it from the stick.")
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


def install(wanted: Path, env: Path, python: Path) -> None:
    """Does nothing if this very kit is installed, and starts over after a broken attempt."""
    wheels, stamp = KIT / "wheels", env / "installed.txt"
    dojo, pip = (max(wheels.glob(f"{name}-*.whl")) for name in ("digits_dojo", "pip"))
    digest = hashlib.sha256(wanted.read_bytes() + dojo.read_bytes()).hexdigest().encode()
    if python.exists() and stamp.exists() and stamp.read_bytes() == digest:
        return
    # Debian's and Ubuntu's Python come without pip, so pip runs from its own wheel.
    run(f"Making {env}", sys.executable, "-m", "venv", "--without-pip", "--clear", env)
    run(
        "Installing. This can take a few minutes",
        *(python, "-I", pip / "pip", "install", "--isolated", "--no-index", "--no-compile"),
        *("--no-cache-dir", "--find-links", wheels, "--requirement", wanted, dojo),
        env={**os.environ, "PIP_CONFIG_FILE": os.devnull},
    )
    stamp.write_bytes(digest)


def start(folder: Path, options: list[str]) -> int:
    system, version = this_python()
    wanted = find_list(KIT, system, version)
    python = Path(ENVIRONMENT + version, "Scripts/python.exe" if WINDOWS else "bin/python")
    folder.mkdir(parents=True, exist_ok=True)
    install(wanted, folder / python.parts[0], folder / python)
    again = folder / SCRIPT
    again.write_text((BATCH if WINDOWS else SHELL).format(python=python), encoding="utf-8")
    again.chmod(0o755)
    print("The dojo is installed, and needs the stick no more. To open it another day, run:")
    print(f'\n    "{again}"\n', flush=True)
    os.chdir(folder)  # A stick can't be ejected while a program stands in it.
    command = [str(folder / python), "-P", "-m", "dojo_helpers", "start", str(folder), *options]
    with subprocess.Popen(command) as dojo:
        while True:
            try:
                return dojo.wait()
            except KeyboardInterrupt:  # The dojo hears Ctrl+C too, and stops by itself.
                pass


def main() -> int:
    parser = argparse.ArgumentParser(
        description="Install the dojo and open it.", epilog="Other options go to `dojo start`."
    )
    parser.add_argument("--folder", default="~/my-dojo", help="where your work goes (%(default)s)")
    args, options = parser.parse_known_args()
    try:
        return start(Path(args.folder).expanduser().resolve(), options)
    except (OSError, ValueError) as error:
        print(error, file=sys.stderr)
        if WINDOWS and sys.stdin.isatty():  # After a double click, the window closes at once.
            input("Press Enter to close.")
        return 1
    except KeyboardInterrupt:
        print("\nStopped. Run the same command to go on.", file=sys.stderr)
        return 130


if __name__ == "__main__":
    sys.exit(main())
