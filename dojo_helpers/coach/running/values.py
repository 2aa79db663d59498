"""Copying, comparing and quoting whatever a function returns."""

import copy
import math
import reprlib
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from itertools import chain
from typing import Any

import numpy as np

MOST_VALUES = 200_000
NUMBER = (int, float)
COPIED = (list, dict, set, np.ndarray)


class TooBig(Exception):
    """A value holds far more than any case expects, or holds itself."""


def fresh_copy(value: Any, depth: int = 4) -> Any:
    """A copy that an answer is free to change. For rows it is far quicker than `deepcopy`."""
    if isinstance(value, list | tuple) and depth:
        items: Any = value
        if not set(map(type, value)) <= {int, float, str}:
            items = [fresh_copy(item, depth - 1) for item in value]
        return getattr(type(value), "_make", type(value))(items)
    if isinstance(value, int | float | str) or not depth:
        return value
    try:
        return copy.deepcopy(value)
    except TypeError:  # It holds something such as an open file.
        return value


def plain(value: Any) -> Any:
    """A copy in which tuples, arrays and tables are lists, and NumPy's numbers are Python's."""
    room = MOST_VALUES

    def convert(item: Any, depth: int) -> Any:
        nonlocal room
        if type(item) in NUMBER:
            return item
        if type(item) is list and len(item) < room:  # The usual rows, quickly.
            kinds = set(map(type, item))
            letters = sum(map(len, item)) if kinds == {str} else 0
            if kinds.issubset(NUMBER) or 0 < letters < room:
                room -= len(item) + letters // 100
                return item.copy()
            if kinds == {list} and (size := len(item) + sum(map(len, item))) < room:
                if set(map(type, chain.from_iterable(item))).issubset(NUMBER):
                    room -= size
                    return list(map(list.copy, item))
        if type(item).__name__ in ("DataFrame", "Series", "Index"):
            item = item.to_numpy()
        if isinstance(item, np.ndarray | np.generic):
            room -= item.size
        elif isinstance(item, list | tuple | range | deque | dict | set):
            room -= len(item)
        elif isinstance(item, str):
            room -= len(item) // 100
        if room < 0 or depth > 20:
            raise TooBig
        if isinstance(item, np.ndarray | np.generic):
            return item.tolist() if item.dtype != object else convert(item.tolist(), depth + 1)
        if isinstance(item, dict):
            return {key: convert(part, depth + 1) for key, part in item.items()}
        if isinstance(item, list | tuple | range | deque):
            return [convert(part, depth + 1) for part in item]
        return float(item) if isinstance(item, Fraction | Decimal) else item

    return convert(value, 0)


def same(a: Any, b: Any, tolerance: float = 0.0) -> bool:
    """Compare two plain values. Other objects count as the same if they are of one type."""
    if isinstance(a, NUMBER) and isinstance(b, NUMBER):
        if a == b or max(abs(a), abs(b)) > 1e300:
            return a == b
        return math.isclose(a, b, rel_tol=tolerance, abs_tol=tolerance) or (a != a and b != b)
    if isinstance(a, list) and isinstance(b, list):
        with suppress(Exception):  # The quick way, unless an object in them can't be compared.
            if a == b:
                return True
        return len(a) == len(b) and all(same(x, y, tolerance) for x, y in zip(a, b))
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(same(a[key], b[key], tolerance) for key in a)
    if isinstance(a, str | bytes | set | complex):
        return isinstance(b, type(a)) and a == b
    return type(a) is type(b)


def is_lazy(value: Any) -> bool:
    if isinstance(value, list):
        return any(isinstance(item, Iterator) for item in value[:3])
    return isinstance(value, Iterator)


def first_difference(got: Any, expected: Any, tolerance: float, where: str = "result") -> str:
    """Point into two values that are too long to compare by eye."""
    if isinstance(got, dict) and isinstance(expected, dict) and got.keys() == expected.keys():
        key = next((key for key in got if not same(got[key], expected[key], tolerance)), None)
        step = key if str(key).startswith(".") else f"[{key!r}]"
        return first_difference(got.get(key), expected.get(key), tolerance, f"{where}{step}")
    if not (isinstance(got, list) and isinstance(expected, list)):
        return f"`{where}` is `{short(got)}`, not `{short(expected)}`."
    if len(got) != len(expected):
        return f"The length of `{where}` is {len(got):,}, not {len(expected):,}."
    for n, (ours, theirs) in enumerate(zip(got, expected)):
        if not same(ours, theirs, tolerance):
            return first_difference(ours, theirs, tolerance, f"{where}[{n}]")
    return ""


class _Quoter(reprlib.Repr):
    def repr1(self, x: Any, level: int) -> str:
        if isinstance(x, tuple) and hasattr(x, "_fields"):
            fields = (f"{key}={self.repr1(part, level - 1)}" for key, part in zip(x._fields, x))
            return f"{type(x).__name__}({', '.join(fields)})"
        if isinstance(x, np.ndarray):
            corner = np.asarray(x[(slice(self.maxlist + 1),) * x.ndim])
            return f"array({self.repr1(corner.tolist(), level)})"
        if type(x).__name__ in ("DataFrame", "Series"):
            head = x.head(self.maxlist + 1)
            content = head.to_dict("list") if x.ndim == 2 else head.to_dict()
            if x.ndim == 1 and list(head.index) == list(range(len(head))):
                content = head.tolist()
            return f"{type(x).__name__}({self.repr1(content, level)})"
        x = x.item() if isinstance(x, np.generic) else x
        if isinstance(x, float):
            return repr(float(f"{round(x, 12) + 0:.7g}"))  # Without the noise of rounding.
        if isinstance(x, int) and x.bit_length() > 1000:
            return "<a huge number>"
        if callable(x) or isinstance(x, Iterator):
            return f"<{type(x).__name__}>"
        return super().repr1(x, level)


_quoter = _Quoter()
_quoter.maxstring = _quoter.maxother = 60
_quoter.maxlevel, _quoter.maxdict = 4, 6


def cut(text: str, most: int = 160) -> str:
    return text if len(text) <= most else text[:most] + "..."


def short(value: Any) -> str:
    return cut(" ".join(_quoter.repr(value).splitlines()))


def with_its_size(value: Any) -> str:
    """A few of the values as `code`, and the shape of an array or the length of a long list."""
    text = f"`{cut(short(value), 110)}`"
    if isinstance(value, np.ndarray):
        return f"{text} (shape `{value.shape}`, {value.dtype})"
    if type(value) in (list, tuple, dict, set) and "..." in text:
        return f"{text} ({len(value):,} item{'' if len(value) == 1 else 's'})"
    return text
