"""Every exercise: its reference passes, and each known mistake is its own test.

The answers in other styles are in answers/. `other_answers.py` describes those files.
"""

import ast
import builtins
import re
from importlib import import_module
from textwrap import dedent

import pytest

import dojo_helpers
from dojo_helpers.coach.running.live_code import parse
from dojo_helpers.coach.saving.reference import reference_text
from dojo_helpers.lessons import CATALOG, LESSONS, find_exercise
from other_answers import FILES, checked

each_exercise = pytest.mark.parametrize("name", CATALOG)


def answers(kind):
    return [
        pytest.param(file["SETUP"], name, listed, id=name)
        for file in FILES
        for name, listed in file.get(kind, {}).items()
    ]


def beside_the_reference(name):
    return f"import math, numpy as np\nfrom {find_exercise(name).reference.__module__} import *"


@each_exercise
def test_the_shown_solution_passes(notebook, name):
    result = checked(notebook, beside_the_reference(name), name, reference_text(name))
    assert result.status == "passed", result


@each_exercise
def test_each_known_mistake_fails_and_gets_its_own_name(notebook, name):
    expected = {
        text: mistake.name for mistake in find_exercise(name).mistakes for text in mistake.answers
    }
    setup = beside_the_reference(name)
    assert expected
    assert {text: checked(notebook, setup, name, text).mistake for text in expected} == expected


@pytest.mark.parametrize("name", [name for name in CATALOG if find_exercise(name).start])
def test_a_bug_to_mend_is_in_its_cell_and_shows_without_its_cause(notebook, name):
    start = find_exercise(name).start
    assert any(start in code for code in CATALOG[name].code), "the cell must hold `start`"
    result = checked(notebook, beside_the_reference(name), name, start)
    assert (result.status, result.mistake) == ("not_started", None)
    assert "still has its bug" in result.text


@each_exercise
def test_hints_and_messages(name):
    exercise = find_exercise(name)
    assert len(set(exercise.hints)) == 3
    assert "?" in exercise.hints[0]
    assert "__" in exercise.hints[2], "the last hint is a shape with blanks"
    assert all(mistake.answers for mistake in exercise.mistakes)
    mistakes = [mistake.name for mistake in exercise.mistakes]
    messages = [mistake.message for mistake in exercise.mistakes]
    assert len(set(mistakes)) == len(set(messages)) == len(exercise.mistakes)
    for text in [*exercise.hints, exercise.why, *messages]:
        assert not re.search(r"(?i)\b(simply|just)\b", text)


@each_exercise
def test_no_wrong_answer_is_written_twice(name):
    texts = [text for mistake in find_exercise(name).mistakes for text in mistake.answers]
    texts += [dedent(text) for file in FILES for _, text in file.get("WRONG", {}).get(name, [])]
    codes = [ast.dump(parse(text)) if parse(text).body else text for text in texts]
    assert len(codes) == len(set(codes))


@pytest.mark.parametrize("lesson", [it for it in LESSONS if it.exercises], ids=lambda it: it.name)
def test_the_list_of_lessons_agrees_with_the_coaching(lesson):
    module = import_module(f"dojo_coaching.{lesson.name}")
    assert sorted(exercise.name for exercise in module.EXERCISES) == sorted(lesson.exercises)


def test_names_are_unique_and_shadow_no_helper():
    assert len(CATALOG) == sum(len(lesson.exercises) for lesson in LESSONS)
    assert not CATALOG.keys() & {*dojo_helpers.__all__, *dir(builtins)}


@pytest.mark.parametrize(("setup", "name", "codes"), answers("RIGHT"))
def test_right_answers_pass(notebook, setup, name, codes):
    results = {code: checked(notebook, setup, name, code) for code in codes}
    assert {code: str(r) for code, r in results.items() if r.status != "passed"} == {}


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
@pytest.mark.parametrize(("setup", "name", "pairs"), answers("WRONG"))
def test_wrong_answers_fail_with_the_right_cause(notebook, setup, name, pairs):
    found = [checked(notebook, setup, name, code) for _, code in pairs]
    assert [(it.status, it.mistake) for it in found] == [("failed", cause) for cause, _ in pairs]
