"""FastNeighbors beside scikit-learn, FAISS and a plain float32 matrix product.

    uv run --group bench python tests/benchmarks/search.py [ROW ...]

Each contender runs in a fresh process, on the same input and the same number of threads. A time
covers fitting, searching and voting, and is the best of the runs that start within 3 seconds.
Memory is the peak of the whole process, input included. A wrong neighbor ends the run with an
error; a missed target is only reported.
"""

import argparse
import importlib
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from time import perf_counter

import numpy as np
from threadpoolctl import threadpool_info, threadpool_limits

from dojo_helpers.data.mnist import TRAINING, VALIDATION, dojo_digits, load_mnist
from dojo_solutions.fast_search import FastNeighbors
from dojo_solutions.numpy_search import fast_vote
from dojo_solutions.steps import Waiting

OURS, PLAIN, PEERS = "FastNeighbors", ("plain product",), ("scikit-learn", "FAISS")
SECONDS = 3


def mnist():
    examples, labels, queries, _ = load_mnist()
    return examples.astype(np.float32), labels, queries.astype(np.float32)


def dojo():
    (examples, labels), (queries, _) = dojo_digits(TRAINING), dojo_digits(VALIDATION)
    return examples.astype(np.float32), labels, queries.astype(np.float32)


def made_up(kind):
    rows = np.random.default_rng(0).random((70_000, 784), np.float32)
    if kind == "pixels":
        np.floor(np.multiply(rows, 256, out=rows), out=rows)
    if kind == "equal":
        rows[:60_000] = rows[0]
    return rows[:60_000], np.arange(60_000) % 10, rows[60_000:]


def shifted(copies):
    """MNIST's training digits as uint8, and copies of them moved by a pixel or two."""
    examples, labels, queries, _ = load_mnist()
    moves = [0, 1, -1, 28, -28, 27, -27, 29, -29, 2][:copies]
    moved = np.empty((copies, *examples.shape), np.uint8)
    for copy, move in zip(moved, moves):
        copy[:] = np.roll(examples, move, axis=1)
    return moved.reshape(-1, 784), np.tile(labels, copies), queries


def fit_ours(examples, labels, k):
    return FastNeighbors(k).fit(examples, labels).neighbors


def fit_sklearn(examples, labels, k):
    from sklearn.neighbors import KNeighborsClassifier

    model = KNeighborsClassifier(k, algorithm="brute").fit(examples, labels)
    return partial(model.kneighbors, return_distance=False)


def fit_faiss(examples, labels, k):
    import faiss

    index = faiss.IndexFlatL2(examples.shape[1])
    index.add(examples)
    return lambda queries: index.search(queries, k)[1]


def fit_plain(examples, labels, k):
    halves = np.vecdot(examples, examples) / 2

    def nearest(chunk):
        scores = chunk @ examples.T
        scores -= halves
        return scores.argmax(axis=1)[:, None]

    return lambda rows: np.vstack([nearest(rows[n : n + 500]) for n in range(0, len(rows), 500)])


CONTENDERS = {
    OURS: ("numpy", fit_ours),
    "scikit-learn": ("sklearn.neighbors", fit_sklearn),
    "FAISS": ("faiss", fit_faiss),
    "plain product": ("numpy", fit_plain),
}


@dataclass
class Row:
    title: str
    load: object
    rivals: tuple = ()
    target: float = 0  # The fastest rival's time, divided by ours.
    k: int = 1
    singly: bool = False


ROWS = {
    "k1": Row("60,000 x 10,000, k = 1", mnist, PEERS, 10),
    "k5": Row("60,000 x 10,000, k = 5", mnist, PEERS, 3, k=5),
    "small": Row("5,000 x 500", dojo, PEERS, 1),
    "one": Row("One query after fitting on 60,000 (mean of 50)", mnist, PEERS, 2, singly=True),
    "noise": Row("60,000 x 10,000, random pixels", partial(made_up, "pixels"), PLAIN, 0.5),
    "fractions": Row("60,000 x 10,000, random fractions", partial(made_up, "random"), PLAIN, 0.5),
    "equal": Row("60,000 x 10,000, all examples equal", partial(made_up, "equal"), PLAIN, 0.5),
    "60k": Row("60,000 x 10,000, uint8", partial(shifted, 1)),
    "180k": Row("180,000 x 10,000, uint8", partial(shifted, 3)),
    "600k": Row("600,000 x 10,000, uint8", partial(shifted, 10)),
}


def peak_megabytes():
    if sys.platform == "win32":
        return float("nan")
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6


def exact_distances(query, examples):
    """By subtraction in float64, which holds every sum of whole pixels exactly."""
    query = query.astype(float)
    parts = (examples[start : start + 100] for start in range(0, len(examples), 100))
    return np.concatenate([((part - query) ** 2).sum(axis=1) for part in parts])


def run(row, contender, threads):
    library, fit = CONTENDERS[contender]
    importlib.import_module(library)
    threadpool_limits(threads)
    examples, labels, queries = row.load()
    batches = np.split(queries[:50], 50) if row.singly else [queries]
    times, end = [], perf_counter() + SECONDS
    while perf_counter() < end:
        started = perf_counter()
        search = fit(examples, labels, row.k)
        started = perf_counter() if row.singly else started
        nearest = np.vstack([search(batch) for batch in batches])
        voters = labels[nearest]
        predictions = voters[:, 0] if row.k == 1 else [fast_vote(near) for near in voters.tolist()]
        times.append((perf_counter() - started) / len(batches))
        del search, predictions
    memory = peak_megabytes()
    distances = [exact_distances(query, examples[rows]) for query, rows in zip(queries, nearest)]
    if contender == OURS:
        for n in np.linspace(0, len(nearest) - 1, 5, dtype=int):
            expected = exact_distances(queries[n], examples).argsort(kind="stable")[: row.k]
            if nearest[n].tolist() != expected.tolist():
                raise SystemExit(f"Query {n} got {nearest[n]}, but brute force gives {expected}.")
    return min(times), memory, nearest, np.sort(distances)


def kernels(threads):
    for library, _ in CONTENDERS.values():
        importlib.import_module(library)
    threadpool_limits(threads)
    return [
        f"{pool['prefix']} {pool['version']}: {pool.get('architecture')} kernel, "
        f"{pool['num_threads']} threads ({Path(pool['filepath']).parent.name})"
        for pool in threadpool_info()
        if pool["user_api"] == "blas"
    ]


def in_fresh_process(function, *arguments):
    with Waiting() as line, ProcessPoolExecutor(1, get_context("spawn")) as pool:
        line.say("Running...", now=sys.stderr.isatty())
        return pool.submit(function, *arguments).result()


def report(row, threads):
    print(f"\n{row.title}", flush=True)
    times = {}
    for name in (OURS, *row.rivals):
        times[name], memory, nearest, distances = in_fresh_process(run, row, name, threads)
        if name == OURS:
            ours, our_distances, remark = nearest, distances, "5 queries checked by brute force"
        elif (distances < our_distances).any():
            raise SystemExit(f"{name} found a nearer example than {OURS} did.")
        else:
            same = (nearest == ours).all(axis=1).sum()
            remark = f"same neighbors for {same:,} of {len(ours):,}, and none nearer"
        print(f"  {name:14}{times[name] * 1000:10,.1f} ms{memory:7,.0f} MB  {remark}", flush=True)
    if row.rivals:
        rival = min(row.rivals, key=times.get)
        ratio = times[rival] / times[OURS]
        verdict = "met" if ratio >= row.target else "MISSED"
        print(f"  {ratio:.2f} times the speed of {rival}. Target {row.target}: {verdict}.")
    return times[OURS]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)} (default: all)")
    parser.add_argument("--threads", type=int, help="default: as many as NumPy uses")
    options = parser.parse_args()
    if unknown := [name for name in options.rows if name not in ROWS]:
        parser.error(f"There is no row {unknown[0]!r}. Choose from {', '.join(ROWS)}.")
    threads = options.threads or max((p["num_threads"] for p in threadpool_info()), default=None)
    settings = [f"{name}={value}" for name, value in os.environ.items() if name[:9] == "OPENBLAS_"]
    print("OpenBLAS settings:", " ".join(sorted(settings)) or "none")
    print(*sorted(in_fresh_process(kernels, threads)), sep="\n")
    times = {name: report(ROWS[name], threads) for name in options.rows or ROWS}
    if {"60k", "600k"} <= times.keys():
        growth = times["600k"] / times["60k"]
        verdict = "met" if growth <= 10 else "MISSED"
        print(f"\n10 times the examples take {growth:.1f} times as long. Target 10: {verdict}.")


if __name__ == "__main__":
    main()
