"""`load_table` and `load_titanic`: a CSV file as a table of features and a column of labels."""

from collections import Counter
from pathlib import Path

import pandas as pd

from dojo_helpers.data.csv_files import NUMBER, ROW_NUMBERS, Sheet, open_sheet, rows_in
from dojo_helpers.display.notes import Note
from dojo_helpers.workspace import SHIPPED
from dojo_solutions.steps import steps

LIMIT_MB = 10
MISSING = ["", "?", "na", "n/a", "#n/a", "nan", "null"]
NEARLY_A_NUMBER = r"[^\w]*\d[\d\s.,'’]*[^\w]*"  # Such as $7.25, 12% or 1,200.50.
Table = tuple[pd.DataFrame, pd.Series]


def load_table(path: str | Path, label: str | None = None) -> Table:
    """(features, labels) of a CSV file of up to 10 MB. `label` names a column; default: the last.

    Empty cells, `?`, `NA` and the like are missing values. Columns of numbers become numbers.
    """
    table, remarks = _load(path, label)
    if remarks:
        Note("\n".join(remarks)).show()
    return table


def load_titanic(numbers: bool = False) -> Table:
    """(passengers, survived). With `numbers`, six columns that a model can use as they are."""
    (passengers, survived), _ = _load(SHIPPED / "data" / "titanic.csv", "survived")
    if numbers:
        passengers = passengers.assign(female=(passengers["sex"] == "female").astype(int))
        columns = ["pclass", "female", "age", "sibsp", "parch", "fare"]
        passengers = passengers[columns].fillna({"age": 30, "fare": 10})
    return passengers, survived


def _load(path: str | Path, label: str | None) -> tuple[Table, list[str]]:
    remarks: list[str] = []
    with open_sheet(path, LIMIT_MB) as sheet:
        cells = _cells(sheet, remarks)
        names = list(cells.columns)
        wanted = names[-1] if label is None else str(label).strip()
        found = [wanted] if wanted in names else [n for n in names if n.lower() == wanted.lower()]
        if len(found) != 1:
            raise ValueError(f"no column is named {label!r}. There are: {', '.join(names):.300}.")
        if len(names) < 2:
            raise ValueError("it needs two columns or more, with commas, semicolons or tabs.")
        table = pd.DataFrame(
            {name: _typed(cells[name], sheet, remarks) for name in steps(names, "Reading columns")}
        )
        labels = table.pop(found[0])
        for line in labels.index[labels.isna()]:
            raise ValueError(
                f"line {line:,} has no label in the column {found[0]!r}. "
                'Fill it in, or name another column with label="...".'
            )
    if labels.nunique() > max(20, len(labels) / 2):
        remarks.append(f"Most labels in {found[0]!r} occur only once. Is it the right column?")
    return (table.reset_index(drop=True), labels.reset_index(drop=True)), remarks


def _cells(sheet: Sheet, remarks: list[str]) -> pd.DataFrame:
    """The cells as text, by line number and column name, without a column of row numbers."""
    first = [cell.strip() for cell in sheet.first_row]
    width = max(len(first), sheet.width)
    rows = dict(rows_in(sheet.lines, sheet.separator, sheet.first_line, width))
    for line, row in rows.items():
        if len(row) > width or len(row) < len(first):
            raise ValueError(f"line {line:,} needs {len(first)} cells, but it has {len(row)}.")
        rows[line] = [cell.strip() for cell in row] + [""] * (width - len(row))
    counts = [name for name in first if name] == [str(n) for n in range(width - (not first[0]))]
    repeats = any(
        row[: len(first)] != first and any(name and name == cell for name, cell in zip(first, row))
        for row in rows.values()
    )
    if counts or not (repeats or any(map(NUMBER.fullmatch, first))):
        names = rows.pop(sheet.first_line)
        if width > len(first):
            line = next(line for line, row in rows.items() if row[-1])
            raise ValueError(f"line {line:,} has {width} cells, but the header has {len(first)}.")
    else:
        names = [f"column{n + 1}" for n in range(width)]
        remarks.append(f"Line {sheet.first_line} looks like data, so the columns get numbers.")
    if not rows:
        raise ValueError("it has a header but no rows.")
    cells = pd.DataFrame(rows.values(), index=list(rows), dtype=str)
    if ROW_NUMBERS.fullmatch(names[0]) and cells[0].is_unique:
        cells = cells.drop(columns=0)
    cells = cells[[n for n in cells if names[n] or cells[n].any()]]
    cells.columns = [names[n] or f"column{n + 1}" for n in cells]
    for name, times in Counter(cells.columns).items():
        if times > 1:
            raise ValueError(f"{times} columns are named {name!r:.40}. Rename them.")
    return cells


def _typed(cells: pd.Series, sheet: Sheet, remarks: list[str]) -> pd.Series:
    """Numbers if every cell is one, else text. A column that is nearly numbers gets a remark."""
    known = cells[~cells.str.lower().isin(MISSING)]
    is_number = known.str.fullmatch(NUMBER.pattern)
    if not is_number.all():
        if known.str.fullmatch(NEARLY_A_NUMBER).mean() > 0.5:
            line = is_number.idxmin()
            remarks.append(
                f"The column {cells.name!r} is read as text, not as numbers, "
                f"because line {line:,} has {known[line]!r:.40}."
            )
        usual = {text.casefold(): text for text in known.value_counts().index[::-1]}
        unified = known.str.casefold().map(usual)
        for line in known.index[known != unified][:1]:
            remarks.append(f"Line {line:,}: {known[line]!r:.40} counts as {unified[line]!r:.40}.")
        return unified.reindex(cells.index)
    for mark in ",." if sheet.separator == ";" else ",":
        marked = known[known.str.contains(mark, regex=False)]
        if len(marked) and marked.str.fullmatch(r"[+-]?[1-9]\d{0,2}[.,]\d{3}").all():
            raise ValueError(
                f"line {marked.index[0]:,}, column {cells.name!r}: is the mark in {marked.iloc[0]} "
                "for decimals or thousands? Save it with 4 decimals, or with no thousands marks."
            )
    return pd.to_numeric(known.str.replace(",", ".")).reindex(cells.index)
