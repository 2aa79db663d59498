SETUP = """
import numpy as np
from dojo_coaching.templates import ROUND_SHEET
"""

RIGHT = {
    "lcd_drawing": [
        """
        def lcd_drawing(digit):
            return ROUND_SHEET.split()[digit::10]
        """,
    ],
    "drawing_to_image": [
        """
        def drawing_to_image(drawing):
            return [[255 if mark == "#" else 0 for mark in line] for line in drawing]
        """,
        """
        def drawing_to_image(drawing):
            return (np.array([list(line) for line in drawing]) == "#") * 255
        """,
    ],
    "stretch": [
        """
        def stretch(image, height, width):
            result = np.zeros((height, width))
            for y in range(height):
                for x in range(width):
                    result[y, x] = image[y * len(image) // height, x * len(image[0]) // width]
            return result
        """
    ],
}
