"""Pooling a room's drawings: each person shares one file, and all files go into one folder.

A file is JSON with a nickname, and each drawing's label and pixels. It has no strokes, as their
order and shape would say more about a person than the small image does.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from dojo_helpers.data.errors import FileError
from dojo_helpers.display.notes import Note
from dojo_helpers.handwriting.drawings import DAMAGE, file_name, load_collection
from dojo_helpers.handwriting.labels import Label, checked_label, checked_labels, checked_text
from dojo_helpers.workspace import find_workspace, store, why_not_saved
from dojo_solutions.lessons.build_records import Example
from dojo_solutions.steps import steps

FOLDER = "room"
MOST_DRAWINGS = 500  # In one file.
MOST_BYTES = 2_000_000
MOST_FILES = 200


class Shared(NamedTuple):
    path: Path
    nickname: str
    examples: list[Example]

    @property
    def images(self) -> set[bytes]:
        return {bytes(example.pixels) for example in self.examples}


class Skip(Exception):
    """Why a file is left out of the pool."""


def share_collection(name: str, nickname: str) -> Path:
    """Write a collection to one file in the workspace's `room/`, and return the file's path."""
    nickname = checked_text(nickname, "A nickname").strip()
    examples = load_collection(name)
    if not 1 <= len(examples) <= MOST_DRAWINGS:
        raise FileError(
            f'A shared file holds 1 to {MOST_DRAWINGS} drawings, and "{name}" has {len(examples)}.'
        )
    place = f"{FOLDER}/{file_name(nickname, name)}.json"
    mine = Shared(find_workspace() / place, nickname, examples)
    with suppress(Skip):  # There is no such file, or none worth keeping.
        if _read(mine.path).images.isdisjoint(mine.images):
            raise FileError(
                f"{place} has this nickname and other drawings. Choose another nickname. "
                "If that file is an old one of yours, you can delete it instead."
            )
    content = {"format": 1, "nickname": nickname, "drawings": [it._asdict() for it in examples]}
    try:
        store(place, json.dumps(content, separators=(",", ":")).encode())
    except OSError as error:
        raise FileError(f"{place} could not be written. {why_not_saved(error)}") from None
    Note(f"✓ Your nickname and {_count(examples)} are in `{mine.path}`.", "good").show()
    return mine.path


def load_room(
    labels: Iterable[Label] | None = None, folder: str | Path | None = None
) -> dict[str, list[Example]]:
    """Each nickname's examples, from the files in `folder`: by default, the workspace's `room/`.

    With `labels`, only the drawings that have one of them. A file that can't be used is named,
    skipped, and left as it is. Of two files with the same drawings, the fuller one counts.
    """
    wanted = None if labels is None else checked_labels(labels)
    place = find_workspace() / FOLDER if folder is None else Path(folder).expanduser()
    if folder is not None and not place.is_dir():
        raise FileError(f"There is no folder {place.resolve()}.")
    files, skipped = [], {}
    for path in steps(_files_in(place), "Reading files"):
        try:
            files.append(_with_labels(_read(path), wanted))
        except Skip as reason:
            skipped[path.name] = str(reason)
    pool = Pool()
    for shared in sorted(files, key=lambda it: (-len(it.examples), len(it.path.name))):
        try:
            pool.add(shared)
        except Skip as reason:
            skipped[shared.path.name] = str(reason)
    people = dict(sorted(pool.people.items()))
    found = ", ".join(f"{nickname} ({_count(people[nickname])})" for nickname in people)
    lines = [f"In `{place}`: {found or 'no drawings yet'}."]
    lines += [f"⚠ Skipped `{name}`: {reason}." for name, reason in sorted(skipped.items())]
    Note("\n".join(lines)).show()
    return people


class Pool:
    """No drawing gets in twice: its twin could end up on the other side of a split."""

    def __init__(self) -> None:
        self.people: dict[str, list[Example]] = {}
        self._file_of: dict[bytes, str] = {}  # By the pixels of each drawing so far.

    def add(self, shared: Shared) -> None:
        known = sorted(shared.images & self._file_of.keys())
        if len(known) > len(shared.images) / 2:
            raise Skip(f"it repeats the drawings of `{self._file_of[known[0]]}`")
        if shared.nickname in self.people:
            raise Skip(f"another file has the nickname {shared.nickname}. Share under a new one")
        self.people[shared.nickname] = []
        for example in shared.examples:
            if bytes(example.pixels) not in self._file_of:
                self._file_of[bytes(example.pixels)] = shared.path.name
                self.people[shared.nickname].append(example)


def _count(examples: list[Example]) -> str:
    return "1 drawing" if len(examples) == 1 else f"{len(examples)} drawings"


def _files_in(folder: Path) -> list[Path]:
    """Without the hidden files that Jupyter and macOS leave in a folder."""
    paths = [path for path in sorted(folder.glob("*")) if not path.name.startswith(".")]
    if len(paths) > MOST_FILES:
        raise FileError(f"{folder} holds {len(paths):,} files. A room has at most {MOST_FILES}.")
    return paths


def _read(path: Path) -> Shared:
    try:
        if not path.is_file():
            raise Skip("it is not a file. Move the files out of it")
        if path.stat().st_size > MOST_BYTES:
            raise Skip(f"it is larger than {MOST_BYTES // 10**6} MB")
        content = json.loads(path.read_bytes())
        if content["format"] != 1:
            raise Skip("it comes from another version of the dojo")
        if not 1 <= len(content["drawings"]) <= MOST_DRAWINGS:
            raise Skip(f"it must hold 1 to {MOST_DRAWINGS} drawings")
        examples = [_example(drawing) for drawing in content["drawings"]]
        return Shared(path, checked_text(content["nickname"], "A nickname"), examples)
    except DAMAGE:
        raise Skip("it is damaged, or `share_collection` did not write it") from None


def _example(drawing: dict[str, Any]) -> Example:
    pixels = bytes(list(drawing["pixels"]))  # Refuses all but whole numbers from 0 to 255.
    if len(pixels) != 784:
        raise ValueError("An image has 784 pixels.")
    return Example(checked_label(drawing["label"]), list(pixels))


def _with_labels(shared: Shared, wanted: list[Label] | None) -> Shared:
    examples = [it for it in shared.examples if wanted is None or it.label in wanted]
    if not examples:
        raise Skip(f"it has other labels, such as {shared.examples[0].label!r}")
    return shared._replace(examples=examples)
