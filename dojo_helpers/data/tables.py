"""`load_table` and `load_titanic`: a CSV file as a table of features and a column of labels."""

from collections import Counter
from io import StringIO
from pathlib import Path
from unicodedata import normalize

import pandas as pd

from dojo_helpers.data.csv_files import LABEL, MB, NUMBER, ROW_NUMBERS, Sheet, open_sheet
from dojo_helpers.display.notes import Note
from dojo_helpers.workspace import SHIPPED
from dojo_solutions.steps import steps

LIMIT_MB = 10
MISSING = ["", "?", "na", "n/a", "#n/a", "nan", "null"]
NEARLY_A_NUMBER = r"[^\w]*\d[\d\s.,'’]*[^\w]*"  # Such as $7.25, 12% or 1,200.50.
MAYBE_THOUSANDS = r"[+-]?[1-9]\d{0,2}[.,]\d{3}"
YEAR = r"(?:19|20)\d\d"
AS_TEXT = dict(dtype=str, na_filter=False, skip_blank_lines=False, skipinitialspace=True)
Table = tuple[pd.DataFrame, pd.Series]


def load_table(path: str | Path, label: str | None = None, header: bool | None = None) -> Table:
    """(features, labels) of a CSV file of up to 10 MB. `label` names a column; default: the last.

    `header` says whether the first row holds column names, for a file that leaves this open.
    Empty cells, `?`, `NA` and the like are missing values. Columns of numbers become numbers.
    """
    table, remarks = _load(path, label, header)
    if remarks:
        Note("\n".join(remarks)).show()
    return table


def load_titanic(numbers: bool = False) -> Table:
    """(passengers, survived). With `numbers`, six columns that a model can use as they are."""
    (passengers, survived), _ = _load(SHIPPED / "data" / "titanic.csv", "survived", header=True)
    if numbers:
        passengers = passengers.assign(female=(passengers["sex"] == "female").astype(int))
        columns = ["pclass", "female", "age", "sibsp", "parch", "fare"]
        passengers = passengers[columns].fillna({"age": 30, "fare": 10})
    return passengers, survived


def _load(path: str | Path, label: str | None, header: bool | None) -> tuple[Table, list[str]]:
    remarks: list[str] = []
    wanted = None if label is None else normalize("NFC", str(label).strip())
    with open_sheet(path, LIMIT_MB) as sheet:
        cells = _cells(sheet)
        if header is None:
            header = _has_header(cells, wanted)
        if not header:
            remarks.append(f"Line {sheet.first_line} is read as data, so the columns get numbers.")
        cells = _named(cells, sheet, header)
        names = list(cells.columns)
        wanted = wanted or names[-1]
        found = [wanted] if wanted in names else [n for n in names if n.lower() == wanted.lower()]
        choices = f"There are: {', '.join(names):.300}."
        if len(found) != 1:
            raise ValueError(f"no column is named {label!r}. {choices}")
        table = _typed(cells, sheet.separator, remarks)
        labels = table.pop(found[0])
        if labels.isna().any():
            raise ValueError(
                f"line {labels.isna().idxmax():,} has no label in the column {found[0]!r}. "
                f"Fill it in, or choose another label column. {choices}"
            )
    if labels.nunique() > max(20, len(labels) / 2):
        remarks.append(f"Most labels in {found[0]!r} occur only once. Is it the right column?")
    return (table.reset_index(drop=True), labels.reset_index(drop=True)), remarks


def _cells(sheet: Sheet) -> pd.DataFrame:
    """Every cell as text, with line numbers as the index. Empty rows and columns are dropped."""
    text = normalize("NFC", "".join(sheet.blocks))  # An accent can be stored in two ways.
    lines, needed = text.split("\n"), len(sheet.first_row)
    columns = range(max(needed, sheet.width) + 1)  # The spare one shows a row that is too long.
    if len(lines) * len(columns) > 3 * LIMIT_MB * MB:
        raise ValueError(f"most of its {len(lines):,} lines are empty or too short.")
    source = StringIO(sheet.separator.join(map(str, columns)) + "\n" + text)
    try:
        cells = pd.read_csv(
            source, sep=sheet.separator, usecols=columns, index_col=False, **AS_TEXT
        )
    except pd.errors.ParserError:
        odd = (n for n, line in enumerate(lines) if line.count('"') % 2)
        line = sheet.first_line + max(odd, default=0)
        raise ValueError(f"line {line:,} opens a quote that is never closed.") from None
    spans = 1 + cells.apply(lambda column: column.str.count("\n")).sum(axis=1)  # Lines in a row.
    cells = cells.set_axis(sheet.first_line + spans.cumsum() - spans).set_axis(columns, axis=1)
    cells = cells.apply(lambda column: column.str.strip())
    filled = cells != ""
    for line in cells.index[filled.any(axis=1) & (spans == 1).to_numpy()]:
        # pandas fills up a short row, which would hide that its cells have moved left.
        if (count := lines[line - sheet.first_line].count(sheet.separator) + 1) < needed:
            raise ValueError(f"line {line:,} needs {needed} cells, but it has {count}.")
    return cells.loc[filled.any(axis=1), filled.any()]


def _has_header(cells: pd.DataFrame, label: str | None) -> bool:
    """Whether the first row is unlike the rest. Where that is open, it is never guessed."""
    cells = cells.apply(lambda column: column.str.casefold())
    first, rest = cells.iloc[0], cells.iloc[1:].mask(cells.iloc[1:].isin(MISSING))
    rest = rest[(cells.iloc[1:] != first).any(axis=1)]  # A header may be repeated further down.
    is_number, recurs = first.str.fullmatch(NUMBER.pattern), (rest == first).any()
    is_word, numbers = ~is_number & ~first.isin(MISSING), first[is_number]

    def holds(pattern: str, which: pd.Series) -> bool:
        return any(rest[n].dropna().str.fullmatch(pattern).mean() > 0.5 for n in first.index[which])

    if holds(NUMBER.pattern, is_word):
        return True
    if recurs[is_word].any():
        return False
    words = first[is_word & (first != "y")]  # A `y` above words is more likely to mean yes.
    if (label and label.casefold() in set(first[is_word])) or any(map(LABEL.fullmatch, words)):
        return True
    if numbers.empty:
        # In a column of categories, few rows have a word that no other row has.
        lonely = rest.apply(lambda column: (column.value_counts() == 1).sum())
        if rest.empty or ((lonely + 1) / (len(rest) + 1)).prod() < 0.05:
            return True
    elif len(numbers) > 1 and list(numbers) == [str(n) for n in range(len(numbers))]:
        if not recurs[is_number].all():
            return True  # pandas counts columns that have no names.
    elif is_word.any() and numbers.str.fullmatch(YEAR).all() and not holds(YEAR, is_number):
        return True
    elif not is_word.any() or recurs.any() or not numbers.str.isdigit().all():
        return False
    raise ValueError(
        f"line {cells.index[0]:,} ({', '.join(first):.60}) could be column names or data. "
        "In the call of load_table, add header=True for names, or header=False for data."
    )


def _named(cells: pd.DataFrame, sheet: Sheet, header: bool) -> pd.DataFrame:
    """The rows of data under their column names, without a column of row numbers."""
    width = len(sheet.first_row) if header else max(len(sheet.first_row), sheet.width)
    if (last := cells.columns[-1]) >= width:
        line = (cells[last] != "").idxmax()
        raise ValueError(f"line {line:,} needs {width} cells, but it has more.")
    names = {n: header and cells[n].iloc[0] or f"column{n + 1}" for n in cells}
    if header:
        counts_rows = 0 in cells and ROW_NUMBERS.fullmatch(cells[0].iloc[0])
        cells = cells.iloc[1:]
        cells = cells.drop(columns=0) if counts_rows and cells[0].is_unique else cells
    if not len(cells):
        raise ValueError("it has a header but no rows.")
    if len(cells.columns) < 2:
        raise ValueError("it needs two columns or more, with commas, semicolons or tabs.")
    name, times = Counter(names.values()).most_common(1)[0]
    if times > 1:
        raise ValueError(f"{times} columns are named {name!r:.40}. Rename them.")
    return cells.rename(columns=names)


def _typed(cells: pd.DataFrame, separator: str, remarks: list[str]) -> pd.DataFrame:
    """A column becomes numbers if each of its cells is a number or is missing."""
    table, numbers = {}, {}
    for name in steps(list(cells), "Reading columns"):
        known = cells[name][~cells[name].str.lower().isin(MISSING)]
        if known.str.fullmatch(NUMBER.pattern).all():
            numbers[name], table[name] = known, pd.to_numeric(known.str.replace(",", "."))
        else:
            table[name] = _as_text(known, remarks)
    if numbers:
        _refuse_thousands(pd.concat(numbers), separator)
    return pd.DataFrame(table, index=cells.index)


def _refuse_thousands(numbers: pd.Series, separator: str) -> None:
    """`1.200` is a fraction only if the table's other numbers use that mark for decimals."""
    doubtful = numbers.str.fullmatch(MAYBE_THOUSANDS)
    marks = {mark for mark in ".," if numbers[~doubtful].str.contains(mark, regex=False).any()}
    marks = marks or ({"."} if separator != ";" else set())
    for (name, line), text in numbers[doubtful].items():
        if marks != {text[-4]}:
            raise ValueError(
                f"line {line:,}, column {name!r}: is the mark in {text} for decimals or "
                "thousands? Save it with 4 decimals, or with no thousands marks."
            )


def _as_text(known: pd.Series, remarks: list[str]) -> pd.Series:
    """Each word in its most common letter case. A column that is nearly numbers gets a remark."""
    if known.str.fullmatch(NEARLY_A_NUMBER).mean() > 0.5:
        line = known.str.fullmatch(NUMBER.pattern).idxmin()
        remarks.append(
            f"The column {known.name!r} is read as text, not as numbers, "
            f"because line {line:,} has {known[line]!r:.40}."
        )
    usual = {text.casefold(): text for text in known.value_counts().index[::-1]}
    unified = known.str.casefold().map(usual)
    if (is_changed := known != unified).any():
        line = is_changed.idxmax()
        remarks.append(f"Line {line:,}: {known[line]!r:.40} counts as {unified[line]!r:.40}.")
    return unified
