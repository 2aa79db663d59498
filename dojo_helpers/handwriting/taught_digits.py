"""How the digit pad learns from the drawings that are saved on it."""

from collections.abc import Callable
from copy import copy
from typing import Any

from dojo_helpers.display.pictures import whole_pixels
from dojo_helpers.handwriting import drawings
from dojo_helpers.handwriting.reader.default import default_model
from dojo_helpers.handwriting.strokes import Strokes
from dojo_solutions.lessons.build_records import Example


class TaughtDigits:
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
                self._reader.learn(whole_pixels(pixels), saved[name].label)
                self._names[tuple(whole_pixels(pixels))] = name
            self._saved[name] = saved[name]

    def match(self, pixels: list[float], said: str) -> tuple[str, Example] | None:
        """The name and example of a saved drawing that fits better than the digit `said` does."""
        if self._reader is None or said not in list("0123456789"):
            return None
        drawing = self._reader.taught_match(whole_pixels(pixels), int(said))
        return drawing and (self._names[tuple(drawing.pixels)], drawing)
