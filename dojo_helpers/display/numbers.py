"""`show_numbers`: a line of the digit file, wrapped so that its own numbers show the digit."""

from collections.abc import Sequence

from dojo_helpers.display.notes import Exhibit

SIDE = 28
GRID = "font-size:11px;line-height:17px;white-space:pre;overflow-x:auto;margin:4px 0"


def _styled(value: str) -> str:
    look = "opacity:0.7" if value == "0" else "font-weight:bold;background:rgba(74,144,217,0.3)"
    return f'<span style="{look}">{value:>3},</span>'


def show_numbers(row: str | Sequence[object]) -> None:
    """Show a line of the file, or its row of 785 values: the label, then the pixels, 28 across."""
    values = [str(value).strip() for value in (row.split(",") if isinstance(row, str) else row)]
    if len(values) != 1 + SIDE * SIDE:
        raise ValueError(
            f"show_numbers needs one line or row, with 785 values, but this has {len(values):,}."
        )
    if values[0] == "label":
        print(f"This is the header, which names the columns: {','.join(values[:4])},…")
        return
    if not all(value.isdigit() for value in values):
        raise ValueError("show_numbers needs one line or row, which holds only whole numbers.")
    lines = [values[:1], *(values[start : start + SIDE] for start in range(1, len(values), SIDE))]
    text = "\n".join("".join(f"{value:>3}," for value in line) for line in lines)
    html = "\n".join("".join(map(_styled, line)) for line in lines)
    Exhibit(text, extra=f'<pre tabindex="0" style="{GRID}">{html}</pre>').show()
