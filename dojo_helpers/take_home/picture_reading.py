"""From a picture file to 784 pixels. `picture_text` copies this code into programs to take home.

Beginners read it, so it is short, and refuses what it can't read. It needs only Pillow, and
imports that late, so that a program can score its digits without it.
"""

from typing import Any

Points = set[tuple[int, int]]


def open_gray(path: str) -> Any:
    """Return the picture upright, in gray, and 400 pixels along its longer side."""
    try:
        from PIL import Image, ImageOps
    except ImportError:
        raise ValueError("Pictures need Pillow: python -m pip install pillow") from None
    try:
        with open(path, "rb") as file:
            picture = ImageOps.exif_transpose(Image.open(file))
    except (OSError, Image.DecompressionBombError) as error:
        raise ValueError(f"It can't be opened as a picture: {error}") from None
    if picture.mode.startswith("I"):  # It has 16 bits a pixel, and we need 8.
        picture = picture.convert("I").point(lambda value: value / 256)
    behind = Image.new("RGBA", picture.size, "gray")  # Both black and white ink show on gray.
    picture = Image.alpha_composite(behind, picture.convert("RGBA")).convert("L")
    scale = 400 / max(picture.size)
    return picture.resize([max(1, round(side * scale)) for side in picture.size])


def ink_points(gray: Any) -> Points:
    """Return the (x, y) of each pixel that is much darker or lighter than the paper around it."""
    from PIL import ImageChops, ImageFilter

    paper = gray.resize((40, 40)).filter(ImageFilter.MedianFilter(25)).resize(gray.size)
    contrast = ImageChops.difference(gray, paper).tobytes()
    least = max(15, max(contrast) / 3)
    return {(n % gray.width, n // gray.width) for n, value in enumerate(contrast) if value > least}


def separate_marks(points: Points) -> list[Points]:
    """Return the groups of points that touch or nearly touch, the largest first."""
    marks, left = [], set(points)
    while left:
        mark = [left.pop()]
        for x, y in mark:
            near = left & {(x + dx, y + dy) for dx in range(-2, 3) for dy in range(-2, 3)}
            left -= near
            mark += near
        marks.append(set(mark))
    return sorted(marks, key=len, reverse=True)


def box_around(points: Points) -> tuple[int, int, int, int]:
    """Return the left, top, width and height of the points."""
    xs, ys = zip(*points)
    return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def find_drawing(gray: Any, doodle: bool) -> Points:
    """Return the points of the one thing that the picture shows, without specks of dust."""
    marks = separate_marks(ink_points(gray))
    if not marks or max(box_around(marks[0])[2:]) < 12:
        raise ValueError("No writing was found. Use a darker pen, or write larger.")
    marks = [mark for mark in marks if len(mark) > len(marks[0]) / (100 if doodle else 12)]
    drawing = set().union(*marks)
    left, top, width, height = box_around(drawing)
    if min(left, top, gray.width - left - width, gray.height - top - height) == 0:
        raise ValueError("Ink, a line or a shadow reaches the edge. Leave plain paper all around.")
    if doodle:
        return drawing
    # A small mark close by can be a part of the digit, such as the bar of a 5.
    *others, tallest = sorted(box_around(mark)[3] for mark in marks)
    if others and (max(others) > tallest / 3 or max(width, height) > 1.4 * tallest):
        raise ValueError(f"It shows {len(marks)} separate marks. Show one digit, in one piece.")
    if width > 1.25 * height:
        raise ValueError("The writing is too wide for one digit. Show one digit, upright.")
    return drawing


def redraw(points: Points, pen: float) -> Any:
    """Return the points as a picture, with thin lines made as wide as `pen`.

    `pen` is a share of the drawing's longer side.
    """
    from PIL import Image, ImageDraw

    left, top, width, height = box_around(points)
    rim = [(x, y) for x, y in points if {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} - points]
    line_width = 2 * len(points) / len(rim)  # A line has two rims.
    extra = max(0, round((pen * max(width, height) - line_width) / 2))
    picture = Image.new("L", (width + 2 * extra, height + 2 * extra))
    draw = ImageDraw.Draw(picture)
    for x, y in points:
        draw.point((x - left + extra, y - top + extra), 255)
        draw.ellipse((x - left, y - top, x - left + 2 * extra, y - top + 2 * extra), 255)
    return picture


def picture_to_pixels(path: str, doodle: bool = False) -> list[int]:
    """Return the 784 pixels of a picture of one digit, or raise a ValueError that says why not.

    A digit is framed as MNIST's are: 20 pixels large, with its center of mass in the middle.
    A doodle is 25 pixels large, with a finer pen, and with its box in the middle.
    """
    drawing = redraw(find_drawing(open_gray(path), doodle), pen=0.06 if doodle else 0.13)
    side = round(max(drawing.size) * 28 / (25 if doodle else 20))
    x, y = drawing.width / 2, drawing.height / 2
    if not doodle:
        inked = [n for n, value in enumerate(drawing.tobytes()) if value]
        x = sum(n % drawing.width for n in inked) / len(inked)
        y = sum(n // drawing.width for n in inked) / len(inked)
    middle = side * (14 if doodle else 14.5) / 28
    left, top = round(x - middle), round(y - middle)
    square = drawing.crop((left, top, left + side, top + side))
    return list(square.resize((28 * 8, 28 * 8)).reduce(8).tobytes())
