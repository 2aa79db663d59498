"""The slides and the language-neutral sheet."""

import math
import re

import pytest

from dojo_helpers.commands.start import prepare
from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_digits
from dojo_helpers.exercises.lessons import NOTEBOOKS
from dojo_solutions.numpy_search import nearest_rows
from jupyterlab_driver import chromium_page

SLIDES, SHEET = NOTEBOOKS / "slides.html", NOTEBOOKS / "data" / "any_language.html"


def test_the_sheets_checkpoints_are_true():
    (images, labels), (queries, truth) = dojo_digits(TRAINING), dojo_digits(VALIDATION)
    nearest = nearest_rows(queries, images)
    right = labels[nearest] == truth
    sheet = SHEET.read_text(encoding="utf-8")
    for checkpoint in [
        "training labels: " + ", ".join(map(str, labels[:5])),
        "validation labels: " + ", ".join(map(str, truth[:5])),
        f"add up to {images[0].sum():,}",
        f"{math.dist(images[0].tolist(), images[1].tolist()):,.2f}",
        f"training example {nearest[0]:,}",
        f"{right.sum()} of 500",
        f"first miss is example {right.argmin()}",
    ]:
        assert checkpoint in sheet


def test_the_sheet_lies_beside_the_files_that_it_links_to(workspace):
    prepare(workspace)
    sheet = workspace / "data" / SHEET.name
    links = re.findall(r'href="([^"]+)"', sheet.read_text(encoding="utf-8"))
    assert [link for link in links if sheet.with_name(link).is_file()] == [TRAINING, VALIDATION]


def test_every_slide_has_notes_and_none_needs_another_file():
    slides = SLIDES.read_text(encoding="utf-8")
    assert slides.count("<section>") == slides.count("<aside>") == 12
    assert set(re.findall(r'(?:src|href)="(.{5})', slides)) == {"data:"}


@pytest.mark.slow
def test_slides_fit_a_projector_and_the_sheet_fits_a_page():
    overflows = (
        "all => all.map(s => s.scrollHeight > s.clientHeight || s.scrollWidth > s.clientWidth)"
    )
    with chromium_page() as page:
        for width, height in [(1920, 1080), (1024, 768)]:
            page.set_viewport_size({"width": width, "height": height})
            page.goto(SLIDES.as_uri())
            assert page.locator("section").evaluate_all(overflows) == [False] * 12
        page.keyboard.press("Home")
        page.wait_for_function("scrollY == 0")
        page.keyboard.press("ArrowRight")
        assert page.evaluate("scrollY") == height
        page.goto(SHEET.as_uri())
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
