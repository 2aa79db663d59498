"""`read_photo`: a picture with the digits that were found in it, and what models read there."""

from base64 import b64encode
from html import escape
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw

from dojo_helpers.data.errors import FileError
from dojo_helpers.display.notes import Note
from dojo_helpers.display.pictures import picture
from dojo_helpers.evaluation.model_kinds import check_model
from dojo_helpers.handwriting.photos.digits import Digit, find_digits
from dojo_helpers.handwriting.photos.files import TOUCHING, pixels_of, read_line
from dojo_helpers.handwriting.photos.opening import open_picture
from dojo_helpers.handwriting.reader.default import default_model
from dojo_solutions.steps import steps

MARGIN = 5  # Pixels between a digit and the box that is drawn around it.
PER_TABLE = 10  # A longer line of digits goes on in another table.
Readings = dict[str, list[str]]  # For each model's name, what it read for each digit of a line.


def read_photo(path: str | Path, model: Any = None) -> None:
    """Show a picture with a box around each digit, and what `model` and the default model read.

    `model` is a function of 784 pixels, or has `predict(X)`.
    """
    if model is not None:
        check_model(model)
    try:
        photo = open_picture(path)
    except FileError as error:
        return Note(f"✗ {error}", "bad").show()
    lines = find_digits(photo)
    html = _with_boxes(photo, [digit for line in lines for digit in line])
    if not lines:
        advice = "No digit was found. Try a darker pen, or take the photo from nearer."
        return Note(advice, extra=html).show()

    models = {} if model is None else {"Your model": model}
    models["The default model"] = default_model()
    numbers: dict[str, list[str]] = {name: [] for name in models}
    for line in steps(lines, "Reading lines"):
        images = [pixels_of(digit) for digit in line]
        readings = {name: read_line(reader, line, images) for name, reader in models.items()}
        html += _tables(images, readings)
        for name, answers in readings.items():
            numbers[name].append("".join(answers))
    text = [f"{name} reads `{' '.join(number)}`." for name, number in numbers.items()]
    if any(digit.tangled for line in lines for digit in line):
        text.append(TOUCHING)
    return Note("\n".join(text), extra=html).show()


def _with_boxes(photo: Image.Image, digits: list[Digit]) -> str:
    """HTML for the photo, with a box around each digit."""
    photo, file = photo.copy(), BytesIO()
    for digit in digits:
        left, top, right, bottom = digit.box
        box = max(left - MARGIN, 0), max(top - MARGIN, 0), right + MARGIN, bottom + MARGIN
        ImageDraw.Draw(photo).rectangle(box, outline="#ff5a1f", width=1 + max(photo.size) // 300)
    photo.save(file, "JPEG", quality=85)
    source = f"data:image/jpeg;base64,{b64encode(file.getvalue()).decode()}"
    width = min(photo.width, 480, 360 * photo.width // photo.height + 1)
    alt = f"The picture, with a box around each digit. Digits found: {len(digits)}."
    return f'<div><img src="{source}" alt="{alt}" width="{width}" style="margin:8px 0"></div>'


def _tables(images: list[list[int]], readings: Readings) -> str:
    """HTML for one line of digits: the images, and below them a row of answers for each model."""
    rows = {"What a model sees": [picture(image, "A digit that was found", 56) for image in images]}
    rows |= {name: [escape(answer) for answer in answers] for name, answers in readings.items()}
    html = ""
    for start in range(0, len(images), PER_TABLE):
        html += '<table style="margin:8px 0">'
        for title, cells in rows.items():
            part = cells[start : start + PER_TABLE]
            row = "".join(f'<td style="text-align:center">{cell}</td>' for cell in part)
            html += f"<tr><th>{title}</th>{row}</tr>"
        html += "</table>"
    return html
