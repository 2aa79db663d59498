"""The steps of `PatchPerceptron`: find the small pieces of digits, and describe images by them."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dojo_solutions.lessons.all_at_once import squared_distances
from dojo_solutions.lessons.patch_features import move_centers
from dojo_solutions.steps import steps


def cut_all_patches(images: np.ndarray, size: int, step: int) -> np.ndarray:
    """`cut_patches` for a stack of images, with no loop. Each image's rows follow the last's."""
    windows = sliding_window_view(images, (size, size), axis=(1, 2))
    return windows[:, ::step, ::step].reshape(-1, size * size)


def k_means(points: np.ndarray, count: int, random: np.random.Generator) -> np.ndarray:
    """`count` centers after ten rounds, starting from points that are picked at random."""
    centers = random.choice(points, count, replace=count > len(points))
    for _ in steps(range(10), "Rounds of k-means"):
        centers = move_centers(points, squared_distances(points, centers).argmin(axis=1), centers)
    return centers


def closeness(patches: np.ndarray, centers: np.ndarray) -> np.ndarray:
    """How much nearer each patch (row) is to each center (column) than to an average one, or 0."""
    squares = squared_distances(patches, centers).astype(np.float32)
    distances = np.sqrt(np.abs(squares))  # Rounding can leave a square a little below 0.
    return np.maximum(distances.mean(axis=1, keepdims=True) - distances, 0)


def pool_at_once(maps: np.ndarray, size: int) -> np.ndarray:
    """`pool` with no loop: each side is split into which block, and where in the block."""
    rows, columns, centers = maps.shape
    blocks = maps.reshape(rows // size, size, columns // size, size, centers)
    return blocks.mean(axis=(1, 3))
