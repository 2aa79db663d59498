import inspect
import math
import subprocess
import sys

import numpy as np
import pytest

from dojo_helpers import final_exam, my_idea, try_idea, write_program
from dojo_helpers.challenge import classifier, ideas, keeping, result
from dojo_helpers.challenge.result import chance_of_luck
from dojo_helpers.challenge.slips import slip_in
from dojo_helpers.coach.running import guard
from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_digits
from dojo_helpers.evaluation.examples import Labeled
from dojo_helpers.evaluation.scores import PLAIN, read_scores
from dojo_solutions.lessons import beat_472 as cards
from dojo_solutions.lessons.more_neighbors import vote

IMPORTS = "from dojo_helpers import final_exam, my_idea, scoreboard, try_idea\n"
MANHATTAN = "def far(a, b):\n    return sum([abs(x - y) for x, y in zip(a, b)])\n"


@pytest.fixture(autouse=True)
def fresh_and_impatient(monkeypatch):
    monkeypatch.setattr(guard, "MOST_STEPS", 100_000)
    monkeypatch.setattr(keeping, "unsaved", {})


@pytest.fixture
def small(monkeypatch):
    """The same challenge on 120 training digits, with 40 to score and 60 for the final exam."""
    images, labels = dojo_digits(TRAINING)
    sets = {
        TRAINING: Labeled((images[:120], labels[:120]), ""),
        VALIDATION: Labeled((images[120:160], labels[120:160]), ""),
        "unseen": Labeled((images[160:220], labels[160:220]), ""),
    }
    for module in (classifier, ideas, keeping, result):
        monkeypatch.setattr(module, "dojo_set", sets.get)
    monkeypatch.setattr(ideas, "_unseen", lambda: sets["unseen"])
    return sets


@pytest.fixture
def lesson(notebook, small):
    notebook.run(IMPORTS)
    return notebook


def restart(lesson):
    lesson.restart()
    keeping.unsaved.clear()
    lesson.run(IMPORTS)


def run_program(workspace, sets):
    """Run my_recognizer.py on these digits, in a Python that has no libraries."""
    for name in (TRAINING, VALIDATION):
        rows = np.column_stack([sets[name].labels, sets[name].rows])
        np.savetxt(workspace / "data" / name, rows, "%d", ",", header="label", comments="")
    command = [sys.executable, "-I", "-S", workspace / "my_recognizer.py"]
    return subprocess.check_output(command, text=True)


def brute_force(sets, prepare=list, distance=math.dist, k=1, copies=lambda pixels: []):
    known = [
        (label, prepare(image))
        for pixels, label in zip(sets[TRAINING].rows.tolist(), sets[TRAINING].labels)
        for image in [pixels, *copies(pixels)]
    ]
    return [
        vote([label for label, _ in sorted(known, key=lambda pair: distance(query, pair[1]))[:k]])
        for query in map(prepare, sets[VALIDATION].rows.tolist())
    ]


def test_no_change_gives_472_and_straightening_passes_480():
    plain = try_idea("Nothing")
    assert (plain.correct, plain.fixed, plain.broke) == (472, [], [])
    report = try_idea("Upright", prepare=cards.straighten)
    assert report.correct > 480 and len(report.fixed) - len(report.broke) == report.correct - 472
    assert set(report.fixed) == set(plain.misses) - set(report.misses)
    assert "more than the plain classifier's 472" in str(report) and "expect" not in str(report)
    assert report.extra.count(", was ") == 2 * len(report.fixed)  # Caption and alt text.
    assert [(score.name, score.ranked) for score in read_scores()][0] == ("Upright", True)


@pytest.mark.slow
def test_the_final_exam_scores_the_unseen_digits():
    try_idea("Edges", prepare=cards.edge_directions)
    report = final_exam("Edges")
    assert report.total == 9216 and report.accuracy > 0.96
    assert "probably real" in str(report) and "expect" in str(report)


@pytest.mark.parametrize(
    "parts",
    [
        {"k": 4},
        {"prepare": cards.black_and_white},
        {"prepare": cards.same_ink, "copies": cards.mirrored},
        {"prepare": cards.shrink, "copies": cards.shifted, "k": 3},
        {"prepare": cards.blur},
        {"prepare": lambda pixels: [p**7 for p in pixels[400:450]]},
        {"prepare": lambda pixels: [p**9 for p in pixels[400:450]]},
        {"prepare": cards.edge_directions},
        {"prepare": cards.shrink, "distance": cards.cubed_distance, "k": 3},
        {"prepare": lambda pixels: pixels[300:400], "distance": lambda a, b: -math.dist(a, b)},
    ],
)
def test_a_full_search_agrees_with_plain_python(small, parts):
    assert try_idea("A", **parts, full=True).predictions.tolist() == brute_force(small, **parts)


def test_a_shortlist_is_used_and_said_so(small):
    def farthest_of_25(query):
        gaps = np.linalg.norm(small[TRAINING].rows - query.astype(float), axis=1)
        return small[TRAINING].labels[gaps.argsort()[24]]

    report = try_idea("Far", distance=lambda a, b: -math.dist(a, b))
    assert report.predictions.tolist() == list(map(farthest_of_25, small[VALIDATION].rows))
    assert "shortlist: the 25 nearest" in str(report) and "than to itself" in str(report)
    text = str(try_idea("All", distance=math.dist, full=True))
    assert "shortlist" not in text and "than to itself" not in text


def test_the_chance_of_luck_is_that_of_coin_flips():
    assert chance_of_luck(6, 0) == chance_of_luck(0, 6) == 2 / 64
    assert chance_of_luck(3, 1) == 10 / 16
    assert chance_of_luck(0, 0) == chance_of_luck(5, 5) == 1
    assert 0 <= chance_of_luck(100, 8000) < 1e-100


def test_functions_may_change_their_lists(lesson, small):
    lesson.run(
        "def wipe(pixels):\n    kept = pixels[:]\n    pixels.clear()\n    return kept\n"
        "def none(pixels):\n    pixels[:] = [9] * 784\n    return []\n"
        "import math\ndef far(a, b):\n    return math.dist(wipe(a), wipe(b))"
    )
    for call in ['try_idea("A", wipe, far, 1, none)', 'try_idea("B")']:
        assert lesson.value(call).predictions.tolist() == brute_force(small)


@pytest.mark.parametrize(
    ("role", "body", "words"),
    [
        ("prepare", "...", "Not tried yet"),
        ("prepare", "pixels.sort()", "end with `return`"),
        ("prepare", "return pixels[784]", "Your line: return pixels[784]"),
        ("prepare", "return pixles", "Did you mean `pixels`"),
        ("prepare", "return sum(pixels)", "single number in a list"),
        ("prepare", "return []", "empty list"),
        ("prepare", "return [pixels[:28], pixels[28:]]", "`+=` and not `append`"),
        ("prepare", "return [str(p) for p in pixels]", "plain numbers"),
        ("prepare", "return [float('nan')]", "`nan`"),
        ("prepare", "return [p for p in pixels if p]", "every pixel get an `append`"),
        ("prepare", "while True: pass", "endless loop"),
        ("prepare", "return mine(pixels)", "calls itself"),
        ("prepare", "exit()", "end the whole notebook"),
        ("copies", "return pixels", "return [image]"),
        ("copies", "return [pixels[1:]]", "783 pixels"),
        ("distance", "return a", "one number"),
        ("distance", "return (-1) ** 0.5", "negative number"),
    ],
)
def test_a_fault_is_explained_with_no_traceback(lesson, role, body, words):
    lesson.run(f"def mine({'a, b' if role == 'distance' else 'pixels'}):\n    {body}")
    shown = lesson.run(f'try_idea("A", {role}=mine)')
    assert words.replace("`", "") in shown and lesson.last.success and not read_scores()


@pytest.mark.parametrize("loop", ["while True: pass", "for p in pixels: pixels.append(p)"])
def test_a_loop_that_is_endless_for_one_late_image_is_stopped(lesson, small, loop):
    ink = small[VALIDATION].rows[-1].sum()
    lesson.run(
        f"def mine(pixels):\n    if sum(pixels) == {ink}:\n        {loop}\n    return pixels"
    )
    assert "endless loop" in lesson.run('try_idea("A", mine)')


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("try_idea(len)", "give the idea a name"),
        ('try_idea("A", k=0)', "whole number from 1"),
        ('try_idea("A", prepare=[1, 2])', "no brackets"),
        ('try_idea("A", prepare=lambda a, b: a)', "prepare(pixels)"),
        ('final_exam("blurr")', "Did you mean blur?"),
        ("final_exam(len)", "in quotes"),
    ],
)
def test_a_wrong_call_is_explained(lesson, call, words):
    lesson.run('try_idea("blur")')
    assert words in lesson.run(call) and lesson.last.success


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("total += abs(x - y)\n        return total", "return is inside the loop"),
        ("total += (x - y) ^ 2", "^ is not a power"),
        ("total =+ abs(x - y)", "=+ replaces the value"),
        ("total = 0\n        total += abs(x - y)", "total = 0 is inside the loop"),
    ],
)
def test_a_slip_gets_a_question_above_the_score(lesson, lines, words):
    start = "def far(a, b):\n    total = 0\n    for x, y in zip(a, b):"
    shown = lesson.run(f'{start}\n        {lines}\n    return total\ntry_idea("A", distance=far)')
    assert shown.index(words) < shown.index("of 40 correct")


def test_our_answers_to_the_cards_get_no_question(lesson):
    lesson.run(inspect.getsource(cards))
    for name, _ in inspect.getmembers(cards, inspect.isfunction):
        assert slip_in(lesson.value(name)) is None


def test_arrays_are_flattened_and_a_distance_is_told_that_it_gets_lists(lesson, small):
    lesson.run("import numpy as np\ndef grid(pixels): return np.reshape(pixels, (28, 28))")
    assert lesson.value('try_idea("A", grid)').predictions.tolist() == brute_force(small)
    assert "np.asarray" in lesson.run('try_idea("B", grid, lambda a, b: abs(a - b).sum())')
    assert "np.asarray" not in lesson.run('try_idea("C", distance=lambda a, b: a - b)')


def test_only_a_try_advises_the_full_search(small):
    assert "full=True" in str(try_idea("A", distance=math.dist))
    exam = str(final_exam("A"))
    assert "shortlist" in exam and "full=True" not in exam


def test_a_renamed_try_is_announced(small):
    first = try_idea("A", k=3)
    assert "name before" not in str(first) + str(try_idea("A", k=3))
    assert f"got {first.correct}, and is now called A (try 1)" in str(try_idea("A", k=9))


def test_the_scoreboard_has_one_line_for_the_plain_classifier(small):
    try_idea("A", k=30)
    try_idea("B", k=60)
    correct = sum(np.equal(brute_force(small), small[VALIDATION].labels))
    assert [score.correct for score in read_scores() if score.name == PLAIN] == [correct]


def test_too_many_copies_are_refused_after_a_few_images(capsys):
    calls = []

    def many(pixels):
        calls.append(1)
        return [pixels] * 200

    assert try_idea("Many", copies=many) is None
    assert "Make fewer copies" in capsys.readouterr().out and len(calls) < 40


def test_printing_shows_once(lesson):
    lesson.run("def loud(pixels):\n    print('seen', len(pixels))\n    return pixels")
    assert lesson.run('try_idea("A", loud)').count("seen 784") == 1


def test_stop_keeps_the_result_so_far(small):
    def tired(a, b):
        if a == small[VALIDATION].rows[7].tolist():
            raise KeyboardInterrupt
        return math.dist(a, b)

    report = try_idea("Tired", distance=tired)
    assert (report.complete, report.total) == (False, 7) and not read_scores()


@pytest.mark.parametrize(
    ("cell", "parts"),
    [
        ("LIMIT = 200\ndef cut(p): return p > LIMIT\ndef f(x): return list(map(cut, x))", "f, k=3"),
        (MANHATTAN, "lambda p: p[:400], far, copies=lambda p: [p[::-1]]"),
        ("def make(n):\n    def first(p): return p[:n]\n    return first", "make(300)"),
        ("def make(n): return lambda p: p[:n]", "make(300)"),
        ("from functools import partial\ndef first(p, n): return p[:n]", "partial(first, n=300)"),
        ("import numpy as np\nW = np.arange(784) / 7\ndef f(p): return W * p", "f"),
        ("import math", "lambda p: p[:300], math.dist"),
        ("import numpy as np\ndef f(p): return np.sqrt(p)", "f"),
        ("def prepare(p): return p[:400]\ndef f(p): return prepare(p)[99:]", "f"),
        ("W = [n / 7 for n in range(784)]\ndef f(p): return [a * b for a, b in zip(p, W)]", "f"),
        ("distance = reuse('distance')", "lambda p: p[300:400], distance"),
    ],
)
def test_an_idea_outlives_the_kernel(lesson, small, cell, parts):
    lesson.run(cell)
    tried = lesson.value(f"try_idea('It\\'s \"mine\"', {parts})")
    assert "restart" not in str(tried)
    restart(lesson)
    model = my_idea(tried.name)
    images = small[VALIDATION].rows.tolist()
    assert [model(pixels) for pixels in images[:15]] == tried.predictions.tolist()[:15]
    assert final_exam(tried.name).total == 60


def test_every_try_is_kept_and_the_last_one_keeps_the_name(lesson):
    lesson.run("def part(pixels): return pixels[:END]")
    for end in (784, 200, 784, 100):
        lesson.run(f'END = {end}\ntry_idea("Part", part)')
    assert sorted(score.code.count("END = 784") for score in keeping.tries()) == [0, 0, 1]
    lesson.run("END = 784")
    exam = lesson.value('final_exam("Part")')
    assert exam.accuracy < 0.4 and "also taken" not in lesson.run('final_exam("Part")')
    earlier = lesson.value('final_exam("Part (try 2)")')
    assert earlier.accuracy > 0.5 and "also taken a final exam with Part." in str(earlier)


def test_an_idea_that_needs_the_notebooks_data_works_until_a_restart(lesson):
    lesson.run("DATA = [object()]\ndef f(pixels):\n    DATA.append(1)\n    return pixels")
    assert "needs DATA from the notebook" in lesson.run('try_idea("A", f)')
    assert lesson.value('final_exam("A").total, len(DATA)') == (60, 1)
    restart(lesson)
    assert "Run its try again" in lesson.run('final_exam("A")')


def test_a_workspace_that_cannot_be_written_still_has_a_final_exam(small, workspace):
    workspace.write_bytes(b"")
    assert "not on the scoreboard" in str(try_idea("A", k=3))
    assert final_exam("A").total == 60


def test_names_and_code_stay_text_on_the_scoreboard(lesson, monkeypatch):
    shown = []
    monkeypatch.setattr("dojo_helpers.display.notes.Note.show", lambda note: shown.append(note))
    lesson.run('def f(p):\n    return p  # <i>\ntry_idea("<i>", f)\nscoreboard()')
    html = "".join(note._repr_html_() for note in shown)
    assert "return p  # &lt;i&gt;" in html and "<i>" not in html


@pytest.mark.parametrize(
    "parts",
    [
        pytest.param("k=3", marks=pytest.mark.slow),
        "accuracy, far, 3",
        pytest.param("accuracy, copies=lambda p: [p[1:] + [0]]", marks=pytest.mark.slow),
        pytest.param("distance=far, full=True", marks=pytest.mark.slow),
    ],
)
def test_the_program_needs_only_python_and_agrees_with_the_try(lesson, small, workspace, parts):
    lesson.run(MANHATTAN + "def accuracy(pixels): return pixels[200:500]")  # A name that is taken.
    tried = lesson.value(f'try_idea("Mine", {parts})')
    restart(lesson)
    write_program(idea="Mine")
    assert run_program(workspace, small).startswith(f"{tried.correct} of 40 correct")


def test_the_plain_program_uses_their_classify_and_needs_no_train(lesson, small, workspace):
    mine = (
        "import math\ndef classify(pixels, examples):\n"
        "    return min(examples, key=lambda it: math.dist(pixels, it.pixels)).label"
    )
    assert lesson.check("classify", mine).status == "passed"
    write_program()
    text = (workspace / "my_recognizer.py").read_text(encoding="utf-8")
    assert "key=lambda it:" in text and "def train" not in text
    correct = sum(np.equal(brute_force(small), small[VALIDATION].labels))
    assert run_program(workspace, small).startswith(f"{correct} of 40 correct")


def test_a_program_with_an_unknown_idea_is_refused(workspace):
    with pytest.raises(ValueError, match="not tried an idea called `Nope`"):
        write_program(idea="Nope")
    assert not (workspace / "my_recognizer.py").exists()
