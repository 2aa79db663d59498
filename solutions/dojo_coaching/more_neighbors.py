"""More neighbors: k neighbors, a vote, a class and cross-validation."""

from typing import Any

import numpy as np

from dojo_coaching.spec import Case, Exercise, Mistake
from dojo_solutions.lessons.more_neighbors import NeighborVote, cross_validate, nearest_labels, vote
from dojo_solutions.models.k_neighbors import KNeighbors


def _nearest(distances: list[float], labels: list[int], k: int) -> Case:
    return Case(distances=np.array(distances), labels=np.array(labels), k=k)


def _gap(query: np.ndarray, examples: np.ndarray) -> np.ndarray:
    return np.sqrt(((np.asarray(examples) - query) ** 2).sum(axis=-1))


def _first_column(query: np.ndarray, examples: np.ndarray) -> np.ndarray:
    return np.abs(np.asarray(examples) - query)[..., 0]


def _voting(
    call: str = "NeighborVote(k, distance).fit(examples, labels).predict(queries)", **changes: Any
) -> Case:
    values = {
        "k": 1,
        "distance": _gap,
        "examples": np.array([[0], [10], [20], [30], [40]]),
        "labels": np.array([7, 3, 5, 5, 7]),
        "queries": np.array([[11], [1], [38]]),
    }
    return Case(call, **{**values, **changes})


def _folds(labels: list[int], folds: int, k: int = 1) -> Case:
    return Case(
        f"cross_validate(KNeighbors({k}), images, labels, folds)",
        KNeighbors=KNeighbors,
        images=np.array([[2.0**n] for n in range(len(labels))]),
        labels=np.array(labels),
        folds=folds,
    )


EXERCISES = [
    Exercise(
        nearest_labels,
        cases=[
            _nearest([30, 10, 40, 20], [7, 9, 5, 4], 2),
            _nearest([8.5, 2.5, 0.0], [4, 6, 9], 1),
            _nearest([2.7, 2.2, 2.5, 9.0, 1.0], [3, 8, 8, 1, 5], 3),
            _nearest([50, 20, 90, 10, 70], [2, 6, 0, 8, 4], 5),
            _nearest([5, 1, 1, 9], [4, 3, 3, 8], 3),
            _nearest([6, 2, 9, 6, 1], [4, 3, 8, 4, 0], 4),
            _nearest(
                [900 + (n + 1) * 373 % 5003 / 2 for n in range(5000)],
                [n % 10 for n in range(5000)],
                200,
            ),
        ],
        hints=(
            "In which order would you visit the examples, from the nearest to the farthest? "
            "How many of them do you need?",
            "`np.argsort(distances)` gives the positions, nearest first. `[:k]` keeps the first k. "
            "An array of positions inside `labels[...]` picks those labels.",
            """
            Fill in the blanks:
            ```
            def nearest_labels(distances, labels, k):
                order = np.argsort(____)
                return labels[____]
            ```
            """,
        ),
        why='With `kind="stable"`, equal distances stay in their order, on every computer.',
        mistakes=[
            Mistake(
                "positions_not_labels",
                "These are the positions of the nearest examples, not their labels. Use the "
                "positions to pick from `labels`.",
                """
                def nearest_labels(distances, labels, k):
                    return np.argsort(distances)[:k]
                """,
            ),
            Mistake(
                "not_k_labels",
                "The order is right, but the result does not have `k` labels. `[:k]` keeps exactly "
                "the first k.",
                """
                def nearest_labels(distances, labels, k):
                    return labels[np.argsort(distances)]
                """,
                """
                def nearest_labels(distances, labels, k):
                    return labels[np.argsort(distances)[: k + 1]]
                """,
                """
                def nearest_labels(distances, labels, k):
                    return labels[np.argsort(distances)[: k - 1]]
                """,
            ),
            Mistake(
                "one_label_only",
                "This is one label, but the task asks for k of them. `[:k]`, with the colon, keeps "
                "the first k items of the sorted order.",
                """
                def nearest_labels(distances, labels, k):
                    return labels[np.argsort(distances)[k]]
                """,
                """
                def nearest_labels(distances, labels, k):
                    return labels[np.argmin(distances)]
                """,
            ),
            Mistake(
                "farthest_neighbors",
                "These labels come from the far end. `np.argsort` puts the smallest distance "
                "first, so keep the first k: `[:k]`.",
                """
                def nearest_labels(distances, labels, k):
                    return labels[np.argsort(distances)[-k:]]
                """,
                """
                def nearest_labels(distances, labels, k):
                    return labels[np.argsort(-distances)[:k]]
                """,
                """
                def nearest_labels(distances, labels, k):
                    return labels[np.argsort(distances)[k:]]
                """,
            ),
            Mistake(
                "nearest_skipped",
                "The nearest example is left out. Positions start at 0.",
                """
                def nearest_labels(distances, labels, k):
                    return labels[np.argsort(distances)[1 : k + 1]]
                """,
                """
                def nearest_labels(distances, labels, k):
                    return labels[np.argsort(distances)[1:k]]
                """,
            ),
        ],
    ),
    Exercise(
        vote,
        cases=[
            Case(labels=[9, 4, 4]),
            Case(labels=[7]),
            Case(labels=[5, 8, 8, 1, 8, 0]),
            Case(labels=[6, 6, 2]),
            Case(labels=[8, 3]),
            Case(labels=[3, 8]),
            Case(labels=[1, 7, 3, 3, 7]),
            Case(labels=[2, 5, 9, 5, 9, 0, 1]),
            Case(labels=[4, 4, 0, 1, 0, 9, 0]),
            Case(labels=[7, 1, 1, 1, 4, 4, 9]),
            Case(labels=["dog", "cat", "cat"]),
        ],
        hints=(
            "How often does each label appear? If you go through the labels nearest first, "
            "when should a later label take the lead?",
            "`labels.count(label)` counts one label. Start with the first label as the winner. In "
            "a loop, let a label take over only if it has more votes than the winner.",
            """
            Fill in the blanks:
            ```
            def vote(labels):
                winner = labels[____]
                for label in labels:
                    if labels.count(____) > labels.count(____):
                        winner = ____
                return winner
            ```
            """,
        ),
        why="With `>`, a later label needs more votes to take over, so the earlier one wins a tie.",
        mistakes=[
            Mistake(
                "tie_to_farthest",
                "A clear winner is found, but a tie goes to a later label. A label should take the "
                "lead only with more votes (`>`), not with as many (`>=`).",
                """
                def vote(labels):
                    winner = labels[0]
                    for label in labels:
                        if labels.count(label) >= labels.count(winner):
                            winner = label
                    return winner
                """,
                """
                def vote(labels):
                    votes = {}
                    for label in labels:
                        votes[label] = labels.count(label)
                    return sorted(votes, key=votes.get)[-1]
                """,
            ),
            Mistake(
                "tie_rule_ignored",
                "A clear winner is found, but a tie is decided by the labels' values. It must go "
                "to the label that comes first, so go through the list in its own order.",
                """
                def vote(labels):
                    return max(set(labels), key=labels.count)
                """,
                """
                def vote(labels):
                    return max((labels.count(label), label) for label in labels)[1]
                """,
                """
                def vote(labels):
                    return np.bincount(labels).argmax()
                """,
                """
                def vote(labels):
                    return max(sorted(labels), key=labels.count)
                """,
            ),
            Mistake(
                "count_not_label",
                "This is the number of votes that the winner got. Return the label that got them.",
                """
                def vote(labels):
                    return max(labels.count(label) for label in labels)
                """,
            ),
            Mistake(
                "highest_label",
                "This is the highest label, not the most common one. Compare the votes, "
                "`labels.count(label)`.",
                """
                def vote(labels):
                    return max(labels)
                """,
            ),
            Mistake(
                "last_always_wins",
                "The last label always wins. Keep the best label so far, and update both it and "
                "its number of votes only when another label has more. Return that one.",
                """
                def vote(labels):
                    most = 0
                    for label in labels:
                        if labels.count(label) > most:
                            winner = label
                    return winner
                """,
            ),
            Mistake(
                "nearest_always_wins",
                "The first label always wins, even when another has more votes. Look at every "
                "label before you return, and let a label with more votes take over.",
                """
                def vote(labels):
                    return labels[0]
                """,
            ),
            Mistake(
                "pair_not_label",
                "The winner comes back together with its count. Return the label alone.",
                """
                def vote(labels):
                    return Counter(labels).most_common(1)[0]
                """,
                """
                def vote(labels):
                    return Counter(labels).most_common(1)
                """,
            ),
        ],
    ),
    Exercise(
        NeighborVote,
        cases=[
            _voting(),
            _voting(k=3, queries=np.array([[16], [38], [14.5], [2]])),
            _voting(k=5, queries=np.array([[9], [21]])),
            _voting(
                about="This `distance` looks at the first column only.",
                distance=_first_column,
                examples=np.array([[0, 90], [10, 0]]),
                labels=np.array([4, 8]),
                queries=np.array([[1, 0], [9, 80], [2, 5]]),
            ),
            _voting(
                "NeighborVote(k, distance).fit(examples, labels).fit(examples + 100, labels + 1)"
                ".predict(queries)",
                about="A second `fit` replaces what the first one learned.",
            ),
            _voting(
                "[model.predict(queries) for model in [NeighborVote(1, distance).fit(examples, "
                "labels), NeighborVote(3, distance).fit(examples, labels + 1)]]",
                about="These are two models at the same time.",
            ),
            _voting(
                "[model.predict(queries) for model in [NeighborVote(k, distance).fit(examples, "
                "labels)] * 2]",
                about="The same model predicts twice.",
            ),
        ],
        hints=(
            "What does `predict` need that it is not given? Which method gets each of those "
            "things, and where can it keep them?",
            "`__init__` and `fit` only store their values, as in `self.k = k`, and `fit` ends with "
            "`return self`. `predict` loops over the queries, and calls `self.distance`, "
            "`nearest_labels` and `vote` for each.",
            """
            Fill in the blanks:
            ```
            class NeighborVote:
                def __init__(self, k, distance):
                    self.k = ____
                    self.distance = ____

                def fit(self, examples, labels):
                    self.examples_ = ____
                    self.labels_ = ____
                    return ____

                def predict(self, queries):
                    predictions = []
                    for query in queries:
                        distances = self.distance(____, ____)
                        voters = nearest_labels(____, ____, ____)
                        predictions.append(vote(list(voters)))
                    return ____
            ```
            """,
        ),
        why="Settings go in `__init__` and examples in `fit`, so one model can be fitted many "
        "times.",
        mistakes=[
            Mistake(
                "fit_returns_nothing",
                "`fit` gives back `None`, so `.predict` can't follow it. End `fit` with `return "
                "self`.",
                """
                class NeighborVote:
                    def __init__(self, k, distance):
                        self.k = k
                        self.distance = distance

                    def fit(self, examples, labels):
                        self.examples_ = examples
                        self.labels_ = labels

                    def predict(self, queries):
                        predictions = []
                        for query in queries:
                            distances = self.distance(query, self.examples_)
                            voters = nearest_labels(distances, self.labels_, self.k)
                            predictions.append(vote(list(voters)))
                        return predictions
                """,
            ),
            Mistake(
                "init_misspelled",
                "Python finds no method called `__init__`. It needs two underscores on each side, "
                "and must be indented inside the class.",
                """
                class NeighborVote:
                    def _init_(self, k, distance):
                        self.k = k
                        self.distance = distance

                    def fit(self, examples, labels):
                        self.examples_ = examples
                        self.labels_ = labels
                        return self

                    def predict(self, queries):
                        predictions = []
                        for query in queries:
                            distances = self.distance(query, self.examples_)
                            voters = nearest_labels(distances, self.labels_, self.k)
                            predictions.append(vote(list(voters)))
                        return predictions
                """,
            ),
            Mistake(
                "self_dot_missing",
                "A method can't see the parameters of another method. Store each value on the "
                "object, as in `self.k = k`, and read it with `self.` in front.",
                """
                class NeighborVote:
                    def __init__(self, k, distance):
                        self.k = k
                        self.distance = distance

                    def fit(self, examples, labels):
                        self.examples_ = examples
                        self.labels_ = labels
                        return self

                    def predict(self, queries):
                        predictions = []
                        for query in queries:
                            distances = self.distance(query, self.examples_)
                            voters = nearest_labels(distances, self.labels_, k)
                            predictions.append(vote(list(voters)))
                        return predictions
                """,
                """
                class NeighborVote:
                    def __init__(self, k, distance):
                        self.k = k
                        self.distance = distance

                    def fit(self, examples, labels):
                        self.examples_ = examples
                        self.labels_ = labels
                        return self

                    def predict(self, queries):
                        predictions = []
                        for query in queries:
                            distances = distance(query, self.examples_)
                            voters = nearest_labels(distances, self.labels_, self.k)
                            predictions.append(vote(list(voters)))
                        return predictions
                """,
            ),
            Mistake(
                "not_stored_on_self",
                "This value was never stored under that name. Each `self.name` that you read "
                "needs a line `self.name = ...` in `__init__` or `fit`, spelled the same, down to "
                "the `_`.",
                """
                class NeighborVote:
                    def __init__(self, k, distance):
                        k = k
                        self.distance = distance

                    def fit(self, examples, labels):
                        self.examples_ = examples
                        self.labels_ = labels
                        return self

                    def predict(self, queries):
                        predictions = []
                        for query in queries:
                            distances = self.distance(query, self.examples_)
                            voters = nearest_labels(distances, self.labels_, self.k)
                            predictions.append(vote(list(voters)))
                        return predictions
                """,
            ),
            Mistake(
                "vote_needs_a_list",
                "An array has no `.count`. Turn the voters into a list with `list(...)` before you "
                "give them to `vote`.",
                """
                class NeighborVote:
                    def __init__(self, k, distance):
                        self.k = k
                        self.distance = distance

                    def fit(self, examples, labels):
                        self.examples_ = examples
                        self.labels_ = labels
                        return self

                    def predict(self, queries):
                        predictions = []
                        for query in queries:
                            distances = self.distance(query, self.examples_)
                            voters = nearest_labels(distances, self.labels_, self.k)
                            predictions.append(vote(voters))
                        return predictions
                """,
            ),
        ],
    ),
    Exercise(
        cross_validate,
        cases=[
            _folds([1, 1, 7, 7, 7, 1], 2),
            _folds([4, 4, 4, 9, 9, 4, 9, 9, 9], 3),
            _folds([0, 0, 3, 0, 0, 3, 3, 3, 0, 3, 3], 4, k=3),
            _folds([2, 2, 2, 5, 5, 2, 5, 5, 5, 5, 8, 8, 2, 8, 8, 8, 8], 5),
            _folds([5, 0, 0, 5, 5, 5], 2, k=3),
        ],
        hints=(
            "In one round, which rows does the model learn from, and which rows is it scored on?",
            "Loop over `range(folds)`. The mask `np.arange(len(images)) % folds == fold` marks the "
            "rows to score, and `~` turns it into the rows to fit on. `np.mean(a == b)` is the "
            "fraction of equal items.",
            """
            Fill in the blanks:
            ```
            def cross_validate(model, images, labels, folds):
                scores = []
                for fold in range(folds):
                    in_fold = ____ % folds == fold
                    model.fit(images[____], labels[____])
                    predictions = model.predict(____)
                    scores.append(np.mean(predictions == ____))
                return scores
            ```
            """,
        ),
        why="One mask and its opposite split the rows, so no row is ever on both sides.",
        mistakes=[
            Mistake(
                "scored_on_training_rows",
                "The model is scored on rows that it was fitted on. Fit it on the rows outside the "
                "fold, `~mask`, and score it on the rows inside.",
                """
                def cross_validate(model, images, labels, folds):
                    scores = []
                    for fold in range(folds):
                        mask = np.arange(len(images)) % folds == fold
                        model.fit(images, labels)
                        right = model.predict(images[mask]) == labels[mask]
                        scores.append(np.mean(right))
                    return scores
                """,
            ),
            Mistake(
                "sides_swapped",
                "The two sides are swapped: the model learns from the one fold, and is scored on "
                "all the others. Fit outside the fold, and score inside it.",
                """
                def cross_validate(model, images, labels, folds):
                    scores = []
                    for fold in range(folds):
                        mask = np.arange(len(images)) % folds != fold
                        model.fit(images[~mask], labels[~mask])
                        right = model.predict(images[mask]) == labels[mask]
                        scores.append(np.mean(right))
                    return scores
                """,
            ),
            Mistake(
                "labels_not_split",
                "The images and the labels no longer belong together. Wherever you pick images "
                "with a mask, pick their labels with the same mask.",
                """
                def cross_validate(model, images, labels, folds):
                    scores = []
                    for fold in range(folds):
                        mask = np.arange(len(images)) % folds == fold
                        model.fit(images[~mask], labels)
                        right = model.predict(images[mask]) == labels[mask]
                        scores.append(np.mean(right))
                    return scores
                """,
            ),
            Mistake(
                "remainder_is_not_a_mask",
                "The remainders are numbers, so they pick rows by position. Compare them with the "
                "fold's number, `== fold`, to get a mask.",
                """
                def cross_validate(model, images, labels, folds):
                    scores = []
                    for fold in range(folds):
                        mask = np.arange(len(images)) % folds
                        model.fit(images[~mask], labels[~mask])
                        right = model.predict(images[mask]) == labels[mask]
                        scores.append(np.mean(right))
                    return scores
                """,
            ),
            Mistake(
                "never_fitted",
                "The model must learn before it can predict. In each round, call `model.fit` "
                "first.",
                """
                def cross_validate(model, images, labels, folds):
                    scores = []
                    for fold in range(folds):
                        mask = np.arange(len(images)) % folds == fold

                        right = model.predict(images[mask]) == labels[mask]
                        scores.append(np.mean(right))
                    return scores
                """,
            ),
            Mistake(
                "count_not_fraction",
                "These are counts of right predictions. An accuracy is that count divided by the "
                "number of rows in the fold, which `np.mean` gives.",
                """
                def cross_validate(model, images, labels, folds):
                    scores = []
                    for fold in range(folds):
                        mask = np.arange(len(images)) % folds == fold
                        model.fit(images[~mask], labels[~mask])
                        right = model.predict(images[mask]) == labels[mask]
                        scores.append(np.sum(right))
                    return scores
                """,
            ),
            Mistake(
                "wrong_number_of_folds",
                "The folds are numbered from 0 to `folds - 1`, and each needs a round. Loop over "
                "`range(folds)`.",
                """
                def cross_validate(model, images, labels, folds):
                    scores = []
                    for fold in range(1, folds):
                        mask = np.arange(len(images)) % folds == fold
                        model.fit(images[~mask], labels[~mask])
                        right = model.predict(images[mask]) == labels[mask]
                        scores.append(np.mean(right))
                    return scores
                """,
            ),
        ],
    ),
]
