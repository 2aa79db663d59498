"""Saving an answer that has passed, and saying truthfully how that went."""

from typing import Any

from dojo_helpers.coach.running.live_code import names_bound
from dojo_helpers.coach.running.runner import passes
from dojo_helpers.coach.saving.answer_files import keep_in_history, saved_texts, write_answer
from dojo_helpers.coach.saving.loading import Loader
from dojo_helpers.coach.saving.reference import is_copied
from dojo_helpers.coach.saving.standalone import gather
from dojo_helpers.display.notes import listed
from dojo_helpers.lessons import CATALOG, find_exercise
from dojo_helpers.workspace import why_not_saved

SAVED = "It is saved for the next lessons."


def _is_answer(name: str, value: Any) -> bool:
    return name in CATALOG and passes(find_exercise(name), value)


def save(name: str, namespace: dict[str, Any]) -> str:
    """Save the passing answer of this name, and return a sentence on it."""
    try:
        return _save(name, *gather(name, namespace, _is_answer))
    except OSError as error:
        return f"It works in this notebook, but it could not be saved. {why_not_saved(error)}"


def _save(name: str, text: str, missing: list[str]) -> str:
    if name not in names_bound(text):
        return "But its text can't be found to save it. Write it with `def`, in a cell of its own."
    earlier = next(saved_texts(name), None)
    if not Loader().if_it_passes(name, text):
        if earlier:
            keep_in_history(name, text.encode())
        else:
            write_answer(name, text)  # It counts as done, and is theirs to read.
        return (
            "But it can't run by itself, so later lessons can't reuse it: it needs "
            f"{listed(missing) or 'something'} from this notebook. "
            "Make what it needs inside the function, and check it again."
        )
    replaces = earlier is not None and earlier != text
    if earlier and is_copied(name, text) and not is_copied(name, earlier):
        if Loader().if_it_passes(name, earlier):
            return "This is the reference's code, so the answer that you wrote stays the saved one."
    write_answer(name, text)
    return f"{SAVED} Your earlier answer is kept in `answers/history`." if replaces else SAVED
