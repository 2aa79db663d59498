import hashlib

import numpy as np
import pytest

from dojo_helpers import load_doodles, load_mnist, load_unseen
from dojo_helpers.data import mnist
from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_csv, dojo_digits, write_csv
from dojo_helpers.workspace import mark


def test_the_csv_files_are_the_original_dojos(tmp_path):
    written = [write_csv(name, tmp_path).read_bytes() for name in (TRAINING, VALIDATION)]
    assert [hashlib.sha256(content).hexdigest() for content in written] == [
        "a65175f5151d2f0b9b9cae1696b6580eda92906f552d8def78b68a3e7e50da9f",
        "86fdfaf21ad8de40b2df214f9692c4972f08d22e251a98067dba0f6e43f704c0",
    ]


def test_a_renamed_workspace_is_not_made_again(workspace):
    mark(workspace)
    assert dojo_csv(VALIDATION).is_relative_to(workspace)
    workspace.rename(workspace.with_name("renamed"))
    assert dojo_csv(VALIDATION).is_file() and not workspace.exists()


def test_mnist_is_whole():
    shapes = [array.shape for array in load_mnist()]
    assert shapes == [(60_000, 784), (60_000,), (10_000, 784), (10_000,)]


@pytest.mark.parametrize(
    "damage",
    [lambda whole: b"", lambda whole: whole[:100_000], lambda whole: whole[:900] + whole[999:]],
    ids=["empty", "cut short", "a piece missing"],
)
def test_a_damaged_mnist_gives_a_short_message(notebook, tmp_path, monkeypatch, damage):
    (tmp_path / "data").mkdir()
    for name in ("mnist.npz", "dojo_rows.txt"):
        content = (mnist.SHIPPED / "data" / name).read_bytes()
        (tmp_path / "data" / name).write_bytes(damage(content) if "npz" in name else content)
    monkeypatch.setattr(mnist, "SHIPPED", tmp_path)
    monkeypatch.setattr(mnist, "_all_digits", mnist._all_digits.__wrapped__)  # Without its cache.
    line, _place = notebook.run("from dojo_helpers import TRAINING_CSV").strip().splitlines()
    assert line.endswith("mnist.npz is damaged or missing. Download the dojo again.")


def test_the_test_digits_are_in_neither_dojo_file():
    images, labels = load_unseen()
    assert (images.shape, labels.shape, images.dtype) == ((9216, 784), (9216,), np.uint8)
    seen = {image.tobytes() for name in (TRAINING, VALIDATION) for image in dojo_digits(name)[0]}
    assert seen.isdisjoint(image.tobytes() for image in images)


def test_the_doodles_are_balanced_shuffled_and_in_one_set_each():
    train_images, train_labels, test_images, test_labels = load_doodles()
    assert (train_images.shape, test_images.shape) == ((5000, 784), (2549, 784))
    assert np.unique(train_labels, return_counts=True)[1].tolist() == [625] * 8
    assert set(train_labels[:50]) == set(test_labels[:50]) == set(test_labels)
    assert len({image.tobytes() for image in [*train_images, *test_images]}) == 7549
