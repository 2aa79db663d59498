# /// script
# requires-python = ">=3.11,<3.15"
# ///
"""Installs what the Digits Recognizer dojo needs, the first time, and opens lesson 00.

    python3 start.py            opens the dojo (on Windows: py start.py, or python start.py)
    python3 start.py doctor     runs any other `dojo` command; see --help
    python3 start.py test       runs the tests

It fetches the libraries into ~/.digits-dojo, so that this folder can be moved, or synced to a
cloud. After that it needs no network. It uses only the standard library, and stays readable to
Python 3.7, so that an old Python gets a newer one or a clear message.
"""

from __future__ import annotations

import hashlib
import os
import platform
import re
import shlex
import shutil
import signal
import subprocess
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
WINDOWS = sys.platform == "win32"
HOME = Path.home() / ".digits-dojo"
LIBRARIES = HOME / "libraries"  # A virtual environment.
PYTHON = LIBRARIES / ("Scripts/python.exe" if WINDOWS else "bin/python")
PIP = [sys.executable, "-m", "pip"]
OLDEST_UV = (0, 8)
VERSION_FITS = (3, 11) <= sys.version_info[:2] <= (3, 14)
GET_PYTHON = (
    "The dojo needs the standard 64-bit Python, 3.11 to 3.14. Install one from\n"
    "https://www.python.org/downloads/ and run start.py with that."
)


def run(doing: str, *command: object, **options: Any) -> None:
    """Run a program, with a dot for each second. If it fails, raise OSError with its last lines."""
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
        raise OSError("\n".join([f"This step failed: {doing}", *output.splitlines()[-10:]]))


def answer_of(*command: object) -> str | None:
    """What a quick program prints, or None if it is missing or fails."""
    with suppress(OSError, subprocess.CalledProcessError):
        words = list(map(str, command))
        return subprocess.check_output(words, stderr=subprocess.PIPE).decode("utf-8", "replace")
    return None


def works(*command: object) -> bool:
    return answer_of(*command) is not None


def refuse_build_without_wheels() -> None:
    """Some of the libraries have no wheels for these builds of Python."""
    if sys.maxsize < 2**32:
        raise ValueError(f"This Python is a 32-bit build. {GET_PYTHON}")
    if sysconfig.get_config_var("Py_GIL_DISABLED"):
        raise ValueError(f"This Python is a free-threaded build. {GET_PYTHON}")


def is_recent_uv(program: str) -> bool:
    version = re.match(r"uv (\d+)\.(\d+)", answer_of(program, "--version") or "")
    return version is not None and (int(version[1]), int(version[2])) >= OLDEST_UV


def find_uv() -> str:
    """The installer uv. If this computer has no recent one, pip fetches it into HOME."""
    own = HOME / "uv"
    folders = os.pathsep.join(str(own / name) for name in ("bin", "Scripts"))
    for uv in (os.environ.get("UV"), shutil.which("uv", path=folders), shutil.which("uv")):
        if uv and is_recent_uv(uv):
            return uv
    if not works(*PIP, "--version"):
        cure = f"Run: {typed(sys.executable, '-m', 'ensurepip')}"
        if sys.platform == "linux":
            cure = "On Debian or Ubuntu, run: sudo apt install python3-pip"
        raise OSError(f"This Python has no pip. {cure}")
    # Debian, Ubuntu and Homebrew refuse a plain `pip install`, but allow one with --target.
    # uv is a program of its own, so it does not matter how old this Python is.
    options = ["--no-user", "--upgrade", "--only-binary=:all:", "--ignore-requires-python"]
    variables = {**os.environ, "PIP_REQUIRE_VIRTUALENV": "0"}
    try:
        install = [*PIP, "install", *options, "--target", own, "uv"]
        run("Fetching the installer, uv", *install, env=variables)
    except OSError as error:
        raise OSError(f"{error}\n\n{why_not_installed()}") from None
    return str(shutil.which("uv", path=folders))


def why_not_installed() -> str:
    """The likely cause of a failed install, and its cure."""
    if not VERSION_FITS:
        return f"This is Python {platform.python_version()}. {GET_PYTHON}"
    return (
        "The first start needs the internet. Check the connection, and run the same command\n"
        "again, or ask the organizer for the USB kit. docs/installing.md lists the systems."
    )


def make_environment(uv: str) -> None:
    """Make LIBRARIES anew. If this Python's version is wrong, uv finds or fetches another."""
    shutil.rmtree(LIBRARIES, ignore_errors=True)
    python = ["--python", sys.executable] if VERSION_FITS else []
    run(f"Making {LIBRARIES}", uv, "venv", "--allow-existing", *python, LIBRARIES, cwd=HERE)


def fetch_libraries(uv: str, extras: list[str]) -> None:
    """Install the versions in uv.lock. What a notebook added with `%pip install` stays.

    uv is the faster, but only pip knows a company's own package index and certificates.
    """
    locked = ["--frozen", "--no-install-project", "--inexact", "--no-build", *extras]
    variables = {**os.environ, "UV_PROJECT_ENVIRONMENT": str(LIBRARIES)}
    try:
        doing = "Installing the dojo's libraries. This needs the internet once"
        run(doing, uv, "sync", *locked, "--python", PYTHON, cwd=HERE, env=variables)
    except OSError:
        if not works(*PIP, "--version"):
            raise
        pins = LIBRARIES / "requirements.txt"
        export = ["export", "--frozen", "--no-emit-project", "--no-header", *extras, "-o", pins]
        run("That did not work. Listing them for pip", uv, *export, "--python", PYTHON, cwd=HERE)
        install = ["install", "--no-user", "--no-deps", "--no-compile", "--only-binary=:all:"]
        run("Installing with pip", *PIP, "--python", PYTHON, *install, "--requirement", pins)


def install(extras: list[str]) -> None:
    """Bring LIBRARIES up to date. Does nothing, and needs no network, if it already is.

    A stamp file names the uv.lock of each install that finished. NumPy stops loading when the
    system's Python is upgraded or removed. Without either, the environment is made anew.
    """
    lock = hashlib.sha256((HERE / "uv.lock").read_bytes()).hexdigest()
    stamp = LIBRARIES / f"installed-{lock[:16]}"
    stamps = list(LIBRARIES.glob("installed-*"))
    usable = bool(stamps) and works(PYTHON, "-I", "-c", "import numpy")
    if usable and stamp in stamps and not extras:
        return
    if not usable:
        refuse_build_without_wheels()
    uv = find_uv()
    try:
        if not usable:
            make_environment(uv)
        fetch_libraries(uv, extras)
    except OSError as error:
        raise OSError(f"{error}\n\n{why_not_installed()}") from None
    for earlier in LIBRARIES.glob("installed-*"):
        earlier.unlink()
    stamp.touch()


def link_to_this_folder() -> None:
    """Let the environment's Python import the dojo by itself, and offer it to editors as a kernel.

    The .pth file holds a line of ASCII code. Python 3.11 on Windows would misread a bare path
    with accents.
    """
    (packages,) = LIBRARIES.glob("Lib/site-packages" if WINDOWS else "lib/python*/site-packages")
    link = packages / "digits_dojo.pth"
    line = f"import sys; sys.path += {ascii([str(HERE), str(HERE / 'solutions')])}\n".encode()
    if link.is_file() and link.read_bytes() == line:
        return
    names = ["--name", "digits-dojo", "--display-name", "Digits dojo"]
    plots = ["--env", "MPLBACKEND", "module://matplotlib_inline.backend_inline"]
    if not works(PYTHON, "-I", "-m", "ipykernel", "install", "--user", *names, *plots):
        print(f"The kernel for editors could not be added. In yours, choose {PYTHON}")
    link.write_bytes(line)


def typed(*words: str) -> str:
    """A command line for this system's terminal. The dojo's own `typed` needs a newer Python."""
    return subprocess.list2cmdline(words) if WINDOWS else " ".join(map(shlex.quote, words))


def own_command() -> str:
    """What starts this script again, for the dojo's messages."""
    script = "start.py" if Path.cwd().resolve() == HERE else str(HERE / "start.py")
    if "UV_RUN_RECURSION_DEPTH" in os.environ:
        return typed("uv", "run", script)
    names = ["py", "python"] if WINDOWS else ["python3", "python"]
    return typed(next(filter(shutil.which, names), sys.executable), script)


def start(words: list[str]) -> int:
    """Install what is missing, run the command, and return its exit code."""
    if not (HERE / "uv.lock").is_file():
        raise ValueError("start.py needs the dojo's other files. Unpack the whole download first.")
    command = words[0] if words else "start"
    os.environ.pop("PYTHONPATH", None)  # Another Python's libraries would hide the dojo's.
    install(["--extra=site"] if command == "site" else [])
    link_to_this_folder()
    if command in ("kit", "test"):
        os.environ["UV"] = find_uv()
    signal.signal(signal.SIGINT, lambda *_: None)  # The program hears Ctrl+C too, and stops.
    if command == "test":
        return subprocess.call([str(PYTHON), "-m", "pytest", *words[1:]], cwd=HERE)
    os.environ["DOJO_COMMAND"] = own_command()
    # With -P, no file in the current folder hides a module.
    return subprocess.call([str(PYTHON), "-P", "-m", "dojo_helpers", *words])


def main() -> int:
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]  # For any folder name.
    try:
        return start(sys.argv[1:])
    except (OSError, ValueError) as error:
        print(error, file=sys.stderr)
        if WINDOWS and sys.stdin.isatty():  # After a double click, the window closes at once.
            with suppress(EOFError):  # Windows also calls NUL a terminal.
                input("Press Enter to close.")
        return 1
    except KeyboardInterrupt:
        print("\nStopped. Run the same command to go on.", file=sys.stderr)
        return 130


if __name__ == "__main__":
    sys.exit(main())
