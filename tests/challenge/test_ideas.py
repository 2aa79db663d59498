"""Trying an idea: its report, and the words for what can go wrong."""

import inspect
import math

import numpy as np
import pytest

from dojo_helpers import draw, final_exam, my_idea, try_idea
from dojo_helpers.challenge.ideas import slip_in
from dojo_helpers.challenge.result import _reason_about_luck, chance_of_luck
from dojo_helpers.data.mnist import VALIDATION
from dojo_helpers.evaluation.scores import PLAIN, read_scores
from dojo_solutions.lessons import beat_472 as cards
from small_contest import brute_force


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
def test_the_final_exam_scores_the_test_digits():
    try_idea("Edges", prepare=cards.edge_directions)
    report = final_exam("Edges")
    assert report.total == 9216 and report.accuracy > 0.96
    assert "probably real" in str(report) and "expect" in str(report)


def test_a_similarity_gets_a_warning(small):
    assert "than to itself" in str(try_idea("Far", distance=lambda a, b: -math.dist(a, b)))
    assert "than to itself" not in str(try_idea("Near", distance=math.dist))


def test_the_words_on_luck_agree_with_the_verdict():
    assert chance_of_luck(13, 4) < 0.05 and "about 4.9 times" in _reason_about_luck(13, 4)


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
        ("prepare", "return [pixels, pixels]", "`copies=` in place of"),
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
        ('try_idea("A", full=True)', "Take out full="),
        ('try_idea("A", copy=len)', "no setting copy"),
        ('try_idea("A (try 2)")', "numbers your tries"),
        (f"final_exam({PLAIN!r})", "only to compare with"),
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


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"prepare": lambda pixels: pixels}, "changes nothing"),
        ({"prepare": lambda pixels: [255] * 784}, "the same result for every one"),
        ({"copies": lambda pixels: [pixels]}, "changes nothing"),
        ({"copies": lambda pixels: [[9] * 784]}, "the same result for every one"),
    ],
)
def test_a_function_with_no_effect_gets_a_question(small, settings, words):
    assert words in str(try_idea("A", **settings))


def test_the_pad_shows_the_examples_that_vote_by_the_idea(small):
    try_idea("Far", distance=lambda a, b: -math.dist(a, b), copies=cards.mirrored)
    reply = draw(my_idea("Far")).reply({"view": 0, "turn": 0, "strokes": [[[99, 40], [99, 240]]]})
    assert reply["answer"] != "1"
    assert [image["caption"] for image in reply["nearest"]] == [f"label {reply['answer']}"]


def test_a_total_that_starts_anew_for_each_pixel_gets_no_question(lesson):
    thicker = """def thicker(pixels):
    results = []
    for i in range(28, 784):
        total = 0
        for step in (0, 1, 28):
            total += pixels[i - step]
        if total > 255:
            total = 255
        results.append(total)
    return results
try_idea("Thicker", thicker)"""
    shown = lesson.run(thicker)
    assert "of 40 correct" in shown and "Is there a mistake" not in shown


def test_our_answers_to_the_cards_get_no_question(lesson):
    lesson.run(inspect.getsource(cards))
    for name, _ in inspect.getmembers(cards, inspect.isfunction):
        assert slip_in(lesson.value(name)) is None


def test_arrays_are_flattened_and_a_distance_is_told_that_it_gets_lists(lesson, small):
    lesson.run("import numpy as np\ndef grid(pixels): return np.reshape(pixels, (28, 28))")
    assert lesson.value('try_idea("A", grid)').predictions.tolist() == brute_force(small)
    assert "np.asarray" in lesson.run('try_idea("B", grid, lambda a, b: abs(a - b).sum())')
    assert "np.asarray" not in lesson.run('try_idea("C", distance=lambda a, b: a - b)')


def test_the_scoreboard_has_one_line_for_the_plain_classifier(small):
    try_idea("A", k=30)
    try_idea("B", k=60)
    correct = sum(np.equal(brute_force(small), small[VALIDATION].labels))
    assert [score.correct for score in read_scores() if score.name == PLAIN] == [correct]


def test_too_many_copies_are_refused_after_a_few_images(capsys):
    def many(pixels):
        return [pixels] * 200

    assert try_idea("Many", copies=many) is None
    assert "Make fewer copies" in capsys.readouterr().out


def test_show_inside_a_function_shows_one_picture(lesson):
    lesson.run("def seen(pixels):\n    show(pixels)\n    return pixels")
    shown = lesson.run('try_idea("A", seen)')
    assert shown.count("[1 image]") == 1 and "of 40 correct" in shown
    assert "[1 image]" in lesson.run("seen([0] * 784)")


def test_a_helper_that_is_not_written_yet_is_named(lesson):
    lesson.run("def blur(pixels): ...\ndef both(pixels): return blur(pixels)[:400]")
    assert "Not tried yet. Write blur," in lesson.run('try_idea("A", both)')


def test_printing_shows_once(lesson):
    lesson.run("def loud(pixels):\n    print('seen', len(pixels))\n    return pixels")
    assert lesson.run('try_idea("A", loud)').count("seen 784") == 1


def test_stop_keeps_the_result_so_far_and_records_nothing(lesson, small):
    lesson.run(
        f"LAST = {small[VALIDATION].rows[7].tolist()}\n"
        "def tired(a, b):\n    if str(a) == str(LAST):\n        raise KeyboardInterrupt\n"
        "    return len(set(a) - set(b))"
    )
    report = lesson.value('try_idea("Tired", distance=tired)')
    assert (report.complete, report.total) == (False, 7) and not read_scores()
    assert "not tried an idea called Tired" in lesson.run('final_exam("Tired")')


def test_names_and_code_stay_text_on_the_scoreboard(lesson, monkeypatch):
    shown = []
    monkeypatch.setattr("dojo_helpers.display.notes.Note.show", lambda note: shown.append(note))
    lesson.run('def f(p):\n    return p  # <i>\ntry_idea("<i>", f)\nscoreboard()')
    html = "".join(note._repr_html_() for note in shown)
    assert "return p  # &lt;i&gt;" in html and "<i>" not in html
