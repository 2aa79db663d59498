"""Lesson 07: the nearest-neighbor classifier."""

import math
from collections.abc import Callable, Sequence

from dojo_solutions.lessons.build_records import Example
from dojo_solutions.lessons.distance import distance

Model = Callable[[Sequence[float]], int | None]


def classify(pixels: Sequence[float], examples: list[Example]) -> int | None:
    best_distance = math.inf
    best_label = None
    for example in examples:
        this_distance = distance(pixels, example.pixels)
        if this_distance < best_distance:
            best_distance = this_distance
            best_label = example.label
    return best_label


def train(examples: list[Example]) -> Model:
    def model(pixels: Sequence[float]) -> int | None:
        return classify(pixels, examples)

    return model
