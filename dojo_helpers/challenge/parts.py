"""What an idea is made of, and what each of its functions must return."""

import ast
import inspect
import math
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any

import numpy as np

from dojo_helpers.coach.running.live_code import functions_in, node_of, without_docstring
from dojo_helpers.coach.running.values import short

PARAMETERS = {"prepare": ["pixels"], "distance": ["a", "b"], "copies": ["pixels"]}


class IdeaError(ValueError):
    """A fault in an idea, in words for the attendee. `pictures` is HTML to show below them."""

    def __init__(self, text: str, pictures: str = "") -> None:
        super().__init__(text)
        self.pictures = pictures

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback through the dojo's own code."""
        return [str(self)]


class Unusable(ValueError):
    """A function returned something of the wrong kind. The message follows its name."""


@dataclass(frozen=True)
class Idea:
    """The arguments of `try_idea`. Making one checks them."""

    name: str
    prepare: Callable[..., Any] | None = None
    distance: Callable[..., Any] | None = None
    k: int = 1
    copies: Callable[..., Any] | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not self.name.strip():
            raise IdeaError('First give the idea a name, in quotes: `try_idea("My idea", k=3)`.')
        if not isinstance(self.k, Integral) or not 1 <= self.k <= 5000:
            raise IdeaError(f"`k` must be a whole number from 1 to 5,000, not {short(self.k)}.")
        for role, function in self.functions.items():
            if not callable(function):
                raise IdeaError(
                    f"`{role}` must be a function, but it is {short(function)}. "
                    f"Give the function's name, with no brackets or quotes: `{role}=my_function`."
                )
            if inspect.isfunction(function):
                _check_parameters(role, function)

    @property
    def functions(self) -> dict[str, Callable[..., Any]]:
        """The functions that were given, by their role."""
        given = {role: getattr(self, role) for role in PARAMETERS}
        return {role: function for role, function in given.items() if function is not None}

    @property
    def unwritten(self) -> list[str]:
        """The names of its functions and helpers that hold only a docstring and three dots."""
        parts = [part for function in self.functions.values() for part in functions_in(function)]
        nodes = map(node_of, dict.fromkeys(parts))
        defined = [node for node in nodes if isinstance(node, ast.FunctionDef)]
        return [node.name for node in defined if not without_docstring(node.body)]


def _check_parameters(role: str, function: Callable[..., Any]) -> None:
    signature = inspect.signature(function)
    try:
        signature.bind(*PARAMETERS[role])
    except TypeError:
        raise IdeaError(
            f"The function for `{role}` is called as `{role}({', '.join(PARAMETERS[role])})`, "
            f"but yours is `{function.__name__}({', '.join(signature.parameters)})`."
        ) from None


def as_prepared(result: Any) -> np.ndarray:
    """What `prepare` returned, as one row."""
    first = result[0] if isinstance(result, list | tuple) and result else None
    if isinstance(first, list) and len(first) == 784:
        raise Unusable(
            "gave a list of images, but `prepare` needs one list of numbers. "
            "For extra training images, write `copies=` in place of `prepare=`."
        )
    return as_numbers(result)


def as_numbers(result: Any) -> np.ndarray:
    """A list of numbers as one row. An array of any shape is flattened."""
    if isinstance(result, np.ndarray) and result.ndim > 1:
        result = result.ravel()
    if not isinstance(result, list | tuple | np.ndarray) or getattr(result, "ndim", 1) == 0:
        advice = " Put a single number in a list too." if isinstance(result, Real) else ""
        raise Unusable(f"gave {short(result)}, but a list of numbers is needed.{advice}")
    if not len(result):
        raise Unusable("gave an empty list. Does your loop add anything to it?")
    try:
        if isinstance(result, list):  # For whole numbers from 0 to 255, this is ten times faster.
            return np.frombuffer(bytes(result), np.uint8)
    except (TypeError, ValueError):
        pass
    try:
        row = np.array(result)
    except ValueError:
        row = np.array([None])
    if row.ndim != 1 or row.dtype.kind not in "biuf":
        for odd in (item for item in result if not isinstance(item, Real)):
            advice = " To join lists, use `+=` and not `append`." if isinstance(odd, list) else ""
            raise Unusable(f"gave a list that holds {short(odd)}. It needs plain numbers.{advice}")
    if row.dtype == object or (row.dtype.kind in "iu" and int(np.abs(row).max()) > 2**53):
        row = row.astype(float)  # The search takes no whole numbers of this size.
    if not np.isfinite(row).all():
        raise Unusable("gave a list that holds `nan` or `inf`. Does it divide by 0?")
    return row.view(np.uint8) if row.dtype == bool else row


def as_images(result: Any) -> list[np.ndarray]:
    """What `copies` returned, as a list of rows."""
    if not isinstance(result, list | tuple | np.ndarray):
        raise Unusable(f"gave {short(result)}, but a list of images is needed.")
    if len(result) and isinstance(result[0], Real):
        raise Unusable("gave one list of numbers. It needs a list of images: `return [image]`.")
    images = [as_numbers(image) for image in result]
    for image in images:
        if len(image) != 784:
            raise Unusable(f"gave an image of {len(image):,} pixels. Each copy needs 784.")
    return images


def as_distance(result: Any) -> float:
    """What `distance` returned, as a number. A whole number stays one, however large."""
    if isinstance(result, int):
        return result
    if isinstance(result, complex):
        raise Unusable("took the root of a negative number. Is an `abs` missing?")
    if not isinstance(result, float | Real | np.bool_) or math.isnan(result):
        raise Unusable(f"gave {short(result)}, but one number is needed.")
    return float(result)
