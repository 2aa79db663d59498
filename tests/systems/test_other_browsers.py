"""Lesson 00 in two more browsers: installed in Firefox, and the browser edition in WebKit."""

import json

import pytest

from dojo_helpers.lessons import LESSONS
from jupyterlab_driver import Server
from pad_driver import SEVEN
from pyodide_runtime import hosted_site
from selenium_driver import Lesson, browser

pytestmark = pytest.mark.systems

GREET = 'def greet(name):\n    return "Hello, " + name + "!"  # Olá\n\ncheck("greet")'
READ_BACK = "print(open('answers/greet.py', encoding='utf-8').read())"


@pytest.fixture
def edition(engine, tmp_path, pytestconfig):
    if engine == "webkit":
        with hosted_site(tmp_path, pytestconfig.cache) as site:
            yield site
    else:
        with Server(tmp_path / "my dojo é", tmp_path) as server:
            yield server


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_the_pad_reads_a_digit_and_a_check_is_saved(engine, edition, tmp_path, pytestconfig):
    cells = json.loads((edition.folder / LESSONS[0].file).read_bytes())["cells"]

    def place_of(text):
        code = ["".join(cell["source"]) if cell["cell_type"] == "code" else "" for cell in cells]
        return next(place for place, source in enumerate(code) if text in source)

    with browser(engine, pytestconfig.cache.mkdir("drivers"), tmp_path) as driver:
        lesson = Lesson(driver, edition.url)
        setup = lesson.run(place_of("doctor()"))
        assert "Everything is ready" in lesson.wait_for(f"{setup} .dojo-note")

        pad = lesson.run(place_of("draw()"))
        lesson.draw(pad, SEVEN[0])
        assert lesson.wait_for(f"{pad} .reading:not(.waiting) .answer", r"\d") == "7"

        exercise = lesson.run(place_of('check("greet")'), GREET)
        assert "saved" in lesson.wait_for(f"{exercise} .dojo-note", "✓")
        probe = lesson.run(place_of('hint("greet")'), READ_BACK)
        assert "Olá" in lesson.wait_for(f"{probe} .jp-OutputArea-output")
