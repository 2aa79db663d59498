"""Pen strokes rendered as picture files: exports, scans and imitations of phone photos."""

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from dojo_helpers import default_model
from dojo_helpers.handwriting.photos.digits import find_digits
from dojo_helpers.handwriting.photos.opening import open_picture
from dojo_helpers.handwriting.photos.reading import Reading

INKS = [(20, 20, 25), (25, 45, 150), (190, 30, 35), (20, 110, 60)]
PENCIL, YELLOW = (150, 150, 155), (250, 225, 40)


def coverage(strokes, size, share, pen, rng, roam=1.0):
    """Ink from 0 to 1. The digit takes `share` of the shorter side, the pen `pen` of the digit."""
    zoom = 3 if max(size) < 500 else 1
    canvas = Image.new("L", (size[0] * zoom, size[1] * zoom))
    if strokes:
        points, extent = np.concatenate(strokes), share * min(canvas.size)
        scale, radius = extent / np.ptp(points, axis=0).max(), max(pen * extent, zoom) / 2
        room = np.array(canvas.size) - np.ptp(points, axis=0) * scale - 2 * radius
        corner = radius + room * (0.5 + roam * rng.uniform(-0.45, 0.45, 2))
        draw = ImageDraw.Draw(canvas)
        for stroke in strokes:
            line = (np.array(stroke) - points.min(axis=0)) * scale + corner
            draw.line(line.ravel().tolist(), fill=255, width=round(2 * radius))
            for point in line:
                draw.ellipse([*(point - (radius - 0.5)), *(point + (radius - 0.5))], fill=255)
    return np.asarray(canvas.reduce(zoom), np.float32) / 255


def painted(ink, paper, color):
    paper, color = np.asarray(paper, np.float32), np.asarray(color, np.float32)
    return paper + ink[..., None] * (color - paper)


def picture(values):
    return Image.fromarray(values.clip(0, 255).round().astype(np.uint8))


def export(strokes, rng, paper=(255,) * 3, color=None, size=(400, 300), share=0.6, pen=0.05):
    ink = coverage(strokes, size, share, pen, rng)
    return picture(painted(ink, paper, color or INKS[rng.integers(4)]))


def transparent(strokes, rng, color):
    image = Image.new("RGBA", (300, 300), color)
    image.putalpha(picture(coverage(strokes, image.size, 0.6, 0.05, rng) * 255))
    return image


def sixteen_bits(strokes, rng):
    ink = coverage(strokes, (300, 300), 0.6, 0.05, rng)
    return Image.fromarray((60_000 - ink * 50_000).astype(np.uint16))


def cropped(strokes, rng):
    ink = picture(255 * coverage(strokes, (300, 300), 0.7, rng.uniform(0.03, 0.16), rng))
    ink = ink.crop(ink.getbbox())
    return ink if rng.random() < 0.3 else ink.point(lambda value: 255 - value)


def clouds(size, cells, rng):
    """Smooth noise, with about this many (columns, rows) of bumps."""
    coarse = Image.fromarray(rng.normal(0, 1, cells[::-1]).astype(np.float32))
    return np.asarray(coarse.resize(size, Image.Resampling.BICUBIC))


def photo(
    strokes, rng, size=(1000, 750), color=None, ruled=False, table=False, shadow=None, digits=1
):
    """Gray paper in uneven light, with a shadow whose edge is `shadow` wide, specks and noise.

    `digits` is about how many digits wide the writing is.
    """
    width, height = size
    x, y = np.meshgrid(*((np.arange(n, dtype=np.float32) - n / 2) / height for n in size))

    def along(angle):
        return x * np.float32(np.cos(angle)) + y * np.float32(np.sin(angle))

    paper = np.ones((height, width, 3), np.float32) * rng.uniform(225, 250, 3).astype(np.float32)
    turn = rng.normal(0, 0.06)
    across, down = along(turn), along(turn + np.pi / 2)
    if ruled:
        gap, depth = rng.uniform(0.05, 0.16), 1 + rng.normal(0, 0.06) * x + rng.normal(0, 0.06) * y
        bent = down / depth + rng.normal(0, 0.005) * x * x
        for axis in (bent, across / depth)[: rng.integers(1, 3)]:
            line = (1.6 - abs((axis + rng.random()) % gap - gap / 2) * 750).clip(0, 1)
            paper = painted(line * rng.uniform(0.4, 0.9), paper, (140, 170, 210))
        margin = (1.6 - abs(across / depth + 0.45) * 750).clip(0, 1)
        paper = painted(margin * rng.integers(2), paper, (220, 120, 130))
    share, pen = rng.uniform(0.15, 0.5), np.exp(rng.uniform(np.log(0.015), np.log(0.1)))
    share, pen = min(share * digits, 0.7 if table else 0.9), pen / digits
    ink = coverage(strokes, size, share, pen, rng, roam=0.35 if table else 0.9)
    ink = ink * (0.9 + 0.12 * clouds(size, (60, 45), rng)).clip(0, 1)
    for _ in range(rng.integers(12)):
        row, column, radius = rng.integers(height), rng.integers(width), height / 750
        spot = np.s_[max(row - 20, 0) : row + 20, max(column - 20, 0) : column + 20]
        away = np.hypot(x[spot] - x[row, column], y[spot] - y[row, column]) * height
        ink[spot] = np.maximum(ink[spot], (radius * rng.uniform(1, 3.5) - away).clip(0, 1))
    scene = painted(ink, paper, color or INKS[rng.integers(4)])
    if table:
        beyond = np.maximum(
            abs(across) - rng.uniform(0.42, 0.7), abs(down) - rng.uniform(0.4, 0.55)
        )
        grain = 1 + rng.uniform(0, 0.2) * clouds(size, (8, 150), rng)
        wood = grain[..., None] * np.float32([150, 105, 70]) * rng.uniform(0.3, 1.3)
        scene = painted((beyond * height).clip(0, 1), scene, wood)
    light = rng.uniform(0.65, 1) * (1 + 0.25 * along(rng.uniform(0, 7)) - 0.2 * (x * x + y * y))
    if shadow:
        edge = along(rng.uniform(0, 7)) + rng.uniform(-0.3, 0.3) + 0.04 * clouds(size, (4, 3), rng)
        if rng.random() < 0.4:  # The corner of a phone.
            edge = np.minimum(edge, along(rng.uniform(0, 7)) + rng.uniform(-0.2, 0.2))
        light *= 1 - rng.uniform(0.25, 0.55) * (edge / shadow).clip(0, 1)
    light *= 1 + 0.01 * clouds(size, (200, 150), rng)
    sharp = picture(scene * light[..., None])
    blurred = np.asarray(sharp.filter(ImageFilter.GaussianBlur(rng.uniform(0.4, 1.3))))
    return picture(blurred + rng.uniform(2, 8) * rng.standard_normal((height, width, 1), "f"))


def phone(strokes, rng):
    """12 megapixels, stored on its side with a tag that says so."""
    image = photo(strokes, rng, shadow=0.1).transpose(Image.Transpose.ROTATE_90)
    image = image.resize((3024, 4032), Image.Resampling.BILINEAR)
    image.getexif()[0x0112] = 6
    return image


def side_by_side(lines, rng, gap=(15, 60), slope=0.0):
    """The strokes of lines of drawings, each about 100 high, with a gap from this range between."""
    strokes = []
    for row, drawings in enumerate(lines):
        x = rng.uniform(0, 30)
        for drawing in drawings:
            points = np.concatenate(drawing)
            scale = np.array([0.8, 1]) * rng.uniform(85, 115) / np.ptp(points, axis=0).max()
            corner = [x, 160 * row + slope * x + rng.normal(0, 6)]
            strokes += [((line - points.min(axis=0)) * scale + corner).tolist() for line in drawing]
            x += np.ptp(points[:, 0]) * scale[0] + rng.uniform(*gap)
    return strokes


def like(maker, **settings):
    return lambda strokes, rng: maker(strokes, rng, **settings)


EXPORTS = {
    "dark on light": export,
    "light on dark": like(export, paper=(25, 45, 35), color=(235, 235, 225)),
    "transparent, dark ink": like(transparent, color="black"),
    "transparent, white ink": like(transparent, color="white"),
    "yellow ink": like(export, color=YELLOW),
    "red on green": like(export, paper=(40, 150, 60), color=(230, 50, 50)),
    "16 bits": sixteen_bits,
    "palette": lambda strokes, rng: export(strokes, rng).quantize(8),
    "thin pen": like(export, size=(800, 800), pen=0.002),
    "thick pen": like(export, pen=0.2),
    "tiny": like(export, size=(1000, 800), share=0.03, pen=0.08),
    "tightly cropped": cropped,
    "28 by 28": like(export, paper=(0,) * 3, color=(255,) * 3, size=(28, 28), share=0.64, pen=0.13),
}
PHOTOS = {
    "gray paper": photo,
    "soft shadow": like(photo, shadow=0.15),
    "hard shadow": like(photo, shadow=0.004),
    "pencil": like(photo, color=PENCIL, shadow=0.05),
    "ruled paper": like(photo, ruled=True, shadow=0.1),
    "pencil on ruled paper": like(photo, ruled=True, color=PENCIL),
    "paper on a table": like(photo, table=True, shadow=0.03),
    "ruled paper on a table": like(photo, ruled=True, table=True),
    "12 megapixels, rotated": phone,
}


def write_picture(form, strokes, rng, folder):
    """The path of a new file with these strokes in this form. With no strokes, it is blank."""
    image = (EXPORTS | PHOTOS)[form](strokes, rng)
    if form in PHOTOS:
        image.save(path := folder / "digit.jpg", quality=85, exif=image.getexif())
    else:
        image.save(path := folder / "digit.png", compress_level=1)
    return path


def variants(image, rng):
    """A picture as others might have saved it: (name, image, JPEG quality)."""
    image = image.convert("RGB")
    for side in (int(rng.integers(250, 500)), int(rng.integers(500, 1000)), 2000):
        yield "size", ImageOps.contain(image, (side, side)), 90
    for quality in (30, 60):
        yield "quality", image, quality
    for angle in rng.uniform(2, 7, 2) * [-1, 1]:
        wide = Image.fromarray(np.pad(image, [(150, 150), (150, 150), (0, 0)], mode="edge"))
        turned = wide.rotate(angle, Image.Resampling.BILINEAR)
        yield "turned", ImageOps.crop(turned, 150), 90
    yield "inverted", ImageOps.invert(image), 90
    yield "gray", image.convert("L"), 90
    yield "dim", image.point(lambda value: value // 2), 90


def read_file(path, model=None):
    """What `dojo recognize` prints for a picture, or "" for a blank one, and whether it doubts."""
    reading = Reading(find_digits(open_picture(path)))
    return reading.text(reading.answers(model or default_model())), bool(reading.doubts)


def read_text(path, model=None):
    return read_file(path, model)[0]
