"""Opening a picture file, upright and at a size that suits the search for ink."""

import warnings
from difflib import get_close_matches
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from dojo_helpers.data.errors import FileError
from dojo_helpers.handwriting.photos.shapes import box_of

FORMATS = ("PNG", "JPEG", "WEBP", "BMP", "GIF", "TIFF")
APPLE_SUFFIXES = {".heic", ".heif"}
SUFFIXES = {".png", ".jpg", ".jpeg", ".jfif", ".webp", ".bmp", ".gif", ".tif", ".tiff"}
MOST_MEGAPIXELS = 64
MOST_MEGABYTES = 100
SHORTEST_SIDE, LONGEST_SIDE = 200, 800  # A picture's longer side is brought into this range.


def pictures_in(folder: Path) -> list[Path]:
    """The picture files in a folder, in order of name. Hidden files are left out."""
    return sorted(
        path
        for path in folder.glob("[!.]*")
        if path.suffix.lower() in SUFFIXES | APPLE_SUFFIXES and path.is_file()
    )


def open_picture(path: str | Path) -> Image.Image:
    """The picture in RGB. Any file that cannot be read raises a FileError with the cause."""
    if not isinstance(path, str | Path) or path == "":
        raise FileError('Give the name of a picture file in quotes, such as "number.jpg".')
    path = Path(path).expanduser()
    if path.is_dir():
        raise FileError(f"{path} is a folder. {_suggestion(path / 'photo.jpg')}")
    if not path.is_file():
        raise FileError(f"There is no file {path}. {_suggestion(path)}")
    if path.stat().st_size > MOST_MEGABYTES * 1e6:
        raise FileError(f"{path.name} is too large. The limit is {MOST_MEGABYTES} MB.")
    try:
        picture = _without_frames(_opaque(_decode(path)))
    except Image.DecompressionBombError:
        cause = f"is too large. The limit is {MOST_MEGAPIXELS} megapixels."
    except Image.UnidentifiedImageError:
        cause = "is not a PNG, JPEG, WebP, BMP, GIF or TIFF picture."
        if path.suffix.lower() in APPLE_SUFFIXES:
            cause = (
                "is in Apple's HEIC format. For a JPEG, choose Settings > Camera > Formats > "
                "Most Compatible on the iPhone and take it again, or File > Export in Preview."
            )
    except (OSError, SyntaxError, ValueError) as error:
        cause = f"could not be read: {error}."
    else:
        return picture
    raise FileError(f"{path.name} {cause}")


def _suggestion(missing: Path) -> str:
    """The picture beside a missing file that has the most similar name."""
    beside = {path.name.lower(): path for path in pictures_in(missing.parent)}
    for name in get_close_matches(missing.name.lower(), beside, n=1, cutoff=0):
        return f'Did you mean "{beside[name].as_posix()}"?'
    return f"There are no pictures in {missing.parent.resolve()}."


def _decode(path: Path) -> Image.Image:
    """The first frame, resized and turned as its rotation tag says, in RGBA."""
    # Given a path, Pillow maps an uncompressed TIFF into memory, and scrambles one that is turned.
    with warnings.catch_warnings(action="ignore"), path.open("rb") as stream:
        file = Image.open(stream, formats=FORMATS)
        if file.width * file.height > MOST_MEGAPIXELS * 1e6:
            raise Image.DecompressionBombError
        file.draft(None, _working_size(file))  # A JPEG is much faster to decode at a smaller size.
        file.getexif()
        file.info.pop("exif", None)  # Or Pillow writes the tags back, and fails on an odd one.
        ImageOps.exif_transpose(file, in_place=True)
        picture: Image.Image = file
        if file.mode.startswith(("I", "F")):  # More than 8 bits, which `convert` would clip.
            levels = np.nan_to_num(np.asarray(file, dtype=np.float32)).clip(0)
            picture = Image.fromarray((levels * (255 / (levels.max() or 1))).astype(np.uint8))
        picture = picture.convert("RGBA")
        return picture.resize(_working_size(picture), Image.Resampling.BILINEAR, reducing_gap=2)


def _working_size(picture: Image.Image) -> tuple[int, int]:
    side = max(picture.size)
    scale = min(max(side, SHORTEST_SIDE), LONGEST_SIDE) / side
    return max(1, round(picture.width * scale)), max(1, round(picture.height * scale))


def _without_frames(picture: Image.Image) -> Image.Image:
    """Trim a plain margin or a drawn frame, as a saved plot or a screenshot has around a digit."""
    colors = np.asarray(picture, np.int16)
    differs = abs(colors - colors[0, 0]).max(axis=2) > 60
    if not differs.any():
        return picture
    rows, columns = box_of(differs)
    inside = differs[rows, columns][1:-1, 1:-1]  # The outermost pixels may be blurred.
    is_large = min(inside.shape) > max(min(differs.shape) / 4, 8)
    if not (is_large and inside[[0, -1]].all() and inside[:, [0, -1]].all()):
        return picture
    panel = picture.crop((columns.start + 1, rows.start + 1, columns.stop - 1, rows.stop - 1))
    trimmed = _without_frames(panel)
    # With nothing inside, the frame is the digit: a square 0, or a broad 1.
    return trimmed if np.ptp(np.asarray(trimmed.convert("L"))[2:-2, 2:-2]) > 60 else picture


def _opaque(picture: Image.Image) -> Image.Image:
    """Put white behind a dark drawing on a transparent background, and black behind a light one."""
    *colors, alpha = (np.asarray(band) for band in picture.split())
    is_light = alpha.any() and np.average(np.minimum.reduce(colors), weights=alpha) > 160
    background = Image.new("RGBA", picture.size, "black" if is_light else "white")
    return Image.alpha_composite(background, picture).convert("RGB")
