"""Functions of Python, `math` and NumPy that need real numbers, written again for formulas."""

import math
import statistics
from collections.abc import Callable, Iterable
from functools import partial, reduce
from typing import Any

import numpy as np

from dojo_helpers.challenge.quick.branches import Sometimes, as_sometimes, either
from dojo_helpers.challenge.quick.formulas import (
    Formula,
    FormulaArray,
    Unsupported,
    apply,
    elementwise,
)


def holds_formulas(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return any(map(holds_formulas, value))
    return isinstance(value, Formula | FormulaArray | Sometimes)


def _values(items: Iterable[Any], if_absent: float) -> list[Any]:
    return [either(item.present, item.value, if_absent) for item in map(as_sometimes, items)]


def _sum(items: Iterable[Any], start: Any = 0) -> Any:
    return sum(_values(items, 0), start)


def _len(items: Any) -> Any:
    if Sometimes not in map(type, items):
        return len(items)
    return sum(as_sometimes(item).present for item in items)


def _mean(items: Any) -> Any:
    return _sum(items) / _len(items)


def _chained(operation: np.ufunc, neutral: float, *items: Any, default: Any = None) -> Any:
    """`max`, `min`, `any` or `all`. An item that is absent counts as `neutral`."""
    values = _values(items[0] if len(items) == 1 else items, neutral)
    result = reduce(partial(apply, operation), values)
    return result if default is None else either(result == neutral, default, result)


def _hypot(*sides: Any) -> Any:
    return apply(np.sqrt, sum(side * side for side in sides))


def as_array(items: Any, dtype: Any = float) -> FormulaArray:
    return np.array(items, dtype=object).view(FormulaArray).astype(dtype)


def _norm(items: Any, ord: float = 2, axis: int | None = None) -> Any:
    sizes = abs(as_array(items))
    if sizes.ndim > 1 and axis is None and ord != 2:
        raise Unsupported  # A matrix has other norms.
    if ord == 2:
        return np.sqrt((sizes * sizes).sum(axis))
    return sizes.max(axis) if ord == math.inf else (sizes**ord).sum(axis) ** (1 / ord)


def _correlations(a: Any, b: Any) -> np.ndarray:
    a, b = as_array(a) - _mean(a), as_array(b) - _mean(b)
    correlation = a @ b / _norm(a) / _norm(b)
    return as_array([[1, correlation], [correlation, 1]])


_SAME_IN_NUMPY = "sqrt cbrt exp log log2 log10 log1p floor ceil fabs pow sin cos tanh acos atan"
STAND_INS: dict[Any, Callable[..., Any]] = {
    **{getattr(math, name): partial(apply, getattr(np, name)) for name in _SAME_IN_NUMPY.split()},
    sum: _sum,
    len: _len,
    max: partial(_chained, np.maximum, -math.inf),
    min: partial(_chained, np.minimum, math.inf),
    any: partial(_chained, np.logical_or, False),
    all: partial(_chained, np.logical_and, True),
    float: lambda number: number,
    int: partial(apply, np.trunc),
    bool: lambda number: number != 0,
    print: lambda *_, **__: None,
    math.fsum: _sum,
    math.hypot: _hypot,
    math.dist: lambda a, b: _hypot(*(x - y for x, y in zip(a, b, strict=True))),
    statistics.mean: _mean,
    statistics.fmean: _mean,
    np.float64: lambda numbers: as_array(numbers)[()],
    np.corrcoef: _correlations,
    np.array: as_array,
    np.asarray: as_array,
    np.where: partial(elementwise, np.where),
    np.count_nonzero: lambda items: (as_array(items) != 0).sum(),
    np.linalg.norm: _norm,
}
