"""The widget that joins the pad's face, pad.js, to its replies from Python."""

from pathlib import Path

from anywidget import AnyWidget
from IPython.display import display
from ipywidgets import Widget
from traitlets import Int, Unicode

from dojo_helpers.handwriting.drawings import PAGE
from dojo_helpers.handwriting.pad_replies import Responder
from dojo_solutions.steps import shell

IF_MISSING = (
    "No drawing pad yet? Run this cell again, or go on with the lesson: it works without the pad."
)
# In JupyterLab, show either the pad or the advice, and never "Error displaying widget".
ONE_OR_THE_OTHER = """<style>
.jp-OutputArea-child:has(.dojo-pad) + .jp-OutputArea-child:has(.dojo-no-pad),
.jp-OutputArea-child:has(+ .jp-OutputArea-child .dojo-no-pad):not(:has(.dojo-pad)) {display: none}
</style>"""


class Pad(AnyWidget):
    """Messages travel over `wire`, a plain widget with nothing to show.

    anywidget drops every message to a widget whose script took over 2 seconds to load, as it
    does on a slow laptop. A plain widget has no such time limit.
    """

    _esm = Path(__file__).with_name("pad.js").read_text(encoding="utf-8")
    _css = Path(__file__).with_name("pad.css").read_text(encoding="utf-8")
    side = Int(PAGE).tag(sync=True)
    wire_id = Unicode().tag(sync=True)

    def __init__(self, responder: Responder) -> None:
        self.wire, self.reply = Widget(), responder.reply
        self.wire.on_msg(lambda wire, request, buffers: wire.send(self.reply(request)))
        self._shown_in: int | None = None
        super().__init__(wire_id=self.wire.model_id)

    def __repr__(self) -> str:
        return "[The drawing pad]"

    def _ipython_display_(self) -> None:
        """Show once per cell, so that `draw` can both show the pad and return it.

        Python can't know whether the browser will show a widget, now or when the notebook is
        opened again. So a line of advice always follows, which is hidden beside a pad.
        """
        if self._shown_in != shell().execution_count:
            self._shown_in = shell().execution_count
            bundle, metadata = self._repr_mimebundle_() or ({}, {})
            display({**bundle, "text/plain": ""}, metadata=metadata, raw=True)
            html = f'<div class="dojo-no-pad">{IF_MISSING}</div>{ONE_OR_THE_OTHER}'
            display({"text/plain": IF_MISSING, "text/html": html}, raw=True)
