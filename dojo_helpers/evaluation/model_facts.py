"""What looking inside a model tells: its name, its settings and the rows that it keeps."""

import dis
import inspect
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from types import CodeType
from typing import Any

import numpy as np

from dojo_helpers.evaluation.examples import Labeled, digest, is_record

SIMPLE = (bool, int, float, str, np.generic, type(None))


def name_of(model: Any) -> str:
    """Such as `model` or `KNeighbors(k=3)`."""
    if hasattr(model, "__name__"):
        return model.__name__.replace("<lambda>", "model")
    if hasattr(model, "get_params"):
        return " ".join(repr(model).split())
    if isinstance(model, partial):
        title, settings = name_of(model.func), model.keywords
    else:
        title, known = type(model).__name__, inspect.signature(type(model).__init__).parameters
        settings = {key: getattr(model, key) for key in known if hasattr(model, key)}
        if len(settings) > 2:
            settings = {
                key: value
                for key, value in settings.items()
                if key == "k" or repr(value) != repr(known[key].default)
            }
    shown = [
        f"{key}={getattr(value, '__name__', value)}"
        for key, value in settings.items()
        if value is not None and (isinstance(value, SIMPLE) or hasattr(value, "__name__"))
    ]
    return f"{title}({', '.join(shown)})"


def _only_numbers(value: Any) -> bool:
    return all(isinstance(part, SIMPLE) for part in (value if isinstance(value, list) else [value]))


def _inside(thing: Any) -> list[Any]:
    """The code and values that `thing` uses directly."""
    if inspect.isfunction(thing):
        file = thing.__code__.co_filename
        if "site-packages" in file and "dojo_solutions" not in file:
            return []
        codes = [thing.__code__]
        parts: list[Any] = [thing.__defaults__, thing.__kwdefaults__]
        for code in codes:
            codes += [value for value in code.co_consts if isinstance(value, CodeType)]
            loads = (op.argval for op in dis.get_instructions(code) if op.opname == "LOAD_GLOBAL")
            parts += [code, code.co_consts, *map(thing.__globals__.get, loads)]
        for cell in thing.__closure__ or ():
            with suppress(ValueError):  # A variable that has no value yet.
                parts.append(cell.cell_contents)
        return parts
    if isinstance(thing, partial):
        return [thing.func, thing.args, thing.keywords]
    if inspect.ismethod(thing):
        return [thing.__func__, thing.__self__]
    if isinstance(thing, (list, tuple, dict)):
        parts = list(thing.items() if isinstance(thing, dict) else thing)
        return parts if len(parts) <= 50 else []
    if hasattr(thing, "get_params") and not inspect.isclass(thing):
        return [thing.get_params(deep=False), getattr(thing, "_fit_X", None)]
    if hasattr(thing, "predict") or (callable(thing) and not hasattr(thing, "__name__")):
        methods = filter(inspect.isfunction, vars(type(thing)).values())
        state = getattr(thing, "__dict__", {})
        # What a fit leaves behind may differ from run to run, so its numbers are no settings.
        kept = (v for k, v in state.items() if not (k.endswith("_") and _only_numbers(v)))
        return [*methods, *kept]
    return []


def _parts(model: Any) -> Iterator[Any]:
    queue, seen = [model], set()
    for thing in queue:
        yield thing
        if id(thing) not in seen and len(queue) < 5000:
            seen.add(id(thing))
            queue += _inside(thing)


def fingerprint(model: Any) -> str:
    """Equal for the same code with the same settings, also in another kernel."""
    facts: list[object] = []
    for part in _parts(model):
        if isinstance(part, CodeType):
            facts.append((part.co_code, part.co_names))
        elif isinstance(part, SIMPLE):
            facts.append(part)
        elif isinstance(part, np.ndarray):
            learned = hasattr(model, "fit") or part.dtype == object
            facts.append(part.shape if learned else digest(part.tobytes()))
        else:
            size = len(part) if isinstance(part, (list, tuple, dict)) else None
            facts.append((getattr(part, "__name__", type(part).__name__), size))
    return digest(repr(facts).encode())


def kept_by(model: Any, width: int) -> Labeled | np.ndarray | None:
    """The examples that a model holds, else its longest array of rows, else None."""
    tables = []
    for part in _parts(model):
        with suppress(ValueError, TypeError):
            if isinstance(part, list) and part and is_record(part[0]):
                return Labeled(part, "train")
            if isinstance(part, (list, np.ndarray)) and len(part) and np.shape(part[0]) == (width,):
                tables.append(np.asarray(part))
    return max((rows for rows in tables if rows.dtype.kind in "iuf"), key=len, default=None)


def is_fitted(model: Any, sample: Any) -> bool:
    """By scikit-learn's signs, else by the examples it holds, else by whether it can predict."""
    if hasattr(model, "__sklearn_is_fitted__"):
        return bool(model.__sklearn_is_fitted__())
    for key, value in getattr(model, "__dict__", {}).items():
        marked = key.endswith("_") and not key.startswith("_")
        if isinstance(value, (list, dict, np.ndarray)):
            if getattr(value, "size", value) and (marked or not hasattr(model, "get_params")):
                return True
        elif marked and value is not None:
            return True
    try:
        return all(guess is not None for guess in model.predict(sample))
    except Exception:  # Each model has its own way to say that it has learned nothing yet.
        return False
