"""Packs `notebooks/` into the archive that workspaces are made from.

Run it as `uv run python -m tools.pack_workbook`.
"""

import zipfile

from dojo_helpers.exercises.lessons import LESSONS, NOTEBOOKS
from dojo_helpers.originals import WORKBOOK


def workbook_files() -> dict[str, bytes]:
    """The lessons, their pictures and the handouts. Any other file is someone's own."""
    handouts = [path for path in NOTEBOOKS.rglob("*") if path.suffix in (".svg", ".html", ".md")]
    paths = [*(lesson.path for lesson in LESSONS), *handouts, *NOTEBOOKS.rglob("images/*")]
    files = {path.relative_to(NOTEBOOKS).as_posix(): path for path in paths}
    return {name: files[name].read_bytes() for name in sorted(files) if "/." not in f"/{name}"}


def main() -> None:
    with zipfile.ZipFile(WORKBOOK, "w") as archive:
        for name, content in workbook_files().items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)  # With no date.
    print(f"Wrote {WORKBOOK.name}.")


if __name__ == "__main__":
    main()
