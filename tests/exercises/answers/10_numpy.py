"""Lesson 10: right answers in other styles."""

SETUP = "import numpy as np"

RIGHT = {
    "split_table": [
        """
        def split_table(table):
            return np.delete(table, 0, axis=1), table.T[0]
        """,
        """
        def split_table(table):
            images, labels = [], []
            for row in table:
                images.append(row[1:])
                labels.append(row[0])
            return images, labels
        """,
    ],
    "blend": [
        "def blend(first, second):\n    return first / 2 + second / 2",
        "def blend(first, second):\n    return np.mean([first, second], axis=0)",
    ],
    "distances_from": [
        """
        def distances_from(query, examples):
            return np.sum(np.square(examples.astype(float) - query), axis=-1)
        """,
        """
        def distances_from(query, examples):
            return np.linalg.norm(examples - query.astype(float), axis=1) ** 2
        """,
    ],
}
