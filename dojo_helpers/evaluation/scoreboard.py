"""The scoreboard: a table and a plot for each set of examples that was scored."""

from collections.abc import Iterable
from statistics import pstdev
from string import ascii_lowercase

from dojo_helpers.display.notes import Exhibit, Note, to_html
from dojo_helpers.evaluation.plot import accuracy_against_time
from dojo_helpers.evaluation.report import FEW, folded, table, wilson
from dojo_helpers.evaluation.scores import PLAIN, Score, read_scores, save
from dojo_helpers.evaluation.tries import ESTIMATE, EXAM, LATER_EXAM
from dojo_solutions.steps import duration

COLUMNS = ["Rank", "Model", "Learned from", "Correct", "Accuracy", "Margin", "Time"]
WHY_UNRANKED = {
    "": "The dojo ranks a model only if it trained that model itself, "
    "on other examples than these.",
    ESTIMATE: "An estimate is from an older dojo, which let a distance see only 25 examples. "
    "Run that try or exam again for its true score.",
    LATER_EXAM: "Only your first final exam counts.",
}


def add_score(name: str, accuracies: Iterable[float], *, heading: str) -> None:
    """Put the mean accuracy of several splits on the scoreboard, in the table called `heading`."""
    fractions = tuple(float(accuracy) for accuracy in accuracies)
    if len(fractions) < 2 or not all(0 <= fraction <= 1 for fraction in fractions):
        raise ValueError("`accuracies` needs two or more splits, each a fraction from 0 to 1.")
    score = Score(str(name), str(heading), str(heading), 0, 0, 0, 0, 0, False, fractions)
    text = f"{name}: {score.accuracy:.1%}, the mean of {len(fractions):,} splits."
    Note(text + (save(score, fractions) or " It is on the scoreboard.")).show()


def scoreboard() -> None:
    """Show every score that you have: a table, and a plot of accuracy against time."""
    tables = _by_heading(read_scores())
    if not tables:
        Note("The scoreboard is empty. Each `evaluate` or `try_idea` adds a line to it.").show()
        return
    text, html = [], ""
    for heading, scores in tables.items():
        places = dict(zip(_places(scores), scores))
        rows = [_row(place, score) for place, score in places.items()]
        text += [heading, *("  ".join(row) for row in rows)]
        html += f"<p><strong>{to_html(heading)}</strong></p>{table(COLUMNS, rows)}"
        html += _code_of_ideas(places)
        timed = {place: score for place, score in places.items() if score.seconds and score.total}
        timed = {place: score for place, score in timed.items() if not score.unranked}
        if len(timed) > 1 or (timed and len(tables) == 1):
            plain = next((score for score in scores if score.name == PLAIN), None)
            html += accuracy_against_time(timed, plain)
    causes = {score.unranked for scores in tables.values() for score in scores if not score.ranked}
    if causes:
        reasons = [words for cause, words in WHY_UNRANKED.items() if cause in causes]
        text.append(" ".join(["A line with a letter has no rank.", *reasons]))
        html += f"<p>{text[-1]}</p>"
    Exhibit("\n".join(text), extra=html).show()


def _code_of_ideas(places: dict[str, Score]) -> str:
    folds = [
        folded(f"Line {place}: {score.name}", to_html(f"```\n{score.code.strip()}\n```"))
        for place, score in places.items()
        if score.code
    ]
    inner = f'<div style="margin-left:1.5em">{"".join(folds)}</div>'
    return folded("The code of each idea", inner) if folds else ""


def _by_heading(scores: list[Score]) -> dict[str, list[Score]]:
    """The table with the newest score comes first.

    A set goes by the last heading that it was given. Failing that, it has one made from its id.
    """
    by_age = sorted(scores, key=lambda score: score.saved_at)
    headings = {score.set_id: score.set_name for score in by_age}
    headings |= {s.set_id: s.set_name for s in by_age if f"(set {s.set_id[:4]})" not in s.set_name}
    tables: dict[str, list[Score]] = {headings[score.set_id]: [] for score in reversed(by_age)}
    for score in scores:
        tables[headings[score.set_id]].append(score)
    return tables


def _places(scores: list[Score]) -> list[str]:
    """1, 2, 3 for the ranked scores, then a, b, c for the rest. After z comes aa."""
    ranked = sum(score.ranked for score in scores)
    letters = [ascii_lowercase[n % 26] * (1 + n // 26) for n in range(len(scores) - ranked)]
    return [*map(str, range(1, ranked + 1)), *letters]


def _row(place: str, score: Score) -> list[str]:
    accuracy = f"{score.accuracy:.1%}"
    if score.accuracies:
        correct = f"mean of {len(score.accuracies):,} splits"
        margin = f"splits vary by ±{pstdev(score.accuracies) * 100:.1f}"
    else:
        low, high = wilson(score.correct, score.total)
        correct = f"{score.correct:,} of {score.total:,}"
        margin = "⚠ trained on these" if score.trained_on else f"±{(high - low) * 50:.1f}"
        accuracy = accuracy if score.total >= FEW else "too few to tell"
    learned = f"{score.learned_from:,}" if score.learned_from else "?"
    time = duration(score.seconds) if score.seconds else "?"
    remark = score.unranked or ("the exam that counts" if score.role == EXAM else "")
    name = f"{score.name} · {remark}" if remark else score.name
    return [place, name, learned, correct, accuracy, margin, time]
