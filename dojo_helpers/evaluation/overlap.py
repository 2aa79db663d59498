"""Data leakage: finding scored examples that the model has already seen in training."""

import math
import sys
from collections import Counter

from dojo_helpers.data.mnist import Digits
from dojo_helpers.evaluation.examples import SMALLEST_IMAGE, row_keys


def count_shared(scored: list[str], learned: list[str], width: int) -> int:
    """How many of the `scored` row keys are among the `learned` ones; 0 if chance explains them.

    Two passengers can have equal features. How often training rows repeat each other
    tells how often a new row would equal one of them by chance.
    """
    times = Counter(learned)
    shared = sum(key in times for key in scored)
    n, m = len(scored), len(learned)
    repeats = sum(count for count in times.values() if count > 1)
    if width >= SMALLEST_IMAGE and repeats <= m / 100:  # Images do not repeat by chance.
        return shared
    short, long = sorted(["".join(scored), "".join(learned)], key=len)
    if short == long or (min(n, m) >= 20 and short in long):  # The same rows in the same order.
        return shared
    chance = (repeats + 2) / (m + 4)
    spread = math.sqrt(chance * (1 - chance) * n * (1 + n / m))
    return shared if shared > chance * n + 4 * spread else 0


def overlap_warning(shared: int, total: int, certain: bool = True) -> str:
    """Where it is not `certain` what the model learned from, the dojo's digits are the suspects."""
    cause = "were also in the training data. The model has seen their answers, so"
    if not certain:
        cause = "are the dojo's training digits. If the model learned from them,"
    return (
        f"Warning: {shared:,} of these {total:,} examples {cause} the score is too good. "
        "A fair score needs examples that are not in the training set."
    )


def warn_of_overlap(training: Digits, scored: Digits) -> None:
    """For a command: print the warning on stderr, if any scored digits are training digits."""
    images = scored[0]
    if shared := count_shared(row_keys(images), row_keys(training[0]), images.shape[1]):
        print(overlap_warning(shared, len(images)), file=sys.stderr)
