"""Lessons 10 to 13: their checks refuse near misses, and their code takes any labels."""

import ast
from textwrap import dedent

import numpy as np
import pytest

from dojo_helpers import LearningChart, load_mnist
from dojo_helpers.lessons import CATALOG
from dojo_solutions.lessons import hidden_layer, learn_weights

NEAR_MISSES = {
    "slope_at": """
        def slope_at(function, x):
            return round((function(x + 0.000001) - function(x)) / 0.000001, 2)
        """,
    "cross_entropy": """
        def cross_entropy(probabilities, targets):
            return round(-np.log((probabilities * targets).sum(axis=1)).mean(), 4)
        """,
    "predict_all": """
        def predict_all(queries, examples, labels):
            q, e = queries.astype(int), examples.astype(int)
            return labels[((e**2).sum(axis=1) - 2 * q @ e.T).argmin(axis=1)]
        """,
    "new_network": """
        def new_network(inputs, units, outputs, seed):
            random = np.random.default_rng(seed)
            first = random.normal(0, 1 / np.sqrt(inputs), (inputs, 1)) * np.ones(units)
            second = random.normal(0, 1 / np.sqrt(units), (units, outputs))
            return [first, np.zeros(units), second, np.zeros(outputs)]
        """,
    "mix_examples": """
        def mix_examples(images, labels, seed):
            return images[::-1], labels[::-1]
        """,
}


@pytest.mark.parametrize("name", NEAR_MISSES)
def test_an_answer_that_would_spoil_a_later_cell_fails(notebook, name):
    notebook.run("import numpy as np")
    result = notebook.check(name, dedent(NEAR_MISSES[name]))
    assert result.status == "failed" and "gave" in str(result)


def given_code(exercise):
    """The functions and classes that an exercise's lesson hands out, on top of the references."""
    names = {**vars(learn_weights), **vars(hidden_layer), "LearningChart": LearningChart}
    for cell in CATALOG[exercise].code:
        for node in ast.parse(cell).body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name not in CATALOG:
                exec(ast.unparse(node), names)
    return names


@pytest.mark.parametrize("count", [2, 50])
@pytest.mark.parametrize("label_of", [lambda n: f"thing {n}", lambda n: 7 * n - 3], ids=["a", "1"])
def test_the_lessons_models_learn_any_labels(count, label_of, monkeypatch):
    monkeypatch.setattr(LearningChart, "add", lambda *values, **losses: None)
    pixels = load_mnist()[0][:count].repeat(20, axis=0)
    labels = np.array([label_of(n) for n in range(count)]).repeat(20)
    templates = given_code("train_epoch")["LearnedTemplates"]()
    network = given_code("train_batches")["MyNetwork"]((pixels, labels), steps=60, shift=0)
    for model in (templates, network):
        assert (model.fit(pixels, labels).predict(pixels) == labels).mean() > 0.95


def test_a_network_whose_training_was_stopped_is_waited_for(capsys):
    def press_stop(*values):
        raise KeyboardInterrupt

    names = given_code("train_batches")
    names["train_batches"] = press_stop
    examples = np.zeros((2, 784)), np.array([0, 1])
    model = names["MyNetwork"](examples, steps=15, shift=0)
    with pytest.raises(KeyboardInterrupt):
        model.fit(*examples)
    assert not names["is_trained"](model)
    assert "waits for the network" in capsys.readouterr().out
