"""A small neural network that reads a 28 × 28 image from the directions of its edges."""

from collections.abc import Mapping
from typing import NamedTuple, Self

import numpy as np

from dojo_solutions.models.elastic_matching import gradients

CHUNK = 256
# Row i weighs the 28 pixels of a line by how near they are to the middle of zone i.
ZONES = np.exp(-((np.arange(28) - np.linspace(4, 24, 8)[:, None]) ** 2) / 4.5).astype(np.float32)
FEATURES = 8 * len(ZONES) ** 2


def unit(rows: np.ndarray) -> np.ndarray:
    return rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9)


def edge_features(rows: np.ndarray) -> np.ndarray:
    """For each image: how much edge faces each of 8 directions, in each of 8 × 8 zones."""
    features = np.empty((len(rows), FEATURES), np.float32)
    for start in range(0, len(rows), CHUNK):
        images = rows[start : start + CHUNK].reshape(-1, 28, 28)
        x, y = gradients(np.pad(images, ((0, 0), (1, 1), (1, 1))))
        # Each slope is split between the nearest straight direction and the nearest diagonal.
        straight, diagonal = abs(x) - abs(y), np.minimum(abs(x), abs(y)) * 2**0.5
        wide, tall = straight.clip(0), (-straight).clip(0)
        right, low = x > 0, y > 0
        planes = [wide * right, wide * ~right, tall * low, tall * ~low]
        planes += [diagonal * (a & b) for a in (right, ~right) for b in (low, ~low)]
        zones = ZONES @ (np.stack(planes, axis=1) @ ZONES.T)
        features[start : start + CHUNK] = unit(np.sqrt(zones.reshape(-1, FEATURES)))
    return features


class EdgeNetwork(NamedTuple):
    """Edge features, two hidden layers, and a score for each class. `tools/` trains it."""

    layers: list[np.ndarray]  # The last row of a layer holds its biases.
    mean: np.ndarray  # The mean of each feature in the training images.

    @classmethod
    def from_arrays(cls, saved: Mapping[str, np.ndarray]) -> Self:
        layers = [saved[name].astype(np.float32) for name in ("arr_0", "arr_1", "arr_2")]
        return cls(layers, saved["mean"])

    def signals(self, features: np.ndarray) -> list[np.ndarray]:
        """What goes into each layer, and last the scores."""
        signals = [(features - self.mean) * 30]
        for layer in self.layers:
            sums = signals[-1] @ layer[:-1] + layer[-1]
            signals.append(sums if layer is self.layers[-1] else np.maximum(sums, 0))
        return signals
