import sys

import pytest

from dojo_solutions import steps as module
from dojo_solutions.steps import Waiting, steps


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(module, "perf_counter", lambda: now[0])
    return now


def test_a_short_loop_is_silent(clock, capsys):
    assert list(steps(range(3), "Learning")) == [0, 1, 2]
    assert capsys.readouterr() == ("", "")


def test_a_long_loop_counts_on_stderr_and_shares_an_outer_line(clock, capsys):
    with Waiting() as line:
        line.say("Outer")
        for _ in steps(range(10), "Learning"):
            clock[0] += 1
    out, err = capsys.readouterr()
    assert (out, err.splitlines()[0]) == ("", "Outer | Learning: 1 of 10, about 9.0 s left")


def test_the_time_left_leaves_out_the_set_up(clock, capsys):
    with Waiting() as line:
        for done, seconds in [(1, 60), (2, 2)]:
            clock[0] += seconds
            line.count("Scoring", done, 10)
    lines = capsys.readouterr().err.splitlines()
    assert lines == ["Scoring: 1 of 10", "Scoring: 2 of 10, about 16 s left"]


def test_a_terminal_line_is_erased_even_after_an_error(clock, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with pytest.raises(ZeroDivisionError):
        for n in steps([1, 0], "Learning"):
            clock[0] += 1 / n
    err = capsys.readouterr().err
    shown, erased = filter(None, err.split("\r"))
    assert shown.startswith("Learning: 1 of 2") and erased == " " * len(shown)
    assert not Waiting._open
