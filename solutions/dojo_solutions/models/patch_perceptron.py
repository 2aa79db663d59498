"""`PatchPerceptron`: the side trip Patch features as one model, from pixels to a label."""

import numpy as np

from dojo_solutions.base import Model
from dojo_solutions.distances_and_blur import straighten
from dojo_solutions.inputs import require_counts
from dojo_solutions.lessons.patch_features import whiten
from dojo_solutions.models.patch_features import closeness, cut_all_patches, k_means, pool_at_once
from dojo_solutions.models.perceptron import Perceptron
from dojo_solutions.steps import Waiting, steps
from dojo_solutions.whitening import Axes, principal_axes, zca

SIZE, STEP, PLACES, BLOCK = 6, 2, 12, 3  # 12 × 12 patches an image, pooled into 4 × 4 regions.
MOST_CENTERS = 400  # PCA's time grows with the cube of this, and its memory with the square.
PATCH_IMAGES = 300  # The centers are learned from the patches of this many images,
CHUNK = 5000  # and the features' axes from this many, whose features are also held at one time.
BATCH = 32  # Few enough images for the cache, yet enough to make a product worth its threads.


def _describe(rows: np.ndarray, patch_axes: Axes, centers: np.ndarray) -> np.ndarray:
    """One row of features for each image."""
    images = straighten(rows.reshape(-1, 28, 28))
    features = np.empty((len(rows), (PLACES // BLOCK) ** 2 * len(centers)), dtype=np.float32)
    for start in steps(range(0, len(rows), BATCH), "Describing, in batches"):
        batch = images[start : start + BATCH]
        scores = closeness(zca(cut_all_patches(batch, SIZE, STEP), *patch_axes), centers)
        maps = scores.reshape(-1, PLACES, len(centers))  # Each image's maps are below the last's.
        features[start : start + BATCH] = pool_at_once(maps, BLOCK).reshape(len(batch), -1)
    return features


class PatchPerceptron(Model):
    """A perceptron on whitened, pooled patch features of straightened 28 × 28 images.

    `centers` is how many k-means finds, and `keep` is how many axes of the features PCA keeps.
    The other settings are the `Perceptron`'s.
    """

    needs_images = True

    def __init__(
        self,
        centers: int = 128,
        keep: int = 800,
        epochs: int = 20,
        rate: float = 0.01,
        momentum: float = 0.9,
        batch_size: int = 100,
        seed: int = 0,
    ) -> None:
        self.centers, self.keep, self.epochs, self.rate = centers, keep, epochs, rate
        self.momentum, self.batch_size, self.seed = momentum, batch_size, seed

    def _fit(self, rows: np.ndarray, labels: np.ndarray) -> None:
        perceptron = Perceptron(self.epochs, self.rate, self.momentum, self.batch_size, self.seed)
        perceptron.check_settings()
        require_counts(centers=self.centers, keep=self.keep)
        if not 2 <= self.centers <= MOST_CENTERS:
            raise ValueError(f"centers must be from 2 to {MOST_CENTERS}, not {self.centers:,}.")
        random = np.random.default_rng(self.seed)
        order = random.permutation(len(rows))  # The first rows are then a fair sample.
        rows, labels = rows[order], labels[order]

        sample = straighten(rows[:PATCH_IMAGES].reshape(-1, 28, 28))
        patches = cut_all_patches(sample, SIZE, STEP)
        patches = patches[patches.any(axis=1)]
        if not len(patches):
            raise ValueError("These images are blank, so there is nothing to learn from.")
        patch_axes = principal_axes(patches, floor=0.3)
        centers = k_means(zca(patches, *patch_axes), self.centers, random)

        chunks = []
        for start in steps(range(0, len(rows), CHUNK), "Learning, in chunks"):
            features = _describe(rows[start : start + CHUNK], patch_axes, centers)
            if start == 0:
                with Waiting() as line:
                    line.say("Finding the principal axes", now=self.centers > 100)
                    feature_axes = principal_axes(features, self.keep)
            chunks.append(whiten(features, *feature_axes).astype(np.float32))
        self.perceptron_ = perceptron.fit(np.concatenate(chunks), labels)
        self.patch_axes_, self.centers_, self.feature_axes_ = patch_axes, centers, feature_axes

    def _predict(self, rows: np.ndarray) -> np.ndarray:
        labels = np.empty(len(rows), dtype=self.classes_.dtype)
        for start in steps(range(0, len(rows), CHUNK), "Predicting, in chunks"):
            features = _describe(rows[start : start + CHUNK], self.patch_axes_, self.centers_)
            whitened = whiten(features, *self.feature_axes_)
            labels[start : start + CHUNK] = self.perceptron_.predict(whitened)
        return labels
