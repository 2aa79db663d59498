"""Erasing the printed lines of ruled or squared paper."""

from typing import NamedTuple

import numpy as np

from dojo_helpers.handwriting.photos.shapes import fill_valleys, grow

SLOPES = np.linspace(-0.3, 0.3, 121)
SAMPLES = 48


class Line(NamedTuple):
    rows: np.ndarray  # Its row in each column.
    share: float  # How much of the way across the picture it shows.
    contrast: float


def lines_across(contrast: np.ndarray) -> list[Line]:
    """Try every slope through every row, at a few columns."""
    height, width = contrast.shape
    pad, columns = width // 3 + 2, np.linspace(0, width - 1, SAMPLES).astype(int)
    strips = grow(contrast, 1)[:, columns].T
    faintest = 2 * np.percentile(strips, 40) + 2
    strips = np.pad(strips, ((0, 0), (pad, pad)))
    windows = np.lib.stride_tricks.sliding_window_view(strips, height, axis=1)
    drops = np.round(SLOPES[:, None] * (np.arange(width) - width / 2)).astype(int)
    samples = windows[np.arange(SAMPLES), pad + drops[:, columns]]  # By slope, column and row.
    shares = (samples > faintest).sum(axis=1, dtype=np.uint8) / SAMPLES
    # Several tries lie wholly on a bold rule. The darkest of them runs along its middle.
    scores = shares + samples.sum(axis=1, dtype=np.uint16) * 1e-6
    slopes, best = scores.argmax(axis=0), shares.max(axis=0)
    peaks = scores.max(axis=0) + np.arange(height) * 1e-10  # No two are equal.
    lines = []
    for row in np.flatnonzero(
        (best > min(np.median(best) + 0.2, 0.7)) & (peaks == grow(peaks[None], 5)[0])
    ):
        along = samples[slopes[row], :, row]
        level = np.percentile(along[along > faintest], 60)
        lines.append(Line(row + drops[slopes[row]], best[row], level))
    return lines


def erase_rules(shades: np.ndarray) -> np.ndarray:
    """The picture without its rules, if it has four or more: no digit has so many."""
    if min(shades.shape) < 100:
        return shades
    contrast = fill_valleys(shades, 4) - shades
    across, down = lines_across(contrast), lines_across(contrast.T)
    long = max(([line for line in lines if line.share > 0.6] for lines in (across, down)), key=len)
    if len(long) < 4:
        return shades
    usual, rules = np.median([line.contrast for line in long]), np.zeros_like(shades)
    for lines, sheet in ((across, rules), (down, rules.T)):
        for rows, share, level in lines:
            if share > (0.3 if len(lines) > 3 else 0.6):
                inside = (rows >= 0) & (rows < len(sheet))
                level = level if share > 0.75 else min(level, 1.3 * usual)
                sheet[rows[inside], np.flatnonzero(inside)] = min(255, 1.4 * level + 2)
    rules = grow(rules, 4)
    ink = np.where(contrast > rules, contrast, 0)
    # Where a stroke crosses a rule, it stays as dark as it is on both sides.
    return shades + contrast - np.minimum(contrast, fill_valleys(ink, 6))
