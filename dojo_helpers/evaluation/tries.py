"""The contest's lines on the scoreboard: what each try is called, and which exam counts.

Every run of an idea is stored by itself. Runs of the same code are one try.
"""

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dojo_helpers.evaluation.scores import Score

TRY, EXAM = "try", "exam"
ESTIMATE, LATER_EXAM = "an estimate", "not the first exam"
TRY_NUMBER = re.compile(r" \(try \d+\)$")


def _with_role(score: "Score") -> "Score":
    """A run with no stored role is from a release in which a distance saw only a shortlist."""
    if score.role:
        return score
    role = EXAM if score.total == 9216 else TRY
    call = score.code.strip().rpartition("\n")[2]
    was_in_full = role == TRY and call.endswith("full=True)")
    is_true = call.startswith("try_idea(") and (", distance=" not in call or was_in_full)
    return score._replace(role=role, unranked="" if is_true else ESTIMATE)


def _tries(runs: list["Score"]) -> list["Score"]:
    """Each try's last run. Namesakes are numbered by their first, so a number never changes."""
    namesakes: dict[str, dict[str, Score]] = {}
    for run in runs:
        namesakes.setdefault(run.name, {})[run.code] = run
    return [
        run._replace(name=f"{name} (try {number})" if len(by_code) > 1 else name)
        for name, by_code in namesakes.items()
        for number, run in enumerate(by_code.values(), 1)
    ]


def _exams(runs: list["Score"], tries: list["Score"]) -> list["Score"]:
    """Each try's first exam with a true score. Only the try that was examined first has a rank."""
    names = {score.code: score.name for score in tries}
    exams: dict[tuple[str, str], Score] = {}
    for run in runs:
        key = names.get(run.code, run.name), run.code
        if key not in exams or exams[key].unranked:
            exams[key] = run._replace(name=key[0])
    return [
        exam._replace(unranked=LATER_EXAM) if place else exam
        for place, exam in enumerate(exams.values())
    ]


def contest_lines(runs: list["Score"]) -> list["Score"]:
    """One line for each try and for each exam, from all the stored runs of ideas."""
    runs = sorted(map(_with_role, runs), key=lambda run: run.saved_at)
    tries = _tries([run for run in runs if run.role == TRY])
    return tries + _exams([run for run in runs if run.role == EXAM], tries)
