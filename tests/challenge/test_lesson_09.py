"""The lesson itself: its cells in any order, and its solved copy."""

import json

import pytest

from dojo_helpers.challenge.keeping import exam_that_counts, tries
from dojo_helpers.challenge.result import chance_of_luck
from dojo_helpers.commands.solved_notebooks import fill_in
from dojo_helpers.lessons import NOTEBOOKS

LESSON = json.loads((NOTEBOOKS / "09_beat_472.ipynb").read_bytes())


def code_cells(notebook):
    return ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]


def test_the_last_cells_run_by_themselves_and_take_no_exam(lesson):
    setup, first_try, *rest = code_cells(LESSON)
    for cell in [setup, first_try, *reversed(rest[-4:])]:
        lesson.run(cell)
        assert lesson.last.success, cell
    assert len(tries()) == 1 and not exam_that_counts()


def test_a_card_that_needs_a_skipped_cell_names_that_cell(lesson):
    cells = code_cells(fill_in(LESSON))
    lesson.run(cells[0])
    (card,) = [cell for cell in cells if "def leaning" in cell]
    assert "Run the cell with def lean(" in lesson.run(card)


@pytest.mark.slow
def test_solved_every_card_has_a_score(lesson):
    cells = code_cells(fill_in(LESSON))
    shown = "".join(lesson.run(cell) for cell in cells)
    assert len(tries()) == sum("try_idea(" in cell for cell in cells)
    assert "Is there a mistake" not in shown and exam_that_counts()


@pytest.mark.slow
def test_the_starter_card_gains_beyond_luck(notebook):
    cells = code_cells(fill_in(LESSON))
    for cell in [cells[0], *(cell for cell in cells if "def lean" in cell)]:
        notebook.run(cell)
    for report in (notebook.last.result, notebook.value('final_exam("Leaning copies")')):
        fixed, broke = len(report.fixed), len(report.broke)
        assert fixed > broke and chance_of_luck(fixed, broke) < 0.05
