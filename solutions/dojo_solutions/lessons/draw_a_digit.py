"""Draw a digit: making a drawing look like an MNIST digit. A grid is rows of ink, 0 to 255."""

from collections.abc import Sequence

Grid = Sequence[Sequence[float]]


def crop(grid: Grid) -> Grid:
    rows = []
    columns = []
    for r, row in enumerate(grid):
        for c, ink in enumerate(row):
            if ink > 0:
                rows.append(r)
                columns.append(c)
    top, bottom = min(rows), max(rows)
    left, right = min(columns), max(columns)

    cropped = []
    for row in grid[top : bottom + 1]:
        cropped.append(row[left : right + 1])
    return cropped


def resize_row(row: Sequence[float], size: int) -> list[float]:
    pieces = []
    for value in row:
        pieces += [value] * size

    n = len(row)
    averages = []
    for i in range(size):
        group = pieces[i * n : (i + 1) * n]
        averages.append(sum(group) / n)
    return averages


def resize(grid: Grid, height: int, width: int) -> Grid:
    rows = [resize_row(row, width) for row in grid]
    columns = [resize_row(column, height) for column in zip(*rows)]
    return [list(row) for row in zip(*columns)]


def size_in_box(height: int, width: int) -> tuple[int, int]:
    scale = 20 / max(height, width)
    return max(1, round(height * scale)), max(1, round(width * scale))


def center_of_mass(grid: Grid) -> tuple[float, float]:
    total = 0.0
    row_total = 0.0
    column_total = 0.0
    for r, row in enumerate(grid):
        for c, ink in enumerate(row):
            total += ink
            row_total += r * ink
            column_total += c * ink
    return row_total / total, column_total / total


def place(grid: Grid, top: int, left: int) -> list[int]:
    pixels = [0] * 784
    for r, row in enumerate(grid):
        for c, ink in enumerate(row):
            pixels[(top + r) * 28 + left + c] = round(ink)
    return pixels


def center(grid: Grid) -> list[int]:
    row, column = center_of_mass(grid)
    top = round(14 - row)
    left = round(14 - column)
    top = min(max(top, 0), 28 - len(grid))
    left = min(max(left, 0), 28 - len(grid[0]))
    return place(grid, top, left)


def only_resize(grid: Grid) -> list[int]:
    """The tempting shortcut: the whole grid, squeezed into 28 × 28."""
    return place(resize(grid, 28, 28), 0, 0)


def normalize(grid: Grid) -> list[int]:
    """784 pixels, made as MNIST's were. The grid is lists of any size; a blank one stays blank."""
    if not any(any(row) for row in grid):
        return [0] * 784
    cropped = crop(grid)
    height, width = size_in_box(len(cropped), len(cropped[0]))
    return center(resize(cropped, height, width))
