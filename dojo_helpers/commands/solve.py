"""`dojo solve`: the nearest-neighbor reference, run from two files to the score."""

import math
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from dojo_helpers.coach.saving.loading import load
from dojo_helpers.data.digit_files import load_labeled
from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_digits, write_csv
from dojo_helpers.evaluation.overlap import warn_of_overlap
from dojo_solutions.lessons.build_records import Example, to_examples
from dojo_solutions.lessons.load_csv import read_lines
from dojo_solutions.lessons.parse_ints import parse_ints
from dojo_solutions.lessons.split_columns import split_columns
from dojo_solutions.lessons.strip_header import drop_header
from dojo_solutions.lessons.validation_accuracy import accuracy
from dojo_solutions.models import FastNeighbors
from dojo_solutions.steps import Waiting, steps


def read_examples(path: Path) -> list[Example]:
    """math.dist copies a list and converts an int on every call, so give it tuples of floats."""
    shared_float = cache(float)  # 256 floats stay in the processor's cache; 4 million do not.
    examples = to_examples(parse_ints(drop_header(split_columns(read_lines(path)))))
    return [Example(label, tuple(map(shared_float, pixels))) for label, pixels in examples]


def score_the_dojo() -> tuple[int, int]:
    """(correct, total) of the plain Python that the lessons write, on the dojo's two files."""
    with TemporaryDirectory(prefix="dojo-") as folder, Waiting() as line:
        line.say("Reading the digits...", now=True)
        training = read_examples(write_csv(TRAINING, Path(folder)))
        validation = read_examples(write_csv(VALIDATION, Path(folder)))
    model = partial(load("classify", reference_only=True, distance=math.dist), examples=training)
    correct = sum(accuracy(model, [example]) for example in steps(validation, "Classifying"))
    return round(correct), len(validation)


def score_files(training_csv: Path | None, validation_csv: Path | None) -> tuple[int, int]:
    """The same neighbors, found fast. The dojo's file stands in for one that is None."""
    training = load_labeled(training_csv) if training_csv else dojo_digits(TRAINING)
    images, labels = load_labeled(validation_csv) if validation_csv else dojo_digits(VALIDATION)
    warn_of_overlap(training, (images, labels))
    return int((FastNeighbors().fit(*training).predict(images) == labels).sum()), len(labels)
