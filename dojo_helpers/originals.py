"""The files of `notebooks/`, and telling an untouched copy of one from an attendee's work."""

import hashlib
import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from dojo_helpers.lessons import NOTEBOOKS, cells_of, workbook_files
from dojo_helpers.workspace import PACKAGE, RECORD, write_whole

# Workspaces of the first release have no record. This is what that release gave them.
FIRST_RELEASE = PACKAGE / "first_release.json"
SITE_TAG = "browser-edition"  # On each cell that the site adds to a lesson.


@cache
def originals() -> dict[str, bytes]:
    """Each lesson, picture and handout, by its place in a workspace."""
    return {place: (NOTEBOOKS / place).read_bytes() for place in workbook_files()}


def is_from_the_site(cell: dict[str, Any]) -> bool:
    return SITE_TAG in cell.get("metadata", {}).get("tags", [])


def fingerprint(content: bytes) -> str:
    """A short hash of a file. Of a notebook, only the cells' text counts: running it is no edit."""
    cells = [cell for cell in cells_of(content) if not is_from_the_site(cell)]
    if typed := [cell["source"] for cell in cells if cell["source"].strip()]:
        content = json.dumps(typed).encode()
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:12]


def has_outputs(content: bytes) -> bool:
    return any(cell.get("outputs") for cell in cells_of(content))


def without_outputs(content: bytes) -> bytes:
    """A notebook as it was before it was run. Any other file stays as it is."""
    if not any(cell.get("outputs") or cell.get("execution_count") for cell in cells_of(content)):
        return content
    notebook = json.loads(content)
    notebook["metadata"].pop("widgets", None)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return json.dumps(notebook, indent=1).encode()


@dataclass
class GivenFiles:
    """What a workspace was given: each file's fingerprint, and whether its lessons came solved."""

    files: dict[str, str] = field(default_factory=dict)
    solved: bool = False

    @classmethod
    def read(cls, content: bytes | None) -> "GivenFiles":
        with suppress(ValueError, TypeError, LookupError):
            record = json.loads(content or b"")
            return cls(dict(record["files"]), bool(record["solved"]))
        return cls(json.loads(FIRST_RELEASE.read_bytes()))

    @classmethod
    def of(cls, folder: Path) -> "GivenFiles":
        return cls.read((folder / RECORD).read_bytes() if (folder / RECORD).is_file() else None)

    def as_json(self) -> bytes:
        return json.dumps(asdict(self), indent=1, sort_keys=True).encode()

    def save(self, folder: Path) -> None:
        if not (folder / RECORD).is_file() or (folder / RECORD).read_bytes() != self.as_json():
            write_whole(folder / RECORD, self.as_json())

    def is_unedited(self, name: str, content: bytes) -> bool:
        """Whether this file says what it said when it was given, or what today's original says."""
        if name not in self.files and name not in originals():
            return False
        today = fingerprint(originals()[name]) if name in originals() else None
        return fingerprint(content) in (self.files.get(name), today)

    def is_untouched(self, name: str, content: bytes) -> bool:
        return self.is_unedited(name, content) and not has_outputs(content)
