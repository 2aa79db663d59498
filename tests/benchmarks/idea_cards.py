"""The idea cards of lesson 09: each one's score and time, on the 500 and in the final exam.

    uv run python tests/benchmarks/idea_cards.py [WORD ...]

Words choose the ideas whose names hold them. `full` also runs each distance with no shortlist,
which takes minutes.
"""

import contextlib
import io
import os
import sys
import tempfile
from time import perf_counter

from dojo_helpers import final_exam, try_idea
from dojo_solutions.lessons import beat_472 as cards


def three_steps(pixels):
    return cards.edge_directions(cards.blur(cards.straighten(pixels)))


IDEAS = {
    "No change": {},
    "1 More neighbors, k=3": {"k": 3},
    "2 Black and white": {"prepare": cards.black_and_white},
    "3 Distance, power 1": {"distance": cards.manhattan_distance},
    "3 Distance, power 3": {"distance": cards.cubed_distance},
    "4 Same ink": {"prepare": cards.same_ink},
    "5 Mirror": {"copies": cards.mirrored},
    "6 Moved copies": {"copies": cards.shifted},
    "7 Shrink": {"prepare": cards.shrink},
    "8 Blur": {"prepare": cards.blur},
    "9 Straighten": {"prepare": cards.straighten},
    "10 Edges": {"prepare": cards.edge_directions},
    "Mix: 9, 8, 10 and k=3": {"prepare": three_steps, "k": 3},
}


def timed(function, *arguments, **settings):
    started = perf_counter()
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        report = function(*arguments, **settings)
    return report, perf_counter() - started


def main(words):
    print("| Idea | Of 500 | Seconds | Of 9,216 unseen | Seconds |\n|---|---|---|---|---|")
    for name, parts in IDEAS.items():
        if words - {"full"} and not any(word in name for word in words):
            continue
        tried, try_seconds = timed(try_idea, name, **parts)
        exam, exam_seconds = timed(final_exam, name)
        score = f"{exam.correct:,} ({exam.accuracy:.1%})"
        print(f"| {name} | {tried.correct} | {try_seconds:.1f} | {score} | {exam_seconds:.1f} |")
        if "full" in words and "distance" in parts:
            full, seconds = timed(try_idea, name, **parts, full=True)
            same = (full.predictions == tried.predictions).sum()
            print(f"| {name}, full search: {same} agree | {full.correct} | {seconds:.0f} | | |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as workspace:
        os.environ["DOJO_WORKSPACE"] = workspace
        main(set(sys.argv[1:]))
