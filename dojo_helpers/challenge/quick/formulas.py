"""Numbers that are not known yet. Arithmetic on them gives a formula in place of a result."""

from collections.abc import Callable
from functools import partial
from numbers import Real
from typing import Any

import numpy as np

A, B, BOTH = 1, 2, 3  # Which of the two lists a formula depends on.
Operation = Callable[..., Any]  # A NumPy function that works number by number.


class Unsupported(Exception):
    """The function does something that has no quick copy."""


class Undecided(BaseException):
    """An `if` has met a formula, the argument. The attendee's `except Exception` lets it pass."""


class Tape:
    """What the formulas of one trace share. Both are keyed by `id`."""

    def __init__(self) -> None:
        self.formulas: dict[tuple[Any, ...], Formula] = {}  # So that each is made only once.
        self.assumed: dict[int, bool] = {}  # The conditions of the path that is being followed.


def _numpy_call(_: Any, ufunc: Any, method: str, *inputs: Any, **settings: Any) -> Any:
    """What NumPy does with formulas: it applies the same operation to each of them."""
    arrays = [np.asarray(value, dtype=object) for value in inputs]
    each = np.frompyfunc(partial(apply, ufunc), ufunc.nin, 1, identity=None)
    settings.pop("dtype", None)
    out = settings.pop("out", None)
    if ufunc in (np.matmul, np.vecdot):
        result = np.dot(*arrays)
    else:
        result = getattr(each, method)(*arrays, **settings)
    if out:
        out[0][...] = result
        return out[0]
    return result.view(FormulaArray) if isinstance(result, np.ndarray) else result


class FormulaArray(np.ndarray):
    """An array of formulas. NumPy itself slices and reshapes it."""

    __array_ufunc__ = _numpy_call

    def __getitem__(self, key: Any) -> Any:
        """A mask leaves 0 for what it drops, which suits a sum. The comparison finds other uses."""
        if isinstance(key, FormulaArray):
            return elementwise(np.where, key, self, 0)
        return super().__getitem__(key)

    def __setitem__(self, key: Any, value: Any) -> None:
        if isinstance(key, FormulaArray):
            key, value = ..., elementwise(np.where, key, value, self)
        super().__setitem__(key, value)

    def astype(self, dtype: Any, *_: Any, **__: Any) -> Any:
        kind = np.dtype(dtype)
        if kind == np.float64:
            return self.copy()
        if kind == np.float32:
            return elementwise(np.float32, self)
        if kind.kind == "b":
            return self != 0
        if kind.kind in "iu":  # If they overflow, the comparison with the real function shows it.
            return np.trunc(self)
        raise Unsupported


def _operator(operation: Operation, swapped: bool = False) -> Callable[..., Any]:
    def method(*operands: Any) -> Any:
        if isinstance(operands[-1], np.ndarray):
            return NotImplemented  # The array does it.
        return apply(operation, *(reversed(operands) if swapped else operands))

    return method


class Formula:
    """An operation on `inputs`, which are formulas or numbers.

    With no operation, it is one item of a list, and its only input is the item's position.
    """

    __array_ufunc__ = _numpy_call

    def __init__(self, tape: Tape, operation: Any, inputs: tuple[Any, ...], lists: int = 0) -> None:
        self.tape, self.operation, self.inputs = tape, operation, inputs
        self.parts: list[Formula] = [value for value in inputs if isinstance(value, Formula)]
        self.lists: int = lists
        self.depth: int = 1 + max((part.depth for part in self.parts), default=0)
        for part in self.parts:
            self.lists |= part.lists
        # How many operations it takes for each pair. The others are done once for each list.
        self.cost: int = 1 + sum(part.cost for part in self.parts) if self.lists == BOTH else 0

    def __bool__(self) -> bool:
        if id(self) not in self.tape.assumed:
            raise Undecided(self)
        return self.tape.assumed[id(self)]

    def __format__(self, _: str) -> str:
        return "?"

    def item(self) -> "Formula":
        return self

    def __round__(self, digits: int = 0) -> Any:
        return apply(np.rint, self * 10**digits) / 10**digits

    __add__, __radd__ = _operator(np.add), _operator(np.add, True)
    __sub__, __rsub__ = _operator(np.subtract), _operator(np.subtract, True)
    __mul__, __rmul__ = _operator(np.multiply), _operator(np.multiply, True)
    __truediv__, __rtruediv__ = _operator(np.divide), _operator(np.divide, True)
    __floordiv__, __rfloordiv__ = _operator(np.floor_divide), _operator(np.floor_divide, True)
    __mod__, __rmod__ = _operator(np.remainder), _operator(np.remainder, True)
    __pow__, __rpow__ = _operator(np.power), _operator(np.power, True)
    __and__ = __rand__ = _operator(np.bitwise_and)
    __or__ = __ror__ = _operator(np.bitwise_or)
    __xor__ = __rxor__ = _operator(np.bitwise_xor)
    __neg__, __pos__, __abs__ = _operator(np.negative), _operator(np.positive), _operator(np.abs)
    __gt__, __ge__ = _operator(np.greater), _operator(np.greater_equal)
    __lt__, __le__ = _operator(np.less), _operator(np.less_equal)
    __eq__, __ne__ = _operator(np.equal), _operator(np.not_equal)


def is_number(value: Any) -> bool:
    return isinstance(value, Formula | int | float | Real | np.bool_)


def apply(operation: Operation, *inputs: Any) -> Any:
    """The formula for `operation(*inputs)`, in the few forms that `measuring` is quick at."""
    if not all(map(is_number, inputs)) or len(inputs) != getattr(operation, "nin", len(inputs)):
        raise Unsupported
    tape = next((value.tape for value in inputs if isinstance(value, Formula)), None)
    if tape is None:
        return operation(*inputs)
    first, last = inputs[0], inputs[-1]
    if operation is np.subtract:
        return first + -last
    if operation is np.less or operation is np.less_equal:
        return apply(np.greater if operation is np.less else np.greater_equal, last, first)
    if operation is np.invert:  # Of a mask.
        return first == 0
    if operation is np.power and not isinstance(last, Formula) and last in range(1, 9):
        return first if last == 1 else first ** (last - 1) * first  # Products are exact.
    key = (operation, *(id(it) if isinstance(it, Formula) else (float(it),) for it in inputs))
    if key not in tape.formulas:
        tape.formulas[key] = Formula(tape, operation, inputs)
    return tape.formulas[key]


def elementwise(operation: Operation, *inputs: Any) -> Any:
    """`apply` for arrays, and for an operation that is no NumPy ufunc."""
    each = np.frompyfunc(partial(apply, operation), len(inputs), 1)
    result = each(*(np.asarray(value, dtype=object) for value in inputs))
    return result.view(FormulaArray) if isinstance(result, np.ndarray) else result
