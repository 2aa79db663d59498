SETUP = "import numpy as np"

RIGHT = {
    "manhattan": [
        """
        def manhattan(query, examples):
            return abs(1.0 * query - examples).sum(1)
        """,
        """
        def manhattan(query, examples):
            return np.linalg.norm(examples.astype(np.float32) - query, ord=1, axis=1)
        """,
    ],
    "power_distance": [
        """
        def power_distance(query, examples, p):
            return [(abs(row - query.astype(float)) ** p).sum() ** (1 / p) for row in examples]
        """,
        """
        def power_distance(query, examples, p):
            return np.linalg.norm(examples.astype(float) - query, ord=p, axis=1)
        """,
    ],
    "fewer_grays": [
        """
        def fewer_grays(images, levels):
            return images - images % (256 // levels)
        """,
        """
        def fewer_grays(images, levels):
            step = 256 / levels
            return np.floor(images / step) * step
        """,
    ],
    "blur": [
        "from dojo_solutions.distances_and_blur import blur",
        """
        def blur(image, n):
            height, width = image.shape
            result = np.zeros((height, width))
            for row in range(height):
                for column in range(width):
                    values = []
                    for y in range(row - n // 2, row + n // 2 + 1):
                        for x in range(column - n // 2, column + n // 2 + 1):
                            if 0 <= y < height and 0 <= x < width:
                                values.append(float(image[y][x]))
                    result[row][column] = sum(values) / len(values)
            return result
        """,
    ],
}
