"""Patch features: small pieces of images, their centers, and whitening."""

import numpy as np


def cut_patches(image: np.ndarray, size: int, step: int) -> np.ndarray:
    """Return the size × size patches, `step` pixels apart, each as one flat row."""
    height, width = image.shape
    patches = []
    for top in range(0, height - size + 1, step):
        for left in range(0, width - size + 1, step):
            patches.append(image[top : top + size, left : left + size].ravel())
    return np.array(patches)


def move_centers(points: np.ndarray, nearest: np.ndarray, centers: np.ndarray) -> np.ndarray:
    """Return new centers, each the mean of its points. A center with no points stays."""
    moved = centers.astype(float)
    for number in range(len(centers)):
        members = points[nearest == number]
        if len(members) > 0:
            moved[number] = members.mean(axis=0)
    return moved


def pool(maps: np.ndarray, size: int) -> np.ndarray:
    """Return the mean of each size × size block. `maps` has the shape (rows, columns, centers)."""
    rows, columns, centers = maps.shape
    pooled = np.zeros((rows // size, columns // size, centers))
    for top in range(0, rows, size):
        for left in range(0, columns, size):
            block = maps[top : top + size, left : left + size]
            pooled[top // size, left // size] = block.mean(axis=(0, 1))
    return pooled


def whiten(rows: np.ndarray, mean: np.ndarray, axes: np.ndarray, spreads: np.ndarray) -> np.ndarray:
    """Move the rows to the middle, turn them onto the axes, and even out the spreads."""
    centered = rows - mean
    turned = centered @ axes
    return turned / spreads
