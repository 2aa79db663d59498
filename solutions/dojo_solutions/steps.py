"""One live line for any long wait: a display in a notebook, stderr anywhere else."""

import math
import shutil
import sys
from collections.abc import Collection, Iterator
from html import escape
from time import perf_counter
from typing import Any, ClassVar, TypeVar

Item = TypeVar("Item")


def duration(seconds: float) -> str:
    if seconds < 0.9995:
        return f"{seconds * 1000:.0f} ms" if seconds >= 0.001 else "under 1 ms"
    if seconds < 120:
        return f"{seconds:.1f} s" if seconds < 10 else f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min"


def shell() -> Any:
    """The running IPython, or None. A script never pays for importing it."""
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def _in_notebook() -> bool:
    return shell() is not None and type(shell()).__name__ != "TerminalInteractiveShell"


class Waiting:
    """`with Waiting() as line: line.say("Loading")`. A wait inside another shares its line."""

    _open: ClassVar[list["Waiting"]] = []

    def __init__(self) -> None:
        self._text, self._due = "", perf_counter() + 1
        self._first_done, self._first_time = math.inf, 0.0  # Of the first `count`.
        self._display: Any = None
        self._width = 0

    def __enter__(self) -> "Waiting":
        self._open.append(self)
        return self

    def __exit__(self, *error: object) -> None:
        self._open.remove(self)
        if self._display or self._width:
            self._draw("")

    def say(self, text: str, now: bool = False) -> None:
        """Shown after the first second. Use `now` before one long call that cannot report."""
        self._text = text
        outer = self._open[0]
        if now or perf_counter() >= outer._due:
            outer._draw(" | ".join(line._text for line in self._open if line._text))

    def count(self, what: str, done: int, total: int, detail: str = "") -> None:
        """The time left comes from the pace since the first count, which leaves out any set-up."""
        if done <= self._first_done:
            self._first_done, self._first_time = done, perf_counter()
        if self is not self._open[0] and not self._text and perf_counter() < self._due:
            return  # A short wait inside a long one would only flicker.
        timed = done - self._first_done
        left = (perf_counter() - self._first_time) * (total - done) / timed if timed else 0
        estimate = f", about {duration(left)} left" if left >= 1 else ""
        self.say(f"{what}: {done:,} of {total:,}{detail}{estimate}")

    def _draw(self, text: str) -> None:
        self._due = perf_counter() + 0.25
        if _in_notebook():
            from IPython.display import DisplayHandle

            first = self._display is None
            self._display = self._display or DisplayHandle()
            draw = self._display.display if first else self._display.update
            draw({"text/plain": text, "text/html": escape(text)}, raw=True)
        elif sys.stderr.isatty():
            text = text[: shutil.get_terminal_size().columns - 1]
            print(f"\r{text:{self._width or 1}}\r", end="", file=sys.stderr, flush=True)
            self._width = len(text)
        else:  # A log keeps every line, so it gets fewer.
            self._due += 1.25
            print(text, file=sys.stderr, flush=True)


def steps(items: Collection[Item], what: str) -> Iterator[Item]:
    """`for chunk in steps(chunks, "Learning"):` counts aloud once it has taken a second."""
    with Waiting() as line:
        for done, item in enumerate(items):
            line.count(what, done, len(items))
            yield item
