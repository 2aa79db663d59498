"""Weight pictures, and the chart that is redrawn while a model learns."""

import numpy as np
import pytest

from dojo_helpers.display.learning import LearningChart, weight_pictures


def test_zero_is_gray_and_each_column_has_its_own_scale():
    weights = np.zeros((784, 3))
    weights[:2, 0], weights[28, 1] = [4, -2], -0.01
    first, second, blank = weight_pictures(weights)
    assert first[0, :3].tolist() == [255, 63.75, 127.5]
    assert second[1, 0] == 0
    assert (blank == 127.5).all()


def test_weights_that_are_turned_are_refused():
    with pytest.raises(ValueError, match=r"not the shape \(10, 784\)"):
        weight_pictures(np.zeros((10, 784)))


def test_small_filters_are_drawn_as_small_squares(notebook):
    assert weight_pictures(np.ones((36, 32))).shape == (32, 6, 6)
    notebook.run("import numpy as np\nfrom dojo_helpers.display.learning import LearningChart")
    text = notebook.run("LearningChart('steps', '').add(1, np.ones((36, 32)), training=0.5)")
    assert "Loss: training 0.500." in text


def test_the_chart_is_shown_once_and_then_updated(notebook, monkeypatch):
    shown = []
    monkeypatch.setattr(
        notebook.shell.display_pub,
        "publish",
        lambda data, update=False, **more: shown.append((update, data["text/html"])),
    )
    chart = LearningChart("steps", 'Three "<units>"')
    for step, loss in [(1, 2.0), (2, 0.5)]:
        chart.add(step, np.ones((784, 3)), validation_set=loss)
    (first_is_update, first), (second_is_update, second) = shown
    assert (first_is_update, second_is_update) == (False, True)
    assert first.split("alt=")[0] != second.split("alt=")[0]
    assert second.endswith("Steps: 2. Loss: validation set 0.500.") and "<units>" not in second


def test_a_loss_that_blew_up_is_explained(notebook):
    notebook.run("import numpy as np\nfrom dojo_helpers.display.learning import LearningChart")
    text = notebook.run("LearningChart('steps', '').add(1, np.full((784, 10), np.nan), a=np.inf)")
    assert "lower learning rate" in text
