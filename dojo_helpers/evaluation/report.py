"""What `evaluate` returns: the figures, and the pictures and tables that explain them."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from html import escape
from typing import Any

import numpy as np

from dojo_helpers.data.mnist import TRAINING
from dojo_helpers.display.notes import Note
from dojo_helpers.display.pictures import MOST_PICTURES, gallery
from dojo_helpers.evaluation.examples import Labeled, dojo_set, is_image
from dojo_helpers.evaluation.overlap import count_shared, overlap_warning
from dojo_solutions.lessons import metrics_and_titanic as metrics
from dojo_solutions.numpy_search import nearest_rows
from dojo_solutions.steps import duration

MOST_CLASSES = 100
FEW = 30  # With fewer examples than this, a percentage would claim more than is known.
CELL = "padding:3px 10px;text-align:right"


def wilson(correct: int, total: int) -> tuple[float, float]:
    """The range that holds the true accuracy, with 95% confidence."""
    z2 = 1.959964**2
    reach = math.sqrt(z2 * (correct * (total - correct) / max(total, 1) + z2 / 4))
    low, high = ((correct + z2 / 2 + side) / (total + z2) for side in (-reach, reach))
    return max(low, 0.0), min(high, 1.0)


def table(header: Iterable[object], rows: Iterable[Iterable[object]]) -> str:
    def line(tag: str, cells: Iterable[object]) -> str:
        return "".join(f'<{tag} style="{CELL}">{escape(str(cell))}</{tag}>' for cell in cells)

    body = "".join(f"<tr>{line('td', row)}</tr>" for row in rows)
    return f'<table style="margin:6px 0"><tr>{line("th", header)}</tr>{body}</table>'


def folded(title: str, html: str) -> str:
    return f'<details><summary style="cursor:pointer">{escape(title)}</summary>{html}</details>'


class Report(Note):
    """`precision`, `recall` and `f1` map each label to its score.

    `confusion[i, j]` counts the examples of `classes[i]` that were predicted as `classes[j]`.
    `vouched` says that the dojo trained the model itself, and so knows what it learned from.
    After an interrupt `complete` is False, and every figure is of the examples scored so far.
    """

    def __init__(
        self,
        name: str,
        scored: Labeled,
        guesses: list[Any],
        seconds: float,
        learned: Labeled | None,
        vouched: bool,
        remarks: list[str],
    ) -> None:
        self.name, self.seconds, self.vouched = name, seconds, vouched
        self.scored, self.learned, self._guesses = scored, learned, guesses
        self.learned_from = len(learned.labels) if learned and vouched else 0
        self.trained_on = self._count_leaked()
        self.predictions, self.total = np.array(guesses), len(guesses)
        self.complete = self.total == len(scored.labels)
        truth = scored.labels[: self.total]
        self.misses = [n for n, guess in enumerate(guesses) if guess != truth[n]]
        self.correct = self.total - len(self.misses)
        self.accuracy = self.correct / max(self.total, 1)
        self.interval = low, high = wilson(self.correct, self.total)
        self.margin = (high - low) / 2
        self.classes = sorted({*truth, *guesses})
        self._pairs = Counter(zip(truth, guesses))
        time = f"Time for {name}: {duration(seconds)}." if seconds else ""
        lines = [self._headline(), *self._meaning(), time, *remarks]
        if not self.complete:
            lines.append("This partial result does not join the scoreboard.")
        tone = "good" if self.complete and not self.trained_on and self.total >= FEW else "calm"
        super().__init__("\n".join(filter(None, lines)), tone, self._details(truth))

    def _count_leaked(self) -> int:
        width = self.scored.rows.shape[1]
        suspects = self.learned or (dojo_set(TRAINING) if width == 784 else None)
        return count_shared(self.scored.keys, suspects.keys, width) if suspects else 0

    def _headline(self) -> str:
        score = f"{self.correct:,} of {self.total:,} correct"
        score += f" ({self.accuracy:.1%})" if self.total >= FEW else ""
        if self.complete:
            return score
        stopped = f"Stopped early, after {self.total:,} of {len(self.scored.labels):,} examples"
        return f"{stopped}. So far: {score}" if self.total else stopped

    def _meaning(self) -> list[str]:
        """How far the score can be trusted."""
        if self.trained_on:
            total = len(self.scored.labels)
            return [f"⚠ {overlap_warning(self.trained_on, total, self.learned is not None)}"]
        if not self.total:
            return []
        margin = f"Margin of error: ±{self.margin * 100:.1f} points"
        if self.total < FEW:
            return [f"That is too few examples to tell how good the model is. {margin}."]
        if not self.vouched:
            return [f"{margin}, as long as these examples were new to the model."]
        low, high = self.interval
        forecast = f"On new examples like these, expect {low:.1%} to {high:.1%}."
        return [f"{margin}. {forecast} Such a range is right 19 times in 20."]

    def _by_label(self, score: Callable[..., float]) -> dict[Any, float]:
        truth = self.scored.labels[: self.total]
        return {label: score(truth, self._guesses, label) for label in self.classes}

    precision = property(lambda self: self._by_label(metrics.precision))
    recall = property(lambda self: self._by_label(metrics.recall))
    f1 = property(lambda self: self._by_label(metrics.f1))

    @property
    def confusion(self) -> np.ndarray:
        counts = [[self._pairs[true, guess] for guess in self.classes] for true in self.classes]
        return np.array(counts, dtype=int).reshape(len(counts), len(counts))

    def _repr_html_(self) -> str:
        headline = escape(self.text.partition("\n")[0])
        bold = f'<strong style="font-size:1.2em">{headline}</strong>'
        return super()._repr_html_().replace(headline, bold, 1)

    def _details(self, truth: list[Any]) -> str:
        html = ""
        if self.misses:
            title = f"Misses ({min(3, len(self.misses))} of {len(self.misses):,})"
            html += folded(title, self._misses_html(self.misses[:3]))
        if self.total >= FEW and len(self.classes) <= MOST_CLASSES:
            columns = self.precision, self.recall, self.f1
            rows = [
                [label, truth.count(label), *(f"{column[label]:.1%}" for column in columns)]
                for label in self.classes
            ]
            html += folded(
                "Scores for each label",
                table(["Label", "Examples", "Precision", "Recall", "F1"], rows)
                + "Precision: when the model predicted this label, how often it was right.<br>"
                "Recall: how many of this label's examples it found. F1 combines the two.",
            )
        return html

    def _misses_html(self, misses: list[int]) -> str:
        scored, learned, whose = self.scored, self.learned, "nearest training example"
        rows = scored.rows[misses]
        width = rows.shape[1]
        if not learned and scored.could_be_digits and rows.max() > 1:
            learned, whose = dojo_set(TRAINING), "nearest dojo training example"
        nearest = nearest_rows(rows, learned.rows) if learned else misses
        names = range(width) if scored.frame is None else scored.frame.columns
        cards, lines = [], []
        for miss, near in zip(misses, nearest):
            true, guess = scored.labels[miss], self._guesses[miss]
            pair, words = [scored.rows[miss]], [f"Label: {true}, prediction: {guess}"]
            if learned:
                pair.append(learned.rows[near])
                words.append(f"{whose.capitalize()}: {learned.labels[near]}")
            if is_image(width):
                brightest = max(float(image.max()) for image in pair) or 1
                pictures = gallery((image / brightest * 255 for image in pair), words, 84)
                style = "display:inline-block;border:1px solid #888;padding:4px 0 0 10px;margin:4px"
                cards.append(f'<div style="{style};font-size:0.9em">{pictures}</div>')
            else:
                for place, row, text in zip([miss, ""], pair, words):
                    lines.append([place, text, *(f"{value:.4g}" for value in row[:12])])
        if is_image(width):
            return f"<div>{''.join(cards)}</div>"
        more = f"These are the first 12 of {width:,} columns." if width > 12 else ""
        return table(["Row", "What it is", *names[:12]], lines) + more

    def show_misses(self) -> None:
        """Show each wrong prediction beside its nearest training example."""
        shown, count = self.misses[:MOST_PICTURES], len(self.misses)
        text = {0: "There are no misses.", 1: "1 miss."}.get(count, f"{count:,} misses.")
        if count > len(shown):
            text += f" These are the first {len(shown)}."
        Note(text, extra=self._misses_html(shown) if shown else "").show()

    def show_confusion(self) -> None:
        """Show how often each label (a row) was predicted as each label (a column)."""
        size = len(self.classes)
        if not 0 < size <= MOST_CLASSES:
            Note(f"The table shows 1 to {MOST_CLASSES} labels, and there are {size:,}.").show()
            return
        labels = [f'<th style="{CELL}">{escape(str(label))}</th>' for label in self.classes]
        html = f'<tr><td colspan="2" rowspan="2"></td><th colspan="{size}" '
        html += f'style="text-align:center">Prediction</th></tr><tr>{"".join(labels)}</tr>'
        worst = max((n for (true, guess), n in self._pairs.items() if true != guess), default=1)
        for row, counts in enumerate(self.confusion.tolist()):
            axis = f'<th rowspan="{size}" style="{CELL}">True label</th>' if row == 0 else ""
            html += f'<tr style="background:none">{axis}{labels[row]}'
            for column, count in enumerate(counts):
                shade = 0.15 + 0.4 * count / worst if count else 0
                look = f"background:rgba(224,83,61,{shade:.2f})"
                if row == column:
                    look = "background:rgba(74,144,217,0.25);font-weight:bold;border:2px solid #888"
                html += f'<td style="{CELL};{look}">{count or "·"}</td>'
            html += "</tr>"
        text = "Right answers are in the boxes on the diagonal. Every other number counts misses."
        for (true, guess), count in self._pairs.most_common():
            if true != guess:
                times = "once" if count == 1 else f"in {count:,} cases"
                text += f"\nFor example, {true} was predicted as {guess} {times}."
                break
        style = "margin:6px 0;border-collapse:collapse"
        Note(text, extra=f'<table style="{style}">{html}</table>').show()
