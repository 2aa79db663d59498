"""The files in a workspace's `answers/` folder: each exercise's answer, and its history."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from dojo_helpers.workspace import find_workspace, store


def version_of(content: bytes) -> str:
    """A short hash that names one version of an answer."""
    return hashlib.sha256(content).hexdigest()[:10]


def answer_path(name: str) -> Path:
    return find_workspace() / "answers" / f"{name}.py"


def history_file(name: str, content: bytes) -> str:
    return f"answers/history/{name}.{version_of(content)}.py"


def saved_texts(name: str) -> Iterator[str]:
    """The saved answer, then its earlier versions from the newest back. Empty ones are skipped."""
    path = answer_path(name)
    history = (path.parent / "history").glob(f"{name}.*.py")
    for version in [path, *sorted(history, key=lambda file: -file.stat().st_mtime_ns)]:
        with suppress(OSError, UnicodeError):
            if (text := version.read_text("utf-8-sig")).strip():
                yield text


def is_saved(name: str) -> bool:
    return any(saved_texts(name))


def keep_in_history(name: str, content: bytes) -> None:
    if not (find_workspace() / history_file(name, content)).exists():
        store(history_file(name, content), content)


def write_answer(name: str, text: str) -> None:
    """Make this the saved answer. The one before it, even if edited by hand, stays in history."""
    if answer_path(name).exists():
        keep_in_history(name, answer_path(name).read_bytes())
    keep_in_history(name, text.encode())
    store(f"answers/{name}.py", text.encode())
