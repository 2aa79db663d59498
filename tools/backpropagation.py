"""Training an EdgeNetwork: cross-entropy loss, dropout on the features, and the Adam optimizer."""

import numpy as np

from dojo_helpers.handwriting.reader.edge_network import FEATURES, EdgeNetwork, edge_features
from dojo_solutions.lessons.learn_weights import softmax
from dojo_solutions.steps import steps

BATCH = 256
DROPOUT = 0.2


def train(
    images: np.ndarray, labels: np.ndarray, hidden: int, smoothing: float, epochs: int = 12
) -> EdgeNetwork:
    """Labels count from 0. `smoothing` is the share of a target that is spread over all classes."""
    rng, features = np.random.default_rng(0), edge_features(images)
    classes = int(labels.max()) + 1
    targets = (np.eye(classes) * (1 - smoothing) + smoothing / classes).astype(np.float32)
    sizes = [FEATURES, hidden, hidden // 2, classes]
    layers = [
        rng.normal(0, (2 / inputs) ** 0.5, (inputs + 1, outputs)).astype(np.float32)
        for inputs, outputs in zip(sizes, sizes[1:])
    ]
    network = EdgeNetwork(layers, features.mean(axis=0))
    batches = [
        batch
        for _ in range(epochs)
        for batch in np.array_split(rng.permutation(len(images)), -(-len(images) // BATCH))
    ]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    for done, batch in enumerate(steps(batches, "Learning")):
        rate = 0.002 * min((done + 1) / 20, 1 - done / len(batches))
        kept = rng.random((len(batch), FEATURES), np.float32) > DROPOUT
        thinned = network.mean + (features[batch] - network.mean) * kept / np.float32(1 - DROPOUT)
        slopes = gradients(network, thinned, targets[labels[batch]])
        for layer, slope, mean, square in zip(layers, slopes, means, squares):
            mean += 0.1 * (slope - mean) + 1e-20  # Numbers any nearer to 0 are slow.
            square += 0.01 * (slope * slope - square) + 1e-20
            layer -= rate * (mean / np.sqrt(square) + 0.05 * layer)
    return network


def gradients(network: EdgeNetwork, features: np.ndarray, targets: np.ndarray) -> list[np.ndarray]:
    """How the cross-entropy changes with each weight of each layer."""
    *signals, scores = network.signals(features)
    error = softmax(scores) - targets
    slopes = []
    for layer, signal in zip(network.layers[::-1], signals[::-1]):
        slopes.append(np.vstack([signal.T @ error, error.sum(axis=0)]))
        if layer is not network.layers[0]:
            error = error @ layer[:-1].T * (signal > 0)
    return slopes[::-1]
