"""Calling an idea's functions thousands of times: with the coach's care, and still quickly.

The coach's full guard makes a loop several times slower. So every function first runs under
it on a few images. After that, only the loops that might never end are guarded.
"""

import random
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from typing import Any

import numpy as np

from dojo_helpers.challenge.parts import (
    Idea,
    IdeaError,
    Unusable,
    as_distance,
    as_images,
    as_prepared,
)
from dojo_helpers.coach.diagnosis.errors import headline, in_words
from dojo_helpers.coach.running.guard import guarded, watched
from dojo_helpers.coach.running.live_code import functions_in, globals_of
from dojo_helpers.coach.skipped_cells import cells_to_run
from dojo_helpers.data.mnist import TRAINING
from dojo_helpers.display.pictures import gallery, show
from dojo_helpers.evaluation.examples import dojo_set
from dojo_solutions.idea_classifier import fix_the_luck
from dojo_solutions.steps import shell

READERS: dict[str, Callable[[Any], Any]] = {
    "prepare": as_prepared,
    "distance": as_distance,
    "copies": as_images,
}
SAMPLE = 4  # Training images.


class Caller:
    """Each call gets new lists, so a function may change them. A fault raises `IdeaError`."""

    def __init__(self, idea: Idea) -> None:
        self.idea, self._functions = idea, idea.functions
        self.printed = ""  # By the first call that printed anything.

    def prepare(self, image: np.ndarray) -> np.ndarray:
        return self._call("prepare", image) if self.idea.prepare else image

    def copies(self, image: np.ndarray) -> list[np.ndarray]:
        return self._call("copies", image) if self.idea.copies else []

    def distance(self, a: np.ndarray, b: np.ndarray) -> float:
        return self._call("distance", a, b)

    def _uses_numpy(self) -> bool:
        parts = (it for function in self._functions.values() for it in functions_in(function))
        return any(value is np for part in parts for value in globals_of(part).values())

    def _call(self, role: str, *rows: np.ndarray) -> Any:
        function = self._functions[role]
        with watched() as watch:
            try:
                result = function(*[row.tolist() for row in rows])
                if watch.stopped:  # A bare `except:` has swallowed it.
                    raise watch.stopped
                if result is None:
                    raise Unusable("gave `None`. Does it end with `return`?")
                self.printed = self.printed or watch.printed
                return READERS[role](result)
            except KeyboardInterrupt:
                raise
            except Unusable as error:
                fault = str(error)
            except BaseException as error:
                fault = _about_a_skipped_cell(error) or in_words(watch.stopped or error)
                if "'list'" in str(error) and self._uses_numpy():
                    fault += "\nIt gets plain lists. If you need an array, use `np.asarray(...)`."
        name = getattr(function, "__name__", "")
        text = (
            f"Your `{name if name.isidentifier() else role}` {fault}{about_printing(watch.printed)}"
        )
        given = "" if role == "distance" else gallery(rows, ["The image that it was given"], 84)
        raise IdeaError(text, given)


def _about_a_skipped_cell(error: BaseException) -> str:
    """Which cell to run, if the error is about a name that the lesson makes further up."""
    if not (isinstance(error, NameError) and shell()):
        return ""
    notebook = shell().user_ns
    advice = cells_to_run(str(error.name), notebook["_ih"][-1], notebook)
    return f"stopped with `{headline(error)}`\n{advice}" if advice else ""


def about_printing(printed: str) -> str:
    """What one call printed, to add to a message. The thousands of other calls stay silent."""
    start = "\n".join(printed[:600].rstrip().splitlines()[:12])
    return f"\nOne call of it printed:\n```\n{start}\n```" if start else ""


@contextmanager
def notebooks_luck_kept() -> Iterator[None]:
    """Ideas run with fixed random numbers. Afterwards, the notebook's go on where they were."""
    state, numpy_state = random.getstate(), np.random.get_state()
    try:
        yield
    finally:
        random.setstate(state)
        np.random.set_state(numpy_state)


@contextmanager
def calling(idea: Idea, light: bool = True, pictures: int = 0) -> Iterator[Caller]:
    """Guard the idea's functions. Of their calls of `show`, only so many `pictures` appear."""
    calls = count()

    def show_the_first(*images: Any, **settings: Any) -> None:
        if next(calls) < pictures:
            show(*images, **settings)

    with ExitStack() as guards, notebooks_luck_kept():
        for function in idea.functions.values():
            guards.enter_context(guarded(function, light))  # It puts their globals back, too.
            for part in functions_in(function):
                names = [name for name, value in globals_of(part).items() if value is show]
                part.__globals__.update(dict.fromkeys(names, show_the_first))
        yield Caller(idea)


def sample_results(idea: Idea, pictures: int = 0) -> list[Any]:
    """Call each function a few times under the full guard, and return all that they gave."""
    images = dojo_set(TRAINING).rows[:SAMPLE]
    with calling(idea, light=False, pictures=pictures) as caller:
        fix_the_luck()
        copies = [copy for image in images for copy in caller.copies(image)[:SAMPLE]]
        rows = [caller.prepare(image) for image in [*images, *copies]]
        for row in rows:
            require_length(row, len(rows[0]))
        distances = [caller.distance(rows[0], row) for row in rows] if idea.distance else []
    return [*(row.tolist() for row in rows), distances]


def require_length(row: np.ndarray, length: int) -> None:
    if len(row) != length:
        raise IdeaError(
            f"Your `prepare` gave {length:,} numbers for one image, and {len(row):,} for another. "
            "To be compared, all lists must have the same length. Does every pixel get an "
            "`append`, also when the test of an `if` is not true?"
        )
