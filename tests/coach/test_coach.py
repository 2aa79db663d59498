"""The causes that all exercises share, and code that must not break the coach."""

import pytest

SQUARES = "sum((x - y) ** 2 for x, y in zip(a, b))"
RIGHT = f"def distance(a, b):\n    return {SQUARES}"


def distance(*lines):
    return "def distance(a, b):\n" + "\n".join("    " + line for line in lines)


@pytest.mark.parametrize(
    ("code", "mistake"),
    [
        (distance(f"total = {SQUARES}"), "nothing_returned"),
        (distance(f"print({SQUARES})"), "printed_not_returned"),
        (distance("return [].append(a)"), "returns_method_result"),
        (distance("if len(a) > 100:", f"    return {SQUARES}"), "sometimes_nothing"),
        ("one = [1, 2]\n" + distance(f"a = one\n    return {SQUARES}"), "ignores_argument"),
        (distance(f"total = {SQUARES}", "a.clear()", "return total"), "changes_argument"),
        ("sum = 3\n" + RIGHT, "shadowed_builtin"),
        (distance(f"sum = {SQUARES}", "return sum"), "shadowed_builtin"),
        (
            f"def distance(a, b, seen=[]):\n seen.append({SQUARES})\n return sum(seen)",
            "keeps_state",
        ),
        (f"def distance(a):\n    return {SQUARES}", "wrong_parameters"),
        (distance("return np.subtract(a, b)"), "missing_import"),
        (distance(f"total = {SQUARES}", "return totl"), "unknown_name"),
        ("distance = 5.0", "not_a_function"),
        (RIGHT.replace("distance", "Distance"), "misspelled_name"),
        ("def distance(a, b)\n    return 1", "missing_colon"),
        ("def distance(a, b):\nreturn 1", "wrong_indentation"),
        ("def distance(a, b) {\n    return 1\n}", "other_language"),
        (distance("return a(1:)"), "round_slice"),
        (distance("return a.split(,)"), "text_without_quotes"),
        (distance("import math", "return math.square(a + b)"), "no_such_attribute"),
        ("def sum(x, y): return x + y\n" + RIGHT, "shadowed_builtin"),
        ("def gap(): return 1\n" + distance("gap = gap()", "return gap"), "hidden_function"),
        (distance("n = len(a + b)", "++n", "return n"), "other_language"),
        (distance("return distance(a, b)"), "runaway_recursion"),
        (distance("return float(input())"), "asks_for_input"),
        (distance("exit()"), "calls_exit"),
        (distance("import sys", "sys.exit(1)"), "calls_exit"),
        (distance("return a * 10**6"), "huge_result"),
        (distance("a.append(a)", "return a"), "list_inside_itself"),
        (distance("list.append(a, a)", "return a"), "huge_result"),
        (distance("t = [[0] * len(a[:2])] * 2", "t[0][0] = a[0]", "return t"), "rows_are_one_list"),
        (distance("return a %*% b"), "other_language"),
        (distance("check('distance')"), "check_inside"),
    ],
)
def test_common_causes_are_named(notebook, code, mistake):
    result = notebook.check("distance", code)
    assert (result.status, result.mistake) == ("failed", mistake)
    assert len(str(result)) < 700
    assert "dojo_helpers" not in str(result)


@pytest.mark.parametrize(
    "code",
    [
        distance("while True: pass"),
        distance("while True: print(a)"),
        distance("while 1:", " try:", "  while 1: pass", " except: pass"),
        distance("try:", " while 1: pass", "except:", f" return {SQUARES}"),
        distance("for x in a:", "    a.append(x)"),
        "import itertools\ndistance = lambda a, b: [x for x in itertools.count() if x < 0]",
        "def spin():\n    while True: pass\ndistance = lambda a, b: spin()",
        "class Spin:\n def go(self):\n  while True: pass\n" + distance("Spin().go()"),
        "class Spin:\n def go(self):\n  while True: pass\ns = Spin()\n" + distance("s.go(), a, b"),
    ],
)
def test_endless_loops_are_stopped(notebook, monkeypatch, code):
    monkeypatch.setattr("dojo_helpers.coach.running.guard.MOST_STEPS", 100_000)
    assert notebook.check("distance", code).mistake == "endless_loop"


@pytest.mark.parametrize("line", ["c.extend(c)", "c[:] = c", "c += [x for x in c]"])
def test_a_list_may_take_its_own_items(notebook, line):
    code = distance("c = list(a)", line, f"return {SQUARES}")
    assert notebook.check("distance", code).status == "passed"


@pytest.mark.parametrize("code", ["", distance('"""Doc."""', "..."), distance("pass")])
def test_a_stub_or_a_cell_not_yet_run_is_not_started(notebook, code):
    result = notebook.check("distance", code)
    assert (result.status, result.mistake) == ("not_started", None)


def test_an_unknown_cause_gets_the_smallest_call_and_no_guess(notebook):
    result = notebook.check("distance", distance(f"return {SQUARES} * 7.3 + 11.9"))
    assert (result.status, result.mistake) == ("failed", None)
    assert "distance([" in str(result) and "Expected" in str(result)


def test_an_exception_is_shown_at_their_own_line(notebook):
    result = notebook.check("distance", distance("n = len(a) + len(b)", "return n / (n - n)"))
    assert "return n / (n - n)" in str(result)


def test_a_mended_cell_passes_after_a_syntax_error(notebook):
    assert "ends in :" in notebook.run('def distance(a, b)\n    ...\ncheck("distance")')
    assert "passes all" in notebook.run(RIGHT + '\ncheck("distance")')


def test_a_cell_that_stops_before_its_check_says_why(notebook):
    notebook.run("from collections import namedtuple")
    said = notebook.run('Example = namedtuple("Example", "label", "pixels")\ncheck("to_examples")')
    assert "before its check" in said and "one list of field names" in said


def test_a_variable_from_another_cell_is_named_but_a_constant_is_not(notebook):
    notebook.run("extra = EXTRA = 11.9")
    for name, mistake in [("extra", "leftover_variable"), ("EXTRA", None)]:
        code = distance(f"return {SQUARES} * 7.3 + {name}")
        assert notebook.check("distance", code).mistake == mistake


def test_their_line_is_in_this_notebook_and_not_in_a_reused_part(notebook):
    notebook.run('distance = reuse("distance")')
    line = "return min(e, key=lambda x: distance(p, Example.pixels)).label"
    code = f"from dojo_helpers import Example\ndef classify(p, e):\n    {line}"
    result = notebook.check("classify", code)
    assert line in str(result) and result.mistake == "field_of_the_form"


def test_display_in_a_loop_floods_no_screen(notebook):
    code = distance("for _ in range(50): display('noise')", f"return {SQUARES}")
    said = notebook.run(code + '\ncheck("distance")')
    assert "It also prints" in said and "noise" not in said


def test_an_exact_fraction_counts_as_a_number(notebook):
    code = "from fractions import Fraction\n" + distance(f"return Fraction({SQUARES})")
    assert notebook.check("distance", code).status == "passed"


def test_a_wrong_part_is_blamed_and_not_its_user(notebook):
    notebook.run(distance("return 1"))
    code = "classify = lambda p, e: min(e, key=lambda x: distance(p, x.pixels)).label"
    assert notebook.check("classify", code).mistake == "needs_earlier_exercise"


def test_a_check_leaves_the_notebook_as_it_was(notebook):
    notebook.run("table = [[1, 2], [3, 4]]\ncalls = 0")
    code = "def drop_header(rows):\n global calls\n calls += 1\n table[0].clear()\n table.clear()"
    assert notebook.check("drop_header", code).status == "failed"
    assert notebook.value("table, calls") == ([[1, 2], [3, 4]], 0)


@pytest.mark.parametrize("body", [f"return {SQUARES}", "return 1 / 0", "exit()"])
def test_the_guard_gives_back_the_code_and_the_names_that_it_borrowed(notebook, body):
    notebook.run(distance(body) + "\ncode, names = distance.__code__, (input, display, exit)")
    notebook.check("distance")
    assert notebook.value("distance.__code__ is code and names == (input, display, exit)")


def test_a_helper_called_display_is_left_alone(notebook):
    code = "def display(total):\n    return total\n" + distance(f"return display({SQUARES})")
    assert notebook.check("distance", code).status == "passed"


@pytest.mark.parametrize("value", ["'<img src=x>' * 999", "10**9999", "float('nan')", "object()"])
def test_values_are_cut_short_and_escaped(notebook, value):
    result = notebook.check("distance", distance(f"return {value}"))
    assert result.status == "failed"
    assert "<img" not in result._repr_html_() and "<object" not in result._repr_html_()
    assert len(str(result)) < 700


def test_feedback_shows_once_wherever_the_check_stands(notebook):
    assert notebook.run(RIGHT + '\ncheck("distance")').count("✓") == 1
    assert notebook.run('check("distance")\nprint("more")').count("✓") == 1


@pytest.mark.parametrize("helper", ["check", "hint", "solution"])
def test_a_misspelled_exercise_gets_the_nearest(notebook, helper):
    assert 'Did you mean "distance"?' in notebook.run(f'{helper}("distnace")')


def test_three_hints_come_before_the_pointer_to_the_solution(notebook, monkeypatch):
    from collections import Counter

    monkeypatch.setattr("dojo_helpers.coach.guidance._hints_given", Counter())
    hints = [str(notebook.value('hint("distance")')) for _ in range(3)]
    assert [text[:6] for text in hints] == ["Hint 1", "Hint 2", "Hint 3"]
    assert ["solution(" in text for text in hints] == [False, False, True]
    assert "def distance(a, b):" in notebook.run('solution("distance")')


def test_ready_waits_for_a_passing_answer(notebook):
    cell = 'if ready("distance"):\n    print("ran")'
    notebook.run(distance("return 0"))
    assert "waits for distance" in notebook.run(cell)
    notebook.run(RIGHT)
    assert notebook.run(cell) == "ran\n"


def test_a_cell_that_was_skipped_is_named_and_not_a_similar_name(notebook):
    code = "def to_examples(rows):\n examples = []\n return [Example(r[0], r[1:]) for r in rows]"
    assert notebook.check("to_examples", code).mistake == "cell_not_run"
    assert "Run the lesson's first cell" in notebook.run("show([0])")


def test_a_field_without_its_record_is_suggested(notebook):
    code = "def accuracy(f, xs):\n for it in xs:\n  if f(it.pixels) == label: pass\n return 0"
    assert "Did you mean it.label?" in str(notebook.check("accuracy", code))


def test_a_result_in_another_form_passes_and_is_told_so(notebook):
    assert "gives 25 where ours gives 5.0" in str(notebook.check("distance", RIGHT))
