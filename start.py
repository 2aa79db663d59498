# /// script
# requires-python = ">=3.11,<3.15"
# ///
"""Installs what the Digits Recognizer dojo needs, the first time, and opens lesson 00.

    python3 start.py            opens the dojo (on Windows: py start.py)
    python3 start.py doctor     runs any other `dojo` command; see --help
    python3 start.py test       runs the tests

In the dojo's own folder, it fetches the libraries into ~/.digits-dojo. On a USB kit, it installs
from the kit's wheels. After that it needs no network. It uses only the standard library, and
stays readable to Python 3.7, so that an old Python gets a newer one or a clear message.
"""

from __future__ import annotations

import argparse
import hashlib
import os
import platform
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
WINDOWS = sys.platform == "win32"
PYTHON = "Scripts/python.exe" if WINDOWS else "bin/python"  # Its place in an environment.
DOJO = ["-P", "-m", "dojo_helpers"]  # With -P, no file in the current folder hides a module.


def run(doing: str, *command: object, **options: Any) -> None:
    """Run a program, with a dot for each second. Its output is shown only if it fails."""
    print(doing, end="...", flush=True, file=sys.stderr)
    pipes: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(list(map(str, command)), **pipes, **options) as process:
        while True:
            try:
                output = process.communicate(timeout=1)[0].decode("utf-8", "replace")
                break
            except subprocess.TimeoutExpired:
                print(end=".", flush=True, file=sys.stderr)
    print(flush=True, file=sys.stderr)
    if process.returncode:
        raise OSError("\n".join([f"This step failed: {doing}", *output.splitlines()[-20:]]))


def works(*command: object) -> bool:
    try:
        return not subprocess.run(list(map(str, command)), capture_output=True).returncode
    except OSError:
        return False


def hand_over(*command: object, **options: Any) -> int:
    """Run a program in this terminal, and return its exit code."""
    with subprocess.Popen(list(map(str, command)), **options) as process:
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:  # The program hears Ctrl+C too, and stops by itself.
                pass


def stamp(environment: Path, sources: list[Path]) -> Path:
    """The file whose presence says that the environment was fully installed from these files."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    return environment / f"installed-{digest[:16]}"


def is_ready(installed: Path) -> bool:
    """An environment stops working when the Python that it was made from is removed."""
    return installed.exists() and works(installed.parent / PYTHON, "-I", "-c", "pass")


# From the dojo's own folder: a clone, or an unpacked download.


def find_uv(home: Path) -> str:
    """Debian, Ubuntu and Homebrew refuse a plain `pip install`, but allow one with --target."""
    own = home / "uv"
    folders = os.pathsep.join(str(own / name) for name in ("bin", "Scripts"))
    for uv in (os.environ.get("UV"), shutil.which("uv", path=folders), shutil.which("uv")):
        if uv and works(uv, "--version"):
            return uv
    if not works(sys.executable, "-m", "pip", "--version"):
        raise OSError("This Python has no pip. On Debian or Ubuntu: sudo apt install python3-pip")
    pip = [sys.executable, "-m", "pip", "install", "--no-user", "--upgrade", "--target", own]
    run("Fetching the installer, uv", *pip, "uv", env={**os.environ, "PIP_REQUIRE_VIRTUALENV": "0"})
    return str(shutil.which("uv", path=folders))


def fetch_libraries(uv: str, environment: Path, extras: list[str]) -> None:
    """Install the versions in uv.lock, but not the dojo itself."""
    python = []
    if not works(environment / PYTHON, "-I", "-c", "pass"):
        shutil.rmtree(environment, ignore_errors=True)
        if (3, 11) <= sys.version_info[:2] <= (3, 14):  # Else uv finds or fetches such a Python.
            python = ["--python", sys.executable]
    for outdated in environment.glob("installed-*"):
        outdated.unlink()
    run(
        "Installing the dojo's libraries. This needs the internet once",
        *(uv, "sync", "--frozen", "--no-install-project", "--inexact", *python, *extras),
        cwd=HERE,
        env={**os.environ, "UV_PROJECT_ENVIRONMENT": str(environment)},
    )


def own_command() -> str:
    """What starts this script again, for the dojo's messages."""
    script = "start.py" if Path.cwd().resolve() == HERE else str(HERE / "start.py")
    if "UV_RUN_RECURSION_DEPTH" in os.environ:
        program = ["uv", "run"]
    else:
        names = ["py", "python"] if WINDOWS else ["python3", "python"]
        program = [next(filter(shutil.which, names), sys.executable)]
    if WINDOWS:
        return subprocess.list2cmdline([*program, script])
    return " ".join(map(shlex.quote, [*program, script]))


def start_from_source(words: list[str]) -> int:
    """The libraries are kept outside this folder, so that it can be moved, or synced to a cloud.

    The dojo's own code is found through PYTHONPATH. An editable install would need a .pth file,
    which Python skips when iCloud hides it, and which Python 3.11 misreads on Windows.
    """
    if os.pathsep in str(HERE):
        raise ValueError(f"Python can't import from a path with {os.pathsep!r} in it. Move {HERE}")
    home = Path.home() / ".digits-dojo"
    environment = home / "libraries"
    command = words[0] if words else "start"
    variables = {**os.environ, "PYTHONPATH": os.pathsep.join([str(HERE), str(HERE / "solutions")])}
    installed = stamp(environment, [HERE / "uv.lock"])
    if command == "site" or not is_ready(installed):
        fetch_libraries(find_uv(home), environment, ["--extra=site"] if command == "site" else [])
        installed.touch()
    if command in ("kit", "test"):
        variables["UV"] = find_uv(home)
    if command == "test":
        return hand_over(environment / PYTHON, "-m", "pytest", *words[1:], cwd=HERE, env=variables)
    variables["DOJO_COMMAND"] = own_command()
    return hand_over(environment / PYTHON, *DOJO, *words, env=variables)


# From a USB kit, which `dojo kit` builds.

SYSTEMS = {"win-amd64": "windows", "linux-x86_64": "linux", "linux-aarch64": "linux-arm"}
SCRIPT = "start-dojo." + ("bat" if WINDOWS else "command" if sys.platform == "darwin" else "sh")
BATCH = r"""@echo off
setlocal
set DOJO_COMMAND="%~f0"
"%~dp0{python}" -P -m dojo_helpers %* || pause
"""
SHELL = """#!/bin/sh
here="$(CDPATH= cd "$(dirname "$0")" && pwd)"
export DOJO_COMMAND="\\"$here/${{0##*/}}\\""
exec "$here/{python}" -P -m dojo_helpers "$@"
"""
# Debian's and Ubuntu's Python come without pip, so pip runs from its own wheel. It must run as a
# module: on Windows, a program named pip refuses to install pip.
PIP = (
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
        raise ValueError(
            "start.py needs the dojo's other files beside it.\n"
            "Unpack the whole download first, or run it from the stick."
        )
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


def install_kit(wanted: Path, environment: Path) -> None:
    """Does nothing if this very kit is installed, and starts over after a broken attempt."""
    wheels = HERE / "wheels"
    dojo, pip = (max(wheels.glob(f"{name}-*.whl")) for name in ("digits_dojo", "pip"))
    installed = stamp(environment, [wanted, dojo])
    if is_ready(installed):
        return
    venv = [sys.executable, "-m", "venv", "--without-pip", "--clear"]
    run(f"Making {environment}", *venv, environment)
    run(
        "Installing. This can take a few minutes",
        *(environment / PYTHON, "-I", "-c", PIP, pip, "install", "--isolated", "--no-index"),
        *("--no-compile", "--no-cache-dir", "--find-links", wheels, "--requirement", wanted, dojo),
        env={**os.environ, "PIP_CONFIG_FILE": os.devnull},
    )
    installed.touch()


def start_from_kit(words: list[str]) -> int:
    parser = argparse.ArgumentParser(
        description="Install the dojo and open it.", epilog="Other options go to `dojo start`."
    )
    parser.add_argument("--folder", help="where the dojo and your work go (default: ~/my-dojo)")
    args, options = parser.parse_known_args(words)
    folder = Path(args.folder or "~/my-dojo").expanduser().resolve()
    system, version = this_python()
    wanted = find_list(HERE, system, version)
    python = Path(f".kit-{version}", PYTHON)
    folder.mkdir(parents=True, exist_ok=True)
    install_kit(wanted, folder / python.parts[0])
    again = folder / SCRIPT
    again.write_text((BATCH if WINDOWS else SHELL).format(python=python), encoding="utf-8")
    again.chmod(0o755)
    print("The dojo is installed, and needs the stick no more. To open it another day, run:")
    print(f'\n    "{again}"\n', flush=True)
    os.chdir(folder)  # A stick can't be ejected while a program stands in it.
    variables = {**os.environ, "DOJO_COMMAND": f'"{again}"'}
    named = [folder] if args.folder else []  # Else the dojo chooses, as it does another day.
    return hand_over(folder / python, *DOJO, "start", *named, *options, env=variables)


def main() -> int:
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]  # For any folder name.
    start = start_from_source if (HERE / "uv.lock").is_file() else start_from_kit
    try:
        return start(sys.argv[1:])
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
