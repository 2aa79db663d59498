"""Corrections reach the lessons that an attendee has not edited, and never the others."""

import json

import pytest

from dojo_helpers.commands import start
from dojo_helpers.originals import originals
from dojo_helpers.workspace import RECORD

LESSON = "06_distance.ipynb"


def changed(content, change):
    notebook = json.loads(content)
    change(notebook["cells"])
    return json.dumps(notebook).encode()


def run(cells):
    cells[1]["outputs"] = [{"output_type": "stream", "name": "stdout", "text": "shown"}]


def edit(cells):
    cells[1]["source"] = "mine = 1"


@pytest.fixture
def corrected(dojo, monkeypatch):
    """A workspace is made, and then lesson 06 gets a correction."""
    dojo("--prepare-only")
    newer = originals()[LESSON].replace(b"Distance", b"Distances")
    monkeypatch.setitem(originals(), LESSON, newer)
    return newer


def test_a_lesson_that_was_only_opened_and_saved_is_refreshed(dojo, workspace, corrected):
    path = workspace / LESSON
    path.write_bytes(changed(path.read_bytes(), lambda cells: None))
    assert "1 brought up to date" in dojo("--prepare-only").out
    assert path.read_bytes() == corrected and not (workspace / start.EARLIER).exists()


def test_what_a_lesson_showed_is_kept_when_it_is_refreshed(dojo, workspace, corrected):
    path = workspace / LESSON
    path.write_bytes(shown := changed(path.read_bytes(), run))
    dojo("--prepare-only")
    assert path.read_bytes() == corrected
    assert (workspace / start.EARLIER / LESSON).read_bytes() == shown


def test_an_edited_lesson_stays_and_the_newer_one_is_offered(dojo, workspace, corrected):
    path = workspace / LESSON
    path.write_bytes(mine := changed(path.read_bytes(), edit))
    assert "reset 06" in dojo("--prepare-only").out and path.read_bytes() == mine
    dojo("reset", "6")
    assert path.read_bytes() == corrected and "newer" not in dojo("--prepare-only").out


def test_retired_lessons_make_way_unless_they_are_edited(dojo, workspace, monkeypatch):
    def lesson(picture):
        return json.dumps({"cells": [{"source": f"![a](images/{picture})"}] * 2}).encode()

    with monkeypatch.context() as earlier:
        for name in ("a", "b"):
            earlier.setitem(originals(), f"30_{name}.ipynb", lesson(f"{name}.svg"))
            earlier.setitem(originals(), f"images/{name}.svg", b"<svg/>")
        dojo("--prepare-only")
    (workspace / "30_a.ipynb").write_bytes(changed(lesson("a.svg"), edit))
    assert "earlier edition stay: 30_a.ipynb" in dojo("--prepare-only").out
    left = [path.name for path in [*workspace.glob("30_*"), *workspace.glob("images/?.svg")]]
    assert left == ["30_a.ipynb", "a.svg"]


def test_a_damaged_record_loses_no_work(dojo, workspace):
    dojo("--prepare-only")
    (workspace / RECORD).write_bytes(b"[")
    (workspace / LESSON).write_bytes(mine := changed(originals()[LESSON], edit))
    dojo("--prepare-only")
    assert (workspace / LESSON).read_bytes() == mine
