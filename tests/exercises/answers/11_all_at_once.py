"""Lesson 11: right answers in other styles."""

SETUP = """
import numpy as np
from dojo_solutions.lessons.all_at_once import predict_all, squared_distances
"""

RIGHT = {
    "squared_distances": [
        """
        def squared_distances(queries, examples):
            q, e = np.float32(queries), np.float32(examples)
            squares = np.sum(q * q, axis=1, keepdims=True) + np.sum(e * e, axis=1)
            return list(squares - 2 * np.dot(q, e.T))
        """,
        """
        def squared_distances(queries, examples):
            rows = [((examples - query.astype(float)) ** 2).sum(axis=1) for query in queries]
            return np.array(rows)
        """,
    ],
    "predict_all": [
        """
        def predict_all(queries, examples, labels):
            return [labels[np.argmin(row)] for row in squared_distances(queries, examples)]
        """,
        """
        def predict_all(queries, examples, labels):
            return labels[np.argmin(squared_distances(examples, queries), axis=0)]
        """,
    ],
    "accuracy_by_size": [
        """
        def accuracy_by_size(ns, x, y, q, truth):
            return np.array([sum(predict_all(q, x[:n], y[:n]) == truth) / len(q) for n in ns])
        """,
    ],
    "chunks_of": [
        """
        def chunks_of(rows, size):
            return np.split(rows, range(size, len(rows), size))
        """,
        """
        def chunks_of(rows, size):
            chunks = []
            while len(rows):
                chunks.append(rows[:size])
                rows = rows[size:]
            return chunks
        """,
    ],
}
