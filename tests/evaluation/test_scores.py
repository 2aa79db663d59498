"""The order, ranks and headings of stored scores."""

import json
import re
from base64 import b64decode
from itertools import combinations

import numpy as np

from dojo_helpers import evaluate, load_doodles, load_unseen, scoreboard
from dojo_helpers.evaluation.plot import accuracy_against_time
from dojo_helpers.evaluation.scores import Score, read_scores
from dojo_helpers.workspace import open_workspace
from dojo_solutions.models import FastNeighbors


def store_score(workspace, file, **fields):
    usual = dict(name="model", set_id="abcd", set_name="Some set", correct=90, total=100)
    usual.update(seconds=1, trained_on=0, learned_from=10)
    (open_workspace() / "scores").mkdir(exist_ok=True)
    (workspace / f"scores/{file}.json").write_text(json.dumps(usual | fields), encoding="utf-8")


def board(capsys):
    capsys.readouterr()
    scoreboard()
    return [line.strip() for line in capsys.readouterr().out.splitlines()]


def test_a_leaked_score_gets_no_rank_though_evaluate_trained_the_model(capsys):
    rows, labels = np.arange(40 * 49).reshape(40, 49), [0, 1] * 20
    leaked = evaluate(FastNeighbors(), (rows, labels), train=(rows, labels), name="leaked")
    honest = evaluate(FastNeighbors(), (rows, labels), train=(rows + 40, labels), name="honest")
    assert leaked.vouched and leaked.correct > honest.correct
    assert [line.split()[:2] for line in board(capsys)[1:3]] == [["1", "honest"], ["a", "leaked"]]


def test_the_newest_score_brings_its_table_to_the_top_and_names_it(workspace, capsys):
    store_score(workspace, 1, saved_at=30, set_name="New name", correct=10)
    store_score(workspace, 2, saved_at=10, set_name="Old name")
    store_score(workspace, 3, saved_at=20, set_name="Other set", set_id="ef01")
    assert [line for line in board(capsys) if " of " not in line] == ["New name", "Other set"]


def test_a_score_stored_for_the_unseen_digits_ranks_with_new_ones(workspace, capsys):
    stored = dict(set_id="429f65416a0acfe4", set_name="The 9,216 unseen digits", total=9216)
    store_score(workspace, 1, name="released", correct=9084, **stored)
    assert board(capsys)[0] == "The 9,216 test digits"
    evaluate(FastNeighbors(), load_unseen(), train=(np.eye(784)[:2] * 255, [1, 7]), name="new")
    heading, *lines = board(capsys)
    assert heading == "The 9,216 test digits"
    assert [line.split()[:2] for line in lines] == [["1", "released"], ["2", "new"]]


def test_the_test_doodles_have_their_own_heading():
    *_, images, labels = load_doodles()
    evaluate(labels, (images, labels))
    assert [score.set_name for score in read_scores()] == [f"The {len(labels):,} test doodles"]


def test_the_labels_of_crowded_points_do_not_overlap():
    scores = {str(n): Score(f"k={n}", "", "", 465 + n % 5, 500, 0.2, 0, 1) for n in range(1, 21)}
    svg = b64decode(re.findall(r"base64,([^\"]+)", accuracy_against_time(scores, None))[0]).decode()
    labels = re.findall(r'<text x="([\d.]+)" y="([\d.]+)">\d+</text>', svg)
    assert len(labels) == 20
    for (x1, y1), (x2, y2) in combinations(np.array(labels, float), 2):
        assert abs(x1 - x2) > 18 or abs(y1 - y2) > 14
