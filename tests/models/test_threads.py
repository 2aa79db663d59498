import sys
import threading

import pytest
from threadpoolctl import ThreadpoolController, threadpool_info

from dojo_solutions.threads import in_threads


def test_results_keep_their_order_also_when_nested():
    def work(n):
        return sum(in_threads(lambda m: n * m, range(20), "Inner"))

    assert in_threads(work, range(30), "Outer") == [190 * n for n in range(30)]


def test_an_error_comes_out_and_numpy_gets_its_threads_back():
    before = threadpool_info()
    with pytest.raises(ZeroDivisionError):
        in_threads(lambda n: 1 / n, range(30), "Dividing")
    assert threadpool_info() == before
    assert threading.get_ident() not in in_threads(lambda _: threading.get_ident(), range(30), "")


def test_a_browser_starts_no_thread(monkeypatch):
    monkeypatch.setattr(sys, "platform", "emscripten")
    assert set(in_threads(lambda _: threading.get_ident(), range(30), "")) == {
        threading.get_ident()
    }


def test_every_core_works_where_the_matrix_library_is_unknown_as_on_a_mac(monkeypatch):
    unknown = ThreadpoolController().select(user_api="none")
    monkeypatch.setattr("dojo_solutions.threads._matrix_library", lambda: unknown)
    monkeypatch.setattr("os.cpu_count", lambda: 4)
    four_at_once = threading.Barrier(4, timeout=60)
    assert sorted(in_threads(lambda _: four_at_once.wait(), range(12), "")) == sorted(
        [*range(4)] * 3
    )
