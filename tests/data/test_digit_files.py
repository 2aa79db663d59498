import gzip

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dojo_helpers import load_digits
from dojo_helpers.data import csv_files, digit_files
from dojo_helpers.data.mnist import VALIDATION, dojo_csv, dojo_digits

IMAGES, LABELS = (part[:12] for part in dojo_digits(VALIDATION))
HEADER = ["label", *(f"pixel{n}" for n in range(784))]


def cells(count=12):
    return np.column_stack([LABELS, IMAGES])[:count].astype(str).tolist()


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    folder = tmp_path_factory.mktemp("digits")

    def run(content, name="digits.csv"):
        if isinstance(content, list):
            content = "".join(",".join(row) + "\n" for row in content)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return load_digits(folder / name)

    return run


def assert_same(found, count=12, labeled=True):
    images, labels = found
    assert images.dtype == np.uint8 and np.array_equal(images, IMAGES[:count])
    if labeled:
        assert labels.dtype == np.uint8 and np.array_equal(labels, LABELS[:count])
    else:
        assert labels is None


def test_the_dojos_file_gives_the_dojos_digits():
    for found, expected in zip(load_digits(str(dojo_csv(VALIDATION))), dojo_digits(VALIDATION)):
        assert np.array_equal(found, expected)


@given(st.data())
def test_every_way_to_save_gives_the_same_digits(load, data):
    def pick(*choices):
        return data.draw(st.sampled_from(choices))

    count, separator, labeled = pick(1, 2, 12), pick(",", ";", "\t"), pick(True, False)
    form = pick("{}", "{}.0", '"{}"', " {} ", "{}e+00", "{}" if separator == "," else "{},00")
    rows = [[form.format(cell) for cell in row] for row in cells(count)]
    has_header = pick(True, False)
    if has_header:
        case = pick(str.lower, str.upper, '"{}"'.format)
        rows.insert(0, [*map(case, HEADER)])
    if not labeled:
        rows = [row[1:] for row in rows]
    if (has_header or labeled and count > 2) and pick(False, True):
        rows = [row[1:] + row[:1] for row in rows]
    if has_header and (index := pick(None, "", "Unnamed: 0", "ImageId")) is not None:
        rows = [[str(1000 + n) if n else index, *row] for n, row in enumerate(rows)]
    extra = pick([], ["", ""])
    rows = [row + extra for row in rows]
    rows.insert(pick(0, 1, len(rows)), pick([], [""] * 785, [" "]))
    title = pick([], [["My digits, 2024"], []], [["Données", *[""] * 784]], [["sep=" + separator]])
    text = pick("\n", "\r\n", "\r").join(map(separator.join, title + rows)) + pick("", "\n")
    content, name = text.encode(pick("utf-8", "utf-8-sig")), pick("a.csv", "a.CSV.GZ")
    assert_same(load(gzip.compress(content) if "GZ" in name else content, name), count, labeled)


@pytest.mark.parametrize("index", [False, True])
def test_what_pandas_writes(load, index):
    plain = pd.DataFrame(IMAGES)
    assert_same(load(plain.to_csv(index=index)), labeled=False)
    assert_same(load(plain.assign(Ziffer=LABELS).to_csv(index=index)))
    assert_same(load(plain.assign(y=LABELS, note="fine, I think").to_csv(index=index)))
    assert_same(load(pd.DataFrame(cells()).astype(float).to_csv(index=index)))
    assert_same(load(pd.DataFrame(cells(), columns=HEADER).sort_index(axis=1).to_csv(index=index)))


@given(
    st.sampled_from(
        ["256", "1005", "-1", "5 5", "4294967301", "0.5", "ink", "nan", "inf", "1_0", '"1,000"']
        + ["1.05", "2.0.0", "256.0"]
    ),
    st.integers(0, 11),
    st.integers(0, 784),
    st.booleans(),
    st.sampled_from(["", ".0"]),
)
def test_a_bad_cell_is_reported_with_its_place(load, cell, row, column, has_header, ending):
    rows = [[number + ending for number in line] for line in cells()]
    rows[row][column] = cell
    with pytest.MonkeyPatch.context() as patch, pytest.raises(ValueError) as error:
        patch.setattr(csv_files, "BLOCK", 12_000)
        load([["Title"], [], *[HEADER] * has_header, *rows])
    assert f"digits.csv: line {row + 3 + has_header}, column {column + 1}: " in str(error.value)
    assert cell.strip('"') in str(error.value)


@pytest.mark.parametrize("has_header", [False, True])
@pytest.mark.parametrize("label_last", [False, True])
@pytest.mark.parametrize(
    "pixels", [IMAGES, IMAGES / 255, (IMAGES / 255).round(4), 255 - IMAGES, 1 - IMAGES / 255]
)
def test_other_scales_and_inks_come_out_as_mnist(load, pixels, label_last, has_header):
    table = pd.DataFrame(pixels)
    table.insert(784 * label_last, "answer", LABELS)
    assert_same(load(table.to_csv(index=False, header=has_header)))
    assert_same(load(pd.DataFrame(pixels).to_csv(index=False, header=has_header)), labeled=False)


def test_only_the_images_on_bright_paper_are_inverted(load, capsys):
    pixels = IMAGES.copy()
    pixels[:5] = 204 - (IMAGES[:5] * 0.8).round()
    images, _ = load(pd.DataFrame(pixels).to_csv(index=False))
    assert np.abs(images.astype(int) - IMAGES).max() <= 1
    assert "inverted 5 images" in capsys.readouterr().err
    noise = np.random.default_rng(0).integers(0, 256, (30, 784))
    assert np.array_equal(load(pd.DataFrame(noise).to_csv(index=False))[0], noise)


def test_a_last_column_of_labels_is_found_after_many_zeros(load):
    rows = [[*cells()[0][1:], "0"]] * 300 + [row[1:] + row[:1] for row in cells()]
    images, labels = load(rows)
    assert_same((images[300:], labels[300:]))


@given(st.integers(0, 11), st.sampled_from([1, 2, 400, 784, 786, 1570]), st.booleans())
def test_a_row_of_another_length_is_never_dropped(load, row, length, has_header):
    rows = cells()
    rows[row] = (rows[row] * 2)[:length]
    with pytest.raises(ValueError, match=f"line {row + 1 + has_header}, column .* has {length:,}"):
        load([HEADER] * has_header + rows)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ([HEADER], "no digits"),
        ([HEADER, ["10", *cells()[0][1:]]], "line 2, column 1: a label"),
        ([HEADER, ["", *cells()[0][1:]]], "line 2, column 1: .* empty"),
        ([HEADER, ['"7', *cells()[0][1:]], *cells()], "line 2"),
        ([HEADER, *cells(), HEADER], "line 14, column 1"),
        ([["300"] * 785, *cells()], "line 1, column 1"),
        ([row[2:] + row[:1] for row in cells()], "last column"),
        ([["0.5"] * 784] * 2 + [["0.5"] * 783 + ["7"]], "line 3, column 784: .* from 0 to 1,"),
        ([row[:-1] for row in cells()], "first column"),
        ([row[:-1] for row in [HEADER, *cells()]], "783 columns besides the label"),
        ([[*HEADER, "class"], [*cells()[0], "1"]], "could both hold the labels"),
        ([[*HEADER[:-1], "pixel5"], *cells()], "pixel5"),
        ("name,age\nAda,36\n", "784 pixels, but there are 2"),
        (",".join(HEADER).encode("utf-16"), "UTF-8"),
        ("0," * 100_000, "a line is longer than the limit"),
    ],
    ids=lambda value: "file" if len(value) > 40 else None,
)
def test_a_refusal_names_its_cause(load, content, cause):
    with pytest.raises(ValueError, match=cause):
        load(content)


def test_missing_and_damaged_files(load, tmp_path):
    with pytest.raises(FileNotFoundError, match="no such file"):
        load_digits(tmp_path / "none.csv")
    whole = gzip.compress(dojo_csv(VALIDATION).read_bytes())
    for content in (b"plain text", whole[:5000], whole[:5000] + whole[6000:]):
        with pytest.raises(ValueError, match="cut short"):
            load(content, "digits.csv.gz")


def test_the_size_limit_holds_for_packed_files_too(load, monkeypatch):
    monkeypatch.setattr(digit_files, "LIMIT_MB", 5)
    megabyte = (b"0," * 784 + b"0\n") * (csv_files.MB // 1570)
    assert len(load(gzip.compress(megabyte) * 5, "a.gz")[0]) == 5 * megabyte.count(b"\n")
    with pytest.raises(ValueError, match="limit is 5 MB"):
        load(b"bad\n" + megabyte * 6)
    for content in (gzip.compress(b"bad," * 785 + megabyte * 6), gzip.compress(megabyte) * 6):
        with pytest.raises(ValueError, match="over 5 MB"):
            load(content, "a.gz")
