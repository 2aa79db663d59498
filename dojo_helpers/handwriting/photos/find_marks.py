"""Finding the marks that a pen made in a picture.

We do not know whether the ink is dark or light, or how wide the pen is. So each guess gives a
contrast image, a local threshold cuts that into connected blobs, and each blob is weighed by how
much it looks like writing. The guess with the weightiest blobs wins.
"""

import numpy as np
from PIL import Image

from dojo_helpers.handwriting.photos.contrast import colors_of, contrast_of, edges_of
from dojo_helpers.handwriting.photos.mark import Mark
from dojo_helpers.handwriting.photos.ruled_paper import erase_rules
from dojo_helpers.handwriting.photos.shape_judge import judge
from dojo_helpers.handwriting.photos.shapes import Blobs, grow, outline

WIDEST_PENS = (0.03, 0.12, 0.5, 1)  # As shares of the longer side. The last suits a tight crop.
SMALLEST = 12  # In pixels. Less is a speck, and up to five times this must be all the bolder.
FINALISTS = 12  # How many blobs of a guess get a close look.
MOST_BLOBS = 3000  # More than the digits that fit on a page, so only dust is left out.
LEAST_QUALITY = 0.2  # A picture with no better blob is blank.


def find_marks(picture: Image.Image) -> list[Mark]:
    """The mark that is most like writing, and then the other marks of the same pen."""
    weight, marks = _best_guess(picture, from_afar=False)
    # Blurry, dotted or crayon strokes are clear only from afar.
    if (zoom := round(max(picture.size) / 200)) > 1:
        far_weight, far_marks = _best_guess(picture.reduce(zoom), from_afar=True)
        if far_weight * zoom > 2 * weight and judge([far_marks[0].ink])[0].digit > 0.6:
            return [mark.enlarged(zoom) for mark in far_marks]
    return marks


def _best_guess(picture: Image.Image, from_afar: bool) -> tuple[float, list[Mark]]:
    colors, guesses = colors_of(picture), []
    for dark_ink in colors, 255 - colors:
        plain, edges = erase_rules(dark_ink), edges_of(dark_ink)
        guesses += [Guess(plain, edges, widest).writing(from_afar) for widest in WIDEST_PENS]
    return max(guesses, key=lambda guess: guess[0])


class Guess:
    """The blobs that appear if no stroke is wider than `widest`. Arrays have one value a blob."""

    def __init__(self, colors: np.ndarray, edges: np.ndarray, widest: float) -> None:
        self.colors, self.widest = colors, widest
        self.contrast, self.faintest = contrast_of(colors, widest)
        # Ink has a third of the highest contrast nearby, so faint and bold strokes both survive.
        mask = self.contrast > np.maximum(grow(self.contrast, 8) // 3, self.faintest)
        self.blobs, self.labels = Blobs(mask), np.full(mask.shape, -1)
        self.labels[mask] = self.blobs.at(*mask.nonzero())
        self.off_center = abs((self.blobs.starts + self.blobs.ends) / mask.shape - 1)
        self.strength = np.bincount(self.labels[mask], self.contrast[mask]) / self.blobs.area

        rim = outline(mask)
        owner = self.labels[rim]
        self.perimeter = np.bincount(owner)
        self.pen = 2 * self.blobs.area / self.perimeter
        self.sharpness = np.bincount(owner, np.sqrt(edges[rim], dtype=float)) / self.perimeter
        # All around a stroke runs an edge about as strong as the stroke. A shadow fades away.
        steepness = (edges[rim] + 1.0) / self.strength[owner]
        fit = np.minimum(2.5 * steepness, 2.5 / steepness).clip(0, 1)
        # A tight crop may cut off a quarter of the outline. It cuts off half of a table's.
        is_cut = outline(np.ones_like(mask))[rim]
        cut = np.bincount(owner, is_cut)
        self.runs_off = cut > 0
        seen = self.perimeter - np.minimum(cut, self.perimeter / 4)
        self.clarity = np.bincount(owner, fit * ~is_cut) / seen

    def writing(self, from_afar: bool) -> tuple[float, list[Mark]]:
        """How much writing this guess shows, and its marks, with the main one first."""
        quality, prominence = self._quality(), self._prominence()
        if from_afar:  # Shadows and tables look clear too, but are faint or run off the picture.
            quality *= (self.strength > 100) & ~self.runs_off
        finalists = np.argsort(-quality * prominence)[:FINALISTS]
        finalists = finalists[quality[finalists] > LEAST_QUALITY]
        for n, verdict in zip(finalists, judge(self._mark(n).ink for n in finalists)):
            quality[n] *= (1 - verdict.stray - 0.4 * verdict.piece) * self._isolation(n)
            quality[n] *= not self._is_rim(n)
        finalists = finalists[quality[finalists] > LEAST_QUALITY]
        if not len(finalists):
            return 0, []
        weights = (quality * prominence)[finalists]
        main = finalists[weights.argmax()]
        alike = self._same_pen(main)
        largest = np.argsort(-self.blobs.sizes)[:MOST_BLOBS]
        others = [n for n in largest[alike[largest]] if n != main and not self._is_rim(n)]
        marks = [self._mark(n) for n in [main, *others]]
        if len(marks) > 30 and judge([marks[0].ink])[0].piece > 0.5:
            return 0, []  # Dozens of marks, and even the best is no whole digit: dust or a texture.
        return float(np.linalg.norm(weights[alike[finalists]])), marks

    def _quality(self) -> np.ndarray:
        """From 0 to 1: clear, bold, away from the border, and not a mesh, a speck or a blot."""
        size, height, side = self.blobs.sizes, self.blobs.spans[:, 0], max(self.labels.shape)
        visibility = self.strength / self.faintest * np.minimum(size / (5 * SMALLEST), 1)
        visibility[self.runs_off] /= 2.5  # As printed lines do, so it must be bolder than they are.
        bold = np.interp(visibility, [1.2, 2.2], [0, 1])
        simple = np.interp(self.perimeter / size, [9, 15], [1, 0])
        inside = np.interp(self.off_center.max(axis=1), [0.8, 0.92], [1, 0])
        if self.widest == 1:
            fits_guess = height > 0.7 * len(self.labels)
        else:
            fits_guess = self.pen < 0.6 * self.widest * side
        possible = (
            fits_guess & (height > np.maximum(SMALLEST, size / 7)) & (self.pen < 0.45 * height)
        )
        return self.clarity**6 * bold * simple * inside * possible

    def _prominence(self) -> np.ndarray:
        """A long, sharp, slender mark near the middle is what a person meant to photograph."""
        length = np.minimum(self.perimeter, 6 * self.blobs.sizes)
        plumpness = 3 * self.pen / self.blobs.sizes
        return length * self.sharpness / (1 + (self.off_center**2).sum(axis=1)) / (1 + plumpness**2)

    def _isolation(self, n: int) -> float:
        """1 for a blob on quiet paper, and 0 for one in a texture such as the grain of wood."""
        box = self._box(n, margin=self.blobs.sizes[n] // 4 + 5)
        clutter = np.percentile(self.contrast[box] * (self.labels[box] != n), 80)
        return float(np.interp(clutter / self.strength[n], [0.15, 0.5], [1, 0]))

    def _is_rim(self, n: int) -> bool:
        """Whether a lone stroke parts light from dark, as the rim of a shadow or a sheet does."""
        box = self._box(n, margin=int(self.pen[n]) + 8)
        paper = self.colors[:, *box].min(axis=0)[self.labels[box] < 0]
        if self.perimeter[n] > 3 * self.blobs.sizes[n] or not len(paper):
            return False
        return bool(np.ptp(np.percentile(paper, [20, 80])) > 0.8 * self.strength[n])

    def _same_pen(self, main: int) -> np.ndarray:
        """Which blobs could be other strokes of the pen that made `main`."""
        (height, width), size = self.blobs.spans.T, self.blobs.sizes
        is_underline = (width > 1.3 * size[main]) & (height < 0.5 * height[main])
        return (
            (self.strength > 0.35 * self.strength[main])
            & (abs(np.log(self.pen / self.pen[main])) < np.log(3.3))
            & (self.clarity > 0.8 * self.clarity[main])
            & (size > 0.08 * height[main])
            & (self.perimeter < 15 * size)
            & ~is_underline
        )

    def _box(self, n: int, margin: int = 0) -> tuple[slice, ...]:
        starts, ends = self.blobs.starts[n] - margin, self.blobs.ends[n] + margin
        return tuple(map(slice, starts.clip(0), ends))

    def _mark(self, n: int) -> Mark:
        box = self._box(n)
        return Mark(self.contrast[box] * (self.labels[box] == n), *self.blobs.starts[n].tolist())
