"""The checks on what a learner chooses to call things: labels, collections and themselves."""

import math
import unicodedata
from collections.abc import Iterable
from typing import Any

from dojo_helpers.evaluation.examples import python_label

Label = str | int | float
LONGEST = 60  # Characters.
MOST_LABELS = 100


def checked_text(text: Any, what: str) -> str:
    """One short line of text, in any script. `what` begins the error's sentence."""
    if not isinstance(text, str) or not text.strip() or len(text) > LONGEST:
        raise ValueError(f"{what} is 1 to {LONGEST} characters in quotes, not {text!r:.70}.")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
        raise ValueError(f"{what} can't hold a line break or a control character: {text!r}.")
    return text


def checked_label(given: Any) -> Label:
    label = python_label(given)
    if isinstance(label, int | float) and len(str(label)) <= LONGEST and math.isfinite(label):
        return label
    return checked_text(label, "A label is a number, or it")


def checked_labels(given: Any) -> list[Label]:
    """The labels in their order, each one once."""
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise ValueError(f'`labels` is a list, such as ["cat", "fish"], not {given!r:.70}.')
    labels = list(dict.fromkeys(map(checked_label, given)))
    if not 1 <= len(labels) <= MOST_LABELS:
        raise ValueError(f"There can be 1 to {MOST_LABELS} labels, not {len(labels):,}.")
    if len({isinstance(label, str) for label in labels}) > 1:
        raise ValueError('These labels mix text and numbers. Put the numbers in quotes too: "7".')
    return labels
