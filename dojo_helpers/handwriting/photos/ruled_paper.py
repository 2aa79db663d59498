"""Erasing the printed lines of ruled or squared paper, which may slope, bend and fan out."""

import numpy as np

from dojo_helpers.handwriting.photos.contrast import contrast_of, paper_of
from dojo_helpers.handwriting.photos.shapes import Blobs, grow

WIDEST_RULE = 0.04  # As a share of the picture's longer side.
STEP = 4  # A rule rises or falls by at most one row in this many columns.


def path_lengths(mask: np.ndarray) -> np.ndarray:
    """For each pixel, the length of the longest nearly level path through it: a path opening."""
    blocks = np.logical_or.reduceat(mask.T, np.arange(0, mask.shape[1], STEP))
    both_ways = np.stack([blocks, blocks[::-1]], axis=1)
    runs = np.zeros((len(blocks) + 1, 2, len(mask) + 2), np.int16)
    for before, here, inked in zip(runs, runs[1:], both_ways):
        longest = np.maximum(np.maximum(before[:, :-2], before[:, 2:]), before[:, 1:-1])
        here[:, 1:-1] = (longest + 1) * inked
    lengths = runs[1:, 0, 1:-1] + runs[:0:-1, 1, 1:-1] - 1
    return (STEP * lengths).T.repeat(STEP, axis=1)[:, : mask.shape[1]]


def count_rules(rules: np.ndarray) -> float:
    """How many level rules cross the average column."""
    return float((rules[1:] & ~rules[:-1]).sum() / rules.shape[1])


def erase_rules(colors: np.ndarray) -> np.ndarray:
    """The picture without its dark rules, if it has more or longer ones than a digit could."""
    _, height, width = colors.shape
    contrast, faintest = contrast_of(colors, WIDEST_RULE)
    thin = contrast > 0.6 * faintest
    passable = thin | (contrast_of(colors, 0.12)[0] > 6 * faintest)  # A marker can hide a rule.
    level = thin & (path_lengths(passable) > 0.45 * max(height, width))
    upright = thin.T & (path_lengths(passable.T) > 0.7 * max(height, 0.6 * width))
    fewest = 0.7 if width > 1.6 * height else 2.7  # No one digit reaches across a wide picture.
    if count_rules(level) < fewest and count_rules(upright) < 4.5:
        return colors

    paper = paper_of(colors, WIDEST_RULE)
    darkness = paper - colors
    peaks = grow(darkness, 2)
    usual = np.percentile(peaks[:, level | upright.T], 60, axis=1)
    erased = _unwritten(level, darkness, peaks, usual)
    erased_upright = _unwritten(upright, darkness.swapaxes(1, 2), peaks.swapaxes(1, 2), usual).T
    # Where a stroke crosses a rule, it stays as dark as it is on both sides.
    length = count_rules(level) * width + count_rules(upright) * height
    reach = int((level.sum() + upright.sum()) / length / 2) + 2
    near = grow(darkness * ~(erased | erased_upright), reach)
    for axis, rules in (1, erased), (2, erased_upright):
        crossing = np.minimum(np.roll(near, reach, axis), np.roll(near, -reach, axis))
        darkness = np.where(rules, np.minimum(darkness, crossing), darkness)
    return paper - darkness


def _unwritten(
    rules: np.ndarray, darkness: np.ndarray, peaks: np.ndarray, usual: np.ndarray
) -> np.ndarray:
    """The pixels of level rules, except where a pen has made them darker than is usual."""
    blobs, (rows, columns) = Blobs(rules), rules.nonzero()
    owner, limits = blobs.at(rows, columns), np.tile(usual[:, None], len(rows))
    for n in np.flatnonzero(blobs.spans[:, 1] > 0.95 * rules.shape[1]):  # A margin may be bolder.
        own = peaks[:, rows[owner == n], columns[owner == n]]
        limits[:, owner == n] = np.percentile(own, 60, axis=1, keepdims=True)
    written = np.zeros_like(rules)
    written[rows, columns] = (darkness[:, rows, columns] > 1.4 * limits + 8).any(axis=0)
    return grow(rules, 1) & ~grow(written, 1)
