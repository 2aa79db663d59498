"""Messages that show as rich output in a notebook and as text anywhere else."""

import re
from collections.abc import Iterable
from html import escape
from typing import Self

from dojo_solutions.steps import shell

# Only the bar has a color, at 3:1 or more on light and dark. The words keep the theme's own.
COLORS = {"good": "#2e9e5b", "bad": "#e0533d", "calm": "#4a90d9"}
PRE = "margin:6px 0;padding:6px 10px;background:rgba(128,128,128,0.14);white-space:pre-wrap"


def to_html(text: str) -> str:
    """Escape everything, then mark up `code` and ```blocks```."""
    parts = re.split(r"\n?```\n(.*?)\n```\n?", escape(text), flags=re.DOTALL)
    for n, part in enumerate(parts):
        prose = re.sub(r"`([^`\n]+)`", r"<code>\1</code>", part).replace("\n", "<br>")
        parts[n] = f'<pre style="{PRE}">{part}</pre>' if n % 2 else prose
    return "".join(parts)


def listed(names: Iterable[str]) -> str:
    """Names as code in a sentence: "`a`, `b` and `c`"."""
    *others, last = [f"`{name}`" for name in names] or [""]
    return f"{', '.join(others)} and {last}" if others else last


class Note:
    """`text` is always escaped. `extra` is HTML of our own, such as pictures, shown below it."""

    is_verdict = False  # A screen reader speaks verdicts and bad news as soon as they appear.

    def __init__(self, text: str, tone: str = "calm", extra: str = "") -> None:
        self.text, self.tone, self.extra = text, tone, extra
        self._shown_in: int | None = None

    def __repr__(self) -> str:
        return re.sub(r"```\n|\n```$|`", "", self.text).replace("\n", "\n  ")

    def _repr_html_(self) -> str:
        style = f"border-left:4px solid {COLORS[self.tone]};padding:6px 12px;line-height:1.6"
        text = to_html(self.text)
        if self.is_verdict or self.tone == "bad":
            text = f'<div role="alert">{text}</div>'
        return f'<div class="dojo-note" style="{style}">{text}{self.extra}</div>'

    def bundle(self) -> dict[str, str]:
        return {"text/plain": repr(self), "text/html": self._repr_html_()}

    def _ipython_display_(self) -> None:
        """Show once per cell, so that a helper can both show its note and return it."""
        from IPython.display import display

        if self._shown_in != shell().execution_count:
            self._shown_in = shell().execution_count
            display(self.bundle(), raw=True)

    def show(self) -> None:
        """Show it now in a notebook; print it anywhere else."""
        if shell():
            self._ipython_display_()
        else:
            print(self)

    def shown_in_notebook(self) -> Self:
        """For a helper that returns its note: a script prints it only if it wants to."""
        if shell():
            self.show()
        return self


class Exhibit(Note):
    """Pictures or tables with no frame. `text` stands in for them where HTML can't show."""

    def _repr_html_(self) -> str:
        return f"<div>{self.extra}</div>"
