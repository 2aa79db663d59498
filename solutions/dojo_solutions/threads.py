"""Sharing chunks of work among the processor's cores."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent import futures
from contextlib import contextmanager
from functools import cache
from threading import Lock
from typing import Any, TypeVar

from dojo_solutions.steps import steps

Item = TypeVar("Item")
Result = TypeVar("Result")
MOST_THREADS = 8  # Each has its own scratch memory.
FEWEST_CHUNKS = 12  # For less work, threads cost more than they save.
_busy = Lock()


@cache
def _matrix_library() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController().select(user_api="blas")


def _cores(library: Any) -> int:
    """As many as the matrix library would use. threadpoolctl can't ask Apple's Accelerate."""
    return max((entry["num_threads"] for entry in library.info()), default=os.cpu_count() or 1)


@contextmanager
def shared_cores() -> Iterator[Callable[..., Iterator[Any]]]:
    """Give a function like `map` that runs on as many threads as a matrix product would use.

    Left alone, NumPy spreads only its matrix products over the cores. With a whole chunk on each
    core, all the other steps run side by side too.
    """
    # A browser has no threads, and a call inside another finds the cores taken.
    if sys.platform == "emscripten" or not _busy.acquire(blocking=False):
        yield map
        return
    try:
        library = _matrix_library()
        cores = _cores(library)
        with library.limit(limits=1), futures.ThreadPoolExecutor(min(cores, MOST_THREADS)) as pool:
            try:
                yield pool.map
            finally:
                pool.shutdown(cancel_futures=True)  # After Stop, no more chunks begin.
    finally:
        _busy.release()


def in_threads(work: Callable[[Item], Result], chunks: Sequence[Item], what: str) -> list[Result]:
    """Return `work` of each chunk, in order. Many chunks share the cores, and show progress."""
    if len(chunks) < FEWEST_CHUNKS:
        return [work(chunk) for chunk in steps(chunks, what)]
    with shared_cores() as map_on_cores:
        results = map_on_cores(work, chunks)
        return [next(results) for _ in steps(chunks, what)]
