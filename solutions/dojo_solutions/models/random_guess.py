"""`RandomGuess`: the baseline that learns nothing."""

import hashlib

import numpy as np

from dojo_solutions.base import Model


class RandomGuess(Model):
    """Predicts any of the training labels, each with the same chance.

    The dice are a hash of the seed and the row, so a row gets the same label in every call.
    """

    any_scale = True

    def __init__(self, seed: int = 0):
        self.seed = seed

    def _fit(self, rows: np.ndarray, labels: np.ndarray) -> None:
        """It needs only `classes_`, which every model keeps."""

    def _predict(self, rows: np.ndarray) -> np.ndarray:
        rolls = [self._roll(row) for row in rows]
        return self.classes_[np.array(rolls, dtype=np.intp)]

    def _roll(self, row: np.ndarray) -> int:
        noise = hashlib.sha256(f"{self.seed} ".encode() + row.astype("<f8").tobytes()).digest()
        return int.from_bytes(noise) % len(self.classes_)
