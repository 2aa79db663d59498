"""What lessons 00 to 08 and the organizer's notes promise: figures, minutes and the fast track."""

import re

import nbformat
import pytest

from dojo_helpers.coach.saving.reference import reference_text
from dojo_helpers.commands.start import prepare
from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_digits
from dojo_helpers.lessons import LESSONS, NOTEBOOKS, find_lesson
from dojo_helpers.workspace import SHIPPED
from dojo_solutions.lessons.distance import distance
from dojo_solutions.numpy_search import nearest_rows
from tools.generate import execute

NOTES = SHIPPED / "organizer_notes.md"

DOJO = LESSONS[:9]


def cells(number):
    return nbformat.read(find_lesson(str(number)).path, 4).cells


def fast_track():
    (folded,) = [cell.source for cell in cells(0) if "Fast track" in cell.source]
    return folded


def stated_minutes(number):
    return int(re.search(r"About (\d+) minutes", cells(number)[0].source)[1])


def test_the_running_order_has_no_gaps_and_gives_each_lesson_its_stated_minutes():
    rows = re.findall(r"^\| (\d+) \| (\d+) \| (..)", NOTES.read_text(encoding="utf-8"), re.M)
    ends = [int(start) + int(minutes) for start, minutes, _ in rows]
    assert [int(start) for start, _, _ in rows] == [0, *ends[:-1]] and ends[-1] == 150
    allotted = [int(minutes) for _, minutes, lesson in rows if lesson.isdigit()]
    assert allotted == [stated_minutes(lesson.number) for lesson in DOJO]


def test_the_readme_repeats_the_lessons_own_minutes():
    readme = (SHIPPED / "README.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\|.*?\| \W*(\d\d)(?: to (\d\d))? .* \| (\d+) \|$", readme)
    assert rows
    for first, last, minutes in rows:
        assert sum(map(stated_minutes, range(int(first), int(last or first) + 1))) == int(minutes)


def test_the_picture_of_the_learning_curve_is_true():
    (images, labels), (queries, truth) = dojo_digits(TRAINING), dojo_digits(VALIDATION)
    curve = [
        f"{(labels[nearest_rows(queries, images[:size])] == truth).mean():.0%}"
        for size in (10, 50, 200, 1000, 5000)
    ]
    picture = (NOTEBOOKS / "images" / "08-curve.svg").read_text(encoding="utf-8")
    assert re.findall(r'"bold">(\d+%)<', picture) == curve


def test_the_fast_track_specifies_every_exercise_with_true_checkpoints():
    text = fast_track()
    for name in [name for lesson in DOJO[1:] for name in lesson.exercises]:
        signature = re.search(rf"def ({name}\(.*\)):", reference_text(name))[1]
        assert f"`{signature}`" in text
    (images, labels), (queries, _) = dojo_digits(TRAINING), dojo_digits(VALIDATION)
    for checkpoint in [
        f"adds up to {images[0].sum() + labels[0]:,}",
        "labels are " + ", ".join(map(str, labels[:5])),
        f"{distance(images[0].tolist(), images[1].tolist()):,.2f}",
        f"{distance(images[0].tolist(), images[1].tolist()) ** 2:,.0f} without",
        "images read " + ", ".join(map(str, labels[nearest_rows(queries[:5], images)])),
    ]:
        assert checkpoint in text


@pytest.mark.slow
def test_the_fast_track_reaches_472_without_leaving_the_first_page(workspace):
    prepare(workspace)
    names = [name for lesson in DOJO[1:] for name in lesson.exercises if name not in lesson.bonuses]
    answers = [f'{reference_text(name)}\nassert check("{name}")' for name in names]
    exam = re.search(r"```python\n(.*?)```", fast_track(), re.S)[1]
    sources = [cells(0)[1].source, *answers, exam, "assert report.correct == 472"]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    shown = str(execute(notebook, workspace).cells[-2].outputs)
    assert (
        "472 of 500" in shown and "Using your own" in shown and "Using the reference" not in shown
    )
