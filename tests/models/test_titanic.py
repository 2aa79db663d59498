import re

import nbformat
import numpy as np
import pytest
from hypothesis import given
from hypothesis.extra.numpy import arrays

from dojo_helpers import load_titanic
from dojo_helpers.commands.solved_notebooks import fill_in
from dojo_helpers.commands.start import prepare
from dojo_helpers.data.mnist import TRAINING, dojo_digits
from dojo_solutions.models import RandomGuess
from dojo_solutions.titanic import rescale, title_of
from tools.generate import execute


def test_every_passenger_has_a_title():
    counts = load_titanic()[0]["name"].map(title_of).value_counts()
    assert counts.head(4).to_dict() == {"Mr": 757, "Miss": 260, "Mrs": 197, "Master": 61}
    assert len(counts) == 18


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


@pytest.mark.slow
def test_the_lessons_figures_are_what_it_measures_and_an_own_table_works(workspace):
    prepare(workspace)
    pets = "".join(f"pet {n};{n % 2 * 30 + n % 7},5;{['cat', 'dog'][n % 2]}\n" for n in range(40))
    (workspace / "pets.csv").write_text("name;weight;kind\n" + pets, encoding="utf-8")
    notebook = fill_in(nbformat.read(workspace / "14_metrics_and_titanic.ipynb", 4))
    for cell in notebook.cells:
        cell.source = cell.source.replace("my_file = None", "my_file = 'pets.csv'")
    cells = execute(notebook, workspace).cells
    printed = "".join(out.get("text", "") for cell in cells for out in cell.get("outputs", []))
    scores = {name: float(score) for name, score in re.findall(r"(?m)^(\S.*?) +([\d.]+)%", printed)}
    assert scores["New features, rescaled"] >= 80
    assert scores["New features, rescaled"] == pytest.approx(80.5, abs=0.3)
    assert scores["Six numbers, not rescaled"] == pytest.approx(69.0, abs=0.3)
    assert scores["New features, fare in pounds"] == pytest.approx(74.0, abs=0.3)
    assert scores["With has_boat:"] > 95
    assert "Predicting 'kind' from ['weight']" in printed and scores["Neighbors:"] == 100
