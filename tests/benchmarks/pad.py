"""How soon the drawing pad is ready, and how soon it answers, in real JupyterLab in Chromium.

uv run --group browser python tests/benchmarks/pad.py

Ready runs from Shift+Enter in a fresh kernel, imports included, until the pad is on screen.
An answer runs from lifting the pen until the page shows it.
"""

import json
import statistics
import sys
import tempfile
from pathlib import Path
from time import perf_counter

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))

from jupyterlab_driver import Lab, Server, chromium_page  # noqa: E402
from pad_driver import ONE, SEVEN, ZERO, PadOnPage  # noqa: E402

READY_SECONDS, ANSWER_MS = 5, 150
STOPWATCH = """pad => {
    let lifted;
    window.waits = [];
    pad.addEventListener('pointerup', () => lifted = performance.now(), true);
    new MutationObserver(() => {
        if (pad.querySelector('.answer').textContent) window.waits.push(performance.now() - lifted);
    }).observe(pad.querySelector('.reading'), {childList: true});
}"""


def answer_times(pad):
    for strokes in [SEVEN, ONE, ZERO] * 10:
        pad.draw(strokes)
        pad.reading()
        pad.button("Clear").click()
    return pad.page.evaluate("window.waits.splice(0)")


def save_drawings(folder, count):
    folder.mkdir()
    for n in range(count):
        strokes = [[[x + n * y / 500, y] for x, y in ZERO[0]]]
        content = json.dumps({"format": 1, "label": 0, "strokes": strokes})
        (folder / f"{n}.json").write_text(content, encoding="utf-8")


def main():
    with tempfile.TemporaryDirectory() as scratch, chromium_page() as page:
        with Server(Path(scratch, "dojo"), Path(scratch)) as server:
            lab = Lab(page, server)
            started = perf_counter()
            pad = PadOnPage(lab.run("import", "from dojo_helpers import draw\ndraw()"))
            ready = perf_counter() - started
            pad.root.evaluate(STOPWATCH)
            waits = {"no saved drawings": answer_times(pad)}
            save_drawings(server.folder / "drawings", 100)
            pad.draw(ONE)  # This stroke waits while the pad learns them all.
            pad.reading()
            pad.button("Clear").click()
            learning, *waits["100 saved drawings"] = answer_times(pad)
    print(f"Ready in {ready:.1f} s (target {READY_SECONDS} s)")
    for name, times in waits.items():
        median, slowest = statistics.median(times), max(times)
        print(f"Answer, {name}: median {median:.0f} ms, slowest of {len(times)} {slowest:.0f} ms")
    print(f"Learning those 100, once for each pad: {learning:.0f} ms")
    met = ready <= READY_SECONDS and max(map(statistics.median, waits.values())) <= ANSWER_MS
    print(f"Targets ({READY_SECONDS} s, a median of {ANSWER_MS} ms): {'met' if met else 'missed'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
