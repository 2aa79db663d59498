"""Keeping an idea as the text of a cell, which ends in its `try_idea` call, and reading it back."""

import ast
import inspect
import json
from collections.abc import Callable
from difflib import get_close_matches
from functools import partial
from typing import Any

import numpy as np

from dojo_helpers.challenge.calling import rehearse
from dojo_helpers.challenge.parts import Idea, IdeaError
from dojo_helpers.coach.running import live_code
from dojo_helpers.coach.running.guard import watched
from dojo_helpers.coach.saving.standalone import text_of
from dojo_helpers.data.mnist import VALIDATION
from dojo_helpers.display.notes import listed
from dojo_helpers.evaluation.examples import digest, dojo_set
from dojo_helpers.evaluation.scores import Score, read_scores

INCOMPLETE = "# This code does not run by itself."
unsaved: dict[str, Idea] = {}  # Ideas whose last try lives only in this kernel.


def code_of(idea: Idea) -> tuple[str, list[str]]:
    """The cell, and the notebook's names that it needs but that can't be written down."""
    texts, missing = [], []
    arguments = [json.dumps(idea.name, ensure_ascii=False)]
    for role, function in idea.functions.items():
        name = getattr(function, "__qualname__", "")
        name = name if name.isidentifier() else f"the_{role}"
        function = _at_top_level(name, function)
        text, lacking = text_of(name, function)
        text = text.replace(f"import {name} as {name}\n", f"import {name}\n")
        for part in lacking:
            if lines := _long_constant(part, getattr(function, "__globals__", {}).get(part)):
                texts += lines
            else:
                missing.append(part)
        texts += [statement for _, statement in live_code.statements(text)]
        arguments.append(f"{role}={name}")
    arguments += [f"k={idea.k}"] * (idea.k != 1) + ["full=True"] * bool(idea.full)
    return live_code.join_statements([*texts, f"try_idea({', '.join(arguments)})"]), missing


def _long_constant(name: str, value: Any) -> list[str]:
    """Statements that make one image's worth of numbers, such as an average image, or none.

    That is more than a saved answer may hold, but natural in an idea.
    """
    if isinstance(value, np.ndarray) and value.size <= 784:
        return ["import numpy as np", f'{name} = np.array({value.tolist()}, "{value.dtype}")']
    if isinstance(value, list) and len(value) <= 784 and {*map(type, value)} <= {int, float}:
        return [f"{name} = {value}"]
    return []


def _at_top_level(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """A closure or a partial as a plain function, whose settings are global names."""
    if isinstance(function, partial):
        parts = {"function": function.func, "first": function.args, "settings": function.keywords}
        names = {f"{name}_{part}": value for part, value in parts.items()}
        first = f"*{name}_first, " if function.args else ""
        call = f"{name}_function({first}*lists, **{name}_settings)"
        return _run(f"def {name}(*lists):\n    return {call}", names)[name]
    if inspect.isfunction(function) and "<locals>" in function.__qualname__:
        if (node := live_code.node_of(function)) and not function.__defaults__:
            own = getattr(node, "name", name)
            text = ast.unparse(node) if hasattr(node, "name") else f"{own} = {ast.unparse(node)}"
            names = {**function.__globals__, **inspect.getclosurevars(function).nonlocals}
            return _run(text, names)[own]
    return function


def _run(code: str, names: dict[str, Any]) -> dict[str, Any]:
    return live_code.run_as_a_cell(code, f"<idea {digest(code.encode())}>", names)


def from_code(code: str) -> Idea | None:
    """The idea that a kept cell tries, or None if the cell does not run."""
    found: list[Idea] = []
    try:
        with watched():
            _run(code, {"try_idea": lambda name, **parts: found.append(Idea(name, **parts))})
    except Exception:  # It is the attendee's code, and a library that it imports may be gone.
        return None
    return found[-1] if found else None


def faithful_copy(idea: Idea, code: str, results: list[Any]) -> Idea | None:
    """The idea made anew from its code, if that gives the `results` of the idea's rehearsal."""
    copy = from_code(code)
    try:
        # An idea that uses random numbers does not even agree with itself.
        return copy if copy and (rehearse(copy) == results or rehearse(idea) != results) else None
    except IdeaError:
        return None


def tries() -> list[Score]:
    """The kept tries, the best first."""
    practice = dojo_set(VALIDATION).identity
    return [score for score in read_scores() if score.code and score.set_id == practice]


def find(name: str) -> tuple[Idea, str]:
    """The try with this name, and its code. The code is "" if it could not be kept."""
    codes = {score.name: score.code for score in tries()}
    names = list(codes | unsaved)
    if not isinstance(name, str):
        raise IdeaError('Give the name of an idea that you have tried, in quotes: `"Blur"`.')
    if name not in names:
        near = get_close_matches(name, names, n=1)
        known = f"Yours are {listed(names[:10])}." if names else "Start with `try_idea`."
        advice = f"Did you mean `{near[0]}`?" if near else known
        raise IdeaError(f"You have not tried an idea called `{name}`. {advice}")
    if name in unsaved:
        return unsaved[name], ""
    if codes[name].startswith(INCOMPLETE) or not (idea := from_code(codes[name])):
        raise IdeaError(f"The code of `{name}` does not run by itself. Run its try again first.")
    return idea, codes[name]
