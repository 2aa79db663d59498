"""`export_work`: packing a workspace into one zip file, and saying what it holds."""

import io
import os
import zipfile
from collections import Counter
from pathlib import Path

from dojo_helpers.data.errors import FileError
from dojo_helpers.display.notes import Note, listed
from dojo_helpers.lessons import NOTEBOOKS, workbook_files
from dojo_helpers.originals import GivenFiles, has_outputs
from dojo_helpers.transfer.portable import portable, portable_names
from dojo_helpers.transfer.work_files import Files, refuse_too_much, work_in
from dojo_helpers.workspace import (
    FORMAT,
    MARKER,
    RECORD,
    find_workspace,
    is_workspace,
    keep_beside,
    open_workspace,
    write_whole,
)
from dojo_solutions.steps import shell, steps

EXPORT = "dojo-work.zip"
MOST_NAMED = 20


def _add_work_in_the_originals(files: Files) -> None:
    """Add the notebooks of someone who works in `notebooks/` itself, and not in their copies."""
    given, working_there = GivenFiles.read(files.get(RECORD)), Path.cwd().is_relative_to(NOTEBOOKS)
    for name in workbook_files():
        content = (NOTEBOOKS / name).read_bytes()
        if not (working_there or has_outputs(content)):
            continue
        if name not in files or given.is_untouched(name, files[name]):
            files[name] = content
            given.files.pop(name, None)  # We can't tell whether it is edited, so it may be.
        elif name.endswith(".ipynb") and files[name] != content:
            files[name.removesuffix(".ipynb") + ".from-notebooks.ipynb"] = content
    files[RECORD] = given.as_json()


def _contents(files: Files) -> str:
    """What is in the zip: counts of the dojo's own files, and the names of all the others."""
    ours = {MARKER, RECORD, *GivenFiles.read(files.get(RECORD)).files, *workbook_files()}
    lessons = sum(name.endswith(".ipynb") for name in files if name in ours)
    others = [name for name in files if name not in ours]
    folders = Counter(name.partition("/")[0] for name in others if "/" in name)
    parts = ["1 lesson" if lessons == 1 else f"{lessons} lessons"]
    parts += [f"`{folder}/` ({count:,})" for folder, count in sorted(folders.items())]
    loose = sorted(name for name in others if "/" not in name)
    parts += [f"`{name}`" for name in loose[:MOST_NAMED]]
    if len(loose) > MOST_NAMED:
        parts.append(f"{len(loose) - MOST_NAMED:,} more files")
    return f"It holds {', '.join(parts)}."


def _zip_path(path: str | Path) -> Path:
    """The zip file that this means. A folder, or a name that ends in a slash, gets one inside."""
    target = Path(path).expanduser().resolve()
    if target.is_dir() or str(path).endswith(("/", os.sep)):
        return target / EXPORT
    return target if target.suffix.lower() == ".zip" else target.with_name(f"{target.name}.zip")


def _all_work(folder: Path) -> Files:
    files = work_in(folder) if is_workspace(folder) else {}
    _add_work_in_the_originals(files)
    if not is_workspace(folder) and files.keys() == {RECORD}:
        raise FileError(f"There is no work in {folder} yet.")
    files.setdefault(MARKER, FORMAT)
    refuse_too_much(folder, [len(content) for content in files.values()])
    return files


def export_work(path: str | Path | None = None) -> Path:
    """Pack your notebooks, answers, scores and drawings into one zip file, and return its path."""
    folder = find_workspace()
    work, target = _all_work(folder), _zip_path(path or folder / EXPORT)
    files, packed = portable(work), io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in steps(files, "Packing"):
            archive.writestr(name, files[name])
    lines = [f"✓ Your work is in `{target}`, as it was last saved.", _contents(files)]
    if renamed := [new for old, new in portable_names(list(work)).items() if new != old]:
        lines.append(f"So that every system can open them, some have new names: {listed(renamed)}.")
    if shell() and not any(map(Path.cwd().is_relative_to, [folder, NOTEBOOKS])):
        lines.append(f"This notebook is not in it, as it is outside `{folder}`.")
    if target.exists():
        lines.append(f"The earlier file of that name is kept as `{keep_beside(target).name}`.")
    if not path and Path.cwd().is_relative_to(folder):
        lines.append("To take it with you, right-click it in the file list, and choose Download.")
    if target.is_relative_to(folder):
        open_workspace()
    write_whole(target, packed.getvalue())
    Note("\n".join(lines), "good").show()
    return target
