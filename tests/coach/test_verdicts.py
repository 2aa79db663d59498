"""A check harms nothing, passes what is right, and fails what would go wrong on the real digits."""

import os
import signal
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest

from dojo_helpers.coach.running import guard
from dojo_helpers.coach.running.runner import if_it_fits
from dojo_helpers.coach.saving.answer_files import write_answer
from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_digits
from dojo_solutions.numpy_search import nearest_rows

SQUARES = "sum((x - y) ** 2 for x, y in zip(a, b))"


@pytest.mark.parametrize(
    "lines",
    [
        [
            "folder = os.path.join(os.getcwd(), 'scratch')",
            "os.mkdir(folder)",
            "shutil.rmtree(folder)",
        ],
        ["open('notes.txt' + '.log', 'w').close()"],
        ["how_many = 6", "return open(path).readlines()[:how_many]"],
    ],
)
def test_a_failing_check_runs_only_what_the_attendee_wrote(notebook, tmp_path, monkeypatch, lines):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("mine", encoding="utf-8")
    notebook.run("import os, shutil")
    code = "\n    ".join(["def read_lines(path):", *lines, "return open(path).read()"])
    assert notebook.check("read_lines", code).status == "failed"
    assert (tmp_path / "notes.txt").read_text("utf-8") == "mine"


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("read_lines(path)", "open(path).read(100000).splitlines()"),
        ("read_lines(path)", "open(path).read(9_000_000).splitlines()"),
        ("read_lines(path)", "open(path).readlines()[:5000]"),
        ("split_columns(lines)", "[line.split(',') for line in lines[:5000]]"),
        ("drop_header(rows)", "rows[1:5000]"),
        ("drop_header(rows)", "rows[1:3]"),
        ("to_examples(rows)", "[Example(row[0], row[1:5]) for row in rows]"),
        ("parse_ints(rows)", "[[int(text) for text in row] for row in rows[:1000]]"),
        ("to_examples(rows)", "[Example(row[0], row[1:]) for row in rows[:1000]]"),
        ("classify(p, e)", "min(e[:100], key=lambda it: math.dist(p, it.pixels)).label"),
        ("train(e)", "lambda p: min(e[:4000], key=lambda it: math.dist(p, it.pixels)).label"),
        ("accuracy(f, e)", "sum(f(it.pixels) == it.label for it in e[:500]) / len(e[:500])"),
    ],
)
def test_using_only_the_first_items_fails(notebook, name, body):
    notebook.run("import math\nfrom dojo_helpers import Example")
    result = notebook.check(name.partition("(")[0], f"def {name}:\n    return {body}")
    assert (result.status, result.mistake) == ("failed", "fixed_size")


@pytest.mark.parametrize("extra", ['"""Uses (x - y)^2."""', "note = 'x^2'", "print(len(a))"])
def test_words_in_an_answer_are_no_cause(notebook, extra):
    code = f"def distance(a, b):\n    {extra}\n    return {SQUARES} ** 0.5 + 0.25"
    result = notebook.check("distance", code)
    assert (result.status, result.mistake) == ("failed", None)


def test_an_endless_loop_under_a_magic_is_stopped(notebook, monkeypatch):
    monkeypatch.setattr(guard, "MOST_STEPS", 1000)
    loop = "def distance(a, b):\n    for _ in range(10**6): pass"
    assert "endless loop" in notebook.run(f'%%time\n{loop}\ncheck("distance")')


def test_a_heavy_endless_loop_is_stopped_by_the_processors_time(notebook, monkeypatch):
    monkeypatch.setattr(guard, "MOST_SECONDS", 0.1)
    code = "def distance(a, b):\n    while True: sum(range(50_000))"
    assert notebook.check("distance", code).mistake == "endless_loop"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal that pauses a process")
def test_a_kernel_that_is_paused_and_resumed_blames_no_answer(tmp_path):
    (tmp_path / "paused.py").write_text(
        f"""import os, signal
from dojo_helpers import check
def distance(a, b):
    if a == [10] and not os.path.exists("resumed"):
        os.kill(os.getpid(), signal.SIGSTOP)
    return {SQUARES}
print(check("distance").status)
""",
        encoding="utf-8",
    )
    command = [sys.executable, "paused.py"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as kernel:
        assert os.WIFSTOPPED(os.waitpid(kernel.pid, os.WUNTRACED)[1])
        time.sleep(guard.MOST_SECONDS + 0.2)
        (tmp_path / "resumed").touch()
        kernel.send_signal(signal.SIGCONT)
        assert kernel.communicate()[0] == "passed\n"


def test_a_fault_in_our_own_code_is_not_swallowed():
    with pytest.raises(NameError):
        if_it_fits(lambda: misspelled)  # noqa: F821


def test_a_stub_with_given_lines_is_not_started(notebook):
    from dojo_helpers.lessons import CATALOG

    (cell,) = [code for code in CATALOG["parse_ints"].code if 'check("parse_ints")' in code]
    assert notebook.check("parse_ints", cell).status == "not_started"
    assert notebook.check("parse_ints", cell.replace("...", "int(row)")).status == "failed"


@pytest.mark.slow
def test_after_the_exam_the_answer_that_went_wrong_is_named(notebook):
    (training, labels), (images, _) = dojo_digits(TRAINING), dojo_digits(VALIDATION)

    def verdict(count):
        predictions = labels[nearest_rows(images, training[:count])]
        report = SimpleNamespace(complete=True, total=500, predictions=predictions)
        notebook.shell.user_ns["report"] = report
        return notebook.run("import dojo_helpers\ndojo_helpers.compare_with_reference(report)")

    assert "✓ 472 of 500" in verdict(5000)
    assert "the model in this notebook" in verdict(100)
    only_when_wide = "rows[1:101] if len(rows[0]) > 9 else rows[1:]"
    write_answer("drop_header", f"def drop_header(rows):\n    return {only_when_wide}\n")
    assert "Look at drop_header, in lesson 03" in verdict(100)


@pytest.mark.parametrize("line", ["math.sqrt(total)", "pass"])
def test_a_square_root_that_is_thrown_away_passes_and_is_pointed_out(notebook, line):
    code = f"import math\ndef distance(a, b):\n total = {SQUARES}\n {line}\n return total"
    result = notebook.check("distance", code)
    assert result and ("throws it away" in result.text) == (line != "pass")


def test_large_arrays_are_given_by_their_shapes(notebook):
    code = "def conv_backward(grids, targets, network):\n    return grids + 1"
    text = notebook.check("conv_backward", code).text
    assert "gave an array of the shape `(1, 28, 28)`" in text
    assert "`network` is a list of arrays with the shapes" in text and "..." not in text
