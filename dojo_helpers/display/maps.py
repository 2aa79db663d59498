"""Two things to explore: a map of digits to point at, and a slider for k over the same map.

Each is one piece of HTML that holds all of its pictures. It needs no widget library and no
running kernel, so it answers at once, also on a slow laptop.
"""

from base64 import b64encode
from html import escape
from itertools import groupby
from typing import Any

import numpy as np

from dojo_helpers.display.notes import Exhibit
from dojo_helpers.display.pictures import picture
from dojo_solutions.inputs import as_examples
from dojo_solutions.lessons.all_at_once import squared_distances
from dojo_solutions.numpy_search import fast_vote
from dojo_solutions.steps import steps

MOST_IMAGES = 600
FEWEST_IMAGES = 10
KS = [1, 3, 5, 9, 15, 25, 51, 101]
GRID = 80  # The slider's background is the prediction at GRID × GRID places.
COLORS = "#0b62a4 #c2500a #1b7340 #b0226b #6b46c1 #7a5230 #00808c #c01f1f #566372 #7d7500".split()
CARD = "background:#f8fafc;color:#1d2733;border:1px solid #cbd2d9;border-radius:10px;padding:12px"
MAP = "position:relative;height:420px"

POINT_AT = """
const small = event.target.querySelector(':scope > [hidden] > img');
if (small) {
  this.querySelector('figure img').src = small.src;
  this.querySelector('figcaption').textContent = small.alt;
}"""
SLIDE = """
const card = this.closest('.dojo-slider');
for (const part of card.querySelectorAll('[data-step]')) {
  part.style.display = part.dataset.step === this.value ? 'block' : 'none';
}
this.setAttribute('aria-valuetext', card.querySelectorAll('div[data-step]')[this.value].innerText);
"""


def map_points(images: np.ndarray) -> np.ndarray:
    """Each image's place on the map, from 0 to 1: its first two principal components (PCA)."""
    centered = images - images.mean(axis=0)
    directions = np.linalg.svd(centered, full_matrices=False).Vh[:2]
    directions *= np.sign(directions.sum(axis=1, keepdims=True))  # The same way up everywhere.
    points = centered @ directions.T
    return 0.02 + 0.96 * (points - points.min(axis=0)) / np.maximum(np.ptp(points, axis=0), 1e-9)


def _first_images(images: Any, labels: Any) -> tuple[np.ndarray, np.ndarray]:
    images, labels = as_examples(images, labels, width=784)
    if len(images) < FEWEST_IMAGES:
        raise ValueError(f"A map needs at least {FEWEST_IMAGES} images, not {len(images)}.")
    return images[:MOST_IMAGES], labels[:MOST_IMAGES]


def _colors(labels: np.ndarray) -> dict[Any, str]:
    return {label: COLORS[n % len(COLORS)] for n, label in enumerate(np.unique(labels))}


def _mark(point: np.ndarray, label: Any, color: str, inside: str = "") -> str:
    """A label at its place on the map."""
    across, down = 100 * point
    place = f"position:absolute;left:{across:.1f}%;top:{down:.1f}%;transform:translate(-50%,-50%)"
    look = f"color:{color};font:bold 12px/13px sans-serif;padding:0 2px"
    return f'<span style="{place};{look}">{escape(str(label))}{inside}</span>'


def digit_map(images: Any, labels: Any) -> None:
    """Show the first 600 images on a map, where alike ones lie near. Point at one to see it."""
    images, labels = _first_images(images, labels)
    colors, marks = _colors(labels), []
    for row, (point, label) in enumerate(zip(map_points(images), labels)):
        small = picture(images[row], f"Row {row}, label {label}", size=28)
        marks.append(_mark(point, label, colors[label], f"<span hidden>{small}</span>"))
    blank = picture(np.zeros(784), "The image that you point at", size=28)
    enlarged = blank.replace('style="', 'style="width:140px;image-rendering:pixelated;', 1)
    html = (
        f'<div class="dojo-map" onpointerover="{POINT_AT}" '
        f'style="{CARD};display:flex;gap:12px;max-width:690px">'
        f'<div style="{MAP};flex:1;cursor:crosshair">{"".join(marks)}</div>'
        f'<figure style="margin:0;width:142px;text-align:center">{enlarged}'
        "<figcaption>Point at a digit on the map.</figcaption></figure></div>"
    )
    Exhibit(f"[A map of {len(images)} images]", extra=html).show()


def k_slider(images: Any, labels: Any) -> None:
    """Show what k neighbors predict at each place of `digit_map`'s map, with a slider for k.

    Every second image is an example. The others are the validation set.
    """
    images, labels = _first_images(images, labels)
    points, colors = map_points(images), _colors(labels)
    examples, example_labels = points[::2], labels[::2]
    ticks = (np.arange(GRID) + 0.5) / GRID
    places = np.stack(np.meshgrid(ticks, ticks), axis=-1).reshape(-1, 2)
    distances = squared_distances(np.concatenate([points, places]), examples)
    voters = example_labels[distances.argsort(kind="stable")].tolist()

    ks = [k for k in KS if k < len(examples)] + [len(examples)]
    lines, captions, backgrounds = [], "", ""
    for step, k in enumerate(steps(ks, "Drawing maps")):
        predictions = [fast_vote(nearest[:k]) for nearest in voters]
        right = np.array(predictions[: len(points)]) == labels
        lines.append(
            f"k = {k}: right on {right[::2].mean():.0%} of its training images, "
            f"and on {right[1::2].mean():.0%} of {len(right[1::2])} validation images"
        )
        shown = f'data-step="{step}" style="display:{"none" if step else "block"}'
        captions += f'<div {shown};margin:6px 0">{lines[-1]}</div>'
        backgrounds += (
            f'<img {shown};width:100%;height:100%;margin:0" alt="The predictions for k = {k}" '
            f'src="{_shading([colors[label] for label in predictions[len(points) :]])}">'
        )
    marks = [_mark(point, label, colors[label]) for point, label in zip(examples, example_labels)]
    html = (
        f'<div class="dojo-slider" style="{CARD};max-width:536px">'
        '<label style="display:flex;gap:10px"><b>Slide to change k</b>'
        f'<input type="range" min="0" max="{len(ks) - 1}" value="0" oninput="{SLIDE}" '
        'data-lm-suppress-shortcuts="true" '  # Or JupyterLab takes the arrow keys for itself.
        f'style="flex:1"></label>{captions}'
        f'<div style="{MAP}">{backgrounds}{"".join(marks)}</div></div>'
    )
    Exhibit("\n".join(lines), extra=html).show()


def _shading(colors: list[str]) -> str:
    """The address of an SVG picture that has these GRID × GRID colors, in reading order."""
    bars = []
    for row in range(GRID):
        left = 0
        for color, run in groupby(colors[row * GRID : (row + 1) * GRID]):
            width = len(list(run))
            bars.append(f'<rect x="{left}" y="{row}" width="{width}" height="1" fill="{color}"/>')
            left += width
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {GRID} {GRID}" opacity="0.22" '
        f'preserveAspectRatio="none" shape-rendering="crispEdges">{"".join(bars)}</svg>'
    )
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
