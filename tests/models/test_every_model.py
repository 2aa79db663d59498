"""What every model in `dojo_solutions.models` must do, in and out of scikit-learn."""

import pickle
import subprocess
import sys
from functools import cache

import numpy as np
import pandas as pd
import pytest

from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_digits
from dojo_solutions import models

each_model = pytest.mark.parametrize("name", models.__all__)
X, y = (part[:200] for part in dojo_digits(TRAINING))
QUERIES, TRUTH = (part[:60] for part in dojo_digits(VALIDATION))
COLUMNS = [f"pixel{n}" for n in range(784)]
SMALL = {
    "ConvNetwork": {"filters": 4, "hidden": 32, "epochs": 40, "shift": 0},
    "ElasticNeighbors": {"k": 3, "shortlist": 10},
    "NeuralNetwork": {"hidden": 32, "epochs": 30, "shift": 0},
    "PatchPerceptron": {"centers": 8, "keep": 60},
}
LOWEST_SCORE = {"RandomGuess": 0, "LcdTemplates": 0.4}


def new(name):
    return getattr(models, name)(**SMALL.get(name, {}))


@cache
def fitted(name):
    return new(name).fit(pd.DataFrame(X, columns=COLUMNS), y)


def reads_digits(name, score):
    return score >= LOWEST_SCORE.get(name, 0.5)


@each_model
def test_score_is_the_accuracy(name):
    model = fitted(name)
    assert model.score(QUERIES, TRUTH) == np.mean(model.predict(QUERIES) == TRUTH)
    assert reads_digits(name, model.score(QUERIES, TRUTH))


@pytest.mark.parametrize("name", sorted(set(models.__all__) - {"LcdTemplates", "RandomGuess"}))
@pytest.mark.parametrize(
    "names",
    [
        ["no", "yes, <b>it's</b> 猫"],
        [-7, 10**12],
        [False, True],
        [f"kind {n}" for n in range(50)],
        [3.0 * n for n in range(50)],
    ],
    ids=lambda names: f"{len(names)} {type(names[0]).__name__}",
)
def test_labels_may_be_any_words_or_whole_numbers(name, names):
    images, labels = X[: len(names)].repeat(10, axis=0), pd.Series(names).repeat(10)
    model = new(name).fit(images, labels)
    assert model.classes_.tolist() == sorted(names)
    assert model.score(X[: len(names)], names) > 0.9


@each_model
def test_it_must_be_fitted(name):
    with pytest.raises(ValueError, match=f"This {name} has learned nothing yet"):
        new(name).predict(QUERIES)


@each_model
def test_a_clone_has_the_settings_and_has_learned_nothing(name):
    base = pytest.importorskip("sklearn.base")
    clone = base.clone(fitted(name))
    assert base.is_classifier(clone) and not hasattr(clone, "classes_")
    assert clone.get_params() == new(name).get_params()
    assert repr(getattr(models, name)()) == f"{name}()"


@each_model
def test_a_pickled_model_predicts_the_same(name):
    copy = pickle.loads(pickle.dumps(fitted(name)))
    assert copy.predict(QUERIES).tolist() == fitted(name).predict(QUERIES).tolist()


@each_model
@pytest.mark.parametrize("scaler", ["StandardScaler", "MinMaxScaler"])
def test_it_works_in_a_pipeline_after_a_scaler(name, scaler):
    pipelines = pytest.importorskip("sklearn.pipeline")
    scale = getattr(pytest.importorskip("sklearn.preprocessing"), scaler)()
    pipeline = pipelines.make_pipeline(scale, new(name)).fit(X, y)
    assert reads_digits(name, pipeline.score(QUERIES, TRUTH))


@each_model
def test_cross_val_score_and_a_grid_search_agree(name):
    selection = pytest.importorskip("sklearn.model_selection")
    scores = selection.cross_val_score(new(name), X[:60], y[:60], cv=2, error_score="raise")
    grid = {setting: [value] for setting, value in new(name).get_params().items()}
    search = selection.GridSearchCV(getattr(models, name)(), grid, cv=2, scoring="accuracy")
    assert search.fit(X[:60], y[:60]).best_score_ == pytest.approx(scores.mean())


@each_model
def test_columns_in_another_order_give_the_same_labels(name):
    backward = pd.DataFrame(QUERIES, columns=COLUMNS).iloc[:, ::-1]
    assert fitted(name).predict(backward).tolist() == fitted(name).predict(QUERIES).tolist()


@each_model
def test_another_scale_is_read_right_or_refused(name):
    for model, queries in (fitted(name), QUERIES / 255), (new(name).fit(X / 255, y), QUERIES):
        if model.any_scale:
            assert reads_digits(name, model.score(queries, TRUTH))
        else:
            with pytest.raises(ValueError, match="Use the same scale"):
                model.predict(queries)


@each_model
def test_dark_ink_on_white_is_refused(name):
    with pytest.raises(ValueError, match="dark ink on white"):
        fitted(name).predict(255 - QUERIES)


@each_model
def test_blank_faint_and_no_images_get_an_answer(name):
    for image in np.zeros(784), QUERIES[0] // 10, QUERIES[0] * 0.05, np.minimum(QUERIES[0], 1):
        assert fitted(name).predict([image])[0] in range(10)
    assert fitted(name).predict(QUERIES[:0]).shape == (0,)


def test_the_models_do_not_import_scikit_learn():
    code = "import sys, dojo_solutions.models; sys.exit('sklearn' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
