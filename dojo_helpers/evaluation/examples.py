"""Labeled rows: records or an (X, y) pair, checked and put in one form."""

import hashlib
import math
from collections import Counter
from functools import cache, cached_property
from typing import Any

import numpy as np

from dojo_helpers.data.mnist import dojo_digits


def is_record(thing: Any) -> bool:
    return hasattr(thing, "label") and hasattr(thing, "pixels")


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def row_keys(rows: np.ndarray) -> list[str]:
    """Equal rows get equal keys, whatever their type of number."""
    return [digest(row.astype(np.float32).tobytes()) for row in rows]


class Labeled:
    """`rows` is a 2-D array of numbers, `labels` a list, and `frame` the DataFrame, if any."""

    def __init__(self, given: Any, what: str) -> None:
        try:
            features, labels = _split(given)
            self.frame = features if hasattr(features, "columns") else None
            self.rows = _rows(features)
            self.labels = _labels(labels, len(self.rows))
        except ValueError as error:
            raise ValueError(f"`{what}` {error}") from None

    @cached_property
    def keys(self) -> list[str]:
        return row_keys(self.rows)

    @cached_property
    def identity(self) -> str:
        return digest(repr(sorted(zip(self.keys, map(str, self.labels)))).encode())

    def copy_for(self, model: Any, part: slice = slice(None)) -> Any:
        """Rows that a model is free to damage. Only scikit-learn expects column names."""
        if self.frame is not None and hasattr(model, "get_params"):
            return self.frame.iloc[part].copy()
        return self.rows[part].copy()


@cache
def dojo_set(name: str) -> Labeled:
    return Labeled(dojo_digits(name), name)


def _split(given: Any) -> tuple[Any, Any]:
    if isinstance(given, (list, tuple)):
        if not given:
            raise ValueError("is empty.")
        if all(map(is_record, given)):
            return [record.pixels for record in given], [record.label for record in given]
        if len(given) == 2 and not is_record(given) and hasattr(given[0], "__len__"):
            return given[0], given[1]
    if is_record(given):
        raise ValueError("is one example. Put it in a list: [example].")
    raise ValueError("needs rows with their labels: a list of examples, or a pair (X, y).")


def _rows(features: Any) -> np.ndarray:
    try:
        rows = np.asarray(features)
    except ValueError:
        raise ValueError("has rows of different lengths.") from None
    if not rows.size:
        raise ValueError("is empty.")
    if rows.ndim != 2:
        raise ValueError(f"has the shape {rows.shape}. It needs one flat row for each example.")
    names = list(getattr(features, "columns", range(rows.shape[1])))
    if hasattr(features, "isna"):
        missing = features.isna().to_numpy()
    else:
        missing = np.equal(rows, np.array(None)) if rows.dtype == object else np.zeros(1, bool)
    if rows.dtype.kind not in "iuf" and not missing.any():
        for name, column in zip(names, rows.T):
            for value in column.tolist():
                if not isinstance(value, (int, float, np.number, np.bool_)):
                    raise ValueError(f"has {value!r:.40} in column {name!r}. It needs numbers.")
        rows = rows.astype(float)
    if rows.dtype.kind == "f":
        missing = ~np.isfinite(rows)
    if missing.any():
        row, column = np.argwhere(missing)[0]
        raise ValueError(
            f"has missing or infinite values ({missing.sum():,}), the first in row {row}, "
            f"column {names[column]!r}. Fill them in, or drop those rows."
        )
    return rows


def _labels(given: Any, count: int) -> list[Any]:
    if given is None:
        raise ValueError("has no labels. Scoring and learning both need the right answers.")
    column = np.asarray(given, dtype=object)
    column = column[:, 0] if column.shape[1:] == (1,) else column
    if column.shape != (count,):
        found = f"{len(column):,} labels" if column.ndim == 1 else f"labels of shape {column.shape}"
        raise ValueError(f"has {count:,} rows but {found}. It needs one label for each row.")
    labels = [plain(label) for label in column]
    for row, label in enumerate(labels):
        if not isinstance(label, (str, int, float)) or label != label:
            raise ValueError(f"has no label in row {row}, only {label!r:.40}.")
    if len({isinstance(label, str) for label in labels}) > 1:
        raise ValueError("has labels that mix text and numbers. Use one kind.")
    return labels


def plain(label: Any) -> Any:
    """A NumPy label as a Python one, and 7.0 as 7."""
    label = (
        label.item() if isinstance(label, (np.generic, np.ndarray)) and not label.ndim else label
    )
    return int(label) if isinstance(label, float) and label.is_integer() else label


def count_shared(scored: Labeled, learned: list[str]) -> int:
    """How many scored rows are among the `learned` row keys; 0 if chance explains them.

    Two passengers can have equal features. How often training rows repeat each other
    tells how often a new row would equal one of them by chance.
    """
    times = Counter(learned)
    shared = sum(key in times for key in scored.keys)
    n, m = len(scored.keys), len(learned)
    repeats = sum(count for count in times.values() if count > 1)
    if scored.rows.shape[1] >= 49 and repeats <= m / 100:  # Images do not repeat by chance.
        return shared
    short, long = sorted(["".join(scored.keys), "".join(learned)], key=len)
    if short == long or (min(n, m) >= 20 and short in long):  # The same rows in the same order.
        return shared
    chance = (repeats + 2) / (m + 4)
    spread = math.sqrt(chance * (1 - chance) * n * (1 + n / m))
    return shared if shared > chance * n + 4 * spread else 0
