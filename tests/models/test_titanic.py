import nbformat
import numpy as np
import pytest
from hypothesis import given
from hypothesis.extra.numpy import arrays

from dojo_helpers import load_titanic
from dojo_helpers.data.mnist import TRAINING, dojo_digits
from dojo_helpers.lessons import LESSONS
from dojo_solutions.lessons.metrics_and_titanic import rescale, title_of
from dojo_solutions.models import RandomGuess


def test_every_passenger_has_a_title():
    counts = load_titanic()[0]["name"].map(title_of).value_counts()
    assert counts.head(4).to_dict() == {"Mr": 757, "Miss": 260, "Mrs": 197, "Master": 61}
    assert len(counts) == 18


def test_the_table_of_numbers_fills_in_only_the_unknown_ages_and_with_30():
    ages, filled = load_titanic()[0]["age"], load_titanic(numbers=True)[0]["age"]
    assert filled[ages.isna()].tolist() == [30] * 263
    assert filled[ages.notna()].tolist() == ages.dropna().tolist()


@given(arrays(np.uint8, (4, 3)), arrays(np.uint8, (2, 3)))
def test_rescale_equals_scikit_learns(training, rows):
    scaler = pytest.importorskip("sklearn.preprocessing").MinMaxScaler().fit(training)
    assert rescale(rows / 1, training / 1) == pytest.approx(scaler.transform(rows))


def test_random_guess_is_even_seeded_and_the_same_in_any_batches():
    images, labels = dojo_digits(TRAINING)
    model = RandomGuess().fit(images, labels)
    predictions = model.predict(images)
    assert np.mean(predictions == labels) == pytest.approx(0.1, abs=0.015)
    assert np.bincount(predictions) == pytest.approx([500] * 10, abs=75)
    assert model.predict(images[40:50].tolist()).tolist() == predictions[40:50].tolist()
    assert np.mean(RandomGuess(seed=1).fit(images, labels).predict(images) == predictions) < 0.15


def test_random_guess_predicts_only_labels_that_it_saw():
    model = RandomGuess().fit([[1], [2]], ["cat", "dog"])
    assert set(model.predict(np.arange(50).reshape(-1, 1))) == {"cat", "dog"}
    with pytest.raises(ValueError, match="fit"):
        RandomGuess().predict([[1]])


@pytest.fixture
def lesson(notebook):
    """The side trip with its set-up run, its functions defined, and the references as answers."""
    (path,) = [lesson.path for lesson in LESSONS if lesson.name == "metrics_and_titanic"]
    cells = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    for cell in cells:
        tags = cell.metadata.get("tags")
        defines = cell.source.startswith(("def ", "numbers, ", "toy "))
        if tags == ["setup"] or (defines and not tags):
            notebook.run(cell.source)
            notebook.last.raise_error()
    notebook.run("from dojo_solutions.lessons.metrics_and_titanic import *")
    notebook.sources = [cell.source for cell in cells]
    return notebook


def run_cell(lesson, holding, change=("", "")):
    (source,) = [source for source in lesson.sources if holding in source]
    shown = lesson.run(source.replace(*change))
    lesson.last.raise_error()
    return shown


def own_table(lesson, tmp_path, header, rows):
    path = tmp_path / "pets.csv"
    path.write_text("\n".join([header, *rows]), encoding="utf-8")
    return run_cell(lesson, "my_file =", ("my_file = None", f"my_file = {str(path)!r}"))


def pets(count):
    return [f"pet {n},{n % 2 * 30 + n % 7},{['cat', 'dog'][n % 2]}" for n in range(count)]


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize(
    ("header", "rows", "message"),
    [
        ("name,weight,kind", pets(6), "too few rows for a fair test: 6"),
        ("weight,kind", [f"{n},cat" for n in range(60)], "'kind' has 1"),
        ("name,kind", [f"pet {n},{n % 2}" for n in range(60)], "No column can be a feature"),
    ],
)
def test_an_own_table_that_cannot_be_scored_gets_a_reason(lesson, tmp_path, header, rows, message):
    shown = own_table(lesson, tmp_path, header, rows)
    assert message in shown and "%" not in shown


def test_an_own_table_reaches_the_scoreboard(lesson, tmp_path):
    assert "Predicting 'kind' from ['weight']" in own_table(
        lesson, tmp_path, "n,weight,kind", pets(50)
    )
    board = lesson.run("scoreboard()")
    assert "pets.csv: predicting kind" in board and "100.0%" in board


@pytest.mark.slow
def test_the_new_features_get_the_lessons_figure(lesson):
    run_cell(lesson, "passengers = load_titanic()")
    run_cell(lesson, 'features["class"]')
    assert lesson.value("np.mean(many_scores(features, survived, rescale))") == pytest.approx(
        0.805, abs=0.003
    )
