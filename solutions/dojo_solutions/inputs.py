"""The checks on a model's input: a table of numbers, its labels, and its settings.

Each raises a ValueError that names the cause. `what` is the name that the message uses.
"""

from numbers import Integral, Real
from typing import Any

import numpy as np


def as_rows(X: Any, width: int | None = None, what: str = "X") -> np.ndarray:
    """A table of numbers with one row for each example, in the type that it came in."""
    try:
        rows = np.asarray(X.toarray() if hasattr(X, "toarray") else X)  # SciPy's sparse tables.
    except ValueError:
        raise ValueError(f"{what} must hold only numbers, in rows of equal length.") from None
    if rows.ndim != 2:
        advice = " For one example, pass [pixels]." if rows.ndim == 1 and rows.size else ""
        raise ValueError(
            f"{what} needs one row for each example, but its shape is {rows.shape}.{advice}"
        )
    if width is not None and rows.shape[1] != width:
        raise ValueError(f"Each row needs {width} numbers, but these have {rows.shape[1]}.")
    if rows.dtype.kind in "iu":
        return rows
    names = column_names(X) or list(range(rows.shape[1]))
    if rows.dtype.kind != "f":
        rows = _as_floats(rows, names, what)
    with np.errstate(all="ignore"):  # Finite squares prove it in one quick pass.
        sound = np.isfinite(np.vecdot(rows, rows)).all()
    if not sound and not np.isfinite(rows).all():
        row, column = np.argwhere(~np.isfinite(rows))[0]
        raise ValueError(
            f"{what} has a missing or infinite value in row {row}, column {names[column]!r}. "
            "Fill in such values, or drop their rows."
        )
    return rows


def _as_floats(cells: np.ndarray, names: list[Any], what: str) -> np.ndarray:
    rows = np.empty(cells.shape)
    for column, name in enumerate(names):
        try:
            rows[:, column] = cells[:, column]
        except (TypeError, ValueError) as error:
            raise ValueError(
                f"{what} must hold only numbers, but column {name!r} does not ({error!s:.80})."
            ) from None
    return rows


def as_labels(y: Any, count: int, what: str = "y") -> np.ndarray:
    """A new array with one label for each of `count` rows: all whole numbers, or all text."""
    if y is None:
        raise ValueError(f"{what} has no labels. Learning and scoring need the right answers.")
    labels = np.array(y)
    if labels.shape not in [(count,), (count, 1)]:
        raise ValueError(f"{count} rows need {count} labels, not the shape {labels.shape}.")
    labels = labels.ravel()
    if labels.dtype.kind in "biu":
        return labels
    given = np.asarray(y, dtype=object).ravel()  # `labels` may have turned numbers into text.
    for row, label in enumerate(given):
        if not isinstance(label, str | Real | np.bool_) or label != label:
            raise ValueError(f"Some labels are missing: row {row} of {what} has {label!r:.40}.")
        if not isinstance(label, str | Integral) and not float(label).is_integer():
            raise ValueError(
                f"Labels name kinds of things, so they are words or whole numbers, but row {row} "
                f"of {what} has {label}. Predicting a quantity is regression, which these models "
                "can't do. If the numbers do name kinds, turn them into text with str()."
            )
    if len({isinstance(label, str) for label in given}) > 1:
        raise ValueError(f"{what} has labels that mix text and numbers. Use one kind.")
    return labels


def as_examples(X: Any, y: Any, width: int | None = None) -> tuple[np.ndarray, np.ndarray]:
    """The rows and labels to learn from. There must be at least one."""
    rows = as_rows(X, width)
    labels = as_labels(y, len(rows))
    if not rows.size:
        raise ValueError("There are no examples to learn from.")
    return rows, labels


def column_names(X: Any) -> list[Any] | None:
    """The column names of a DataFrame, or None for a table that has none."""
    return list(X.columns) if hasattr(X, "columns") else None


def in_column_order(X: Any, learned: list[Any] | None, what: str = "X") -> Any:
    """A DataFrame with its columns in the order of the `learned` names. Other tables stay as is."""
    names = column_names(X)
    if names is None or learned is None or names == learned:
        return X
    known, given = set(learned), set(names)
    if known == given and len(known) == len(learned) == len(names):
        return X[learned]
    if not any(isinstance(name, str) for name in names) or not isinstance(learned[0], str):
        return X  # Columns that are only numbered are taken in the order in which they come.
    faults = [f"lacks the column {name!r}" for name in learned if name not in given][:1]
    faults += [f"has the unknown column {name!r}" for name in names if name not in known][:1]
    fault = " and ".join(faults) or "has other columns, and two of them share a name"
    raise ValueError(f"Compared with the training table, {what} {fault}.")


def require_counts(**settings: Any) -> None:
    """Each of these settings must be a whole number, 1 or more."""
    for name, value in settings.items():
        if not isinstance(value, int | np.integer) or value < 1:
            raise ValueError(f"{name} must be a whole number, 1 or more, not {value!r}.")


def require_between(least: int, most: int, **settings: Any) -> None:
    """Each of these settings must be a whole number from `least` to `most`."""
    for name, value in settings.items():
        if not isinstance(value, int | np.integer) or not least <= value <= most:
            raise ValueError(
                f"{name} must be a whole number from {least} to {most:,}, not {value!r}."
            )


def require_k(k: Any, examples: int) -> None:
    """There must be enough examples to give k neighbors."""
    require_counts(k=k)
    if k > examples:
        raise ValueError(f"k is {k}, but there are only {examples:,} training examples.")
