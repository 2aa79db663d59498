"""Labeled rows: records or an (X, y) pair, checked and put in one form."""

import hashlib
import math
from collections.abc import Iterable
from functools import cache, cached_property
from typing import Any

import numpy as np

from dojo_helpers.data.mnist import dojo_digits
from dojo_solutions.inputs import as_labels, as_rows
from dojo_solutions.steps import steps

SMALLEST_IMAGE = 49  # Rows with fewer numbers than 7 × 7 are taken for a table.


def is_record(thing: Any) -> bool:
    return hasattr(thing, "label") and hasattr(thing, "pixels")


def are_digits(labels: Iterable[Any]) -> bool:
    return set(labels) <= set(range(10))


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def row_keys(rows: np.ndarray) -> list[str]:
    """Equal rows get equal keys, whatever their type of number."""
    return [digest(row.astype(np.float32).tobytes()) for row in steps(rows, "Comparing rows")]


def is_image(width: int) -> bool:
    """Whether rows of this many numbers can be drawn as square pictures."""
    return width >= SMALLEST_IMAGE and math.isqrt(width) ** 2 == width


class Labeled:
    """`rows` is a 2-D array of numbers, `labels` a list, and `frame` the DataFrame, if any."""

    def __init__(self, given: Any, what: str) -> None:
        what = f"`{what}`"
        features, labels = _split(given, what)
        self.frame = features if hasattr(features, "columns") else None
        self.rows = as_rows(features, what=what)
        if not self.rows.size:
            raise ValueError(f"{what} is empty.")
        self.labels = [python_label(label) for label in as_labels(labels, len(self.rows), what)]

    @cached_property
    def could_be_digits(self) -> bool:
        """Whether the dojo's digits can stand in for missing training data."""
        return self.rows.shape[1] == 784 and are_digits(self.labels)

    @cached_property
    def keys(self) -> list[str]:
        return row_keys(self.rows)

    @cached_property
    def identity(self) -> str:
        return digest(repr(sorted(zip(self.keys, map(str, self.labels)))).encode())

    def copy_for(self, model: Any, part: slice = slice(None)) -> Any:
        """Rows that a model is free to damage. Only scikit-learn's kind takes column names."""
        if self.frame is not None and hasattr(model, "get_params"):
            return self.frame.iloc[part].copy()
        return self.rows[part].copy()


@cache
def dojo_set(name: str) -> Labeled:
    return Labeled(dojo_digits(name), name)


def _split(given: Any, what: str) -> tuple[Any, Any]:
    if isinstance(given, list | tuple):
        if not given:
            raise ValueError(f"{what} is empty.")
        if all(map(is_record, given)):
            return [record.pixels for record in given], [record.label for record in given]
        if len(given) == 2 and not is_record(given) and hasattr(given[0], "__len__"):
            return given[0], given[1]
    if is_record(given):
        raise ValueError(f"{what} is one example. Put it in a list: [example].")
    raise ValueError(f"{what} needs rows with their labels: a list of examples, or a pair (X, y).")


def python_label(label: Any) -> Any:
    """A NumPy label as a Python one, and 7.0 as 7."""
    if isinstance(label, np.generic | np.ndarray) and not label.ndim:
        label = label.item()
    return int(label) if isinstance(label, float) and label.is_integer() else label
