"""`reuse`: bringing saved answers back, with the reference in place of any that are missing."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any

from dojo_helpers.coach.running.arrays import working_answer
from dojo_helpers.coach.running.live_code import LOADED, names_bound, names_used, run_as_a_cell
from dojo_helpers.coach.saving.answer_files import is_saved, saved_texts, version_of
from dojo_helpers.coach.saving.moved_imports import with_current_imports
from dojo_helpers.coach.saving.quiet import without_prints
from dojo_helpers.coach.saving.reference import RECIPES, reference_text
from dojo_helpers.display.notes import Note, listed
from dojo_helpers.lessons import CATALOG, find_exercise


def parts_of(text: str) -> list[str]:
    """The other exercises that a saved text refers to by name, in workbook order."""
    used = set(names_used(text)) - names_bound(text)
    return [name for name in CATALOG if name in used]


def forms_to_try(saved: str) -> list[str]:
    """A saved text without its lines that only print and, in case it needs them, with them."""
    current = with_current_imports(saved)
    return list(dict.fromkeys([without_prints(current), current]))


def _execute(name: str, text: str, parts: dict[str, Any]) -> Any:
    return run_as_a_cell(text, f"{LOADED}{name} {version_of(text.encode())}>", parts)[name]


class Loader:
    """Builds functions from text, and remembers which text it chose for each."""

    def __init__(self, reference_only: bool = False, /, **swaps: Any) -> None:
        self.reference_only, self.functions = reference_only, swaps
        self.texts: dict[str, str] = {}  # Each after the parts that it uses.
        self.own: set[str] = set()  # The names whose text is the attendee's.

    def _build(self, name: str, text: str, users: tuple[str, ...]) -> Any:
        if name in users:
            raise RecursionError(f"Saved answers refer to each other in a circle, at {name}.")
        parts = {part: self.load(part, (*users, name)) for part in parts_of(text)}
        return _execute(name, text, parts)

    def if_it_passes(self, name: str, text: str, users: tuple[str, ...] = ()) -> Any:
        """The function that an attendee's text makes, or None if it doesn't pass by itself."""
        try:
            function = self._build(name, text, users)
        except Exception:  # A damaged file, or one that was edited by hand, can raise anything.
            return None
        return working_answer(find_exercise(name), function)

    def load(self, name: str, users: tuple[str, ...] = ()) -> Any:
        if name in self.functions:
            return self.functions[name]
        saved = [] if self.reference_only or name not in CATALOG else saved_texts(name)
        for text in (form for stored in saved for form in forms_to_try(stored)):
            if function := self.if_it_passes(name, text, users):
                self.own.add(name)
                break
        else:
            function = self._build(name, text := reference_text(name), users)
        self.texts[name], self.functions[name] = text, function
        return function


def load(name: str, reference_only: bool = False, **swaps: Any) -> Any:
    return Loader(reference_only, **swaps).load(name)


def _standing_in(swap: Callable[..., Any], original: Any) -> Callable[..., Any]:
    """Let `swap` be called with the original's parameter names, as in `distance(a=..., b=...)`."""
    names = list(inspect.signature(original).parameters) if inspect.isfunction(original) else []

    @wraps(swap)
    def stand_in(*values: Any, **named: Any) -> Any:
        if named:
            return swap(*values, *[named[name] for name in names[len(values) :] if name in named])
        return swap(*values)

    return stand_in if names else swap


def _with_swaps(loader: Loader, swaps: dict[str, Any]) -> dict[str, Any]:
    """The loaded functions, built again around the swaps. Those are experiments, so unchecked."""
    parts = {part: _standing_in(swap, loader.functions.get(part)) for part, swap in swaps.items()}
    for part, text in loader.texts.items():
        if part in parts:
            continue
        is_changed = any(parts.get(it) is not loader.functions[it] for it in parts_of(text))
        is_changed = is_changed or not swaps.keys().isdisjoint(names_used(text))
        parts[part] = _execute(part, text, parts) if is_changed else loader.functions[part]
    return parts


def _whose(loader: Loader, names: tuple[str, ...]) -> Note:
    """One line that says which answers are the attendee's."""
    asked = [part for name in names for part in _exercises_in(loader, name)]
    own = [name for name in asked if name in loader.own]
    broken = [name for name in asked if name not in own and is_saved(name)]
    unwritten = [name for name in asked if name not in own + broken]
    words = [
        own and f"Using your own {listed(own)}.",
        unwritten and f"Using the reference {listed(unwritten)}, until you write yours.",
        broken
        and f"Using the reference {listed(broken)}, as your saved one does not run by itself.",
    ]
    mark, tone = ("✓", "good") if own == asked else ("○", "calm")
    return Note(" ".join([mark, *(text for text in words if text)]), tone)


def _exercises_in(loader: Loader, name: str) -> list[str]:
    if name not in RECIPES:
        return [name]
    return parts_of(loader.texts[name])


def reuse(name: str, /, *more_names: str, **swaps: Any) -> Any:
    """Your own passing function from an earlier notebook, or else the reference.

    Several names give several functions: `distance, classify = reuse("distance", "classify")`.
    `reuse("load_examples")` is lessons 01 to 05 in one function, from a path to examples.
    `reuse("classify", distance=math.dist)` swaps a part that it uses. Nothing is saved.
    """
    loader, names = Loader(), (name, *more_names)
    for each in names:
        loader.load(each)
    note = _whose(loader, names)
    for part in swaps:
        used = part in loader.texts
        note.text += (
            f" It uses the `{part}` that this cell gives it."
            if used
            else f" It never calls `{part}`: no swap."
        )
    note.show()
    functions = _with_swaps(loader, swaps) if swaps else loader.functions
    return tuple(functions[each] for each in names) if more_names else functions[name]
