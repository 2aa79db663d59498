"""Real pictures as they are and saved in other ways, and MNIST digits as small JPEGs.

A picture's name ends in what it shows, with `-` between lines: `page_12345-6879.jpg`.
"""

import argparse
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import numpy as np
from PIL import Image

from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_digits
from dojo_helpers.handwriting.photos.opening import pictures_in
from dojo_solutions.models import FastNeighbors
from dojo_solutions.steps import steps

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))
from synthetic_pictures import read_text, variants  # noqa: E402


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    folder, rng = parser.parse_args().folder, np.random.default_rng(0)
    nearest, results = FastNeighbors().fit(*dojo_digits(TRAINING)), defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "copy.jpg")
        for path in steps(pictures_in(folder), "Pictures"):
            text = path.stem.rpartition("_")[2].replace("-", " ")
            kind = "one digit" if len(text) == 1 else "numbers"
            results[kind].append(read_text(path) == text)
            if len(answer := read_text(path, nearest)) == len(text):
                right = [a == b for a, b in zip(answer, text) if b != " "]
                results[f"{kind}: digits by plain nearest neighbor"] += right
            with Image.open(path) as image:
                for _, variant, quality in variants(image, rng):
                    variant.save(copy, quality=quality)
                    results[f"{kind}: saved in other ways"].append(read_text(copy) == text)
        for pixels, label in steps(list(zip(*dojo_digits(VALIDATION)))[:300], "Small JPEGs"):
            Image.fromarray(pixels.reshape(28, 28)).save(copy)
            results["validation digits as JPEGs"].append(read_text(copy) == str(label))
    for what, right in results.items():
        print(f"{what:48}{sum(right):5} of {len(right):<5}{np.mean(right):7.1%}")


if __name__ == "__main__":
    main()
