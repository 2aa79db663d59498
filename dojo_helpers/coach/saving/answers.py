"""Saving passing answers in the workspace, and bringing them back."""

import hashlib
import linecache
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from dojo_helpers.coach.running.live_code import LOADED, names_bound, names_used
from dojo_helpers.coach.running.runner import attempt, passes
from dojo_helpers.coach.saving.reference import reference_text
from dojo_helpers.coach.saving.standalone import gather
from dojo_helpers.display.notes import Note
from dojo_helpers.exercises import CATALOG, find
from dojo_helpers.workspace import find_workspace, store


def answer_path(name: str) -> Path:
    return find_workspace() / "answers" / f"{name}.py"


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


def parts_of(text: str) -> list[str]:
    """The other exercises that a saved text refers to by name."""
    return [name for name in names_used(text) if name in CATALOG.keys() - names_bound(text)]


def _execute(name: str, text: str, parts: dict[str, Any]) -> Any:
    filename = f"{LOADED}{name} {_digest(text.encode())}>"
    linecache.cache[filename] = (len(text), None, text.splitlines(keepends=True), filename)
    namespace = {"__name__": "__main__", **parts}
    exec(compile(text, filename, "exec"), namespace)
    return namespace[name]


def _saved_texts(name: str) -> Iterator[str]:
    """The saved answer, then its earlier versions from the newest back."""
    path = answer_path(name)
    history = (path.parent / "history").glob(f"{name}.*.py")
    for version in [path, *sorted(history, key=lambda file: -file.stat().st_mtime_ns)]:
        if text := attempt(version.read_text, "utf-8-sig"):
            yield text


class Loader:
    """Builds functions from text, and remembers which text it chose for each."""

    def __init__(self, reference_only: bool = False, /, **swaps: Any) -> None:
        self.reference_only, self.functions = reference_only, swaps
        self.texts: dict[str, str] = {}  # Each after the parts that it uses.
        self.own: set[str] = set()

    def build(self, name: str, text: str, users: tuple[str, ...] = ()) -> Any:
        if name in users:
            raise RecursionError(f"Saved answers refer to each other in a circle, at {name}.")
        parts = {part: self.load(part, (*users, name)) for part in parts_of(text)}
        return _execute(name, text, parts)

    def load(self, name: str, users: tuple[str, ...] = ()) -> Any:
        if name in self.functions:
            return self.functions[name]
        exercise = find(name)
        for text in [] if self.reference_only else _saved_texts(name):
            if passes(exercise, function := attempt(self.build, name, text, users)):
                self.own.add(name)
                break
        else:
            function = self.build(name, text := reference_text(name), users)
        self.texts[name], self.functions[name] = text, function
        return function


def load(name: str, reference_only: bool = False, **swaps: Any) -> Any:
    return Loader(reference_only, **swaps).load(name)


def reuse(name: str, **swaps: Any) -> Any:
    """Your own passing function from an earlier notebook, or else the reference.

    `reuse("train", distance=math.dist)` swaps a part that it uses. Nothing is saved.
    """
    loader = Loader()
    function = loader.load(name)
    if name in loader.own:
        text = f"✓ `{name}`: using your own."
    elif attempt(answer_path(name).exists):
        text = f"○ `{name}`: using the reference, as your saved one does not run by itself."
    else:
        text = f"○ `{name}`: using the reference, as no answer is saved yet."
    if swaps:  # The texts were checked with their usual parts; a swap is the caller's experiment.
        parts = dict(swaps)
        for part, saved in loader.texts.items():
            parts.setdefault(part, _execute(part, saved, parts))
        function = parts[name]
        for part in swaps:
            used = part in loader.texts
            text += f" `{part}` is swapped." if used else f" It never calls `{part}`: no swap."
    Note(text, "good" if name in loader.own else "calm").show()
    return function


def save(name: str, namespace: dict[str, Any]) -> str:
    """Save a passing answer, and say how that went. Every version is kept in history/."""
    text, missing = gather(
        name, namespace, lambda part, value: part in CATALOG and passes(find(part), value)
    )
    stands_alone = passes(find(name), attempt(Loader().build, name, text))
    path, content = answer_path(name), text.encode()
    try:
        before = path.read_bytes() if path.exists() else None
        if before and not (path.parent / "history" / f"{name}.{_digest(before)}.py").exists():
            store(f"answers/history/{name}.{_digest(before)}.py", before)  # Edited by hand.
        store(f"answers/history/{name}.{_digest(content)}.py", content)
        if stands_alone or before is None:
            store(f"answers/{name}.py", content)
    except OSError as error:
        return (
            f"It could not be saved in `{path.parent}`: {error.strerror}. It works in this "
            "notebook. To keep it, copy the dojo's folder to a place where you can write."
        )
    if stands_alone:
        return "It is saved for the next lessons."
    needs = ", ".join(f"`{part}`" for part in missing if part != name) or "something"
    return (
        f"But it can't run by itself, so later lessons can't reuse it: it needs {needs} from this "
        "notebook. Make what it needs inside the function, and check it again."
    )
