"""Lesson 15: a random split, a score from memory, and a split by person that leaks."""

from typing import Any

from dojo_coaching.samples import made_up_pixels
from dojo_coaching.spec import Case, Exercise, Mistake, Run
from dojo_solutions.lessons.build_records import Example
from dojo_solutions.lessons.teach_it_anything import random_split, split_by_person, train_and_score


def _examples(labels: str, *pixels: int) -> list[Example]:
    """Examples of one pixel each."""
    return [Example(label, [pixel]) for label, pixel in zip(labels.split(), pixels, strict=True)]


def _pairs(examples: list[Any]) -> list[Any]:
    """Only lists and tuples of examples get through: the later cells can use nothing else."""
    if not isinstance(examples, list | tuple):
        raise TypeError("This is no list of examples.")
    return sorted([example.label, list(example.pixels)] for example in examples)


def _splits(run: Run) -> list[Any]:
    """A case with a call of its own makes several splits."""
    return list(run.raw) if run.case.call else [run.raw]


def _keeps_every_example_once(run: Run) -> bool:
    given = _pairs(run.case.values["examples"])
    return all(sorted(_pairs(one) + _pairs(other)) == given for one, other in _splits(run))


def _has_count_in(part: int, run: Run) -> bool:
    return all(len(split[part]) == run.case.values["count"] for split in _splits(run))


def _same_as_first(run: Run) -> list[bool]:
    """For the second split and those after it: whether it has the first one's validation set."""
    first, *others = [_pairs(validation) for _, validation in _splits(run)]
    return [other == first for other in others]


def _is_a_random_split(run: Run) -> bool:
    follows_the_seed = _same_as_first(run) in ([], [True, False])
    return _keeps_every_example_once(run) and _has_count_in(1, run) and follows_the_seed


FORTY = [Example(["sun", "tree"][n // 20], [n]) for n in range(40)]
LONG_IMAGES = [Example(n % 3 + 10, made_up_pixels(n)) for n in range(12)]
PEOPLE = {
    "A": _examples("sun tree", 1, 2),
    "B": _examples("sun", 3),
    "C": _examples("tree sun tree", 4, 5, 6),
}

EXERCISES = [
    Exercise(
        random_split,
        cases=[
            Case(examples=_examples("sun sun tree", 1, 2, 3), count=1, seed=0),
            Case(examples=FORTY, count=31, seed=5),
            Case(
                "random_split(list(examples), count, 1), random_split(list(examples), count, 1), "
                "random_split(list(examples), count, 2)",
                about="These are three splits of 40 examples, with the seeds 1, 1 and 2. "
                "The first two must be the same, and the third must differ.",
                examples=FORTY,
                count=10,
            ),
        ],
        accepts=_is_a_random_split,
        goal="two lists: training, then validation with `count` examples. Each example is in one "
        "of them, and the seed decides in which",
        hints=(
            "How would you deal `count` random cards from a deck, and keep the rest in a pile?",
            "`list(examples)` makes a copy, and `random.Random(seed).shuffle(...)` mixes it. "
            "Then two slices cut it: `[:count]` is the start, and `[count:]` is the rest.",
            """
            Fill in the blanks:
            ```
            def random_split(examples, count, seed):
                mixed = ____
                random.Random(____).shuffle(____)
                return mixed[____], mixed[____]
            ```
            """,
        ),
        why="Both slices cut one shuffled copy at the same place, so no example can be in both.",
        mistakes=[
            Mistake(
                "validation_first",
                "The list with `count` examples comes first. Return training first, and "
                "validation second.",
                """
                def random_split(examples, count, seed):
                    mixed = list(examples)
                    random.Random(seed).shuffle(mixed)
                    return mixed[:count], mixed[count:]
                """,
                shows=lambda run: _keeps_every_example_once(run) and _has_count_in(0, run),
            ),
            Mistake(
                "validation_stays_in_training",
                "The validation examples are in training too, so the model would know their "
                "answers. Training gets only the rest.",
                """
                def random_split(examples, count, seed):
                    return examples, random.Random(seed).sample(examples, count)
                """,
                shows=lambda run: (
                    _pairs(run.raw[0]) == _pairs(run.case.values["examples"])
                    and _has_count_in(1, run)
                ),
            ),
            Mistake(
                "same_split_for_every_seed",
                "The seeds 1 and 2 give the same split. Shuffle before you cut, and let `seed` "
                "decide the order.",
                """
                def random_split(examples, count, seed):
                    return examples[count:], examples[:count]
                """,
                shows=lambda run: _same_as_first(run) == [True, True],
            ),
            Mistake(
                "seed_is_not_used",
                "The seed 1 gave two different splits. Shuffle with `random.Random(seed)`, so "
                "that a split can be made again.",
                """
                def random_split(examples, count, seed):
                    mixed = list(examples)
                    random.shuffle(mixed)
                    return mixed[count:], mixed[:count]
                """,
                shows=lambda run: _same_as_first(run) == [False, False],
            ),
        ],
    ),
    Exercise(
        train_and_score,
        cases=[
            Case(
                training=_examples("sun tree", 0, 9),
                validation=_examples("sun sun tree tree", 1, 8, 7, 6),
            ),
            Case(
                training=_examples("cat fish eye", 0, 10, 20),
                validation=_examples("cat eye eye fish cat", 2, 12, 19, 1, 16),
            ),
            Case(training=_examples("sun", 5), validation=_examples("tree", 5)),
            Case(training=LONG_IMAGES[:7], validation=LONG_IMAGES[5:]),
        ],
        hints=(
            "`accuracy` needs a model and some examples. What is a model, and which of the two "
            "lists may it look at?",
            "A model is a function that takes only `pixels`. Define one inside your function, and "
            "let it call `classify(pixels, ...)`. Then give it to `accuracy(model, ...)`.",
            """
            Fill in the blanks:
            ```
            def train_and_score(training, validation):
                def model(pixels):
                    return ____(pixels, ____)

                return ____(model, ____)
            ```
            """,
        ),
        why="The inner function remembers `training`. For the nearest neighbor, that is all "
        "the training there is.",
        mistakes=[
            Mistake(
                "classify_is_no_model",
                "A model takes only the pixels, and `classify` needs examples too. Write a "
                "function `model(pixels)` that calls it with the training examples.",
                """
                def train_and_score(training, validation):
                    return accuracy(classify, validation)
                """,
            ),
            Mistake(
                "scores_what_it_learned",
                "The score is always perfect. The model must learn from `training`, and be "
                "scored on `validation`.",
                """
                def train_and_score(training, validation):
                    def model(pixels):
                        return classify(pixels, training)

                    return accuracy(model, training)
                """,
            ),
            Mistake(
                "sets_swapped",
                "Your model learns from `validation`, and is scored on `training`. Swap them.",
                """
                def train_and_score(training, validation):
                    def model(pixels):
                        return classify(pixels, validation)

                    return accuracy(model, training)
                """,
            ),
        ],
    ),
    Exercise(
        split_by_person,
        start='''
            def split_by_person(people, nickname):
                """Return (training, validation): everyone else's examples, and this person's."""
                training = []
                validation = []
                for name in people:
                    if name == nickname:
                        validation += people[name]
                    training += people[name]
                return training, validation
            ''',
        cases=[
            Case(people={"A": _examples("sun", 1), "B": _examples("tree", 2)}, nickname="B"),
            Case(people=PEOPLE, nickname="A"),
            Case(people=PEOPLE, nickname="B"),
            Case(people={"A": PEOPLE["A"], "AB": PEOPLE["C"]}, nickname="AB"),
        ],
        view=lambda split: [_pairs(examples) for examples in split],
        hints=(
            "Follow the round in which `name` is the chosen person. Which lines run?",
            "A line after an `if` runs in every round, unless it stands under an `else`.",
            """
            Each person's examples must go to one list only:
            ```
            if name == nickname:
                validation += people[name]
            ____
                ____
            ```
            """,
        ),
        why="With `else`, each person lands on exactly one side.",
        mistakes=[
            Mistake(
                "still_leaks",
                "The chosen person's examples are still in training too.",
                """
                def split_by_person(people, nickname):
                    training = []
                    for examples in people.values():
                        training += examples
                    return training, people[nickname]
                """,
            ),
            Mistake(
                "only_the_chosen_person",
                "Now both lists get only the chosen person's examples. Training needs those of "
                "everyone else.",
                """
                def split_by_person(people, nickname):
                    training = []
                    validation = []
                    for name in people:
                        if name == nickname:
                            validation += people[name]
                            training += people[name]
                    return training, validation
                """,
            ),
            Mistake(
                "keeps_only_the_last_person",
                "Training holds only one other person. `=` replaces the list, and `+=` adds to it.",
                """
                def split_by_person(people, nickname):
                    for name in people:
                        if name != nickname:
                            training = people[name]
                    return training, people[nickname]
                """,
            ),
        ],
    ),
]
