"""The kinds of model that `evaluate` takes, told apart by what they show to any caller."""

import inspect
from typing import Any

import numpy as np


def check_model(model: Any) -> None:
    """Refuse anything that is neither a function of pixels nor an object with `predict`."""
    if inspect.isclass(model):
        raise TypeError(f"{model.__name__} is a class. Make a model from it: {model.__name__}()")
    if not callable(model) and not hasattr(model, "predict"):
        raise TypeError(
            "A model is a function of pixels, or has a `predict` method. "
            f"This is {'None' if model is None else f'of type {type(model).__name__}'}."
        )
    if inspect.isfunction(model):
        try:
            inspect.signature(model).bind([])
        except TypeError:
            raise TypeError(
                f"A model takes only the pixels, but this is {model.__name__}"
                f"({', '.join(inspect.signature(model).parameters)}). "
                "Make a function `model(pixels)` that calls it, and pass that one."
            ) from None


def is_predictions(model: Any) -> bool:
    """Whether this is no model at all, but a list, array or Series of a model's answers."""
    return isinstance(model, list | tuple) or hasattr(model, "__array__")


def name_of(model: Any) -> str:
    """Such as `model` or `KNeighbors(k=3)`."""
    if is_predictions(model):
        return "predictions"
    function = getattr(model, "func", model)  # A functools.partial has no name of its own.
    if hasattr(function, "__name__"):
        return function.__name__.replace("<lambda>", "model")
    if type(model).__repr__ is not object.__repr__:
        return " ".join(repr(model).split())
    settings = []
    for key in inspect.signature(type(model).__init__).parameters:
        value = getattr(model, key, None)
        if np.isscalar(value) or hasattr(value, "__name__"):
            settings.append(f"{key}={getattr(value, '__name__', value)!s}")
    return f"{type(model).__name__}({', '.join(settings)})"


def is_fitted(model: Any, sample: Any) -> bool:
    """Whether a model has learned something, which fitting it again would wipe out.

    scikit-learn's sign is an attribute whose name ends in `_`. A class of one's own may
    not follow that custom, so it also counts as fitted if it holds data or can predict.
    """
    if hasattr(model, "__sklearn_is_fitted__"):
        return bool(model.__sklearn_is_fitted__())
    for key, value in getattr(model, "__dict__", {}).items():
        marked = key.endswith("_") and not key.startswith("_")
        if isinstance(value, list | dict | np.ndarray):
            if getattr(value, "size", value) and (marked or not hasattr(model, "get_params")):
                return True
        elif marked and value is not None:
            return True
    try:
        return all(guess is not None for guess in model.predict(sample))
    except Exception:  # Each model has its own way to say that it has learned nothing yet.
        return False
