"""MNIST, and the two dojo files that are written from it."""

import hashlib
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import numpy as np

from dojo_helpers.data.errors import FileError
from dojo_helpers.workspace import SHIPPED, keep_beside, open_workspace, write_whole

Digits = tuple[np.ndarray, np.ndarray]
TRAINING, VALIDATION = "trainingsample.csv", "validationsample.csv"
SHA256 = {
    TRAINING: "a65175f5151d2f0b9b9cae1696b6580eda92906f552d8def78b68a3e7e50da9f",
    VALIDATION: "86fdfaf21ad8de40b2df214f9692c4972f08d22e251a98067dba0f6e43f704c0",
}


@contextmanager
def shipped_file(name: str) -> Iterator[Path]:
    """The path of a file in `data/`. Any error while it is read becomes one plain line."""
    path = SHIPPED / "data" / name
    try:
        yield path
    except MemoryError:
        raise
    except Exception:  # zipfile, zlib and NumPy each have their own errors for a damaged file.
        raise FileError(f"{path} is damaged or missing. Download the dojo again.") from None


@cache
def _all_digits() -> Digits:
    with shipped_file("mnist.npz") as path, path.open("rb") as file, np.load(file) as mnist:
        images = np.concatenate([mnist["train_images"], mnist["test_images"]])
        return images, np.concatenate([mnist["train_labels"], mnist["test_labels"]])


def _dojo_rows() -> np.ndarray:
    with shipped_file("dojo_rows.txt") as path:
        return np.loadtxt(path, dtype=int, encoding="utf-8").reshape(5500)


def _pick(rows: np.ndarray) -> Digits:
    """Copies, so that no cell can damage what the next one loads."""
    images, labels = _all_digits()
    return images[rows], labels[rows]


def load_mnist() -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """All of MNIST: (train_images, train_labels, test_images, test_labels)."""
    return *_pick(np.arange(60_000)), *_pick(np.arange(60_000, 70_000))


def load_unseen() -> Digits:
    """(images, labels) of the 9,216 test digits: those of MNIST's that are in no dojo file."""
    return _pick(np.setdiff1d(np.arange(60_000, 70_000), _dojo_rows()))


def dojo_digits(name: str) -> Digits:
    """(images, labels) of one dojo file, straight from MNIST."""
    rows = _dojo_rows()
    return _pick({TRAINING: rows[:5000], VALIDATION: rows[5000:]}[name])


def write_csv(name: str, folder: Path) -> Path:
    """See that `folder` holds this dojo file. A changed one is kept beside the new one."""
    path = folder / name
    if path.exists():
        if hashlib.sha256(path.read_bytes()).hexdigest() == SHA256[name]:
            return path
        kept = keep_beside(path)
        print(f"{name} was changed, so it is written again. Yours is {kept.name}.", file=sys.stderr)
    images, labels = dojo_digits(name)
    numerals = np.array([str(n) for n in range(256)], dtype=object)
    header = ["label", *(f"pixel{n}" for n in range(784))]
    rows = [header, *numerals[np.column_stack([labels, images])].tolist()]
    content = "".join(",".join(row) + "\n" for row in rows).encode()
    if hashlib.sha256(content).hexdigest() != SHA256[name]:
        raise FileError(f"The files in {SHIPPED / 'data'} are damaged. Download the dojo again.")
    write_whole(path, content)
    return path


@cache
def _spare_folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="dojo-")


def dojo_csv(name: str) -> Path:
    """The path of a dojo file: in the workspace or, if that can't be written, a temporary one."""
    try:
        return write_csv(name, open_workspace() / "data")
    except OSError:
        return write_csv(name, Path(_spare_folder().name))
