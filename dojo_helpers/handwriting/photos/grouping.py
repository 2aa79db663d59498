"""Making one mark of each digit: joining the pieces of a digit, and cutting digits that touch."""

import numpy as np

from dojo_helpers.handwriting.photos.mark import Mark
from dojo_helpers.handwriting.photos.shape_judge import judge_shapes

SLANTS = (0, 0.2, 0.4, -0.2)  # Of a cut, in columns for each row.
CONVINCING = 0.7  # How probable it must be that a cut leaves digits on both sides.
FARTHEST = (0.35, 0.7)  # The gap between pieces of a digit, as shares of the larger and smaller.


def join_pieces(marks: list[Mark]) -> list[Mark]:
    """Join close marks, the closest first, if the judge likes them better as one than as two."""
    starts = np.array([(mark.top, mark.left) for mark in marks])
    ends = np.array([(mark.bottom, mark.right) for mark in marks])
    sizes = (ends - starts).max(axis=1)
    gaps = np.maximum(starts[:, None] - ends, starts - ends[:, None]).max(axis=2)
    largest, smallest = np.maximum.outer(sizes, sizes), np.minimum.outer(sizes, sizes)
    reach = np.minimum(FARTHEST[0] * largest, FARTHEST[1] * smallest)
    pairs = np.argwhere(np.triu(gaps < reach, 1))
    groups = list(marks)
    for a, b in pairs[np.argsort(gaps[*pairs.T], kind="stable")]:
        parts = sorted([groups[a], groups[b]], key=lambda mark: max(mark.ink.shape))
        if parts[0] is parts[1]:
            continue
        joined = Mark.joined(*parts)
        both, smaller, larger = judge_shapes(mark.ink for mark in (joined, *parts))
        as_two = 0.3 + 0.5 * smaller.digit * larger.digit
        if both.digit + 0.5 * both.piece > as_two and larger.stray < 0.5:
            groups = [joined if group in parts else group for group in groups]
    return list(dict.fromkeys(groups))


def is_several(mark: Mark) -> bool:
    """Whether a mark is digits that touch. A narrow mark needs stronger evidence."""
    [verdict] = judge_shapes([mark.ink])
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
    verdicts = judge_shapes(part.ink for cut in cuts for part in cut)
    scores = [
        first.digit * (rest.digit + 0.8 * rest.several)
        for first, rest in zip(verdicts[::2], verdicts[1::2])
    ]
    if max(scores, default=0) < CONVINCING:
        return [mark]
    left, right = cuts[np.argmax(scores)]
    return [left, *cut_apart(right)]
