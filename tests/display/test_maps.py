"""The map of the digits, and the slider for k."""

import re

import numpy as np
import pytest

from dojo_helpers.data.mnist import TRAINING, dojo_digits
from dojo_helpers.display import maps
from dojo_helpers.display.notes import Exhibit
from dojo_solutions.models import KNeighbors

pytest_plugins = ["jupyterlab_driver"]
ALL_IMAGES, ALL_LABELS = dojo_digits(TRAINING)
CHOSEN = np.flatnonzero(np.isin(ALL_LABELS, [0, 3, 6]))[:600]
IMAGES, LABELS = ALL_IMAGES[CHOSEN], ALL_LABELS[CHOSEN]
each_map = pytest.mark.parametrize("show", [maps.digit_map, maps.k_slider])


@pytest.fixture
def shown(monkeypatch):
    exhibits = []
    monkeypatch.setattr(Exhibit, "show", lambda exhibit: exhibits.append(exhibit))
    return exhibits


def test_the_slider_has_the_lessons_figures_and_the_models_scores(shown):
    maps.k_slider(IMAGES, LABELS)
    scores = {k: (a, b) for k, a, b in re.findall(r"k = (\d+):.*?(\d+%).*?(\d+%)", shown[0].text)}
    assert scores["1"] == ("100%", "89%") and scores["15"][1] == "94%" and "300" in scores
    points = maps.map_points(IMAGES)
    model = KNeighbors(25).fit(points[::2], LABELS[::2])
    assert scores["25"][1] == f"{model.score(points[1::2], LABELS[1::2]):.0%}"


@each_map
def test_labels_stay_text_and_blank_images_have_a_place(shown, show):
    show(np.zeros((10, 784)), ["<script>", '"a"'] * 5)
    assert "&lt;script&gt;" in shown[0].extra
    assert "<script>" not in shown[0].extra and "nan%" not in shown[0].extra


@each_map
def test_too_few_images_are_refused(show):
    with pytest.raises(ValueError, match="at least 10 images, not 3"):
        show(IMAGES[:3], LABELS[:3])


@pytest.mark.slow
def test_both_answer_in_jupyterlab_on_a_slow_laptop(lab):
    lab.open("more_neighbors")
    lab.run("import matplotlib")
    lab.page.context.new_cdp_session(lab.page).send("Emulation.setCPUThrottlingRate", {"rate": 6})
    card = lab.run("digit_map(training").locator(".dojo-map")
    last = card.locator("div > span").last  # It lies on top of the others.
    last.hover()
    card.locator("figcaption", has_text=f"Row 599, label {LABELS[599]}").wait_for()
    assert card.locator("figure img").get_attribute("src") == last.locator("img").get_attribute(
        "src"
    )

    card = lab.run("k_slider(training").locator(".dojo-slider")
    card.locator("input").press("ArrowRight")
    card.get_by_text("k = 3:").wait_for()
    assert card.locator("img:visible").get_attribute("alt") == "The predictions for k = 3"
    slider = card.locator("input")
    slider.drag_to(slider, target_position={"x": slider.bounding_box()["width"] - 2, "y": 8})
    card.get_by_text("k = 300:").wait_for()
