"""Joining what the two branches of an `if` gave into one value."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

import numpy as np

from dojo_helpers.challenge.quick.formulas import Formula, Unsupported, apply, is_number


@dataclass(eq=False)
class Sometimes:
    """An item that is in its list only for some pairs, because an `if` decides about it."""

    present: Any
    value: Any


NEVER = Sometimes(False, 0)


def as_sometimes(item: Any) -> Sometimes:
    return item if isinstance(item, Sometimes) else Sometimes(True, item)


def _is_same(one: Any, other: Any) -> bool:
    if isinstance(one, int | float) and isinstance(other, int | float):
        return one == other
    return one is other


def either(condition: Any, yes: Any, no: Any) -> Any:
    """`yes if condition else no`, for numbers and for lists of them."""
    if _is_same(yes, no):
        return yes
    if not isinstance(condition, Formula):
        return yes if condition else no
    if isinstance(yes, Sometimes) or isinstance(no, Sometimes):
        yes, no = as_sometimes(yes), as_sometimes(no)
        present = either(condition, yes.present, no.present)
        return Sometimes(present, either(condition, yes.value, no.value))
    if type(yes) is type(no) and type(yes) in (list, tuple):
        pairs = zip_longest(yes, no, fillvalue=NEVER)
        return type(yes)(x if x is y else either(condition, x, y) for x, y in pairs)
    if not (is_number(yes) and is_number(no)):
        raise Unsupported
    if condition.operation in (np.greater, np.greater_equal):
        larger, smaller = condition.inputs
        if _is_same(yes, larger) and _is_same(no, smaller):
            return apply(np.maximum, no, yes)
        if _is_same(yes, smaller) and _is_same(no, larger):
            return apply(np.minimum, no, yes)
    return apply(np.where, condition, yes, no)


def _added(after: Any, before: Formula) -> Any:
    """What was added to `before` to get `after`, or None if it came about in another way."""
    if after is before:
        return 0
    if isinstance(after, Formula) and after.operation is np.add and after.depth > before.depth:
        for total, term in (after.inputs, after.inputs[::-1]):
            if (earlier := _added(total, before)) is not None:
                return term if _is_same(earlier, 0) else earlier + term
    return None


def either_update(condition: Formula, yes: Any, no: Any, before: Any) -> Any:
    """`either` for a variable. A running total stays a plain sum, which is quick to work out."""
    if isinstance(before, Formula) and yes is not no:
        terms = _added(yes, before), _added(no, before)
        if terms[0] is not None and terms[1] is not None:
            return before + either(condition, *terms)
    return either(condition, yes, no)
