"""The model that reads drawings and pictures."""

import hashlib
from functools import cache
from pathlib import Path

import numpy as np

from dojo_helpers.data.mnist import load_mnist
from dojo_helpers.handwriting.reader.edge_network import EdgeNetwork
from dojo_helpers.handwriting.reader.hand_reader import HandReader
from dojo_helpers.workspace import SHIPPED
from tools.made_up_digits import made_up_digits

READER = SHIPPED / "data" / "reader.npz"


def train_reader(path: Path, real: int = 60_000, made_up: int = 120_000, kept: int = 2000) -> None:
    """Train on MNIST's training digits and generated ones. Save `kept` of each as examples."""
    real_images, real_labels, _, _ = load_mnist()
    images, labels = made_up_digits(made_up)
    network = EdgeNetwork().fit(
        np.vstack([real_images[:real], images]), np.append(real_labels[:real], labels)
    )
    np.savez_compressed(
        path,
        *(layer.astype(np.float16) for layer in network.layers_),
        mean=network.mean_,
        images=np.vstack([real_images[:kept], images[:kept]]),
        labels=np.append(real_labels[:kept], labels[:kept]),
    )


def load_reader(path: Path) -> HandReader:
    network = EdgeNetwork()
    with np.load(path) as saved:
        network.layers_ = [saved[name].astype(np.float32) for name in ("arr_0", "arr_1", "arr_2")]
        network.mean_, network.classes_ = saved["mean"], np.arange(10)
        return HandReader(network, saved["images"], saved["labels"])


@cache
def default_model() -> HandReader:
    """One shared model, with `predict(X)`, `similar(pixels, count)` and `learn(pixels, label)`."""
    return load_reader(READER)


if __name__ == "__main__":
    train_reader(READER)
    print(f"{hashlib.sha256(READER.read_bytes()).hexdigest()}  {READER.name}")
