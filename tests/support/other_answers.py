"""The answers in other styles, from tests/exercises/answers/. An answer is the text of a cell.

    SETUP = "import math"                               # Run before each answer.
    RIGHT = {"distance": ["distance = math.dist"]}      # Exercise: answers that pass.
    WRONG = {"distance": [("dots_left", "def ...")]}    # Exercise: (its `.mistake`, an answer).

WRONG is optional. It is for causes that the general rules find, which no `Mistake` tests.
"""

import runpy
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

import numpy as np
import pytest

from dojo_helpers.coach.running.arrays import working_answer
from dojo_helpers.coach.running.runner import reference_runs, run_all
from dojo_helpers.coach.running.values import plain, same
from dojo_helpers.lessons import find_exercise

FOLDER = Path(__file__).parents[1] / "exercises" / "answers"
FILES = [runpy.run_path(str(path)) for path in sorted(FOLDER.glob("*.py"))]


class Answer(NamedTuple):
    name: str
    setup: str
    code: str


def checked(notebook, setup, name, code):
    """Check an answer in a namespace that holds nothing from the answer before."""
    if library := find_exercise(name).needs:
        pytest.importorskip(library)
    names = notebook.shell.user_ns
    before = dict(names)
    notebook.run(dedent(setup))
    notebook.last.raise_error()
    result = notebook.check(name, dedent(code))
    for key in names.keys() - before.keys():
        del names[key]
    return result


def kind_of(value):
    """All that later cells can tell about a result, apart from its numbers."""
    if isinstance(value, np.ndarray):
        return value.dtype.name, value.shape
    if isinstance(value, list | tuple | dict):
        parts = value.values() if isinstance(value, dict) else value
        return type(value).__name__, frozenset(map(kind_of, parts))
    return "float" if isinstance(value, float) else type(value).__name__


def behavior(exercise, runs):
    """For each case, the kind of result, and whether it has the reference's values."""
    return [
        (kind_of(run.raw), same(plain(run.raw), plain(reference.raw), exercise.tolerance))
        for run, reference in zip(runs, reference_runs(exercise))
    ]


def unusual_answers(notebook, name):
    """One right answer for each way of differing from the reference.

    Any other gives the same values in the same types as one of these, or as the reference, so a
    lesson would run with it as it does with them.
    """
    exercise = find_exercise(name)
    seen, unusual = [behavior(exercise, reference_runs(exercise))], []
    for file in FILES:
        for code in file["RIGHT"].get(name, []):
            notebook.restart()
            notebook.run(f"{dedent(file['SETUP'])}\n{dedent(code)}")
            answer = working_answer(exercise, notebook.value(name))  # As later cells get it.
            assert answer, code
            its_own = behavior(exercise, run_all(exercise, answer))
            if its_own not in seen:
                seen.append(its_own)
                unusual.append(Answer(name, file["SETUP"], code))
    notebook.restart()
    return unusual
