"""A limit on what one cell shows. An endless loop that prints would freeze the browser's tab."""

import sys
from functools import wraps
from typing import Any

from dojo_solutions.steps import shell

# A cell may show about 6,000 short lines, a million characters, or 300 pictures.
ALLOWANCE, LINE_COST, DISPLAY_COST = 1_000_000, 150, 3000
ENOUGH = (
    "\n○ This cell shows too much, so the rest is hidden. If it does not end, press the Stop "
    "button (■), or choose Kernel → Restart Kernel.\n"
)


class _Allowance:
    left = ALLOWANCE

    @classmethod
    def spend(cls, cost: int) -> None:
        """Take this off what the cell may show, and say so when nothing is left."""
        cls.left -= cost
        if cls.left <= 0:
            stream = getattr(sys.stdout, "unlimited", sys.stdout)
            print(ENOUGH, file=stream, flush=True)


class _LimitedStream:
    def __init__(self, stream: Any) -> None:
        self.unlimited = stream

    def write(self, text: str) -> int:
        if _Allowance.left > 0:
            self.unlimited.write(text[: _Allowance.left])
            _Allowance.spend(len(text) + LINE_COST * text.count("\n"))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.unlimited, name)


def _before_cell(info: Any) -> None:
    _Allowance.left = ALLOWANCE
    if not isinstance(sys.stdout, _LimitedStream):
        sys.stdout = _LimitedStream(sys.stdout)


def _after_cell() -> None:
    _Allowance.left = ALLOWANCE
    if isinstance(sys.stdout, _LimitedStream):
        sys.stdout = sys.stdout.unlimited


def limit_output() -> None:
    """Apply the limit to every later cell of this notebook."""
    publish = shell().display_pub.publish

    @wraps(publish)
    def limited_publish(*arguments: Any, **options: Any) -> None:
        is_new = not options.get("update") and isinstance(sys.stdout, _LimitedStream)
        if not is_new or _Allowance.left > 0:
            publish(*arguments, **options)
            if is_new:
                _Allowance.spend(DISPLAY_COST)

    shell().display_pub.publish = limited_publish
    shell().events.register("pre_run_cell", _before_cell)
    shell().events.register("post_execute", _after_cell)
