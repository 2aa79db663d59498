"""The scoreboard: one small JSON file in the workspace for each model and scored set."""

import io
import json
import math
from base64 import b64encode
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_digits, load_mnist, load_unseen
from dojo_helpers.display.notes import Exhibit, Note, to_html
from dojo_helpers.evaluation.examples import Labeled
from dojo_helpers.evaluation.report import Report, table, wilson
from dojo_helpers.workspace import find_workspace, store
from dojo_solutions.steps import Waiting, duration

KNOWN_SETS = {
    500: ("validation", lambda: dojo_digits(VALIDATION)),
    5000: ("training", lambda: dojo_digits(TRAINING)),
    9216: ("unseen", load_unseen),
    10_000: ("MNIST test", lambda: load_mnist()[2:]),
}


class Score(NamedTuple):
    name: str
    set_id: str
    set_name: str
    correct: int
    total: int
    seconds: float
    trained_on: int
    learned_from: int

    @property
    def error(self) -> float:
        return 1 - self.correct / self.total


def record(key: str, report: Report, scored: Labeled) -> None:
    count, width = scored.rows.shape
    title = f"{count:,} examples with {width:,} columns (set {scored.identity[:4]})"
    if width == 784 and count in KNOWN_SETS:
        words, load = KNOWN_SETS[count]
        if np.array_equal(scored.rows, load()[0]):
            title = f"The {count:,} {words} digits"
    score = Score(
        report.name,
        scored.identity,
        title,
        report.correct,
        count,
        report.seconds,
        report.trained_on,
        report.learned_from,
    )
    store(f"scores/{key}.json", json.dumps({"format": 1, **score._asdict()}, indent=1).encode())


def read_scores() -> list[Score]:
    """Every sound entry, the best first and those that were trained on last."""
    found = []
    for path in sorted((find_workspace() / "scores").glob("*.json")):
        with suppress(OSError, ValueError, KeyError, TypeError, OverflowError):
            fields = json.loads(path.read_bytes())
            score = Score(*(kind(fields[key]) for key, kind in Score.__annotations__.items()))
            if score.total and 0 <= score.correct <= score.total and 0 <= score.seconds < math.inf:
                found.append(score)
    return sorted(found, key=lambda score: (score.trained_on > 0, score.error, score.seconds))


def scoreboard() -> None:
    """Show every model that you have evaluated: a table, and a plot of error against time."""
    sets: dict[str, list[Score]] = {}
    for score in read_scores():
        sets.setdefault(score.set_id, []).append(score)
    if not sets:
        Note("The scoreboard is empty. Each `evaluate(model)` adds a line to it.").show()
        return
    text, html = [], ""
    with Waiting() as line:
        line.say("Drawing the scoreboard...", now=True)
        for group in sorted(sets.values(), key=len, reverse=True):
            rows = [_row(place, score) for place, score in enumerate(group, 1)]
            text += [group[0].set_name, *("  ".join(row) for row in rows)]
            html += f"<p><strong>{to_html(group[0].set_name)}</strong></p>"
            html += table(
                ["", "Model", "Learned from", "Correct", "Accuracy", "Margin", "Time"], rows
            )
            html += _plot(group) if len(group) > 1 or len(sets) == 1 else ""
    Exhibit("\n".join(text), extra=html).show()


def _row(place: int, score: Score) -> list[str]:
    low, high = wilson(score.correct, score.total)
    margin = "⚠ trained on these" if score.trained_on else f"±{(high - low) * 50:.1f}"
    correct = f"{score.correct:,} of {score.total:,}"
    accuracy = f"{score.correct / score.total:.1%}"
    learned = f"{score.learned_from:,}" if score.learned_from else "?"
    return [str(place), score.name, learned, correct, accuracy, margin, duration(score.seconds)]


def _plot(group: list[Score]) -> str:
    """A picture with a white background of its own. It leaves pyplot's figures alone."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6.4, 3.4), layout="constrained")
    axes = figure.subplots()
    times = [max(score.seconds, 1e-4) for score in group]
    for place, (score, seconds) in enumerate(zip(group, times), 1):
        low, high = wilson(score.correct, score.total)
        point = seconds, score.error * 100
        if not score.trained_on:
            axes.vlines(seconds, (1 - high) * 100, (1 - low) * 100, color="#9db8d6")
        axes.plot(*point, "rx" if score.trained_on else "oC0", clip_on=False)
        words = f"{place} (trained on)" if score.trained_on else str(place)
        axes.annotate(words, point, xytext=(5, 4), textcoords="offset points")
    axes.set(xscale="log", xlim=(min(times) / 4, max(times) * 4), xlabel="Time", ylabel="Error (%)")
    if max(score.error for score in group) > 0.3:  # Keep the good models apart.
        axes.set_yscale("symlog", linthresh=10, linscale=2)
        axes.set_yticks([0, 2, 5, 10, 20, 50, 100], ["0", "2", "5", "10", "20", "50", "100"])
    axes.set_ylim(bottom=0)
    axes.xaxis.set_major_formatter(lambda seconds, _: f"{seconds:g} s")
    axes.tick_params(which="minor", labelbottom=False)
    axes.set_title(
        "Lower left is best. Numbers are the table's lines; bars are margins.", size=10, pad=14
    )
    axes.grid(alpha=0.25)
    png = io.BytesIO()
    figure.savefig(png, format="png", dpi=150)
    source = f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"
    return f'<img src="{source}" width="600" alt="Error against time for each model in the table">'
