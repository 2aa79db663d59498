SETUP = "import numpy as np\nfrom dojo_solutions.lessons.learn_weights import *"

RIGHT = {
    "average_image": [
        """
        def average_image(images, labels, digit):
            chosen = [image.astype(int) for image, label in zip(images, labels) if label == digit]
            return sum(chosen) / len(chosen)
        """
    ],
    "weighted_sums": [
        "def weighted_sums(x, w, b):\n    return b + np.dot(x, w)",
        """
        def weighted_sums(inputs, weights, biases):
            return np.array([row @ weights + biases for row in inputs])
        """,
    ],
    "softmax": [
        """
        def softmax(scores):
            e = np.exp(scores - np.max(scores, axis=-1, keepdims=True))
            return e / np.sum(e, axis=-1, keepdims=True)
        """,
        """
        def softmax(scores):
            rows = []
            for row in scores:
                e = np.exp(row - max(row))
                rows.append(e / sum(e))
            return np.array(rows)
        """,
    ],
    "cross_entropy": [
        "def cross_entropy(p, t):\n    return -np.sum(t * np.log(p + 1e-9)) / len(p)",
        "def cross_entropy(p, t):\n    return np.mean(-np.log(p[t == 1]))",
    ],
    "slope_at": [
        "def slope_at(f, x):\n    return (f(x + 1e-5) - f(x - 1e-5)) / 2e-5",
        "def slope_at(f, x, nudge=0.001):\n    return (f(x + nudge) - f(x)) / nudge",
    ],
    "score_errors": [
        "def score_errors(p, t):\n    return (p - t) / p.shape[0]",
        "def score_errors(p, t):\n    n = len(p)\n    return p / n - t / n",
    ],
    "layer_gradients": [
        "def layer_gradients(x, e):\n    return [(e.T @ x).T, sum(e)]",
        """
        def layer_gradients(inputs, errors):
            total = sum(np.outer(row, error) for row, error in zip(inputs, errors))
            return total, np.sum(errors, 0)
        """,
    ],
    "train_epoch": [
        """
        def train_epoch(images, targets, weights, biases, rate, batch_size):
            w, b = weights.copy(), biases.copy()
            while len(images):
                x, y = images[:batch_size], targets[:batch_size]
                images, targets = images[batch_size:], targets[batch_size:]
                errors = (softmax(x @ w + b) - y) / len(x)
                w -= rate * x.T @ errors
                b -= rate * errors.sum(axis=0)
            return w, b
        """,
    ],
    "mix_examples": [
        """
        def mix_examples(images, labels, seed):
            mixed_images = np.random.default_rng(seed).permutation(images)
            return mixed_images, np.random.default_rng(seed).permutation(labels)
        """,
        """
        def mix_examples(images, labels, seed):
            order = list(range(len(images)))
            np.random.default_rng(seed).shuffle(order)
            return [images[n] for n in order], [labels[n] for n in order]
        """,
    ],
}
