"""Lesson 06: how different two images are."""

import math
from collections.abc import Sequence


def distance(a: Sequence[float], b: Sequence[float]) -> float:
    total: float = 0
    for x, y in zip(a, b):
        total += (x - y) ** 2
    return math.sqrt(total)
