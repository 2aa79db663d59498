"""Bugs to mend, blank cells, lists for arrays, missing libraries, and slips in a new exercise."""

from dataclasses import replace

import numpy as np
import pytest

from dojo_coaching.spec import Case, ExerciseError, Mistake
from dojo_helpers.coach import checking
from dojo_helpers.lessons import find_exercise

BUG = "def gap(x, y):\n    return x + y\n\ndef distance(a, b):\n"
BUG += "    return sum(gap(x, y) ** 2 for x, y in zip(a, b))"
AS_LISTS = "def split_table(table):\n    return table[:, 1:].tolist(), table[:, 0].tolist()"


@pytest.fixture
def distance_with(monkeypatch):
    def change(**fields):
        exercise = replace(find_exercise("distance"), **fields)
        monkeypatch.setattr(checking, "find_exercise", lambda name: exercise)

    return change


def test_an_untouched_bug_shows_its_call_and_not_its_cause(notebook, distance_with):
    distance_with(start=BUG)
    result = notebook.check("distance", BUG)
    assert (result.status, result.mistake) == ("not_started", None)
    assert "distance([4, 6, 15], [1, 2, 3]) gave 413" in str(result)
    assert notebook.check("distance", BUG.replace("x + y", "y + x")).status == "failed"
    assert notebook.check("distance", BUG.replace("x + y", "x - y")).status == "passed"
    notebook.run(BUG)
    assert notebook.value('ready("distance") and distance([3], [1])') == 4


def test_a_blank_cell_is_told_what_to_write(notebook, monkeypatch):
    monkeypatch.setattr(checking, "given_functions", lambda name: [])
    result = notebook.check("distance")
    assert result.status == "not_started" and "def distance(" in result.text


@pytest.mark.parametrize(
    "line", ['check("split_table")', 'ready("split_table")', 'split_table = reuse("split_table")']
)
def test_later_cells_get_arrays_from_an_answer_that_returns_lists(notebook, line):
    assert notebook.check("split_table", AS_LISTS) and notebook.check("split_table")
    notebook.restart()
    notebook.run(f"import numpy as np\n{AS_LISTS}\n{line}")
    images, labels = notebook.value("split_table(np.ones((4, 3), int))")
    assert isinstance(images, np.ndarray) and labels.shape == (4,)
    assert images.base is None, "this is the attendee's answer, and not the reference's slice"


def test_an_answer_that_builds_on_one_that_returns_lists_passes_and_is_saved(notebook):
    squares = "((queries[:, None] * 1.0) ** 2).sum(2) + ((examples * 1.0) ** 2).sum(1)"
    first = f"def squared_distances(queries, examples):\n    squares = {squares}\n"
    first += "    return (squares - 2 * (queries * 1.0) @ examples.T).tolist()"
    assert "np.asarray" in notebook.check("squared_distances", first).text
    second = "def predict_all(q, e, labels):\n    return labels[squared_distances(q, e).argmin(1)]"
    assert "It is saved" in notebook.check("predict_all", second).text
    notebook.restart()
    assert "your own predict_all" in notebook.run('reuse("predict_all")')


def test_a_missing_library_is_named(notebook, distance_with):
    distance_with(needs="no_such_library")
    result = notebook.check("distance", BUG)
    assert result.status == "not_started" and "`no_such_library`" in result.text
    assert not notebook.value('ready("distance")')


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"cases": [Case(a=[1])]}, "can't run case 1, `distance(a)`"),
        ({"mistakes": [Mistake("m", "M.", "def other(a, b): pass")]}, "defines `distance`"),
        ({"mistakes": [Mistake("m", "M.", "def distance(a, b)")]}, "must be Python"),
    ],
)
def test_a_slip_in_an_exercise_is_named(notebook, distance_with, fields, words):
    distance_with(**fields)
    assert words in notebook.check("distance", BUG).text


def test_an_exercise_needs_three_hints():
    with pytest.raises(ExerciseError, match="`distance`.*three"):
        replace(find_exercise("distance"), hints=["Only one?"])
