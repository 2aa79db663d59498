"""What Python answers when the pad asks it to read, save, forget or list drawings."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

from dojo_helpers.coach.diagnosis.errors import in_words
from dojo_helpers.coach.running.values import short
from dojo_helpers.display.pictures import to_grid, whole_pixels
from dojo_helpers.evaluation.examples import Labeled
from dojo_helpers.handwriting import drawings
from dojo_helpers.handwriting.labels import Label, checked_label
from dojo_helpers.handwriting.strokes import Strokes
from dojo_helpers.handwriting.taught_digits import TaughtDigits
from dojo_helpers.workspace import why_not_saved
from dojo_solutions.lessons.build_records import Example
from dojo_solutions.numpy_search import nearest_k

NEAREST = 3
Prepare = Callable[[list[list[int]]], Any]
Pixels = list[float]
Message = dict[str, Any]


class Unusable(ValueError):
    """The attendee's function returned something that the pad can't use."""


class Reader:
    """Reads strokes with a model, and finds the examples that are nearest to them.

    `to_pixels` turns strokes into the model's image. A pad that `learns` lets the saved digits
    overrule the model.
    """

    def __init__(
        self,
        model: Any,
        to_pixels: Callable[[Strokes], Any],
        examples: Labeled | None,
        learns: bool,
    ) -> None:
        self._model, self._to_pixels, self._examples = model, to_pixels, examples
        self._taught = TaughtDigits(to_pixels) if learns else None

    def read(self, strokes: Strokes) -> Message:
        who, seen = "Preparing the drawing", {}
        try:
            if not any(pixels := self._to_pixels(strokes) or []):
                return {"words": "The image is blank, so there is nothing to read."}
            if self._taught:
                self._taught.refresh()
            who, seen = "The model", {"pixels": whole_pixels(pixels)}
            return {**seen, **self._reading(pixels)}
        except Unusable as error:
            return {**seen, "words": f"{who} {error}", "failed": True}
        except BaseException as error:  # Jupyter would hide it, and exit() would end the kernel.
            return {**seen, "words": f"{who} {in_words(error)}".replace("`", ""), "failed": True}

    def _predict(self, pixels: Pixels) -> Label:
        if hasattr(self._model, "predict"):
            answer = np.ravel(self._model.predict(np.array([pixels])))[0]
        else:
            answer = self._model(list(pixels))
        with suppress(ValueError):
            return checked_label(answer)
        advice = " Does it end with return?" if answer is None else ""
        raise Unusable(f'gave {short(answer)}, which is not a label such as 7 or "cat".{advice}')

    def _nearest(self, pixels: Pixels) -> list[Example]:
        if self._examples is None:
            return self._model.similar(pixels, NEAREST) if hasattr(self._model, "similar") else []
        rows, labels = self._examples.rows, self._examples.labels
        [found] = nearest_k(np.array([pixels]), rows, min(NEAREST, len(rows)))
        return [Example(labels[n], rows[n]) for n in found]

    def _reading(self, pixels: Pixels) -> Message:
        answer = said = str(self._predict(pixels))
        words = "The model's prediction."
        images = [
            {"pixels": whole_pixels(example.pixels), "caption": f"label {example.label}"}
            for example in self._nearest(pixels)
        ]
        if self._taught and (match := self._taught.match(pixels, said)):
            name, drawing = match
            answer = str(drawing.label)
            images.insert(0, {"pixels": drawing.pixels, "caption": f"your {answer}", "name": name})
        if answer != said:
            words = f"Learned from your drawings. The model alone says {said}."
        return {"answer": answer, "words": words, "nearest": images[:NEAREST]}


def prepared(prepare: Prepare, strokes: Strokes) -> Pixels | None:
    """The 784 pixels that the attendee's `prepare` makes of the pad, or None if they are blank."""
    if not any(map(any, grid := drawings.strokes_to_grid(strokes))):
        return None
    pixels = prepare(grid)
    with suppress(ValueError):
        if (image := to_grid(pixels)).shape == (28, 28):
            return np.ravel(pixels).tolist() if image.any() else None
    raise Unusable(f"gave {short(pixels)}. The model needs a list of 784 pixels.")


class Responder:
    """Answers the requests of one pad. Without a `reader`, that pad only collects drawings.

    In a message, a label is its place in `labels`, so that JavaScript never changes its type.
    """

    def __init__(self, reader: Reader | None, labels: list[Label], collection: str | None) -> None:
        self.reader, self.labels, self.collection = reader, labels, collection
        self._folder = drawings.DIGITS_FOLDER
        if collection is not None:
            self._folder = drawings.collection_folder(collection)

    def reply(self, request: Message) -> Message:
        """`view` and `turn` come back as they were sent, so the pad knows what is answered."""
        if "list" in request:
            content = self._listing()
        elif "label" in request or "forget" in request:
            content = {**self._change(request), **self._listing()}
        else:
            content = self.reader.read(request["strokes"]) if self.reader else {}
        return {"view": request["view"], "turn": request["turn"], **content}

    def _listing(self) -> Message:
        if self.collection is None:
            return {}
        return {
            "collection": [
                {"name": name, "label": str(label), "strokes": strokes}
                for name, (label, strokes) in drawings.saved(self._folder).items()
            ]
        }

    def _change(self, request: Message) -> Message:
        try:
            if "forget" in request:
                drawings.forget(request["forget"], self._folder)
                return {"receipt": "That drawing is forgotten."}
            label = self.labels[request["label"]]
            name = drawings.save(label, request["strokes"], self._folder)
            return {"receipt": f"Saved as an example of {label}.", "saved": name}
        except (OSError, ValueError) as error:
            cause = why_not_saved(error).replace("`", "") if isinstance(error, OSError) else error
            return {"receipt": f"Your saved drawings could not be changed. {cause}", "failed": True}
