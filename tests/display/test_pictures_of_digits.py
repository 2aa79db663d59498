import base64
import io
import re

import numpy as np
import pytest
from PIL import Image

from dojo_helpers import Example, pretty_print, show
from dojo_helpers.display.pictures import RAMP, gallery, picture

RISING = [n % 256 for n in range(784)]


def test_pretty_print_draws_28_lines_from_no_ink_to_full_ink(capsys):
    pretty_print([0] * 783 + [255])
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == 28
    assert lines[0].strip() == "" and lines[-1].strip() == RAMP[-1] * 2


def test_a_picture_is_a_png_of_the_pixels():
    data = re.search(r'base64,([^"]+)', picture(RISING, "ramp"))[1]
    image = np.array(Image.open(io.BytesIO(base64.b64decode(data))))
    assert image[::4, ::4].ravel().tolist() == RISING


@pytest.mark.parametrize(
    ("thing", "count"),
    [
        (RISING, "1 image"),
        (Example(3, RISING), "1 image"),
        (np.zeros((28, 28)), "1 image"),
        (np.zeros((32, 32)), "1 image"),
        (np.zeros((60, 40)), "1 image"),
        (np.zeros((28, 784)), "28 images"),
        (np.zeros((3, 7, 7)), "3 images"),
        ([Example(3, RISING)] * 2, "2 images"),
    ],
)
def test_show_tells_one_image_from_many(capsys, thing, count):
    show(thing)
    assert capsys.readouterr().out == f"[{count}]\n"


@pytest.mark.parametrize(
    ("pixels", "cause"),
    [([7, *RISING], "label still in front"), (["0"] * 784, "strings"), (None, "list of numbers")],
)
def test_bad_pixels_are_explained(pixels, cause):
    with pytest.raises(ValueError, match=cause):
        show(pixels)


def test_captions_stay_text():
    html = gallery([RISING, Example('"><b>', RISING)], ['"><b>', ""])
    assert "<b>" not in html and html.count("&quot;&gt;&lt;b&gt;") == 3


@pytest.mark.parametrize(
    ("image", "alt"),
    [
        (Example(7, RISING), "A handwritten 7: 28 by 28 pixels"),
        (Example("cat", RISING), "A drawing labeled cat: 28 by 28 pixels"),
        ([[0, 0, 0], [0, 9, 9]], "2 by 3 pixels, with ink in rows 1 to 1 and columns 1 to 2"),
        ([0] * 784, "all black"),
    ],
)
def test_alt_text_says_what_is_known_of_an_image(image, alt):
    assert alt in re.search('alt="(.*?)"', gallery([image], [""]))[1]
