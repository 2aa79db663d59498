"""Lesson 16: one template for each digit, drawn by hand or averaged from examples."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from dojo_solutions.base import Model
from dojo_solutions.distances_and_blur import blur, straighten
from dojo_solutions.numpy_search import nearest_rows
from dojo_solutions.steps import steps

SHEET = """
.#####. ...#... .#####. .#####. .#...#. .#####. .#####. .#####. .#####. .#####.
.#...#. ...#... .....#. .....#. .#...#. .#..... .#..... .....#. .#...#. .#...#.
.#...#. ...#... .....#. .....#. .#...#. .#..... .#..... .....#. .#...#. .#...#.
.#...#. ...#... .#####. .#####. .#####. .#####. .#####. .....#. .#####. .#####.
.#...#. ...#... .#..... .....#. .....#. .....#. .#...#. .....#. .#...#. .....#.
.#...#. ...#... .#..... .....#. .....#. .....#. .#...#. .....#. .#...#. .....#.
.#####. ...#... .#####. .#####. .....#. .#####. .#####. .....#. .#####. .#####.
"""


def lcd_drawing(digit: int) -> list[str]:
    rows = []
    for line in SHEET.strip().splitlines():
        pieces = line.split()
        rows.append(pieces[digit])
    return rows


def drawing_to_image(drawing: Sequence[str]) -> np.ndarray:
    rows = []
    for line in drawing:
        pixels = []
        for mark in line:
            pixels.append(255 if mark == "#" else 0)
        rows.append(pixels)
    return np.array(rows)


def stretch(image: np.ndarray, height: int, width: int) -> np.ndarray:
    old_height, old_width = image.shape
    rows = np.arange(height) * old_height // height
    columns = np.arange(width) * old_width // width
    taller = image[rows]
    return taller[:, columns]


def average_image(images: np.ndarray, labels: np.ndarray, digit: Any) -> np.ndarray:
    return images[labels == digit].mean(axis=0)


def crop_to_ink(image: np.ndarray) -> np.ndarray:
    rows, columns = np.nonzero(image)
    if not len(rows):
        raise ValueError("This drawing has no ink.")
    return image[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]


def handwriting_size(image: np.ndarray, height: int = 20, width: int = 10) -> np.ndarray:
    """The ink, stretched to this size in the middle of 28 × 28 pixels. A thin 1 stays thin."""
    if not (1 <= height <= 28 and 1 <= width <= 28):
        raise ValueError(f"The height and width must be from 1 to 28, not {height} and {width}.")
    ink = crop_to_ink(image)
    width = min(width, 3 * ink.shape[1])
    return np.pad(
        stretch(ink, height, width), [((28 - n) // 2, (29 - n) // 2) for n in (height, width)]
    )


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
