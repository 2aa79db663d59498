"""The widget that joins the pad's face, in pad_face/, to its replies from Python."""

from pathlib import Path

from anywidget import AnyWidget
from IPython.display import display
from ipywidgets import Widget
from traitlets import Dict, Unicode

from dojo_helpers.handwriting.drawings import PAGE
from dojo_helpers.handwriting.pad_replies import Responder
from dojo_helpers.handwriting.samples import samples_of
from dojo_solutions.steps import shell

HERE = Path(__file__).parent
SCRIPTS = ["elements.js", "page.js", "collection.js", "pad.js"]  # A widget takes one script.
IF_MISSING = (
    "No drawing pad yet? Run this cell again, or go on with the lesson: it works without the pad."
)
# Where the pad is missing, JupyterLab would put "Error displaying widget" above that advice.
HIDE_THE_ERROR = """<style>
.jp-OutputArea-child:has(+ .jp-OutputArea-child .dojo-no-pad):not(:has(.dojo-pad)) {display: none}
</style>"""


class Pad(AnyWidget):
    """Messages travel over `wire`, a plain widget with nothing to show.

    anywidget drops every message to a widget whose script took over 2 seconds to load, as it
    does on a slow laptop. A plain widget has no such time limit.
    """

    _esm = "\n".join((HERE / "pad_face" / name).read_text(encoding="utf-8") for name in SCRIPTS)
    _css = (HERE / "pad_face" / "pad.css").read_text(encoding="utf-8")
    settings = Dict().tag(sync=True)
    wire_id = Unicode().tag(sync=True)

    def __init__(self, responder: Responder, each: int, collects: bool) -> None:
        self.wire, self.reply = Widget(), responder.reply
        self.wire.on_msg(lambda wire, request, buffers: wire.send(self.reply(request)))
        self._shown_in: int | None = None
        settings = {
            "side": PAGE,
            "labels": [str(label) for label in responder.labels],
            "collection": responder.collection,
            "hasModel": responder.reader is not None,
            "each": each,
            "collects": collects and responder.collection is not None,
            "samples": samples_of(responder.labels),
        }
        super().__init__(wire_id=self.wire.model_id, settings=settings)

    def __repr__(self) -> str:
        return "[The drawing pad]"

    def _ipython_display_(self) -> None:
        """Show once per cell, so that `draw` can both show the pad and return it.

        Python can't know whether the browser will show a widget, now or when the notebook is
        opened again. So a line of advice always follows, which the pad itself hides.
        """
        if self._shown_in != shell().execution_count:
            self._shown_in = shell().execution_count
            bundle, metadata = self._repr_mimebundle_() or ({}, {})
            display({**bundle, "text/plain": ""}, metadata=metadata, raw=True)
            classes = f"dojo-no-pad dojo-no-pad-{self.wire_id}"
            html = f'<div class="{classes}">{IF_MISSING}</div>{HIDE_THE_ERROR}'
            display({"text/plain": IF_MISSING, "text/html": html}, raw=True)
