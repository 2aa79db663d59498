"""A model for real handwriting: a trained network, with examples to show and room for yours."""

from typing import Any

import numpy as np

from dojo_helpers.handwriting.reader.edge_network import CHUNK, EdgeNetwork, edge_features, unit
from dojo_solutions.inputs import as_examples, as_labels, as_rows
from dojo_solutions.lessons.build_records import Example
from dojo_solutions.lessons.learn_weights import softmax
from dojo_solutions.pixel_style import PixelStyle, pixel_style, require_same_style

REACH = 1.25  # A taught drawing wins even when it is this many times as far away.


def _checked(X: Any) -> np.ndarray:
    """Rows of 784 pixels with bright ink. The network reads any scale, such as 0-1 or 0-255."""
    rows = as_rows(X, 784)
    require_same_style(pixel_style(rows), PixelStyle(dark_ink=False, white=None))
    return rows


def _chunks(X: Any) -> list[np.ndarray]:
    rows = _checked(X)
    return np.split(rows, range(CHUNK, len(rows), CHUNK))


class HandReader:
    """The network decides, unless a drawing given to `learn` is more like the image.

    "More like" is judged against the nearest example of the network's answer. So a new way to write
    a digit claims the empty space around it, and a wrong label spoils only its close look-alikes.
    `learn` replaces arrays and never changes one, so `copy.copy` gives a reader of your own.
    It comes trained, and has no `fit`: a score must not seem to come from a few new examples.
    """

    def __init__(self, network: EdgeNetwork, images: Any, labels: Any) -> None:
        self.network_ = network
        rows, self.labels_ = as_examples(images, labels, 784)
        self.images_, self.taught_ = rows.copy(), 0  # Taught drawings come first, newest on top.
        self.looks_ = self._read(rows)[1]

    def __repr__(self) -> str:
        return "default_model()"

    def _read(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The network's probabilities, and rows whose dot products measure likeness."""
        features = edge_features(rows)
        centered, hidden, *_, scores = self.network_.signals(features)
        looks = unit(np.hstack([unit(centered), unit(hidden)]))
        return softmax(scores), looks

    def predict(self, X: Any) -> np.ndarray:
        return np.concatenate([self._predict(chunk)[0] for chunk in _chunks(X)])

    def confidence(self, X: Any) -> np.ndarray:
        """The probability of each row's answer. It is 1 where a taught drawing decides."""
        return np.concatenate([self._predict(chunk)[1] for chunk in _chunks(X)])

    def score(self, X: Any, y: Any) -> float:
        """The accuracy: the fraction of the rows of X that get their label in y."""
        predictions = self.predict(X)
        return float(np.mean(predictions == as_labels(y, len(predictions))))

    def _predict(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        probabilities, looks = self._read(rows)
        answers, chances = probabilities.argmax(axis=1), probabilities.max(axis=1)
        if not self.taught_:
            return answers, chances
        nearest, wins = self._nearest_taught(looks, answers)
        return np.where(wins, self.labels_[nearest], answers), np.where(wins, 1, chances)

    def _nearest_taught(self, looks: np.ndarray, answers: np.ndarray) -> tuple[Any, Any]:
        """For each image, the nearest taught drawing, and whether that overrules the answer."""
        gaps = (1 - looks @ self.looks_.T).clip(0).round(4)
        taught = gaps[:, : self.taught_]
        usual = np.where(self.labels_ == answers[:, None], gaps, 2).min(axis=1)
        return taught.argmin(axis=1), taught.min(axis=1) <= REACH * usual

    def taught_match(self, pixels: Any, answer: int) -> Example | None:
        """The taught drawing that overrules any model's `answer` for this image, if one does."""
        if not self.taught_:
            return None
        _, looks = self._read(_checked([pixels]))
        [nearest], [wins] = self._nearest_taught(looks, np.array([answer]))
        return self._example(nearest) if wins else None

    def _example(self, index: int) -> Example:
        return Example(int(self.labels_[index]), self.images_[index].tolist())

    def similar(self, pixels: Any, count: int = 5) -> list[Example]:
        """The examples that are most like this image, the nearest first."""
        if count < 0:
            raise ValueError(f"count must be 0 or more, not {count}.")
        likeness = self.looks_ @ self._read(_checked([pixels]))[1][0]
        nearest = np.argsort(-likeness, kind="stable")[:count]
        return [self._example(index) for index in nearest]

    def learn(self, pixels: Any, label: int) -> None:
        """Add one example. It replaces an earlier one with the same pixels."""
        rows = _checked([pixels])
        if not isinstance(label, int | np.integer) or label not in range(10):
            raise ValueError(f"A label is a digit from 0 to 9, not {label!r}.")
        if rows.min() < 0 or rows.max() > 255:
            raise ValueError("Pixels run from 0 to 255.")
        rows = (rows * 255 if rows.max() <= 1 else rows).round().astype(np.uint8)
        if not rows.any():
            raise ValueError("This image is blank, so there is nothing to learn from it.")
        others = (self.images_ != rows).any(axis=1)
        self.taught_ = 1 + int(others[: self.taught_].sum())
        self.images_ = np.vstack([rows, self.images_[others]])
        self.looks_ = np.vstack([self._read(rows)[1], self.looks_[others]])
        self.labels_ = np.append(np.uint8(label), self.labels_[others])
