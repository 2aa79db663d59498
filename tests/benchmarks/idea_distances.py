"""Ways to write a distance in lesson 09: each one's score and time, beside plain Python's.

    uv run python tests/benchmarks/idea_distances.py [--exam] [NAME ...]

Plain Python's time is that of 2,500 pairs, times 1,000. Without names, the usual ways are run.
"""

import os
import sys
import tempfile
from pathlib import Path
from time import perf_counter

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))

from idea_cards import timed

from distance_ideas import HEAVY, IMPORTS, IN_FULL, QUICK
from dojo_helpers import final_exam, try_idea
from dojo_helpers.coach.running.live_code import run_as_a_cell
from dojo_helpers.data.mnist import TRAINING, dojo_digits


def plain_seconds(distance, prepare=list):
    rows = [prepare(pixels) for pixels in dojo_digits(TRAINING)[0][:100].tolist()]
    started = perf_counter()
    for a in rows[:50]:
        for b in rows[50:]:
            distance(a, b)
    return (perf_counter() - started) * 1000


def main(names, with_exam):
    timed(try_idea, "Loading the digits")
    print("| Distance | Of 500 | Seconds | Plain Python | Times as fast | Exam | Seconds |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for name in names or QUICK:
        cell = run_as_a_cell(IMPORTS + (QUICK | HEAVY | IN_FULL)[name], f"<{name}>", {})
        parts = {role: cell[role] for role in ("prepare", "distance") if role in cell}
        tried, seconds = timed(try_idea, name, **parts)
        plain = plain_seconds(**parts)
        row = f"| {name} | {tried.correct} | {seconds:.1f} | {plain:.0f} | {plain / seconds:.0f} |"
        if with_exam:
            exam, seconds = timed(final_exam, name, sure=True)
            row += f" {exam.correct:,} | {seconds:.1f} |"
        print(row, flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as workspace:
        os.environ["DOJO_WORKSPACE"] = workspace
        main([word for word in sys.argv[1:] if word != "--exam"], "--exam" in sys.argv)
