"""A small network that judges a shape: one digit, a piece of one, several, or a stray mark."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image

from dojo_helpers.handwriting.photos.shapes import box_of, dilate
from dojo_helpers.handwriting.reader.edge_network import EdgeNetwork, edge_features
from dojo_helpers.workspace import SHIPPED
from dojo_solutions.lessons.learn_weights import softmax

JUDGE = SHIPPED / "data" / "shape_judge.npz"
PIECE, SEVERAL, STRAY = 10, 11, 12  # The classes that follow the ten digits.


class Verdict(NamedTuple):
    """How probable each kind of shape is."""

    digit: float  # The probability of the likeliest digit.
    piece: float
    several: float
    stray: float


def thumbnail(ink: np.ndarray) -> np.ndarray:
    """The shape, fitted into 26 × 26 in the middle of 784 pixels. A hairline stays visible."""
    mask = ink[box_of(ink)] > 0
    height, width = (max(1, round(side * 26 / max(mask.shape))) for side in mask.shape)
    shape = Image.fromarray(mask.astype(np.float32)).resize(
        (width, height), Image.Resampling.BILINEAR
    )
    image = np.zeros((28, 28), np.float32)
    top, left = (28 - height) // 2, (28 - width) // 2
    image[top : top + height, left : left + width] = np.asarray(shape)
    return (255 * image / np.maximum(dilate(image, 2), 0.01)).astype(np.uint8).ravel()


@cache
def _network() -> EdgeNetwork:
    with np.load(JUDGE) as saved:
        return EdgeNetwork.from_arrays(saved)


def judge_shapes(inks: Iterable[np.ndarray]) -> list[Verdict]:
    """A verdict on each shape, which is the pixels above 0. None may be empty."""
    features = edge_features(np.array([thumbnail(ink) for ink in inks]))
    chances = softmax(_network().signals(features)[-1]).tolist()
    return [Verdict(max(row[:PIECE]), row[PIECE], row[SEVERAL], row[STRAY]) for row in chances]
