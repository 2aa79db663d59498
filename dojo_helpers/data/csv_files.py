"""Find the table in a CSV file, as a person, pandas or a spreadsheet saved it."""

import csv
import gzip
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from itertools import chain
from pathlib import Path
from typing import IO, NamedTuple

from dojo_helpers.data.errors import FileError
from dojo_solutions.steps import Waiting

MB = 1_000_000
BLOCK = 400_000  # Characters that are read at a time.
LONGEST_LINE = 100_000
SAMPLE_LINES = 30
SEPARATORS = "\t;|,"  # The comma loses a tie, as it is also the one in `7,5;8,5`.
NUMBER = re.compile(r"[+-]?(?:[0-9]+[.,]?[0-9]*|[.,][0-9]+)(?:[eE][+-]?[0-9]+)?")
LABEL = re.compile(r"(# ?)?(labels?|class|digit|target|y)", re.IGNORECASE)
ROW_NUMBERS = re.compile(r"|unnamed: [0-9.]+|index|(image|row)?[ _]?id", re.IGNORECASE)
NOT_TEXT = 'this is not UTF-8 text. Unzip it, or save it as "CSV UTF-8".'


class Sheet(NamedTuple):
    """A file from its table's first row on. That row is a header or holds data."""

    separator: str
    width: int  # The usual number of cells in a row.
    first_row: list[str]
    first_line: int
    blocks: Iterator[str]  # The text, in pieces that end where a line ends.


@contextmanager
def open_sheet(path: str | Path, limit: int) -> Iterator[Sheet]:
    """Read at most `limit` MB of UTF-8 text. Any ValueError inside gets the file's name."""
    path = Path(path).expanduser()
    if not path.is_file():
        raise FileNotFoundError(_why_not_found(path))
    packed = path.suffix.lower() == ".gz"
    try:
        size = _text_size(path, packed, limit)
        with (gzip.open if packed else open)(path, "rt", encoding="utf-8-sig") as file:
            with Waiting() as progress:
                yield _find_table(_blocks(file, size, limit, progress))
    except UnicodeDecodeError:
        raise FileError(f"{path}: {NOT_TEXT}") from None
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise FileError(f"{path}: this is not a gzip file, or it is cut short.") from None
    except ValueError as error:
        raise FileError(f"{path}: {error}") from None


def rows_in(
    lines: Iterable[str], separator: str, start: int, width: int = 0
) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, with its line number. Empty cells past `width` are cut off."""
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True), start
    try:
        for row in reader:
            while len(row) > width and not row[-1].strip():
                row.pop()
            if any(map(str.strip, row)):
                yield line, row
            line = start + reader.line_num
    except csv.Error:
        raise ValueError(f"line {line:,} opens a quote that is never closed.") from None


def _why_not_found(path: Path) -> str:
    """Say where the file was looked for, and name one there that is spelled nearly the same."""
    folder = path.absolute().parent
    if path.is_dir():
        return f"{path}: this is a folder. Give the name of a file in it."
    if not folder.is_dir():
        return f"{path}: there is no such file, and no folder {folder}."
    names = {file.name.lower(): file.name for file in folder.glob("*") if file.is_file()}
    near = get_close_matches(path.name.lower(), names, n=1, cutoff=0.65)
    guess = f" Did you mean {names[near[0]]}?" if near else ""
    return f"{path}: there is no such file in {folder}.{guess}"


def _text_size(path: Path, packed: bool, limit: int) -> int:
    if (size := path.stat().st_size) > limit * MB:
        raise ValueError(f"the limit is {limit:,} MB, and this file has {size / MB:,.0f} MB.")
    if packed:
        with path.open("rb") as file:
            file.seek(max(size - 4, 0))  # A whole gzip file ends with the size of its text.
            size = int.from_bytes(file.read(), "little")
        if size > limit * MB:
            raise ValueError(f"this unpacks to over {limit:,} MB, is cut short, or is not gzip.")
    return size


def _blocks(file: IO[str], size: int, limit: int, progress: Waiting) -> Iterator[str]:
    done = 0
    while block := file.read(BLOCK) + file.readline(LONGEST_LINE):
        done += len(block)
        if "\0" in block:
            raise ValueError(NOT_TEXT)
        if len(block) - block.rfind("\n") > LONGEST_LINE:
            raise ValueError(f"a line is longer than the limit of {LONGEST_LINE:,} characters.")
        if done > limit * MB:
            raise ValueError(f"this unpacks to over {limit:,} MB, the limit.")
        progress.count("Reading", done // MB, max(size, done) // MB, " MB")
        yield block


def _usual(widths: Iterable[int]) -> tuple[int, int]:
    """The width that accounts for the most cells, and how many rows have it."""
    return max(Counter(widths).items(), key=lambda pair: (pair[0] - 1) * pair[1], default=(0, 0))


def _find_table(blocks: Iterator[str]) -> Sheet:
    """Choose the separator on which most lines agree, and skip any title above the table."""
    lines = next(blocks, "").split("\n", SAMPLE_LINES)
    sample = [line[:LONGEST_LINE] for line in lines[:SAMPLE_LINES]]

    def rows_that_agree(separator: str) -> int:
        rows = (next(csv.reader([line], delimiter=separator)) for line in sample)
        width, count = _usual(map(len, rows))
        return count if width > 1 else 0

    separator = max(SEPARATORS, key=rows_that_agree)
    rows = list(rows_in(sample, separator, 1))
    width, _ = _usual(len(row) for _, row in rows)
    for line, row in rows:
        is_title = len(row) <= min(width / 2, 10) and not all(map(NUMBER.fullmatch, row))
        if not is_title:
            return Sheet(separator, width, row, line, chain(["\n".join(lines[line - 1 :])], blocks))
    raise ValueError(f"it is empty, or has no table in its first {SAMPLE_LINES} lines.")
