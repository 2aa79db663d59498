"""From a picture file to the pixels that a model reads."""

import warnings
from pathlib import Path
from typing import Any

import numpy as np

from dojo_helpers.handwriting.photos.find_ink import find_ink
from dojo_helpers.handwriting.photos.pen_width import with_standard_pen
from dojo_solutions.draw_a_digit import normalize

FORMATS = ("PNG", "JPEG")
MOST_MEGAPIXELS = 64
MOST_MEGABYTES = 100
SIDE = 1024  # A larger picture is shrunk to this before the search for ink.


def _open(path: Path) -> Any:
    """The picture, shrunk and upright, as RGBA."""
    from PIL import Image, ImageOps

    too_large = f"{path.name} is too large. The limit is {MOST_MEGAPIXELS} megapixels."
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as file:
            if file.width * file.height > MOST_MEGAPIXELS * 1e6:
                raise Image.DecompressionBombError
            shrink = -(-max(file.size) // SIDE)
            file.draft(None, (file.width // shrink or 1, file.height // shrink or 1))
            file.getexif()
            file.info.pop("exif", None)  # Or Pillow writes the tags back, and fails on an odd one.
            ImageOps.exif_transpose(file, in_place=True)
            picture: Image.Image = file
            if file.mode.startswith("I"):  # 16 bits, which `convert` would clip.
                levels = np.asarray(file, dtype=np.float32)
                picture = Image.fromarray((levels * (255 / max(levels.max(), 255))).astype("u1"))
            return picture.convert("RGBA").reduce(-(-max(picture.size) // SIDE))
    except Image.DecompressionBombError:
        raise ValueError(too_large) from None
    except Image.UnidentifiedImageError:
        raise ValueError(f"{path.name} is not a PNG or JPEG picture.") from None
    except (OSError, SyntaxError, ValueError) as error:
        raise ValueError(f"{path.name} could not be read: {error}.") from None


def _colors(path: Path) -> np.ndarray:
    """Red, green and blue planes. What is transparent gets the opposite shade to the rest."""
    if not path.is_file():
        raise ValueError(f"{path} is a folder." if path.is_dir() else f"There is no file {path}.")
    if path.stat().st_size > MOST_MEGABYTES * 1e6:
        raise ValueError(f"{path.name} is too large. The limit is {MOST_MEGABYTES} MB.")
    planes = np.asarray(_open(path)).transpose(2, 0, 1)
    colors, alpha = planes[:3], planes[3] / np.float32(255)
    if alpha.min() < 1:
        behind = 255 if (colors.min(axis=0) * alpha).sum() < 160 * alpha.sum() else 0
        colors = (colors * alpha + behind * (1 - alpha)).round()
    return np.ascontiguousarray(colors, dtype=np.uint8)


def load_ink(path: str | Path) -> list[list[int]] | None:
    """The digit in a PNG or JPEG as a grid of ink for `normalize`, or None if there is none."""
    ink = find_ink(_colors(Path(path).expanduser()))
    return None if ink is None else with_standard_pen(ink).tolist()


def load_picture(path: str | Path) -> list[int] | None:
    """The 784 pixels of the digit in a PNG or JPEG, or None if the picture is blank."""
    grid = load_ink(path)
    return None if grid is None else normalize(grid)
