"""What the two networks' recipes share: the learning rate's schedule, and the targets."""

import numpy as np

MOMENTUM = 0.9
WARM_UP = 0.2  # The share of the steps in which the learning rate rises.
SHORTEST_WARM_UP = 300  # Steps. Short runs learn worse if the rate rises any faster.
SMOOTHING = 0.1  # Label smoothing: this share of each target is spread over all the labels.


def learning_rate(step: int, total: int, top: float) -> float:
    """The rate rises in a straight line to `top`, and then falls in a straight line to 0."""
    rising = (step + 0.5) / max(WARM_UP * total, SHORTEST_WARM_UP)
    falling = (total - step - 0.5) / ((1 - WARM_UP) * total)
    return top * min(rising, falling)


def smooth_targets(columns: np.ndarray, labels: int) -> np.ndarray:
    """A row of targets for each example, given the column of its label."""
    targets = np.full((len(columns), labels), SMOOTHING / labels, dtype=np.float32)
    targets[np.arange(len(columns)), columns] += 1 - SMOOTHING
    return targets


def require_finite(network: list[np.ndarray]) -> None:
    """Stop a training run whose weights have overflowed: it could only give nonsense."""
    if not all(np.isfinite(array).all() for array in network):
        raise ValueError(
            "Training has blown up: the weights are no longer finite numbers. The steps were too "
            "large for these inputs. Look for a few values that are far larger than the rest."
        )
