"""The shipped doodles: drawings of eight things, from the Quick, Draw! Dataset."""

import numpy as np

from dojo_helpers.data.mnist import shipped_file


def load_doodles() -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """(train_images, train_labels, test_images, test_labels), shuffled. The labels are words."""
    with shipped_file("doodles.npz") as path, path.open("rb") as file, np.load(file) as doodles:
        return (
            doodles["train_images"],
            doodles["train_labels"],
            doodles["test_images"],
            doodles["test_labels"],
        )
