"""The slides and the language-neutral sheet."""

import math
import re

import pytest

from dojo_helpers.commands.start import prepare
from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_digits
from dojo_helpers.evaluation.report import wilson
from dojo_helpers.lessons import NOTEBOOKS
from dojo_solutions.numpy_search import nearest_rows
from jupyterlab_driver import PATIENCE, chromium_page

pytest_plugins = ["jupyterlab_driver"]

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


def test_the_sheet_links_to_the_files_beside_it(workspace):
    prepare(workspace)
    sheet = workspace / "data" / SHEET.name
    text = sheet.read_text(encoding="utf-8")
    named = re.findall(r'href="(.*?)"', text)
    assert [name for name in named if sheet.with_name(name).is_file()] == [TRAINING, VALIDATION]


def test_every_slide_has_notes_and_none_needs_another_file():
    slides = SLIDES.read_text(encoding="utf-8")
    assert slides.count("<section>") == slides.count("<aside>") == slides.count('type="radio"')
    assert set(re.findall(r'(?:src|href)="(.{5})', slides)) == {"data:"}


def enter(page, name, score):
    page.get_by_label("Name").fill("")
    page.get_by_label("Final score").fill("")
    page.get_by_label("Name").press_sequentially(name)
    page.get_by_label("Name").press("Enter")
    page.get_by_label("Final score").press_sequentially(score)
    page.get_by_label("Final score").press("Enter")


def table(page):
    """Each row's rank, name, count, accuracy and margin."""
    return [row.locator("td").all_inner_texts()[:5] for row in page.locator("tbody tr").all()]


@pytest.mark.slow
def test_the_closing_table_ranks_shows_ties_and_survives_a_reload():
    markup = "<img src=x> & <b>Bo</b>"
    with chromium_page() as page:
        page.goto(SLIDES.as_uri())
        for name, score in [("Fran N", "8880"), (markup, "8,900"), ("Zoë", "8 920")]:
            enter(page, name, score)
        assert not page.locator("aside").first.is_visible(), "A name's N opened the notes"
        for name, score in [("", "8700"), ("Al", "484"), ("Al", "95.1"), ("Al", "9217")]:
            enter(page, name, score)
            assert "Type" in page.get_by_role("alert").inner_text()
        page.reload()
        low, high = wilson(8880, 9216)
        assert table(page) == [
            ["1 (tie)", "Zoë", "8,920", "96.79%", "±33 digits"],
            ["1 (tie)", markup, "8,900", "96.57%", "±34 digits"],
            ["3", "Fran N", "8,880", "96.35%", f"±{int(9216 * (high - low) / 2)} digits"],
        ]
        page.get_by_role("button", name="Remove").first.dblclick()
        assert [row[:2] for row in table(page)] == [["1 (tie)", markup], ["1 (tie)", "Fran N"]]
        page.get_by_role("button", name="Clear all").dblclick()
        assert len(table(page)) == 2
        page.get_by_role("button", name="Really clear?").click()
        assert table(page) == []
        page.get_by_role("button", name="Undo").click()
        page.reload()
        assert len(table(page)) == 2


@pytest.mark.slow
def test_scores_are_typed_with_no_click_and_thirty_entries_show_at_once():
    with chromium_page() as page:
        page.set_viewport_size({"width": 1920, "height": 1080})
        page.goto(SLIDES.as_uri())
        for _ in range(13):
            page.keyboard.press("ArrowRight")
        for number in range(30):
            page.keyboard.type(f"Ann F {number}\n{8600 + 9 * number}\n")
            assert page.locator(".results").evaluate("it => it.scrollHeight <= it.clientHeight")
        assert len(table(page)) == 30 and table(page)[0][1] == "Ann F 29"
        assert not page.locator("aside").first.is_visible()
        page.get_by_role("button", name="Starters").click()
        page.keyboard.type("Bo\n8700\n")
        assert table(page)[-1][:2] == ["1", "Bo"], "Each group has its own ranks"
        page.keyboard.press("ArrowRight")
        page.wait_for_function("scrollY == 14 * innerHeight")


@pytest.mark.slow
def test_slides_fit_a_projector_with_their_notes_and_the_sheet_fits_a_page():
    misfits = """slides => slides.filter(slide => {
        const body = slide.querySelector(".body"), notes = slide.querySelector("aside");
        const end = body.offsetTop + body.scrollHeight;
        const spills = (cell) => cell.scrollWidth > cell.clientWidth;
        return [...slide.querySelectorAll("b, .box")].some(spills)
            || (notes.offsetHeight && end > notes.offsetTop + 1)
            || slide.scrollHeight > slide.clientHeight || slide.scrollWidth > slide.clientWidth;
    }).map(slide => slide.querySelector("h1").textContent)"""
    with chromium_page() as page:
        for width, height in [(1920, 1080), (1280, 720), (1024, 768), (390, 844)]:
            page.set_viewport_size({"width": width, "height": height})
            page.goto(SLIDES.as_uri())
            for notes_are_shown in (False, True):
                assert page.locator("aside").first.is_visible() == notes_are_shown
                assert page.locator("section").evaluate_all(misfits) == []
                page.keyboard.press("n")
        page.keyboard.press("ArrowRight")
        page.wait_for_function("scrollY == innerHeight")
        page.keyboard.press("f")
        page.wait_for_function("document.fullscreenElement")
        page.keyboard.press("f")
        page.wait_for_function("!document.fullscreenElement")
        page.goto(SHEET.as_uri())
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


@pytest.mark.slow
def test_the_slides_work_inside_jupyterlab_and_in_a_tab_that_it_serves(lab):
    from playwright.sync_api import expect

    page = lab.page
    page.locator(".jp-DirListing-item", has_text=SLIDES.name).dblclick()
    frame = page.frame_locator(".jp-HTMLViewer iframe")
    frame.get_by_label("Slide").first.click()
    for key, slide in [("ArrowRight", 2), ("ArrowRight", 3), ("ArrowLeft", 2)]:
        page.keyboard.press(key)
        expect(frame.locator("section").nth(slide - 1)).to_be_in_viewport(
            ratio=0.95, timeout=PATIENCE * 1000
        )

    page.get_by_text("Trust HTML", exact=True).click()
    frame.get_by_label("Slide").first.wait_for(state="detached")
    frame.locator("h1").first.click()
    page.keyboard.press("n")
    frame.locator("aside").first.wait_for()
    enter(frame, "Ada", "8700")
    assert [row[1] for row in table(frame)] == ["Ada"]

    page.goto(f"{lab.server.origin}/files/{SLIDES.name}?token={lab.server.token}")
    enter(page, "Bo", "8800")
    page.reload()
    assert [row[1] for row in table(page)] == ["Bo"]
