"""A piece of ink and its place in the picture."""

from dataclasses import dataclass

import numpy as np

from dojo_helpers.handwriting.photos.shapes import box_of


@dataclass(eq=False)
class Mark:
    """`ink` is cropped to the mark, and holds its contrast, with 0 around the strokes."""

    ink: np.ndarray
    top: int
    left: int

    def __post_init__(self) -> None:
        self.height, self.width = self.ink.shape
        self.bottom, self.right = self.top + self.height, self.left + self.width

    def part(self, mask: np.ndarray) -> "Mark":
        rows, columns = box_of(ink := self.ink * mask)
        return Mark(ink[rows, columns], self.top + rows.start, self.left + columns.start)

    def enlarged(self, zoom: int) -> "Mark":
        return Mark(self.ink.repeat(zoom, 0).repeat(zoom, 1), self.top * zoom, self.left * zoom)

    def joined(self, other: "Mark") -> "Mark":
        top, left = min(self.top, other.top), min(self.left, other.left)
        bottom, right = max(self.bottom, other.bottom), max(self.right, other.right)
        ink = np.zeros((bottom - top, right - left), np.uint8)
        for mark in self, other:
            ink[mark.top - top :, mark.left - left :][: mark.height, : mark.width] |= mark.ink
        return Mark(ink, top, left)

    def is_level_with(self, other: "Mark") -> bool:
        """Whether the two could be neighbors on a line of writing."""
        overlap = min(self.bottom, other.bottom) - max(self.top, other.top)
        shorter, taller = sorted([self.height, other.height])
        return overlap > 0.3 * shorter and shorter > 0.4 * taller

    def is_ring_around(self, other: "Mark") -> bool:
        """Whether it goes all around other writing, as a circle or a box around a digit does."""
        before = min(other.left - self.left, other.top - self.top)
        after = min(self.right - other.right, self.bottom - other.bottom)
        return min(before, after) > self.height / 12 and other.height > self.height / 3

    def runs_off(self, size: tuple[int, int]) -> bool:
        """Whether it reaches the edge of a picture of this width and height."""
        return min(self.left, self.top, size[0] - self.right, size[1] - self.bottom) < 2
