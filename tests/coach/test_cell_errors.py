"""No cell ends in a bare traceback, or in a frozen tab."""

from dojo_helpers.lessons import find_lesson


def test_after_a_restart_the_cells_that_make_a_name_are_named(notebook):
    (pad,) = [code for code in find_lesson("07").code if "draw(model" in code]
    notebook.run("ready, draw = bool, print")
    said = notebook.run(pad)
    assert "model is made by a cell above" in said
    assert "Run the lesson's first cell, then" in said and "def model(pixels):, and then" in said


def test_a_name_that_no_cell_makes_gets_no_such_advice(notebook):
    (pad,) = [code for code in find_lesson("07").code if "draw(model" in code]
    notebook.run(pad)
    said = notebook.run("modle")
    assert "NameError" in said and "cell above" not in said


def test_an_unknown_name_in_any_cell_gets_plain_words(notebook):
    assert "Write True, with a capital T." in notebook.run("dict(sure=true)")


def test_an_error_that_the_dojo_raises_on_purpose_shows_none_of_its_code(notebook):
    said = notebook.run("from dojo_solutions.models import KNeighbors\nKNeighbors().predict([[1]])")
    assert "learned nothing yet" in said and "Traceback" not in said and "base.py" not in said
    assert "Traceback" in notebook.run("int('seven')")


def test_a_stopped_cell_says_where_it_was(notebook):
    said = notebook.run("def spin():\n    raise KeyboardInterrupt\nspin()")
    assert "You stopped this cell.\nIt was at this line: raise KeyboardInterrupt" in said


def test_a_cell_that_prints_without_end_is_hidden_and_runs_on(notebook):
    said = notebook.run("for n in range(100_000):\n    print(n)")
    assert 5001 < said.count("\n") < 7000 and said.count("the rest is hidden") == 1
    assert notebook.run("print(n)") == "99999\n"
