"""The idea cards of lesson 09: each one's score and time, on the 500 and in the final exam.

    uv run python tests/benchmarks/idea_cards.py [WORD ...]

Words choose the ideas whose names hold them.
"""

import contextlib
import io
import math
import os
import sys
import tempfile
from time import perf_counter

from dojo_helpers import final_exam, try_idea
from dojo_helpers.challenge.result import chance_of_luck
from dojo_solutions.lessons import beat_472 as cards


def square_roots(pixels):
    return [math.sqrt(pixel) for pixel in pixels]


def manhattan(a, b):
    return sum([abs(x - y) for x, y in zip(a, b)])


def three_steps(pixels):
    return cards.edge_directions(cards.blur(cards.straighten(pixels)))


IDEAS = {
    "No change": {},
    "Starter: leaning copies": {"copies": cards.leaning},
    "1 More neighbors, k=3": {"k": 3},
    "2 Black and white": {"prepare": cards.black_and_white},
    "2 Square roots": {"prepare": square_roots},
    "3 Distance, power 1": {"distance": manhattan},
    "3 Distance, power 3": {"distance": cards.my_distance},
    "4 Same ink": {"prepare": cards.same_ink},
    "5 Mirror": {"copies": cards.mirrored},
    "6 Moved copies": {"copies": cards.shifted},
    "7 Shrink": {"prepare": cards.shrink},
    "8 Blur": {"prepare": cards.blur},
    "9 Straighten": {"prepare": cards.straighten},
    "10 Edges": {"prepare": cards.edge_directions},
    "Own: thicker strokes": {"prepare": cards.my_own},
    "Mix: starter and square roots": {"copies": cards.leaning, "prepare": square_roots},
    "Mix: 9, 8, 10 and k=3": {"prepare": three_steps, "k": 3},
}


def timed(function, *arguments, **settings):
    started = perf_counter()
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        report = function(*arguments, **settings)
    return report, perf_counter() - started


def main(words):
    print("| Idea | Of 500 | Seconds | Of 9,216 | Seconds | Chance of luck |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, parts in IDEAS.items():
        if words and not any(word in name for word in words):
            continue
        tried, try_seconds = timed(try_idea, name, **parts)
        exam, exam_seconds = timed(final_exam, name, sure=True)
        score = f"{exam.correct:,} ({exam.accuracy:.1%})"
        luck = chance_of_luck(len(exam.fixed), len(exam.broke))
        figures = f"{tried.correct} | {try_seconds:.1f} | {score} | {exam_seconds:.1f} | {luck:.2g}"
        print(f"| {name} | {figures} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as workspace:
        os.environ["DOJO_WORKSPACE"] = workspace
        main(set(sys.argv[1:]))
