"""What Python answers when the pad asks it to read, save or forget a drawing."""

from collections.abc import Callable
from contextlib import suppress
from copy import copy
from typing import Any

import numpy as np

from dojo_helpers.coach.diagnosis.errors import in_words
from dojo_helpers.coach.running.values import short
from dojo_helpers.data.mnist import TRAINING
from dojo_helpers.display.pictures import to_grid
from dojo_helpers.evaluation.examples import Labeled, dojo_set, python_label
from dojo_helpers.handwriting import drawings
from dojo_helpers.handwriting.reader.default import default_model
from dojo_helpers.handwriting.strokes import Strokes, strokes_to_pixels
from dojo_helpers.workspace import why_not_saved
from dojo_solutions.lessons.build_records import Example
from dojo_solutions.numpy_search import nearest_k

NEAREST = 3
Prepare = Callable[[list[list[int]]], Any]
Pixels = list[float]
Message = dict[str, Any]


class Unusable(ValueError):
    """The attendee's function returned something that the pad can't use."""


class Responder:
    """Answers the requests of one pad."""

    def __init__(self, model: Any, prepare: Prepare | None, examples: Any) -> None:
        self._model: Any = default_model() if model is None else model
        self._prepare = prepare
        self._memory = Memory(self._pixels)
        if examples is not None:
            self._nearest = _search_among(Labeled(examples, "examples"))
        elif model is not None:
            self._nearest = _search_among(dojo_set(TRAINING))
        else:
            self._nearest = lambda pixels: default_model().similar(pixels, NEAREST)

    def reply(self, request: Message) -> Message:
        """`view` and `turn` come back as they were sent, so the pad knows what is answered."""
        changes = "label" in request or "forget" in request
        content = _change_drawings(request) if changes else self._read(request["strokes"])
        return {"view": request["view"], "turn": request["turn"], **content}

    def _read(self, strokes: Strokes) -> Message:
        who, seen = "Preparing the drawing", {}
        try:
            if (pixels := self._pixels(strokes)) is None:
                return {"words": "The image is blank, so there is nothing to read."}
            self._memory.refresh()
            who, seen = "The model", {"pixels": _shown(pixels)}
            return {**seen, **self._reading(pixels)}
        except Unusable as error:
            return {**seen, "words": f"{who} {error}", "failed": True}
        except BaseException as error:  # Jupyter would hide it, and exit() would end the kernel.
            return {**seen, "words": f"{who} {in_words(error)}".replace("`", ""), "failed": True}

    def _pixels(self, strokes: Strokes) -> Any:
        """The 784 pixels that the model gets, or None if they are blank."""
        if self._prepare is None:
            return strokes_to_pixels(strokes)
        if not any(map(any, grid := drawings.strokes_to_grid(strokes))):
            return None
        pixels = self._prepare(grid)
        with suppress(ValueError):
            if (image := to_grid(pixels)).shape == (28, 28):
                return np.ravel(pixels).tolist() if image.any() else None
        raise Unusable(f"gave {short(pixels)}. The model needs a list of 784 pixels.")

    def _predict(self, pixels: Pixels) -> int | str:
        if hasattr(self._model, "predict"):
            label = python_label(np.ravel(self._model.predict(np.array([pixels])))[0])
        else:
            label = python_label(self._model(list(pixels)))
        if not isinstance(label, int | str) or len(str(label)) > 20:
            advice = " Does it end with return?" if label is None else ""
            raise Unusable(f"gave {short(label)}, which is not a label such as 7.{advice}")
        return label

    def _reading(self, pixels: Pixels) -> Message:
        answer = said = str(self._predict(pixels))
        words = "The model's prediction."
        images = [
            {"pixels": _shown(example.pixels), "caption": f"label {example.label}"}
            for example in self._nearest(pixels)
        ]
        if match := self._memory.match(pixels, said):
            name, drawing = match
            answer = str(drawing.label)
            images.insert(0, {"pixels": drawing.pixels, "caption": f"your {answer}", "name": name})
        if answer != said:
            words = f"Learned from your drawings. The model alone says {said}."
        return {"answer": answer, "words": words, "nearest": images[:NEAREST]}


class Memory:
    """The saved drawings, as a copy of the dojo's reader has learned them.

    That reader judges likeness better than the distance between pixels, so it does so for every
    model. The model itself never changes, which is why a drawing can be taken back.
    """

    def __init__(self, to_pixels: Callable[[Strokes], Any]) -> None:
        self._to_pixels = to_pixels
        self._saved: dict[str, drawings.Drawing] = {}
        self._names: dict[tuple[float, ...], str] = {}  # By the pixels that were learned.
        self._reader: Any = None

    def refresh(self) -> None:
        """Read the files again, as another pad may have saved or forgotten a drawing."""
        saved = drawings.saved()
        if any(saved.get(name) != drawing for name, drawing in self._saved.items()):
            self._saved, self._names, self._reader = {}, {}, None  # A reader can't unlearn.
        for name in sorted(saved.keys() - self._saved.keys()):
            if pixels := self._to_pixels(saved[name].strokes):
                self._reader = self._reader or copy(default_model())
                self._reader.learn(_shown(pixels), saved[name].label)
                self._names[tuple(_shown(pixels))] = name
            self._saved[name] = saved[name]

    def match(self, pixels: Pixels, said: str) -> tuple[str, Example] | None:
        """The name and example of a saved drawing that fits better than the digit `said` does."""
        if self._reader is None or said not in list("0123456789"):
            return None
        drawing = self._reader.taught_match(_shown(pixels), int(said))
        return drawing and (self._names[tuple(drawing.pixels)], drawing)


def _search_among(examples: Labeled) -> Callable[[Pixels], list[Example]]:
    rows, labels = examples.rows, examples.labels
    if rows.shape[1] != 784:
        raise ValueError(f"`examples` need 784 pixels each, but these have {rows.shape[1]}.")

    def nearest(pixels: Pixels) -> list[Example]:
        [found] = nearest_k(np.array([pixels]), rows, min(NEAREST, len(rows)))
        return [Example(labels[n], rows[n]) for n in found]

    return nearest


def _change_drawings(request: Message) -> Message:
    try:
        if "forget" in request:
            drawings.forget(request["forget"])
            return {"receipt": "That drawing is forgotten."}
        name = drawings.save(request["label"], request["strokes"])
        return {"receipt": f"Saved as an example of {request['label']}.", "saved": name}
    except (OSError, ValueError) as error:
        cause = why_not_saved(error).replace("`", "") if isinstance(error, OSError) else error
        return {"receipt": f"Your saved drawings could not be changed. {cause}", "failed": True}


def _shown(pixels: Any) -> list[int]:
    """Whole numbers from 0 to 255, whatever `prepare` made."""
    return to_grid(pixels).ravel().tolist()
