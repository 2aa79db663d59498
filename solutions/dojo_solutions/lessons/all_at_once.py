"""Lesson 11: all queries against all examples, in one matrix product."""

import numpy as np


def chunks_of(rows: np.ndarray, size: int) -> list[np.ndarray]:
    """The rows in pieces of `size`. The last piece may be shorter."""
    chunks = []
    for start in range(0, len(rows), size):
        chunks.append(rows[start : start + size])
    return chunks


def squared_distances(queries: np.ndarray, examples: np.ndarray) -> np.ndarray:
    """A table of squared distances: a row for each query, a column for each example."""
    queries = queries.astype(float)
    examples = examples.astype(float)
    query_squares = (queries**2).sum(axis=1)
    example_squares = (examples**2).sum(axis=1)
    dot_products = queries @ examples.T
    return query_squares[:, None] + example_squares - 2 * dot_products


def predict_all(queries: np.ndarray, examples: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """For each query, the label of its nearest example."""
    nearest = squared_distances(queries, examples).argmin(axis=1)
    return labels[nearest]


def accuracy_by_size(
    sizes: list[int],
    examples: np.ndarray,
    labels: np.ndarray,
    queries: np.ndarray,
    true_labels: np.ndarray,
) -> list[float]:
    """For each size, the fraction of the queries that are right with only that many examples."""
    accuracies = []
    for size in sizes:
        predictions = predict_all(queries, examples[:size], labels[:size])
        accuracies.append((predictions == true_labels).mean())
    return accuracies
