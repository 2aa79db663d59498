"""Data augmentation that moves, turns, stretches and bends images, as another hand would."""

import numpy as np

PLACES = np.indices((28, 28), dtype=np.float32).reshape(2, 784)  # Each pixel's row and column.
_DOWN, _ACROSS = PLACES / 13.5 - 1  # The same, from -1 to 1.

# A warp is a random mix of these patterns, which say how far each pixel moves.
PATTERNS = np.array(
    [
        np.full(784, 0.6),  # The whole image moves.
        _DOWN,  # These two turn, slant and stretch it.
        _ACROSS,
        0.4 * np.cos(4 * _DOWN),  # These three bend it.
        0.4 * np.cos(4 * _ACROSS),
        0.4 * np.sin(4 * _DOWN) * np.sin(4 * _ACROSS),
    ],
    dtype=np.float32,
)
FRAMED = 31  # A black border: one pixel before the image, and two after it.


def random_moves(shift: float, random: np.random.Generator) -> np.ndarray:
    """How far down (first row) and right (second row) each pixel looks for its new value."""
    return random.uniform(-shift, shift, (2, len(PATTERNS))).astype(np.float32) @ PATTERNS


def warp(stack: np.ndarray, moves: np.ndarray) -> np.ndarray:
    """Warp all the images of a (28, 28, images) stack alike, by bilinear interpolation."""
    framed = np.zeros((FRAMED, FRAMED, stack.shape[2]), dtype=np.float32)
    framed[1:29, 1:29] = stack
    pixels = framed.reshape(FRAMED * FRAMED, -1)
    fractions, whole = np.modf((PLACES + moves + 1).clip(0, 29))
    down, right = fractions[:, :, None]
    top_left = (whole[0] * FRAMED + whole[1]).astype(int)
    upper = _blend(pixels[top_left], pixels[top_left + 1], right)
    lower = _blend(pixels[top_left + FRAMED], pixels[top_left + FRAMED + 1], right)
    return _blend(upper, lower, down).reshape(stack.shape)


def _blend(start: np.ndarray, end: np.ndarray, share: np.ndarray) -> np.ndarray:
    return start + share * (end - start)
