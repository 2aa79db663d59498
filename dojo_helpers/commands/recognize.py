"""`dojo recognize`: the digits in pictures, or in a CSV file as a Kaggle submission."""

import glob
import os
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from dojo_helpers.data.digit_files import load_digits, load_labeled
from dojo_helpers.data.mnist import TRAINING, Digits, dojo_digits
from dojo_helpers.evaluation.overlap import warn_of_overlap
from dojo_helpers.handwriting.photos.digits import find_digits
from dojo_helpers.handwriting.photos.opening import open_picture, pictures_in
from dojo_helpers.handwriting.photos.reading import Reading
from dojo_helpers.handwriting.reader.default import default_model
from dojo_helpers.workspace import keep_beside, write_whole
from dojo_solutions.models import ElasticNeighbors
from dojo_solutions.steps import steps

TABLES = {".csv", ".tsv", ".txt", ".gz"}


def recognize(patterns: list[str], train: Path | None, out: Path | None) -> int:
    """Print the results, or write them to `out`. Returns how many files are refused or doubtful."""
    names = [name for pattern in patterns for name in _expand(pattern)]
    if out:
        out = _check_out(out, [*map(Path, names), *filter(None, [train])])
    refused: list[str] = []
    if len(names) == 1 and Path(names[0]).suffix.lower() in TABLES:
        lines = _submission(names[0], train)
    else:
        lines_show_progress = sys.stdout.isatty() and not out
        lines = _pictures(names if lines_show_progress else steps(names, "Reading"), train, refused)
    if not out:
        for line in lines:
            print(line, flush="\t" in line)
    elif content := "".join(f"{line}\n" for line in lines).encode(errors="surrogateescape"):
        if out.exists() and out.read_bytes() != content:
            _say(f"{out.name} was there already. The old one is now {keep_beside(out).name}.")
        write_whole(out, content)
        _say(f"Wrote {out}")
    return len(refused)


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _expand(pattern: str) -> list[str]:
    """The files that an argument stands for. A folder stands for the pictures in it.

    A Windows shell leaves `*.png` as it is. A file's own name, such as `7[1].png`, wins.
    """
    if (folder := Path(pattern).expanduser()).is_dir():
        return [str(path) for path in pictures_in(folder)] or [pattern]
    if os.path.exists(pattern):
        return [pattern]
    return sorted(glob.glob(os.path.expanduser(pattern).replace("[", "[[]"))) or [pattern]


def _check_out(out: Path, inputs: list[Path]) -> Path:
    """Refuse before the long work, not after it."""
    out = out.expanduser()
    if out.exists() and not out.is_file():
        raise ValueError(f"--out needs the name of a file, and {out} is not one.")
    if out.exists() and any(path.exists() and path.samefile(out) for path in inputs):
        raise ValueError(f"{out} is one of the files to read. Give --out another name.")
    out = out.resolve()
    if not (out.parent.is_dir() and os.access(out.parent, os.W_OK)):
        raise ValueError(f"--out: the folder {out.parent} is missing or read-only.")
    return out


def _fitted(training: Digits) -> ElasticNeighbors:
    model = ElasticNeighbors()
    model.k = min(model.k, len(training[1]))
    return model.fit(*training)


def _submission(name: str, train: Path | None) -> Iterator[str]:
    images, labels = load_digits(name)
    if not train:  # Never all of MNIST: Kaggle's test digits come from it.
        _say("With no --train file, the model learns from the dojo's 5,000 training digits.")
    training = load_labeled(train) if train else dojo_digits(TRAINING)
    predictions = _fitted(training).predict(images)
    if labels is not None:
        correct = int((predictions == labels).sum())
        _say(f"By the file's own labels, {correct:,} of {len(labels):,} are correct.")
        warn_of_overlap(training, (images, labels))
    yield "ImageId,Label"
    yield from (f"{number},{label}" for number, label in enumerate(predictions.tolist(), 1))


def _pictures(names: Iterable[str], train: Path | None, refused: list[str]) -> Iterator[str]:
    training = load_labeled(train) if train else None
    model = cache(lambda: _fitted(training) if training else default_model())
    for name in names:
        try:
            if Path(name).suffix.lower() in TABLES:
                raise ValueError(f"{name}: this is no picture. Give a CSV file on its own.")
            reading = Reading(find_digits(open_picture(name)))
        except (OSError, ValueError) as error:
            refused.append(name)
            _say(f"dojo: {error}")
            continue
        yield f"{name}\t{reading.text(reading.answers(model())) or 'blank'}"
        if reading.doubts:
            refused.append(name)
            _say(f"dojo: {name} is doubtful. {' '.join(reading.doubts)}")
