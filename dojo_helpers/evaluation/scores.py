"""Keeping scores: one small JSON file in the workspace for each result."""

import json
import math
import time
from contextlib import suppress
from statistics import fmean
from typing import NamedTuple

import numpy as np

from dojo_helpers.data.doodles import load_doodles
from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_digits, load_mnist, load_unseen
from dojo_helpers.evaluation.examples import Labeled, digest
from dojo_helpers.evaluation.report import Report
from dojo_helpers.evaluation.tries import contest_lines
from dojo_helpers.workspace import find_workspace, store, why_not_saved

PLAIN = "The plain classifier"  # The name of the line that ideas are compared with.
KNOWN_SETS = [  # Each with its size, so that only a set of the right size is loaded.
    (5000, "training digits", lambda: dojo_digits(TRAINING)),
    (500, "validation digits", lambda: dojo_digits(VALIDATION)),
    (9216, "test digits", load_unseen),
    (10_000, "MNIST test digits", lambda: load_mnist()[2:]),
    (5000, "training doodles", lambda: load_doodles()[:2]),
    (2549, "test doodles", lambda: load_doodles()[2:]),
]
RENAMED_SETS = {"The 9,216 unseen digits": "The 9,216 test digits"}  # As stored, and as shown.


class Score(NamedTuple):
    """The fields of a score's file. Those with a default may be missing from it."""

    name: str
    set_id: str
    set_name: str
    correct: int
    total: int
    seconds: float  # 0 where it is not known, and the same goes for `learned_from`.
    trained_on: int
    learned_from: int
    vouched: bool = True
    accuracies: tuple = ()  # A mean over splits has these, in place of `correct` and `total`.
    code: str = ""  # The cell that made an idea of the challenge.
    saved_at: float = 0.0
    role: str = ""  # For an idea: "try" or "exam".
    unranked: str = ""  # Why an idea's line has no rank. It is worked out on reading.

    @property
    def accuracy(self) -> float:
        return fmean(self.accuracies) if self.accuracies else self.correct / self.total

    @property
    def ranked(self) -> bool:
        return self.vouched and not self.trained_on and not self.unranked


def save(score: Score, *key: object) -> str:
    """Write the score over any with the same name, set and `key`. Returns a failure, in words."""
    file = digest(repr([score.name, score.set_id, *key]).encode())
    fields = {"format": 1, **score._asdict(), "saved_at": time.time()}
    try:
        store(f"scores/{file}.json", json.dumps(fields, indent=1).encode())
    except OSError as error:
        return f"\nThis score is not on the scoreboard. {why_not_saved(error)}"
    return ""


def record(
    report: Report, heading: str | None = None, code: str = "", role: str = "", plain: int = 0
) -> bool:
    """Keep a complete report's score, and say whether that worked.

    A second run with the same name, data and predictions replaces the first. An idea comes with
    its `code`, its `role`, and the count that the `plain` classifier gets, which has a line of its
    own. Every run of an idea is kept, because their order matters.
    """
    if not report.complete:
        return False
    score = Score(
        report.name,
        report.scored.identity,
        str(heading or _heading_of(report.scored)),
        report.correct,
        report.total,
        report.seconds,
        report.trained_on,
        report.learned_from,
        report.vouched,
        code=code,
        role=role,
    )
    if plain:
        save(score._replace(name=PLAIN, correct=plain, seconds=0, code="", role=""))
    source = report.learned.identity if report.learned else ""
    run = f"{code}{time.time()}" if code else ""
    failure = save(score, source, report.vouched, report.predictions.tolist(), run)
    report.text += failure
    return not failure


def _heading_of(scored: Labeled) -> str:
    count, width = scored.rows.shape
    for size, words, load in KNOWN_SETS:
        if (count, width) == (size, 784):
            images, labels = load()
            if np.array_equal(scored.rows, images) and scored.labels == labels.tolist():
                return f"The {count:,} {words}"
    return f"{count:,} examples with {width:,} columns (set {scored.identity[:4]})"


def read_scores() -> list[Score]:
    """Every sound score: the ranked ones from best to worst, then the others, leaked ones last."""
    found, kinds = [], Score.__annotations__
    for path in sorted((find_workspace() / "scores").glob("*.json")):
        with suppress(OSError, ValueError, TypeError, ArithmeticError):
            fields = json.loads(path.read_bytes())
            score = Score(
                **{key: kind(fields[key]) for key, kind in kinds.items() if key in fields}
            )
            if 0 <= score.accuracy <= 1 and score.total >= 0 and 0 <= score.seconds < math.inf:
                set_name = RENAMED_SETS.get(score.set_name, score.set_name)
                found.append(score._replace(set_name=set_name))
    ideas = contest_lines([score for score in found if score.code])
    found = [score for score in found if not score.code] + ideas
    return sorted(found, key=lambda s: (s.trained_on > 0, not s.ranked, -s.accuracy, s.seconds))
