"""The contest on few digits, and an independent classifier to compare it with."""

import math

import pytest

from dojo_helpers.challenge import ideas, keeping, result, scoring
from dojo_helpers.coach.running import guard
from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_digits
from dojo_helpers.evaluation.examples import Labeled

IMPORTS = "from dojo_helpers import final_exam, my_idea, scoreboard, show, try_idea\n"
MANHATTAN = "def far(a, b):\n    return sum([abs(x - y) for x, y in zip(a, b)])\n"


@pytest.fixture
def small(monkeypatch):
    """120 training digits, with 40 to score and 60 for the final exam."""
    images, labels = dojo_digits(TRAINING)
    sets = {
        TRAINING: Labeled((images[:120], labels[:120]), ""),
        VALIDATION: Labeled((images[120:160], labels[120:160]), ""),
        "test": Labeled((images[160:220], labels[160:220]), ""),
    }
    for module in (ideas, result, scoring):
        monkeypatch.setattr(module, "dojo_set", sets.get)
    monkeypatch.setattr(ideas, "_test_set", lambda: sets["test"])
    monkeypatch.setattr(guard, "MOST_STEPS", 100_000)
    monkeypatch.setattr(keeping, "unsaved", {})
    yield sets
    result.plain_predictions.cache_clear()  # It may hold what the 120 digits said.


@pytest.fixture
def lesson(notebook, small):
    notebook.run(IMPORTS)
    return notebook


def restart(lesson):
    lesson.restart()
    keeping.unsaved.clear()
    lesson.run(IMPORTS)


def brute_force(sets, prepare=list, distance=math.dist, k=1, copies=lambda pixels: []):
    known = [
        (label, prepare(image))
        for pixels, label in zip(sets[TRAINING].rows.tolist(), sets[TRAINING].labels)
        for image in [pixels, *copies(pixels)]
    ]
    predictions = []
    for query in map(prepare, sets[VALIDATION].rows.tolist()):
        voters = [label for label, _ in sorted(known, key=lambda it: distance(query, it[1]))[:k]]
        predictions.append(max(voters, key=voters.count))
    return predictions
