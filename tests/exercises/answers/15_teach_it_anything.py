SETUP = """
import random
import numpy as np
from dojo_solutions.lessons.classifier import classify
from dojo_solutions.lessons.validation_accuracy import accuracy
"""

RIGHT = {
    "random_split": [
        """
        def random_split(examples, count, seed):
            random.seed(seed)
            mixed = tuple(random.sample(examples, len(examples)))
            return [mixed[:-count], mixed[-count:]]
        """,
        """
        def random_split(examples, count, seed):
            order = np.random.default_rng(seed).permutation(len(examples))
            return [examples[n] for n in order[count:]], [examples[n] for n in order[:count]]
        """,
    ],
    "train_and_score": [
        """
        def train_and_score(known, new):
            return np.mean([classify(it.pixels, known) == it.label for it in new])
        """,
        """
        def train_and_score(training, validation):
            return accuracy(lambda pixels: classify(pixels, training), validation)
        """,
    ],
    "split_by_person": [
        """
        def split_by_person(people, nickname):
            others = [people[name] for name in sorted(people, reverse=True) if name != nickname]
            return sum(others, []), people[nickname]
        """
    ],
}

WRONG = {
    "random_split": [
        (
            "changes_argument",
            """
            def random_split(examples, count, seed):
                random.Random(seed).shuffle(examples)
                return examples[count:], examples[:count]
            """,
        )
    ]
}
