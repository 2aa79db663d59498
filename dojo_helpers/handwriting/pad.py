"""`draw`: a pad that shows what a model makes of your strokes. Its face is pad.js."""

from collections.abc import Callable
from contextlib import suppress
from copy import copy
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from anywidget import AnyWidget
from IPython.display import display
from traitlets import Int

from dojo_helpers.coach.diagnosis import errors
from dojo_helpers.coach.running.values import short
from dojo_helpers.data.mnist import TRAINING
from dojo_helpers.display.pictures import to_grid
from dojo_helpers.evaluation.examples import Labeled, dojo_set, plain
from dojo_helpers.evaluation.model_facts import kept_by
from dojo_helpers.evaluation.scoring import check_model
from dojo_helpers.handwriting import drawings
from dojo_helpers.handwriting.reader.default import default_model
from dojo_helpers.handwriting.reader.hand_reader import HandReader
from dojo_helpers.handwriting.strokes import Strokes, strokes_to_pixels
from dojo_solutions.build_records import Example
from dojo_solutions.steps import shell

NEAREST = 3
Prepare = Callable[[list[list[int]]], Any]
Mine = dict[str, Example]  # Saved drawings, by name.
Nearest = list[tuple[str, Example]]  # The name is "" for one of the model's own examples.


class Unusable(ValueError):
    """The attendee's function returned something that the pad can't use."""


def _distances(rows: Any, pixels: Any) -> np.ndarray:
    """Squared, and a block at a time: all of MNIST would take 188 MB as floats."""
    image = np.array(pixels, np.float32)
    gaps = (np.array(rows[n : n + 256], np.float32) - image for n in range(0, len(rows), 256))
    return np.concatenate([np.einsum("ij,ij->i", gap, gap) for gap in gaps])


def _in_words(who: str, error: BaseException) -> str:
    if isinstance(error, Unusable):
        return f"{who} {error}"
    line, cause = errors.their_line(error)[1], errors.explain(error)
    lines = [f"{who} stopped with {errors.headline(error)}", line and f"Your line: {line}"]
    return "\n".join(filter(None, [*lines, cause and cause[1].replace("`", "")]))


class Pad(AnyWidget):
    """Saved drawings stand beside the model and never change it, so they can be taken back."""

    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    _css = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
    side = Int(drawings.PAGE).tag(sync=True)

    def __init__(self, model: Any, prepare: Prepare | None = None) -> None:
        super().__init__()
        self._model, self._prepare = model, prepare
        self._prepared: dict[str, list[float] | None] = {}
        self._pupil: Any = copy(model) if isinstance(model, HandReader) else None
        self._taught: Mine = {}
        self._shown_in: int | None = None
        self.on_msg(lambda _, request, buffers: self.send(self.reply(request)))

    def __repr__(self) -> str:
        return "[The drawing pad. If you see only this text, run the cell again or use a picture.]"

    def _ipython_display_(self) -> None:
        """Show once per cell, so that `draw` can both show the pad and return it."""
        if self._shown_in != shell().execution_count:
            self._shown_in = shell().execution_count
            bundle, metadata = self._repr_mimebundle_() or ({}, {})
            display({**bundle, "text/plain": repr(self)}, metadata=metadata, raw=True)

    def reply(self, request: dict[str, Any]) -> dict[str, Any]:
        """Save or forget a drawing if asked to, then read the strokes."""
        reply = {"view": request["view"], "turn": request["turn"]}
        try:
            if "label" in request:
                reply["saved"] = drawings.save(request["label"], request["strokes"])
                reply["receipt"] = f"Saved as an example of {request['label']}."
            elif "forget" in request:
                drawings.forget(request["forget"])
                reply["receipt"] = "That drawing is forgotten."
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            reply["receipt"] = f"Your saved drawings could not be changed: {cause}"
        who = "Preparing the drawing"
        try:
            if (pixels := self._pixels(request["strokes"])) is None:
                return {**reply, "words": "The image is blank, so there is nothing to read."}
            reply["pixels"], mine = to_grid(pixels).ravel().tolist(), self._mine()
            who = "The model"
            return {**reply, **self._read(pixels, mine)}
        except BaseException as error:  # Jupyter would hide it, and exit() would end the kernel.
            return {**reply, "words": _in_words(who, error), "failed": True}

    def _pixels(self, strokes: Strokes) -> Any:
        if self._prepare is None:
            return strokes_to_pixels(strokes)
        if not any(map(any, grid := drawings.strokes_to_grid(strokes))):
            return None
        pixels = self._prepare(grid)
        with suppress(ValueError):
            if to_grid(pixels).shape == (28, 28):
                return np.ravel(pixels).tolist() if np.any(pixels) else None
        raise Unusable(f"gave {short(pixels)}. The model needs a list of 784 pixels.")

    def _mine(self) -> Mine:
        """Read afresh each time, as another pad may have saved or forgotten a drawing."""
        mine = {}
        for name, (label, strokes) in drawings.saved().items():
            if name not in self._prepared:
                self._prepared[name] = self._pixels(strokes)
            if self._prepared[name]:
                mine[name] = Example(label, self._prepared[name])
        return mine

    @cached_property
    def _kept(self) -> tuple[Any, Any]:
        """The model's own examples: (rows, labels). Rows of weights are no images."""
        kept = kept_by(self._model, 784)
        if isinstance(kept, Labeled):
            labels, kept = kept.labels, kept.rows
        else:
            labels = getattr(self._model, "labels_", [])
        if kept is None or kept.shape[1] != 784 or kept.min() < 0 or not 1 < kept.max() <= 255:
            return [], []
        return kept, labels if len(labels) == len(kept) else [None] * len(kept)

    def _predict(self, pixels: list[float]) -> Any:
        if hasattr(self._model, "predict"):
            label = plain(np.ravel(self._model.predict(np.array([pixels])))[0])
        else:
            label = plain(self._model(list(pixels)))
        if not isinstance(label, int | str) or len(str(label)) > 20:
            advice = " Does it end with return?" if label is None else ""
            raise Unusable(f"gave {short(label)}, which is not a label such as 7.{advice}")
        return label

    def _by_distance(self, pixels: list[float], mine: Mine, said: Any) -> tuple[Any, Nearest]:
        """A saved drawing decides if it is nearer than every example that the model has."""
        rows, labels = self._kept
        order: Any = _distances(rows, pixels).argsort(kind="stable")[:NEAREST] if len(rows) else []
        nearest = [("", Example(labels[n], rows[n])) for n in order]
        if mine:
            gaps = _distances([example.pixels for example in mine.values()], pixels)
            name, example = list(mine.items())[gaps.argmin()]
            # A model with no examples to show is measured by the dojo's.
            rivals = [other.pixels for _, other in nearest] or dojo_set(TRAINING).rows
            if gaps.min() <= _distances(rivals, pixels).min():
                return example.label, [(name, example), *nearest][:NEAREST]
        return said, nearest

    def _by_learning(self, pixels: list[float], mine: Mine) -> tuple[Any, Nearest]:
        """The dojo's reader judges likeness better than plain distance, so a copy of it learns."""
        if not all(mine.get(name) == example for name, example in self._taught.items()):
            self._pupil, self._taught = copy(self._model), {}
        for name in sorted(mine.keys() - self._taught.keys()):
            self._pupil.learn(mine[name].pixels, mine[name].label)
            self._taught[name] = mine[name]
        nearest = [
            (next((name for name in mine if mine[name] == example), ""), example)
            for example in self._pupil.similar(pixels, NEAREST)
        ]
        return self._pupil.predict([pixels])[0], nearest

    def _read(self, pixels: list[float], mine: Mine) -> dict[str, Any]:
        said = self._predict(pixels)
        if self._pupil is None:
            answer, nearest = self._by_distance(pixels, mine, said)
        else:
            answer, nearest = self._by_learning(pixels, mine)
        words = "The model's prediction."
        if str(answer) != str(said):
            words = f"Learned from your drawings. The model alone says {said}."
        images = [
            {
                "name": name,
                "pixels": to_grid(image).ravel().tolist(),
                "caption": f"{'your' if name else 'label'} {'unknown' if label is None else label}",
            }
            for name, (label, image) in nearest
        ]
        return {"answer": str(answer), "words": words, "nearest": images}


def draw(model: Any = None, prepare: Prepare | None = None) -> Pad:
    """Show a drawing pad that reads your digit after each stroke.

    `model` is a function of pixels, or a fitted model; by default, the dojo's best reader.
    `prepare` turns the pad's grid of ink into 784 pixels; by default, as MNIST was made.
    """
    if model is None:
        model = default_model()
    elif isinstance(model, type) or not hasattr(model, "predict"):
        check_model(model)
    if prepare is not None and not callable(prepare):
        raise TypeError("`prepare` is a function. Give its name with no brackets after it.")
    pad = Pad(model, prepare)
    if shell():
        pad._ipython_display_()
    return pad
