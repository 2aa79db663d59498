"""Generated shapes for the shape judge: digits, pieces, several digits, and stray marks.

A shape is a mask about 56 pixels high. Its digits come from `made_up_digits`, or from MNIST's
training digits.
"""

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw

from dojo_helpers.data.mnist import load_mnist
from dojo_helpers.handwriting.photos.shape_judge import PIECE, SEVERAL, STRAY, thumbnail
from dojo_helpers.handwriting.photos.shapes import Blobs, box_of
from dojo_solutions.steps import steps
from tools.made_up_digits import Lines, write

HEIGHT = 56
BILINEAR = Image.Resampling.BILINEAR


def cropped(mask: np.ndarray) -> np.ndarray:
    return mask[box_of(mask)]


def drawn(lines: Lines, pen: float, height: float = HEIGHT) -> np.ndarray:
    """Strokes as a mask. `pen` is a share of the height."""
    points = np.concatenate(lines)
    corner, extent = points.min(axis=0), np.ptp(points, axis=0)
    scale, width = height / max(extent[1], extent[0] / 3), max(1, round(pen * height))
    canvas = Image.new("1", tuple((extent * scale).astype(int) + 2 * width + 2))
    draw = ImageDraw.Draw(canvas)
    for line in lines:
        line = (line - corner) * scale + width
        draw.line(line.ravel().tolist(), fill=1, width=width)
        for point in line if width > 2 else []:
            draw.ellipse([*(point - (width - 1) / 2), *(point + (width - 1) / 2)], fill=1)
    return cropped(np.asarray(canvas))


class Hand:
    """One writer with one pen. Each method makes a shape."""

    def __init__(self, mnist: tuple[np.ndarray, np.ndarray], rng: Generator) -> None:
        self.rng, self.mnist = rng, mnist if rng.random() < 0.4 else None
        self.pen = np.exp(rng.uniform(np.log(0.02), np.log(0.22)))

    def digit(self, stretch: float = 0) -> tuple[np.ndarray, int]:
        """A digit and its label. `stretch` is how much its width varies."""
        rng = self.rng
        height, wider = HEIGHT * rng.uniform(0.8, 1.2), np.exp(rng.normal(stretch / 3, stretch))
        if self.mnist is None:
            label = int(rng.integers(10))
            return drawn([line * [wider, 1] for line in write(label, rng)], self.pen, height), label
        index = rng.integers(len(self.mnist[1]))
        image = Image.fromarray(self.mnist[0][index].reshape(28, 28))
        ink = np.asarray(image.resize((int(1.4 * height * wider), int(1.4 * height)), BILINEAR))
        return cropped(ink > ink.max() * (0.65 - 2 * self.pen)), int(self.mnist[1][index])

    def worn(self, mask: np.ndarray) -> np.ndarray:
        """The shape as a photo may give it: with a gap in a stroke, or a stub of a printed line."""
        mask, points = mask.copy(), np.argwhere(mask)
        row, column = points[self.rng.integers(len(points))]
        if self.rng.random() < 0.15:
            mask[row : row + self.rng.integers(2, 6), max(column - 8, 0) : column + 8] = False
        elif self.rng.random() < 0.1:
            mask[row : row + 2, max(column - 7, 0) : column + 7] = True
        return mask

    def piece(self) -> np.ndarray:
        """What lies on one side of a straight cut through a digit."""
        while True:
            mask, label = self.digit(0.2)
            angle, (rows, columns) = self.rng.uniform(0, 2 * np.pi), np.indices(mask.shape)
            along = rows * np.sin(angle) + columns * np.cos(angle)
            piece = mask & (along <= np.quantile(along[mask], self.rng.uniform(0.15, 0.6)))
            if label != 1:
                return piece

    def beside(self, left: np.ndarray, right: np.ndarray, gap: np.integer, slip: int) -> np.ndarray:
        """Two shapes with this gap where they come nearest. Each slips up or down at random."""
        height = max(len(left), len(right)) + 2 * slip
        tops = (height - np.array([len(left), len(right)])) // 2 + self.rng.integers(-slip, slip, 2)
        left, right = (
            np.pad(shape, [(top, height - top - len(shape)), (0, 0)])
            for shape, top in zip((left, right), tops)
        )
        both = left.any(axis=1) & right.any(axis=1)
        room = (left[:, ::-1].argmax(axis=1) + right.argmax(axis=1))[both]
        room = min(room.min(initial=99), 0.6 * min(left.shape[1], right.shape[1]))
        start = max(0, left.shape[1] - int(room) + int(gap))
        mask = np.zeros((height, max(left.shape[1], start + right.shape[1])), bool)
        mask[:, : left.shape[1]] = left
        mask[:, start : start + right.shape[1]] |= right
        return cropped(mask)

    def several(self) -> np.ndarray:
        """Digits side by side, which may touch, or one above the other."""
        rng, mask = self.rng, self.digit()[0]
        if rng.random() < 0.2:
            return self.beside(mask.T, self.digit()[0].T, rng.integers(3, 24), slip=28).T
        for _ in range(rng.choice([1, 2, 3, 4], p=[0.8, 0.12, 0.05, 0.03])):
            other = self.digit()[0]
            slim = min(mask.shape[1], other.shape[1]) < 0.3 * HEIGHT  # Such 1s would melt together.
            apart = rng.random() < (0.85 if slim else 0.4)
            gap = rng.integers(2, 24) if apart else rng.integers(-3, 1)
            mask = self.beside(mask, other, gap, slip=rng.choice([4, 4, 12]))
        return mask

    def stray(self) -> np.ndarray:
        """A frame, a grid, a dash, a wedge of shadow, or a stain."""
        rng, kind = self.rng, self.rng.integers(6)
        width, pen = rng.uniform(0.65, 1.7), rng.uniform(0.01, 0.05)
        if kind == 0:
            lines = [np.array([[0, 0], [width, 0], [width, 1], [0, 1], [0, 0]])]
        elif kind == 1:
            rows, columns = (np.linspace(0, 1, rng.integers(low, 8)) for low in (3, 1))
            lines = [np.array([[-0.1, row], [width, row]]) for row in rows]
            lines += [np.array([[column * width, -0.1], [column * width, 1]]) for column in columns]
        elif kind == 2:
            lines = [np.array([[0, 0], [0.5, rng.normal(0, 0.03)], [1, rng.uniform(-0.4, 0.4)]])]
            pen *= 5
        else:
            return self.wedge() if kind == 3 else self.stain()
        turn = rng.normal(0, 0.04)
        return drawn([line @ [[1, turn], [-turn, 1]] for line in lines], pen)

    def wedge(self) -> np.ndarray:
        """A filled triangle or four-sided patch, too plump to be a 1."""
        while True:
            canvas = Image.new("1", (HEIGHT, HEIGHT))
            corners = self.rng.uniform(0, HEIGHT, 2 * self.rng.integers(3, 5))
            ImageDraw.Draw(canvas).polygon(corners.tolist(), fill=1)
            mask = cropped(np.asarray(canvas))
            if not is_slim(mask):
                return mask

    def stain(self) -> np.ndarray:
        """The largest blob in smooth noise: a blot if the noise is coarse, a mesh if it is fine."""
        while True:
            noise = self.rng.normal(
                0, 1, self.rng.choice([3, 5, 14, 24]) + self.rng.integers(0, 3, 2)
            )
            smooth = np.asarray(Image.fromarray(noise.astype(np.float32)).resize((HEIGHT, HEIGHT)))
            mask = smooth >= np.quantile(smooth, self.rng.uniform(0.45, 0.6))
            blobs = Blobs(mask)
            mask[mask] = blobs.area[blobs.at(*mask.nonzero())] == blobs.area.max()
            mask = cropped(mask)
            if not is_slim(mask):
                return mask


def is_slim(mask: np.ndarray) -> bool:
    """Whether a shape is upright and narrow enough to pass for a bold 1."""
    return bool(mask.sum(axis=1).max() < 0.4 * len(mask))


def made_up_marks(count: int, seed: int = 0) -> tuple[np.ndarray, np.ndarray]:
    """(thumbnails, classes). Half of the shapes are one digit, and have its label as the class."""
    rng, mnist = np.random.default_rng(seed), load_mnist()[:2]
    images = np.zeros((count, 784), np.uint8)
    classes = rng.choice([0, PIECE, SEVERAL, STRAY], count, p=[0.55, 0.1, 0.27, 0.08])
    for n in steps(range(count), "Making marks"):
        hand = Hand(mnist, rng)
        if classes[n] < PIECE:
            mask, classes[n] = hand.digit(stretch=0.22)
            mask = hand.worn(mask)
        else:
            mask = {PIECE: hand.piece, SEVERAL: hand.several, STRAY: hand.stray}[classes[n]]()
        images[n] = thumbnail(mask)
    return images, classes
