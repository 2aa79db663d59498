"""How long lessons take in the browser edition's Python, with their answers filled in.

    uv run --extra site python tests/benchmarks/in_pyodide.py [--cells] LESSON...

It needs Node and npm. A lesson stops at its first error. With --cells, it prints each cell's
seconds and text too.
"""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.append(str(Path(__file__).parents[1] / "support"))

from dojo_helpers.lessons import find_lesson  # noqa: E402
from dojo_helpers.workspace import SHIPPED  # noqa: E402
from pyodide_runtime import run_in_node  # noqa: E402

CACHE = SHIPPED / ".pytest_cache" / "d" / "pyodide"  # The tests keep their Pyodide here too.


def time_lesson(lesson, show_cells):
    seconds = []
    with TemporaryDirectory() as scratch:
        for cell in run_in_node(lesson, Path(scratch), CACHE):
            seconds.append(cell.seconds)
            if show_cells:
                first_line = cell.code.partition("\n")[0]
                print(f"[{cell.seconds:.1f} s] {first_line}\n{cell.text[-600:]}", flush=True)
            if cell.error:
                return f"stops in code cell {len(seconds)}: {cell.error[:100]}"
    return f"{sum(seconds):.0f} s in all, {max(seconds):.0f} s in the slowest cell"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="+", type=find_lesson)
    parser.add_argument("--cells", action="store_true")
    args = parser.parse_args()
    if None in args.lessons:
        parser.error("name each lesson by its number or its name, such as 6 or templates")
    CACHE.mkdir(parents=True, exist_ok=True)
    for lesson in args.lessons:
        print(f"{lesson.name}: {time_lesson(lesson, args.cells)}", flush=True)
