"""Answers carry forward, and nothing loses them."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from dojo_helpers.coach.saving.quiet import without_prints
from dojo_helpers.coach.saving.reference import SHOWN, reference_text, without_annotations
from dojo_helpers.workspace import store

SQUARES = "def distance(a, b):\n    return sum((x - y) ** 2 for x, y in zip(a, b))"
ROOTED = "import math\ndistance = math.dist"
CLASSIFY = "def classify(p, e):\n    return min(e, key=lambda x: distance(p, x.pixels)).label"


def reused_distance(notebook):
    """25 from the squared answer; 5 from a rooted one or the reference."""
    notebook.restart()
    said = notebook.run('distance = reuse("distance")')
    return notebook.value("distance([0, 3], [4, 0])"), "your own" in said


@pytest.mark.parametrize(
    "cells",
    [
        [SQUARES],
        ["POWER = 2", "def sq(n):\n return n**POWER", SQUARES.replace("(x - y) ** 2", "sq(x - y)")],
        ["import numpy as np", "distance = lambda a, b: (np.subtract(a, b) ** 2).sum()"],
        ["from math import dist as d", "def distance(a, b):\n return round(d(a, b) ** 2)"],
        [SQUARES.replace("distance", "mine"), "distance = mine", "def mine(a, b): return 0"],
        [SQUARES, "1 / 0\ndef distance(a, b): return 0"],
        ["calls = 0", SQUARES.replace("return", "global calls; calls += 1; return")],
        ["if True:\n " + SQUARES.replace("\n", "\n ")],
        [
            "from functools import cache\n@cache\ndef sq(n):\n return n * n",
            SQUARES.replace("(x - y) ** 2", "sq(x - y)"),
        ],
        [
            "def make(p):\n return lambda a, b: sum((x - y) ** p for x, y in zip(a, b))",
            "distance = make(2)",
        ],
        [
            "from dataclasses import dataclass\n@dataclass\nclass Pair:\n x: int\n y: int",
            "distance = lambda a, b: sum((p.x - p.y) ** 2 for p in map(Pair, a, b))",
        ],
    ],
)
def test_an_answer_is_saved_with_what_it_uses(notebook, cells):
    for cell in cells:
        notebook.run(cell)
    assert "It is saved" in str(notebook.check("distance"))
    assert reused_distance(notebook) == (25, True)


def test_without_an_answer_reuse_gives_the_reference_and_says_so(notebook, workspace):
    assert reused_distance(notebook) == (5, False)
    assert notebook.check("distance").status == "passed"
    assert not (workspace / "answers").exists()


def test_a_later_wrong_attempt_replaces_nothing(notebook):
    notebook.check("distance", SQUARES)
    notebook.check("distance", "def distance(a, b): return 0")
    assert reused_distance(notebook) == (25, True)


def test_a_later_right_answer_keeps_the_earlier_one_and_hand_edits(notebook, workspace):
    notebook.check("distance", SQUARES)
    (workspace / "answers/distance.py").write_text("# my notes", encoding="utf-8")
    notebook.check("distance", ROOTED)
    kept = [path.read_text("utf-8") for path in (workspace / "answers/history").iterdir()]
    assert SQUARES + "\n" in kept and "# my notes" in kept
    assert reused_distance(notebook) == (5, True)


def test_a_better_distance_reaches_the_saved_classify(notebook):
    notebook.check("distance", SQUARES)
    notebook.check("classify", CLASSIFY)
    notebook.check("distance", ROOTED)
    notebook.restart()
    assert notebook.value('reuse("classify").__globals__["distance"].__name__') == "dist"


def test_a_swap_reaches_through_parts_and_saves_nothing(notebook, workspace):
    notebook.run("from dojo_helpers import Example")
    notebook.run('train = reuse("train", distance=lambda a, b: -abs(a[0] - b[0]))')
    assert notebook.value("train([Example(1, [0]), Example(2, [9])])([0])") == 2
    assert not (workspace / "answers").exists()


def test_an_answer_that_needs_notebook_data_says_so(notebook):
    notebook.check("distance", SQUARES)
    notebook.run("table = [n * n for n in range(99_999)]")
    result = notebook.check("distance", SQUARES.replace("(x - y) ** 2", "table[abs(x - y)]"))
    assert result.status == "passed"
    assert "can't run by itself" in str(result) and "table" in str(result)
    assert reused_distance(notebook) == (25, True)


@pytest.mark.parametrize("damage", [b"", b"\xff\x00\xfe", b"def distance(a,", b"distance = 3"])
def test_damaged_files_lose_no_answer(notebook, workspace, damage):
    notebook.check("distance", SQUARES)
    for name in ("answers/distance.py", "dojo.json"):
        (workspace / name).write_bytes(damage)
    assert reused_distance(notebook) == (25, True)
    assert "finished 1 of" in notebook.run("progress()")


def test_a_read_only_folder_leaves_checks_and_data_working(notebook, monkeypatch):
    notebook.check("distance", SQUARES)
    real_open, workspace = Path.open, os.environ["DOJO_WORKSPACE"]

    def refusing(path, mode="r", *args, **kwargs):  # Permissions don't bind root, as CI runs.
        if "w" in mode and path.is_relative_to(Path(workspace).resolve()):
            raise PermissionError(errno.EACCES, "Permission denied")
        return real_open(path, mode, *args, **kwargs)

    monkeypatch.setattr(Path, "open", refusing)
    result = notebook.check("distance", ROOTED)
    assert result.status == "passed" and "could not be saved" in str(result)
    assert reused_distance(notebook) == (25, True)
    notebook.run("from dojo_helpers import VALIDATION_CSV")
    assert notebook.value("VALIDATION_CSV").read_bytes().count(b"\n") == 501


def test_a_moved_workspace_is_found_from_inside(notebook, workspace, monkeypatch):
    notebook.check("distance", SQUARES)
    moved = workspace.rename(workspace.with_name("Mon dojo d'été"))
    monkeypatch.delenv("DOJO_WORKSPACE")
    monkeypatch.chdir(moved / "answers")
    assert reused_distance(notebook) == (25, True)


def script(tmp_path, name, text):
    (tmp_path / name).write_text("from dojo_helpers import check\n" + text, encoding="utf-8")
    return subprocess.Popen([sys.executable, tmp_path / name])


def test_kernels_saving_at_once_keep_every_version(notebook, tmp_path, workspace):
    text = (
        SQUARES + " + 0 * {}\nfor _ in range(10):\n    assert 'is saved' in check('distance').text"
    )
    savers = [script(tmp_path, f"saver{n}.py", text.format(n)) for n in range(4)]
    assert [saver.wait() for saver in savers] == [0] * 4
    assert len(list((workspace / "answers/history").iterdir())) == 4
    assert reused_distance(notebook) == (25, True)


def test_a_kill_in_mid_write_leaves_the_earlier_answer(notebook, tmp_path):
    notebook.check("distance", SQUARES)
    text = "import os\nos.fsync = lambda file: os._exit(9)\n" + ROOTED + "\ncheck('distance')"
    assert (
        script(tmp_path, "killed.py", text.replace("math.dist", "lambda *p: math.dist(*p)")).wait()
        == 9
    )
    assert reused_distance(notebook) == (25, True)


def test_progress_points_on_from_where_a_latecomer_is(notebook):
    assert "00_getting_ready.ipynb" in notebook.value("progress()")._repr_html_()
    notebook.check("distance", SQUARES)
    assert "07_classifier.ipynb" in notebook.value("progress()")._repr_html_()


def test_progress_counts_the_evening_without_the_bonus(notebook):
    notebook.check("distance", SQUARES)
    assert "1 of 9 exercises" in notebook.run("progress()")


def test_a_workspace_that_is_renamed_under_the_kernel_gets_the_save(
    notebook, workspace, monkeypatch
):
    notebook.check("distance", SQUARES)
    monkeypatch.chdir(workspace)
    moved = workspace.rename(workspace.with_name("renamed"))
    assert "It is saved" in str(notebook.check("classify", CLASSIFY))
    assert (moved / "answers/classify.py").exists() and not workspace.exists()


def test_a_workspace_that_has_gone_is_not_made_anew(notebook, workspace):
    notebook.check("distance", SQUARES)
    notebook.run("progress()")
    workspace.rename(workspace.with_name("renamed"))
    said = str(notebook.check("classify", CLASSIFY))
    assert "could not be saved" in said and "moved or deleted" in said and not workspace.exists()


def test_a_pasted_solution_does_not_replace_their_own(notebook):
    notebook.check("distance", SQUARES)
    assert "stays the saved one" in str(notebook.check("distance", reference_text("distance")))
    assert reused_distance(notebook) == (25, True)
    assert "earlier answer is kept" in str(notebook.check("distance", ROOTED))


def test_an_answer_under_a_magic_is_saved_whole(notebook):
    assert "It is saved" in notebook.run(f'%%time\n{SQUARES}\ncheck("distance")')
    assert reused_distance(notebook) == (25, True)


def test_an_answer_with_no_text_is_not_called_saved(notebook, workspace):
    assert "can't be found" in str(notebook.check("distance", f"exec({SQUARES!r})"))
    assert not (workspace / "answers").exists()


def test_ready_brings_a_saved_answer_back_after_a_restart(notebook):
    notebook.check("distance", SQUARES)
    notebook.restart()
    assert "25\n" in notebook.run('if ready("distance"):\n    print(distance([0, 3], [4, 0]))')


def test_a_swap_takes_the_keywords_of_the_part_that_it_replaces(notebook):
    notebook.check("distance", SQUARES)
    notebook.check("classify", CLASSIFY.replace("(p, x.pixels)", "(b=p, a=x.pixels)"))
    notebook.run("import math\nfrom dojo_helpers import Example")
    notebook.run('fast = reuse("classify", distance=math.dist)')
    assert notebook.value("fast([9], [Example(1, [0]), Example(2, [8])])") == 2


def test_a_leftover_print_floods_neither_this_lesson_nor_the_next(notebook):
    code = "def parse_ints(rows):\n for r in rows: print(r)\n return [[*map(int, r)] for r in rows]"
    use = "result = parse_ints([['7']] * 5000)"
    assert notebook.check("parse_ints", code).status == "passed"
    assert len(notebook.run(f"if ready('parse_ints'): {use}")) < 200
    notebook.restart()
    said = notebook.run(f"parse_ints = reuse('parse_ints')\n{use}")
    assert "your own" in said and len(said) < 200 and notebook.value("result[-1]") == [7]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "for x in a:\n    print(x)  # é\n    print(\n        x\n    )",
            "for x in a:\n    pass  # é",
        ),
        ("print('é'); b = 1", "pass; b = 1"),
        ("print(next(file))", "next(file),"),
        ("print(x, file=log)", "print(x, file=log)"),
    ],
)
def test_only_what_shows_something_is_left_out(before, after):
    assert without_prints(before) == after


def test_saving_never_runs_the_line_that_made_their_data(notebook, tmp_path):
    notebook.run(f"log = open({str(tmp_path / 'log.txt')!r}, 'w')\nlog.write('mine')\nlog.close()")
    assert notebook.check("distance", SQUARES.replace("return", "log.name; return"))
    assert (tmp_path / "log.txt").read_text("utf-8") == "mine"


def test_several_answers_are_reused_in_one_line(notebook):
    notebook.check("distance", SQUARES)
    (line,) = notebook.run('load, distance = reuse("load_examples", "distance")').splitlines()
    assert "your own distance" in line and "reference read_lines" in line


def test_a_comment_after_def_loses_no_code():
    text = "def f(a: int) -> int:  # Why: so.\n    b = a\n    if b:\n        return b"
    assert without_annotations(text) == text.replace(": int) -> int", ")")


def test_the_references_code_is_their_own_unless_they_have_looked(notebook):
    SHOWN.clear()
    typed = reference_text("distance").replace("b):\n", 'b):\n    """From the stub."""\n', 1)
    notebook.check("distance", SQUARES)
    assert "It is saved" in str(notebook.check("distance", typed))
    notebook.check("distance", SQUARES)
    notebook.run('solution("distance")')
    assert "stays the saved one" in str(notebook.check("distance", typed))


@pytest.mark.parametrize("helper", ["show", "pretty_print", "print"])
def test_an_answer_with_a_helper_of_its_own_called_show_is_reused(notebook, helper):
    answer = f"""
def {helper}(parts, text):
    parts.append(text)

def greet(name):
    parts = []
    {helper}(parts, "Hello, " + name + "!")
    return parts[0]
"""
    assert "It is saved" in str(notebook.check("greet", answer))
    notebook.restart()
    assert "Using your own greet" in notebook.run('greet = reuse("greet")')
    assert notebook.value('greet("Bo")') == "Hello, Bo!"


def test_a_stored_answer_that_imports_from_a_module_that_has_moved_is_reused(notebook, workspace):
    stored = """from dojo_solutions.build_records import Example
from dojo_solutions.k_neighbors import KNeighbors as Model
from dojo_solutions.learn_weights import softmax

def to_examples(rows):
    return [Example(row[0], row[1:]) for row in rows]
"""
    store("answers/to_examples.py", stored.encode())
    assert "Using your own to_examples" in notebook.run('reuse("to_examples")')
    assert (workspace / "answers/to_examples.py").read_bytes() == stored.encode()


def test_the_newest_version_in_the_history_stands_in_for_a_damaged_answer(notebook, workspace):
    for age, note in enumerate(["newest", "middle", "oldest"]):
        text = f'def greet(name):\n    "{note}"\n    return f"Hello, {{name}}!"\n'
        path = store(f"answers/history/greet.{note}.py", text.encode())
        os.utime(path, (1e9 - age, 1e9 - age))
    store("answers/greet.py", b"def gre")
    assert notebook.value('reuse("greet").__doc__') == "newest"
