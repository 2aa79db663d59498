SETUP = "import numpy as np\nfrom dojo_solutions.lessons.hidden_layer import *"

RIGHT = {
    "relu": [
        "def relu(sums):\n    return sums * (sums > 0)",
        "def relu(sums):\n    kept = sums.copy()\n    kept[kept < 0] = 0\n    return kept",
    ],
    "new_network": [
        """
        def new_network(inputs, units, outputs, seed):
            rng = np.random.default_rng(seed)
            last = rng.standard_normal((units, outputs)) / units**0.5
            first = rng.standard_normal((inputs, units)) / inputs**0.5
            return first, np.zeros(units), last, np.zeros(outputs)
        """,
    ],
    "forward": [
        """
        def forward(images, network):
            hidden = np.maximum(0, images @ network[0] + network[1])
            return [hidden, softmax(hidden @ network[2] + network[3])]
        """,
    ],
    "pass_back": [
        "def pass_back(e, w, h):\n    return np.where(h > 0, e @ w.T, 0)",
        "def pass_back(e, w, h):\n    back = (w @ e.T).T\n    back[h == 0] = 0\n    return back",
    ],
    "backward": [
        """
        def backward(images, targets, network):
            hidden, p = forward(images, network)
            e = (p - targets) / len(images)
            first = layer_gradients(images, pass_back(e, network[2], hidden))
            return (*first, hidden.T @ e, e.sum(axis=0))
        """,
    ],
    "take_step": [
        "def take_step(n, g, r):\n    return tuple(n[i] - g[i] * r for i in range(len(n)))",
    ],
    "train_batches": [
        """
        def train_batches(net, batches, rate):
            for n in range(len(batches)):
                net = take_step(net, backward(batches[n][0], batches[n][1], net), rate)
            return net
        """,
    ],
    "step_downhill": [
        "def step_downhill(w, v, g, r, m):\n    v = m * v - r * g\n    return [w + v, v]",
    ],
    "train_network": [
        """
        def train_network(network, batches, momentum):
            velocities = [0, 0, 0, 0]
            for batch in batches:
                parts = zip(network, velocities, backward(batch[0], batch[1], network))
                network, velocities = zip(*[step_downhill(*p, batch[2], momentum) for p in parts])
            return list(network)
        """,
    ],
    "shift_images": [
        """
        def shift_images(grids, down, right):
            moved = np.zeros(grids.shape)
            for row in range(grids.shape[1]):
                for column in range(grids.shape[2]):
                    if 0 <= row - down < grids.shape[1] and 0 <= column - right < grids.shape[2]:
                        moved[:, row, column] = grids[:, row - down, column - right]
            return moved
        """,
        """
        def shift_images(grids, down, right):
            _, height, width = grids.shape
            framed = np.pad(grids, ((0, 0), (5, 5), (5, 5)))
            return framed[:, 5 - down : 5 - down + height, 5 - right : 5 - right + width]
        """,
    ],
}
