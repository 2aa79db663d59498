"""Images as ASCII art and as pictures, with NumPy alone."""

import math
import struct
import zlib
from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

import numpy as np

from dojo_helpers.display.notes import Exhibit

RAMP = " .,:ioxX8@"  # From no ink to full ink.
MOST_PICTURES = 100


def to_grid(pixels: Any) -> np.ndarray:
    """An example, a square image's flat pixels, or rows of pixels, as a 2-D array."""
    try:
        grid = np.asarray(getattr(pixels, "pixels", pixels))
    except ValueError:
        raise ValueError("The rows of an image must all have the same length.") from None
    if grid.dtype.kind in "US":
        raise ValueError("These pixels are still strings. Turn them into numbers with int().")
    if grid.dtype.kind not in "biuf" or grid.ndim not in (1, 2) or not grid.size:
        raise ValueError("An image is a list of numbers, such as example.pixels.")
    if grid.ndim == 1:
        side = math.isqrt(grid.size)
        if side * side != grid.size:
            label = " Is the label still in front? The pixels are row[1:]."
            extra = label if side * side + 1 == grid.size else " A digit has 28 × 28 = 784."
            raise ValueError(f"{grid.size} numbers do not make a square image.{extra}")
        grid = grid.reshape(side, side)
    grid = grid * 255 if grid.dtype == bool else grid
    return np.nan_to_num(grid.astype(float)).clip(0, 255).round().astype(np.uint8)


def whole_pixels(pixels: Any) -> list[int]:
    """An image as one list of whole numbers from 0 to 255."""
    return to_grid(pixels).ravel().tolist()


def pretty_print(pixels: Any) -> None:
    """Print an image as ASCII art: the more ink, the denser the character."""
    for row in to_grid(pixels).tolist():
        print("".join(RAMP[value * len(RAMP) // 256] * 2 for value in row))


def picture(pixels: Any, alt: str, size: int = 112) -> str:
    """An <img> tag. It is enlarged here, because browsers blur what they enlarge."""
    grid = to_grid(pixels)
    zoom = max(1, size // max(grid.shape))
    grid = grid.repeat(zoom, axis=0).repeat(zoom, axis=1)
    height, width = grid.shape
    png = b"\x89PNG\r\n\x1a\n"
    for chunk in (
        b"IHDR" + struct.pack(">2I5B", width, height, 8, 0, 0, 0, 0),
        b"IDAT" + zlib.compress(np.pad(grid, ((0, 0), (1, 0))).tobytes()),
        b"IEND",
    ):
        png += struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    source = f"data:image/png;base64,{b64encode(png).decode()}"
    return f'<img src="{source}" alt="{escape(alt)}" style="border:1px solid #888;margin:0">'


def alt_text(image: Any, caption: str) -> str:
    """What a screen reader says: what the image shows, as far as is known, and where its ink is."""
    grid = to_grid(image)
    label = getattr(image, "label", None)
    if label is None:
        subject = caption or "A picture with no label"
    elif grid.shape == (28, 28) and str(label) in list("0123456789"):
        subject = f"A handwritten {label}"
    else:
        subject = f"A drawing labeled {label}"
    rows, columns = np.nonzero(grid)
    ink = "all black"
    if len(rows):
        ink = (
            f"with ink in rows {rows.min()} to {rows.max()} "
            f"and columns {columns.min()} to {columns.max()}"
        )
    return f"{subject}: {grid.shape[0]} by {grid.shape[1]} pixels, {ink}"


def gallery(images: Iterable[Any], captions: Iterable[object], size: int = 112) -> str:
    """HTML for images side by side, each above its caption."""
    style = "display:inline-block;text-align:center;vertical-align:top;margin:4px 10px 4px 0"
    return "".join(
        f'<div style="{style}">{picture(image, alt_text(image, str(caption)), size)}'
        f"<br>{escape(str(caption))}</div>"
        for image, caption in zip(images, captions)
    )


def _images_in(thing: Any) -> Sequence[Any]:
    """Tell one image from a collection. Long rows that each make a square are many images."""
    if hasattr(thing, "pixels") or not hasattr(thing, "__getitem__") or not len(thing):
        return [thing]
    first = thing[0]
    if hasattr(first, "pixels") or np.ndim(first) == 2:
        return thing
    width = len(first) if np.ndim(first) == 1 else 0
    square = width > 28 and math.isqrt(width) ** 2 == width and width != len(thing)
    return thing if square or width > 700 else [thing]


def _caption(image: Any) -> str:
    """A word speaks for itself. A bare number could be taken for the image's position."""
    label = getattr(image, "label", "")
    return label if isinstance(label, str) and not label.isdigit() else f"label {label}"


def show(*images: Any, labels: Any = None, size: int = 112) -> None:
    """Draw examples or images (0 is black, 255 is white), one or many, with `labels` below."""
    found = [image for thing in images for image in _images_in(thing)]
    if labels is None:
        labels = [_caption(image) for image in found]
    labels = [labels] if np.isscalar(labels) else list(labels)
    if len(labels) != len(found):
        raise ValueError(f"There are {len(found)} images but {len(labels)} labels.")
    html = gallery(found[:MOST_PICTURES], labels, size)
    count = f"{len(found):,} images" if len(found) != 1 else "1 image"
    if len(found) > MOST_PICTURES:
        html += f"<p>These are the first {MOST_PICTURES} of {count}.</p>"
    Exhibit(f"[{count}]", extra=html).show()
