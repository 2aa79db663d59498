"""A small neural network that reads a digit from the directions of its edges."""

from typing import Any, Self

import numpy as np

from dojo_solutions.inputs import as_examples, as_rows, require_fitted
from dojo_solutions.steps import steps

CHUNK = 256
BATCH = 256
# Row i weighs the 28 pixels of a line by how near they are to the middle of zone i.
ZONES = np.exp(-((np.arange(28) - np.linspace(4, 24, 8)[:, None]) ** 2) / 4.5).astype(np.float32)
FEATURES = 8 * len(ZONES) ** 2


def unit(rows: np.ndarray) -> np.ndarray:
    return rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-9)


def edge_features(rows: np.ndarray) -> np.ndarray:
    """For each image: how much edge faces each of 8 directions, in each of 8 × 8 zones."""
    features = np.empty((len(rows), FEATURES), np.float32)
    for start in range(0, len(rows), CHUNK):
        images = rows[start : start + CHUNK].reshape(-1, 28, 28).astype(np.float32)
        images = np.pad(images, ((0, 0), (1, 1), (1, 1)))
        across, down = images[:, :, 2:] - images[:, :, :-2], images[:, 2:] - images[:, :-2]
        x = across[:, :-2] + 2 * across[:, 1:-1] + across[:, 2:]
        y = down[:, :, :-2] + 2 * down[:, :, 1:-1] + down[:, :, 2:]
        # Each slope is split between the nearest straight direction and the nearest diagonal.
        straight, diagonal = abs(x) - abs(y), np.minimum(abs(x), abs(y)) * 2**0.5
        wide, tall = straight.clip(0), (-straight).clip(0)
        right, low = x > 0, y > 0
        planes = [wide * right, wide * ~right, tall * low, tall * ~low]
        planes += [diagonal * (a & b) for a in (right, ~right) for b in (low, ~low)]
        zones = ZONES @ (np.stack(planes, axis=1) @ ZONES.T)
        features[start : start + CHUNK] = unit(np.sqrt(zones.reshape(-1, FEATURES)))
    return features


class EdgeNetwork:
    """Edge features, two hidden layers, and a score for each label. Trained with Adam."""

    def __init__(self, hidden: int = 384, rounds: int = 12, seed: int = 0) -> None:
        self.hidden, self.rounds, self.seed = hidden, rounds, seed

    def fit(self, X: Any, y: Any) -> Self:
        rows, labels = as_examples(X, y, 784)
        rng, features = np.random.default_rng(self.seed), edge_features(rows)
        self.classes_, codes = np.unique(labels, return_inverse=True)
        self.mean_ = features.mean(axis=0)
        sizes = [FEATURES, self.hidden, self.hidden // 2, len(self.classes_)]
        self.layers_ = [  # The last row of a layer holds its biases.
            rng.normal(0, (2 / inputs) ** 0.5, (inputs + 1, outputs)).astype(np.float32)
            for inputs, outputs in zip(sizes, sizes[1:])
        ]
        batches = [
            batch
            for _ in range(self.rounds)
            for batch in np.array_split(rng.permutation(len(rows)), -(-len(rows) // BATCH))
        ]
        drifts, spreads = ([np.zeros_like(layer) for layer in self.layers_] for _ in range(2))
        for done, batch in enumerate(steps(batches, "Learning")):
            rate = 0.002 * min((done + 1) / 20, 1 - done / len(batches))
            slopes = self._slopes(features[batch], codes[batch], rng)
            for layer, slope, drift, spread in zip(self.layers_, slopes, drifts, spreads):
                drift += 0.1 * (slope - drift) + 1e-20  # Numbers any nearer to 0 are slow.
                spread += 0.01 * (slope * slope - spread) + 1e-20
                layer -= rate * (drift / np.sqrt(spread) + 0.05 * layer)
        return self

    def signals(self, features: np.ndarray, rng: np.random.Generator | None = None) -> list[Any]:
        """What goes into each layer, and last the scores. `rng` hides some features at random."""
        signals = [(features - self.mean_) * 30]
        if rng:
            signals[0] *= (rng.random(features.shape, np.float32) > 0.2) * np.float32(1 / 0.8)
        for layer in self.layers_:
            sums = signals[-1] @ layer[:-1] + layer[-1]
            signals.append(sums if layer is self.layers_[-1] else np.maximum(sums, 0))
        return signals

    def _slopes(self, features: np.ndarray, codes: np.ndarray, rng: Any) -> list[np.ndarray]:
        """How the cross-entropy changes with each weight. The targets leave room for doubt."""
        *signals, scores = self.signals(features, rng)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        error = odds / odds.sum(axis=1, keepdims=True) - 0.05 / len(self.classes_)
        error[np.arange(len(codes)), codes] -= 0.95
        slopes = []
        for layer, signal in zip(self.layers_[::-1], signals[::-1]):
            slopes.append(np.vstack([signal.T @ error, error.sum(axis=0)]))
            if layer is not self.layers_[0]:
                error = error @ layer[:-1].T * (signal > 0)
        return slopes[::-1]

    def predict(self, X: Any) -> np.ndarray:
        require_fitted(self)
        return self.classes_[self.signals(edge_features(as_rows(X, 784)))[-1].argmax(axis=1)]
