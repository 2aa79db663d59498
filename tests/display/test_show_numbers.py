"""`show_numbers`: the file's own numbers, 28 to a line."""

import pytest

from dojo_helpers.display.numbers import show_numbers

ROW = [7, *(n % 256 for n in range(784))]
STRINGS = [str(number) for number in ROW]


@pytest.mark.parametrize("row", [ROW, STRINGS, ",".join(STRINGS), ",".join(STRINGS) + "\n"])
def test_the_label_has_a_line_of_its_own_above_28_lines_of_28(row, capsys):
    show_numbers(row)
    lines = [line.replace(",", " ").split() for line in capsys.readouterr().out.splitlines()]
    assert [len(line) for line in lines] == [1] + [28] * 28
    assert [value for line in lines for value in line] == STRINGS


def test_the_header_is_called_so(capsys):
    show_numbers(["label", *(f"pixel{n}" for n in range(784))])
    assert "This is the header" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("row", "cause"),
    [(ROW[1:], "has 784"), ([ROW] * 5000, "has 5,000"), (["<b>", *ROW[1:]], "whole numbers")],
)
def test_anything_else_is_refused(row, cause):
    with pytest.raises(ValueError, match=cause):
        show_numbers(row)
