"""Lesson 14: a convolutional layer, forward and backward."""

import numpy as np

from dojo_coaching.array_samples import floats, made_up, one_hot, signed
from dojo_coaching.spec import Case, Exercise, Mistake, Run
from dojo_solutions.lessons.convolution import (
    conv_backward,
    conv_layer,
    max_pool,
    patch_table,
    slide_filter,
    unpool,
)


def _counting(*shape: int) -> np.ndarray:
    """An array of 0, 1, 2 and so on, in which each number tells where it came from."""
    return np.arange(np.prod(shape), dtype=float).reshape(shape)


def _one_map(*rows: list[float]) -> np.ndarray:
    """The maps of one image and one filter."""
    return floats(*rows)[None, :, :, None]


def _unpooling(errors: np.ndarray, maps: np.ndarray, about: str) -> Case:
    return Case(about=about, errors=errors, maps=maps, pooled=max_pool(maps))


def _hands_out_each_error_once(run: Run) -> bool:
    """Only a block's largest numbers get error, and they may share it in any way."""
    errors, maps, pooled = run.case.values.values()
    got = np.array(run.got, dtype=float)
    if got.shape != maps.shape:
        return False
    count, rows, columns, filters = pooled.shape
    blocks = (count, rows, 2, columns, 2, filters)
    shares = got.reshape(blocks) / errors[:, :, None, :, None]
    losers = maps.reshape(blocks) < pooled[:, :, None, :, None]
    adds_up = np.allclose(shares.sum(axis=(2, 4)), 1)
    return adds_up and shares.min() >= 0 and not shares[losers].any()


def _on_blank_paper(seed: int, count: int) -> np.ndarray:
    """Images with ink only in the middle, as digits have, so that pooling meets ties."""
    return np.pad(made_up(seed, count, 12, 12), [(0, 0), (8, 8), (8, 8)])


def _network(seed: int, filters: int, units: int, labels: int) -> list[np.ndarray]:
    return [
        signed(seed, 36, filters),
        np.linspace(0.3, -0.4, filters),
        signed(seed + 1, 36 * filters, units) / 4,
        np.linspace(1, -0.5, units),
        signed(seed + 2, units, labels),
        signed(seed + 3, labels),
    ]


def _backward_with(old: str, new: str) -> str:
    """A right `conv_backward`, with one piece of its text replaced by a wrong one."""
    text = """
        def conv_backward(grids, targets, network):
            patches, maps, features = conv_layer(grids, network[0], network[1])
            hidden, probabilities = forward(features, network[2:])
            errors = score_errors(probabilities, targets)
            hidden_errors = pass_back(errors, network[4], hidden)
            feature_errors = pass_back(hidden_errors, network[2], features)
            pooled = max_pool(maps)
            map_errors = unpool(feature_errors.reshape(pooled.shape), maps, pooled)
            first = layer_gradients(patches, map_errors.reshape(len(patches), -1))
            second = layer_gradients(features, hidden_errors)
            third = layer_gradients(hidden, errors)
            return [*first, *second, *third]
        """
    return text.replace(old, new)


EXERCISES = [
    Exercise(
        slide_filter,
        cases=[
            Case(grid=floats([1, 2], [3, 4]), weights=floats([10, 0], [0, 1])),
            Case(
                grid=floats([0, 1, 1, 0], [0, 1, 0, 0], [0, 1, 0, 0]),
                weights=floats([-1, 1], [-1, 1]),
            ),
            Case(grid=_counting(5, 4), weights=floats([0, 1, 0], [0, 0, -2], [0.5, 0, 0])),
            Case(
                about="The image is 28 × 28, and the filter is 6 × 6.",
                grid=made_up(1, 28, 28),
                weights=signed(2, 6, 6),
            ),
        ],
        hints=(
            "Say that the filter's top left corner lies on row `top` and column `left`. Which "
            "slice of the image is under it? And what is the last `top` at which it still fits?",
            "Make the map with `np.zeros`, and fill it in two loops, over `top` and `left`. Each "
            "of its numbers is `(patch * weights).sum()`.",
            """
            Fill in the blanks:
            ```
            def slide_filter(grid, weights):
                size = len(weights)
                height, width = grid.shape
                sums = np.zeros((height - size + 1, ____))
                for top in range(____):
                    for left in range(____):
                        patch = grid[top : top + size, ____]
                        sums[top, left] = ____
                return sums
            ```
            """,
        ),
        why="The same weights meet every patch, so the map shows where the image is like them.",
        mistakes=[
            Mistake(
                "last_place_missed",
                "The last row and column of places are missing. A filter of size 2 fits at 3 "
                "places along 4 pixels: that is 4 - 2 + 1.",
                """
                def slide_filter(grid, weights):
                    size = len(weights)
                    sums = np.zeros((len(grid) - size, len(grid[0]) - size))
                    for top, left in np.ndindex(sums.shape):
                        patch = grid[top : top + size, left : left + size]
                        sums[top, left] = (patch * weights).sum()
                    return sums
                """,
                """
                def slide_filter(grid, weights):
                    size = len(weights)
                    sums = np.zeros((len(grid) - size + 1, len(grid[0]) - size + 1))
                    for top, left in np.ndindex(len(grid) - size, len(grid[0]) - size):
                        patch = grid[top : top + size, left : left + size]
                        sums[top, left] = (patch * weights).sum()
                    return sums
                """,
            ),
            Mistake(
                "matrix_product",
                "`@` combines rows with columns. Here each pixel must meet the one weight that "
                "lies on it: use `*`, and then add up.",
                """
                def slide_filter(grid, weights):
                    size = len(weights)
                    sums = np.zeros((len(grid) - size + 1, len(grid[0]) - size + 1))
                    for top, left in np.ndindex(sums.shape):
                        patch = grid[top : top + size, left : left + size]
                        sums[top, left] = (patch @ weights).sum()
                    return sums
                """,
            ),
            Mistake(
                "taken_for_square",
                "This works only if the image is as wide as it is high. Count the places down "
                "from its height, and the places across from its width.",
                """
                def slide_filter(grid, weights):
                    size = len(weights)
                    sums = np.zeros((len(grid) - size + 1, len(grid) - size + 1))
                    for top, left in np.ndindex(sums.shape):
                        patch = grid[top : top + size, left : left + size]
                        sums[top, left] = (patch * weights).sum()
                    return sums
                """,
            ),
        ],
    ),
    Exercise(
        patch_table,
        cases=[
            Case(grids=_counting(1, 2, 3), size=2, stride=1),
            Case(grids=_counting(1, 4, 4), size=2, stride=2),
            Case(grids=_counting(2, 2, 3), size=2, stride=1),
            Case(grids=_counting(2, 6, 5), size=3, stride=2),
            Case(
                about="There are 3 images of 28 × 28.",
                grids=made_up(1, 3, 28, 28),
                size=6,
                stride=2,
            ),
        ],
        hints=(
            "Your `slide_filter` cut out one patch at each place. Which slice cuts out that "
            "patch from all the images at once?",
            "Append `grids[:, top : top + size, left : left + size]` to a list, for each place. "
            "`np.stack(pieces, axis=1)` has the shape (images, places, size, size).",
            """
            Fill in the blanks:
            ```
            def patch_table(grids, size, stride):
                count, height, width = grids.shape
                pieces = []
                for top in range(0, ____, stride):
                    for left in range(____):
                        pieces.append(grids[____])
                return np.stack(pieces, axis=____).reshape(-1, ____)
            ```
            """,
        ),
        why="The loops run over the places alone, and each slice takes all the images at once.",
        mistakes=[
            Mistake(
                "past_the_edge",
                "The last patches reach past the image's edge, so they come out too small. Stop "
                "each `range` where a whole patch still fits, as in `slide_filter`.",
                """
                def patch_table(grids, size, stride):
                    pieces = []
                    for top in range(0, grids.shape[1], stride):
                        for left in range(0, grids.shape[2], stride):
                            pieces.append(grids[:, top : top + size, left : left + size])
                    return np.stack(pieces, axis=1).reshape(-1, size * size)
                """,
            ),
            Mistake(
                "place_by_place",
                "The images are mixed up: the first patch of every image comes first. All the "
                "patches of the first image must come first, so stack with `axis=1`.",
                """
                def patch_table(grids, size, stride):
                    pieces = []
                    for top in range(0, grids.shape[1] - size + 1, stride):
                        for left in range(0, grids.shape[2] - size + 1, stride):
                            pieces.append(grids[:, top : top + size, left : left + size])
                    return np.array(pieces).reshape(-1, size * size)
                """,
            ),
            Mistake(
                "stride_left_out",
                "The patches are 1 pixel apart, whatever the stride. Give it to both `range` "
                "calls, as their third number.",
                """
                def patch_table(grids, size, stride):
                    pieces = []
                    for top in range(grids.shape[1] - size + 1):
                        for left in range(grids.shape[2] - size + 1):
                            pieces.append(grids[:, top : top + size, left : left + size])
                    return np.stack(pieces, axis=1).reshape(-1, size * size)
                """,
            ),
            Mistake(
                "column_by_column",
                "The patches go down each column. In reading order they go along each row, so "
                "the loop over `top` is the outer one.",
                """
                def patch_table(grids, size, stride):
                    pieces = []
                    for left in range(0, grids.shape[2] - size + 1, stride):
                        for top in range(0, grids.shape[1] - size + 1, stride):
                            pieces.append(grids[:, top : top + size, left : left + size])
                    return np.stack(pieces, axis=1).reshape(-1, size * size)
                """,
            ),
            Mistake(
                "not_a_table",
                "The patches are right, but they are not yet a table. Reshape them, so that each "
                "row holds the `size * size` pixels of one patch.",
                """
                def patch_table(grids, size, stride):
                    pieces = []
                    for top in range(0, grids.shape[1] - size + 1, stride):
                        for left in range(0, grids.shape[2] - size + 1, stride):
                            pieces.append(grids[:, top : top + size, left : left + size])
                    return np.stack(pieces, axis=1)
                """,
            ),
        ],
    ),
    Exercise(
        max_pool,
        cases=[
            Case(about="It is one map of 2 × 2.", maps=_one_map([1, 5], [3, 2])),
            Case(
                about="It is the map in the lesson's picture.",
                maps=_one_map([1, 5, 0, 2], [3, 2, 1, 0], [-4, -1, 0, 3], [-2, -3, 7, 6]),
            ),
            Case(
                about="There are 2 images, and 3 maps of 4 × 6 for each.",
                maps=signed(1, 2, 4, 6, 3),
            ),
        ],
        hints=(
            "`maps[:, 0::2, 0::2]` holds the top left number of every block. Which three slices "
            "hold the other corners?",
            "The four slices have the shape of the result. `np.maximum` keeps the larger of two "
            "arrays, place by place, so you need it three times.",
            """
            Fill in the blanks:
            ```
            def max_pool(maps):
                upper = np.maximum(maps[:, 0::2, 0::2], maps[____])
                lower = np.maximum(maps[____], maps[____])
                return ____
            ```
            """,
        ),
        why="Four slices take the corners of all blocks at once, so no loop is needed.",
        mistakes=[
            Mistake(
                "three_at_once",
                "`np.maximum` compares only two arrays at a time. Compare two corners, then the "
                "other two, and then the two winners.",
                """
                def max_pool(maps):
                    a, b = maps[:, 0::2, 0::2], maps[:, 0::2, 1::2]
                    c, d = maps[:, 1::2, 0::2], maps[:, 1::2, 1::2]
                    return np.maximum(a, b, c, d)
                """,
            ),
            Mistake(
                "two_corners",
                "This looks at only two corners of each block. The largest number may be in any "
                "of the four.",
                """
                def max_pool(maps):
                    return np.maximum(maps[:, 0::2, 0::2], maps[:, 1::2, 1::2])
                """,
                """
                def max_pool(maps):
                    return np.maximum(maps[:, 0::2, 0::2], maps[:, 0::2, 1::2])
                """,
            ),
            Mistake(
                "never_negative",
                "A block of negative numbers gives 0 here. It must give the largest of them: "
                "`relu` is a step of its own.",
                """
                def max_pool(maps):
                    best = 0
                    for row, column in np.ndindex(2, 2):
                        best = np.maximum(best, maps[:, row::2, column::2])
                    return best
                """,
            ),
        ],
    ),
    Exercise(
        conv_layer,
        cases=[
            Case(
                about="There is 1 image of 28 × 28, and there are 2 filters.",
                grids=made_up(1, 1, 28, 28),
                filters=signed(2, 36, 2),
                filter_biases=floats(0.5, -1),
            ),
            Case(
                about="There are 2 images of 28 × 28, and 3 filters.",
                grids=_on_blank_paper(3, 2),
                filters=signed(4, 36, 3),
                filter_biases=floats(-0.2, 0, 0.1),
            ),
        ],
        hints=(
            "Follow the top row of the picture. Which of your functions stands on each arrow, and "
            "where does only the shape change?",
            "`weighted_sums` takes the patches as its inputs. Its result becomes the maps by "
            "`.reshape(len(grids), 12, 12, -1)`, where -1 stands for the number of filters.",
            """
            Fill in the blanks:
            ```
            def conv_layer(grids, filters, filter_biases):
                patches = patch_table(grids, ____, ____)
                sums = weighted_sums(____, ____, ____)
                maps = sums.reshape(len(grids), 12, 12, -1)
                features = ____(____(maps)).reshape(____, -1)
                return patches, maps, features
            ```
            """,
        ),
        why="A convolution is the layer that you already had, with patches as its inputs.",
        mistakes=[
            Mistake(
                "relu_left_out",
                "Some features are negative. Put the pooled maps through `relu`.",
                """
                def conv_layer(grids, filters, biases):
                    patches = patch_table(grids, 6, 2)
                    maps = weighted_sums(patches, filters, biases).reshape(len(grids), 12, 12, -1)
                    return patches, maps, max_pool(maps).reshape(len(grids), -1)
                """,
            ),
            Mistake(
                "features_not_flat",
                "The features still have the shape of maps. The hidden layer needs one flat row "
                "for each image.",
                """
                def conv_layer(grids, filters, biases):
                    patches = patch_table(grids, 6, 2)
                    maps = weighted_sums(patches, filters, biases).reshape(len(grids), 12, 12, -1)
                    return patches, maps, relu(max_pool(maps))
                """,
            ),
            Mistake(
                "maps_after_relu",
                "The features are right, but the maps that you return have been through `relu`. "
                "Return them as they were before it.",
                """
                def conv_layer(grids, filters, biases):
                    patches = patch_table(grids, 6, 2)
                    sums = weighted_sums(patches, filters, biases)
                    maps = relu(sums).reshape(len(grids), 12, 12, -1)
                    return patches, maps, max_pool(maps).reshape(len(grids), -1)
                """,
            ),
            Mistake(
                "always_32_filters",
                "This works only for 32 filters. In `reshape`, write -1 for the size that "
                "follows from the others.",
                """
                def conv_layer(grids, filters, biases):
                    patches = patch_table(grids, 6, 2)
                    maps = weighted_sums(patches, filters, biases).reshape(len(grids), 12, 12, 32)
                    return patches, maps, relu(max_pool(maps)).reshape(len(grids), -1)
                """,
            ),
        ],
    ),
    Exercise(
        unpool,
        start='''
        def unpool(errors, maps, pooled):
            """Return the errors of the maps, given the errors of the pooled maps."""
            map_errors = np.zeros(maps.shape, dtype=errors.dtype)
            for row, column in [(0, 0), (0, 1), (1, 0), (1, 1)]:
                won = maps[:, row::2, column::2] == pooled
                map_errors[:, row::2, column::2] = errors * won
            return map_errors
        ''',
        cases=[
            _unpooling(
                _one_map([8]),
                _one_map([1, 5], [3, 2]),
                "It is one block, of 1, 5, 3 and 2, with the error 8.",
            ),
            _unpooling(
                _one_map([8]),
                _one_map([1, 1], [1, 1]),
                "It is one block, of 1, 1, 1 and 1, with the error 8.",
            ),
            _unpooling(
                _one_map([8, -6, 3]),
                _one_map([0, 4, -2, -2, 0, 7], [1, 4, -2, -5, 7, 0]),
                "It is one map, of three blocks.",
            ),
            _unpooling(
                0.1 + made_up(1, 2, 2, 3, 3),
                (3 * signed(2, 2, 4, 6, 3)).round(),
                "There are 2 images, and 3 maps of 4 × 6 for each.",
            ),
        ],
        accepts=_hands_out_each_error_once,
        goal="the shape of `maps`, with each block adding up to its error, and with 0 wherever a "
        "number is not its block's largest",
        hints=(
            "On blank paper, every patch has the same sum. In such a block, for how many of the "
            "four corners is `won` True? And how much error leaves the block in all?",
            "Each error may be handed out only once. So when a corner has taken it, make it 0 for "
            "the corners that follow. `~won` is True where `won` is False.",
            """
            Add one line at the end of the loop, and fill in the blanks:
            ```
                for row, column in [(0, 0), (0, 1), (1, 0), (1, 1)]:
                    won = maps[:, row::2, column::2] == pooled
                    map_errors[:, row::2, column::2] = errors * won
                    errors = ____ * ____
            ```
            """,
        ),
        why="The first of the tied corners takes the error. Sharing it among them is right too.",
        mistakes=[
            Mistake(
                "every_tie_wins",
                "Where corners are tied, each of them still gets the whole error, so the block "
                "hands out more than it got.",
                """
                def unpool(errors, maps, pooled):
                    spread = errors.repeat(2, axis=1).repeat(2, axis=2)
                    return spread * (maps == pooled.repeat(2, axis=1).repeat(2, axis=2))
                """,
            ),
            Mistake(
                "nobody_wins",
                "No corner gets any error now. None is larger than the largest: the winner is "
                "equal to it.",
                """
                def unpool(errors, maps, pooled):
                    spread = errors.repeat(2, axis=1).repeat(2, axis=2)
                    return spread * (maps > pooled.repeat(2, axis=1).repeat(2, axis=2))
                """,
            ),
            Mistake(
                "always_a_quarter",
                "A quarter is right only if all four corners are tied. A corner that wins alone "
                "must get the whole error.",
                """
                def unpool(errors, maps, pooled):
                    spread = errors.repeat(2, axis=1).repeat(2, axis=2) / 4
                    return spread * (maps == pooled.repeat(2, axis=1).repeat(2, axis=2))
                """,
            ),
        ],
    ),
    Exercise(
        conv_backward,
        cases=[
            Case(
                about="There is 1 image, with 2 filters, 4 units and 3 labels.",
                grids=made_up(1, 1, 28, 28),
                targets=one_hot(2, width=3),
                network=_network(2, filters=2, units=4, labels=3),
            ),
            Case(
                about="There are 2 images on blank paper, with 3 filters, 5 units and 10 labels.",
                grids=_on_blank_paper(7, 2),
                targets=one_hot(7, 0),
                network=_network(8, filters=3, units=5, labels=10),
            ),
        ],
        hints=(
            "`layer_gradients` needs a layer's inputs and its errors. What are those two for "
            "each of the three layers? The gradient check below tells you which layer is wrong.",
            "`pass_back(errors, weights, inputs)` turns a layer's errors into the errors of its "
            "inputs. Call it for the output layer, and again for the hidden layer, whose inputs "
            "are `features`. `unpool` needs its errors in the shape of `max_pool(maps)`.",
            """
            After the forward pass, fill in the blanks. Then call `layer_gradients` three times.
            ```
                errors = score_errors(probabilities, targets)
                hidden_errors = pass_back(errors, output_weights, hidden)
                feature_errors = pass_back(____, ____, ____)
                pooled = max_pool(maps)
                map_errors = unpool(feature_errors.reshape(pooled.shape), ____, ____)
                patch_errors = map_errors.reshape(len(patches), -1)
            ```
            """,
        ),
        why="`layer_gradients` adds up over its rows. Here those are all the patches of all the "
        "images, so each filter learns from every place.",
        mistakes=[
            Mistake(
                "features_not_gated",
                "The gradients of the filters and their biases are wrong: the errors must also go "
                "back through the `relu` that made the features. `pass_back` does that.",
                _backward_with(
                    "pass_back(hidden_errors, network[2], features)", "hidden_errors @ network[2].T"
                ),
            ),
            Mistake(
                "last_layer_first",
                "The gradients are in the order in which they were found. Return them in the "
                "network's order, with the filters first.",
                _backward_with("*first, *second, *third", "*third, *second, *first"),
            ),
            Mistake(
                "three_pairs",
                "This returns three pairs. Unpack each pair, and return one list of six arrays.",
                _backward_with("*first, *second, *third", "first, second, third"),
            ),
            Mistake(
                "whole_network_forward",
                "`forward` takes lesson 13's four arrays, and `network` has six. Give it the last "
                "four: `network[2:]`.",
                _backward_with("forward(features, network[2:])", "forward(features, network)"),
            ),
        ],
    ),
]
