"""The scoreboard's plot, written as SVG because the browser edition may have no matplotlib."""

import math
from base64 import b64encode

from dojo_helpers.evaluation.report import wilson
from dojo_helpers.evaluation.scores import Score

WIDTH, HEIGHT = 600, 300
LEFT, RIGHT, TOP, BOTTOM = 64, 570, 40, 252
ERROR_MARKS = [0, 1, 2, 5, 10, 20, 50, 100]  # Percent.
TITLE = "Lower left is best. Each point is a line of the table, and its bar is the margin."


def error_against_time(scores: dict[str, Score]) -> str:
    """An <img> tag with one point for each score, which is marked with its place in the table.

    Both scales are logarithmic, so that a poor or slow model leaves room between the good ones.
    """
    powers = [math.log10(score.seconds) for score in scores.values()]
    quickest, slowest = math.floor(min(powers) - 0.1), math.ceil(max(powers) + 0.1)
    worst = max(100 * (1 - wilson(score.correct, score.total)[0]) for score in scores.values())
    top_mark = next(mark for mark in ERROR_MARKS[1:] if mark >= worst)

    def across(power: float) -> float:
        return LEFT + (RIGHT - LEFT) * (power - quickest) / (slowest - quickest)

    def up(percent: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * math.log1p(percent) / math.log1p(top_mark)

    parts = [_text(WIDTH / 2, 22, TITLE), _text(WIDTH / 2, HEIGHT - 10, "Time")]
    parts.append(f'<g transform="rotate(-90)">{_text(-HEIGHT / 2, 20, "Error")}</g>')
    for decade in range(quickest, slowest + 1):
        x = across(decade)
        parts += [_line(x, TOP, x, BOTTOM), _text(x, BOTTOM + 18, f"{10.0**decade:g} s")]
    for mark in ERROR_MARKS[: ERROR_MARKS.index(top_mark) + 1]:
        y = up(mark)
        parts += [_line(LEFT, y, RIGHT, y), _text(LEFT - 20, y + 4, f"{mark}%")]
    for (place, score), power in zip(scores.items(), powers):
        x, y = across(power), up(100 * (1 - score.accuracy))
        if not score.trained_on:
            low, high = (up(100 * (1 - end)) for end in wilson(score.correct, score.total))
            parts.append(_line(x, low, x, high, "#7fa6d1"))
        fill = "#1a5fb4" if score.ranked else "white"
        parts.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="4" fill="{fill}" stroke="#1a5fb4"/>')
        parts.append(_text(x + 11, y - 5, place))
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" '
        'font-family="sans-serif" font-size="13" text-anchor="middle" fill="#1d2733">'
        f'<rect width="100%" height="100%" rx="8" fill="white"/>{"".join(parts)}</svg>'
    )
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    return f'<img src="{source}" alt="Error against time for each model in the table">'


def _line(x1: float, y1: float, x2: float, y2: float, color: str = "#dde2e7") -> str:
    return f'<path d="M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}" stroke="{color}"/>'


def _text(x: float, y: float, words: str) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}">{words}</text>'
