"""Pictures in every form give the digit that was drawn, and blank ones give none."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from PIL import ExifTags, Image, ImageDraw, ImageFilter, ImageOps

from dojo_helpers import default_model, load_ink, load_number, load_picture, read_photo
from dojo_helpers.data.errors import FileError
from dojo_helpers.data.mnist import VALIDATION, dojo_digits
from dojo_helpers.display.notes import Note
from dojo_helpers.handwriting.photos import grouping, opening
from dojo_helpers.handwriting.photos.digits import find_digits
from dojo_helpers.handwriting.photos.pen_width import peel
from dojo_helpers.handwriting.photos.reading import pixels_of
from dojo_helpers.handwriting.photos.shapes import Blobs, box_of, dilate, fill_valleys
from dojo_helpers.handwriting.strokes import strokes_to_pixels
from dojo_solutions.lessons.draw_a_digit import normalize
from synthetic_pictures import (
    EXPORTS,
    PHOTOS,
    coverage,
    export,
    photo,
    picture,
    read_file,
    read_text,
    side_by_side,
    write_picture,
)

TURN = np.linspace(0, 2 * np.pi, 30)
DRAWINGS = {  # The 4 and the 5 are in two pieces.
    0: [np.column_stack([32 * np.sin(TURN), 50 * np.cos(TURN)]).tolist()],
    1: [[[34, 0], [31, 50], [26, 100]]],
    4: [[[10, 0], [2, 58], [34, 56]], [[56, 4], [50, 100]]],
    5: [[[10, 4], [6, 46], [36, 42], [58, 60], [54, 88], [26, 100], [0, 90]], [[22, 0], [70, 0]]],
    7: [[[0, 3], [62, 0], [22, 100]], [[14, 52], [70, 50]]],
}


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def load(tmp_path):
    def save_and_load(image, name="digit.png"):
        image.save(tmp_path / name)
        return load_picture(tmp_path / name)

    return save_and_load


def read(pixels):
    return None if pixels is None else default_model().predict([pixels])[0]


def likeness(a, b):
    return np.corrcoef(a, b)[0, 1]


@pytest.mark.parametrize("form", EXPORTS)
@pytest.mark.parametrize("labels", [[4], pytest.param([0, 1, 5, 7], marks=pytest.mark.slow)])
def test_an_exported_drawing_is_read(labels, form, rng, tmp_path):
    for label in labels:
        assert read(load_picture(write_picture(form, DRAWINGS[label], rng, tmp_path))) == label


@pytest.mark.slow
@pytest.mark.parametrize("form", PHOTOS)
def test_a_photo_gives_what_the_pad_would(form, rng, tmp_path):
    pixels = load_picture(write_picture(form, DRAWINGS[7], rng, tmp_path))
    assert read(pixels) == 7
    assert likeness(pixels, strokes_to_pixels(DRAWINGS[7])) > 0.7


@pytest.mark.slow
@pytest.mark.parametrize("form", [*PHOTOS, "transparent, white ink", "16 bits", "28 by 28"])
def test_blank_paper_is_blank_or_else_doubtful(form, rng, tmp_path):
    text, doubtful = read_file(write_picture(form, [], rng, tmp_path))
    is_plain = not any(word in form for word in ("pencil", "ruled", "table"))
    assert (text, doubtful) == ("", False) or (doubtful and not is_plain)


@pytest.mark.parametrize("size", [(1, 1), (1, 3000), (3000, 1), (2, 2), (300, 200)])
def test_noise_of_any_size_is_blank(size, rng, load):
    assert load(picture(rng.normal(180, 12, size))) is None


def smooth_photo(dark, rng):
    """Paper in uneven light, with as little grain as a phone leaves. `dark` is from 0 to 1."""
    paper = np.linspace(190, 220, dark.shape[1]) * (1 - dark)
    return picture(paper + rng.normal(0, 0.3, dark.shape)).filter(ImageFilter.GaussianBlur(1))


@pytest.mark.parametrize(
    "corners",
    [
        [(230, 0), (310, 0), (470, 190)],
        [(218, 0), (465, 0), (330, 360)],
        [(415, 0), (612, 0), (740, 190)],
        [(800, 230), (800, 400), (400, 330)],
        [(0, 200), (70, 600), (0, 600)],
        [(0, 0), (110, 0), (50, 520), (800, 600), (0, 600)],
    ],
)
def test_a_wedge_of_shadow_or_table_gives_no_sure_answer(corners, rng, tmp_path):
    shadow = Image.new("F", (800, 600))
    ImageDraw.Draw(shadow).polygon(corners, 0.35)
    smooth_photo(np.asarray(shadow), rng).save(tmp_path / "wedge.png")
    text, doubtful = read_file(tmp_path / "wedge.png")
    assert doubtful or not text


@pytest.mark.parametrize(("gap", "turn"), [(30, 0.08), (34, -0.12), (75, 0.14), (90, -0.1)])
def test_what_is_left_of_curved_squares_is_blank(gap, turn, rng, load):
    y, x = np.mgrid[-300:300, -400:400]
    u, v = x + turn * y, y - turn * x
    lines = [a * (1 + 1e-4 * b) + 4e-5 * b * b for a, b in ((u, v), (v, u))]
    dark = sum(0.3 * np.exp(-((line % gap - gap / 2) ** 2) / 2) for line in lines)
    assert load(smooth_photo(dark, rng)) is None


def test_a_fine_one_on_a_sheet_on_a_table_is_read(rng, load):
    dark = np.pad(np.zeros((480, 640)), ((60, 60), (80, 80)), constant_values=0.5)
    dark[150:450, 200:203] = 0.3
    assert read(load(smooth_photo(dark, rng))) == 1


def test_a_bar_close_beside_a_blurry_rule_is_kept(rng, load):
    strokes = [[[0, 0], [0, 55], [60, 55], [60, 100]]]
    ink = coverage(strokes, (600, 800), 0.6, 0.015, rng, roam=0)
    gaps = (np.arange(800) - ink.sum(axis=1).argmax() + 58) % 90 - 45
    rules = 0.2 * np.exp(-((gaps / 6) ** 2))[:, None]
    assert read(load(smooth_photo(np.maximum(0.4 * ink, rules), rng))) == 4


@pytest.mark.parametrize("label", [0, 7, None])
def test_pencil_across_bolder_rules_on_a_clean_scan(label, rng, load):
    dark = 0.25 * coverage(DRAWINGS.get(label), (800, 600), 0.4, 0.05, rng, roam=0)
    dark[np.arange(600) % 80 // 3 == 10] = 0.5
    assert read(load(smooth_photo(dark, rng))) == label


@pytest.mark.parametrize("label", [0, 4, 7])
def test_a_photo_cropped_to_a_thick_digit_is_read(label, rng, load):
    ink = coverage(DRAWINGS[label], (700, 700), 0.7, 0.12, rng)
    assert read(load(smooth_photo(0.8 * ink[box_of(ink)], rng))) == label


def test_a_hairline_one_in_a_tall_picture_is_no_rule(load):
    assert read(load(picture(np.pad(np.zeros((200, 2)), 60, constant_values=255)))) == 1


def test_thick_dust_gives_no_sure_answer(rng, tmp_path):
    picture(230.0 * (rng.random((300, 400)) > 0.01)).save(tmp_path / "dust.png")
    text, doubtful = read_file(tmp_path / "dust.png")
    assert doubtful or not text


@pytest.mark.parametrize("pen", [0.005, 0.04, 0.22])
def test_any_pen_becomes_the_pads(pen, rng, load):
    pixels = load(export(DRAWINGS[0], rng, pen=pen))
    assert sum(pixels) == pytest.approx(sum(strokes_to_pixels(DRAWINGS[0])), rel=0.25)


@pytest.mark.parametrize(
    ("mode", "suffix"),
    [
        ("1", "png"),
        ("LA", "png"),
        ("CMYK", "jpg"),
        ("RGB", "webp"),
        ("RGB", "bmp"),
        ("P", "gif"),
        ("F", "tif"),
    ],
)
def test_other_formats_and_color_modes(mode, suffix, rng, load):
    image = export(DRAWINGS[4], rng, color=(0, 0, 0)).convert(mode)
    assert read(load(image, f"digit.{suffix}")) == 4


@pytest.mark.parametrize("inset", [0, 12])
@pytest.mark.parametrize("label", [7, None])
def test_a_box_around_the_digit_is_not_a_zero(inset, label, rng, load):
    image = Image.new("RGB", (400, 400), "white")
    image.paste(export(DRAWINGS.get(label), rng, size=(260, 260)), (70, 70))
    ImageDraw.Draw(image).rectangle([inset, inset, 399 - inset, 399 - inset], None, "black", 4)
    assert read(load(image)) == label


@pytest.mark.parametrize("label", [4, None])
def test_paper_with_a_transparent_margin(label, rng, load):
    image = Image.new("RGBA", (500, 400))
    image.paste(export(DRAWINGS.get(label), rng), (50, 50))
    assert read(load(image)) == label


@pytest.mark.parametrize("name", ["digit.png", "digit.jpg"])
def test_mnist_digits_saved_as_pictures(name, load):
    images, labels = (part[:30] for part in dojo_digits(VALIDATION))
    pictures = [Image.fromarray(image.reshape(28, 28)) for image in images]
    pictures[20:] = [ImageOps.invert(image).resize((280, 280)) for image in pictures[20:]]
    assert sum(read(load(image, name)) == label for image, label in zip(pictures, labels)) >= 29


def test_a_margin_or_a_frame_around_a_digit_is_no_digit(load):
    for image, label in zip(*(part[:5] for part in dojo_digits(VALIDATION))):
        panel = Image.fromarray(image.reshape(28, 28)).resize((280, 280))
        boxed = ImageOps.expand(ImageOps.invert(panel), 3, fill=0)
        for inside in (panel, boxed):
            assert read(load(ImageOps.expand(inside, (60, 25), fill=255))) == label


def test_the_rotation_tag_is_followed(tmp_path):
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation] = 6
    Image.new("RGB", (300, 200), "white").save(tmp_path / "phone.jpg", exif=tags)
    assert opening.open_picture(tmp_path / "phone.jpg").size == (200, 300)


def test_a_gray_uncompressed_tiff_with_a_rotation_tag_is_read(rng, tmp_path):
    upright = Image.open(write_number("70145", rng, tmp_path)).convert("L").resize((500, 420))
    turned = upright.transpose(Image.Transpose.ROTATE_90)
    turned.save(tmp_path / "scan.tif", tiffinfo={ExifTags.Base.Orientation: 6})
    assert read_file(tmp_path / "scan.tif") == ("70145", False)


def test_a_bar_with_square_ends_is_no_frame(load):
    assert read(load(ImageOps.expand(Image.new("L", (30, 160), 0), 20, fill=255))) == 1


def test_a_small_picture_that_was_enlarged_into_a_blur_is_read(load):
    for image, label in zip(*(part[:3] for part in dojo_digits(VALIDATION))):
        small = Image.fromarray(image.reshape(28, 28))
        assert read(load(small.resize((900, 900), Image.Resampling.BILINEAR))) == label


@pytest.mark.parametrize("lean", [0, 4, 12, 25])
@pytest.mark.parametrize("inverted", [False, True])
def test_a_tightly_cropped_one_is_read(lean, inverted, rng, load):
    ink = coverage([[[lean, 0], [0, 100]]], (200, 200), 0.7, 0.14, rng)
    ink = ink[box_of(ink)]
    assert read(load(picture(255 * (ink if inverted else 1 - ink)))) == 1


@pytest.mark.parametrize("gray", [0, 40, 255])
def test_a_solid_picture_is_blank(gray, load):
    assert load(Image.new("L", (60, 200), gray)) is None


def test_a_bold_marker_in_the_middle_of_plain_paper_is_read(rng, load):
    ink = coverage(DRAWINGS[7], (700, 700), 0.5, 0.17, rng, roam=0)
    assert read(load(smooth_photo(0.8 * ink, rng))) == 7


def test_specks_a_border_and_a_gap_do_not_make_more_digits(rng, load):
    image = export(DRAWINGS[0], rng, color=(0, 0, 0), size=(400, 400), share=0.5)
    left, top, right, bottom = ImageOps.invert(image).getbbox()
    draw = ImageDraw.Draw(image)
    draw.line([(left + right) / 2, 0, (left + right) / 2, 400], "white", 8)
    draw.line([396, 0, 396, 400], "black", 2)
    draw.ellipse([10, top, 22, top + 14], "black")
    assert read(load(image)) == 0


@pytest.fixture(scope="module")
def on_ruled_paper():
    return photo(DRAWINGS[4], np.random.default_rng(1), ruled=True, shadow=0.1)


@settings(max_examples=10, deadline=None, derandomize=True)
@given(side=st.integers(350, 2000), quality=st.integers(30, 95))
def test_size_and_jpeg_quality_do_not_change_the_answer(
    on_ruled_paper, tmp_path_factory, side, quality
):
    path = tmp_path_factory.mktemp("saved") / "four.jpg"
    ImageOps.contain(on_ruled_paper, (side, side)).save(path, quality=quality)
    assert read_text(path) == "4"


def write_number(text, rng, folder, **spacing):
    lines = [[DRAWINGS[int(digit)] for digit in line] for line in text.split()]
    strokes = side_by_side(lines, rng, **spacing)
    pen = 7 / np.ptp(np.concatenate(strokes), axis=0).max()
    export(strokes, rng, size=(500, 500), share=0.9, pen=pen).save(path := folder / "number.png")
    return path


@pytest.mark.parametrize(
    ("text", "slope"), [("11", 0), ("1 1 7", 0), ("57410 4055", 0.15), ("70145 510 1174", -0.15)]
)
def test_a_number_is_read_in_reading_order(text, slope, rng, tmp_path):
    assert read_text(write_number(text, rng, tmp_path, slope=slope)) == text


def test_load_picture_sends_several_digits_to_load_number(rng, tmp_path):
    with pytest.raises(FileError, match="2 digits.*load_number"):
        load_picture(write_number("57", rng, tmp_path))


@pytest.mark.parametrize("text", ["00", "700"])
def test_digits_that_touch_are_cut_apart(text, rng, tmp_path):
    assert read_text(write_number(text, rng, tmp_path, gap=(-2, 0))) == text


def test_digits_that_cannot_be_cut_apart_are_never_one_digit(rng, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(grouping, "SLANTS", [])
    path = write_number("00", rng, tmp_path, gap=(-2, 0))
    for loader in load_number, load_picture:
        with pytest.raises(FileError, match="digits touch"):
            loader(path)
    read_photo(path)
    assert "reads ?.\n  Some digits touch" in capsys.readouterr().out


def test_read_photo_shows_both_models_and_keeps_answers_as_text(rng, tmp_path, monkeypatch):
    notes = []
    monkeypatch.setattr(Note, "show", lambda note: notes.append(note))
    read_photo(write_number("57 0", rng, tmp_path), lambda pixels: "<b>")
    [note] = notes
    assert note.text == "Your model reads `<b><b> <b>`.\nThe default model reads `57 0`."
    assert note.extra.count("<img") == 4 and "<b>" not in note._repr_html_()


def test_read_photo_answers_a_wrong_name_in_one_line(rng, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    write_number("57", rng, tmp_path)
    read_photo("Number.jpg")
    assert capsys.readouterr().out == '✗ There is no file Number.jpg. Did you mean "number.png"?\n'


def test_the_ink_grid_is_what_gets_normalized(rng, tmp_path):
    path = write_picture("dark on light", DRAWINGS[4], rng, tmp_path)
    assert normalize(load_ink(str(path))) == load_picture(path)


def test_refusals_name_their_cause(rng, tmp_path, monkeypatch):
    whole = write_picture("dark on light", DRAWINGS[4], rng, tmp_path).read_bytes()
    (tmp_path / "cut.png").write_bytes(whole[: len(whole) // 2])
    (tmp_path / "words.png").write_text("seven", encoding="utf-8")
    (tmp_path / "empty.jpg").touch()
    (tmp_path / "IMG_1.HEIC").write_bytes(b"\0\0\0\x18ftypheic")
    Image.new("1", (9000, 9000)).save(tmp_path / "huge.png")
    causes = {
        "cut.png": "could not be read: .*truncated",
        "words.png": "not a PNG, JPEG",
        "empty.jpg": "not a PNG, JPEG",
        "IMG_1.HEIC": "For a JPEG, choose",
        "didgit.jpg": 'Did you mean ".*digit.png"',
        "nowhere/7.png": "no pictures in",
        "huge.png": "limit is 64 megapixels",
        "missing.png": "no file",
        ".": "is a folder",
    }
    for name, cause in causes.items():
        with pytest.raises(FileError, match=cause):
            load_picture(tmp_path / name)
    monkeypatch.setattr(opening, "MOST_MEGABYTES", 0.0001)
    with pytest.raises(ValueError, match="limit is .* MB"):
        load_picture(tmp_path / "digit.png")


SHAPES = st.tuples(st.integers(1, 14), st.integers(1, 14))


@settings(max_examples=25, deadline=None, derandomize=True)
@given(arrays(np.uint8, SHAPES, elements=st.sampled_from([0, 90, 255]), fill=st.nothing()))
def test_whatever_is_found_in_any_picture_has_ink(gray):
    for line in find_digits(picture(gray.repeat(9, 0).repeat(9, 1)).convert("RGB")).lines:
        assert all(max(pixels_of(digit)) > 0 for digit in line)


@given(arrays(bool, SHAPES, fill=st.nothing()))
def test_blobs_are_what_a_flood_would_fill(mask):
    blobs, seen = Blobs(mask), np.zeros_like(mask)
    for n in range(blobs.count):
        blob = mask.copy()
        blob[mask] = blobs.at(*mask.nonzero()) == n
        points, flood = np.argwhere(blob), np.zeros_like(mask)
        flood[*points[0]] = True
        for _ in points:
            flood = dilate(flood, 1) & mask
        assert (flood == blob).all() and (blobs.at(*points.T) == n).all()
        assert (blobs.starts[n] == points.min(axis=0)).all()
        assert (blobs.ends[n] == points.max(axis=0) + 1).all()
        seen |= blob
    assert (seen == mask).all() and blobs.area.sum() == mask.sum()


@given(arrays(bool, SHAPES, fill=st.nothing()))
def test_peeling_neither_cuts_nor_removes_a_stroke(mask):
    assert Blobs(peel(mask)).count == Blobs(mask).count


def test_a_narrow_valley_is_filled_and_a_step_is_kept():
    row = np.array([[9, 9, 1, 1, 9, 9, 9, 4, 4]], np.uint8)
    assert fill_valleys(row, 1).tolist() == [[9, 9, 9, 9, 9, 9, 9, 4, 4]]
