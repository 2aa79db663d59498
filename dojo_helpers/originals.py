"""The lessons as we ship them, and telling an untouched copy from an attendee's work."""

import hashlib
import json
import zipfile
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from dojo_helpers.workspace import PACKAGE, write_whole

# People open and edit the files in notebooks/, so copies are made from this archive of them.
WORKBOOK = PACKAGE / "workbook.zip"
RECORD = "data/given.json"  # In a workspace.
# Workspaces of the first release have no record. This is what that release gave them.
FIRST_RELEASE = PACKAGE / "first_release.json"


@cache
def originals() -> dict[str, bytes]:
    """Each lesson, picture and handout, by its place in a workspace."""
    with zipfile.ZipFile(WORKBOOK) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _cells(content: bytes) -> list[dict[str, Any]]:
    """A notebook's cells, or none if this is no sound notebook."""
    with suppress(ValueError, TypeError, LookupError):
        return [
            {**cell, "source": "".join(cell["source"])} for cell in json.loads(content)["cells"]
        ]
    return []


def given_code(lesson_file: str) -> list[str]:
    """The code cells of a lesson, as shipped."""
    return [
        cell["source"] for cell in _cells(originals()[lesson_file]) if cell["cell_type"] == "code"
    ]


def fingerprint(content: bytes) -> str:
    """Of a notebook, only what its cells say: opening, running and saving it changes the rest."""
    if typed := [cell["source"] for cell in _cells(content) if cell["source"].strip()]:
        content = json.dumps(typed).encode()
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:12]


def has_outputs(content: bytes) -> bool:
    return any(cell.get("outputs") for cell in _cells(content))


@dataclass
class Given:
    """What a workspace was given: each file's fingerprint, and whether its lessons came solved."""

    files: dict[str, str] = field(default_factory=dict)
    solved: bool = False

    @classmethod
    def read(cls, content: bytes | None) -> "Given":
        with suppress(ValueError, TypeError, LookupError):
            record = json.loads(content or b"")
            return cls(dict(record["files"]), bool(record["solved"]))
        return cls(json.loads(FIRST_RELEASE.read_bytes()))

    @classmethod
    def of(cls, folder: Path) -> "Given":
        return cls.read((folder / RECORD).read_bytes() if (folder / RECORD).is_file() else None)

    def save(self, folder: Path) -> None:
        content = json.dumps(asdict(self), indent=1, sort_keys=True).encode()
        if not (folder / RECORD).is_file() or (folder / RECORD).read_bytes() != content:
            write_whole(folder / RECORD, content)

    def is_unedited(self, name: str, content: bytes) -> bool:
        """Whether this file says what it said when it was given, or what today's original says."""
        if name not in self.files and name not in originals():
            return False
        today = fingerprint(originals()[name]) if name in originals() else None
        return fingerprint(content) in (self.files.get(name), today)

    def is_untouched(self, name: str, content: bytes) -> bool:
        return self.is_unedited(name, content) and not has_outputs(content)
