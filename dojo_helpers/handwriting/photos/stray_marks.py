"""Telling handwriting from the other marks in a picture: shadows, printed lines and noise."""

from typing import NamedTuple

import numpy as np

from dojo_helpers.handwriting.photos.ink_views import View, rim_of
from dojo_helpers.handwriting.photos.shapes import (
    box_of,
    fill_valleys,
    grow,
    outline,
    shrink,
    soften,
)


class Course(NamedTuple):
    """The straight line that fits a mark best."""

    middle: np.ndarray
    sideways: np.ndarray  # One step across the line, in rows and columns.
    forward: np.ndarray  # One step along it.
    across: np.ndarray  # For each pixel of the mark, its steps sideways from the middle.
    along: np.ndarray  # And its steps forward.


def course_of(points: np.ndarray) -> Course:
    middle, axes = points.mean(axis=0), np.linalg.eigh(np.cov(points.T)).eigenvectors
    return Course(middle, *axes.T, *((points - middle) @ axes).T)


def shades_at(places: np.ndarray, view: View) -> np.ndarray:
    places = places.astype(int).clip(0, np.array(view.shades.shape) - 1)
    return view.shades[places[..., 0], places[..., 1]].astype(int)


def goes_on(course: Course, view: View) -> bool:
    """Whether a straight mark is only a part of a longer line, such as a page's margin."""
    way = course.forward * (np.ptp(course.along) + 8)
    contrast = grow(fill_valleys(view.unerased, 6) - view.unerased, 3)
    paper = np.median(contrast[::3, ::3])

    def depth(start: float, end: float) -> float:
        path = (course.middle + np.linspace(start, end, 30)[:, None] * way).astype(int)
        path = path[((path >= 0) & (path < contrast.shape)).all(axis=1)]
        return float(np.median(contrast[*path.T]) - paper) if len(path) else 0

    return max(depth(-1, -0.6), depth(0.6, 1)) > max(0.35 * depth(-0.4, 0.4), 2)


def widens_on(course: Course, view: View) -> bool:
    """Whether a straight mark is only the tip of something wider, such as a wedge of shadow."""
    middle, sideways, forward, across, along = course
    aside = np.array([-1, 0, 1])[:, None, None] * sideways * (1.5 * np.ptp(across) + 4)

    def depth(start: float, end: float) -> float:
        path = middle + np.linspace(start, end, 30)[:, None] * forward
        left, center, right = shades_at(path + aside, view)
        return float(np.median(np.minimum(left, right) - center))

    first, last, step = along.min(), along.max(), 0.1 * np.ptp(along) + 8
    beyond = max(depth(first - step, first - 4), depth(last + 4, last + step))
    return beyond > max(0.6 * depth(first, last), 2)


def spans_the_sheet(course: Course, view: View, ink: float) -> bool:
    """Whether the paper ends at both ends of a straight mark, as it does at a page's margin."""
    crosswise = course.middle + np.arange(-20, 21)[:, None] * course.sideways

    def shade(at: float) -> float:
        return float(np.median(shades_at(crosswise + at * course.forward, view)))

    ends = course.along.min(), course.along.max()
    return all(abs(shade(end + 15) - shade(end - 15)) > ink / 2 for end in ends)


def is_cut_off(mask: np.ndarray, view: View, ink: float) -> bool:
    """Whether a thick mark has a side with no paper beyond it, as the corner of a shadow has."""
    rim = rim_of(mask, view.shades)
    thick = 2 * mask.sum() / len(rim.rise) > 0.06 * max(mask[box_of(mask)].shape)
    no_paper = (rim.rise < 0.25 * ink) & ~rim.cut
    return bool(thick and no_paper.mean() > 0.12)


def is_ruling(mask: np.ndarray, view: View) -> bool:
    """Whether the paper's rules are as strong as the mark, nearby and in all its directions."""
    if np.array_equal(view.shades, view.unerased):
        return False
    size = max(mask[box_of(mask)].shape)
    near = box_of(mask, max(size // 2, max(mask.shape) // 6))
    down, across = np.gradient(soften(view.unerased[near]).astype(np.float32))
    steep, mine = np.hypot(down, across), grow(mask[near], 3)
    ways = (np.arctan2(down, across) * 12 / np.pi).round().astype(int) % 12
    edges = steep > 0.6 * np.percentile(steep[mine], 85)
    around = np.bincount(ways[edges & ~mine], minlength=12)
    printed = around > 2 * np.percentile(around, 25) + size / 2
    usual = around[printed].sum() / max(around.sum(), 1)  # Where rules cross, edges face any way.
    return printed[ways[edges & mine]].sum() > max(0.78 * usual, 0.6) * (edges & mine).sum()


def is_writing(mask: np.ndarray, view: View) -> bool:
    """False for a blot, a sheet of paper, a printed line, or the grain of a table."""
    shape, side = np.pad(mask[box_of(mask)], 1), max(mask.shape)
    size, points = max(shape.shape) - 2, np.argwhere(mask)
    fills = min(np.divide(shape.shape, mask.shape)) > 0.8
    photo = view.grainy and side > 200
    fat = shrink(shape, int((0.32 if photo and size > 60 else 0.42) * size / 2) + 1).any()
    fat |= shape.mean() > 0.8 and 2 * shape.shape[1] > len(shape)
    if outline(shape).sum() > 14 * size:  # Too long for a digit: a mesh of noise.
        return False
    if fills and not photo:
        return not fat or len(mask) > 2 * mask.shape[1]  # A tight crop of a 1 is all ink.
    if fat or shape.shape[1] > 2.2 * len(shape):
        return False
    course = course_of(points)
    spread = course.across.var(ddof=1) / size**2
    straight, slim = spread < 0.07**2, spread < 0.11**2
    across = size > 0.9 * (min(mask.shape) if photo else mask.shape[np.argmax(shape.shape)])
    fine, ink = shape.sum() < 0.025 * size**2, np.median(view.contrast[mask])
    if straight and fine and (across or photo and spans_the_sheet(course, view, ink)):
        return False
    if straight and goes_on(course, view):
        return False
    if photo and (slim and widens_on(course, view) or is_cut_off(mask, view, ink)):
        return False
    if is_ruling(mask, view):
        return False
    if photo and np.minimum(points, mask.shape - points).min() < 0.015 * side:
        bold = size > 0.25 * min(mask.shape) and ink > 3 * view.faintest and not fine
        if slim or not bold or (size > 0.7 * side and not fills):
            return False
        if mask[[0, -1]].sum() + mask[:, [0, -1]].sum() > (1.2 if fills else 0.5) * size:
            return False  # It runs along the picture's edge, as the table around a sheet does.
    near = box_of(mask, max(size // 2, side // 25))
    paper = ~grow(mask[near], 2)
    if not paper.any():
        return True
    uneven = np.ptp(np.percentile(view.shades[near][paper], [10, 90]))
    if uneven > (1.5 if size < 0.1 * side else 6) * ink and ink < 8 * view.faintest:
        return False
    return ink > 2.2 * np.percentile(view.contrast[near][paper], 88)
