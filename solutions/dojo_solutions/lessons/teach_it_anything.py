"""Lesson 15: splitting examples of one's own, at random and by person."""

import random
from collections.abc import Sequence

from dojo_solutions.lessons.build_records import Example
from dojo_solutions.lessons.classifier import classify
from dojo_solutions.lessons.validation_accuracy import accuracy

Split = tuple[list[Example], list[Example]]


def random_split(examples: list[Example], count: int, seed: int) -> Split:
    """Return (training, validation). Validation gets `count` examples, chosen at random."""
    mixed = list(examples)
    random.Random(seed).shuffle(mixed)
    return mixed[count:], mixed[:count]


def train_and_score(training: list[Example], validation: list[Example]) -> float:
    """Return the validation accuracy of the nearest neighbor among the training examples."""

    def model(pixels: Sequence[float]) -> int | None:
        return classify(pixels, training)

    return accuracy(model, validation)


def split_by_person(people: dict[str, list[Example]], nickname: str) -> Split:
    """Return (training, validation): everyone else's examples, and this person's."""
    training = []
    validation = []
    for name in people:
        if name == nickname:
            validation += people[name]
        else:
            training += people[name]
    return training, validation
