import os

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dojo_helpers import load_table, load_titanic
from dojo_helpers.data import tables
from dojo_helpers.workspace import SHIPPED

ROWS = [
    ["name", "size", "legs", "kind"],
    ["Zoë, the first", "1.5", "4", "cat"],
    ["Rex; good", "?", "4", "dog"],
    ["Pip", "0.25", "2", "bird"],
]
FEATURES = pd.DataFrame(
    {"name": [row[0] for row in ROWS[1:]], "size": [1.5, np.nan, 0.25], "legs": [4, 4, 2]}
)


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    path = tmp_path_factory.mktemp("tables") / "pets.csv"

    def run(text, label=None, encoding="utf-8", header=None):
        path.write_bytes(text.encode(encoding))
        return load_table(path, label, header)

    return run


def test_the_titanic_is_read_as_pandas_reads_it(capsys):
    passengers, survived = load_titanic()
    expected = pd.read_csv(SHIPPED / "data" / "titanic.csv", na_values="?")
    pd.testing.assert_series_equal(survived, expected.pop("survived"))
    pd.testing.assert_frame_equal(passengers, expected)
    assert len(survived) == 1309 and survived.sum() == 500 and not capsys.readouterr().out
    numbers, _ = load_titanic(numbers=True)
    assert numbers.shape == (1309, 6) and np.isfinite(numbers.to_numpy()).all()


@given(st.data())
def test_every_way_to_save_gives_the_same_table(load, data):
    def pick(*choices):
        return data.draw(st.sampled_from(choices))

    separator, gap, point = pick(",", ";", "\t"), pick("", "?", "NA", "n/a"), pick(".", ",")
    rows = [[cell.replace("?", gap).replace(".", point) for cell in row] for row in ROWS]
    if label := pick(None, "kind", " KIND"):
        rows = [row[-1:] + row[:-1] for row in rows]
    if pick(False, True):
        rows = [[str(n) if n else "", *row] for n, row in enumerate(rows)]
    always, extra = pick(False, True), pick([], ["", ""])
    rows = [[f'"{c}"' if always or separator in c else c for c in row] + extra for row in rows]
    rows.insert(pick(0, 2, 4), pick([], [""] * 4))
    rows = pick([], [["My pets"], []], [["Pets", "", "", ""]]) + rows
    text = pick("\n", "\r\n").join(map(separator.join, rows))
    features, labels = load(text, label, pick("utf-8", "utf-8-sig"))
    pd.testing.assert_frame_equal(features, FEATURES)
    assert labels.tolist() == ["cat", "dog", "bird"]


@pytest.mark.parametrize(
    "text", ["5.1,y\n7,n\n", "red,yes\nRed,no\n", "1,2\n3,4\n", "1985,cook\n1985,poet\n"]
)
def test_a_first_row_of_data_is_kept(load, text, capsys):
    features, labels = load(text)
    assert list(features) == ["column1"] and len(labels) == 2
    assert "Line 1 is read as data" in capsys.readouterr().out


@pytest.mark.parametrize(
    "text",
    [
        "country,2019,2020,kind\nPeru,1500,2500,a\nChad,2400,1200,b\n",
        "0,1,label\n0,1,cat\n1,0,dog\n",
        "0,1,2\n5.1,3.5,0\n4.9,3.0,1\n",
        "name,10,20,age\nAda,10,20,36\nBo,3,4,7\n",
        "sky,wind,play\nsun,weak,no\nrain,weak,yes\nsun,strong,yes\nrain,strong,no\n",
    ],
)
def test_a_header_of_numbers_or_above_words_is_a_header(load, text):
    features, labels = load(text)
    assert [*features, labels.name] == text.split("\n")[0].split(",")
    assert len(labels) == text.count("\n") - 1


def test_a_first_row_that_could_be_either_is_never_guessed(load):
    text = "apple,fruit\ncarrot,vegetable\nleek,vegetable\n"
    with pytest.raises(ValueError, match="line 1 .apple, fruit. could be .* header=False"):
        load(text)
    assert load(text, header=False)[1].tolist() == ["fruit", "vegetable", "vegetable"]
    assert list(load(text, header=True)[0]) == list(load(text, "fruit")[0]) == ["apple"]


def test_an_accent_is_the_same_however_it_is_stored(load):
    _, labels = load("n,cate\u0301gorie\n1,caf\u00e9\n2,cafe\u0301\n", "cat\u00e9gorie")
    assert labels.tolist() == ["caf\u00e9"] * 2


@pytest.mark.parametrize(
    "text", ["a,b\n1.200,x\n", "a;b;c\n1.200;3.5;x\n", "a;b\n1,200;x\n0,5;y\n"]
)
def test_three_decimals_are_read_where_the_mark_is_clear(load, text):
    assert load(text)[0]["a"][0] == 1.2


def test_a_category_in_another_letter_case_is_the_same_category(load, capsys):
    assert load("age,ok\n1,yes\n2,Yes\n3,yes\n4,no\n")[1].tolist() == ["yes", "yes", "yes", "no"]
    assert "Line 3: 'Yes' counts as 'yes'" in capsys.readouterr().out


def test_a_word_among_numbers_is_pointed_out(load, capsys):
    features, _ = load("age,ok\n1,y\n2,n\nabout 3,y\n")
    assert features["age"].tolist() == ["1", "2", "about 3"]
    assert "line 4 has 'about 3'" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "label", "cause"),
    [
        ("", None, "empty"),
        ("a,b\n", None, "no rows"),
        ("a\n1\n2\n", None, "two columns"),
        ("a,b\n1,x\n", "c", "no column is named 'c'. There are: a, b"),
        ("a,b\n1,x\n2,\n", None, "line 3 has no label in the column 'b'"),
        ("a,b,c\n1,2,x\n1,x\n", None, "line 3 needs 3 cells, but it has 2"),
        ("a,b\n1,x\n1,2,x\n", None, "line 3 needs 2 cells, but it has more"),
        ('Pets\n\na,b,c\n1,"two\nlines",x\n\n2,y,\n', None, "line 7 has no label"),
        ('a,b\n1,x\n2,"y\n3,z\n', None, "line 3 opens a quote"),
        ("a;b\n12,5;x\n1.200;y\n", None, "line 3, column 'a'.*thousands"),
        ("a\tb\tc\n12,5\t1.200\tx\n", None, "line 2, column 'b'.*thousands"),
        ("size,10,20,kind\ns,3,4,a\nm,5,6,b\n", None, "could be column names or data"),
        ("a,a,b\n1,2,x\n", None, "2 columns are named 'a'"),
        ("a;b\n1,234;x\n", None, "line 2, column 'a'.*thousands"),
        ("a;b\n1.234;x\n", None, "line 2, column 'a'.*thousands"),
    ],
)
def test_a_refusal_names_its_cause(load, text, label, cause):
    with pytest.raises(ValueError, match=f"pets.csv: .*{cause}"):
        load(text, label)


def test_the_size_limit(load, monkeypatch):
    monkeypatch.setattr(tables, "LIMIT_MB", 1)
    with pytest.raises(ValueError, match="limit is 1 MB"):
        load("a,b\n" * 300_000)


@pytest.mark.parametrize(
    ("typed", "ending"),
    [
        ("pest.csv", "Did you mean Pets.csv?"),
        ("pets", "Did you mean Pets.csv?"),
        ("flowers.csv", "no such file in {folder}."),
        ("data/Pets.csv", "and no folder {folder}{slash}data."),
        (".", "this is a folder. Give the name of a file in it."),
    ],
)
def test_a_mistyped_name_gets_a_short_message_in_a_notebook(
    notebook, tmp_path, monkeypatch, typed, ending
):
    (tmp_path / "Pets.csv").write_text("kg,kind\n4,cat\n", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    shown = notebook.run(f"from dojo_helpers import load_table\nload_table({typed!r})")
    assert isinstance(notebook.last.error_in_exec, FileNotFoundError)
    message, place = shown.strip().splitlines()
    assert message.endswith(ending.format(folder=tmp_path, slash=os.sep))
    assert place == f"It was at this line: load_table({typed!r})"
