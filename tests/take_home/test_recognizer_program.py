"""A program to take home gives the notebook's answers, or is not written."""

import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageDraw

from dojo_helpers import Example, load_doodles, write_program
from dojo_helpers.data.mnist import TRAINING, VALIDATION
from kept_ideas import KEPT
from small_contest import brute_force, lesson, restart, small  # noqa: F401

NO_DOJO = "import runpy, sys; sys.modules.update(dojo_helpers=None, dojo_solutions=None); "


def run(program, *pictures, libraries=True):
    """Run it in a Python that has no dojo, and perhaps no libraries."""
    start = NO_DOJO + "sys.argv.pop(0); runpy.run_path(sys.argv[0], run_name='__main__')"
    command = [sys.executable, *([] if libraries else ["-S"]), "-c", start, program, *pictures]
    utf8 = os.environ | {"PYTHONUTF8": "1"}
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=utf8)


def score_at_home(workspace, sets, libraries):
    for name in (TRAINING, VALIDATION):
        rows = np.column_stack([sets[name].labels, sets[name].rows])
        np.savetxt(workspace / "data" / name, rows, "%d", ",", header="label", comments="")
    done = run(workspace / "my_recognizer.py", libraries=libraries)
    return done.stdout or done.stderr


@pytest.mark.parametrize(
    "name", [it if it == "examples" else pytest.param(it, marks=pytest.mark.slow) for it in KEPT]
)
def test_the_program_gives_the_score_that_it_promises(lesson, small, workspace, name):  # noqa: F811
    cell, parts = KEPT[name]
    lesson.run(cell)
    score = f"{lesson.value(f'try_idea({name!r}, {parts})').correct} of 40 correct"
    restart(lesson)
    said = str(write_program(idea=name))
    assert f"should print {score}" in said
    assert score_at_home(workspace, small, "only Python" not in said).startswith(score)


def test_a_program_that_gives_other_answers_is_not_written(lesson, workspace):  # noqa: F811
    lesson.run("import os\ntry_idea('Noise', lambda p: list(os.urandom(9)))")
    assert "was not written. In a trial run" in str(write_program(idea="Noise"))
    with pytest.raises(ValueError, match="not tried an idea called `Nope`"):
        write_program(idea="Nope")
    assert not (workspace / "my_recognizer.py").exists()


def test_the_plain_program_uses_their_classify(lesson, small, workspace):  # noqa: F811
    mine = (
        "import math\ndef classify(pixels, examples):\n"
        "    return min(examples, key=lambda it: math.dist(pixels, it.pixels)).label"
    )
    assert lesson.check("classify", mine).status == "passed"
    assert "key=lambda it:" in write_program().extra
    correct = sum(np.equal(brute_force(small), small[VALIDATION].labels))
    assert score_at_home(workspace, small, False).startswith(f"{correct} of 40 correct")


@pytest.mark.slow
def test_it_reads_a_picture_of_a_digit_or_says_why_not(workspace, tmp_path):
    assert "should print 472 of 500" in str(write_program())
    page = Image.new("L", (300, 300), 255)
    page.save(tmp_path / "blank.png")
    ImageDraw.Draw(page).line([(90, 70), (210, 70), (130, 240)], fill=0, width=3)
    page.save(tmp_path / "seven.png")
    done = run(workspace / "my_recognizer.py", tmp_path / "blank.png", tmp_path / "seven.png")
    assert done.stdout.endswith("seven.png: 7\n") and done.returncode == 1
    assert "blank.png: No writing was found" in done.stderr


def test_a_reader_of_their_own_labels_keeps_them_as_text(workspace, tmp_path):
    odd = '"""\n{__import__("os")} <b>猫'
    images, labels = load_doodles()[:2]
    box = np.pad(np.zeros((20, 20), int), 2, constant_values=255)
    examples = [Example(str(label), image.tolist()) for image, label in zip(images[:30], labels)]
    examples.append(Example(odd, np.pad(box, 2).ravel().tolist()))
    said = str(write_program(examples=examples, name="../My animals!"))
    assert said.startswith("✓ my_animals_reader.py")
    assert [path.name for path in workspace.glob("*.py")] == ["my_animals_reader.py"]
    page = Image.new("L", (300, 300), 255)
    ImageDraw.Draw(page).rectangle([60, 60, 240, 240], outline=0, width=4)
    page.save(tmp_path / "box.png")
    program = workspace / "my_animals_reader.py"
    assert run(program, tmp_path / "box.png").stdout.endswith(f"box.png: {odd}\n")
    assert "I know 31 drawings" in run(program, libraries=False).stdout
