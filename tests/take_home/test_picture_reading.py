"""The picture reading of the programs to take home: the right pixels, or a reason."""

import numpy as np
import pytest
from PIL import Image

from dojo_helpers import strokes_to_doodle
from dojo_helpers.handwriting.strokes import strokes_to_pixels
from dojo_helpers.take_home.picture_text import picture_text
from synthetic_pictures import EXPORTS, export, side_by_side

FIVE = [[[10, 4], [6, 46], [36, 42], [58, 60], [54, 88], [26, 100], [0, 90]], [[22, 0], [70, 0]]]
FACE = [[[0, 0], [20, 0]], [[80, 0], [100, 0]], [[0, 50], [50, 70], [100, 50]]]


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def pixels_of(tmp_path):
    program = {}
    exec(picture_text(), program)

    def save_and_read(image, **settings):
        if image:
            image.save(tmp_path / "picture.png")
        return program["picture_to_pixels"](tmp_path / "picture.png", **settings)

    return save_and_read


@pytest.mark.parametrize(
    "form", ["thin pen", "light on dark", "transparent, white ink", "16 bits", "28 by 28"]
)
def test_a_digit_gives_what_the_pad_would(form, rng, pixels_of):
    pixels = pixels_of(EXPORTS[form](FIVE, rng))
    assert np.corrcoef(pixels, strokes_to_pixels(FIVE))[0, 1] > 0.8


def test_a_doodle_may_have_several_parts(rng, pixels_of):
    pixels = pixels_of(export(FACE, rng, pen=0.01), doodle=True)
    assert np.corrcoef(pixels, strokes_to_doodle(FACE))[0, 1] > 0.7


def test_what_is_not_one_digit_is_refused_with_the_reason(rng, pixels_of):
    cases = [
        (None, "can't be opened"),
        (Image.new("L", (60, 200)), "No writing"),
        (export(side_by_side([[FIVE] * 5], rng), rng, pen=0.01), "separate marks"),
        (export([[[0, 0], [0, 30], [99, 30], [99, 0]]], rng), "too wide"),
        (EXPORTS["tightly cropped"](FIVE, rng), "reaches the edge"),
    ]
    for image, reason in cases:
        with pytest.raises(ValueError, match=reason):
            pixels_of(image)
