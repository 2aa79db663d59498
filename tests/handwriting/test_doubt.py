"""A picture that is not read in full, or not for sure, says so."""

from copy import copy

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from dojo_helpers import default_model, load_number, load_picture, read_photo
from dojo_helpers.cli import main
from dojo_helpers.data.errors import FileError
from dojo_helpers.display.notes import Note
from synthetic_pictures import read_file

SEVEN = [[(0, 3), (62, 0), (22, 100)], [(14, 52), (70, 50)]]
FOUR = [[(10, 0), (2, 58), (66, 56)], [(52, 4), (48, 100)]]
DOT, DASH, ONE = [[(0, 96), (5, 96)]], [[(0, 50), (45, 50)]], [[(34, 0), (28, 100)]]
RING = [[(33 + 95 * np.sin(t), 50 + 95 * np.cos(t)) for t in np.linspace(0, 6.3, 40)]]
LETTER = [[(0, 0), (0, 100)], [(60, 0), (0, 55), (60, 100)]]


@pytest.fixture
def page(tmp_path):
    def write(*placed, size=(500, 300), blur=0, ink=20):
        """Each item is (strokes, left, top, scale)."""
        image = Image.new("L", size, 235)
        for strokes, left, top, scale in placed:
            for stroke in strokes:
                points = [(left + x * scale, top + y * scale) for x, y in stroke]
                ImageDraw.Draw(image).line(points, ink, round(7 * scale), "curve")
        image.filter(ImageFilter.GaussianBlur(blur)).save(path := tmp_path / "page.png")
        return path

    return write


@pytest.mark.parametrize(
    ("placed", "text", "doubtful"),
    [
        ([(SEVEN, 120, 100, 1), (FOUR, 240, 100, 1)], "74", False),
        ([(SEVEN, 120, 100, 1), (FOUR, 240, 100, 1), (DOT, 400, 150, 1)], "74", False),
        (
            [(SEVEN, 100, 100, 1), (DOT, 205, 100, 1.05), (DOT, 209, 100, 1), (FOUR, 260, 100, 1)],
            "74",
            True,
        ),
        ([(DASH, 120, 100, 1), (FOUR, 210, 100, 1)], "4", True),
        ([(SEVEN, 200, 100, 1), (RING, 200, 100, 1)], "7", True),
        ([(SEVEN, 60, 40, 0.5), (FOUR, 250, 100, 1.4)], "4", True),
        ([(SEVEN, 70, 100, 0.7), (FOUR, 380, 100, 0.7)], "7 4", False),
        ([(DASH, 150, 50, 2)], "?", True),
        ([(LETTER, 200, 100, 1)], "?", True),
    ],
    ids=["plain", "speck", "point", "minus", "circled", "two sizes", "gap", "dash", "no digit"],
)
def test_the_answer_and_its_doubt(placed, text, doubtful, page):
    assert read_file(page(*placed)) == (text, doubtful)


def test_writing_at_the_top_of_a_page_is_read(page):
    path = page((SEVEN, 20, 15, 0.3), (FOUR, 55, 15, 0.3), size=(560, 800))
    assert read_file(path) == ("74", False)


def test_a_large_digit_out_of_focus_is_read(page):
    assert read_file(page((SEVEN, 200, 200, 4), size=(700, 800), blur=18, ink=90)) == ("7", False)


def test_only_a_faint_one_is_doubtful(page):
    assert read_file(page((ONE, 200, 50, 2), ink=190)) == ("1", True)
    assert read_file(page((ONE, 200, 50, 2))) == ("1", False)
    assert read_file(page((SEVEN, 200, 50, 2), ink=190)) == ("7", False)


def test_left_out_ink_reaches_the_command_the_loaders_and_the_notebook(page, capsys, monkeypatch):
    path = page((SEVEN, 200, 100, 1), (RING, 200, 100, 1))
    assert main(["recognize", str(path)]) == 1
    said = capsys.readouterr()
    assert said.out == f"{path}\t7\n" and "doubtful. Some ink was left out" in said.err

    for loader in load_number, load_picture:
        with pytest.raises(FileError, match="left out.*partly=True"):
            loader(path)
    assert default_model().predict([load_picture(path, partly=True)]) == [7]

    notes = []
    monkeypatch.setattr(Note, "show", lambda note: notes.append(note))
    read_photo(path)
    assert "blue ring" in notes[0].text and "Marks left out: 1" in notes[0].extra


def test_the_default_model_is_sure_of_a_drawing_that_it_was_taught(page):
    model, letter = copy(default_model()), load_picture(page((LETTER, 200, 100, 1)))
    assert model.confidence([letter]) < 0.9
    model.learn(letter, 3)
    assert model.confidence([letter]) == 1
