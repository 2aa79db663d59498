"""Notices images whose pixels are on another scale, or inverted, compared with the training images.

A model would give such images wrong labels without any error. Only tables that look like 28 × 28
pictures are judged, and only by a sample of their rows, so the check takes under a millisecond.
"""

from typing import NamedTuple

import numpy as np

PIXELS = 28 * 28
SAMPLE = 32
FRAME = np.pad(np.zeros((26, 26), bool), 1, constant_values=True).ravel()  # The outermost pixels.


class PixelStyle(NamedTuple):
    dark_ink: bool
    white: int | None  # 1 or 255, or None if the pixels leave it open.


def pixel_style(rows: np.ndarray) -> PixelStyle | None:
    """How these images are stored. None for blank images, and for tables that are not pictures."""
    if rows.shape[1] != PIXELS or not len(rows):
        return None
    sample = rows[:: 1 + len(rows) // SAMPLE].astype(float)
    if sample.min() < 0:  # Standardized or centered numbers have no black and no white.
        return None
    ink = sample - np.median(sample[:, FRAME], axis=1, keepdims=True)
    if np.abs(ink[:, FRAME]).mean() >= np.abs(ink).mean() / 2:  # A picture has a quiet frame.
        return None
    return PixelStyle(dark_ink=bool(ink.sum() < 0), white=_white(sample))


def _white(sample: np.ndarray) -> int | None:
    lit = sample[sample > 0]
    if lit.max() < 1.5:
        one_faint_image = (lit == 1).all() and sample.any(axis=1).sum() == 1
        return None if one_faint_image else 1
    # A few high values prove nothing: MinMaxScaler leaves them where no training image had ink.
    return 255 if np.mean(lit >= 1.5) > 0.75 else None


def require_same_style(
    given: PixelStyle | None, learned: PixelStyle | None, any_scale: bool = False
) -> None:
    """Refuse images that are stored in another way than the training images were."""
    if given is None or learned is None:
        return
    if given.dark_ink != learned.dark_ink:
        inks = {True: "dark ink on white", False: "bright ink on black"}
        raise ValueError(
            f"These images have {inks[given.dark_ink]}, but the training images have "
            f"{inks[learned.dark_ink]}. Invert them: {given.white or 255} - images."
        )
    if not any_scale and given.white and learned.white and given.white != learned.white:
        raise ValueError(
            f"These pixels are on a scale from 0 to {given.white}, but the training pixels run "
            f"from 0 to {learned.white}. Use the same scale for both: "
            f"images {'*' if given.white == 1 else '/'} 255."
        )
