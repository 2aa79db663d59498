SETUP = """
from collections import Counter
import numpy as np
from dojo_solutions.lessons.more_neighbors import nearest_labels, vote
"""

RIGHT = {
    "nearest_labels": [
        """
        def nearest_labels(distances, labels, k):
            return labels[distances.argsort()][:k]
        """,
        """
        def nearest_labels(distances, labels, k):
            pairs = sorted(zip(distances, labels))
            return [label for distance, label in pairs[:k]]
        """,
    ],
    "vote": [
        """
        def vote(labels):
            return max(labels, key=labels.count)
        """,
        """
        def vote(labels):
            return Counter(labels).most_common(1)[0][0]
        """,
    ],
    "NeighborVote": [
        """
        class NeighborVote:
            def __init__(self, k, distance):
                self.k, self.measure = k, distance

            def fit(self, X, y):
                self.X, self.y = X, y
                return self

            def one(self, query):
                return vote(list(nearest_labels(self.measure(query, self.X), self.y, self.k)))

            def predict(self, queries):
                return np.array([self.one(query) for query in queries])
        """
    ],
    "cross_validate": [
        """
        def cross_validate(model, images, labels, folds):
            scores = np.zeros(folds)
            for n in range(folds):
                others = np.arange(len(labels)) % folds != n
                model.fit(images[others], labels[others])
                scores[n] = model.score(images[n::folds], labels[n::folds])
            return scores
        """
    ],
}
