"""A cell that Python can't read gets its true cause, or Python's own words and no guess."""

import pytest

from dojo_helpers.coach.syntax import cause_of, error_in

IF = "if a:\n    b = 1\n"
CASES = {
    "unclosed_bracket": [
        "for text in row:\n    int_row.append(int(text)\nrows.append(int_row)",
        "total = sum([1, 2)",
        "print(a))",
        "if len(a > 1:\n    b = 1",
        "print(a\nfor b in c:\n    print(b)",
    ],
    "two_assignments": ["total = 0, i = 0", "total = 0 and i = 0"],
    "assignment_backwards": ["total + 1 = total", "len(a) = 3", "0 = total"],
    "assignment_as_test": ["if a = b:\n    c = 1", "if a % 2 = 0 and b = 1:\n    c = 1"],
    "else_with_a_test": [IF + "else a != b:\n    b = 2", IF + "else (a < 0):\n    b = 2"],
    "else_out_of_place": [IF + "    else:\n        b = 2", IF + "c = 1\nelif b:\n    b = 2"],
    "test_missing": [IF + "elif:\n    b = 2"],
    "misspelled_keyword": [
        "def f(a):\n    retrun a",
        "def f(a):\n    Return a",
        "For a in b:\n    c = a",
        IF + "Else:\n    b = 2",
        IF + "esle:\n    b = 2",
        "if a AND b:\n    c = 1",
        "improt math",
    ],
    "call_without_parentheses": ['print "x"', "n = len rows", "for n in range 10:\n    a = n"],
    "no_such_operator": ["total + = 1", "n // = 10", "if a => b:\n    c = 1"],
    "name_starts_with_a_digit": ["1st = rows[0]"],
    "index_missing": ["a = rows[]"],
    "text_without_quotes": ["a = f(how far is it?)"],
    "times_missing": ["a = 2b + 1"],
    "slice_of_nothing": ["def f(rows):\n    return [1:]"],
    "odd_character": ["a\u00a0= 1", "a = [1，2]", "a = “text”", "a = b²", "a = b − 1"],
    "missing_colon": ["def f(a)\n    return a", "for a in b  # Each\n    c = a", IF + "else\n  b"],
    "missing_def": ["distance(a, b):\n    c = 1"],
    "extra_colon": ["total = 0:"],
    "def_without_parentheses": ["def greet:\n    a = 1", "def greet name:\n    a = 1"],
    "keyword_as_a_name": ["class = 3", "for in in rows:\n    a = 1"],
    "space_in_a_name": ["best label = None", "def read lines(path):\n    a = 1"],
    "for_without_in": ["for row rows:\n    a = 1", "for (row in rows):\n    a = 1"],
    "value_missing": ["total = a +", "total =", "if a > 0 and < 9:\n    b = 1"],
    "nothing_between": [
        'a = "Hello, " name',
        "a = f(b c)",
        'print("Sum"int(a))',
        IF + "elif a b:\n    c = 1",
        "a = f(b) g(c)",
    ],
    "unclosed_quote": ['a = "Hello', "a = 'text\""],
    "wrong_indentation": ["if a:\nb = 1", "a = 1\n  b = 2", "return 1", IF + "  c = 1"],
    "other_language": [IF + "else if b:\n    c = 1", "n++", "if a && b:\n  c", "var total = 0"],
    "syntax_error": ["a = b $ c", "a = lambda", "import", "a = [b for]"],
}


def cause(code):
    return cause_of(error_in(code), code)


@pytest.mark.parametrize("name", CASES)
def test_the_cause_is_the_true_one(name):
    assert {code: cause(code)[0] for code in CASES[name]} == dict.fromkeys(CASES[name], name)


def test_two_slips_in_one_line_are_both_named():
    words = cause("if a = b\n    c = 1")[1]
    assert "write `==`" in words and "ends in `:`" in words


def test_with_no_cause_python_speaks():
    assert cause("a = b $ c")[1] == "Python says: `invalid syntax`, at character 7 of that line."


def test_any_cell_gets_the_words_and_not_only_an_exercise(notebook):
    assert "line 2: total + = 1\n  += is one sign" in notebook.run("total = 0\ntotal + = 1")
