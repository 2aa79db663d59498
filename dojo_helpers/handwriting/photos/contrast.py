"""How much each pixel stands out from the paper around it: the top-hat transform.

`colors` is always uint8 planes of red, green and blue, turned so that the ink is dark.
"""

import numpy as np
from PIL import Image

from dojo_helpers.handwriting.photos.shapes import dilate, erode, fill_valleys, soften

FAINTEST = 12  # Of 255: ink is at least 5% darker than its paper.


def colors_of(picture: Image.Image) -> np.ndarray:
    """The picture's planes, blurred a little against noise, with the ink dark in all or in none.

    Red ink on green paper is light in one plane and dark in another. So a plane is inverted if it
    rises where the liveliest plane falls.
    """
    colors = soften(np.stack([np.asarray(plane) for plane in picture.split()]))
    changes = np.diff(colors[:, ::3, ::3].astype(np.float32)).reshape(3, -1)
    together = changes @ changes.T
    opposed = together[together.diagonal().argmax()] < 0
    colors[opposed] = 255 - colors[opposed]
    return colors


def paper_of(colors: np.ndarray, widest: float) -> np.ndarray:
    """The picture with everything painted over that is dark and narrower than `widest`.

    Shadows and tables are wider, or run off the picture, so they count as paper. `widest` is a
    share of the longer side. With 1, the paper has the picture's lightest color everywhere.
    """
    if widest == 1:
        return colors.max(axis=(1, 2), keepdims=True)
    return fill_valleys(colors, round(widest * max(colors.shape) / 2))


def in_full_light(difference: np.ndarray, paper: np.ndarray) -> np.ndarray:
    """The largest of the three colors' differences, made up to twice as large in the shade."""
    gain = np.float32(255) / np.maximum(paper.max(axis=0), 128)
    return (difference.max(axis=0) * gain).astype(np.uint8)


def contrast_of(colors: np.ndarray, widest: float) -> tuple[np.ndarray, int]:
    """How much darker than its paper each pixel is, and the least contrast that is not noise."""
    paper = paper_of(colors, widest)
    contrast = in_full_light(paper - colors, paper)
    grain = int(np.percentile(contrast[::4, ::4], 30))
    return np.maximum(contrast, grain) - grain, FAINTEST + grain // 2


def edges_of(colors: np.ndarray) -> np.ndarray:
    """How much the color changes around each pixel, beyond the paper's grain."""
    lightest = dilate(colors, 3)
    edges = in_full_light(lightest - erode(colors, 3), lightest)
    grain = int(np.percentile(edges[::4, ::4], 30))
    return np.maximum(edges, grain) - grain
