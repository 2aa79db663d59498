SETUP = """
import numpy as np
from dojo_solutions.lessons.metrics_and_titanic import precision, recall
"""

RIGHT = {
    "fraction_correct": [
        """
        def fraction_correct(a, b):
            return np.mean(np.array(a) == np.array(b))
        """,
    ],
    "precision": [
        """
        def precision(labels, predictions, target):
            picked = [labels[n] for n in range(len(labels)) if predictions[n] == target]
            return picked.count(target) / len(picked) if picked else 0
        """
    ],
    "recall": [
        """
        def recall(labels, guesses, target):
            return precision(guesses, labels, target)
        """,
    ],
    "f1": [
        """
        def f1(labels, predictions, target):
            p, r = precision(labels, predictions, target), recall(labels, predictions, target)
            return 2 / (1 / p + 1 / r) if p and r else 0.0
        """
    ],
    "title_of": [
        """
        def title_of(name):
            return name[name.index(",") + 2 : name.index(".")]
        """,
        """
        def title_of(name):
            return name.split(".")[0].split(", ")[-1]
        """,
    ],
    "survival_rates": [
        """
        def survival_rates(table, column):
            groups = table.groupby(column, sort=False)
            return groups["survived"].sum() / groups.size()
        """
    ],
    "rescale": [
        """
        def rescale(rows, training):
            low, high = training.min(axis=0), training.max(axis=0)
            return [(row - low) / np.where(high > low, high - low, 1) for row in rows]
        """,
        """
        def rescale(rows, training):
            span = np.ptp(training, axis=0)
            return (rows - np.min(training, axis=0)) / np.where(span == 0, 1, span)
        """,
    ],
}
