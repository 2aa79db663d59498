import os

import pytest
from hypothesis import settings

collect_ignore = ["sample_workspace"]

settings.register_profile("dojo", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("dojo")


def pytest_configure(config):
    """Tests start many kernels. Where bytecode is off, each would compile all of Jupyter anew."""
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ["PYTHONPYCACHEPREFIX"] = str(config.rootpath / ".pytest_cache" / "bytecode")


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    """No test touches a real workspace."""
    folder = tmp_path / "workspace"
    monkeypatch.setenv("DOJO_WORKSPACE", str(folder))
    return folder


@pytest.fixture
def notebook():
    """A notebook's kernel, in this process: `notebook.run(code)`, `notebook.check(name)`."""
    from kernel import Notebook

    with Notebook() as opened:
        yield opened


@pytest.fixture
def dojo(capsys):
    """The command, in this process: `dojo("reset", "6").out`. `code` is the expected exit code."""
    from dojo_helpers.cli import main

    def run(*words, code=0):
        assert main([str(word) for word in words]) == code
        return capsys.readouterr()

    return run
