"""`draw`: a pad that shows what a model makes of your strokes, or collects your drawings."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import numpy as np

from dojo_helpers.data.mnist import TRAINING
from dojo_helpers.display.notes import Note
from dojo_helpers.evaluation.examples import Labeled, are_digits, dojo_set
from dojo_helpers.evaluation.model_kinds import check_model
from dojo_helpers.handwriting.drawings import file_name
from dojo_helpers.handwriting.labels import Label, checked_labels
from dojo_helpers.handwriting.pad_replies import Prepare, Reader, Responder, prepared
from dojo_helpers.handwriting.reader.default import default_model
from dojo_helpers.handwriting.strokes import Strokes, strokes_to_doodle, strokes_to_pixels
from dojo_solutions.inputs import require_counts
from dojo_solutions.steps import shell

NO_PAD = "The drawing pad can't load here. Go on with the lesson: it works without the pad."
WIDEST_DIGIT = 22  # Pixels. A digit fills a box of 20, and a doodle one of 25.


def draw(
    model: Any = None,
    prepare: Prepare | None = None,
    examples: Any = None,
    labels: Iterable[Label] | None = None,
    collection: str | None = None,
    each: int = 10,
) -> Any:
    """Show a drawing pad that reads your drawing after each stroke.

    `model` is a function of pixels, or a fitted model; by default, the dojo's best digit reader.
    `prepare` turns the pad's grid of ink into 784 pixels; by default, as the examples were made.
    `examples` are those among which the pad shows the nearest; for digits, the dojo's own.
    `labels` take the place of the ten digits. By default, they are those of the examples.
    `collection` is the name under which drawings with those labels are saved. A pad with a
    model offers to save them only if you give it.
    With labels and no model, the pad asks you for `each` drawings of every label.
    """
    if model is not None:
        check_model(model)
    if prepare is not None and not callable(prepare):
        raise TypeError(
            "`prepare` is a function: give its name with no brackets after it. "
            "To pass examples, write draw(model, examples=...)."
        )
    require_counts(each=each)
    shown = None if examples is None else Labeled(examples, "examples")
    if shown and shown.rows.shape[1] != 784:
        raise ValueError(f"`examples` need 784 pixels each, but these have {shown.rows.shape[1]}.")
    known = sorted(set(shown.labels)) if shown else list(getattr(model, "classes_", []))
    if labels is None and collection is None and are_digits(known):
        responder = _for_digits(model, prepare, shown)
    elif labels is None and not known:
        raise ValueError('A collection needs its labels. Add them: labels=["cat", "fish"].')
    else:
        chosen = checked_labels(known if labels is None else labels)
        responder = _for_labels(model, prepare, shown, chosen, collection)
    try:
        from dojo_helpers.handwriting.pad_widget import Pad
    except ImportError:
        return Note(NO_PAD).shown_in_notebook()
    pad = Pad(responder, int(each), collects=model is None or collection is not None)
    if shell():
        pad._ipython_display_()
    return pad


def _for_digits(model: Any, prepare: Prepare | None, examples: Labeled | None) -> Responder:
    to_pixels = _preparation(prepare, examples, digits=True)
    if model is None:
        model = default_model()
    elif examples is None and not hasattr(model, "similar"):
        examples = dojo_set(TRAINING)
    return Responder(Reader(model, to_pixels, examples, learns=True), list(range(10)), None)


def _for_labels(
    model: Any,
    prepare: Prepare | None,
    examples: Labeled | None,
    labels: list[Label],
    collection: str | None,
) -> Responder:
    to_pixels = _preparation(prepare, examples, digits=collection is None and are_digits(labels))
    reader = None if model is None else Reader(model, to_pixels, examples, learns=False)
    if collection is None:
        collection = file_name(*sorted(map(str, labels)))
    return Responder(reader, labels, collection)


def _preparation(
    prepare: Prepare | None, examples: Labeled | None, digits: bool
) -> Callable[[Strokes], Any]:
    """The way from strokes to pixels. A model fails on images that are framed unlike its own."""
    if prepare is not None:
        return partial(prepared, prepare)
    if examples is not None:
        digits = _usual_size(examples.rows[:100]) <= WIDEST_DIGIT
    return strokes_to_pixels if digits else strokes_to_doodle


def _usual_size(rows: np.ndarray) -> float:
    """The longer side of the ink in a typical one of these images."""
    ink = (rows > rows.max() / 2).reshape(-1, 28, 28)
    heights, widths = ink.any(axis=2).sum(axis=1), ink.any(axis=1).sum(axis=1)
    return float(np.median(np.maximum(heights, widths)))
