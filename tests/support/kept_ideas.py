"""Ideas that are hard to write down: a cell, and the arguments of `try_idea` after the name."""

from small_contest import MANHATTAN

NUMPY = "import numpy as np\n"
AVERAGES = """import math
from dojo_helpers import load_unseen
images, labels = load_unseen()
averages = [images[labels == digit].mean(axis=0).tolist() for digit in range(10)]
def f(pixels): return [math.dist(pixels, average) for average in averages]"""
EXAMPLES = """from dojo_helpers import Example, load_unseen
known = [Example(int(n), p.tolist()) for p, n in zip(*(it[:20] for it in load_unseen()))]
def f(p): return [abs(sum(p[:400]) - sum(it.pixels[:400])) for it in known] + p[300:400]"""
SCALER = """class Scaler:
    def __init__(self, end): self.end = end
    def cut(self, p): return p[200 : self.end]
"""

KEPT = {
    "helpers": ("N = 200\ndef cut(p): return p > N\ndef f(x): return list(map(cut, x))", "f, k=3"),
    "lambdas": (MANHATTAN, "lambda p: p[300:400], far, copies=lambda p: [p[::-1]]"),
    "two closures": (
        "def make(n):\n    def first(p): return p[:n]\n    return first\n"
        "short, long = make(300), make(500)\ndef f(p): return short(p) + long(p)",
        "f",
    ),
    "a changed default": ("N = 400\ndef f(p, end=N): return p[:end]\nN = 1", "f"),
    "partial": ("from functools import partial\ndef f(p, n): return p[:n]", "partial(f, n=300)"),
    "an array": (NUMPY + "W = np.arange(784) / 7\ndef f(p): return W * p", "f"),
    "ten average images": (AVERAGES, "f"),
    "examples": (EXAMPLES, "f"),
    "a list of steps": (
        "def a(p): return p[99:]\nSTEPS = [a, lambda p: p[:400]]\n"
        "def f(p):\n    for step in STEPS: p = step(p)\n    return p",
        "f",
    ),
    "a method": (SCALER, "Scaler(500).cut"),
    "a reused answer": ("distance = reuse('distance')", "lambda p: p[300:400], distance"),
    "random numbers": (
        "import random",
        "lambda p: [x + 300 * random.random() for x in p[300:500]]",
    ),
    "uint8": (NUMPY + MANHATTAN, "lambda p: np.array(p[300:500], np.uint8), far"),
    "a bool grid": (NUMPY, "lambda p: np.reshape(p, (28, 28)) > 99, k=np.int64(3)"),
    "grids as copies": (NUMPY, "copies=lambda p: [np.roll(np.reshape(p, (28, 28)), 1)]"),
    "global": ("main = 0\ndef f(p):\n    global main\n    main += 1\n    return p[:500]", "f"),
    "names that are taken": (
        "accuracy, max = 400, 99\ndef load_data(p, accuracy): return p[max:accuracy]\n"
        "def plain_list(p): return load_data(p, accuracy=accuracy)",
        "plain_list",
    ),
}
