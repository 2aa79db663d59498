"""A stand-in for an open notebook, on a real IPython shell."""

import gc

import matplotlib
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from dojo_helpers.coach.cell_errors import watch_cells


class Notebook:
    def __enter__(self):
        gc.freeze()  # Else each restart searches all that earlier tests loaded for garbage.
        matplotlib.use("agg")  # On a desktop, pyplot would ask this shell for a window.
        config = Config({"HistoryManager": {"enabled": False}})
        self.shell = InteractiveShell.instance(config=config)
        watch_cells()
        self.restart()
        return self

    def __exit__(self, *error):
        self.shell.restore_sys_module_state()
        InteractiveShell.clear_instance()
        gc.unfreeze()

    def restart(self):
        self.shell.reset()
        self.shell.run_cell(
            "from dojo_helpers import check, hint, progress, ready, reuse, solution"
        )

    def run(self, code):
        """Run a cell, and return all the text that it showed."""
        with capture_output() as shown:
            self.last = self.shell.run_cell(code, store_history=True)
        return shown.stdout + "\n".join(output.data["text/plain"] for output in shown.outputs)

    def value(self, expression):
        self.run(f"_value = {expression}")
        self.last.raise_error()
        return self.shell.user_ns["_value"]

    def check(self, name, code=""):
        self.run(code)
        return self.value(f"check({name!r})")
