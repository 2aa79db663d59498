"""Making one mark of each digit: joining the pieces of a digit, and cutting digits that touch."""

import numpy as np

from dojo_helpers.handwriting.photos.mark import Mark
from dojo_helpers.handwriting.photos.shape_judge import judge

SLANTS = (0, 0.2, 0.4, -0.2)  # Of a cut, in columns for each row.


def join_pieces(marks: list[Mark]) -> list[Mark]:
    """Join close marks, the closest first, if the judge likes them better as one than as two."""
    starts = np.array([(mark.top, mark.left) for mark in marks])
    ends = np.array([(mark.bottom, mark.right) for mark in marks])
    sizes = (ends - starts).max(axis=1)
    gaps = np.maximum(starts[:, None] - ends, starts - ends[:, None]).max(axis=2)
    reach = np.minimum(0.35 * np.maximum.outer(sizes, sizes), 0.7 * np.minimum.outer(sizes, sizes))
    pairs = np.argwhere(np.triu(gaps < reach, 1))
    groups, tallest = list(marks), _tallest_digit(marks)
    for a, b in pairs[np.argsort(gaps[*pairs.T], kind="stable")]:
        parts = sorted([groups[a], groups[b]], key=lambda mark: max(mark.ink.shape))
        joined = Mark.joined(*parts)
        if parts[0] is parts[1] or joined.height > tallest:
            continue
        both, smaller, larger = judge(mark.ink for mark in (joined, *parts))
        as_two = 0.3 + 0.5 * smaller.digit * larger.digit
        if both.digit + 0.5 * both.piece > as_two and larger.stray < 0.5:
            groups = [joined if group in parts else group for group in groups]
    return list(dict.fromkeys(groups))


def _tallest_digit(marks: list[Mark]) -> float:
    """Five whole digits show how tall one can be. Only that tells a 0 above a 0 from an 8."""
    verdicts = judge(mark.ink for mark in marks)
    heights = [mark.height for mark, verdict in zip(marks, verdicts) if verdict.digit > 0.9]
    heights = [height for height in heights if height > max(heights) / 2]
    return 1.7 * float(np.median(heights)) if len(heights) >= 5 else np.inf


def is_several(mark: Mark) -> bool:
    """Whether a mark is digits that touch. A narrow mark needs stronger evidence."""
    [verdict] = judge([mark.ink])
    return bool(verdict.several > np.interp(mark.width / mark.height, [0.6, 1, 1.6], [1, 0.9, 0.5]))


def cut_apart(mark: Mark) -> list[Mark]:
    """Cut digits off the left of a mark that is several, for as long as a cut is convincing."""
    if not is_several(mark):
        return [mark]
    rows, columns = np.indices(mark.ink.shape)
    cuts = []
    for slant in SLANTS:
        along = (columns + slant * (rows - mark.height / 2)) / mark.height
        for place in np.arange(0.15, min(1.3, mark.width / mark.height - 0.1), 0.06):
            sides = along < place, along >= place
            if all(np.any(mark.ink * side, axis=1).mean() > 0.5 for side in sides):
                cuts.append([mark.part(side) for side in sides])
    verdicts = judge(part.ink for cut in cuts for part in cut)
    scores = [
        first.digit * (rest.digit + 0.8 * rest.several)
        for first, rest in zip(verdicts[::2], verdicts[1::2])
    ]
    if max(scores, default=0) < 0.7:
        return [mark]
    left, right = cuts[np.argmax(scores)]
    return [left, *cut_apart(right)]
