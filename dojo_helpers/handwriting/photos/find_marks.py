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
SMALLEST = 0.018  # A smaller share of the longer side is a speck.
FINALISTS = 12  # How many blobs of a guess get a close look.
MOST_BLOBS = 3000  # More than the digits that fit on a page, so only dust is left out.
LEAST_QUALITY = 0.2  # A picture with no better blob is blank.


def find_marks(picture: Image.Image) -> list[Mark]:
    """The mark that is most like writing, and then the other marks of the same pen."""
    colors = colors_of(picture)
    best: tuple[float, list[Mark]] = 0, []
    for dark_ink in colors, 255 - colors:
        plain = erase_rules(dark_ink)
        edges = edges_of(plain)
        for widest in WIDEST_PENS:
            best = max(best, Guess(plain, edges, widest).writing(), key=lambda found: found[0])
    return best[1]


class Guess:
    """The blobs that appear if no stroke is wider than `widest`. Arrays have one value a blob."""

    def __init__(self, colors: np.ndarray, edges: np.ndarray, widest: float) -> None:
        self.widest = widest
        self.contrast, self.faintest = contrast_of(colors, widest)
        # Ink has a third of the highest contrast nearby, so faint and bold strokes both survive.
        mask = self.contrast > np.maximum(grow(self.contrast, 8) // 3, self.faintest)
        self.blobs, self.labels = Blobs(mask), np.full(mask.shape, -1)
        self.labels[mask] = self.blobs.at(*mask.nonzero())
        self.strength = np.bincount(self.labels[mask], self.contrast[mask]) / self.blobs.area

        rim = outline(mask)
        owner = self.labels[rim]
        self.perimeter = np.bincount(owner)
        self.pen = 2 * self.blobs.area / self.perimeter
        self.sharpness = np.bincount(owner, np.sqrt(edges[rim])) / self.perimeter
        # All around a stroke runs an edge about as strong as the stroke. A shadow fades away.
        steepness = (edges[rim] + 1.0) / self.strength[owner]
        fit = np.minimum(2.5 * steepness, 2.5 / steepness).clip(0, 1)
        fit[outline(np.ones_like(mask))[rim]] = 0.7  # Where the picture ends, we cannot tell.
        self.clarity = np.bincount(owner, fit) / self.perimeter

    def writing(self) -> tuple[float, list[Mark]]:
        """How much writing this guess shows, and its marks, with the main one first."""
        quality, prominence = self._quality(), self._prominence()
        finalists = np.argsort(-quality * prominence)[:FINALISTS]
        finalists = finalists[quality[finalists] > LEAST_QUALITY]
        for n, verdict in zip(finalists, judge(self._mark(n).ink for n in finalists)):
            quality[n] *= (1 - verdict.stray - 0.4 * verdict.piece) * self._isolation(n)
        finalists = finalists[quality[finalists] > LEAST_QUALITY]
        if not len(finalists):
            return 0, []
        weights = (quality * prominence)[finalists]
        main = finalists[weights.argmax()]
        alike = self._same_pen(main)
        largest = np.argsort(-self.blobs.sizes)[:MOST_BLOBS]
        marks = [self._mark(n) for n in dict.fromkeys([main, *largest[alike[largest]]])]
        return float(np.linalg.norm(weights[alike[finalists]])), marks

    def _quality(self) -> np.ndarray:
        """From 0 to 1: clear, well above the noise, and neither a mesh, a speck nor a blot."""
        size, height, side = self.blobs.sizes, self.blobs.spans[:, 0], max(self.labels.shape)
        bold = np.interp(self.strength / self.faintest, [1.2, 2.2], [0, 1])
        simple = np.interp(self.perimeter / size, [9, 15], [1, 0])
        if self.widest == 1:
            fits_guess = height > 0.8 * len(self.labels)
        else:
            fits_guess = self.pen < 0.6 * self.widest * side
        possible = fits_guess & (size > SMALLEST * side) & (self.pen < 0.45 * height)
        return self.clarity**6 * bold * simple * possible

    def _prominence(self) -> np.ndarray:
        """A long, sharp, slender mark near the middle is what a person meant to photograph."""
        blobs = self.blobs
        off_center = np.hypot(*((blobs.starts + blobs.ends) / blobs.shape - 1).T)
        length = np.minimum(self.perimeter, 6 * blobs.sizes)
        plumpness = 3 * self.pen / blobs.sizes
        return length * self.sharpness / (1 + off_center**2) / (1 + plumpness**2)

    def _isolation(self, n: int) -> float:
        """1 for a blob on quiet paper, and 0 for one in a texture such as the grain of wood."""
        margin = self.blobs.sizes[n] // 4 + 5
        box = tuple(
            map(slice, (self.blobs.starts[n] - margin).clip(0), self.blobs.ends[n] + margin)
        )
        around = np.append(self.contrast[box][self.labels[box] != n], 0)
        return float(np.interp(np.percentile(around, 75) / self.strength[n], [0.1, 0.45], [1, 0]))

    def _same_pen(self, main: int) -> np.ndarray:
        """Which blobs could be other strokes of the pen that made `main`."""
        return (
            (self.strength > 0.35 * self.strength[main])
            & (abs(np.log(self.pen / self.pen[main])) < np.log(3.3))
            & (self.clarity > 0.8 * self.clarity[main])
            & (self.blobs.sizes > 0.08 * self.blobs.spans[main, 0])
            & (self.perimeter < 15 * self.blobs.sizes)
        )

    def _mark(self, n: int) -> Mark:
        box = tuple(map(slice, self.blobs.starts[n], self.blobs.ends[n]))
        return Mark(self.contrast[box] * (self.labels[box] == n), *self.blobs.starts[n].tolist())
