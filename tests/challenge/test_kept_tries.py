"""A try is fixed once it is made, and the exam that counts is taken on purpose."""

import json

import pytest

from dojo_helpers import final_exam, my_idea, scoreboard, try_idea
from dojo_helpers.challenge.keeping import exam_that_counts, tries
from dojo_helpers.data.mnist import VALIDATION
from dojo_helpers.evaluation.scores import read_scores
from dojo_helpers.workspace import open_workspace
from kept_ideas import KEPT
from small_contest import MANHATTAN, restart


@pytest.mark.parametrize("name", KEPT)
def test_an_idea_outlives_the_kernel(lesson, small, name):
    cell, parts = KEPT[name]
    lesson.run(cell)
    tried = lesson.value(f"try_idea('It\\'s \"mine\"', {parts})")
    restart(lesson)
    model = my_idea(tried.name)
    if name != "random numbers":
        images = small[VALIDATION].rows.tolist()
        assert [model(pixels) for pixels in images[:8]] == tried.predictions.tolist()[:8]
    assert final_exam(tried.name, sure=True).total == 60


def test_changing_the_notebooks_data_does_not_change_a_try(lesson):
    cell, parts = KEPT["ten average images"]
    lesson.run(f"{cell}\ntry_idea('A', {parts})")
    before = lesson.value('final_exam("A", sure=True)').predictions.tolist()
    lesson.run("averages[3][:] = [0] * 784\ndel averages[5:]")
    assert lesson.value('final_exam("A")').predictions.tolist() == before


def test_random_numbers_give_one_score_and_the_notebooks_go_on(lesson):
    cell, parts = KEPT["random numbers"]
    lesson.run(f"{cell}\nrandom.seed(5)\nstate = random.getstate()")
    first, second = (lesson.value(f"try_idea('A', {parts})") for _ in range(2))
    assert first.predictions.tolist() == second.predictions.tolist()
    assert lesson.value("state == random.getstate()")


def test_a_function_from_a_file_of_their_own_is_copied(lesson, monkeypatch):
    file = open_workspace() / "my_own_tools.py"
    file.write_text("END = 400\ndef cut(pixels):\n    return pixels[:END]\n", encoding="utf-8")
    monkeypatch.syspath_prepend(file.parent)
    lesson.run("from my_own_tools import cut\ntry_idea('A', cut)")
    assert "END = 400" in tries()[0].code and "my_own_tools" not in tries()[0].code


def test_a_function_with_no_text_is_kept_too(lesson):
    lesson.run("END = 400\nexec('def f(p, start=99): return p[start:END]')")
    tried = lesson.value("try_idea('A', f)")
    assert tried.correct == lesson.value("try_idea('B', lambda p: p[99:400])").correct


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("ones = (1 for _ in range(10**9))\ndef f(p): return p[next(ones):]", "ones can't be"),
        ("n = 9\ndef f(p, end=n * 50): return p[:end]\nn = 3", "gives other numbers"),
    ],
)
def test_what_cannot_be_frozen_is_refused(lesson, cell, words):
    assert words in lesson.run(f"{cell}\ntry_idea('A', f)") and not read_scores()


def test_a_number_never_changes_and_a_bare_name_means_the_last_run(lesson):
    lesson.run("def part(pixels): return pixels[:END]")
    for end in (784, 200, 100, 784):
        shown = lesson.run(f'END = {end}\ntry_idea("Part", part)')
    assert "this one is Part (try 1)" in shown
    ends = {score.name: score.code.split("\n")[0] for score in tries()}
    assert ends == {f"Part (try {n})": f"END = {end}" for n, end in [(1, 784), (2, 200), (3, 100)]}
    assert lesson.value('final_exam("Part")').name == "Part (try 1)"
    lesson.run('END = 200\ntry_idea("Part", part)')
    with pytest.raises(ValueError, match=r"`Part \(try 1\)` took your final exam"):
        my_idea("Part")


@pytest.mark.parametrize("sure", ["False", "no", "True", 1])
def test_only_true_itself_starts_the_exam(small, capsys, sure):
    try_idea("Plain")
    assert final_exam("Plain", sure=sure) is None and not exam_that_counts()
    assert "with no quotes" in capsys.readouterr().out


def test_the_first_exam_is_deliberate_and_is_the_one_that_counts(small, capsys):
    try_idea("Corner", prepare=lambda pixels: pixels[:200])
    try_idea("Plain")
    assert final_exam("") is final_exam("Plain", sure=False) is final_exam("Corner") is None
    assert "Your best tries: Plain" in capsys.readouterr().out and not exam_that_counts()
    assert "This is the exam that counts" in str(final_exam("Corner", sure=True))
    assert "does not count. Your first one does: Corner" in str(final_exam("Plain"))
    assert "This is the exam that counts" in str(final_exam("Corner"))
    exams = [(it.name, it.ranked) for it in read_scores() if it.role == "exam"]
    assert exams == [("Corner", True), ("Plain", False)]
    scoreboard()
    board = capsys.readouterr().out
    assert "1  Corner · the exam that counts" in board or "2  Corner · the exam that" in board
    assert "a  Plain · not the first exam" in board


def test_a_workspace_that_cannot_be_written_still_has_a_final_exam(small, workspace):
    workspace.write_bytes(b"")
    assert "not on the scoreboard" in str(try_idea("A", k=3))
    assert final_exam("A").total == 60


def store_as_released(workspace, name, code, total=500, saved_at=1):
    """A score as the release with a shortlist wrote it."""
    score = {"format": 1, "name": name, "set_id": f"id{total}", "set_name": f"The {total} digits"}
    score |= {"correct": 480, "total": total, "seconds": 1.0, "trained_on": 0, "learned_from": 5000}
    score |= {"vouched": True, "accuracies": [], "code": code, "saved_at": saved_at}
    (open_workspace() / "scores").mkdir(exist_ok=True)
    (workspace / "scores" / f"{name}{total}.json").write_text(json.dumps(score), encoding="utf-8")


def test_tries_with_a_shortlist_are_estimates_and_can_still_be_examined(small, workspace, capsys):
    short = f'{MANHATTAN}\n\ntry_idea("Short", distance=far)\n'
    store_as_released(workspace, "Short", short)
    store_as_released(workspace, "Short", short, total=9216, saved_at=2)
    store_as_released(workspace, "Full", f'{MANHATTAN}try_idea("Full", distance=far, full=True)\n')
    moved = "from dojo_solutions.beat_472 import shrink\n\n\ntry_idea('Moved', prepare=shrink)\n"
    store_as_released(workspace, "Moved", moved)
    store_as_released(workspace, "Lost", "# This code does not run by itself.\ntry_idea('Lost')\n")
    ranked = {score.name: score.ranked for score in tries()}
    assert ranked == {"Short": False, "Full": True, "Moved": True, "Lost": True}
    scoreboard()
    assert capsys.readouterr().out.count("a  Short · an estimate") == 2
    assert "does not count" in str(final_exam("Moved")) and final_exam("Full").total == 60
    assert "This is the exam that counts" in str(final_exam("Short"))
    assert (exam_that_counts().total, exam_that_counts().ranked) == (60, True)
    assert final_exam("Lost") is None and "Run its try again" in capsys.readouterr().out
