"""Lesson 09: what an idea's score means, in plain Python. The program to take home runs this."""

import io
import math
import pickle
import random
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from dojo_solutions.lessons.build_records import Example


def fix_the_luck() -> None:
    """Make random numbers the same in every run, so that an idea that uses them has one score."""
    random.seed(0)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(0)


def plain_list(numbers: Any) -> list[float]:
    """Return a list, or an array of any shape, as one list of Python's own numbers."""
    if hasattr(numbers, "ravel"):
        numbers = numbers.ravel().tolist()
    return [number.item() if hasattr(number, "item") else number for number in numbers]


def train_with_idea(
    examples: list[Example],
    prepare: Callable[..., Any] = list,
    distance: Callable[..., Any] | None = None,
    k: int = 1,
    copies: Callable[..., Any] | None = None,
) -> Callable[..., int]:
    """Return a model. Each part of the idea gets lists of its own, which it may change."""
    fix_the_luck()
    labels, known = [], []
    for example in examples:
        extra = copies(list(example.pixels)) if copies else []
        for image in [example.pixels, *extra]:
            labels.append(example.label)
            known.append(tuple(plain_list(prepare(plain_list(image)))))

    def model(pixels: list[float]) -> int:
        query = tuple(plain_list(prepare(list(pixels))))
        if distance:
            distances = [distance(list(query), list(other)) for other in known]
        else:
            distances = [math.dist(query, other) for other in known]
        nearest = sorted(range(len(known)), key=lambda row: distances[row])[:k]
        votes = Counter(labels[row] for row in nearest)
        return votes.most_common(1)[0][0]

    return model


def unpack(content: bytes, parts: Sequence[Any]) -> Any:
    """Return the data in a file's content. `parts` are the functions and classes that it names."""

    class Unpickler(pickle.Unpickler):
        def persistent_load(self, number: int) -> Any:
            return parts[number]

    return Unpickler(io.BytesIO(content)).load()
