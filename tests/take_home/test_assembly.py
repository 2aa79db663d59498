"""Whatever passed its check becomes a program that runs without the dojo, or says what it needs."""

import subprocess
import sys

from dojo_helpers.take_home.assembly import write_answers

MAIN = """from pathlib import Path
print(load_examples(Path(__file__).with_name("tiny.csv")))"""


def program_output(workspace):
    (workspace / "tiny.csv").write_bytes(b"label,a\n7,200\n")
    return subprocess.check_output([sys.executable, "-I", "-S", workspace / "it.py"], text=True)


def test_our_names_leftover_prints_and_clashing_helpers_do_no_harm(notebook, workspace):
    notebook.run("from dojo_helpers import TRAINING_CSV, show\nfrom collections import namedtuple")
    answers = {
        "read_lines": "def read_lines(path=TRAINING_CSV): return open(path).readlines()",
        "drop_header": "def step(r): return r[1:]\ndef drop_header(r): print(r); return step(r)",
        "to_examples": "Example = namedtuple('Example', 'pixels label')\n"
        "def step(row):\n    if len(row) == 5: show(row[1:])\n    return Example(row[1:], row[0])\n"
        "def to_examples(rows): return [step(row) for row in rows]",
    }
    assert all(notebook.check(name, code) for name, code in answers.items())
    (workspace / "it.py").write_bytes(b"# mine")
    said = str(write_answers("it.py", "A test.", ["load_examples"], MAIN))
    assert "needs only Python" in said and "reference's until you write them: split_columns" in said
    assert program_output(workspace) == "[Example(label=7, pixels=[200])]\n"
    assert (workspace / "it.kept-1.py").read_bytes() == b"# mine"


def test_a_library_that_an_answer_needs_is_named(notebook, workspace):
    assert notebook.check("parse_ints", "import numpy\nparse_ints = lambda r: numpy.array(r, int)")
    said = str(write_answers("it.py", "A test.", ["load_examples"], MAIN))
    assert "pip install numpy" in said and "pip install numpy" in (workspace / "it.py").read_text(
        "utf-8"
    )


def test_an_extra_function_prints_nothing_either(workspace):
    extra = {"twice": "def twice(n):\n    print('noise')\n    return 2 * n\n"}
    write_answers("it.py", "A test.", [], "print(twice(4))", extra)
    assert program_output(workspace) == "8\n"
