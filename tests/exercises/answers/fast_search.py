SETUP = "import numpy as np"

RIGHT = {
    "project": [
        """
        def project(rows, directions):
            return list(rows @ directions.T)
        """,
        """
        def project(rows, directions):
            return np.dot(directions, rows.T).T
        """,
        """
        def project(rows, directions):
            return (rows[:, None] * directions).sum(axis=2)
        """,
    ],
    "leftover_lengths": [
        """
        def leftover_lengths(squares, shadows):
            return (squares - np.sum(shadows * shadows, axis=1)).clip(0) ** 0.5
        """,
        """
        def leftover_lengths(squares, shadows):
            missing = squares - (shadows**2).sum(axis=1)
            missing[missing < 0] = 0
            return np.sqrt(missing)
        """,
    ],
    "pruned_nearest": [
        """
        def pruned_nearest(bounds, measure):
            rows = np.where(bounds <= measure(np.argmin(bounds)))[0]
            return rows[np.argmin([measure(row) for row in rows])]
        """,
        """
        def pruned_nearest(bounds, measure):
            limit, best = measure(bounds.argmin()), None
            for row in range(len(bounds)):
                if bounds[row] <= limit and (best is None or measure(row) < measure(best)):
                    best = row
            return best
        """,
    ],
    "worth_measuring": [
        """
        def worth_measuring(bounds, limits):
            return (bounds.T <= limits).T
        """,
        """
        def worth_measuring(bounds, limits):
            return ~(bounds > limits.reshape(-1, 1))
        """,
    ],
}
