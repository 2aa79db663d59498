"""How long an attendee waits: the import, each first cell, the checks, and `watch`.

uv run python tests/benchmarks/coach.py
"""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import nbformat
from jupyter_client.manager import start_new_kernel

from dojo_helpers.commands.solved_notebooks import fill_in
from dojo_helpers.commands.start import prepare
from dojo_helpers.lessons import LESSONS, exercise_in


def process_seconds(code):
    def once():
        started = perf_counter()
        subprocess.run([sys.executable, "-c", code], check=True)
        return perf_counter() - started

    return median(once() for _ in range(7))


def cell_seconds(client, code):
    started = perf_counter()
    reply = client.execute_interactive(code, output_hook=lambda message: None)
    if reply["content"]["status"] != "ok":
        raise RuntimeError(reply["content"]["evalue"])
    return perf_counter() - started


def time_lesson(lesson, folder):
    """In a fresh kernel. A check's time is its whole cell's, with the saving."""
    cells = fill_in(nbformat.read(lesson.path, 4)).cells
    first = next(cell for cell in cells if cell.cell_type == "code")
    manager, client = start_new_kernel(cwd=folder, stderr=subprocess.DEVNULL)
    try:
        setup = cell_seconds(client, first.source)
        checks = [cell_seconds(client, cell.source) for cell in cells if exercise_in(cell)]
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    print(f"| {lesson.path.stem} | {setup:.2f} s | {max(checks) * 1000:.0f} ms |", flush=True)


WATCHING = {
    "The first check of a wrong answer, with its steps": 'check("distance")',
    "The same check again": 'check("distance")',
    "`watch`, 2 pixels": "watch(distance, [0, 3], [4, 0])",
    "`watch`, 784 pixels": "watch(distance, [9] * 784, [4] * 784)",
}
WRONG = """
from dojo_helpers import check, watch
def distance(a, b):
    total = 0
    for x, y in zip(a, b):
        total += 7 * x - y
    return total
"""


def time_watching(folder):
    """The answer has no known cause, so every rule and every known mistake is tried."""
    manager, client = start_new_kernel(cwd=folder, stderr=subprocess.DEVNULL)
    try:
        cell_seconds(client, WRONG)
        for title, code in WATCHING.items():
            print(f"| {title} | {cell_seconds(client, code) * 1000:.0f} ms |", flush=True)
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


if __name__ == "__main__":
    for code in ("import dojo_helpers", "from dojo_helpers import check, hint, reuse, show"):
        print(f"{code}: {process_seconds(code):.3f} s, Python's own start included")
    with TemporaryDirectory() as folder:
        os.environ["DOJO_WORKSPACE"] = folder
        prepare(Path(folder))
        time_watching(folder)
        print("| Lesson | First cell | Slowest check |\n|---|--:|--:|")
        for lesson in [it for it in LESSONS if it.exercises]:
            time_lesson(lesson, folder)
