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
from dojo_helpers.handwriting.photos.digits import Found, find_digits
from dojo_helpers.handwriting.photos.opening import open_picture
from dojo_helpers.handwriting.photos.reading import Reading
from dojo_helpers.handwriting.reader.default import default_model

MARGIN = 5  # Pixels between a digit and the box that is drawn around it.
PER_TABLE = 10  # More digits go on in another table.
ORANGE, BLUE = "#ff5a1f", "#1f6fff"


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
    reading = Reading(find_digits(photo))
    html, text = _with_boxes(photo, reading.found), []
    if reading.images:
        answers = {} if model is None else {"Your model": reading.answers(model, guess=True)}
        answers["The default model"] = reading.answers(default_model())
        text = [f"{name} reads `{reading.text(each)}`." for name, each in answers.items()]
        html += _tables(reading.images, answers)
    text += reading.doubts
    if reading.found.left_out:
        text.append("The ink that was left out has a blue ring around it.")
    advice = "The picture looks blank. Try a darker pen, or take the photo from nearer."
    return Note("\n".join(text) or advice, extra=html).show()


def _with_boxes(photo: Image.Image, found: Found) -> str:
    """HTML for the photo, with a box around each digit and a ring around ink that was left out."""
    photo, file = photo.copy(), BytesIO()
    draw, digits = ImageDraw.Draw(photo), [digit for line in found.lines for digit in line]
    for marks, shape, color in (
        (digits, draw.rectangle, ORANGE),
        (found.left_out, draw.ellipse, BLUE),
    ):
        for mark in marks:
            box = mark.left - MARGIN, mark.top - MARGIN, mark.right + MARGIN, mark.bottom + MARGIN
            shape(box, outline=color, width=1 + max(photo.size) // 300)
    photo.save(file, "JPEG", quality=85)
    source = f"data:image/jpeg;base64,{b64encode(file.getvalue()).decode()}"
    width = min(photo.width, 480, 360 * photo.width // photo.height + 1)
    alt = f"The picture. Digits in boxes: {len(digits)}. Marks left out: {len(found.left_out)}."
    return f'<div><img src="{source}" alt="{alt}" width="{width}" style="margin:8px 0"></div>'


def _tables(images: list[list[int]], readings: dict[str, list[str]]) -> str:
    """HTML for the images, and below them a row of answers for each model."""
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
