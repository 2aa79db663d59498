SETUP = """
from collections import Counter
import numpy as np
from dojo_solutions.lessons.elastic_matching import patch_sums
"""

RIGHT = {
    "moved_copies": [
        """
        def moved_copies(framed, size):
            windows = np.lib.stride_tricks.sliding_window_view(framed, (size, size))
            return windows.reshape(-1, size, size)
        """,
        """
        def moved_copies(framed, size):
            tops, lefts = range(len(framed) - size + 1), range(len(framed[0]) - size + 1)
            return [framed[t : t + size, n : n + size] for t in tops for n in lefts]
        """,
    ],
    "patch_sums": [
        """
        def patch_sums(costs):
            tall = costs[:-2] + costs[1:-1] + costs[2:]
            return list(tall[:, :-2] + tall[:, 1:-1] + tall[:, 2:])
        """,
        """
        def patch_sums(costs):
            wide = costs[:, :-2] + costs[:, 1:-1] + costs[:, 2:]
            return wide[:-2] + wide[1:-1] + wide[2:]
        """,
    ],
    "sobel": [
        """
        def sobel(image):
            image = image.astype(float)
            tall = image[:-2] + 2 * image[1:-1] + image[2:]
            return tall[:, 2:] - tall[:, :-2]
        """,
        """
        def sobel(image):
            patches = np.lib.stride_tricks.sliding_window_view(image.astype(float), (3, 3))
            return (patches * [[-1, 0, 1], [-2, 0, 2], [-1, 0, 1]]).sum(axis=(2, 3))
        """,
    ],
    "elastic_distance": [
        """
        def elastic_distance(query, copies):
            lowest = np.inf
            for copy in copies:
                across, down = (query - copy) ** 2
                lowest = np.minimum(lowest, patch_sums(across) + patch_sums(down))
            return lowest.sum()
        """,
        """
        def elastic_distance(query, copies):
            costs = ((np.array(copies) - query) ** 2).sum(axis=1)
            return np.min([patch_sums(grid) for grid in costs], axis=0).sum()
        """,
    ],
    "weighted_vote": [
        """
        def weighted_vote(labels, weights):
            def total(label):
                return np.array(weights)[np.array(labels) == label].sum()

            return max(labels, key=total)
        """,
        """
        def weighted_vote(labels, weights):
            totals = Counter()
            for n in range(len(labels)):
                totals[labels[n]] += weights[n]
            return totals.most_common(1)[0][0]
        """,
    ],
}

WRONG = {
    "elastic_distance": [
        (
            "always_zero",
            """
            def elastic_distance(query, copies):
                lowest = 0
                for copy in copies:
                    lowest = np.minimum(lowest, patch_sums(((query - copy) ** 2).sum(axis=0)))
                return lowest.sum()
            """,
        )
    ]
}
