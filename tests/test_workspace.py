"""Writing files safely, and the package's public names."""

import errno
import pydoc
from pathlib import Path

import pytest

import dojo_helpers
from dojo_helpers.workspace import store, why_not_saved


def locked(monkeypatch, times):
    """As on Windows, while another program has the file open."""
    real, tries = Path.replace, iter(range(times))

    def replace(path, target):
        if next(tries, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied", str(path), None, str(target))
        return real(path, target)

    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr("time.sleep", lambda seconds: None)


def test_a_file_that_is_open_for_a_moment_is_saved(monkeypatch):
    locked(monkeypatch, 5)
    assert store("a.txt", b"new").read_bytes() == b"new"


def test_a_file_that_stays_open_gets_its_cure_and_is_left_whole(monkeypatch, workspace):
    path = store("a.txt", b"old")
    locked(monkeypatch, 1000)
    with pytest.raises(PermissionError) as caught:
        store("a.txt", b"new")
    assert "Close `a.txt` in other programs" in why_not_saved(caught.value)
    assert path.read_bytes() == b"old" and not list(workspace.glob(".*"))


def test_reading_the_help_loads_every_name_and_writes_nothing(workspace):
    text = pydoc.plain(pydoc.render_doc(dojo_helpers))
    assert "try_idea(" in text and not workspace.exists()
