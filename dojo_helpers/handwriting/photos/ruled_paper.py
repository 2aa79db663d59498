"""Erasing the printed lines of ruled or squared paper, which may slope, bend and fan out."""

import numpy as np

from dojo_helpers.handwriting.photos.contrast import contrast_of, paper_of
from dojo_helpers.handwriting.photos.shapes import Blobs, dilate

WIDEST_RULE = 0.04  # As a share of the picture's longer side.
STEP = 4  # A rule rises or falls by at most one row in this many columns.
LEVEL_RULE, UPRIGHT_RULE = 0.45, 0.7  # The shortest rules, as shares of the picture's side.
# With fewer rules, they could be strokes of a digit. But no digit reaches across a wide picture.
FEWEST_LEVEL, FEWEST_UPRIGHT, FEWEST_IF_WIDE = 2.7, 4.5, 0.7
WRITTEN = 1.35  # Where a rule is this many times as dark as usual, a pen has written on it.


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


def find_rules(colors: np.ndarray) -> tuple[np.ndarray, np.ndarray] | None:
    """Masks of the level rules and, transposed, the upright ones. None if a digit could be them."""
    _, height, width = colors.shape
    contrast, faintest = contrast_of(colors, WIDEST_RULE)

    def long_lines(thin: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        level = path_lengths(thin) > LEVEL_RULE * max(height, width)
        upright = path_lengths(thin.T) > UPRIGHT_RULE * max(height, 0.6 * width)
        return thin & level, thin.T & upright

    faint = contrast > 0.6 * faintest
    level, upright = long_lines(faint)
    fewest = FEWEST_IF_WIDE if width > 1.6 * height else FEWEST_LEVEL
    if count_rules(level) < fewest and count_rules(upright) < FEWEST_UPRIGHT:
        return None
    # Look again at the rules' dark cores alone, as their blurry rims touch the writing near them.
    peaks = dilate(contrast, 6)
    usual = np.percentile(peaks[level | upright.T], 60)
    level, upright = long_lines(faint & (contrast > 0.35 * np.minimum(peaks, usual)))
    return (level, upright) if level.any() or upright.any() else None


def erase_rules(colors: np.ndarray) -> np.ndarray:
    """The picture without its dark rules, and with the strokes that lie on them."""
    if (found := find_rules(colors)) is None:
        return colors
    (level, upright), (_, height, width) = found, colors.shape
    length = count_rules(level) * width + count_rules(upright) * height
    reach = int((level.sum() + upright.sum()) / length / 2) + 1  # Over half a rule's thickness.
    paper = paper_of(colors, WIDEST_RULE)
    darkness = paper - colors
    peaks = dilate(darkness, reach)
    usual = np.median(peaks[:, level | upright.T], axis=1)
    erased = _unwritten(level, darkness, peaks, usual)
    erased_upright = _unwritten(upright, darkness.swapaxes(1, 2), peaks.swapaxes(1, 2), usual).T
    # A stroke also stays if it goes on at both sides of a rule.
    near = dilate(darkness * ~(erased | erased_upright), reach + 1)
    for axis, rules in (1, erased), (2, erased_upright):
        crossing = np.minimum(np.roll(near, reach + 1, axis), np.roll(near, -reach - 1, axis))
        darkness = np.where(rules, np.minimum(crossing, darkness), darkness)
    return paper - darkness


def _unwritten(
    rules: np.ndarray, darkness: np.ndarray, peaks: np.ndarray, usual: np.ndarray
) -> np.ndarray:
    """The pixels of level rules, except where a pen has made them darker."""
    blobs, (rows, columns) = Blobs(rules), rules.nonzero()
    owner, lengths = blobs.at(rows, columns), blobs.spans[:, 1] / rules.shape[1]
    levels = np.tile(usual[:, None], blobs.count)
    for n in np.flatnonzero(lengths > 0.3):
        own = np.median(peaks[:, rows[owner == n], columns[owner == n]], axis=1)
        # A line right across may be bolder than the rest. A shorter one could be a stroke.
        levels[:, n] = own if lengths[n] > 0.85 else np.minimum(own, usual)
    written = np.zeros_like(rules)
    written[rows, columns] = (darkness[:, rows, columns] > WRITTEN * levels[:, owner] + 8).any(
        axis=0
    )
    return dilate(rules, 2) & ~dilate(written, 2)
