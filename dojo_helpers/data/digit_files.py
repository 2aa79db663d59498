"""`load_digits`: the dojo's and Kaggle's CSV files, with or without a header or labels."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path

import numpy as np

from dojo_helpers.data.csv_files import NUMBER, ROW_NUMBERS, Sheet, open_sheet, rows_in

LIMIT_MB = 1000
BLOCK = 100
PIXELS = 784
BAD = 256
LABEL = re.compile(r"(# ?)?(labels?|class|digit|target|y)")


def load_digits(path: str | Path) -> tuple[np.ndarray, np.ndarray | None]:
    """(images, labels) as uint8, of shapes (n, 784) and (n,). Labels are None if there are none.

    The file is UTF-8 text of up to 1,000 MB, gzipped if its name ends in `.gz`. Without a
    header, a row is 784 pixels, or a label and then 784 pixels. Empty rows are skipped.
    """
    with open_sheet(path, LIMIT_MB) as sheet:
        names = _header(sheet)
        width = len(names) or sheet.width
        label, pixels = _columns(names, width)
        images, label_blocks = [], []
        for block in _blocks(sheet, bool(names), width, label, pixels):
            images.append(block.take(pixels, axis=1).astype(np.uint8))
            label_blocks.append(block[:, label or 0].astype(np.uint8))
        if not images:
            raise ValueError("it has a header but no digits.")
        found, labels = np.concatenate(images), np.concatenate(label_blocks)
        if not names or (label == 0 and not LABEL.fullmatch(names[0])):
            _check_the_guess(labels, found[:, -1], label is not None)
        return found, None if label is None else labels


def load_labeled(path: str | Path) -> tuple[np.ndarray, np.ndarray]:
    images, labels = load_digits(path)
    if labels is None:
        raise ValueError(f"{path}: it has no labels, and learning and scoring both need them.")
    return images, labels


def _header(sheet: Sheet) -> list[str]:
    """The column names, if the first row is mostly different words, or counts the columns."""
    names = [cell.strip().casefold() for cell in sheet.first_row]
    words = {name for name in names if not NUMBER.fullmatch(name)}
    counts = {str(n) for n in range(1, PIXELS)} <= set(names)
    return names if counts or len(words) > len(names) / 2 else []


def _columns(names: list[str], width: int) -> tuple[int | None, list[int]]:
    """Which column holds the labels, and which hold the pixels, in their order."""
    rest = [n for n in range(width) if not (names and ROW_NUMBERS.fullmatch(names[n]))]
    labels = [n for n in rest if names and LABEL.fullmatch(names[n])]
    kinds = [re.sub("[0-9]+", "0", name) for name in names]
    usual = Counter(kinds).most_common(1)[0][0] if names else None
    odd = [n for n in rest if names and kinds[n] != usual]
    if len(rest) - len(odd) == PIXELS:  # The names show the pixels. Notes beside them are ignored.
        rest, labels = [n for n in rest if n not in odd], labels or odd
    elif not labels and len(rest) == PIXELS + 1:
        labels = rest[:1]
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
    return labels[0] if labels else None, pixels


def _check_the_guess(first: np.ndarray, last: np.ndarray, labeled: bool) -> None:
    """No header names the labels. A digit's corners are blank, which can show a wrong guess."""
    if labeled and not first.any() and 0 < last.max() <= 9:
        raise ValueError(
            "the labels seem to be in the last column, not the first. "
            "Add a header that calls their column `label`."
        )
    if not labeled and not last.any() and 0 < np.median(first) and first.max() <= 9:
        raise ValueError(
            "the first column seems to hold labels, which leaves only 783 pixels in a row. "
            "If all 784 columns are pixels, add a header: pixel0 to pixel783."
        )


def _blocks(
    sheet: Sheet, has_header: bool, width: int, label: int | None, pixels: list[int]
) -> Iterator[np.ndarray]:
    """Some hundred checked rows at a time. `_by_cell` reads, or refuses, what `_plain` can't."""
    highest = np.full(width, np.iinfo(np.uint16).max, dtype=np.uint16)
    highest[pixels] = 255
    if label is not None:
        highest[label] = 9
    start = sheet.first_line + has_header
    lines = islice(sheet.lines, has_header, None)
    while part := list(islice(lines, BLOCK)):
        block = _plain(part, sheet.separator, width)
        if block is None or (block > highest).any():
            block = _by_cell(rows_in(part, sheet.separator, start, width), highest)
        if len(block):
            yield block
        start += len(part)


def _without_point_zero(text: np.ndarray) -> np.ndarray:
    """Each `5.0` as `5`."""
    point = (text[:-2] == ord(".")) & (text[1:-1] == ord("0")) & (text[2:] - ord("0") >= 10)
    point &= text[2:] != ord(".")
    return text.compress(~(np.pad(point, (0, 2)) | np.pad(point, 1)))


def _plain(lines: list[str], separator: str, width: int) -> np.ndarray | None:
    """Full rows of bare numbers, all at once, or None. A number of four digits comes out as BAD."""
    rows = [row for line in lines if (row := line.rstrip(separator + "\n"))]
    text = np.frombuffer("\n".join(["000", *rows, ""]).encode(), np.uint8)
    if rows and ".0" in rows[0]:  # pandas writes a table of floats so.
        text = _without_point_zero(text)
    digits = text - ord("0")
    is_digit = digits < 10
    digits *= is_digit
    one, two, three = is_digit[3:-1], is_digit[2:-2], is_digit[1:-3]
    # The number that would end at each place, from the digits just before it.
    numbers = digits[3:-1] + 10 * digits[2:-2] + np.uint16(100) * (digits[1:-3] * two)
    numbers[~one | (two & three & is_digit[:-4])] = BAD
    ends = np.flatnonzero(~is_digit[4:])
    if len(ends) != len(rows) * width:
        return None
    if text[4:].take(ends).tobytes() != (separator * (width - 1) + "\n").encode() * len(rows):
        return None
    return numbers.take(ends).reshape(-1, width)


@lru_cache(maxsize=4096)
def _value(cell: str) -> int:
    """5 for `5`, `5.0`, `5,0` or `5e0`; BAD for all but a whole number from 0 to 255."""
    text = cell.strip()
    if not NUMBER.fullmatch(text) or re.fullmatch("[1-9][0-9]{0,2},000", text):
        return BAD
    number = float(text.replace(",", "."))
    return int(number) if number.is_integer() and 0 <= number <= 255 else BAD


def _by_cell(rows: Iterator[tuple[int, list[str]]], highest: np.ndarray) -> np.ndarray:
    block, width = [], len(highest)
    for line, row in rows:
        if len(row) != width:
            raise ValueError(
                f"line {line:,}, column {min(len(row), width) + 1}: "
                f"a row needs {width} cells, but this one has {len(row):,}."
            )
        block.append(np.fromiter(map(_value, row), np.uint16, width))
        for column in np.flatnonzero(block[-1] > highest)[:1]:
            cell, top = row[column].strip(), highest[column]
            raise ValueError(
                f"line {line:,}, column {column + 1}: "
                f"a {'label' if top == 9 else 'pixel'} is a whole number from 0 to {top}, "
                f"but this is {repr(cell[:30]) if cell else 'empty'}."
            )
    return np.array(block)
