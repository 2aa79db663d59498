"""`try_idea`, `final_exam` and `my_idea`: what lesson 09 calls."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from time import perf_counter
from typing import Any

import numpy as np

from dojo_helpers.challenge import keeping
from dojo_helpers.challenge.calling import Caller, calling, quoted, rehearse
from dojo_helpers.challenge.classifier import Classifier
from dojo_helpers.challenge.parts import Idea, IdeaError
from dojo_helpers.challenge.result import IdeaReport, previews_of
from dojo_helpers.challenge.slips import slip_in
from dojo_helpers.data.mnist import VALIDATION, load_unseen
from dojo_helpers.display.notes import Note, listed
from dojo_helpers.evaluation.examples import Labeled, dojo_set
from dojo_helpers.evaluation.scores import read_scores, record
from dojo_solutions.steps import Waiting


def try_idea(
    name: str,
    prepare: Callable[..., Any] | None = None,
    distance: Callable[..., Any] | None = None,
    k: int = 1,
    copies: Callable[..., Any] | None = None,
    *,
    full: bool = False,
) -> IdeaReport | None:
    """Train on the dojo's 5,000 digits with your idea, score the 500, and keep the try.

    `prepare(pixels)` returns a list of numbers of any length. `distance(a, b)` returns a number
    for two such lists. `k` neighbors vote. `copies(pixels)` returns extra training images.
    Your distance chooses among a shortlist of examples; with `full=True`, among all of them.
    Returns the report, or None after explaining why the idea can't run.
    """
    try:
        idea = Idea(name, prepare, distance, k, copies, full)
        if idea.unwritten:
            Note(f"○ Not tried yet. Write {listed(idea.unwritten)}, then run this again.").show()
            return None
        _ask_about_slips(idea)
        results = rehearse(idea)
        code, missing = keeping.code_of(idea)
        # Scoring the copy means that the score belongs to the very code that is kept.
        copy, remarks = None if missing else keeping.faithful_copy(idea, code, results), []
        if not copy:
            code = f"{keeping.INCOMPLETE}\n{code}"
            remarks.append(
                f"This idea needs {listed(missing) or 'something'} from the notebook that can't be "
                "saved with it. After a restart, run this try again before its final exam."
            )
        report = _score(copy or idea, dojo_set(VALIDATION), remarks)
    except IdeaError as error:
        _explain(error)
        return None
    namesakes = [score.saved_at for score in keeping.tries() if score.name == name]
    if record(report, code=code, plain=report.plain_correct) and copy:
        keeping.unsaved.pop(name, None)
    elif report.complete:
        keeping.unsaved[name] = copy or idea
    for score in keeping.tries():
        if score.saved_at in namesakes and score.name != name:
            report.text += (
                f"\nYou have used this name before. That try got {score.correct:,}, and is now "
                f"called `{score.name}`."
            )
    report.show()
    return report


def final_exam(name: str, *, full: bool = False) -> IdeaReport | None:
    """Score the try that has this name on the scoreboard, on the 9,216 unseen digits.

    Returns the report. Your own distance gets its shortlist here, unless you add
    `full=True`, which can take hours.
    """
    try:
        idea, code = keeping.find(name)
        rehearse(idea)
        remarks = _about_earlier_scores(code or keeping.INCOMPLETE)
        report = _score(replace(idea, name=name, full=full), _unseen(), remarks)
    except IdeaError as error:
        _explain(error)
        return None
    record(report, code=code or keeping.INCOMPLETE, plain=report.plain_correct)
    report.show()
    return report


def my_idea(name: str) -> Callable[[Sequence[float]], int]:
    """The try with this name as a trained model: a function from 784 pixels to a label."""
    idea, _ = keeping.find(name)
    with calling(idea) as caller:
        classifier = Classifier(caller)

    def model(pixels: Sequence[float]) -> int:
        if np.shape(pixels) != (784,):
            raise IdeaError("The model takes one image: a list of 784 pixels.")
        with calling(idea) as caller:
            return next(classifier.predict(caller, np.array([pixels])))

    model.__name__ = name
    return model


@cache
def _unseen() -> Labeled:
    return Labeled(load_unseen(), "unseen")


def _explain(error: IdeaError) -> None:
    Note(f"✗ {error}", "bad", f"<div>{error.pictures}</div>").show()


def _ask_about_slips(idea: Idea) -> None:
    """An idea has no right answer to fail against, so what the coach finds is only a question."""
    for role, function in idea.functions.items():
        if cause := slip_in(function):
            Note(
                f"⚠ Is there a mistake in your `{role}` function? {cause.message}\n"
                "If so, fix it before you judge your idea by the result below.",
                "bad",
            ).show()


def _about_earlier_scores(code: str) -> list[str]:
    """How this idea did on the 500, and whether another has taken the final exam."""
    remarks = [
        f"On the {score.total:,} digits that you chose it by, it got {score.accuracy:.1%}."
        for score in keeping.tries()
        if score.code == code
    ]
    exams = [score for score in read_scores() if score.code and score.set_id == _unseen().identity]
    if others := {score.name for score in exams if score.code != code}:
        remarks.append(
            f"⚠ You have also taken a final exam with {listed(sorted(others))}. Only your first "
            "one counts: to keep the best of several would bring the luck back."
        )
    return remarks


def _about_their_distance(caller: Caller, rows: np.ndarray, final: bool) -> list[str]:
    remarks = []
    if any(caller.distance(a, b) < caller.distance(a, a) for a in rows for b in rows):
        remarks.append(
            "⚠ By your distance, an image is nearer to another image than to itself. The smallest "
            "number wins, so alike must give a small one. Can differences cancel out? If it is a "
            "similarity, put a minus in front."
        )
    if count := caller.idea.shortlist:
        advice = "" if final else " Add `full=True` to let it measure all of them."
        remarks.append(
            f"To save time, your distance chose among a shortlist: the {count} nearest examples "
            f"by the usual distance.{advice}"
        )
    return remarks


def _score(idea: Idea, scored: Labeled, remarks: list[str]) -> IdeaReport:
    guesses: list[int] = []
    previews, started = "", perf_counter()
    final = scored is not dojo_set(VALIDATION)
    with Waiting() as line:
        with calling(idea) as caller, suppress(KeyboardInterrupt):
            line.say(f"Trying {idea.name}...", now=True)
            previews = previews_of(caller)
            classifier = Classifier(caller)
            if idea.distance:
                remarks += _about_their_distance(caller, classifier.rows[:5], final)
            with Waiting() as count:
                for guess in classifier.predict(caller, scored.rows):
                    guesses.append(guess)
                    count.count("Scoring", len(guesses), len(scored.labels))
        seconds = perf_counter() - started
        remarks.append(quoted(caller.printed).strip())
        return IdeaReport(idea.name, scored, guesses, seconds, remarks, previews, final)
