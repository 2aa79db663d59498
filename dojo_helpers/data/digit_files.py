"""`load_digits`: the dojo's and Kaggle's CSV files, with or without a header or labels."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from dojo_helpers.data.csv_files import LABEL, NUMBER, ROW_NUMBERS, Sheet, open_sheet, rows_in
from dojo_helpers.data.errors import FileError
from dojo_solutions.pixel_style import FRAME, PIXELS, pixel_style

LIMIT_MB = 1000
Columns = tuple[int | None, np.ndarray]  # The label's column, and the pixels' columns in order.


class Block(NamedTuple):
    """Some hundred rows of the file."""

    numbers: np.ndarray  # NaN where a cell holds no number.
    rows: Iterator[tuple[int, list[str]]]  # Line numbers and cells, read only to word an error.


def load_digits(path: str | Path) -> tuple[np.ndarray, np.ndarray | None]:
    """(images, labels) as uint8, of shapes (n, 784) and (n,). Labels are None if there are none.

    The images come out as MNIST's are, from 0 to 255 and bright on black, also from a file with
    pixels from 0 to 1 or with dark ink on white. docs/files.md has the formats and limits.
    """
    with open_sheet(path, LIMIT_MB) as sheet:
        names = _header(sheet)
        blocks, read = _blocks(sheet, names), []
        for block in blocks:  # A row whose two ends differ is needed to tell where the label is.
            read.append(block)
            if names or (block.numbers[:, 0] != block.numbers[:, -1]).any():
                break
        if not read:
            raise ValueError("it has a header but no digits.")
        label, pixels = _columns(names, read[-1].numbers)
        brightest = read[0].numbers[:, pixels].max(axis=1)
        white = 1 if np.sum((brightest > 0) & (brightest <= 1)) > np.sum(brightest > 1) else 255
        parts = [_digits(block, (label, pixels), white) for block in chain(read, blocks)]
    images, labels = map(np.concatenate, zip(*parts))
    if inverted := _invert_white_paper(images):
        print(f"{path}: inverted {inverted:,} images with dark ink on white.", file=sys.stderr)
    return images, None if label is None else labels


def load_labeled(path: str | Path) -> tuple[np.ndarray, np.ndarray]:
    images, labels = load_digits(path)
    if labels is None:
        raise FileError(f"{path}: it has no labels, and learning and scoring both need them.")
    return images, labels


def _header(sheet: Sheet) -> list[str]:
    """The column names, if the first row is mostly different words, or counts the columns."""
    names = [cell.strip().casefold() for cell in sheet.first_row]
    words = {name for name in names if not NUMBER.fullmatch(name)}
    counts = {str(n) for n in range(1, PIXELS)} <= set(names)
    return names if counts or len(words) > len(names) / 2 else []


def _blocks(sheet: Sheet, names: list[str]) -> Iterator[Block]:
    start, width = sheet.first_line, len(names) or sheet.width
    for text in sheet.blocks:
        lines = text.removesuffix("\n").split("\n")
        if names and start == sheet.first_line:
            lines[0] = ""
        if len(numbers := _numbers(lines, sheet.separator, start, width)):
            yield Block(numbers, rows_in(lines, sheet.separator, start, width))
        start += len(lines)


def _numbers(lines: list[str], separator: str, start: int, width: int) -> np.ndarray:
    """NumPy reads rows of plain numbers. Notes, decimal commas and faults go cell by cell."""
    if filled := [text for line in lines if (text := line.rstrip(separator))]:
        for kind in (np.int16, float):  # Whole numbers are read twice as fast.
            with suppress(ValueError):
                numbers = np.loadtxt(filled, kind, comments=None, delimiter=separator, ndmin=2)
                if numbers.shape[1] == width:
                    return numbers
    rows = []
    for line, row in rows_in(lines, separator, start, width):
        if len(row) != width:
            raise ValueError(
                f"line {line:,}, column {min(len(row), width) + 1}: "
                f"a row needs {width} cells, but this one has {len(row):,}."
            )
        rows.append(np.fromiter(map(_number, row), float, width))
    return np.array(rows)


@lru_cache(maxsize=4096)
def _number(cell: str) -> float:
    """5 for `5`, `5.0` or `5,0`. NaN for a word, and for `5,000`, which may be five thousand."""
    text = cell.strip()
    if not NUMBER.fullmatch(text) or re.fullmatch("[1-9][0-9]{0,2},000", text):
        return np.nan
    return float(text.replace(",", "."))


def _columns(names: list[str], sample: np.ndarray) -> Columns:
    """Find the label and the pixels by their names or, failing that, by the sample's numbers."""
    rest = [n for n in range(sample.shape[1]) if not (names and ROW_NUMBERS.fullmatch(names[n]))]
    labels = [n for n in rest if names and LABEL.fullmatch(names[n])]
    kinds = [re.sub("[0-9]+", "0", name) for name in names]
    usual = Counter(kinds).most_common(1)[0][0] if names else None
    odd = [n for n in rest if names and kinds[n] != usual]
    if len(rest) - len(odd) == PIXELS:  # The names show the pixels. Notes beside them are ignored.
        rest, labels = [n for n in rest if n not in odd], labels or odd
    elif not labels and len(rest) == PIXELS + 1:
        first, last = (_label_signs(sample[:, ends]) for ends in (rest[:2], rest[:-3:-1]))
        labels = [rest[-1] if last > first and sample[:, rest[-1]].max() <= 9 else rest[0]]
    pixels = [n for n in rest if n not in labels]
    if len(labels) > 1:
        raise ValueError(
            f"columns {labels[0] + 1} and {labels[1] + 1} could both hold the labels. "
            "Keep one of them, or call only one `label`."
        )
    if len(pixels) != PIXELS:
        raise ValueError(
            f"a digit needs {PIXELS} pixels, but there are {len(pixels):,} columns"
            f"{' besides the label' if labels else ''}, counting by commas, semicolons or tabs."
        )
    if names and all(kinds[n] == usual for n in pixels):  # pixel10 may be sorted before pixel2.
        name, times = Counter(names[n] for n in pixels).most_common(1)[0]
        if times > 1:
            raise ValueError(f"{times} columns are named {name!r:.30}.")
        pixels.sort(key=lambda n: [int(part) for part in re.findall("[0-9]+", names[n])])
    for end, ends in {"first": [0, 1], "last": [-1, -2]}.items():
        if not (names or labels) and _label_signs(sample[:, ends]) > 0.5:
            raise ValueError(
                f"the {end} column seems to hold labels, which leaves only 783 pixels in a row. "
                "If all 784 columns are pixels, add a header: pixel0 to pixel783."
            )
    return labels[0] if labels else None, np.array(pixels)


def _label_signs(pair: np.ndarray) -> float:
    """The share of rows in which a column holds a digit, and the next one is blank paper.

    A corner of an image is blank like the pixel beside it. A label is mostly different.
    """
    end, beside = pair.T
    return np.mean(np.isin(end, range(10)) & (end != beside) & (beside == np.median(beside)))


def _digits(block: Block, columns: Columns, white: int) -> tuple[np.ndarray, np.ndarray]:
    """A block's images and labels, once every cell is checked. `white` is 1 or 255."""
    label, pixels = columns
    values, labels = block.numbers.take(pixels, axis=1), block.numbers[:, label or 0]
    if label is not None:
        good = (labels == labels.clip(0, 9).round())[:, None]
        _require(good, block, [label], "a label is a whole number from 0 to 9")
    with np.errstate(invalid="ignore"):
        if white == 1:
            images = (values * 255).round().astype(np.uint8)
            good = (values >= 0) & (values <= 1)
            _require(good, block, pixels, "this file's pixels run from 0 to 1")
        else:
            images = values.astype(np.uint8)
            _require(images == values, block, pixels, "a pixel is a whole number from 0 to 255")
        return images, labels.astype(np.uint8)


def _require(good: np.ndarray, block: Block, columns: np.ndarray | list[int], rule: str) -> None:
    if not good.all():
        row, place = np.argwhere(~good)[0]
        line, cells = list(block.rows)[row]
        cell = cells[columns[place]].strip()
        raise ValueError(
            f"line {line:,}, column {columns[place] + 1}: "
            f"{rule}, but this is {repr(cell[:30]) if cell else 'empty'}."
        )


def _invert_white_paper(images: np.ndarray) -> int:
    """Turn dark ink on bright paper into bright ink on black, in place. Returns how many."""
    bright = np.flatnonzero(images[:, :28].mean(axis=1) > 127)
    if pixel_style(images[bright[:100]]) is None:  # There are none, or they are no pictures.
        return 0
    for row in bright:
        paper = max(np.sort(images[row, FRAME])[FRAME.sum() // 2], 1.0)
        images[row] = (255 * (1 - images[row] / paper)).clip(0).round()
    return len(bright)
