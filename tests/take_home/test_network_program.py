"""`write_network`: the program runs away from the dojo, and no earlier one is lost."""

import ast
import shutil
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image, ImageDraw

from dojo_helpers import load_doodles, load_unseen, write_network
from dojo_helpers.data.mnist import TRAINING, dojo_digits
from dojo_solutions.lessons.convolution import conv_layer
from dojo_solutions.lessons.hidden_layer import backward, forward, new_network
from dojo_solutions.models import ConvNetwork

WITHOUT_THE_DOJO = (
    "import runpy, sys; sys.modules.update(dojo_helpers=None, dojo_solutions=None); "
    "sys.argv.pop(0); runpy.run_path(sys.argv[0], run_name='__main__')"
)


def trained(pixels, columns):
    targets = np.eye(columns.max() + 1)[columns]
    network = new_network(784, 32, targets.shape[1], 0)
    for images, wanted in list(zip(np.split(pixels / 255, 100), np.split(targets, 100))) * 3:
        gradients = backward(images, wanted, network)
        network = [array - 0.3 * gradient for array, gradient in zip(network, gradients)]
    return network


@pytest.fixture(scope="module")
def network():
    return trained(*dojo_digits(TRAINING))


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


def test_the_note_gives_the_score_and_every_function_is_called(workspace, network):
    note = write_network(network)
    assert note.text.startswith("✓") and score_of(network) in note.text
    tree = ast.parse((workspace / "my_network.py").read_text(encoding="utf-8"))
    defined = {node.name for node in tree.body if isinstance(node, ast.FunctionDef)}
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    assert "relu" in defined and defined <= used


def test_it_is_not_written_if_the_notebook_gives_other_answers(workspace, network, monkeypatch):
    def experiment(images, network):
        return forward(np.sqrt(images), network)

    notebook = SimpleNamespace(user_ns={"forward": experiment})
    monkeypatch.setattr("dojo_helpers.take_home.network.shell", lambda: notebook)
    note = write_network(network)
    assert note.text.startswith("✗") and "this notebook's answers" in note.text
    assert not list(workspace.glob("my_network*.py"))


def test_it_reads_pictures_and_says_why_it_cannot_read_others(workspace, network):
    write_network(network)
    pixels, labels = load_unseen()
    zero = 255 - pixels[labels == 0][0].reshape(28, 28)
    Image.fromarray(np.hstack([zero] * 5)).save(workspace / "five.png")
    Image.fromarray(zero).save(workspace / "zero.png")
    done = run(workspace / "my_network.py", workspace / "five.png", workspace / "zero.png")
    assert done.stdout.endswith("zero.png: 0\n") and done.returncode == 1
    assert "five.png: It shows 5 separate marks" in done.stderr


def test_labels_are_any_text_and_pictures_are_framed_as_doodles(workspace):
    images, words, test_images, test_words = load_doodles()
    names, columns = np.unique(words, return_inverse=True)
    labels = [f'{name} \'"""\\ {{0}} é' for name in names]
    network = trained(images, columns)
    test = test_images[:50], [labels[n] for n in np.searchsorted(names, test_words[:50])]
    answers = names[forward(test_images[:50] / 255, network)[1].argmax(axis=1)]
    score = f"{(answers == test_words[:50]).sum()} of 50"
    assert score in write_network(network, labels=labels, test=test).text
    assert run(workspace / "my_network.py").stdout.startswith(score)

    rainbow = Image.new("L", (400, 300), 255)
    for inset in (40, 70, 100):
        ImageDraw.Draw(rainbow).arc((inset, inset, 400 - inset, 400 - inset), 180, 360, 0, 2)
    rainbow.save(workspace / "drawing.png")
    done = run(workspace / "my_network.py", workspace / "drawing.png")
    assert 'drawing.png: rainbow \'"""\\ {0} ' in done.stdout


def test_fifty_labels_with_no_test_images_claim_no_score(workspace):
    note = write_network(new_network(784, 8, 50, 0), labels=np.arange(50))
    assert note.text.startswith("✓")
    assert run(workspace / "my_network.py").stdout.startswith("No test images are stored.")


def test_a_convolutional_network_goes_home(workspace):
    pixels, labels = dojo_digits(TRAINING)
    network = ConvNetwork(filters=4, hidden=16, epochs=2).fit(pixels / 255, labels).network_
    pixels, labels = (part[:100] for part in load_unseen())
    features = conv_layer(pixels.reshape(-1, 28, 28) / 255, *network[:2])[2]
    correct = (forward(features, network[2:])[1].argmax(axis=1) == labels).sum()
    write_network(network, test=(pixels, labels))
    assert run(workspace / "my_network.py").stdout.startswith(f"{correct} of 100")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"labels": ["cat", "fish"]}, "10 different labels"),
        ({"labels": [1] * 10}, "10 different labels"),
        ({"labels": "0123456789"}, "10 different labels"),
        ({"test": ([[9] * 784], ["cat"])}, "lacks: cat"),
        ({"test": ([[0.5] * 784], [1])}, "0 to 255"),
        ({"test": 5}, "a pair"),
    ],
)
def test_labels_that_do_not_fit_are_refused(network, settings, message):
    with pytest.raises(ValueError, match=message):
        write_network(network, **settings)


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
