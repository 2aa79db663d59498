"""The scoreboard's plot, written as SVG because the browser edition may have no matplotlib."""

import math
from base64 import b64encode
from statistics import median

from dojo_helpers.evaluation.report import wilson
from dojo_helpers.evaluation.scores import Score

WIDTH, HEIGHT = 600, 300
LEFT, RIGHT, TOP, BOTTOM = 64, 570, 40, 252
SPANS = [5, 10, 15, 25, 50, 100]  # How many points below 100% the scale may reach.
Point = tuple[float, float]
TITLE = "Higher is better. Each point is a line of the table, and its bar is the margin."


def accuracy_against_time(scores: dict[str, Score], plain: Score | None) -> str:
    """An <img> tag with one point for each score, which is marked with its place in the table.

    `plain` is drawn as a level line. A score far below the others sits on the bottom edge with an
    arrow, so that it leaves room between the good ones. The scale of time is logarithmic.
    """
    powers = [math.log10(score.seconds) for score in scores.values()]
    quickest, slowest = math.floor(min(powers) - 0.1), math.ceil(max(powers) + 0.1)
    shown = [*scores.values(), *([plain] if plain else [])]
    errors = [100 * (1 - wilson(score.correct, score.total)[0]) for score in shown]
    span = next(span for span in SPANS if span >= min(max(errors), 2 * median(errors)))
    lowest = 1 - span / 100

    def across(power: float) -> float:
        return LEFT + (RIGHT - LEFT) * (power - quickest) / (slowest - quickest)

    def up(accuracy: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * max(accuracy - lowest, 0) / (1 - lowest)

    parts = [_text(WIDTH / 2, 22, TITLE)]
    parts.append(_text(WIDTH / 2, HEIGHT - 10, "Time (each step is ten times as long)"))
    parts.append(f'<g transform="rotate(-90)">{_text(-HEIGHT / 2, 18, "Accuracy")}</g>')
    for decade in range(quickest, slowest + 1):
        x = across(decade)
        parts += [_line(x, TOP, x, BOTTOM), _text(x, BOTTOM + 18, f"{10.0**decade:g} s")]
    for mark in range(100 - span, 101, span // 5):
        y = up(mark / 100)
        parts += [_line(LEFT, y, RIGHT, y), _text(LEFT - 20, y + 4, f"{mark}%")]
    if plain:
        y = up(plain.accuracy)
        parts += [_line(LEFT, y, RIGHT, y, "#a84300"), _text(RIGHT - 70, y + 15, plain.name)]
    points = [(across(power), up(it.accuracy)) for it, power in zip(scores.values(), powers)]
    taken, labels = list(points), []
    for (place, score), (x, y) in zip(scores.items(), points):
        if not score.trained_on:
            low, high = map(up, wilson(score.correct, score.total))
            parts.append(_line(x, low, x, high, "#7fa6d1"))
        fill = "#1a5fb4" if score.ranked else "white"
        parts.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4" fill="{fill}" stroke="#1a5fb4"/>')
        taken.append(spot := _free_spot(x, y, taken))
        parts.append(_line(x, y, *spot, "#1d2733"))
        labels.append(_label(*spot, f"{place}↓" if score.accuracy < lowest else place))
    parts += labels
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" '
        'font-family="sans-serif" font-size="13" text-anchor="middle" fill="#1d2733">'
        f'<rect width="100%" height="100%" rx="8" fill="white"/>{"".join(parts)}</svg>'
    )
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    return f'<img src="{source}" alt="Accuracy against time for each model in the table">'


def _free_spot(x: float, y: float, taken: list[Point]) -> Point:
    """The nearest place to a point where its label covers no other point or label."""
    spots = [(x + right, y + down) for right in range(-240, 241, 8) for down in range(-96, 97, 8)]
    for left, top in sorted(spots, key=lambda spot: math.dist(spot, (x + 1, y - 1))):
        is_inside = LEFT + 12 <= left <= RIGHT and TOP <= top <= BOTTOM - 8
        if is_inside and all(abs(left - a) >= 24 or abs(top - b) >= 16 for a, b in taken):
            return left, top
    return x, y


def _label(x: float, y: float, words: str) -> str:
    """Words on a white patch, so that no line runs through them."""
    width = 8 * len(words) + 2
    corner = f'x="{x - width / 2:.1f}" y="{y - 7:.1f}"'
    return f'<rect {corner} width="{width}" height="14" fill="white"/>{_text(x, y + 4.5, words)}'


def _line(x1: float, y1: float, x2: float, y2: float, color: str = "#dde2e7") -> str:
    return f'<path d="M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}" stroke="{color}"/>'


def _text(x: float, y: float, words: str) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}">{words}</text>'
