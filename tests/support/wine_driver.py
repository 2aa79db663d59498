"""Python for Windows, from conda-forge, run under Wine. Wine is close to Windows, and not it."""

import os
import subprocess

from programs import find_program, from_conda_forge, output_of

PYTHON = "3.11"  # The version that misreads .pth files. Wine 8 also lacks calls that 3.12 makes.
# Extensions written in Rust need this library, which Wine 8 lacks. It forwards its one function.
FORWARDER = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    """A Windows of its own in `folder`, with Python and nothing else."""

    def __init__(self, folder, cache):
        self.program = find_program("wine")
        python = from_conda_forge(cache / PYTHON, "--platform", "win-64", f"python={PYTHON}")
        self.python = windows_path(python / "python.exe")
        self.folder, self.drive = folder, folder / "drive_c"
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(folder),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=",
            "WINEPATH": f"{windows_path(python)};{windows_path(python / 'Library' / 'bin')}",
        }
        for name in ["PIP_CERT", "SSL_CERT_FILE"]:  # For a network with its own certificate.
            if name in os.environ:
                self.env[name] = windows_path(os.environ[name])
        self.run("wineboot", "--init")
        self.run("winecfg", "-v", "win10")
        self.stop("--wait")
        self.env["WINEDLLOVERRIDES"] += ";ucrtbase=n,b;winedbg.exe="  # NumPy needs the real one.
        system = self.drive / "windows" / "system32"
        (system / "ucrtbase.dll").unlink()
        (system / "ucrtbase.dll").write_bytes((python / "ucrtbase.dll").read_bytes())
        (folder / "forwarder.def").write_text(FORWARDER, encoding="utf-8")
        link = [find_program("x86_64-w64-mingw32-ld"), "--shared", "-e", "0", "-o"]
        output_of(*link, system / "bcryptprimitives.dll", folder / "forwarder.def")

    def command(self, *words):
        """A command line for a Windows program. Its output must be a pipe, and not a file."""
        return ["bash", "-c", 'set -o pipefail; "$@" 2>&1 | cat', "bash", self.program, *words]

    def run(self, *words, before=(), code=0, cwd=None):
        """What a Windows program printed, read in this Windows's code page."""
        options = {"env": self.env, "cwd": cwd or self.folder, "code": code, "encoding": "cp1252"}
        return output_of(*before, *self.command(*words), **options)

    def stop(self, how="--kill"):
        """End every program of this Windows, and of no other."""
        subprocess.run([find_program("wineserver"), how], env=self.env, timeout=300)
