"""Every model's accuracy, time and peak memory. Each run has a process of its own.

uv run python tests/benchmarks/all_models.py [MODEL...]

Peak memory is the whole process's, data included. It needs Linux or macOS.
"""

import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from time import perf_counter

from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_digits, load_mnist, load_unseen
from dojo_solutions import models


def measure(name, full):
    """The table's cells for one model, trained on the dojo's 5,000 or on all of MNIST."""
    data = load_mnist() if full else (*dojo_digits(TRAINING), *load_unseen())
    images, labels, queries, truth = data
    started = perf_counter()
    model = getattr(models, name)().fit(images, labels)
    accuracy = model.score(queries, truth)
    seconds = perf_counter() - started
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
    cells = [f"{accuracy:.2%}", f"{seconds:.1f} s", f"{peak:,.0f} MB"]
    if not full:
        queries, truth = dojo_digits(VALIDATION)
        cells.insert(0, f"{model.score(queries, truth):.1%}")
    return cells


if __name__ == "__main__":
    print("| Model | Validation | Test | Time | Memory | MNIST test | Time | Memory |")
    print("|---|" + "--:|" * 7)
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for name in sys.argv[1:] or models.__all__:
            small, full = pool.map(measure, [name, name], [False, True])
            print("|", " | ".join([f"`{name}`", *small, *full]), "|", flush=True)
