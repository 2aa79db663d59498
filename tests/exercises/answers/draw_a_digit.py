SETUP = """
import numpy as np
from dojo_solutions.lessons.draw_a_digit import center_of_mass, place
"""

RIGHT = {
    "crop": [
        """
        def crop(grid):
            rows, columns = np.nonzero(grid)
            return np.array(grid)[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
        """,
        """
        def crop(grid):
            rows = [r for r in range(len(grid)) if any(grid[r])]
            columns = [c for c in range(len(grid[0])) if any(row[c] for row in grid)]
            return [row[columns[0] : columns[-1] + 1] for row in grid[rows[0] : rows[-1] + 1]]
        """,
        """
        def crop(grid):
            for turn in range(4):
                while sum(grid[0]) == 0:
                    grid = grid[1:]
                grid = [list(row) for row in zip(*grid[::-1])]
            return grid
        """,
    ],
    "size_in_box": [
        """
        def size_in_box(height, width):
            if height > width:
                return 20, max(1, round(20 * width / height))
            return max(1, round(20 * height / width)), 20
        """,
        """
        def size_in_box(height, width):
            return [round(side * 20 / max(height, width)) or 1 for side in (height, width)]
        """,
    ],
    "resize_row": [
        """
        def resize_row(row, size):
            return np.repeat(row, size).reshape(size, -1).mean(1)
        """,
        """
        def resize_row(row, size):
            averages = [0] * size
            for piece in range(len(row) * size):
                averages[piece // len(row)] += row[piece // size] / len(row)
            return averages
        """,
    ],
    "center_of_mass": [
        """
        def center_of_mass(grid):
            def balance(lines):
                return sum(n * sum(line) for n, line in enumerate(lines)) / sum(map(sum, grid))

            return balance(grid), balance(zip(*grid))
        """,
        """
        def center_of_mass(grid):
            return [np.average(axis, weights=grid) for axis in np.indices(np.shape(grid))]
        """,
    ],
    "center": [
        """
        def center(grid):
            def start(middle, length):
                if middle > 14:
                    return 0
                return min(14 - round(middle), 28 - length)

            row, column = center_of_mass(grid)
            return place(grid, start(row, len(grid)), start(column, len(grid[0])))
        """,
        """
        def center(grid):
            shift = np.round(14 - np.array(center_of_mass(grid))).astype(int)
            return place(grid, *shift.clip(0, 28 - np.array(np.shape(grid))))
        """,
    ],
}
