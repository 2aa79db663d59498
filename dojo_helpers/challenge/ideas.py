"""`try_idea`, `final_exam` and `my_idea`: what lesson 09 calls."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import numpy as np

from dojo_helpers.challenge.calling import calling
from dojo_helpers.challenge.classifier import Classifier
from dojo_helpers.challenge.freezing import freeze
from dojo_helpers.challenge.keeping import Try, exam_that_counts, find_try, keep_try, tries
from dojo_helpers.challenge.parts import Idea, IdeaError
from dojo_helpers.challenge.result import IdeaReport, plain_predictions
from dojo_helpers.challenge.scoring import score_idea
from dojo_helpers.coach.diagnosis.rules import slip_in
from dojo_helpers.data.mnist import TRAINING, VALIDATION, load_unseen
from dojo_helpers.display.notes import Note, listed
from dojo_helpers.evaluation.examples import Labeled, dojo_set
from dojo_helpers.evaluation.report import wilson
from dojo_helpers.evaluation.scores import record
from dojo_helpers.evaluation.tries import EXAM, TRY_NUMBER
from dojo_solutions.lessons.build_records import Example


def try_idea(
    name: str,
    prepare: Callable[..., Any] | None = None,
    distance: Callable[..., Any] | None = None,
    k: int = 1,
    copies: Callable[..., Any] | None = None,
    **unknown: Any,
) -> IdeaReport | None:
    """Train on the dojo's 5,000 digits with your idea, score the 500, and keep the try.

    `prepare(pixels)` returns a list of numbers of any length. `distance(a, b)` returns a number
    for two such lists. `k` neighbors vote. `copies(pixels)` returns extra training images.
    Returns the report, or None after explaining why the idea can't run.
    """
    try:
        _refuse_unknown(unknown, ["prepare", "distance", "k", "copies"])
        idea = Idea(name, prepare, distance, k, copies)
        if TRY_NUMBER.search(name):
            raise IdeaError("The dojo numbers your tries. Leave `(try ...)` out of the name.")
        if idea.unwritten:
            Note(f"○ Not tried yet. Write {listed(idea.unwritten)}, then run this again.").show()
            return None
        _ask_about_slips(idea)
        frozen = freeze(idea)
        report = score_idea(name, frozen, dojo_set(VALIDATION), [])
    except IdeaError as error:
        _explain(error)
        return None
    keep_try(report, frozen)
    for score in tries():
        if score.code == frozen.code and score.name != name and report.complete:
            report.text += f"\nOther tries have this name too, so this one is `{score.name}`."
    report.show()
    return report


def final_exam(name: str, *, sure: bool | None = None, **unknown: Any) -> IdeaReport | None:
    """Score the try that has this name on the 9,216 test digits. Only your first exam counts.

    With `sure=False`, it only says which try it would examine. A first exam of a try that is
    clearly worse than the plain classifier needs `sure=True`.
    Returns the report, or None if there was no exam.
    """
    try:
        _refuse_unknown(unknown, ["sure"])
        if sure is not None and not isinstance(sure, bool):
            raise IdeaError("No exam yet. Write `sure=True` or `sure=False`, with no quotes.")
        if name == "":
            Note(f"○ No exam yet. Write a name between the quotes. {_about_the_best()}").show()
            return None
        chosen = find_try(name)
        if sure is None:
            sure = bool(exam_that_counts()) or not _is_clearly_worse(chosen)
        if not sure:
            _ask_whether_sure(chosen)
            return None
        report = score_idea(chosen.name, chosen.idea, _test_set(), [_about_the_try(chosen)])
    except IdeaError as error:
        _explain(error)
        return None
    if record(report, code=chosen.idea.code, role=EXAM, plain=report.plain_correct):
        report.text += f"\n{_about_what_counts(chosen)}"
    report.show()
    return report


def my_idea(name: str) -> Callable[[Sequence[float]], int]:
    """The try with this name as a trained model: a function from 784 pixels to a label.

    Its `similar` gives the pad the examples that are nearest by this idea, and so have a vote.
    """
    chosen = find_try(name)
    idea = chosen.idea.thaw()
    training = dojo_set(TRAINING)
    with calling(idea) as caller:
        classifier = Classifier(caller, training)

    def model(pixels: Sequence[float]) -> int:
        if np.shape(pixels) != (784,):
            raise IdeaError("The model takes one image: a list of 784 pixels.")
        with calling(idea) as caller:
            return classifier.predict(caller, np.array([pixels]), [])[0]

    def similar(pixels: Sequence[float], count: int) -> list[Example]:
        with calling(idea) as caller:
            voters = classifier.voters(caller, np.array(pixels))
        return [Example(training.labels[n], training.rows[n]) for n in voters[:count]]

    model.__name__ = chosen.name
    model.similar = similar  # type: ignore[attr-defined]
    return model


@cache
def _test_set() -> Labeled:
    return Labeled(load_unseen(), "test")


def _explain(error: IdeaError) -> None:
    Note(f"✗ {error}", "bad", f"<div>{error.pictures}</div>").show()


def _refuse_unknown(settings: dict[str, Any], known: list[str]) -> None:
    if "full" in settings:
        raise IdeaError("Take out `full=...`. Your distance now always measures every example.")
    if settings:
        raise IdeaError(f"There is no setting {listed(settings)}. You can give {listed(known)}.")


def _ask_about_slips(idea: Idea) -> None:
    """An idea has no right answer to fail against, so what the coach finds is only a question."""
    for role, function in idea.functions.items():
        if cause := slip_in(function):
            Note(
                f"⚠ Is there a mistake in your `{role}` function? {cause.message}\n"
                "If so, fix it before you judge your idea by the result below.",
                "bad",
            ).show()


def _is_clearly_worse(chosen: Try) -> bool:
    """Whether the plain classifier's score lies above this try's margin of error."""
    if not chosen.score:
        return False
    validation = dojo_set(VALIDATION)
    plain = np.mean(np.equal(plain_predictions(validation), validation.labels))
    return bool(wilson(chosen.score.correct, chosen.score.total)[1] < plain)


def _ask_whether_sure(chosen: Try) -> None:
    warning = "Only your first exam counts."
    if exam := exam_that_counts():
        warning = f"Only your first exam counts, and that was `{exam.name}`."
    lines = [
        f"○ No exam yet. You have chosen `{chosen.name}`. {_about_the_try(chosen)}",
        _about_the_best(),
        f"{warning} If this is your choice, run `final_exam` with `sure=True`.",
    ]
    Note("\n".join(lines)).show()


def _about_the_best() -> str:
    best = [f"`{score.name}` ({score.correct})" for score in tries() if score.ranked]
    return f"Your best tries: {', '.join(best[:3])}." if best else "Start with `try_idea`."


def _about_the_try(chosen: Try) -> str:
    score = chosen.score
    if not score or score.unranked:
        return ""
    return f"On the validation digits, it got {score.correct:,} of {score.total:,}."


def _about_what_counts(chosen: Try) -> str:
    exam = exam_that_counts()
    if not exam or exam.code == chosen.idea.code:
        return f"This is the exam that counts: {exam.correct:,}." if exam else ""
    return (
        f"⚠ This exam does not count. Your first one does: `{exam.name}`, with {exam.correct:,}. "
        "To keep the best of several would bring the luck back."
    )
