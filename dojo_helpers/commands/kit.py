"""`dojo kit`: a folder for a USB stick, with the workbook and every wheel that it needs."""

import os
import shutil
import sys
from pathlib import Path
from sysconfig import get_path
from tempfile import TemporaryDirectory

from dojo_helpers.checkup import requirements
from dojo_helpers.commands.packing import PIP, build_wheel, building, megabytes, run, write_workbook
from dojo_helpers.installation import typed
from dojo_helpers.workspace import SHIPPED


def _linux(chip: str) -> list[str]:
    """uv's name for Linux on this chip, then each wheel tag that pip may accept for it."""
    tags = [f"manylinux_2_{minor}_{chip}" for minor in range(28, 4, -1)]
    return [f"{chip}-manylinux_2_28", *tags, f"manylinux2014_{chip}"]


# uv's name for each system, then pip's. Asking for macOS 14 picks a NumPy that 13 refuses.
SYSTEMS = {
    "windows": ["x86_64-pc-windows-msvc", "win_amd64"],
    "mac-arm": ["aarch64-apple-darwin", "macosx_13_0_arm64"],
    "mac-intel": ["x86_64-apple-darwin", "macosx_13_0_x86_64"],
    "linux": _linux("x86_64"),
    "linux-arm": _linux("aarch64"),
}
USUAL_SYSTEMS = ["windows", "mac-arm", "mac-intel", "linux"]
PYTHONS = ["3.11", "3.12", "3.13", "3.14"]


def _choose(what: str, chosen: list[str], known: list[str]) -> list[str]:
    """The chosen names, in the known order. Raises ValueError for an unknown one."""
    if unknown := [name for name in chosen if name not in known]:
        raise ValueError(f"No kit for {what} {unknown[0][:40]!r}. Choose from: {' '.join(known)}")
    return [name for name in known if name in chosen]


def _add_wheels(uv: str, kit: Path, work: Path, system: str, python: str) -> None:
    """Add the wheels for one system and one Python to the kit, and a list of them.

    pip fetches them, but uv chooses the versions: pip would choose those for this computer.
    """
    target, *tags = SYSTEMS[system]
    wanted, wheels = kit / "lists" / f"{system}-{python}.txt", kit / "wheels"
    # uv keeps each version that is in its output file, unless that has no wheel for the system.
    shutil.copyfile(work / "preferred.txt", wanted)
    run(
        "Choosing versions",
        *(uv, "pip", "compile", "needs.in", "-o", wanted, "--no-header", "--no-annotate"),
        *("--only-binary=:all:", f"--python-platform={target}", f"--python-version={python}"),
        *("--python", sys.executable),
        cwd=work,
        env={**os.environ, "MACOSX_DEPLOYMENT_TARGET": "13.0"},
    )
    have = {"==".join(path.name.lower().split("-")[:2]) for path in wheels.glob("*-none-any.whl")}
    pins = wanted.read_text(encoding="utf-8").split()
    run(
        "Downloading",
        *(*PIP, "download", "--no-deps"),
        *("--only-binary=:all:", f"--python-version={python}", "--dest", wheels),
        *(f"--platform={tag}" for tag in tags),
        *(pin for pin in pins if pin.replace("-", "_") not in have),
        cwd=work,
    )


def build_kit(folder: Path, systems: list[str] | None, pythons: list[str] | None) -> None:
    """Build the kit in `folder`, for these systems and versions of Python."""
    systems = _choose("the system", systems or USUAL_SYSTEMS, list(SYSTEMS))
    pythons = _choose("Python", pythons or PYTHONS, PYTHONS)
    uv = os.environ.get("UV") or shutil.which("uv") or shutil.which("uv", path=get_path("scripts"))
    if not uv:
        cure = typed(sys.executable, "-m", "pip", "install", "uv")
        raise ValueError(f"Building a kit needs uv. Run: {cure}")
    with building(folder) as kit, TemporaryDirectory(prefix="dojo-") as scratch:
        work = Path(scratch)
        write_workbook(kit / "workbook")
        build_wheel(kit / "wheels")
        (work / "needs.in").write_text("\n".join(requirements()), encoding="utf-8")
        export = ["export", "--frozen", "--no-hashes", "--no-dev", "--no-emit-project"]
        run("Reading uv.lock", uv, *export, "--project", SHIPPED, "-o", work / "preferred.txt")
        (kit / "lists").mkdir()
        pairs = [(system, python) for system in systems for python in pythons]
        for number, (system, python) in enumerate(pairs, 1):
            print(f"{number} of {len(pairs)}: wheels for {system}, Python {python}", flush=True)
            _add_wheels(uv, kit, work, system, python)
        shutil.copyfile(Path(__file__).with_name("kit_start.py"), kit / "start.py")
        readme = Path(__file__).with_name("kit_readme.txt").read_text(encoding="utf-8")
        readme = readme.format(systems=", ".join(systems), pythons=", ".join(pythons))
        (kit / "README.txt").write_text(readme, encoding="utf-8")
    print(f"\nThe kit is in {folder} ({megabytes(folder)}). Copy that folder to each stick.")
    print(f"Add the installers of Python {pythons[-1]} from https://www.python.org/downloads/")
    print("Attendees open README.txt, or run start.py.")
