"""What a try shows: its score beside the plain classifier's, and whether that could be luck."""

import math
from functools import cache
from html import escape

import numpy as np

from dojo_helpers.challenge.calling import Caller
from dojo_helpers.data.mnist import TRAINING
from dojo_helpers.display.pictures import MOST_PICTURES, gallery
from dojo_helpers.evaluation.examples import Labeled, dojo_set
from dojo_helpers.evaluation.report import Report, folded
from dojo_solutions.fast_search import FastNeighbors

SHOWN = 10  # Pictures in a row. Any more are folded away.


@cache
def plain_predictions(scored: Labeled) -> list[int]:
    """What the classifier of lesson 07 says."""
    training = dojo_set(TRAINING)
    return FastNeighbors().fit(training.rows, training.labels).predict(scored.rows).tolist()


def chance_of_luck(fixed: int, broke: int) -> float:
    """How often fair coin flips split this unevenly, either way. This is McNemar's exact test."""
    flips = fixed + broke
    ways = sum(math.comb(flips, heads) for heads in range(min(fixed, broke) + 1))
    return min(1.0, 2 * ways / 2**flips)


def _about_luck(fixed: int, broke: int) -> str:
    if fixed == broke:
        return "That is a draw." if fixed else "It gets the very same digits right."
    verdict = "could be luck" if chance_of_luck(fixed, broke) >= 0.05 else "is probably real"
    return f"This {'gain' if fixed > broke else 'loss'} {verdict}."


def _reason_about_luck(fixed: int, broke: int) -> str:
    chance = chance_of_luck(fixed, broke)
    times = math.floor(chance * 1000) / 10  # Rounding 4.9 up to 5 would contradict the verdict.
    often = f"about {times:g} times" if times > 1 else "at most once"
    return (
        "An idea that makes no real difference still fixes some digits and breaks others, by luck. "
        f"Here the two counts are {fixed:,} and {broke:,}. Luck alone makes a gap this big {often} "
        "in 100 tries. If that is fewer than 5 times, we say that the gap is probably real."
    )


class IdeaReport(Report):
    """`evaluate`'s report, with more to it. `fixed` and `broke` are the positions of the digits
    that only this idea gets right, and of those that only the plain classifier gets right.
    """

    def __init__(
        self,
        name: str,
        scored: Labeled,
        guesses: list[int],
        seconds: float,
        remarks: list[str],
        previews: str,
        final: bool,
    ) -> None:
        self._plain, self._previews, self._final = plain_predictions(scored), previews, final
        rights = [(g == true, p == true) for g, p, true in zip(guesses, self._plain, scored.labels)]
        self.fixed = [n for n, (now, before) in enumerate(rights) if now and not before]
        self.broke = [n for n, (now, before) in enumerate(rights) if before and not now]
        super().__init__(name, scored, guesses, seconds, dojo_set(TRAINING), True, remarks)
        self.tone = self.tone if len(self.fixed) > len(self.broke) else "calm"

    @property
    def plain_correct(self) -> int:
        return self.correct - len(self.fixed) + len(self.broke)

    def _meaning(self) -> list[str]:
        """People choose their ideas by the 500, so only the final exam gets a forecast."""
        if not self.total:
            return []
        fixed, broke = len(self.fixed), len(self.broke)
        gain = fixed - broke
        than = f"{abs(gain):,} {'more' if gain > 0 else 'fewer'} than" if gain else "the same as"
        return [
            f"{'🎉 ' if gain > 0 else ''}That is {than} the plain classifier's "
            f"{self.plain_correct:,}. Your idea fixed {fixed:,} and broke {broke:,}.",
            _about_luck(fixed, broke),
            *(super()._meaning() if self._final else []),
        ]

    def _details(self, truth: list[int]) -> str:
        def digits(places: list[int], words: str, wrong: list[int]) -> str:
            html = ""
            for n in places[:MOST_PICTURES]:  # A caption is as wide as its picture, so add room.
                digit = gallery([self.scored.rows[n]], [f"{truth[n]}, {words} {wrong[n]}"], 56)
                html += f'<div style="display:inline-block;margin-right:16px">{digit}</div>'
            return html

        fixed, broke = len(self.fixed), len(self.broke)
        html = folded("Luck or real?", _reason_about_luck(fixed, broke)) if fixed != broke else ""
        html += self._previews
        for title, places, words, wrong in [
            ("✓ Fixed", self.fixed, "was", self._plain),
            ("✗ Broke", self.broke, "now", self._guesses),
        ]:
            if places:
                html += _row(f"{title}: {len(places):,}", digits(places[:SHOWN], words, wrong))
            if places[SHOWN:]:
                html += folded("More of them", digits(places[SHOWN:], words, wrong))
        if still := sorted(set(self.misses) - set(self.broke)):
            html += folded(f"Wrong in both: {len(still):,}", digits(still, "not", self._guesses))
        return html


def _row(title: str, pictures: str) -> str:
    return f'<div style="margin-top:8px"><strong>{escape(title)}</strong><br>{pictures}</div>'


def previews_of(caller: Caller) -> str:
    """HTML that shows what `prepare` and `copies` make of the first training images."""
    images, html = dojo_set(TRAINING).rows[:4], ""
    if caller.idea.prepare:
        rows = [caller.prepare(image) for image in images]
        pairs = [gallery([a, _drawable(b)], ["before", "after"], 84) for a, b in zip(images, rows)]
        count = "only 1 number" if len(rows[0]) == 1 else f"{len(rows[0]):,} numbers"
        html += _row(f"Your prepare gives {count} for each image", "".join(pairs))
    if copies := caller.copies(images[-1])[: SHOWN - 1]:
        captions = ["example", *(f"copy {n + 1}" for n in range(len(copies)))]
        html += _row("Your copies", gallery([images[-1], *map(_drawable, copies)], captions, 84))
    return html


def _drawable(row: np.ndarray) -> np.ndarray:
    """Any list of numbers as a picture: a square, else rows of 28, with the largest in white."""
    side = math.isqrt(len(row))
    width = side if side**2 == len(row) else max(min(28, len(row)), math.isqrt(len(row) // 2))
    shades = row.astype(float) - min(0.0, float(row.min()))
    shades *= 255 / (shades.max() or 1)
    return np.pad(shades, (0, -len(row) % width)).reshape(-1, width)
