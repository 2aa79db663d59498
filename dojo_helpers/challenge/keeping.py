"""Keeping tries in the workspace, and finding them again by name."""

from contextlib import suppress
from difflib import get_close_matches
from typing import NamedTuple

from dojo_helpers.challenge.freezing import FrozenIdea, data_files_in
from dojo_helpers.challenge.parts import IdeaError
from dojo_helpers.challenge.result import IdeaReport
from dojo_helpers.display.notes import listed
from dojo_helpers.evaluation.scores import PLAIN, Score, read_scores, record
from dojo_helpers.evaluation.tries import EXAM, LATER_EXAM, TRY, TRY_NUMBER
from dojo_helpers.workspace import find_workspace, store

INCOMPLETE = "# This code does not run by itself."  # Starts some tries of an earlier release.


class Try(NamedTuple):
    """`score` is its line on the scoreboard, or None if the workspace could not be written."""

    name: str
    idea: FrozenIdea
    score: Score | None = None


unsaved: dict[str, FrozenIdea] = {}  # Tries that live only in this kernel, for the same reason.


def tries() -> list[Score]:
    """The kept tries, the best first."""
    return [score for score in read_scores() if score.role == TRY]


def exam_that_counts() -> Score | None:
    exams = (score for score in read_scores() if score.role == EXAM)
    return next((exam for exam in exams if exam.unranked != LATER_EXAM), None)


def keep_try(report: IdeaReport, idea: FrozenIdea) -> None:
    """Put a complete try on the scoreboard, and its data in `ideas/`."""
    if not report.complete:
        return
    unsaved[report.name] = idea
    with suppress(OSError):  # `record` then says why, or `find_try` does after a restart.
        for file, content in idea.data.items():
            store(f"ideas/{file}", content)
    if record(report, code=idea.code, role=TRY, plain=report.plain_correct):
        del unsaved[report.name]


def find_try(name: str) -> Try:
    """The try with this name on the scoreboard. Without its number, a name means the last run."""
    if not isinstance(name, str):
        raise IdeaError('Give the name of an idea that you have tried, in quotes: `"Blur"`.')
    if name in unsaved:
        return Try(name, unsaved[name])
    kept = tries()
    found = [score for score in kept if name in _names_of(score)]
    if not found and name == PLAIN:
        raise IdeaError(
            f"`{PLAIN}` is on the scoreboard only to compare with, and is not one of your tries. "
            'To make it one, run `try_idea("No change")`. Then use the name `No change`.'
        )
    if not found:
        names = [*(score.name for score in kept), *unsaved]
        near = get_close_matches(name, names, n=1)
        known = f"Yours are {listed(names[:10])}." if names else "Start with `try_idea`."
        advice = f"Did you mean `{near[0]}`?" if near else known
        raise IdeaError(f"You have not tried an idea called `{name}`. {advice}")
    last, exam = max(found, key=lambda score: score.saved_at), exam_that_counts()
    if exam and exam.code != last.code and any(score.code == exam.code for score in found):
        raise IdeaError(
            f"Which one do you mean? `{exam.name}` took your final exam, and `{last.name}` is "
            "the one that you ran last. Write its whole name."
        )
    return Try(last.name, _frozen(last), last)


def _names_of(score: Score) -> list[str]:
    """`Blur (try 2)` also goes by `Blur`, and a lone `Blur` by `Blur (try 1)`."""
    bare = TRY_NUMBER.sub("", score.name)
    return [bare, score.name if score.name != bare else f"{bare} (try 1)"]


def _frozen(score: Score) -> FrozenIdea:
    again = "Run its try again first."
    if score.code.startswith(INCOMPLETE):
        raise IdeaError(f"`{score.name}` was saved without the data that it uses. {again}")
    data = {}
    for file in data_files_in(score.code):
        try:
            data[file] = (find_workspace() / "ideas" / file).read_bytes()
        except OSError:
            raise IdeaError(
                f"`{score.name}` needs `ideas/{file}`, which is gone. {again}"
            ) from None
    return FrozenIdea(score.code, data)
