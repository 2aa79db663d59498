SETUP = "import numpy as np\nfrom dojo_solutions.lessons.convolution import *"

RIGHT = {
    "slide_filter": [
        """
        def slide_filter(grid, weights):
            n = len(weights)
            return [
                [np.sum(grid[r : r + n, c : c + n] * weights) for c in range(len(row) - n + 1)]
                for r, row in enumerate(grid[: len(grid) - n + 1])
            ]
        """,
    ],
    "patch_table": [
        """
        def patch_table(grids, size, stride):
            windows = np.lib.stride_tricks.sliding_window_view(grids, (size, size), axis=(1, 2))
            return windows[:, ::stride, ::stride].reshape(-1, size**2)
        """,
        """
        def patch_table(grids, size, stride):
            rows = []
            for grid in grids:
                for top in range(0, len(grid) - size + 1, stride):
                    for left in range(0, len(grid[0]) - size + 1, stride):
                        rows.append(grid[top : top + size, left : left + size].flatten())
            return np.array(rows)
        """,
    ],
    "max_pool": [
        """
        def max_pool(maps):
            count, rows, columns, filters = maps.shape
            return maps.reshape(count, rows // 2, 2, columns // 2, 2, filters).max(axis=(2, 4))
        """,
    ],
    "conv_layer": [
        """
        def conv_layer(grids, filters, biases):
            patches = patch_table(grids, size=6, stride=2)
            maps = (patches @ filters + biases).reshape(-1, 12, 12, len(biases))
            return [patches, maps, max_pool(relu(maps)).reshape(len(maps), -1)]
        """,
    ],
    "unpool": [
        """
        def unpool(errors, maps, pooled):
            corners = [(0, 0), (0, 1), (1, 0), (1, 1)]
            winners = np.zeros(pooled.shape, dtype=errors.dtype)
            for row, column in corners:
                winners += maps[:, row::2, column::2] == pooled
            map_errors = np.zeros(maps.shape, dtype=errors.dtype)
            for row, column in corners:
                won = maps[:, row::2, column::2] == pooled
                map_errors[:, row::2, column::2] = errors * won / winners
            return map_errors
        """,
    ],
    "conv_backward": [
        """
        def conv_backward(grids, targets, network):
            patches, maps, features = conv_layer(grids, *network[:2])
            hidden, probabilities = forward(features, network[2:])
            e3 = score_errors(probabilities, targets)
            e2 = pass_back(e3, network[4], hidden)
            e1 = pass_back(e2, network[2], features).reshape(len(grids), 6, 6, -1)
            e1 = unpool(e1, maps, max_pool(maps)).reshape(-1, len(network[1]))
            gradients = []
            for inputs, errors in (patches, e1), (features, e2), (hidden, e3):
                gradients += layer_gradients(inputs, errors)
            return tuple(gradients)
        """,
    ],
}
