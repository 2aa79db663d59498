"""Lesson 09: one answer to each idea card, in the plain Python of the evening's lessons."""

import math

Pixels = list[float]


def lean(pixels: Pixels, amount: float) -> Pixels:
    """The starter card's tool, which the lesson gives."""
    image: Pixels = [0] * 784
    for row in range(28):
        step = round(amount * (14 - row))
        for column in range(28):
            if 0 <= column + step < 28:
                image[row * 28 + column + step] = pixels[row * 28 + column]
    return image


def leaning(pixels: Pixels) -> list[Pixels]:
    return [lean(pixels, 0.2), lean(pixels, -0.2)]


def black_and_white(pixels: Pixels) -> Pixels:
    return [255 if pixel > 127 else 0 for pixel in pixels]


def my_distance(a: Pixels, b: Pixels) -> float:
    """With the power 3."""
    total: float = 0
    for x, y in zip(a, b):
        total += abs(x - y) ** 3
    return total


def same_ink(pixels: Pixels) -> Pixels:
    length = math.sqrt(sum([pixel * pixel for pixel in pixels]))
    if length == 0:
        return pixels
    return [pixel / length for pixel in pixels]


def mirrored(pixels: Pixels) -> list[Pixels]:
    image = []
    for start in range(0, 784, 28):
        image += pixels[start : start + 28][::-1]
    return [image]


def shifted(pixels: Pixels) -> list[Pixels]:
    """Left, right, up and down. The border is black, so ink seldom wraps into the next row."""
    left, right = pixels[1:] + [0], [0] + pixels[:-1]
    up, down = pixels[28:] + [0] * 28, [0] * 28 + pixels[:-28]
    return [left, right, up, down]


def shrink(pixels: Pixels) -> Pixels:
    small = []
    for row in range(0, 28, 2):
        for column in range(0, 28, 2):
            i = row * 28 + column
            small.append((pixels[i] + pixels[i + 1] + pixels[i + 28] + pixels[i + 29]) / 4)
    return small


def blur(pixels: Pixels) -> Pixels:
    """The mean of each pixel and the four beside it. The top and bottom rows stay as they are."""
    blurred = pixels[:]
    for i in range(28, 784 - 28):
        around = pixels[i - 1] + pixels[i + 1] + pixels[i - 28] + pixels[i + 28]
        blurred[i] = (pixels[i] + around) / 5
    return blurred


def straighten(pixels: Pixels) -> Pixels:
    """Slide each row sideways, so that the line through the ink stands upright."""
    inked = [(i // 28, i % 28, pixels[i]) for i in range(784) if pixels[i] > 0]
    total = sum([ink for row, column, ink in inked])
    if total == 0:
        return pixels
    middle_row = sum([row * ink for row, column, ink in inked]) / total
    middle_column = sum([column * ink for row, column, ink in inked]) / total
    lean, height = 0.0, 0.0
    for row, column, ink in inked:
        lean += ink * (row - middle_row) * (column - middle_column)
        height += ink * (row - middle_row) ** 2
    slant = lean / height if height > 0 else 0

    upright = [0.0] * 784
    for row, column, ink in inked:
        place = column - slant * (row - middle_row) + 13.5 - middle_column
        left = math.floor(place)
        if 0 <= left < 27:  # The ink lands between two pixels, and each gets its share.
            upright[row * 28 + left] += ink * (left + 1 - place)
            upright[row * 28 + left + 1] += ink * (place - left)
    return upright


def edge_directions(pixels: Pixels) -> Pixels:
    """For each block of 4 × 4 pixels, how much edge faces each of eight directions."""
    totals = [0.0] * (7 * 7 * 8)
    for row in range(1, 27):
        for column in range(1, 27):
            i = row * 28 + column
            across, down = pixels[i + 1] - pixels[i - 1], pixels[i + 28] - pixels[i - 28]
            if across != 0 or down != 0:
                direction = round(math.atan2(down, across) / (math.pi / 4)) % 8
                block = row // 4 * 7 + column // 4
                totals[block * 8 + direction] += math.hypot(across, down)
    return [math.sqrt(total) for total in totals]


def my_own(pixels: Pixels) -> Pixels:
    """Thicker strokes: each pixel takes the most ink of itself, its left and its upper neighbor."""
    thick = pixels[:]
    for i in range(28, 784):
        thick[i] = max(pixels[i], pixels[i - 1], pixels[i - 28])
    return thick
