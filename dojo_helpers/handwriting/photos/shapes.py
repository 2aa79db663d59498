"""Dilating, eroding and labeling shapes. Rows and columns are the last two axes of an array."""

import numpy as np


def _sweep(image: np.ndarray, reach: int, pick: np.ufunc) -> np.ndarray:
    """`pick` over the square around each pixel, by windows that double. It loses a border."""
    for _ in range(2):
        covered = 1
        while covered <= 2 * reach:
            step = min(covered, 2 * reach + 1 - covered)
            image, covered = pick(image[..., :-step, :], image[..., step:, :]), covered + step
        image = image.swapaxes(-1, -2)
    return image


def _extend(image: np.ndarray, by: int) -> np.ndarray:
    return np.pad(image, [(0, 0)] * (image.ndim - 2) + [(by, by)] * 2, mode="edge")


def dilate(image: np.ndarray, reach: int) -> np.ndarray:
    """The highest value within `reach` rows and columns of each pixel."""
    return _sweep(_extend(image, reach), reach, np.maximum)


def erode(image: np.ndarray, reach: int) -> np.ndarray:
    return _sweep(_extend(image, reach), reach, np.minimum)


def fill_valleys(image: np.ndarray, reach: int) -> np.ndarray:
    """Paint over whatever is dark and under 2 × `reach` wide, unless it runs off the image."""
    return _sweep(_sweep(_extend(image, 2 * reach), reach, np.maximum), reach, np.minimum)


def soften(image: np.ndarray) -> np.ndarray:
    """A 3 × 3 blur of uint8 values."""
    wide = _extend(image, 1).astype(np.uint16)
    wide = wide[..., :-2, :] + 2 * wide[..., 1:-1, :] + wide[..., 2:, :]
    return ((wide[..., :-2] + 2 * wide[..., 1:-1] + wide[..., 2:] + 8) >> 4).astype(np.uint8)


def outline(mask: np.ndarray) -> np.ndarray:
    """The pixels of a mask that have a gap above, below or beside them."""
    wide = np.pad(mask, 1)
    return mask & ~(wide[:-2, 1:-1] & wide[2:, 1:-1] & wide[1:-1, :-2] & wide[1:-1, 2:])


class Blobs:
    """The connected parts of a mask, each with its box and its area."""

    def __init__(self, mask: np.ndarray) -> None:
        self._stride = mask.shape[1] + 2
        flat = np.pad(mask, ((0, 0), (1, 1))).ravel()
        changes = np.flatnonzero(flat[1:] != flat[:-1])
        starts, ends = changes[::2], changes[1::2]
        self._run_ends = ends
        # Each run of pixels touches the runs from `first` to before `last` in the row above.
        first = np.searchsorted(ends, starts - self._stride)
        last = np.searchsorted(starts, ends - self._stride, side="right")
        lower = np.repeat(np.arange(len(starts)), last - first)
        upper = np.arange(len(lower)) + (last - np.cumsum(last - first))[lower]
        root = np.arange(len(starts))
        while (apart := root[lower] != root[upper]).any():
            lower, upper = lower[apart], upper[apart]
            a, b = root[lower], root[upper]
            root[np.maximum(a, b)] = np.minimum(a, b)
            while (root[root] != root).any():
                root = root[root]
        firsts, self._owner = np.unique(root, return_inverse=True)
        self.count = len(firsts)
        rows, columns = np.divmod(starts, self._stride)
        self.area = np.bincount(self._owner, ends - starts, self.count)
        self.starts = np.column_stack([rows, columns])[firsts]  # Top and left.
        self.ends = self.starts.copy()  # One past the bottom and the right.
        np.minimum.at(self.starts[:, 1], self._owner, columns)
        np.maximum.at(self.ends[:, 0], self._owner, rows + 1)
        np.maximum.at(self.ends[:, 1], self._owner, columns + ends - starts)
        self.spans = self.ends - self.starts
        self.sizes = self.spans.max(axis=1)

    def at(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        """Which blob each of these pixels of the mask belongs to."""
        return self._owner[np.searchsorted(self._run_ends, rows * self._stride + columns, "right")]


def box_of(mask: np.ndarray) -> tuple[slice, ...]:
    used = (np.flatnonzero(mask.any(axis=axis)) for axis in (1, 0))
    return tuple(slice(line[0], line[-1] + 1) for line in used)
