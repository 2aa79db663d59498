"""The checks that every model gets from its base class, tried on one of them."""

import numpy as np
import pandas as pd
import pytest

from dojo_helpers.data.mnist import VALIDATION, dojo_digits
from dojo_solutions.distances_and_blur import blur
from dojo_solutions.models import AverageDigit, KNeighbors

IMAGES, LABELS = (part[:100] for part in dojo_digits(VALIDATION))
PETS = pd.DataFrame({"height": [25, 70], "weight": [4, 30]})


@pytest.mark.parametrize(
    ("learned", "given", "message"),
    [
        (IMAGES, IMAGES[:1] / 255, r"from 0 to 1, .* images / 1 \* 255"),
        (IMAGES, IMAGES > 127, "from 0 to 1,"),
        (IMAGES / 255, IMAGES[:1], "from 0 to 255, .* images / 255"),
        (blur(IMAGES, 5) / 255, blur(IMAGES, 5), "from 0 to 2"),
        (IMAGES, np.round(IMAGES / 255 * 16), r"from 0 to 16, .* images / 16 \* 255"),
        (IMAGES, IMAGES[:3] / 255 * 100, "from 0 to 100,"),
        (IMAGES, IMAGES // 2, "from 0 to 127,"),
        (IMAGES, IMAGES[:1].astype(np.uint16) * 257, "from 0 to 65535,"),
        (IMAGES.astype(np.uint16) * 257, IMAGES[:1], "from 0 to 255, .* from 0 to 65535"),
        (IMAGES // 16, IMAGES, "from 0 to 255, .* from 0 to 15"),
        (255 - IMAGES, (255 - IMAGES) / 255 * 100, "from 0 to 100,"),
        (IMAGES / 255, IMAGES / 127.5 - 1, r"8\d% are below 0, but 0%"),
        (IMAGES - IMAGES.mean(), IMAGES, r"0% are below 0, but 8\d%"),
        (IMAGES, 255 - IMAGES[:1], "have dark ink on white, .* 255 - images"),
        (IMAGES, 230 - IMAGES // 3, "have dark ink on white"),
        (IMAGES / 255, 1 - IMAGES / 255, "have dark ink on white, .* 1 - images"),
        (255 - IMAGES, IMAGES, "These images have bright ink on black"),
    ],
)
def test_images_in_another_style_are_refused(learned, given, message):
    with pytest.raises(ValueError, match=message):
        KNeighbors().fit(learned, LABELS).predict(given)


@pytest.mark.parametrize("white", [1, 16, 100, 65535])
def test_any_scale_is_fine_on_both_sides(white):
    scaled = IMAGES / 255 * white
    model = KNeighbors().fit(scaled, LABELS)
    assert [model.predict([row])[0] for row in scaled] == LABELS.tolist()


def test_blurred_noisy_and_somewhat_dimmer_images_are_read():
    noise = np.random.default_rng(0).normal(0, 10, IMAGES.shape)
    for given in blur(IMAGES, 5), IMAGES + noise, IMAGES * 0.8:
        assert KNeighbors().fit(IMAGES, LABELS).score(given, LABELS) > 0.8


def test_dark_ink_on_both_sides_is_fine_unless_the_model_straightens():
    assert KNeighbors().fit(255 - IMAGES, LABELS).score(255 - IMAGES, LABELS) == 1
    with pytest.raises(ValueError, match="AverageDigit needs bright ink"):
        AverageDigit().fit(255 - IMAGES, LABELS)


def test_one_image_at_a_time_passes_after_a_min_max_scaler():
    scaler = pytest.importorskip("sklearn.preprocessing").MinMaxScaler().fit(IMAGES[:20])
    scaled = scaler.transform(IMAGES)
    model = KNeighbors().fit(scaled[:20], LABELS[:20])
    assert scaled.max() > 200
    assert [model.predict([row])[0] for row in scaled] == model.predict(scaled).tolist()


@pytest.mark.parametrize("width", [3, 784])
@pytest.mark.parametrize("filled", [0.05, 1])
def test_a_general_table_may_have_any_range(width, filled):
    random = np.random.default_rng(0)
    table = random.random((100, width)) * (random.random((100, width)) < filled)
    for learned, given in (table * 255, table), (table, table * 255), (table, 1 - table):
        assert len(KNeighbors().fit(learned, LABELS).predict(given)) == 100


def test_columns_are_matched_by_name_and_numbered_ones_by_place():
    model = KNeighbors().fit(PETS, ["cat", "dog"])
    assert model.predict(pd.DataFrame({"weight": [5], "height": [30]})).tolist() == ["cat"]
    assert model.predict(pd.DataFrame([[72, 28]])).tolist() == ["dog"]
    with pytest.raises(ValueError, match="lacks the column 'weight' and has the unknown .* 'age'"):
        model.predict(PETS.rename(columns={"weight": "age"}))


@pytest.mark.parametrize(
    ("X", "y", "message"),
    [
        ([[1], [2, 3]], [0, 1], "rows of equal length"),
        ([1, 2], [0, 1], r"For one example, pass \[pixels\]"),
        (np.empty((0, 2)), [], "no examples"),
        (PETS.assign(name=["Tom", "Rex"]), [0, 1], "column 'name' does not"),
        (PETS.assign(age=[3, None]), [0, 1], "missing .* row 1, column 'age'"),
        (PETS, None, "no labels"),
        (PETS, [0], "2 rows need 2 labels"),
        (PETS, ["cat", None], "row 1 of y has None"),
        (PETS, [1, 2.5], "words or whole numbers, but row 1 of y has 2.5"),
        (PETS, [np.inf, 1], "words or whole numbers, but row 0 of y has inf"),
        (PETS, ["cat", 1], "mix text and numbers"),
    ],
)
def test_a_bad_table_is_refused_and_nothing_is_learned(X, y, message):
    model = KNeighbors()
    with pytest.raises(ValueError, match=message):
        model.fit(X, y)
    assert not hasattr(model, "classes_")


def test_score_refuses_labels_that_could_never_match():
    with pytest.raises(ValueError, match="mix text and numbers"):
        KNeighbors().fit(PETS, [0, 1]).score(PETS, ["0", "1"])


def test_settings_are_changed_by_name():
    assert repr(KNeighbors().set_params(k=3, distance=max)) == "KNeighbors(k=3, distance=max)"
    with pytest.raises(ValueError, match="no setting 'n_neighbors'. Its settings are: k, "):
        KNeighbors().set_params(n_neighbors=3)
