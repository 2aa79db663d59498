import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dojo_helpers.evaluation.report import wilson
from dojo_solutions import numpy_search
from dojo_solutions.lessons import metrics_and_titanic as metrics


@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from("abd")), min_size=1))
def test_metrics_equal_scikit_learns(pairs):
    peer = pytest.importorskip("sklearn.metrics")
    truth, guesses = zip(*pairs)
    assert metrics.fraction_correct(truth, guesses) == peer.accuracy_score(truth, guesses)
    theirs = peer.precision_recall_fscore_support(
        truth, guesses, labels=[*"abcde"], zero_division=0
    )
    for ours, expected in zip([metrics.precision, metrics.recall, metrics.f1], theirs):
        assert [ours(truth, guesses, label) for label in "abcde"] == pytest.approx(expected)


def test_metrics_by_hand():
    truth, guesses = np.array([1, 1, 1, 1, 0]), np.array([1, 0, 0, 0, 1])
    assert metrics.precision(truth, guesses, 1) == 1 / 2
    assert metrics.recall(truth, guesses, 1) == 1 / 4
    assert metrics.f1(truth, guesses, 1) == pytest.approx(1 / 3)
    assert metrics.f1(truth, guesses, 9) == 0.0
    with pytest.raises(ValueError, match="shorter"):
        metrics.recall([1, 2], [1], 1)


@pytest.mark.parametrize("correct", [0, 1, 472, 500])
def test_wilson_equals_scipys(correct):
    expected = pytest.importorskip("scipy.stats").binomtest(correct, 500)
    assert wilson(correct, 500) == pytest.approx(expected.proportion_ci(method="wilson"), abs=1e-7)


def test_nearest_rows_is_exact_and_the_first_wins_a_tie():
    random = np.random.default_rng(0)
    examples = random.choice([0, 1, 254, 255], (4500, 6)).astype(np.uint8)
    queries = random.choice([0, 2, 255], (50, 6)).astype(np.uint8)
    expected = ((queries[:, None].astype(int) - examples) ** 2).sum(axis=2).argmin(axis=1)
    assert numpy_search.nearest_rows(queries, examples).tolist() == expected.tolist()
