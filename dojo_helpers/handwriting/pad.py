"""`draw`: a pad that shows what a model makes of your strokes."""

from typing import Any

from dojo_helpers.display.notes import Note
from dojo_helpers.evaluation.model_kinds import check_model
from dojo_helpers.handwriting.pad_replies import Prepare, Responder
from dojo_solutions.steps import shell

NO_PAD = "The drawing pad can't load here. Go on with the lesson: it works without the pad."


def draw(model: Any = None, prepare: Prepare | None = None, examples: Any = None) -> Any:
    """Show a drawing pad that reads your digit after each stroke.

    `model` is a function of pixels, or a fitted model; by default, the dojo's best reader.
    `prepare` turns the pad's grid of ink into 784 pixels; by default, as MNIST was made.
    `examples` are those among which the pad shows the nearest; by default, the dojo's own.
    """
    if model is not None:
        check_model(model)
    if prepare is not None and not callable(prepare):
        raise TypeError(
            "`prepare` is a function: give its name with no brackets after it. "
            "To pass examples, write draw(model, examples=...)."
        )
    responder = Responder(model, prepare, examples)
    try:
        from dojo_helpers.handwriting.pad_widget import Pad
    except ImportError:
        return Note(NO_PAD).shown_in_notebook()
    pad = Pad(responder)
    if shell():
        pad._ipython_display_()
    return pad
