"""Lesson 09: the classifier that `try_idea` builds, in plain Python for the take-home program."""

import math
from collections import Counter
from collections.abc import Callable
from typing import Any

from dojo_solutions.lessons.build_records import Example


def train_with_idea(
    examples: list[Example],
    prepare: Callable[..., Any] = list,
    distance: Callable[..., Any] = math.dist,
    k: int = 1,
    copies: Callable[..., Any] | None = None,
    shortlist: int = 0,
) -> Callable[..., int]:
    """Return a model. Each part of the idea gets lists of its own, which it may change."""
    labels, known = [], []
    for example in examples:
        extra = copies(list(example.pixels)) if copies else []
        for image in [example.pixels, *extra]:
            labels.append(example.label)
            known.append(tuple(prepare(list(image))))

    def model(pixels: list[float]) -> int:
        query = tuple(prepare(list(pixels)))
        rows = list(range(len(known)))
        if shortlist:
            rows.sort(key=lambda row: math.dist(query, known[row]))
            rows = sorted(rows[:shortlist])
        rows.sort(key=lambda row: distance(list(query), list(known[row])))
        votes = Counter(labels[row] for row in rows[:k])
        return votes.most_common(1)[0][0]

    return model
