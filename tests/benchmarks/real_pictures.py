"""Real pictures as they are and saved in other ways, and MNIST digits as small JPEGs.

A picture's name ends in what it shows, with `-` between lines: `page_12345-6879.jpg`.
A name that starts with `made_` is no real picture, and is counted apart.
"""

import argparse
import sys
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from PIL import Image

from dojo_helpers.data.mnist import VALIDATION, dojo_digits
from dojo_helpers.handwriting.photos.opening import pictures_in
from dojo_solutions.steps import steps

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from synthetic_pictures import read_file, variants  # noqa: E402

OUTCOMES = ["right", "right, doubtful", "wrong, doubtful", "wrong"]
NAMES = {"ten-of-each-1-to-0": "-".join(digit * 10 for digit in "1234567890")}


def outcome(path, truth):
    text, doubtful = read_file(path)
    return ("right" if text == truth else "wrong") + (", doubtful" if doubtful else "")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    folder, rng = parser.parse_args().folder, np.random.default_rng(0)
    results = defaultdict(Counter)
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "copy.jpg")
        for path in steps(pictures_in(folder), "Pictures"):
            name = path.stem.rpartition("_")[2]
            truth = NAMES.get(name, name).replace("-", " ")
            if path.stem.startswith("made_"):
                results["made, not real"][outcome(path, truth)] += 1
                continue
            kind = "one digit" if len(truth) == 1 else "numbers"
            results[kind][outcome(path, truth)] += 1
            with Image.open(path) as image:
                for _, variant, quality in variants(image, rng):
                    variant.save(copy, quality=quality)
                    results[f"{kind}, saved in other ways"][outcome(copy, truth)] += 1
        for pixels, label in steps(list(zip(*dojo_digits(VALIDATION)))[:300], "Small JPEGs"):
            Image.fromarray(pixels.reshape(28, 28)).save(copy)
            results["validation digits as JPEGs"][outcome(copy, str(label))] += 1
    print(f"{'':32}" + "".join(f"{title:>17}" for title in OUTCOMES))
    for what, counts in results.items():
        print(f"{what:32}" + "".join(f"{counts[title]:17}" for title in OUTCOMES))


if __name__ == "__main__":
    main()
