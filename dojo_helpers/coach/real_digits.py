"""`compare_with_reference`: after the exam, confirm the score or say which answer to look at."""

from typing import Any

import numpy as np

from dojo_helpers.coach.saving.loading import Loader, load
from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_csv, dojo_digits
from dojo_helpers.display.notes import Note
from dojo_helpers.lessons import CATALOG
from dojo_solutions.lessons.build_records import Example
from dojo_solutions.numpy_search import nearest_rows
from dojo_solutions.steps import steps

LOADING = ["read_lines", "split_columns", "drop_header", "parse_ints", "to_examples"]


def _goes_wrong(name: str, function: Any, image: list[int], label: int) -> bool:
    """Does the reference program miss this image when one part of it is the attendee's?"""
    images, labels = dojo_digits(TRAINING)
    training = list(map(Example, labels.tolist(), images.tolist()))
    try:
        if name in LOADING:
            return load("load_examples", True, **{name: function})(dojo_csv(TRAINING)) != training
        return load("train", True, **{name: function})(training)(image) != label
    except Exception:  # Their answer fails on the real digits, in whatever way.
        return True


def _suspect(image: list[int], label: int) -> str | None:
    loader = Loader()
    for name in steps([*LOADING, "distance", "classify", "train"], "Trying your answers"):
        function = loader.load(name)
        if name in loader.own and _goes_wrong(name, function, image, label):
            return name
    return None


def _verdict(report: Any) -> Note:
    if not report.complete:
        return Note("○ The exam was stopped early. Run it to the end to compare your score.")
    training, labels = dojo_digits(TRAINING)
    images, truth = dojo_digits(VALIDATION)
    if report.total != len(truth):
        return Note(f"○ This compares only a score on all {len(truth)} validation examples.")
    expected = labels[nearest_rows(images, training)]
    score = f"{(expected == truth).sum()} of {len(truth)}"
    differing = np.flatnonzero(np.asarray(report.predictions) != expected)
    if not len(differing):
        return Note(
            f"✓ {score}: the same predictions as the reference. Your program is right!", "good"
        )
    text = f"✗ The reference gets {score}, and {len(differing)} of your predictions differ from it."
    if name := _suspect(images[differing[0]].tolist(), expected[differing[0]]):
        return Note(
            f"{text}\nLook at `{name}`, in {CATALOG[name].mention}. It passes its check, "
            f'but goes wrong on the real digits. Compare it with `solution("{name}")`.',
            "bad",
        )
    return Note(
        f"{text}\nYour saved answers look right, so look at the model in this notebook. "
        "Does it use all of `training`, with the usual distance?",
        "bad",
    )


def compare_with_reference(report: Any) -> Note:
    """Say whether `evaluate`'s report has the reference's predictions, and if not, why not."""
    return _verdict(report).shown_in_notebook()
