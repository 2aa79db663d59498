"""`watch`, and the steps under a failed check."""

import re
import sys

import pytest
from bs4 import BeautifulSoup

TOTAL = """
def total_of(numbers):
    total = 0
    for number in numbers:
        if number > 1:
            total += number
    return total
"""


@pytest.fixture
def watch(notebook):
    def run(code, call):
        notebook.run(f"from dojo_helpers import watch\n{code}")
        return notebook.value(f"watch({call})")

    return run


def rows(note):
    page = BeautifulSoup(note._repr_html_(), "html.parser")
    return [
        tuple(" ".join(cell.get_text(" ").split()) for cell in row.select("td"))
        for row in page.select("tbody tr")
    ]


def test_each_line_shows_with_what_it_changed(watch):
    note = watch(TOTAL, "total_of, [1, 5]")
    assert note.text == "`total_of([1, 5])` gave `5`."
    assert rows(note) == [
        ("def total_of(numbers):", "numbers is [1, 5]"),
        ("total = 0", "total is 0"),
        ("Round 1 for number in numbers:", "number is 1"),
        ("if number > 1:", "1 > 1 is false."),
        ("Round 2 for number in numbers:", "number is 5"),
        ("if number > 1:", "5 > 1 is true."),
        ("total += number", "total is 5"),
        ("for number in numbers:", "No items are left, so the loop ends."),
        ("return total", "It returns 5 ."),
    ]


def test_lines_keep_their_indentation_and_lose_their_comments(watch):
    code = """
def f(n):
  if n == 1:  # One.
    n = 0
  elif n == 2:
    n = 0
  else:
    n = ["#",  # A mark.
         n]
  return n
"""
    assert [(step.level, step.code) for step in watch(code, "f, 3").steps] == [
        (0, "def f(n):"),
        (1, "if n == 1:"),
        (1, "elif n == 2:"),
        (1, "else:"),
        (2, 'n = ["#", n]'),
        (1, "return n"),
    ]


def test_a_long_loop_is_cut_short_and_its_end_is_shown(watch):
    text = str(watch(TOTAL, "total_of, list(range(784))"))
    assert "(784 items)" in text and text.count("Round ") == 6
    assert "Rounds 7 to 784 are not shown. After that: total is 306935" in text


def test_the_rounds_of_an_inner_loop_are_told_apart(watch):
    text = str(
        watch(f"{TOTAL}def f(rows):\n for row in rows:\n  total_of(row)", "f, [[1], [2, 3]]")
    )
    found = re.findall(r"(?:Inner r|R)ound \d", text)
    assert found == ["Round 1", "Inner round 1", "Round 2", "Inner round 1", "Inner round 2"]


def test_an_error_in_a_late_round_shows_with_that_rounds_values(watch):
    *_, skipped, last = rows(watch(TOTAL, "total_of, [2] * 50 + ['x']"))
    assert "In round 51:" in skipped[1] and "number is 'x'" in skipped[1]
    assert last == ("if number > 1:", "It stops here, with TypeError .")


def test_an_endless_loop_is_stopped(watch, monkeypatch):
    monkeypatch.setattr("dojo_helpers.coach.running.guard.MOST_STEPS", 1000)
    note = watch("def spin(n):\n    while n:\n        n += 1", "spin, 1")
    assert "endless loop" in note.text and len(rows(note)) < 20


def test_arrays_show_their_shapes_and_helpers_their_lines(watch):
    code = "import numpy as np\ndef flip(x):\n    return x.T\ndef f(x):\n    y = flip(x)"
    text = str(watch(code, "f, np.zeros((50, 784))"))
    assert "return x.T" in text and "shape (784, 50)" in text and len(text) < 1000


def test_a_line_shows_what_its_parts_gave_up_to_an_error(watch):
    code = "def f(a, b):\n    return sum((x - y) ** 2 for x, y in zip(a, b)) / (len(a) - 2)"
    *_, (_, happened) = rows(watch(code, "f, [0, 3], [4, 0]"))
    assert "x - y gives -4 , then 3" in happened and "len(a) - 2 gives 0" in happened
    assert happened.endswith("ZeroDivisionError .")


def test_watching_changes_nothing(watch, notebook):
    tracer = sys.gettrace()
    code = "mine, kept = [1], [2]\ndef f(things):\n    things.clear()\n    kept.clear()"
    assert ("kept.clear()", "kept is []") in rows(watch(code, "f, mine"))
    assert notebook.value("mine, kept") == ([1], [2])
    assert sys.gettrace() is tracer


def test_code_and_values_stay_text(watch):
    note = watch("def f(x):\n    y = '<img src=x>' + x\n    print(y)", "f, '<script>'")
    assert not BeautifulSoup(note._repr_html_(), "html.parser").select("img, script")
    assert "It prints <img src=x><script>" in str(note)


@pytest.mark.parametrize(
    ("call", "words"),
    [("total_of([2])", "needs a function"), ("len, 'ab'", "no lines"), ("total_of", "missing 1")],
)
def test_a_call_that_cannot_be_watched_says_why(watch, call, words):
    assert words in watch(TOTAL, call).text


@pytest.mark.parametrize(("line", "is_open"), [("= (x - y) ** 2", False), ("+= 7 * x", True)])
def test_the_steps_under_a_failed_check_open_if_no_cause_is_known(notebook, line, is_open):
    code = f"def distance(a, b):\n t = 0\n for x, y in zip(a, b):\n  t {line}\n return t ** 0.5"
    result = notebook.check("distance", code)
    page = BeautifulSoup(result._repr_html_(), "html.parser")
    assert page.details.has_attr("open") == is_open
    assert ("Round 2 for x, y in zip(a, b):", "x is 3 y is 0") in rows(result)
    assert page.details.next_sibling.startswith("Stuck?") and "Stuck?" in str(result)
    spoken = page.select_one("[role=alert]")
    assert spoken.get_text().startswith("✗") and not spoken.select("table")
