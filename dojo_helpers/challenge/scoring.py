"""Scoring a frozen idea on a set of digits, with a live line while it runs."""

from contextlib import suppress
from time import perf_counter

from dojo_helpers.challenge.calling import Caller, about_printing, calling
from dojo_helpers.challenge.classifier import Classifier
from dojo_helpers.challenge.freezing import FrozenIdea
from dojo_helpers.challenge.result import IdeaReport, previews_of
from dojo_helpers.data.mnist import TRAINING, VALIDATION
from dojo_helpers.evaluation.examples import Labeled, dojo_set
from dojo_solutions.steps import Waiting

IN_FULL = (
    "Your distance measured every pair by itself, which is slow. The dojo can speed up loops, "
    "`if`, `math` and most of NumPy, but not sorting, sets or a loop that ends early."
)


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
    right: list[bool] = []
    with Waiting() as line:

        def say_the_score() -> None:
            done = len(guesses)
            right[done - 1 :] = [guesses[-1] == scored.labels[done - 1]]
            what = "Measuring pair by pair" if classifier.runs_in_full else "Scoring"
            line.count(what, done, len(scored.labels), f", {right.count(True):,} right so far")

        classifier.predict(caller, scored.rows, guesses, say_the_score)


def score_idea(name: str, frozen: FrozenIdea, scored: Labeled, remarks: list[str]) -> IdeaReport:
    """After a press on Stop, the report is of the digits so far, and is not `complete`."""
    guesses: list[int] = []
    with calling(frozen.thaw()) as caller:  # On a copy of its own, which they may change.
        previews = previews_of(caller)
        remarks = [*remarks, _about_their_distance(caller) if caller.idea.distance else ""]
    started, classifier = perf_counter(), None
    with Waiting() as line:
        with calling(frozen.thaw()) as caller, suppress(KeyboardInterrupt):
            line.say(f"Trying {name}...", now=True)
            classifier = Classifier(caller, dojo_set(TRAINING))
            _predict_aloud(caller, classifier, scored, guesses)
        seconds = perf_counter() - started
        if classifier and classifier.runs_in_full:
            remarks.append(IN_FULL)
        remarks.append(about_printing(caller.printed).strip())
        is_exam = scored is not dojo_set(VALIDATION)
        return IdeaReport(name, scored, guesses, seconds, remarks, previews, is_exam)
