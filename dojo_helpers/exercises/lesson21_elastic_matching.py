"""Lesson 17: elastic matching."""

import numpy as np

from dojo_helpers.exercises.samples import made_up_pixels
from dojo_helpers.exercises.spec import Case, Exercise
from dojo_solutions.elastic_matching import (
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
            "Fill in the blanks:\n```\ndef moved_copies(framed, size):\n"
            "    height, width = framed.shape\n    copies = []\n"
            "    for top in range(____):\n        for left in range(____):\n"
            "            copies.append(framed[____, ____])\n    return copies\n```",
        ),
        why="A slice shares its pixels with `framed`, so even 81 copies cost almost nothing.",
        mistakes=[],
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
            "Fill in the blanks:\n```\ndef patch_sums(costs):\n"
            "    tall = costs[:-2] + ____ + ____\n    return tall[:, :-2] + ____ + ____\n```",
        ),
        why="Rows first and then columns needs four additions for each patch, and not eight.",
        mistakes=[],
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
            "Fill in the blanks:\n```\ndef sobel(image):\n    image = image.astype(float)\n"
            "    change = ____ - ____\n    return change[:-2] + ____ + ____\n```",
        ),
        why="It is the two steps of `patch_sums` with other weights. `float32` is enough here.",
        mistakes=[],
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
            "`(query - copy) ** 2` holds two grids. Add them, and collect their `patch_sums` in a "
            "list. `np.min(that_list, axis=0)` keeps the lowest in each place.",
            "Fill in the blanks:\n```\ndef elastic_distance(query, copies):\n    sums = []\n"
            "    for copy in copies:\n        across, down = ____\n"
            "        sums.append(patch_sums(____))\n    return np.min(____, axis=__).sum()\n```",
        ),
        why="`np.minimum` keeps only the lowest so far, which saves memory. Adding up only axes "
        "0 and 1 lets the model put hundreds of pairs on a last axis, and match them at once.",
        mistakes=[],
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
            "Fill in the blanks:\n```\ndef weighted_vote(labels, weights):\n    totals = {}\n"
            "    for label, weight in ____:\n        totals[label] = ____ + weight\n"
            "    return max(totals, key=____)\n```",
        ),
        why="A dictionary keeps a total for any kind of label, and `max` keeps the first in a tie.",
        mistakes=[],
    ),
]
