"""Notices images whose pixels are on another scale, or inverted, compared with the training images.

A model would give such images wrong labels without any error. Only tables that look like 28 × 28
pictures are judged, and only by a sample of their rows, so the check takes under a millisecond.
"""

from typing import NamedTuple

import numpy as np

PIXELS = 28 * 28
SAMPLE = 32
FRAME = np.pad(np.zeros((26, 26), bool), 1, constant_values=True).ravel()  # The outermost pixels.
ROUGHEST = 1.25  # Neighbors differ by 0.5 of the mean ink in digits, and by 1.4 to 2 in noise.
OTHER_SCALE = 1.8  # Images that are this many times brighter or dimmer are on another scale.
FAINTEST = 100  # But one or two images may be this many times dimmer: the pen may have been faint.


class PixelStyle(NamedTuple):
    """How a table of images is stored. Blank images don't count in any of these."""

    dark_ink: bool
    white: float | None  # The brightest pixel, or None if any scale will do.
    usual_peak: float = 0  # The median of each image's brightest pixel.
    usual_lit: float = 0  # The median of the pixels above 0.
    negative: float = 0  # The share of pixels below 0, as after a StandardScaler.
    images: int = 0  # How many were looked at.


def pixel_style(rows: np.ndarray) -> PixelStyle | None:
    """How these images are stored. None for blank images, and for tables that are not pictures."""
    if rows.shape[1] != PIXELS or not len(rows):
        return None
    sample = _sample(rows)
    ink = sample - np.median(sample[:, FRAME], axis=1, keepdims=True)
    if not _looks_like_pictures(ink):
        return None
    inked = sample[ink.any(axis=1)]
    if inked.min() < 0:  # Standardized or centered numbers have no black and no white.
        return PixelStyle(dark_ink=False, white=None, negative=float(np.mean(inked < 0)))
    return PixelStyle(
        dark_ink=bool(ink.sum() < 0),
        white=float(inked.max()),
        usual_peak=float(np.median(inked.max(axis=1))),
        usual_lit=float(np.median(inked[inked > 0])),
        images=len(inked),
    )


def paper_color(rows: np.ndarray) -> float:
    """The background of these images: the median of their outermost pixels."""
    return float(np.median(_sample(rows)[:, FRAME]))


def _sample(rows: np.ndarray) -> np.ndarray:
    return rows[:: 1 + len(rows) // SAMPLE].astype(float)


def _looks_like_pictures(ink: np.ndarray) -> bool:
    """A picture has little ink in its frame, and each pixel is much like the one below it."""
    amount = np.abs(ink).mean()
    roughness = np.abs(ink[:, 28:] - ink[:, :-28]).mean()
    return bool(np.abs(ink[:, FRAME]).mean() < amount / 2 and roughness < ROUGHEST * amount)


def require_same_style(
    given: PixelStyle | None, learned: PixelStyle | None, any_scale: bool = False
) -> None:
    """Refuse images that are stored in another way than the training images were."""
    if given is None or learned is None:
        return
    if given.negative or learned.negative:
        fewer, more = sorted([given.negative, learned.negative])
        if not fewer and more > 0.5 and not any_scale:
            raise ValueError(
                f"Of these pixels, {given.negative:.0%} are below 0, but {learned.negative:.0%} of "
                "the training pixels are. Use the same scale for both: center or standardize "
                "both, or neither."
            )
    elif given.dark_ink != learned.dark_ink:
        inks = {True: "dark ink on white", False: "bright ink on black"}
        raise ValueError(
            f"These images have {inks[given.dark_ink]}, but the training images have "
            f"{inks[learned.dark_ink]}. Invert them: {given.white or 255:.6g} - images."
        )
    elif not any_scale and given.white and learned.white:
        # A few high values prove nothing: MinMaxScaler leaves them where training had no ink.
        too_bright = given.usual_lit > OTHER_SCALE * learned.white
        limit = OTHER_SCALE if given.images > 2 else FAINTEST
        barely_inked = given.images == 1 and given.white == given.usual_lit == 1
        too_dim = given.white * limit < learned.usual_peak and not barely_inked
        if too_bright or too_dim:
            raise ValueError(
                f"These pixels are on a scale from 0 to {given.white:.6g}, but the training pixels "
                f"run from 0 to {learned.white:.6g}. Use the same scale for both: "
                f"images / {given.white:.6g} * {learned.white:.6g}."
            )
