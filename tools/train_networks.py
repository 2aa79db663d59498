"""Train one of the shipped networks again, and print its new line for data/SHA256SUMS."""

import argparse
import hashlib
from pathlib import Path
from typing import Any

import numpy as np

from dojo_helpers.data.mnist import load_mnist
from dojo_helpers.handwriting.photos.shape_judge import JUDGE
from dojo_helpers.handwriting.reader.default import READER
from dojo_helpers.handwriting.reader.edge_network import EdgeNetwork
from tools.backpropagation import train
from tools.made_up_digits import made_up_digits
from tools.made_up_marks import made_up_marks


def save(path: Path, network: EdgeNetwork, **more: Any) -> None:
    layers = (layer.astype(np.float16) for layer in network.layers)
    np.savez_compressed(path, *layers, mean=network.mean, **more)


def train_reader(path: Path, real: int = 60_000, made_up: int = 120_000, kept: int = 2000) -> None:
    """Train on MNIST's training digits and generated ones. Save `kept` of each as examples."""
    real_images, real_labels, _, _ = load_mnist()
    images, labels = made_up_digits(made_up)
    network = train(
        np.vstack([real_images[:real], images]),
        np.append(real_labels[:real], labels),
        hidden=384,
        smoothing=0.05,
    )
    save(
        path,
        network,
        images=np.vstack([real_images[:kept], images[:kept]]),
        labels=np.append(real_labels[:kept], labels[:kept]),
    )


def train_judge(path: Path, count: int = 120_000) -> None:
    """Train on generated marks: digits, pieces of digits, several digits, and stray marks."""
    save(path, train(*made_up_marks(count), hidden=192, smoothing=0.002))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=["reader", "judge"])
    if parser.parse_args().network == "reader":
        train_reader(path := READER)
    else:
        train_judge(path := JUDGE)
    print(f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}")


if __name__ == "__main__":
    main()
