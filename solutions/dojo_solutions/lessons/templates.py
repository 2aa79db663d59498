"""Templates: a drawing of each digit, as an image."""

from collections.abc import Sequence

import numpy as np

SHEET = """
.#####. ...#... .#####. .#####. .#...#. .#####. .#####. .#####. .#####. .#####.
.#...#. ...#... .....#. .....#. .#...#. .#..... .#..... .....#. .#...#. .#...#.
.#...#. ...#... .....#. .....#. .#...#. .#..... .#..... .....#. .#...#. .#...#.
.#...#. ...#... .#####. .#####. .#####. .#####. .#####. .....#. .#####. .#####.
.#...#. ...#... .#..... .....#. .....#. .....#. .#...#. .....#. .#...#. .....#.
.#...#. ...#... .#..... .....#. .....#. .....#. .#...#. .....#. .#...#. .....#.
.#####. ...#... .#####. .#####. .....#. .#####. .#####. .....#. .#####. .#####.
"""


def lcd_drawing(digit: int) -> list[str]:
    rows = []
    for line in SHEET.strip().splitlines():
        pieces = line.split()
        rows.append(pieces[digit])
    return rows


def drawing_to_image(drawing: Sequence[str]) -> np.ndarray:
    rows = []
    for line in drawing:
        pixels = []
        for mark in line:
            pixels.append(255 if mark == "#" else 0)
        rows.append(pixels)
    return np.array(rows)


def stretch(image: np.ndarray, height: int, width: int) -> np.ndarray:
    old_height, old_width = image.shape
    rows = np.arange(height) * old_height // height
    columns = np.arange(width) * old_width // width
    taller = image[rows]
    return taller[:, columns]
