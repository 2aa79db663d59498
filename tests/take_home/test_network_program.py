"""`write_network`: the program runs away from the dojo, and no earlier one is lost."""

import shutil
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from dojo_helpers import load_unseen, write_network
from dojo_helpers.data.mnist import TRAINING, dojo_digits
from dojo_solutions.lessons.hidden_layer import forward, new_network, train_network

WITHOUT_THE_DOJO = (
    "import runpy, sys; sys.modules.update(dojo_helpers=None, dojo_solutions=None); "
    "sys.argv.pop(0); runpy.run_path(sys.argv[0], run_name='__main__')"
)


@pytest.fixture(scope="module")
def network():
    pixels, labels = dojo_digits(TRAINING)
    pieces = zip(np.split(pixels / 255, 100), np.split(np.eye(10)[labels], 100))
    return train_network(new_network(784, 32, 10, 0), [(*it, 0.1) for it in pieces] * 3, 0.9)


def run(program, *arguments):
    command = [sys.executable, "-c", WITHOUT_THE_DOJO, program, *arguments]
    return subprocess.run(command, capture_output=True, text=True, encoding="utf-8")


def score_of(network):
    pixels, labels = load_unseen()
    right = forward(pixels[:1000] / 255, network)[1].argmax(axis=1) == labels[:1000]
    return f"{right.sum()} of 1000"


def test_it_holds_their_own_function_and_runs_in_another_folder(
    notebook, workspace, network, tmp_path
):
    assert notebook.check("relu", "def relu(mine):\n    return mine * (mine > 0)")
    write_network(network)
    home = tmp_path / "at home"
    home.mkdir()
    for file in workspace.glob("my_network*"):
        shutil.copy(file, home)
    assert "mine * (mine > 0)" in (home / "my_network.py").read_text(encoding="utf-8")
    assert run(home / "my_network.py").stdout.startswith(score_of(network))


def test_it_reads_pictures_and_names_one_that_it_cannot(workspace, network):
    write_network(network)
    pixels, labels = load_unseen()
    ink = Image.fromarray(pixels[labels == 0][0].reshape(28, 28)).resize((140, 140))
    paper, clear = Image.new("L", (400, 300), 230), Image.new("RGBA", (140, 140))
    paper.save(workspace / "blank.png")
    paper.paste(20, (30, 100), ink)
    paper.save(workspace / "paper.jpg")
    clear.putalpha(ink)
    clear.save(workspace / "clear.png")
    names = ["paper.jpg", "clear.png", "blank.png", "missing.png"]
    done = run(workspace / "my_network.py", *(workspace / name for name in names))
    assert [line.split(": ")[-1] for line in done.stdout.splitlines()] == ["0", "0", "blank"]
    assert done.returncode == 1 and "missing.png can't be read" in done.stderr


def test_an_earlier_program_is_kept_with_its_own_weights(workspace, network):
    untrained = new_network(784, 8, 10, 0)
    for each in (untrained, network, network):
        write_network(each)
    (kept,) = workspace.glob("my_network.*.py")
    assert len(list(workspace.glob("*.npz"))) == 2
    assert run(kept).stdout.startswith(score_of(untrained))


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        (None, "list of four arrays"),
        (new_network(784, 8, 10, 0)[:2], "list of four arrays"),
        (new_network(100, 8, 10, 0), r"`hidden_weights` must have the shape \(784, 8\)"),
        ([array * np.nan for array in new_network(784, 8, 10, 0)], "lower learning rate"),
    ],
)
def test_what_is_no_network_is_refused_and_nothing_is_written(workspace, wrong, message):
    with pytest.raises(ValueError, match=message):
        write_network(wrong)
    assert not list(workspace.glob("my_network*"))
