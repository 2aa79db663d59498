"""Scoring a frozen idea on a set of digits, with a live line while it runs."""

from contextlib import suppress
from time import perf_counter

import numpy as np

from dojo_helpers.challenge.calling import Caller, about_printing, calling
from dojo_helpers.challenge.classifier import Classifier
from dojo_helpers.challenge.freezing import FrozenIdea
from dojo_helpers.challenge.result import IdeaReport, previews_of
from dojo_helpers.data.mnist import TRAINING, VALIDATION
from dojo_helpers.display.notes import Note
from dojo_helpers.evaluation.examples import Labeled, dojo_set
from dojo_solutions.steps import Waiting

IN_FULL = (
    "Your distance has to measure every pair by itself, which takes minutes. Stop (■) shows the "
    "score so far.\nThe dojo speeds up loops, `if`, `math` and most of NumPy, but not sorting, "
    "sets or a loop that ends early. With NumPy, use `dtype=float`: whole numbers can overflow."
)
LOOKED_AT = 20  # Training images on which `prepare` and `copies` must do something.


def _about_no_effect(role: str, made: list[list[np.ndarray]], images: np.ndarray) -> str:
    """A question about a function that ignores its image or leaves it as it is.

    `made` holds the rows that it made of each image.
    """
    start = f"⚠ Is there a mistake in your `{role}` function? On {len(images)} images, it"
    if all(np.array_equal(row, image) for rows, image in zip(made, images) for row in rows):
        return f"{start} changes nothing. Does it return the new numbers?"
    if all(np.array_equal(rows, made[0]) for rows in made):
        return f"{start} gives the same result for every one. Does it use the pixels that it gets?"
    return ""


def _questions(caller: Caller) -> list[str]:
    """What looks wrong in the behavior of the idea's functions. It is scored all the same."""
    images, found = dojo_set(TRAINING).rows[:LOOKED_AT], []
    if caller.idea.prepare:
        found.append(_about_no_effect("prepare", [[caller.prepare(it)] for it in images], images))
    if caller.idea.copies:
        found.append(_about_no_effect("copies", [caller.copies(it) for it in images], images))
    if caller.idea.distance:
        found.append(_about_their_distance(caller))
    return found


def _about_their_distance(caller: Caller) -> str:
    rows = [caller.prepare(image) for image in dojo_set(TRAINING).rows[:5]]
    if all(caller.distance(a, b) >= caller.distance(a, a) for a in rows for b in rows):
        return ""
    return (
        "⚠ By your distance, an image is nearer to another image than to itself. The smallest "
        "number wins, so alike must give a small one. Can differences cancel out? If it is a "
        "similarity, put a minus in front."
    )


def _predict_aloud(
    caller: Caller, classifier: Classifier, scored: Labeled, guesses: list[int]
) -> None:
    """Predict with a live line that gives the time left and the score so far."""
    right = 0
    with Waiting() as line:

        def say_the_score() -> None:
            nonlocal right
            if len(guesses) == 1:  # It starts again if the quick copy turns out to be wrong.
                right = 0
                if classifier.runs_in_full:
                    Note(IN_FULL).show()
            right += guesses[-1] == scored.labels[len(guesses) - 1]
            line.count("Scoring", len(guesses), len(scored.labels), f", {right:,} right so far")

        classifier.predict(caller, scored.rows, guesses, say_the_score)


def score_idea(name: str, frozen: FrozenIdea, scored: Labeled, remarks: list[str]) -> IdeaReport:
    """After a press on Stop, the report is of the digits so far, and is not `complete`."""
    guesses: list[int] = []
    with calling(frozen.thaw()) as caller:  # On a copy of its own, which they may change.
        previews = previews_of(caller)
        remarks = [*remarks, *_questions(caller)]
    started = perf_counter()
    with Waiting() as line:
        with calling(frozen.thaw()) as caller, suppress(KeyboardInterrupt):
            line.say(f"Trying {name}...", now=True)
            classifier = Classifier(caller, dojo_set(TRAINING))
            _predict_aloud(caller, classifier, scored, guesses)
        seconds = perf_counter() - started
        remarks.append(about_printing(caller.printed).strip())
        is_exam = scored is not dojo_set(VALIDATION)
        return IdeaReport(name, scored, guesses, seconds, remarks, previews, is_exam)
