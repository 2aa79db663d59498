"""What can be checked in a lesson without running it: no answers, live links, and alt text."""

import ast
import re
from urllib.parse import unquote, urlsplit

import mistune
import nbformat
import pytest
from bs4 import BeautifulSoup

import dojo_helpers
from dojo_helpers.coach.running.live_code import parse
from dojo_helpers.coach.saving.reference import reference_text
from dojo_helpers.lessons import LESSONS, NOTEBOOKS, exercise_in
from dojo_helpers.workspace import SHIPPED

each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.path.stem)
PAGES = sorted([*SHIPPED.glob("*.md"), *SHIPPED.glob("docs/*.md"), *SHIPPED.glob("data/*.md")])


def cells(lesson, kind):
    return [cell for cell in nbformat.read(lesson.path, 4).cells if cell.cell_type == kind]


def rendered(markdown):
    return BeautifulSoup(mistune.html(markdown), "html.parser")


def prose(lesson):
    return rendered("\n\n".join(cell.source for cell in cells(lesson, "markdown")))


def broken_links(page, folder, root):
    """Links and images whose file is missing, or lies outside `root`."""
    links = [urlsplit(tag.get("href") or tag.get("src", "")) for tag in page.select("a, img")]
    files = {link.path: folder / unquote(link.path) for link in links if not link.scheme}
    return [
        name
        for name, path in files.items()
        if not (path.exists() and path.resolve().is_relative_to(root))
    ]


def test_exercises_have_names_of_their_own():
    names = [name for lesson in LESSONS for name in lesson.exercises]
    assert len(names) == len(set(names))
    assert set(names) & set(dojo_helpers.__all__) <= {"Example"}


@each_lesson
def test_it_is_plain_python_with_no_stored_output(lesson):
    nbformat.validate(nbformat.read(lesson.path, 4))
    for cell in cells(lesson, "code"):
        assert not cell.outputs and cell.execution_count is None
        # An unknown magic can hide a failure from nbval, so the only one allowed is `%pip`.
        ast.parse(re.sub(r"(?m)^( *)%pip .*", r"\1pass", cell.source))
        assert not re.search("nbval|raises-exception", str(cell), re.IGNORECASE)


def answers_in(sources, names):
    """The exercises whose reference stands in these cells or fenced blocks, however laid out."""

    def steps(function):
        body = function.body[1:] if ast.get_docstring(function) else function.body
        return [ast.dump(line) for line in body]

    def functions(text):
        return [node for node in ast.walk(parse(text)) if isinstance(node, ast.FunctionDef)]

    blocks = [code for text in sources for code in re.findall(r"(?s)```python\n(.*?)```", text)]
    held = [steps(function) for text in [*sources, *blocks] for function in functions(text)]
    return [
        name
        for name in names
        if any(it.name == name and steps(it) in held for it in functions(reference_text(name)))
    ]


@each_lesson
def test_it_does_not_hold_its_own_answers(lesson):
    sources = [cell.source for cell in nbformat.read(lesson.path, 4).cells]
    assert answers_in(sources, lesson.exercises) == []


@each_lesson
def test_it_has_one_cell_for_each_exercise_in_the_order_of_the_coaching(lesson):
    checked = [name for cell in cells(lesson, "code") if (name := exercise_in(cell))]
    assert checked == lesson.exercises


def test_a_pasted_answer_is_found():
    pasted = reference_text("distance")
    for source in (pasted, f"Like this:\n```python\n{pasted}```"):
        assert answers_in([source], ["distance", "greet"]) == ["distance"]


@each_lesson
def test_its_links_and_images_resolve_inside_a_workspace(lesson):
    assert broken_links(prose(lesson), lesson.path.parent, root=NOTEBOOKS) == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.relative_to(SHIPPED).as_posix())
def test_the_links_and_images_of_a_page_resolve(path):
    assert broken_links(rendered(path.read_text(encoding="utf-8")), path.parent, SHIPPED) == []


def test_broken_links_are_found():
    page = rendered('[a](gone.ipynb) ![b](../LICENSE) <img src="gone.svg"> [c](images)')
    assert broken_links(page, NOTEBOOKS, NOTEBOOKS) == ["gone.ipynb", "../LICENSE", "gone.svg"]


@each_lesson
def test_it_states_its_minutes_and_its_pictures_have_alt_text(lesson):
    assert re.search(r"\d+ (minutes|hours)", cells(lesson, "markdown")[0].source)
    assert not [image for image in prose(lesson).select("img") if not image.get("alt", "").strip()]
