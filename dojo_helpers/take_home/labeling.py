"""The part of a nearest-neighbor program that prints the label of each picture file."""

from dojo_helpers.take_home.picture_text import picture_text

PRINT_LABELS = """
import sys


def print_labels(model, pictures):
    problems = []
    for path in pictures:
        try:
            pixels = picture_to_pixels(path, doodle={doodle})
        except ValueError as reason:
            problems.append(f"{{path}}: {{reason}}")
        else:
            print(f"{{path}}: {{model(pixels)}}")
    if problems:
        sys.exit("\\n".join(problems))

"""


def labeling_text(doodle: bool) -> str:
    """Text that defines `print_labels(model, pictures)`, and runs without the dojo."""
    return picture_text() + PRINT_LABELS.format(doodle=doodle)
