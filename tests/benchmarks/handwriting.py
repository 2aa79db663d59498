"""The default model on handwriting that is not MNIST: accuracy, blank pictures, and speed.

STROKES is a JSON list of {"label": 7, "strokes": [[[x, y], ...], ...]}, with y pointing down.
The pen rows replay it as it is. The mouse and picture rows are synthetic: they are made from it.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from copy import copy
from pathlib import Path
from time import perf_counter

import numpy as np

from dojo_helpers import default_model, load_mnist
from dojo_helpers.handwriting.strokes import strokes_to_pixels
from dojo_solutions.steps import steps

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from synthetic_pictures import EXPORTS, PHOTOS, photo, read_file, side_by_side, write_picture  # noqa: E402

COLD = "from dojo_helpers import default_model; default_model().similar([1] * 784, 5)"


def by_mouse(strokes, rng):
    """Few points, a shaky hand, any size and shape, and whole pixels."""
    extent, every = np.ptp(np.concatenate(strokes), axis=0).max(), rng.integers(1, 4)
    scale = rng.uniform(30, 280) / extent * np.array([rng.uniform(0.8, 1.3), 1])
    lines = [np.array(stroke[:-1:every] + stroke[-1:]) for stroke in strokes]
    return [((line + rng.normal(0, 0.015 * extent, line.shape)) * scale).round() for line in lines]


def report(what, right, note=""):
    print(f"{what:44}{sum(right):6,} of {len(right):<7,}{np.mean(right):7.1%}  {note}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("strokes", type=Path, metavar="STROKES")
    parser.add_argument("--half", choices=["first", "second"], default="second")
    parser.add_argument("--pictures", type=int, default=100, help="how many in each form")
    options = parser.parse_args()
    digits = json.loads(options.strokes.read_text(encoding="utf-8"))
    middle = len(digits) // 2
    digits = digits[:middle] if options.half == "first" else digits[middle:]
    labels, rng = np.array([digit["label"] for digit in digits]), np.random.default_rng(0)

    started = perf_counter()
    subprocess.run([sys.executable, "-c", COLD], check=True)
    print(f"Ready from cold, with Python's start: {perf_counter() - started:.2f} s")
    model, drawn, times = default_model(), [], []
    for digit in steps(digits, "Pen"):
        started = perf_counter()
        drawn.append(strokes_to_pixels(digit["strokes"]))
        model.predict(drawn[-1:])
        model.similar(drawn[-1], 5)
        times.append(1000 * (perf_counter() - started))
    print(
        f"Strokes to answer and examples: median {np.median(times):.0f}, most {max(times):.0f} ms"
    )

    right = model.predict(drawn) == labels
    report(f"pen strokes, {options.half} half", right)
    pupil = copy(model)
    for miss in np.flatnonzero(~right):
        pupil.learn(drawn[miss], labels[miss])
    report("  those it had right, once taught its misses", (pupil.predict(drawn) == labels)[right])
    mouse = [strokes_to_pixels(by_mouse(digit["strokes"], rng)) for digit in digits]
    report("mouse (synthetic)", model.predict(mouse) == labels)
    _, _, test_images, test_labels = load_mnist()
    report("MNIST's test digits", model.predict(test_images) == test_labels)

    with tempfile.TemporaryDirectory() as folder:

        def read(form, strokes):
            path, started = write_picture(form, strokes, rng, Path(folder)), perf_counter()
            text, doubtful = read_file(path)
            times.append(perf_counter() - started)
            return text, doubtful

        for title, forms in (("exports", EXPORTS), ("photos", PHOTOS)) * bool(options.pictures):
            total, blanks = [], []
            for form in forms:
                times, chosen = [], rng.permutation(len(digits))[: options.pictures]
                right = [
                    read(form, digits[n]["strokes"])[0] == str(labels[n])
                    for n in steps(chosen, form)
                ]
                report(f"  {form}", right, f"{np.median(times):.2f} s each")
                total += right
                if form in PHOTOS:
                    blanks += [read(form, []) for _ in steps(chosen[::3], "Blanks")]
            report(f"all {title} (synthetic)", total)
            if blanks:
                report("blank photos called blank (synthetic)", [not text for text, _ in blanks])
                report("  or else doubtful", [not text or doubtful for text, doubtful in blanks])

        right = []
        for _ in steps(range(options.pictures), "Numbers"):
            chosen = rng.integers(len(digits), size=rng.integers(2, 6))
            line = side_by_side(
                [[digits[n]["strokes"] for n in chosen]], rng, slope=rng.normal(0, 0.06)
            )
            photo(line, rng, shadow=0.1, digits=len(chosen)).save(
                path := Path(folder, "number.jpg")
            )
            right.append(read_file(path)[0] == "".join(map(str, labels[chosen])))
        if right:
            report("photos of numbers, with no error (synthetic)", right)


if __name__ == "__main__":
    main()
