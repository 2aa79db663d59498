"""Every prediction is that of an independent brute force, however the idea is written."""

import math

import numpy as np
import pytest

from distance_ideas import HEAVY, IMPORTS, IN_FULL, QUICK, looping
from dojo_helpers import try_idea
from dojo_helpers.challenge import classifier
from dojo_helpers.challenge.nearest import WrongEstimate, settled_nearest
from dojo_helpers.coach.running.live_code import run_as_a_cell
from dojo_helpers.data.mnist import TRAINING, VALIDATION
from dojo_helpers.evaluation.examples import Labeled
from dojo_solutions.lessons import beat_472 as cards
from small_contest import brute_force

IDEAS = QUICK | HEAVY | IN_FULL
ALWAYS_RUN = ["always 0", "differing pixels", "near ties", "NumPy masks", "a dictionary"]


def parts_in(name, cell):
    names = run_as_a_cell(IMPORTS + cell, f"<{name}>", {})
    return {role: names[role] for role in ("prepare", "distance") if role in names}


@pytest.fixture
def tiny(small):
    for name, count in [(TRAINING, 60), (VALIDATION, 20)]:
        small[name] = Labeled((small[name].rows[:count], small[name].labels[:count]), "")
    return small


@pytest.mark.parametrize(
    "name",
    [it if it in ALWAYS_RUN else pytest.param(it, marks=pytest.mark.slow) for it in IDEAS],
)
def test_a_distance_of_their_own(tiny, name, capsys):
    parts = parts_in(name, IDEAS[name]) | {"k": 1 + len(name) % 2 * 3}
    report = try_idea(name, **parts)
    assert report.predictions.tolist() == brute_force(tiny, **parts)
    assert ("every pair by itself" in capsys.readouterr().out) == (name in IN_FULL)


@pytest.mark.parametrize(
    "parts",
    [
        {"k": np.int64(4)},
        {"k": 5000},
        {"prepare": cards.black_and_white},
        {"prepare": cards.same_ink, "copies": cards.mirrored},
        {"prepare": cards.shrink, "copies": cards.shifted, "k": 3},
        {"prepare": lambda pixels: [p**7 for p in pixels[400:450]]},
        {"prepare": lambda pixels: [p**9 for p in pixels[400:450]]},
        {"prepare": lambda pixels: [p // 64 * 0.1 for p in pixels[404:410]], "k": 2},
    ],
)
def test_the_usual_distance(tiny, parts):
    assert try_idea("A", **parts).predictions.tolist() == brute_force(tiny, **parts)


def test_examples_and_queries_that_take_several_blocks(tiny, monkeypatch):
    monkeypatch.setattr(classifier, "BLOCK", 170)
    monkeypatch.setattr(classifier, "MOST_PAIRS", 3000)
    parts = {"prepare": cards.shrink, "distance": cards.my_distance, "copies": cards.shifted}
    assert try_idea("A", **parts, k=3).predictions.tolist() == brute_force(tiny, **parts, k=3)


def test_a_copy_that_is_found_wrong_late_is_dropped_with_all_its_guesses(tiny, capsys):
    ink = int(tiny[VALIDATION].rows[9].sum())
    body = f"if ink != {ink}:\n    seen['sign'] = -1\ntotal += abs(x - y)"
    cell = looping(body, "total, ink, seen = 0, sum(a), {'sign': 1}", "total * seen['sign']")
    parts = parts_in("late", cell)
    assert try_idea("A", **parts).predictions.tolist() == brute_force(tiny, **parts)
    assert "every pair by itself" in capsys.readouterr().out


def test_an_error_for_one_rare_pair_is_not_hidden(tiny, capsys):
    ink = int(tiny[VALIDATION].rows[9].sum()) + int(tiny[TRAINING].rows[50].sum())
    cell = looping("total += x + y", result=f"min(total, 1 / (total - {ink}) ** 2)")
    assert try_idea("A", **parts_in("rare", cell)) is None
    assert "ZeroDivisionError" in capsys.readouterr().out


@pytest.mark.parametrize("keeps_ties", [False, True])
def test_of_equally_near_examples_the_earlier_comes_first(keeps_ties):
    real = [3.0, 1.0, 2.0, 1.0, 2.0, 1.0]
    assert settled_nearest(np.array(real), 4, real.__getitem__, 1e-10, keeps_ties) == [1, 3, 5, 2]


def test_the_real_distance_settles_a_near_tie():
    real = [5, 1 + 2e-12, 1 + 1e-12, 1 + 1e-12, math.inf]
    estimates = np.array([5, 1, 1, 1 + 3e-12, math.nan])
    assert settled_nearest(estimates, 5, real.__getitem__, 1e-10, False) == [2, 3, 1, 0, 4]
    with pytest.raises(WrongEstimate):
        settled_nearest(estimates * 1.01, 1, real.__getitem__, 1e-10, False)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "correct"),
    [
        ("always 0", 52),
        ("total ink", 86),
        ("differing pixels", 358),
        ("largest difference", 317),
        ("ink appended", 469),
    ],
)
def test_scores_on_all_the_digits(name, correct):
    assert try_idea(name, **parts_in(name, QUICK[name])).correct == correct
