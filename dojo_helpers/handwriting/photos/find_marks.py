"""Finding the marks that a pen made in a picture.

We do not know whether the ink is dark or light, or how wide the pen is. So each guess gives a
contrast image, a local threshold cuts that into connected blobs, and each blob is weighed by how
much it looks like writing. The guess with the weightiest blobs wins.
"""

from typing import NamedTuple

import numpy as np
from PIL import Image

from dojo_helpers.handwriting.photos.contrast import colors_of, contrast_of, edges_of
from dojo_helpers.handwriting.photos.mark import Mark
from dojo_helpers.handwriting.photos.ruled_paper import erase_rules
from dojo_helpers.handwriting.photos.shape_judge import judge_shapes
from dojo_helpers.handwriting.photos.shapes import Blobs, dilate, outline

WIDEST_PENS = (0.03, 0.12, 0.5, 1)  # As shares of the longer side. The last suits a tight crop.
SMALLEST = 12  # In pixels. Less is too small to read, and up to five times this must be bolder.
FINALISTS = 12  # How many blobs of a guess the shape judge sees.
MOST_BLOBS = 3000  # More than the digits that fit on a page, so only dust is left out.
LEAST_QUALITY = 0.2  # A picture with no better blob has no writing.
CLEAR = 0.7  # But it is not blank if a stroke has this much visibility.
BOLD = (1.2, 2.2)  # The boldness of a blob that is barely visible, and of one that fully is.
RIM, AT_RIM = 0.8, 1 / 3  # Far from the middle are shadows and tables, so contrast counts less.
EDGE_SLACK = 2.5  # A stroke's edge is as strong as the stroke, within this factor.
PLUMPEST = 0.45  # A blob whose pen is wider than this share of its size is a blot.
LONGEST = 15  # A blob whose outline is this many times its height is a mesh or a printed line.
FAR_SIDE, FAR_STRENGTH = 200, 30  # The size of the view from afar, and the least contrast there.
SAME_STRENGTH, SAME_CLARITY = 0.35, 0.8  # Other strokes have at least this much of the main one's.
LIKELY = 0.6  # What is seen from afar counts only if it is a digit with this probability.
SPECK = 0.08  # Less than this share of the main mark's height is a speck.


class Writing(NamedTuple):
    """With a `weight` of 0, nothing looks like a digit, and `marks` is whatever ink there is."""

    weight: float
    marks: list[Mark]  # The main one first.
    boldness: float = 0  # How far the main mark stands out from the noise.


def find_marks(picture: Image.Image) -> Writing:
    """The mark that is most like writing, and then the other marks of the same pen."""
    near = _best_guess(picture, from_afar=False)
    # Blurry, dotted or crayon strokes are clear only from afar.
    if (zoom := round(max(picture.size) / FAR_SIDE)) > 1:
        far = _best_guess(picture.reduce(zoom), from_afar=True)
        marks = [mark.enlarged(zoom) for mark in far.marks]
        if far.weight * zoom > 2 * near.weight and judge_shapes([marks[0].ink])[0].digit > LIKELY:
            return far._replace(marks=marks)
        if not near.marks:
            return Writing(0, marks)
    return near


def _best_guess(picture: Image.Image, from_afar: bool) -> Writing:
    colors, guesses = colors_of(picture), []
    for dark_ink in colors, 255 - colors:
        plain, edges = erase_rules(dark_ink), edges_of(dark_ink)
        guesses += [Guess(plain, edges, widest).writing(from_afar) for widest in WIDEST_PENS]
    return max(guesses, key=lambda guess: (guess.weight, bool(guess.marks)))


class Guess:
    """The blobs that appear if no stroke is wider than `widest`. Arrays have one value a blob."""

    def __init__(self, colors: np.ndarray, edges: np.ndarray, widest: float) -> None:
        self.widest = widest
        self.contrast, self.faintest = contrast_of(colors, widest)
        # Ink has a third of the highest contrast nearby, so faint and bold strokes both survive.
        mask = self.contrast > np.maximum(dilate(self.contrast, 8) // 3, self.faintest)
        self.blobs, self.labels = Blobs(mask), np.full(mask.shape, -1)
        self.labels[mask] = self.blobs.at(*mask.nonzero())
        self.off_center = abs((self.blobs.starts + self.blobs.ends) / mask.shape - 1).max(axis=1)
        self.strength = np.bincount(self.labels[mask], self.contrast[mask]) / self.blobs.area

        rim = outline(mask)
        owner = self.labels[rim]
        self.perimeter = np.bincount(owner)
        self.pen = 2 * self.blobs.area / self.perimeter
        self.sharpness = np.bincount(owner, np.sqrt(edges[rim], dtype=float)) / self.perimeter
        # All around a stroke runs an edge about as strong as the stroke. A shadow fades away.
        steepness = (edges[rim] + 1.0) / self.strength[owner]
        fit = np.minimum(EDGE_SLACK * steepness, EDGE_SLACK / steepness).clip(0, 1)
        # A tight crop may cut off a quarter of the outline. It cuts off half of a table's.
        is_cut = outline(np.ones_like(mask))[rim]
        cut = np.bincount(owner, is_cut)
        self.runs_off = cut > 0
        seen = self.perimeter - np.minimum(cut, self.perimeter / 4)
        self.clarity = np.bincount(owner, fit * ~is_cut) / seen

    def writing(self, from_afar: bool) -> Writing:
        """How much writing this guess shows, and its marks."""
        boldness = self._boldness()
        visibility = np.interp(boldness, BOLD, [0, 1]) * self.clarity**6
        if from_afar:  # Shadows and tables look clear too, but are faint or run off the picture.
            visibility *= (self.strength > FAR_STRENGTH) & ~self.runs_off
        quality = visibility * self._could_be_a_digit()
        # A long, sharp mark near the middle is what a person meant to photograph.
        prominence = self.perimeter * self.sharpness / (1 + self.off_center**2)
        finalists = np.argsort(-quality * prominence)[:FINALISTS]
        finalists = finalists[quality[finalists] > LEAST_QUALITY]
        for n, verdict in zip(finalists, judge_shapes(self._mark(n).ink for n in finalists)):
            quality[n] *= 1 - verdict.stray - 0.4 * verdict.piece
        finalists = finalists[quality[finalists] > LEAST_QUALITY]
        if not len(finalists):
            is_stroke = (self.pen < PLUMPEST / 2 * self.blobs.sizes) & ~self.runs_off
            return Writing(0, self._marks(is_stroke & (visibility > CLEAR)))
        weights = (quality * prominence)[finalists]
        main = finalists[weights.argmax()]
        alike = self._same_pen(main)
        weight = float(np.linalg.norm(weights[alike[finalists]]))
        marks = [self._mark(main), *self._marks(alike & (np.arange(len(alike)) != main))]
        return Writing(weight, marks, boldness[main])

    def _boldness(self) -> np.ndarray:
        """How many times the faintest contrast each blob has; less if it is small or at the rim."""
        at_rim = self.runs_off | (self.off_center > RIM)
        share = np.minimum(self.blobs.sizes / (5 * SMALLEST), np.where(at_rim, AT_RIM, 1))
        return share * self.strength / self.faintest

    def _could_be_a_digit(self) -> np.ndarray:
        """Which blobs are tall enough, are no blots or meshes, and fit this guess at the pen."""
        height = self.blobs.spans[:, 0]
        if self.widest == 1:
            fits_guess = height > 0.7 * len(self.labels)
        else:
            fits_guess = self.pen < 0.6 * self.widest * max(self.labels.shape)
        is_stroke = (self.pen < PLUMPEST * height) & (self.perimeter < LONGEST * height)
        return fits_guess & is_stroke & (height > SMALLEST)

    def _same_pen(self, main: int) -> np.ndarray:
        """Which blobs could be strokes of the pen that made `main`."""
        return (
            (self.strength > SAME_STRENGTH * self.strength[main])
            & (self.clarity > SAME_CLARITY * self.clarity[main])
            & (self.blobs.sizes > SPECK * self.blobs.spans[main, 0])
        )

    def _marks(self, chosen: np.ndarray) -> list[Mark]:
        largest = np.argsort(-self.blobs.sizes)[:MOST_BLOBS]
        return [self._mark(n) for n in largest[chosen[largest]]]

    def _mark(self, n: int) -> Mark:
        box = tuple(map(slice, self.blobs.starts[n], self.blobs.ends[n]))
        return Mark(self.contrast[box] * (self.labels[box] == n), *self.blobs.starts[n].tolist())
