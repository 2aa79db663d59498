"""Functions of Python, `math` and NumPy that need real numbers, written again for formulas."""

import math
from collections.abc import Callable, Iterable
from functools import partial, reduce
from typing import Any

import numpy as np

from dojo_helpers.challenge.quick.branches import Sometimes, as_sometimes, either
from dojo_helpers.challenge.quick.formulas import Formula, FormulaArray, apply, elementwise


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


def _extreme(operation: np.ufunc, if_absent: float, *items: Any) -> Any:
    values = _values(items[0] if len(items) == 1 else items, if_absent)
    return reduce(partial(apply, operation), values)


def _hypot(*sides: Any) -> Any:
    return apply(np.sqrt, sum(side * side for side in sides))


def as_array(items: Any, dtype: Any = float) -> FormulaArray:
    return np.array(items, dtype=object).view(FormulaArray).astype(dtype)


def _norm(items: Any, ord: float = 2) -> Any:
    sizes = abs(as_array(items))
    if ord == 2:
        return np.sqrt((sizes * sizes).sum())
    if sizes.ndim > 1:
        raise NotImplementedError  # A matrix has other norms.
    return sizes.max() if ord == math.inf else (sizes**ord).sum() ** (1 / ord)


_SAME_IN_NUMPY = "sqrt cbrt exp log log2 log10 log1p floor ceil fabs pow sin cos tanh acos atan"
STAND_INS: dict[Any, Callable[..., Any]] = {
    **{getattr(math, name): partial(apply, getattr(np, name)) for name in _SAME_IN_NUMPY.split()},
    sum: _sum,
    len: _len,
    max: partial(_extreme, np.maximum, -math.inf),
    min: partial(_extreme, np.minimum, math.inf),
    float: lambda number: number,
    int: partial(apply, np.trunc),
    bool: lambda number: number != 0,
    print: lambda *_, **__: None,
    math.fsum: _sum,
    math.hypot: _hypot,
    math.dist: lambda a, b: _hypot(*(x - y for x, y in zip(a, b, strict=True))),
    np.array: as_array,
    np.asarray: as_array,
    np.where: partial(elementwise, np.where),
    np.count_nonzero: lambda items: (as_array(items) != 0).sum(),
    np.linalg.norm: _norm,
}
