"""Generated handwriting: the forms in `digit_forms`, each time in a different hand."""

import re

import numpy as np
from numpy.random import Generator

from dojo_helpers.handwriting.strokes import PEN, render
from dojo_solutions.lessons.draw_a_digit import normalize
from dojo_solutions.steps import steps
from tools.digit_forms import FORMS

Lines = list[np.ndarray]
INNERMOST_CHOICE = re.compile(r"\(([^()]*)\)")


def pick_form(label: int, rng: Generator) -> str:
    def any_of(options: list[str]) -> str:
        return options[rng.integers(len(options))]

    form = any_of(FORMS[label])
    while "(" in form:
        form = INNERMOST_CHOICE.sub(lambda choice: any_of(choice[1].split("|")), form)
    return form


def curve(points: np.ndarray, sharp: np.ndarray) -> np.ndarray:
    """A spline through the points, with a corner wherever `sharp` is true."""
    chords = np.diff(points, axis=0)
    lengths = np.hypot(*chords.T)[:, None] + 1e-9
    headings = chords / lengths
    through = (headings[:-1] + headings[1:]) * 0.55
    corner = sharp[1:-1, None]
    leaving = np.vstack([headings[:1], np.where(corner, headings[1:], through)]) * lengths
    arriving = np.vstack([np.where(corner, headings[:-1], through), headings[-1:]]) * lengths
    t = np.array([0, 0.25, 0.5, 0.75])[:, None, None]
    bend = t * (1 - t) * ((1 - t) * (leaving - chords) - t * (arriving - chords))
    path = points[:-1] + t * chords + bend
    return np.vstack([path.transpose(1, 0, 2).reshape(-1, 2), points[-1]])


def trace(word_list: list[str], care: float, rng: Generator) -> np.ndarray:
    """One stroke. Its points slip by about `care`, and its ends stop short, run on or flick."""
    points = np.array([word.rstrip("!").split(",") for word in word_list], dtype=float)
    sharp = np.array([word.endswith("!") for word in word_list]) & (rng.random(len(points)) < 0.85)
    points += rng.normal(0, care, points.shape) + rng.normal(0, care * 0.7, 2)
    for end, beside in ((0, 1), (-1, -2)):
        reach = points[end] - points[beside]
        points[end] += reach * rng.normal(0, 0.2) * min(1, 30 / (np.hypot(*reach) + 1e-9))
    line = points if rng.random() < 0.1 else curve(points, sharp)
    if rng.random() < 0.12:
        line = np.vstack([line[0] + rng.normal(0, 6, 2), line])
    if rng.random() < 0.12:
        line = np.vstack([line, line[-1] + rng.normal(0, 6, 2)])
    return line


def warp(lines: Lines, rng: Generator) -> Lines:
    """Make the top or the bottom larger, bend the page, then stretch, slant and turn it."""
    taper, sag = rng.normal(0, 0.18), rng.normal(0, 5)
    waves, phases = rng.normal(0, 0.03, (2, 4)), rng.uniform(0, 2 * np.pi, 4)
    heights = rng.normal(0, rng.uniform(1, 5), (4, 2))
    width, slant, turn = np.exp(rng.normal(0.04, 0.26)), rng.normal(-0.08, 0.2), rng.normal(0, 0.1)
    cos, sin = np.cos(turn), np.sin(turn)
    lean = np.array([[width, 0], [slant, 1]]) @ np.array([[cos, sin], [-sin, cos]])
    warped = []
    for line in lines:
        x, y = (line - [30, 50]).T
        line = np.column_stack([x * np.exp(taper * y / 50), y + sag * np.cos(y * np.pi / 100)])
        warped.append((line + np.sin(line @ waves + phases) @ heights) @ lean)
    return warped


def with_mouse(line: np.ndarray, rng: Generator) -> np.ndarray:
    """The stroke as a mouse might draw it: evenly spaced, shaky, with straight runs."""
    along = np.append(0, np.hypot(*np.diff(line, axis=0).T).cumsum())
    stops = np.linspace(0, along[-1], 2 + int(along[-1] / rng.uniform(4, 26)))
    points = np.column_stack([np.interp(stops, along, side) for side in line.T])
    shake, drift = rng.normal(0, rng.uniform(0.5, 3), (2, *points.shape))
    return points + shake + drift.cumsum(axis=0) / 2


def write(label: int, rng: Generator) -> Lines:
    """The strokes of one digit, about 100 high."""
    care = rng.uniform(1, 4.5)
    lines = [trace(stroke.split(), care, rng) for stroke in pick_form(label, rng).split(";")]
    lines = warp(lines, rng)
    return [with_mouse(line, rng) for line in lines] if rng.random() < 0.3 else lines


def made_up_digits(count: int, seed: int = 0) -> tuple[np.ndarray, np.ndarray]:
    """(images, labels), written with pens from fine to fat. The labels run 0 to 9 in turn."""
    rng = np.random.default_rng(seed)
    images, labels = np.zeros((count, 784), np.uint8), (np.arange(count) % 10).astype(np.uint8)
    for n in steps(range(count), "Writing digits"):
        pen = PEN * rng.uniform(0.5, 1.35)
        images[n] = normalize(render([line.tolist() for line in write(n % 10, rng)], 40, pen))
    return images, labels
