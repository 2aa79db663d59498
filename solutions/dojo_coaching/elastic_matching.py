"""Elastic matching: moved copies, patch sums, edges and a weighted vote."""

import numpy as np

from dojo_coaching.samples import made_up_pixels
from dojo_coaching.spec import Case, Exercise, Mistake
from dojo_solutions.lessons.elastic_matching import (
    elastic_distance,
    moved_copies,
    patch_sums,
    sobel,
    weighted_vote,
)


def _made_up(seed: int, *shape: int) -> np.ndarray:
    return np.reshape(made_up_pixels(seed, int(np.prod(shape))), shape)


# In these two copies, the left patch fits one best, and the right patch the other.
_EDGES = np.zeros((2, 3, 4))
_COPIES = np.zeros((2, 2, 3, 4))
_COPIES[0, :, 1] = [1, 0, 0, 3], [2, 0, 0, 0]
_COPIES[1, :, 1] = [4, 0, 0, 0], [0, 0, 0, -2]

EXERCISES = [
    Exercise(
        moved_copies,
        cases=[
            Case(framed=np.arange(1, 10).reshape(3, 3), size=2),
            Case(framed=np.pad([[1, 2], [3, 4]], 1), size=2),
            Case(framed=np.arange(15).reshape(3, 5), size=3),
            Case(framed=np.arange(8).reshape(4, 2), size=1),
            Case(about="It is a made-up 32 × 32 image.", framed=_made_up(1, 32, 32), size=28),
        ],
        hints=(
            "Where can the top left corner of a square be, so that the whole square still fits?",
            "`framed.shape` gives the height and the width. The last `top` is `height - size`. "
            "Use one loop for `top`, and inside it one for `left`.",
            """
            Fill in the blanks:
            ```
            def moved_copies(framed, size):
                height, width = framed.shape
                copies = []
                for top in range(____):
                    for left in range(____):
                        copies.append(framed[____, ____])
                return copies
            ```
            """,
        ),
        why="A slice shares its pixels with `framed`, so even many copies cost almost nothing.",
        mistakes=[
            Mistake(
                "last_move_missing",
                "The squares at the bottom and on the right are missing. The last `top` is `height "
                "- size`, and `range` stops before its end, so add 1.",
                """
                def moved_copies(framed, size):
                    height, width = framed.shape
                    copies = []
                    for top in range(height - size):
                        for left in range(width - size):
                            copies.append(framed[top : top + size, left : left + size])
                    return copies
                """,
            ),
            Mistake(
                "squares_cut_short",
                "Some squares reach past the edge, so they are too small. The last `top` is "
                "`height - size`, and the last `left` is `width - size`.",
                """
                def moved_copies(framed, size):
                    height, width = framed.shape
                    copies = []
                    for top in range(height):
                        for left in range(width):
                            copies.append(framed[top : top + size, left : left + size])
                    return copies
                """,
            ),
            Mistake(
                "columns_first",
                "The squares are right, but they go down first. For reading order, the loop over "
                "`top` is the outer one.",
                """
                def moved_copies(framed, size):
                    height, width = framed.shape
                    copies = []
                    for left in range(width - size + 1):
                        for top in range(height - size + 1):
                            copies.append(framed[top : top + size, left : left + size])
                    return copies
                """,
            ),
            Mistake(
                "one_length_for_both",
                "It works only when `framed` is square. `top` depends on the height, "
                "`framed.shape[0]`, and `left` on the width, `framed.shape[1]`.",
                """
                def moved_copies(framed, size):
                    height, width = framed.shape
                    copies = []
                    for top in range(height - size + 1):
                        for left in range(height - size + 1):
                            copies.append(framed[top : top + size, left : left + size])
                    return copies
                """,
                """
                def moved_copies(framed, size):
                    height, width = framed.shape
                    copies = []
                    for top in range(width - size + 1):
                        for left in range(height - size + 1):
                            copies.append(framed[top : top + size, left : left + size])
                    return copies
                """,
            ),
            Mistake(
                "fixed_number_of_moves",
                "The number of moves does not follow from the shape. Along a side, `length - size "
                "+ 1` squares fit.",
                """
                def moved_copies(framed, size):
                    height, width = framed.shape
                    copies = []
                    for top in range(3):
                        for left in range(3):
                            copies.append(framed[top : top + size, left : left + size])
                    return copies
                """,
                """
                def moved_copies(framed, size):
                    height, width = framed.shape
                    copies = []
                    for top in range(size + 1):
                        for left in range(size + 1):
                            copies.append(framed[top : top + size, left : left + size])
                    return copies
                """,
                """
                def moved_copies(framed, size):
                    height, width = framed.shape
                    copies = []
                    for top in range(size):
                        for left in range(size):
                            copies.append(framed[top : top + size, left : left + size])
                    return copies
                """,
            ),
            Mistake(
                "copies_in_rows",
                "The squares are right, but they are in one list for each `top`. Put them all into "
                "one list.",
                """
                def moved_copies(framed, size):
                    tops, lefts = range(len(framed) - size + 1), range(len(framed[0]) - size + 1)
                    return [[framed[t : t + size, n : n + size] for n in lefts] for t in tops]
                """,
            ),
            Mistake(
                "slice_ends_at_size",
                "Every slice ends at position `size`. A slice needs its end, not its length: `top "
                "+ size`, and `left + size`.",
                """
                def moved_copies(framed, size):
                    height, width = framed.shape
                    copies = []
                    for top in range(height - size + 1):
                        for left in range(width - size + 1):
                            copies.append(framed[top:size, left:size])
                    return copies
                """,
            ),
            Mistake(
                "rows_sliced_twice",
                "Two pairs of square brackets cut the rows twice. Use one pair, with a comma: "
                "`[rows, columns]`.",
                """
                def moved_copies(framed, size):
                    height, width = framed.shape
                    copies = []
                    for top in range(height - size + 1):
                        for left in range(width - size + 1):
                            copies.append(framed[top : top + size][left : left + size])
                    return copies
                """,
            ),
        ],
    ),
    Exercise(
        patch_sums,
        cases=[
            Case(costs=np.array([[1, 0, 2, 0], [0, 3, 0, 0], [1, 0, 0, 5], [0, 0, 4, 0]])),
            Case(costs=np.arange(1, 10).reshape(3, 3) / 2),
            Case(costs=np.arange(15).reshape(3, 5) / 4),
            Case(about="The costs are made up, 7 × 4.", costs=_made_up(2, 7, 4)),
            Case(about="The costs are made up, 28 × 28.", costs=_made_up(3, 28, 28) ** 2.0),
        ],
        hints=(
            "If you had the sum of every three numbers above one another, "
            "how would you get a patch's sum from those?",
            "Use the trick with three slices twice. First add three slices of rows. "
            "Then add three slices of the columns of that result.",
            """
            Fill in the blanks:
            ```
            def patch_sums(costs):
                tall = costs[:-2] + ____ + ____
                return tall[:, :-2] + ____ + ____
            ```
            """,
        ),
        why="Rows first and then columns needs four additions for each patch, and not eight.",
        mistakes=[
            Mistake(
                "summed_one_way",
                "This adds three numbers in one direction only. Do the trick twice: for the rows, "
                "and then for the columns of that result.",
                """
                def patch_sums(costs):
                    return costs[:-2] + costs[1:-1] + costs[2:]
                """,
                """
                def patch_sums(costs):
                    return costs[:, :-2] + costs[:, 1:-1] + costs[:, 2:]
                """,
            ),
            Mistake(
                "same_direction_twice",
                "Both steps go in the same direction. `[:-2]` cuts rows. To cut columns, write "
                "`[:, :-2]`.",
                """
                def patch_sums(costs):
                    tall = costs[:-2] + costs[1:-1] + costs[2:]
                    return tall[:-2] + tall[1:-1] + tall[2:]
                """,
            ),
            Mistake(
                "rows_added_to_columns",
                "The sums of rows and the sums of columns are added together. Instead, the second "
                "step must cut its slices from the result of the first.",
                """
                def patch_sums(costs):
                    tall = costs[:-2] + costs[1:-1] + costs[2:]
                    wide = costs[:, :-2] + costs[:, 1:-1] + costs[:, 2:]
                    return tall + wide
                """,
            ),
            Mistake(
                "last_patch_missing",
                "The last row and the last column of patches are missing. Along a side, `length - "
                "2` patches fit.",
                """
                def patch_sums(costs):
                    height, width = costs.shape
                    sums = np.zeros((height - 3, width - 3))
                    for top in range(height - 3):
                        for left in range(width - 3):
                            sums[top, left] = costs[top : top + 3, left : left + 3].sum()
                    return sums
                """,
            ),
            Mistake(
                "patches_past_the_edge",
                "The result is as big as `costs`. Only patches that lie fully inside count, so it "
                "has two rows and two columns fewer.",
                """
                def patch_sums(costs):
                    height, width = costs.shape
                    sums = np.zeros((height, width))
                    for top in range(height):
                        for left in range(width):
                            sums[top, left] = costs[top : top + 3, left : left + 3].sum()
                    return sums
                """,
            ),
            Mistake(
                "patch_too_small",
                "This adds up 2 × 2 numbers. A slice stops before its end, so three rows are `top "
                ": top + 3`.",
                """
                def patch_sums(costs):
                    height, width = costs.shape
                    sums = np.zeros((height - 2, width - 2))
                    for top in range(height - 2):
                        for left in range(width - 2):
                            sums[top, left] = costs[top : top + 2, left : left + 2].sum()
                    return sums
                """,
            ),
            Mistake(
                "patch_mean",
                "These are the averages of the patches. Return their sums.",
                """
                def patch_sums(costs):
                    height, width = costs.shape
                    sums = np.zeros((height - 2, width - 2))
                    for top in range(height - 2):
                        for left in range(width - 2):
                            sums[top, left] = costs[top : top + 3, left : left + 3].mean()
                    return sums
                """,
            ),
            Mistake(
                "sums_in_one_list",
                "The sums are right, but they are in one flat list. Return a grid, with a row for "
                "each row of patches.",
                """
                def patch_sums(costs):
                    tall = costs[:-2] + costs[1:-1] + costs[2:]
                    return (tall[:, :-2] + tall[:, 1:-1] + tall[:, 2:]).reshape(-1)
                """,
            ),
        ],
    ),
    Exercise(
        sobel,
        cases=[
            Case(image=np.array([[0, 0, 9, 9], [0, 0, 9, 9], [0, 1, 5, 0], [7, 0, 0, 0]], float)),
            Case(image=np.array([[1, 0, 2], [30, 0, 10], [100, 5, 400]], float)),
            Case(about="The image is made up, 4 × 7.", image=_made_up(4, 4, 7).astype(float)),
            Case(about="The image is made up, 32 × 32.", image=_made_up(5, 32, 32).astype(float)),
            Case(
                about="These pixels are `uint8`.",
                image=np.array([[9, 0, 0], [200, 0, 0], [0, 0, 255]], np.uint8),
            ),
            Case(
                about="These pixels are `uint8`.",
                image=np.array([[0, 0, 255]] * 3, np.uint8),
            ),
        ],
        hints=(
            "Which slice holds the right neighbor of every inner pixel, and which the left one?",
            "`image[:, 2:]` is the right neighbors, and `image[:, :-2]` the left ones. Subtract "
            "them. Then add three slices of rows, as in `patch_sums`, with the middle one twice.",
            """
            Fill in the blanks:
            ```
            def sobel(image):
                image = image.astype('float32')
                change = ____ - ____
                return change[:-2] + ____ + ____
            ```
            """,
        ),
        why="It is the two steps of `patch_sums` with other weights.",
        mistakes=[
            Mistake(
                "left_minus_right",
                "All the signs are reversed. Take the right column minus the left one.",
                """
                def sobel(image):
                    image = image.astype(float)
                    change = image[:, :-2] - image[:, 2:]
                    return change[:-2] + 2 * change[1:-1] + change[2:]
                """,
            ),
            Mistake(
                "middle_row_once",
                "All three rows count the same here. The middle one must count twice.",
                """
                def sobel(image):
                    image = image.astype(float)
                    change = image[:, 2:] - image[:, :-2]
                    return change[:-2] + change[1:-1] + change[2:]
                """,
            ),
            Mistake(
                "change_down",
                "This is the change from top to bottom. For right minus left, subtract slices of "
                "columns, such as `[:, 2:]`, and then add slices of rows.",
                """
                def sobel(image):
                    image = image.astype(float)
                    change = image[2:] - image[:-2]
                    return change[:, :-2] + 2 * change[:, 1:-1] + change[:, 2:]
                """,
            ),
            Mistake(
                "one_row_only",
                "Each number comes from one row only. After right minus left, add three slices of "
                "rows, with the middle one twice.",
                """
                def sobel(image):
                    image = image.astype(float)
                    change = image[:, 2:] - image[:, :-2]
                    return change
                """,
                """
                def sobel(image):
                    image = image.astype(float)
                    change = image[:, 2:] - image[:, :-2]
                    return change[1:-1]
                """,
            ),
            Mistake(
                "next_column",
                "This subtracts columns that are next to each other. The right and left columns of "
                "a patch are two apart.",
                """
                def sobel(image):
                    image = image.astype(float)
                    change = image[:, 1:] - image[:, :-1]
                    return change[:-2] + 2 * change[1:-1] + change[2:]
                """,
            ),
            Mistake(
                "sign_lost",
                "The minus signs are lost. Keep them: they tell the two sides of a stroke apart.",
                """
                def sobel(image):
                    image = image.astype(float)
                    change = image[:, 2:] - image[:, :-2]
                    return abs(change[:-2] + 2 * change[1:-1] + change[2:])
                """,
                """
                def sobel(image):
                    image = image.astype(float)
                    change = abs(image[:, 2:] - image[:, :-2])
                    return change[:-2] + 2 * change[1:-1] + change[2:]
                """,
            ),
            Mistake(
                "same_direction_twice",
                "Both steps go in the same direction. Subtract slices of columns, such as `[:, "
                "2:]`, and then add slices of rows, such as `[:-2]`.",
                """
                def sobel(image):
                    image = image.astype(float)
                    change = image[:, 2:] - image[:, :-2]
                    return change[:, :-2] + 2 * change[:, 1:-1] + change[:, 2:]
                """,
                """
                def sobel(image):
                    image = image.astype(float)
                    change = image[2:] - image[:-2]
                    return change[:-2] + 2 * change[1:-1] + change[2:]
                """,
            ),
            Mistake(
                "edges_wrap_around",
                "`uint8` pixels wrap around below 0 and above 255. Convert the image before you "
                "subtract, and keep the result: `.astype` makes a copy.",
                """
                def sobel(image):
                    change = image[:, 2:] - image[:, :-2]
                    return change[:-2] + 2 * change[1:-1] + change[2:]
                """,
                """
                def sobel(image):
                    change = (image[:, 2:] - image[:, :-2]).astype(float)
                    return change[:-2] + 2 * change[1:-1] + change[2:]
                """,
            ),
        ],
    ),
    Exercise(
        elastic_distance,
        cases=[
            Case(
                about="There are two patches. They cost 5 and 9 with the first copy, "
                "and 16 and 4 with the second.",
                query=_EDGES,
                copies=list(_COPIES),
            ),
            Case(
                about="The edges are made up, 5 × 6, and there are 3 copies.",
                query=_made_up(6, 2, 5, 6) / 64 - 2,
                copies=list(_made_up(7, 3, 2, 5, 6) / 64 - 2),
            ),
            Case(
                about="The edges are made up, 4 × 4, and there is 1 copy.",
                query=_made_up(8, 2, 4, 4) * 8.0 - 1020,
                copies=[_made_up(9, 2, 4, 4) * 8.0 - 1020],
            ),
            Case(
                about="The edges are made up, 8 × 8, and there are 30 copies.",
                query=_made_up(10, 2, 8, 8) - 128.0,
                copies=[_made_up(seed, 2, 8, 8) - 128.0 for seed in range(11, 41)],
            ),
        ],
        hints=(
            "What grid do you get from one copy? And which comes first: "
            "choosing among the copies, or adding up over the places?",
            "`(query - copy) ** 2` holds two grids, and `.sum(axis=0)` adds them. After the loop, "
            "`np.array(sums).min(axis=0)` keeps the lowest in each place.",
            """
            Fill in the blanks:
            ```
            def elastic_distance(query, copies):
                sums = []
                for copy in copies:
                    costs = (____).sum(axis=0)
                    sums.append(____)
                return np.array(sums).min(axis=__).____
            ```
            """,
        ),
        why="`min` comes before `sum`, so each patch picks its own move.",
        mistakes=[
            Mistake(
                "one_move_for_all",
                "This adds up first and then picks the best copy, so the whole image makes one "
                "move. Take the lowest cost in each place first, and add up after that.",
                """
                def elastic_distance(query, copies):
                    grids = [patch_sums(((query - copy) ** 2).sum(axis=0)) for copy in copies]
                    return np.array(grids).sum(axis=(1, 2)).min()
                """,
            ),
            Mistake(
                "lowest_of_everything",
                "This is the cost of the one cheapest patch. Give `min` the axis 0, to keep the "
                "lowest in each place, and add those up.",
                """
                def elastic_distance(query, copies):
                    grids = [patch_sums(((query - copy) ** 2).sum(axis=0)) for copy in copies]
                    return np.array(grids).min()
                """,
            ),
            Mistake(
                "lowest_along_wrong_axis",
                "The lowest is taken within each grid. It must be taken across the copies, and "
                "they are on axis 0.",
                """
                def elastic_distance(query, copies):
                    grids = [patch_sums(((query - copy) ** 2).sum(axis=0)) for copy in copies]
                    return np.array(grids).min(axis=1).sum()
                """,
            ),
            Mistake(
                "pixels_choose_alone",
                "Each pixel picks its own copy here. Take the `patch_sums` of each copy's costs "
                "before you look for the lowest.",
                """
                def elastic_distance(query, copies):
                    grids = [((query - copy) ** 2).sum(axis=0) for copy in copies]
                    return np.array(grids).min(axis=0).sum()
                """,
                """
                def elastic_distance(query, copies):
                    grids = [((query - copy) ** 2).sum(axis=0) for copy in copies]
                    return patch_sums(np.array(grids).min(axis=0)).sum()
                """,
            ),
            Mistake(
                "one_grid_only",
                "Only the first grid counts. A pixel's cost needs both, across and down: add their "
                "squared differences.",
                """
                def elastic_distance(query, copies):
                    grids = [patch_sums((query[0] - copy[0]) ** 2) for copy in copies]
                    return np.array(grids).min(axis=0).sum()
                """,
            ),
            Mistake(
                "always_zero",
                "The result is always 0. Two usual causes: `patch_sums` gets both grids before "
                "they are added into one, or a lowest cost so far starts at 0.",
                """
                def elastic_distance(query, copies):
                    grids = [patch_sums((query - copy) ** 2) for copy in copies]
                    return np.array(grids).min(axis=0).sum()
                """,
            ),
            Mistake(
                "one_copy_only",
                "Only one of the copies counts. Collect a grid for every copy in one list, and "
                "compare them after the loop.",
                """
                def elastic_distance(query, copies):
                    return patch_sums(((query - copies[-1]) ** 2).sum(axis=0)).sum()
                """,
            ),
            Mistake(
                "lowest_not_taken",
                "The costs of all the copies are added up. Keep only the lowest in each place "
                "first.",
                """
                def elastic_distance(query, copies):
                    grids = [patch_sums(((query - copy) ** 2).sum(axis=0)) for copy in copies]
                    return np.array(grids).sum()
                """,
            ),
            Mistake(
                "costs_not_squared",
                "Each difference must be squared by itself, before anything is added.",
                """
                def elastic_distance(query, copies):
                    grids = [patch_sums((query - copy).sum(axis=0) ** 2) for copy in copies]
                    return np.array(grids).min(axis=0).sum()
                """,
                """
                def elastic_distance(query, copies):
                    grids = [patch_sums((query - copy).sum(axis=0)) for copy in copies]
                    return np.array(grids).min(axis=0).sum()
                """,
                """
                def elastic_distance(query, copies):
                    grids = [patch_sums(abs(query - copy).sum(axis=0)) for copy in copies]
                    return np.array(grids).min(axis=0).sum()
                """,
            ),
        ],
    ),
    Exercise(
        weighted_vote,
        cases=[
            Case(labels=[9, 4, 4], weights=[1.0, 0.3, 0.2]),
            Case(labels=[9, 4, 4], weights=[1.0, 0.8, 0.7]),
            Case(labels=[7], weights=[0.5]),
            Case(labels=[3, 0, 8, 0, 3], weights=[0.5, 0.6, 0.9, 0.55, 0.1]),
            Case(labels=[5, 2, 5, 6, 6, 6], weights=[2.0, 7.0, 3.0, 1.5, 1.0, 0.5]),
            Case(labels=[2, 6, 2], weights=[1.0, 0.7, 0.1]),
            Case(labels=[1, 0, 1], weights=[1.0, 0.5, 0.1]),
            Case(labels=[4, 3, 4, 3, 0], weights=[6.0, 4.0, 1.5, 3.0, 0.5]),
            Case(labels=[5, 2, 2], weights=[9.0, 3.0, 2.0]),
            Case(labels=[8, 1, 1, 1], weights=[0.3, 0.2, 0.15, 0.01]),
            # With so few possible results, it takes many cases to tell mistakes apart.
            *(
                Case(
                    labels=(votes.randint(0, 4, 6) * 3).tolist(),
                    weights=(votes.permutation(np.arange(1, 100))[:6] / 50).tolist(),
                )
                for votes in map(np.random.RandomState, range(8))
            ),
            Case(labels=["dog", "cat", "cat"], weights=[0.9, 0.6, 0.5]),
        ],
        hints=(
            "What do you need to remember for each label, while you go through the votes?",
            "`zip(labels, weights)` gives the votes. Keep the totals in a dictionary, as with the "
            "basket. `max` with a `key` then finds the label with the highest total.",
            """
            Fill in the blanks:
            ```
            def weighted_vote(labels, weights):
                totals = {}
                for label, weight in ____:
                    totals[label] = ____ + weight
                return max(totals, key=____)
            ```
            """,
        ),
        why="A dictionary keeps a total for any kind of label, and `max` keeps the first in a tie.",
        mistakes=[
            Mistake(
                "weights_ignored",
                "Every vote counts the same here. Add each vote's weight to its label's total.",
                """
                def weighted_vote(labels, weights):
                    totals = {}
                    for label, weight in zip(labels, weights):
                        totals[label] = totals.get(label, 0) + 1
                    return max(totals, key=totals.get)
                """,
            ),
            Mistake(
                "totals_overwritten",
                "Only the last weight of each label counts. Add each weight to the total so far.",
                """
                def weighted_vote(labels, weights):
                    totals = {}
                    for label, weight in zip(labels, weights):
                        totals[label] = weight
                    return max(totals, key=totals.get)
                """,
            ),
            Mistake(
                "heaviest_single_vote",
                "This picks the one heaviest vote. Several lighter votes for one label can beat "
                "it, so add up each label's weights first.",
                """
                def weighted_vote(labels, weights):
                    return labels[np.argmax(weights)]
                """,
            ),
            Mistake(
                "highest_label",
                "This picks the highest label. To compare the totals, give `max` a `key`.",
                """
                def weighted_vote(labels, weights):
                    totals = {}
                    for label, weight in zip(labels, weights):
                        totals[label] = totals.get(label, 0) + weight
                    return max(totals)
                """,
            ),
            Mistake(
                "total_not_label",
                "This is the highest total. Return the label that has it.",
                """
                def weighted_vote(labels, weights):
                    totals = {}
                    for label, weight in zip(labels, weights):
                        totals[label] = totals.get(label, 0) + weight
                    return max(totals.values())
                """,
            ),
            Mistake(
                "total_not_started",
                "A label has no total before its first vote. `totals.get(label, 0)` gives 0 in "
                "that case.",
                """
                def weighted_vote(labels, weights):
                    totals = {}
                    for label, weight in zip(labels, weights):
                        totals[label] = totals[label] + weight
                    return max(totals, key=totals.get)
                """,
            ),
            Mistake(
                "digits_only",
                "It works for digits, but labels can be words too. Keep the totals in a "
                "dictionary.",
                """
                def weighted_vote(labels, weights):
                    totals = [0] * 10
                    for label, weight in zip(labels, weights):
                        totals[label] += weight
                    return np.argmax(totals)
                """,
            ),
        ],
    ),
]
