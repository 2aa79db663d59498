"""Patch features: cut_patches, move_centers, pool and whiten."""

import numpy as np

from dojo_coaching.array_samples import floats, made_up
from dojo_coaching.spec import Case, Exercise, Mistake
from dojo_solutions.lessons.all_at_once import squared_distances
from dojo_solutions.lessons.patch_features import cut_patches, move_centers, pool, whiten

TURN = floats([0.6, -0.8], [0.8, 0.6])

EXERCISES = [
    Exercise(
        cut_patches,
        cases=[
            Case(image=np.arange(9).reshape(3, 3), size=2, step=1),
            Case(image=np.arange(16).reshape(4, 4), size=2, step=2),
            Case(image=np.eye(6, dtype=int), size=3, step=2),
            Case(image=np.arange(10).reshape(2, 5), size=2, step=3),
            Case(image=np.arange(15).reshape(5, 3), size=3, step=1),
            Case(about="The image is 28 × 28.", image=made_up(1, 28, 28), size=6, step=2),
        ],
        hints=(
            "At which rows can a patch start, so that all of it still fits? And at which columns?",
            "Use two loops, one inside the other, each with a `range` that has a step. The last "
            "start is `height - size`. Slice the patch out, `.ravel()` it and `append` it.",
            """
            Fill in the blanks:
            ```
            def cut_patches(image, size, step):
                height, width = image.shape
                patches = []
                for top in range(0, ____, step):
                    for left in range(0, ____, step):
                        patches.append(image[____, ____].ravel())
                return np.array(patches)
            ```
            """,
        ),
        why="`range` stops before its end, so `+ 1` lets the last patch start at `height - size`.",
        mistakes=[
            Mistake(
                "last_patch_missing",
                "The patches that touch the bottom or the right edge are missing. A patch may "
                "start at `height - size`, and `range` stops before its end.",
                """
                def cut_patches(image, size, step):
                    patches = []
                    for top in range(0, image.shape[0] - size, step):
                        for left in range(0, image.shape[1] - size, step):
                            patches.append(image[top : top + size, left : left + size].ravel())
                    return np.array(patches)
                """,
            ),
            Mistake(
                "window_leaves_the_image",
                "The window runs over the edge, where the patches come out too small. The last "
                "start is `height - size`.",
                """
                def cut_patches(image, size, step):
                    patches = []
                    for top in range(0, image.shape[0], step):
                        for left in range(0, image.shape[1], step):
                            patches.append(image[top : top + size, left : left + size].ravel())
                    return np.array(patches)
                """,
                """
                def cut_patches(image, size, step):
                    patches = []
                    for top in range(0, image.shape[0], step):
                        for left in range(0, image.shape[1], step):
                            patches.append(image[top : top + size, left : left + size].ravel())
                    return patches
                """,
            ),
            Mistake(
                "patches_not_flat",
                "The right patches, but each is still a square. Lay it out flat with `.ravel()`.",
                """
                def cut_patches(image, size, step):
                    patches = []
                    for top in range(0, image.shape[0] - size + 1, step):
                        for left in range(0, image.shape[1] - size + 1, step):
                            patches.append(image[top : top + size, left : left + size])
                    return np.array(patches)
                """,
            ),
            Mistake(
                "patches_in_column_order",
                "The right patches, but column by column. For reading order, the outer loop goes "
                "down, and the inner loop goes across.",
                """
                def cut_patches(image, size, step):
                    patches = []
                    for left in range(0, image.shape[1] - size + 1, step):
                        for top in range(0, image.shape[0] - size + 1, step):
                            patches.append(image[top : top + size, left : left + size].ravel())
                    return np.array(patches)
                """,
            ),
            Mistake(
                "height_and_width_mixed",
                "This works for square images only. `top` runs over the height, which comes first "
                "in `.shape`, and `left` runs over the width.",
                """
                def cut_patches(image, size, step):
                    patches = []
                    for top in range(0, image.shape[0] - size + 1, step):
                        for left in range(0, image.shape[0] - size + 1, step):
                            patches.append(image[top : top + size, left : left + size].ravel())
                    return np.array(patches)
                """,
                """
                def cut_patches(image, size, step):
                    patches = []
                    for top in range(0, image.shape[0] - size + 1, step):
                        for left in range(0, image.shape[0] - size + 1, step):
                            patches.append(image[top : top + size, left : left + size].ravel())
                    return patches
                """,
                """
                def cut_patches(image, size, step):
                    patches = []
                    for top in range(0, image.shape[1] - size + 1, step):
                        for left in range(0, image.shape[0] - size + 1, step):
                            patches.append(image[top : top + size, left : left + size].ravel())
                    return np.array(patches)
                """,
            ),
            Mistake(
                "patches_run_together",
                "All the patches run together in one row. `append` each one, so that it is a row "
                "of its own.",
                """
                def cut_patches(image, size, step):
                    patches = []
                    for top in range(0, image.shape[0] - size + 1, step):
                        for left in range(0, image.shape[1] - size + 1, step):
                            patches.extend(image[top : top + size, left : left + size].ravel())
                    return np.array(patches)
                """,
            ),
        ],
    ),
    Exercise(
        move_centers,
        cases=[
            Case(
                points=floats([1, 2], [9, 9], [2, 6]),
                nearest=np.array([0, 1, 0]),
                centers=floats([1, 1], [5, 5]),
            ),
            Case(
                points=floats([0, 0], [8, 6]),
                nearest=np.array([0, 2]),
                centers=floats([1, 1], [0, 9], [7, 7], [20, 5]),
            ),
            Case(
                points=floats([1, 0, 2], [9, 8, 7], [2, 0, 2], [4, 3, 2], [0, 1, 1]),
                nearest=np.array([1, 0, 1, 1, 1]),
                centers=floats([8, 8, 8], [2, 2, 2]),
            ),
            Case(
                about="There are 40 points of 36 numbers, and 7 centers.",
                points=made_up(1, 40, 36),
                nearest=squared_distances(made_up(1, 40, 36), made_up(2, 7, 36)).argmin(axis=1),
                centers=made_up(2, 7, 36),
            ),
        ],
        hints=(
            "Take center number 0. Which points are its own? What should happen if there are none?",
            "Copy `centers`, and loop over their numbers. `nearest == number` picks a center's "
            "points, `len` counts them, and `.mean(axis=0)` gives their middle.",
            """
            Fill in the blanks:
            ```
            def move_centers(points, nearest, centers):
                moved = centers.copy()
                for number in range(len(centers)):
                    members = points[____]
                    if ____:
                        moved[number] = ____
                return moved
            ```
            """,
        ),
        why="It starts from a copy, so a center with no points stays where it was.",
        mistakes=[
            Mistake(
                "empty_center_is_nan",
                "A center with no points becomes `nan`, which is the mean of nothing. Move a "
                "center only if it has points.",
                """
                def move_centers(points, nearest, centers):
                    moved = centers.copy()
                    for number in range(len(centers)):
                        members = points[nearest == number]
                        moved[number] = members.mean(axis=0)
                    return moved
                """,
            ),
            Mistake(
                "empty_center_is_zero",
                "A center with no points jumps to 0. It must stay where it is, so start from "
                "`centers.copy()`.",
                """
                def move_centers(points, nearest, centers):
                    moved = np.zeros(centers.shape)
                    for number in range(len(centers)):
                        members = points[nearest == number]
                        if len(members) > 0:
                            moved[number] = members.mean(axis=0)
                    return moved
                """,
            ),
            Mistake(
                "empty_center_dropped",
                "A center with no points is left out. Keep it, in its old place.",
                """
                def move_centers(points, nearest, centers):
                    moved = []
                    for number in range(len(centers)):
                        members = points[nearest == number]
                        if len(members) > 0:
                            moved.append(members.mean(axis=0))
                    return moved
                """,
            ),
            Mistake(
                "mean_of_all_numbers",
                "Each center gets the mean of all its points' numbers together. Take the mean "
                "down each column, with `axis=0`.",
                """
                def move_centers(points, nearest, centers):
                    moved = centers.copy()
                    for number in range(len(centers)):
                        members = points[nearest == number]
                        if len(members) > 0:
                            moved[number] = members.mean()
                    return moved
                """,
            ),
            Mistake(
                "mean_along_rows",
                "The mean is taken along each point. Take it down each column, with `axis=0`.",
                """
                def move_centers(points, nearest, centers):
                    moved = centers.copy()
                    for number in range(len(centers)):
                        members = points[nearest == number]
                        if len(members) > 0:
                            moved[number] = members.mean(axis=1)
                    return moved
                """,
            ),
            Mistake(
                "points_added_not_averaged",
                "Each center moves to the sum of its points. It must move to their mean.",
                """
                def move_centers(points, nearest, centers):
                    moved = centers.copy()
                    for number in range(len(centers)):
                        members = points[nearest == number]
                        if len(members) > 0:
                            moved[number] = members.sum(axis=0)
                    return moved
                """,
            ),
        ],
    ),
    Exercise(
        pool,
        cases=[
            Case(maps=floats([[1, 10], [2, 20]], [[3, 30], [4, 80]]), size=2),
            Case(about="The shape is (4, 4, 1).", maps=np.arange(16.0).reshape(4, 4, 1), size=2),
            Case(about="The shape is (2, 6, 3).", maps=made_up(1, 2, 6, 3), size=2),
            Case(about="The shape is (8, 4, 2).", maps=made_up(2, 8, 4, 2), size=4),
            Case(about="The shape is (12, 12, 5).", maps=made_up(3, 12, 12, 5), size=3),
        ],
        hints=(
            "What shape does the result have? For its row 1 and column 0, where does the block "
            "start in `maps`?",
            "Make the result with `np.zeros`, and fill it in two loops. The block that starts at "
            "row `top` goes into row `top // size`. `.mean(axis=(0, 1))` gives one mean for each "
            "center.",
            """
            Fill in the blanks:
            ```
            def pool(maps, size):
                rows, columns, centers = maps.shape
                pooled = np.zeros((rows // size, ____, centers))
                for top in range(0, rows, size):
                    for left in range(0, columns, size):
                        block = maps[____, ____]
                        pooled[top // size, left // size] = ____
                return pooled
            ```
            """,
        ),
        why="Two slices cut the same block out of every map, so the centers need no loop of their "
        "own.",
        mistakes=[
            Mistake(
                "maps_mixed_together",
                "One mean is taken over all the maps together. Each center needs its own: "
                "`axis=(0, 1)`.",
                """
                def pool(maps, size):
                    rows, columns, centers = maps.shape
                    pooled = np.zeros((rows // size, columns // size, centers))
                    for r in range(rows // size):
                        for c in range(columns // size):
                            block = maps[r * size : (r + 1) * size, c * size : (c + 1) * size]
                            pooled[r, c] = block.mean()
                    return pooled
                """,
            ),
            Mistake(
                "blocks_added_not_averaged",
                "Each block is added up. Take its mean.",
                """
                def pool(maps, size):
                    rows, columns, centers = maps.shape
                    pooled = np.zeros((rows // size, columns // size, centers))
                    for r in range(rows // size):
                        for c in range(columns // size):
                            block = maps[r * size : (r + 1) * size, c * size : (c + 1) * size]
                            pooled[r, c] = block.sum(axis=(0, 1))
                    return pooled
                """,
            ),
            Mistake(
                "largest_not_mean",
                "This keeps each block's largest value, which is called max pooling. Here we want "
                "its mean.",
                """
                def pool(maps, size):
                    rows, columns, centers = maps.shape
                    pooled = np.zeros((rows // size, columns // size, centers))
                    for r in range(rows // size):
                        for c in range(columns // size):
                            block = maps[r * size : (r + 1) * size, c * size : (c + 1) * size]
                            pooled[r, c] = block.max(axis=(0, 1))
                    return pooled
                """,
            ),
            Mistake(
                "blocks_overlap",
                "The blocks start one pixel apart, so they overlap. The block for row `r` of the "
                "result starts at `r * size`.",
                """
                def pool(maps, size):
                    rows, columns, centers = maps.shape
                    pooled = np.zeros((rows // size, columns // size, centers))
                    for r in range(rows // size):
                        for c in range(columns // size):
                            block = maps[r : r + size, c : c + size]
                            pooled[r, c] = block.mean(axis=(0, 1))
                    return pooled
                """,
            ),
            Mistake(
                "stored_at_the_map_position",
                "A mean is stored at its block's place in `maps`, but the result is smaller. "
                "Divide that place by `size`, with `//`.",
                """
                def pool(maps, size):
                    rows, columns, centers = maps.shape
                    pooled = np.zeros((rows // size, columns // size, centers))
                    for r in range(0, rows, size):
                        for c in range(0, columns, size):
                            block = maps[r : r + size, c : c + size]
                            pooled[r, c] = block.mean(axis=(0, 1))
                    return pooled
                """,
            ),
            Mistake(
                "block_averaged_on_wrong_axes",
                "The mean must run over a block's rows and its columns, and keep the centers: "
                "`axis=(0, 1)`.",
                """
                def pool(maps, size):
                    rows, columns, centers = maps.shape
                    pooled = np.zeros((rows // size, columns // size, centers))
                    for r in range(rows // size):
                        for c in range(columns // size):
                            block = maps[r * size : (r + 1) * size, c * size : (c + 1) * size]
                            pooled[r, c] = block.mean(axis=0)
                    return pooled
                """,
                """
                def pool(maps, size):
                    rows, columns, centers = maps.shape
                    pooled = np.zeros((rows // size, columns // size, centers))
                    for r in range(rows // size):
                        for c in range(columns // size):
                            block = maps[r * size : (r + 1) * size, c * size : (c + 1) * size]
                            pooled[r, c] = block.mean(axis=2)
                    return pooled
                """,
            ),
        ],
    ),
    Exercise(
        whiten,
        cases=[
            Case(rows=floats([1, 7], [6, 2]), mean=floats(1, 2), axes=TURN, spreads=floats(5, 2)),
            Case(rows=floats([0, 0]), mean=floats(3, -1), axes=TURN, spreads=floats(4, 0.5)),
            Case(
                about="Only two of the three axes are kept, so each row gives two numbers.",
                rows=floats([1, 2, 3], [7, 0, 5], [2, 2, 9], [4, 8, 1]),
                mean=floats(3, 1, 2),
                axes=floats([0.6, 0], [0.8, 0], [0, 1]),
                spreads=floats(2, 0.25),
            ),
        ],
        hints=(
            "Which three moves does the picture show, and in what order? Can you write one line "
            "for each?",
            "You need no loop. `-` and `/` apply a short array to every row, and `@` is the "
            "matrix product that turns the rows.",
            """
            Fill in the blanks:
            ```
            def whiten(rows, mean, axes, spreads):
                centered = ____
                turned = centered @ ____
                return ____
            ```
            """,
        ),
        why="The order matters: each spread belongs to an axis, so dividing comes after turning.",
        tolerance=1e-4,  # Adding a tiny number to the spreads is a common habit.
        mistakes=[
            Mistake(
                "mean_not_subtracted",
                "The mean is not taken from the rows before the `@` does its work. Subtract "
                "`mean` first, in parentheses or on a line of its own.",
                """
                def whiten(rows, mean, axes, spreads):
                    return rows @ axes / spreads
                """,
                """
                def whiten(rows, mean, axes, spreads):
                    return rows - mean @ axes / spreads
                """,
                """
                def whiten(rows, mean, axes, spreads):
                    return (rows @ axes - mean) / spreads
                """,
            ),
            Mistake(
                "measured_again",
                "This uses the mean of these rows. Use the `mean` that you are given, so that new "
                "images move as the training images did.",
                """
                def whiten(rows, mean, axes, spreads):
                    return (rows - rows.mean(axis=0)) @ axes / spreads
                """,
            ),
            Mistake(
                "star_is_not_matrix_product",
                "`*` multiplies place by place. Turning is a matrix product: `@`.",
                """
                def whiten(rows, mean, axes, spreads):
                    return (rows - mean) * axes / spreads
                """,
            ),
            Mistake(
                "turned_the_wrong_way",
                "The turn goes the wrong way. Each axis is a column, so the rows go on the left "
                "of `@`, and `axes` goes on the right, with no `.T`.",
                """
                def whiten(rows, mean, axes, spreads):
                    return (rows - mean) @ axes.T / spreads
                """,
                """
                def whiten(rows, mean, axes, spreads):
                    return axes @ (rows - mean) / spreads
                """,
            ),
            Mistake(
                "divided_before_turning",
                "The spreads belong to the axes, so turn first, and divide after that.",
                """
                def whiten(rows, mean, axes, spreads):
                    return (rows - mean) / spreads @ axes
                """,
            ),
            Mistake(
                "spreads_not_evened",
                "The rows are centered and turned. Now divide them by `spreads`.",
                """
                def whiten(rows, mean, axes, spreads):
                    return (rows - mean) @ axes
                """,
                """
                def whiten(rows, mean, axes, spreads):
                    return (rows - mean) @ axes * spreads
                """,
            ),
        ],
    ),
]
