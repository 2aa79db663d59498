"""Normalizing a drawing, the saved drawings, and the pad's replies."""

import copy
import json
import math
import subprocess
import sys

import nbformat
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from IPython.utils.capture import capture_output

from dojo_helpers import Example, draw, load_number, my_drawings, only_resize, strokes_to_grid
from dojo_helpers.data.mnist import TRAINING, dojo_digits
from dojo_helpers.handwriting import drawings
from dojo_helpers.handwriting.reader.default import default_model
from dojo_helpers.lessons import NOTEBOOKS
from dojo_solutions.lessons import draw_a_digit
from dojo_solutions.lessons.draw_a_digit import center, center_of_mass, crop, normalize, resize
from dojo_solutions.models.k_neighbors import KNeighbors
from pad_driver import ONE, SEVEN, ZERO

IMAGES, LABELS = dojo_digits(TRAINING)
EXAMPLES = [Example(*pair) for pair in zip(LABELS[:600].tolist(), IMAGES[:600].tolist())]
ANOTHER_SEVEN = [[[100, 62], [232, 50], [158, 250]]]


def grids(side):
    shapes = array_shapes(min_dims=2, max_dims=2, max_side=side)
    return arrays(int, shapes, elements=st.integers(0, 255)).filter(np.any)


def own_model(pixels):
    return min(EXAMPLES, key=lambda example: math.dist(pixels, example.pixels)).label


def ask(pad, strokes, **more):
    reply = pad.reply({"view": 0.5, "turn": 3, "strokes": strokes, **more})
    assert (reply["view"], reply["turn"]) == (0.5, 3)
    return json.loads(json.dumps(reply))


each_kind_of_model = pytest.mark.parametrize(
    "make",
    [lambda: None, lambda: own_model, lambda: KNeighbors().fit(IMAGES[:600], LABELS[:600])],
    ids=["default", "function", "fitted"],
)


@given(grids(30), st.integers(0, 9), st.integers(0, 9))
def test_the_place_on_the_page_makes_no_difference(grid, before, after):
    pixels = normalize(grid.tolist())
    assert pixels == normalize(np.pad(grid, ((before, after), (after, before))).tolist())
    assert len(pixels) == 784 and all(type(ink) is int and 0 <= ink <= 255 for ink in pixels)


@given(grids(12), st.integers(1, 20), st.integers(1, 20))
def test_resizing_keeps_the_average_ink(grid, height, width):
    resized = np.array(resize(grid.tolist(), height, width))
    assert resized.shape == (height, width) and resized.mean() == pytest.approx(grid.mean())


@given(grids(20))
def test_centering_loses_no_ink_and_wraps_none(grid):
    assert crop(np.reshape(center(grid.tolist()), (28, 28)).tolist()) == crop(grid.tolist())


def test_real_digits_come_out_as_mnist_made_them():
    images = [normalize(image.reshape(28, 28).tolist()) for image in IMAGES[:100]]
    assert sum(map(np.array_equal, images, IMAGES)) >= 90
    for image in images:
        assert center_of_mass(np.reshape(image, (28, 28))) == pytest.approx((14, 14), abs=0.51)
    assert normalize([[0, 0]]) == [0] * 784


def test_the_functions_given_in_the_lesson_are_the_reference():
    names = {**vars(draw_a_digit), "ready": lambda *_: False, "show": lambda *_, **__: None}
    names["toy"] = [[1]]
    for cell in nbformat.read(NOTEBOOKS / "side_trips/draw_a_digit.ipynb", 4).cells:
        if cell.source.startswith(("def transpose(", "def place(", "def normalize(")):
            exec(cell.source, names)
    assert all(names[n] is not vars(draw_a_digit)[n] for n in ("resize", "place", "normalize"))
    page = strokes_to_grid(SEVEN)
    assert names["normalize"](page) == normalize(page)


def test_the_lessons_sample_photo_is_read_as_the_lesson_says():
    [line] = load_number(NOTEBOOKS / "side_trips/images/draw_a_digit-number.jpg")
    assert default_model().predict(line).tolist() == [2, 0, 1, 7, 3]
    assert KNeighbors().fit(IMAGES, LABELS).predict(line).tolist() == [2, 0, 9, 7, 3]


@each_kind_of_model
def test_it_reads_and_shows_the_nearest_examples(make):
    pad = draw(make())
    for strokes, digit in [(SEVEN, "7"), (ONE, "1"), (ZERO, "0")]:
        reply = ask(pad, strokes)
        assert reply["answer"] == digit and len(reply["pixels"]) == 784
        assert [len(image["pixels"]) for image in reply["nearest"]] == [784] * 3
        assert reply["nearest"][0]["caption"] == f"label {digit}"


def test_a_drawing_in_a_corner_needs_the_cure():
    assert ask(draw(own_model, prepare=only_resize), SEVEN)["answer"] != "7"
    assert ask(draw(own_model, prepare=normalize), SEVEN)["answer"] == "7"


@pytest.mark.parametrize("prepare", [None, normalize])
def test_a_blank_pad_is_blank_and_is_not_saved(prepare):
    pad = draw(own_model, prepare)
    assert "answer" not in ask(pad, []) and "blank" in ask(pad, [])["words"]
    assert "blank" in ask(pad, [], label=3)["receipt"]
    assert drawings.saved() == {}


@each_kind_of_model
def test_it_learns_at_once_remembers_and_takes_back(make):
    pad, before = draw(model := make()), copy.deepcopy(EXAMPLES)
    ask(pad, SEVEN, label=2)
    assert ask(pad, SEVEN)["answer"] == "2"
    name = ask(pad, SEVEN, label=4)["saved"]
    taught = ask(pad, SEVEN)
    assert [example.label for example in my_drawings()] == [4]
    for reply in (taught, ask(pad, ANOTHER_SEVEN), ask(draw(make()), ANOTHER_SEVEN)):
        assert reply["answer"] == "4" and "alone says 7" in reply["words"]
        assert reply["nearest"][0]["name"] == name
    assert ask(pad, ZERO)["answer"] == "0"
    assert before == EXAMPLES
    if model is not own_model:
        assert (model or default_model()).predict([taught["pixels"]])[0] == 7
    assert "forgotten" in ask(pad, SEVEN, forget=name)["receipt"]
    assert ask(pad, SEVEN)["answer"] == "7"
    assert my_drawings() == []


@pytest.mark.parametrize("examples", [EXAMPLES[:40], (IMAGES[:40], LABELS[:40]), EXAMPLES[:1]])
def test_the_nearest_come_from_the_examples_that_were_given(examples):
    reply = ask(draw(own_model, examples=examples), ZERO)
    given = EXAMPLES[: 1 if len(examples) == 1 else 40]
    nearest = sorted(given, key=lambda example: math.dist(example.pixels, reply["pixels"]))[:3]
    assert [image["pixels"] for image in reply["nearest"]] == [e.pixels for e in nearest]


def test_a_model_may_want_its_pixels_on_another_scale():
    pad = draw(lambda pixels: 7, prepare=lambda grid: [ink / 255 for ink in normalize(grid)])
    assert ask(pad, SEVEN)["answer"] == "7"


def test_a_saved_drawing_overrules_only_its_look_alikes():
    pad = draw(lambda pixels: 8)
    ask(pad, SEVEN, label=7)
    assert [ask(pad, strokes)["answer"] for strokes in (ANOTHER_SEVEN, ZERO)] == ["7", "8"]


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\xff\xfe{",
        b"[1]",
        b'{"label": 7}',
        b'{"label": 12, "strokes": [[[1, 2]]]}',
        b'{"label": 7, "strokes": [[[1, "a"]]]}',
        b'{"label": 7, "strokes": [[[1, NaN]]]}',
        b'{"label": 7, "strokes": []}',
    ],
)
def test_a_damaged_drawing_is_skipped_and_kept(workspace, content):
    name = drawings.save(1, ONE)
    (damaged := workspace / "drawings" / "damaged.json").write_bytes(content)
    assert drawings.saved() == {name: (1, ONE)}
    assert ask(draw(own_model), ZERO)["answer"] == "0"
    assert damaged.read_bytes() == content


def test_a_failed_save_is_reported_and_the_pad_still_reads(workspace):
    workspace.write_text("A file, where the folder should be.", encoding="utf-8")
    reply = ask(pad := draw(own_model), SEVEN, label=3)
    assert "could not" in reply["receipt"] and reply["failed"] and "saved" not in reply
    assert ask(pad, SEVEN)["answer"] == "7"


@pytest.mark.parametrize(
    ("model", "prepare", "words"),
    [
        (lambda pixels: pixels[784], None, "The model stopped with IndexError"),
        (lambda pixels: sys.exit(), None, "The model stopped with SystemExit"),
        (lambda pixels: None, None, "Does it end with return?"),
        (lambda pixels: EXAMPLES[0], None, "not a label"),
        (KNeighbors(), None, "learned nothing yet"),
        (own_model, lambda grid: 1 / 0, "Preparing the drawing stopped with ZeroDivisionError"),
        (own_model, crop, "784 pixels"),
        (own_model, lambda grid: None, "784 pixels"),
    ],
)
def test_errors_come_back_in_words(model, prepare, words):
    reply = ask(draw(model, prepare), SEVEN)
    assert reply["failed"] and words in reply["words"] and "answer" not in reply


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([KNeighbors], "is a class"),
        ([7], "A model is a function"),
        ([lambda pixels, examples: 1], "takes only the pixels"),
        ([own_model, EXAMPLES], "examples="),
    ],
)
def test_what_is_no_model_is_refused(arguments, words):
    with pytest.raises(TypeError, match=words):
        draw(*arguments)


@pytest.mark.parametrize("code", ["draw(len)", "if True:\n    draw(len)", "pad = draw(len)"])
def test_it_shows_once_wherever_it_is_called(notebook, code):
    notebook.run("from dojo_helpers import draw")
    with capture_output(display=True) as shown:
        notebook.shell.run_cell(code, store_history=True)
    pad, advice = shown.outputs
    assert "application/vnd.jupyter.widget-view+json" in pad.data
    assert not pad.data["text/plain"] and "go on with the lesson" in advice.data["text/plain"]


def test_without_anywidget_one_line_says_that_the_lesson_goes_on(notebook, monkeypatch):
    monkeypatch.setitem(sys.modules, "anywidget", None)
    monkeypatch.delitem(sys.modules, "dojo_helpers.handwriting.pad_widget", raising=False)
    (line,) = notebook.run("from dojo_helpers import draw\ndraw()").splitlines()
    assert notebook.last.success and "Go on with the lesson" in line


def test_it_needs_no_library_that_the_browser_edition_lacks():
    script = f"""import sys
sys.modules.update(dict.fromkeys(["PIL", "pandas", "matplotlib", "scipy"]))
from dojo_helpers import draw
print(draw().reply(dict(view=0, turn=0, strokes={SEVEN}))["answer"])"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "7"
