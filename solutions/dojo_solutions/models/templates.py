"""`LcdTemplates` and `AverageDigit`: one template for each label, drawn or averaged."""

import numpy as np

from dojo_solutions.base import Model
from dojo_solutions.distances_and_blur import blur, straighten
from dojo_solutions.lessons.learn_weights import average_image
from dojo_solutions.lessons.templates import drawing_to_image, lcd_drawing
from dojo_solutions.numpy_search import nearest_rows
from dojo_solutions.steps import steps
from dojo_solutions.templates import handwriting_size


class _Templates(Model):
    """Predicts the label of the template that is nearest to the prepared image."""

    needs_images = True
    templates_: np.ndarray
    labels_: np.ndarray

    def _prepare(self, rows: np.ndarray) -> np.ndarray:
        return straighten(rows)

    def _predict(self, rows: np.ndarray) -> np.ndarray:
        nearest = np.empty(len(rows), dtype=np.intp)
        for start in steps(range(0, len(rows), 2000), "Matching, in chunks"):
            chunk = slice(start, start + 2000)
            nearest[chunk] = nearest_rows(self._prepare(rows[chunk]), self.templates_)
        return self.labels_[nearest]


class LcdTemplates(_Templates):
    """Compares with ten alarm-clock digits, sized, straightened and blurred.

    It learns nothing: `fit` checks the examples, and then prepares the drawings. So it can't
    learn how bright ink is either, and scales each image by its brightest pixel.
    """

    any_scale = True

    def _prepare(self, rows: np.ndarray) -> np.ndarray:
        ink = np.maximum(rows, 0, dtype=np.float32)
        full = ink.max(axis=1)
        # A StandardScaler gives huge values to ink in rare places. There, average ink is full ink.
        scaled = rows.min(axis=1) < 0
        full[scaled] = ink[scaled].sum(axis=1) / np.maximum((ink[scaled] > 0).sum(axis=1), 1)
        ink /= np.where(full > 0, full, 1)[:, None]
        return blur(straighten(255 * np.minimum(ink, 1)), 5)

    def _fit(self, rows: np.ndarray, labels: np.ndarray) -> None:
        if not set(labels.tolist()) <= set(range(10)):
            raise ValueError("LcdTemplates knows only the labels 0 to 9, as numbers.")
        images = [handwriting_size(drawing_to_image(lcd_drawing(digit))) for digit in range(10)]
        self.templates_, self.labels_ = self._prepare(np.reshape(images, (10, 784))), np.arange(10)


class AverageDigit(_Templates):
    """Straightens each 28 × 28 image, and compares it with the average image of each label."""

    def _fit(self, rows: np.ndarray, labels: np.ndarray) -> None:
        upright, known = self._prepare(rows), np.unique(labels)
        self.templates_ = np.array([average_image(upright, labels, label) for label in known])
        self.labels_ = known
