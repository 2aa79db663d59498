"""Cases, hints and known mistakes. `06_distance.ipynb` has `lesson06_distance.py`, and so on."""

from difflib import get_close_matches
from importlib import import_module

from dojo_helpers.exercises.lessons import LESSONS
from dojo_helpers.exercises.spec import Exercise

# Every exercise's name, in workbook order, with its lesson.
CATALOG = {name: lesson for lesson in LESSONS for name in lesson.exercises}


def find(name: str) -> Exercise:
    """The exercise of this name. Only its own lesson's module is loaded."""
    if name not in CATALOG:
        nearest = get_close_matches(name.lower(), CATALOG, n=1, cutoff=0)[0]
        raise LookupError(f'There is no exercise called "{name[:40]}". Did you mean "{nearest}"?')
    module = import_module(f"{__name__}.lesson{CATALOG[name].name}")
    return next(exercise for exercise in module.EXERCISES if exercise.name == name)
