"""The model that reads drawings and pictures."""

from functools import cache
from pathlib import Path

import numpy as np

from dojo_helpers.handwriting.reader.edge_network import EdgeNetwork
from dojo_helpers.handwriting.reader.hand_reader import HandReader
from dojo_helpers.workspace import SHIPPED

READER = SHIPPED / "data" / "reader.npz"


def load_reader(path: Path) -> HandReader:
    with np.load(path) as saved:
        return HandReader(EdgeNetwork.from_arrays(saved), saved["images"], saved["labels"])


@cache
def default_model() -> HandReader:
    """One shared model, with `predict(X)`, `similar(pixels, count)` and `learn(pixels, label)`."""
    return load_reader(READER)
