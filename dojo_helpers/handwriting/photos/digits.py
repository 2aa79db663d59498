"""From a picture to its digits, in reading order."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from dojo_helpers.handwriting.photos.find_ink import find_ink


class Digit(NamedTuple):
    ink: np.ndarray
    box: tuple[int, int, int, int]
    tangled: bool = False


def find_digits(picture: Image.Image) -> list[list[Digit]]:
    ink = find_ink(np.ascontiguousarray(np.asarray(picture).transpose(2, 0, 1)))
    return [] if ink is None else [[Digit(ink, (0, 0, *picture.size))]]
