import json
import math
import re
import shutil
import subprocess
import sys
from base64 import b64decode
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

from dojo_helpers import Example, default_model, evaluate, scoreboard
from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_digits
from dojo_helpers.evaluation.examples import row_keys
from dojo_helpers.evaluation.overlap import count_shared, warn_of_overlap
from dojo_helpers.evaluation.scoreboard import add_score
from dojo_helpers.evaluation.scores import read_scores
from dojo_helpers.evaluation.scoring import FIRST_BATCH, next_batch
from dojo_solutions import steps
from dojo_solutions.lessons.classifier import train
from dojo_solutions.models import FastNeighbors
from dojo_solutions.numpy_search import nearest_rows

X, Y = np.array([[0, 0], [0, 1], [9, 9], [9, 8]]), ["low", "low", "high", "high"]
NEW = [[1, 1], [8, 8], [7, 7]], ["low", "high", "low"]


def frame_of(names):
    return pd.DataFrame(X, columns=list(names))


class Nearest:
    def __init__(self, k=1):
        self.k, self.rows = k, None

    def fit(self, rows, labels):
        self.rows, self.labels = rows, np.asarray(labels)
        return self

    def predict(self, rows):
        return self.labels[nearest_rows(rows, self.rows)]


class Answers(Nearest):
    def __init__(self, answer):
        self.answer = answer

    def predict(self, rows):
        return self.answer


@pytest.fixture(scope="module")
def digits():
    return [Example(int(y), x.tolist()) for x, y in zip(*dojo_digits(TRAINING))][:60]


def test_an_unfitted_model_learns_from_the_dojos_digits(capsys):
    report = evaluate(Nearest())
    assert str(report).startswith("472 of 500 correct (94.4%)\n")
    assert (report.confusion.trace(), report.confusion.sum(), report.trained_on) == (472, 500, 0)
    assert report.margin == pytest.approx(0.0204, abs=1e-4)
    assert "expect 92.0% to 96.1%" in str(report)
    assert "Learning from 5,000" in capsys.readouterr().err
    (score,) = read_scores()
    assert (score.name, score.set_name) == ("Nearest(k=1)", "The 500 validation digits")


def test_figures_for_a_table_with_text_labels():
    report = evaluate(Nearest(), NEW, train=(pd.DataFrame(X), pd.Series(Y)))
    assert report.classes == ["high", "low"]
    assert report.predictions.tolist() == ["low", "high", "high"]
    assert report.confusion.tolist() == [[1, 0], [1, 1]]
    assert (report.precision["high"], report.recall["high"]) == (0.5, 1.0)
    assert "Nearest training example: high" in report.extra


def test_a_fitted_model_is_never_refitted_even_if_it_fails():
    model = Nearest().fit(X, Y)
    assert evaluate(model, NEW).correct == 2
    with pytest.raises(ValueError, match=r"inside the model.*784"):
        evaluate(model)
    assert model.rows is X


def test_scikit_learn_gets_column_names_and_is_not_refitted():
    neighbors = pytest.importorskip("sklearn.neighbors")
    from sklearn.pipeline import make_pipeline

    frame = pd.DataFrame(X, columns=["a", "b"])
    model = make_pipeline(neighbors.KNeighborsClassifier(1))
    with pytest.raises(ValueError, match="not fitted yet"):
        evaluate(model, NEW)
    evaluate(model, (pd.DataFrame(NEW[0], columns=["a", "b"]), NEW[1]), train=(frame, Y))
    assert list(model.feature_names_in_) == ["a", "b"]
    report = evaluate(model, (frame, Y[::-1]))
    assert (report.correct, report.vouched) == (0, False)


def test_a_model_cannot_damage_the_callers_data():
    class Vandal(Nearest):
        def fit(self, rows, labels):
            rows[:], labels[:] = 5, 5

        def predict(self, rows):
            rows[:] = 5
            return [0] * len(rows)

    def vandal(pixels):
        assert type(pixels) is list and type(pixels[0]) is int
        return pixels.pop()

    rows, labels, records = X.astype(np.uint8), np.arange(4), [Example(1, [0, 1])]
    evaluate(Vandal(), (rows, labels), train=(rows, labels))
    evaluate(vandal, (rows, labels))
    evaluate(vandal, records)
    assert (rows == X).all() and labels.tolist() == [0, 1, 2, 3] and records[0].pixels == [0, 1]


def test_trained_on_digits_are_pointed_out(digits):
    model = train(digits[:30])
    report = evaluate(model, digits[20:40], train=digits[:30])
    assert "10 of these 20 examples were also" in str(report)
    assert "If the model learned" in str(evaluate(lambda pixels: 1, digits))
    assert evaluate(lambda pixels: 1, digits[:9], train=digits[9:]).trained_on == 0


def test_a_command_warns_of_overlap_in_the_same_words(capsys):
    images, labels = dojo_digits(VALIDATION)
    warn_of_overlap((images[:30], labels[:30]), (images[30:], labels[30:]))
    assert capsys.readouterr().err == ""
    warn_of_overlap((images[:30], labels[:30]), (images[20:40], labels[20:40]))
    assert "Warning: 10 of these 20 examples were also" in capsys.readouterr().err


@pytest.mark.parametrize("model", [FastNeighbors, Nearest])
@pytest.mark.parametrize(
    ("change", "cause"), [(lambda V: V / 255, "scale from 0 to 1"), (lambda V: 255 - V, "dark ink")]
)
def test_pixels_unlike_the_training_pixels_are_refused(model, change, cause):
    images, labels = dojo_digits(VALIDATION)
    with pytest.raises(ValueError, match=cause):
        evaluate(model(), (change(images), labels))
    both = change(images[:50]), labels[:50]
    assert evaluate(model(), both, train=(change(images[50:]), labels[50:])).accuracy > 0.7


def test_columns_in_another_order_are_put_right():
    frame = pd.DataFrame({"a": [0, 9], "b": [9, 0]})
    report = evaluate(Nearest(), (frame[["b", "a"]] + 1, ["x", "y"]), train=(frame, ["x", "y"]))
    assert report.correct == 2


def test_only_what_evaluate_trained_gets_a_forecast_and_a_rank(capsys):
    images, labels = dojo_digits(VALIDATION)
    answers = {tuple(image): label for image, label in zip(images.tolist(), labels)}
    cheats = [
        evaluate(Nearest().fit(images, labels)),
        evaluate(lambda pixels: answers[tuple(pixels)], train=dojo_digits(TRAINING)),
        evaluate(labels, train=dojo_digits(TRAINING), seconds=2),
    ]
    for report in cheats:
        assert (report.correct, report.learned_from) == (500, 0) and "expect" not in str(report)
    evaluate(FastNeighbors(), name="honest")
    capsys.readouterr()
    scoreboard()
    _, first, *others, _ = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert first[:4] == ["1", "honest", "5,000", "472"]
    assert [(row[0], row[2]) for row in others] == [("a", "?"), ("b", "?"), ("c", "?")]


def test_a_function_gets_its_misses_beside_their_neighbors(digits):
    report = evaluate(train(digits[:20]), digits[20:], train=digits[:20])
    assert report.tone == "good" and report.extra.count("Nearest training example") >= 3


def test_a_model_with_only_predict_is_scored():
    images, labels = dojo_digits(VALIDATION)
    assert evaluate(default_model(), (images[:40], labels[:40])).correct >= 38


def test_a_tiny_table_gets_no_percentage(capsys):
    evaluate(Nearest(), (X[:2] + 1, Y[:2]), train=(X, Y))
    scoreboard()
    out = capsys.readouterr().out
    assert "2 of 2 correct" in out and "too few examples" in out and "100.0%" not in out


def test_a_heading_names_a_set_and_joins_its_tables(capsys):
    evaluate(Nearest(), NEW, train=(X, Y), heading="Heights")
    evaluate(Nearest(2), NEW, train=(X, Y))
    evaluate(["low"], ([[1]], ["low"]), heading="Heights")
    add_score("Many splits", np.array([0.8, 0.81]), heading="Ship")
    capsys.readouterr()
    scoreboard()
    out = capsys.readouterr().out
    assert (out.count("Heights"), out.count("(set"), out.count("Ship")) == (1, 0, 1)
    assert "Many splits  ?  mean of 2 splits  80.5%" in out
    with pytest.raises(ValueError, match="fraction from 0 to 1"):
        add_score("Percent", [80, 81], heading="Ship")


def test_a_released_score_keeps_its_rank(workspace, capsys):
    shutil.copytree(Path(__file__).parents[1] / "sample_workspace/scores", workspace / "scores")
    evaluate(lambda pixels: 1)
    scoreboard()
    out = capsys.readouterr().out
    assert "1  KNeighbors(k=1)  5,000  472 of 500" in out and out.count("validation digits") == 1


def test_the_plot_puts_the_better_score_higher_and_the_quicker_one_left(monkeypatch):
    shown = []
    monkeypatch.setattr("dojo_helpers.display.notes.Note.show", lambda note: shown.append(note))
    evaluate(NEW[1], NEW, seconds=0.001)
    evaluate(["low"] * 3, NEW, seconds=100)
    scoreboard()
    svg = ElementTree.fromstring(b64decode(re.search('base64,(.*?)"', shown[-1].extra)[1]))
    good, poor = [(float(c.get("cx")), float(c.get("cy"))) for c in svg.findall("{*}circle")]
    assert 0 < good[0] < poor[0] < 600 and 0 < good[1] < poor[1] < 300


@pytest.mark.parametrize("values", [2, 10, 30, 1000])
def test_equal_passengers_raise_no_false_alarm(values):
    for seed in range(10):
        rows = np.random.default_rng(seed).integers(values, size=(1000, 2))
        keys = row_keys(rows)
        assert count_shared(keys[700:], keys[:700], 2) == 0
        assert count_shared(keys[5:55], keys[:700], 2) == 50
        if values >= 30:
            assert count_shared(keys[699::-3], keys[:700], 2) == 234


@pytest.mark.parametrize(
    ("model", "examples", "learned", "message"),
    [
        (Nearest, NEW, None, r"is a class.*Nearest\(\)"),
        (None, NEW, None, "This is None"),
        (lambda pixels, examples: 0, NEW, None, "takes only the pixels"),
        (Nearest(), NEW, None, "not fitted yet"),
        (Nearest(5), NEW, (X, Y), "k is 5, but there are only 4"),
        (["low"], NEW, None, "3 labels for 3 rows, not 1"),
        (Nearest(), NEW, (X[:, :1], Y), "have 1 columns"),
        (Nearest(), NEW, [], "`train` is empty"),
        (Nearest(), (frame_of("ac"), Y), (frame_of("ab"), Y), "lacks the column 'b'"),
        (len, (X[:0], []), None, "is empty"),
        (len, X, None, "with their labels"),
        (len, (X, None), None, "no labels"),
        (len, Example(1, [2]), None, "is one example"),
        (len, (X, Y[:3]), None, "4 rows need 4 labels"),
        (len, (X, [1, 2, math.nan, 3]), None, "missing: row 2"),
        (len, (X, [1, "2", 3, 4]), None, "mix text and numbers"),
        (len, (np.zeros((4, 2, 2)), Y), None, "one row for each"),
        (len, ([[1], [1, 2]], [0, 1]), None, "equal length"),
        (len, ([[1], [None]], [0, 1]), None, "missing.*row 1"),
        (len, ([[1], [math.inf]], [0, 1]), None, "infinite.*row 1"),
        (len, (pd.DataFrame({"age": [1, None]}, dtype="Int64"), [0, 1]), None, "missing.*'age'"),
        (len, (pd.DataFrame({"a": [1], "sex": ["f"]}), [0]), None, "column 'sex'"),
        (lambda pixels: None, NEW, None, "returned None"),
        (lambda pixels: 1, NEW, None, "looks like 'low'"),
        (lambda pixels: 0.5, (X, range(4)), None, "returned 0.5"),
        (Answers(None), NEW, (X, Y), "returned None"),
        (Answers(["low"]), NEW, (X, Y), "3 labels for 3 rows, not 1"),
    ],
)
def test_bad_input_is_named(model, examples, learned, message):
    with pytest.raises((TypeError, ValueError), match=message):
        evaluate(model, examples, train=learned)
    assert not read_scores()


@pytest.mark.parametrize("after", [0, 2])
def test_an_interrupt_keeps_the_partial_result(after, capsys):
    answers = ["low"] * after

    def model(pixels):
        if not answers:
            raise KeyboardInterrupt
        return answers.pop()

    report = evaluate(model, NEW)
    assert (report.complete, report.total, report.correct) == (False, after, after // 2)
    assert f"Stopped early, after {after} of 3" in capsys.readouterr().out
    report.show_misses()
    report.show_confusion()
    assert not read_scores()


def test_the_live_line_has_count_accuracy_and_time_left(monkeypatch, capsys):
    now = [0]
    monkeypatch.setattr(steps, "perf_counter", lambda: now[0])

    def model(pixels):
        now[0] += 2
        return "low"

    evaluate(model, NEW)
    first, second, _ = capsys.readouterr().err.splitlines()[-3:]
    assert first == "Scoring: 1 of 3, 100.0% correct so far"
    assert second.startswith("Scoring: 2 of 3") and second.endswith("about 2.0 s left")


@pytest.mark.parametrize(
    ("per_call", "per_row", "most_calls", "longest"),
    [(0.005, 1e-5, 2, 1), (2, 1e-4, 4, 3), (0, 0.3, 130, 2.5), (0.3, 0.02, 12, 2)],
)
def test_batches_suit_the_model(per_call, per_row, most_calls, longest):
    calls, left = [], 500
    while left:
        size = min(next_batch(calls) if calls else FIRST_BATCH, left)
        calls.append((size, per_call + per_row * size))
        left -= size
    assert len(calls) <= most_calls and max(seconds for _, seconds in calls) <= longest


@pytest.mark.parametrize("cell", ["{}", "report = {}", "{}\nprint()"])
def test_a_report_shows_once(notebook, cell):
    notebook.run("from dojo_helpers import evaluate")
    assert notebook.run(cell.format("evaluate(len, ([[0]], [1]))")).count("1 of 1 correct") == 1


def test_labels_and_names_stay_text(monkeypatch):
    shown = []
    monkeypatch.setattr(
        "dojo_helpers.display.notes.Note.show", lambda n: shown.append(n._repr_html_())
    )
    report = evaluate(lambda row: "<i>", (pd.DataFrame({"<i>": [1]}), ["<i>a"]), name="<i>$^$")
    report.show_misses()
    report.show_confusion()
    scoreboard()
    assert len(shown) == 4 and all("&lt;i&gt;" in html and "<i>" not in html for html in shown)


def test_reruns_replace_but_other_names_data_and_predictions_do_not():
    for k in (1, 2, 1):
        evaluate(Nearest(k), NEW, train=(X, Y))
    evaluate(Nearest(), NEW, train=(X[:3], Y[:3]))
    assert len(read_scores()) == 3
    for answer in ("low", "high", "low"):
        evaluate([answer] * 3, NEW)
    assert len(read_scores()) == 5


def test_the_scoreboard_parts_sets_marks_leaks_and_skips_damage(workspace, capsys):
    scoreboard()
    assert "is empty" in capsys.readouterr().out
    evaluate(Nearest(), NEW, train=(X, Y))
    evaluate(Nearest(), (X, Y), train=(X, Y))
    sound = json.loads(next((workspace / "scores").iterdir()).read_bytes())
    wrong = [{**sound, "total": 0}, {**sound, "seconds": None}, {**sound, "total": math.inf}, []]
    for n, content in enumerate([b"{", b"\xff", *(json.dumps(w).encode() for w in wrong)]):
        (workspace / "scores" / f"{n}.json").write_bytes(content)
    capsys.readouterr()
    scoreboard()
    out = capsys.readouterr().out
    assert (out.count("Nearest"), out.count("columns (set"), out.count("trained on")) == (2, 2, 1)


def test_a_workspace_that_cannot_be_written_still_gives_a_report(workspace):
    workspace.write_bytes(b"")
    assert "not on the scoreboard" in str(evaluate(len, (X, [2] * 4)))


def test_scoring_a_function_loads_no_heavy_library():
    code = (
        "import sys, dojo_helpers as d; r = d.evaluate(lambda pixels: 1); r.show_misses();"
        "r.show_confusion(); d.scoreboard();"
        "assert not {'pandas', 'matplotlib', 'sklearn'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)


@pytest.mark.parametrize("labels", [[f"thing {n}" for n in range(50)], np.arange(50) * 2 - 9])
def test_fifty_labels_get_the_whole_report(labels, capsys):
    rows = np.arange(50)[:, None] * 10
    report = evaluate(Nearest(), (rows + 1, labels), train=(rows, labels))
    assert (report.correct, report.confusion.shape) == (50, (50, 50))
    assert "Scores for each label" in report.extra
    report.show_confusion()
    assert "on the diagonal" in capsys.readouterr().out


def test_the_dojos_digits_stand_in_only_for_digits(digits):
    letters = [Example("a", example.pixels) for example in digits[:3]]
    with pytest.raises(ValueError, match="not fitted yet"):
        evaluate(Nearest(), letters)
    assert "Nearest dojo" in evaluate(lambda pixels: 9, digits[:3]).extra
    assert "Nearest dojo" not in evaluate(lambda pixels: "b", letters).extra
