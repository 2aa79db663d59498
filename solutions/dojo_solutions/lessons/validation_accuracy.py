"""Lesson 08: how often a model is right."""

from dojo_solutions.lessons.build_records import Example
from dojo_solutions.lessons.classifier import Model


def accuracy(model: Model, examples: list[Example]) -> float:
    correct = 0
    for example in examples:
        if model(example.pixels) == example.label:
            correct += 1
    return correct / len(examples)
