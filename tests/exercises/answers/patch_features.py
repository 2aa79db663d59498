SETUP = "import numpy as np"

RIGHT = {
    "cut_patches": [
        """
        def cut_patches(image, size, step):
            windows = np.lib.stride_tricks.sliding_window_view(image, (size, size))
            return windows[::step, ::step].reshape(-1, size * size)
        """,
        """
        def cut_patches(image, size, step):
            tops, lefts = (range(0, side - size + 1, step) for side in image.shape)
            return [image[t : t + size, c : c + size].flatten() for t in tops for c in lefts]
        """,
    ],
    "move_centers": [
        """
        def move_centers(points, nearest, centers):
            return [
                points[nearest == n].mean(axis=0) if n in nearest else center
                for n, center in enumerate(centers)
            ]
        """,
    ],
    "pool": [
        """
        def pool(maps, size):
            return sum(maps[r::size, c::size] for r in range(size) for c in range(size)) / size**2
        """,
    ],
    "whiten": [
        """
        def whiten(rows, mean, axes, spreads):
            return [(row - mean) @ axes / spreads for row in rows]
        """,
        """
        def whiten(rows, mean, axes, spreads):
            return (rows - mean) @ (axes / spreads)
        """,
        """
        def whiten(x, m, a, s):
            return np.dot(x - m, a) / (s + 1e-8)
        """,
    ],
}
