"""Pictures of a model that is learning: its weights, and a live chart of its loss."""

import math
from base64 import b64encode
from html import escape
from io import BytesIO
from typing import Any

import numpy as np

from dojo_helpers.display.pictures import show
from dojo_solutions.steps import shell

PICTURES = 10
NUMBER_STYLE: dict[str, Any] = {"color": "white", "va": "top", "weight": "bold"}
LINES = [("#1a5fb4", "-"), ("#a84300", "--")]  # They differ in more than color.


def weight_pictures(weights: Any) -> np.ndarray:
    """A square image for each column of weights: 0 is gray, positive lighter, negative darker."""
    weights = np.asarray(weights, dtype=float)
    side = math.isqrt(len(weights)) if weights.ndim == 2 else 0
    if not side or side * side != len(weights):
        raise ValueError(
            "Weights need a row for each pixel of a square image, such as 784, "
            f"not the shape {weights.shape}."
        )
    columns = np.nan_to_num(weights.T, posinf=0, neginf=0)
    largest = np.abs(columns).max(axis=1, keepdims=True)
    return (127.5 * (1 + columns / np.where(largest, largest, 1))).reshape(-1, side, side)


def show_weights(weights: Any, labels: Any = None, size: int = 56) -> None:
    """Draw each column of weights as an image. Light pixels count for it, and dark ones against."""
    pictures = weight_pictures(weights)
    show(pictures, labels=range(len(pictures)) if labels is None else labels, size=size)


class LearningChart:
    """The first ten columns of weights, beside the loss so far. Each `add` redraws it in place.

    `steps` says what the horizontal axis counts, and `title` stands above the weights.
    """

    def __init__(self, steps: str, title: str) -> None:
        self.steps, self.title = steps, title
        self.curves: dict[str, list[tuple[float, float]]] = {}
        self._display: Any = None

    def add(self, step: float, weights: Any, **losses: float) -> None:
        """Add a point to each named curve: `chart.add(3, weights, training=0.4)`."""
        for name, loss in losses.items():
            self.curves.setdefault(name.replace("_", " "), []).append((step, float(loss)))
        latest = ", ".join(f"{name} {points[-1][1]:.3f}" for name, points in self.curves.items())
        text = f"{self.steps.capitalize()}: {step:,}. Loss: {latest}."
        if not np.isfinite(list(losses.values())).all():
            text += " The loss has blown up. Try a lower learning rate."
        pictures = weight_pictures(weights)[:PICTURES]
        if not shell():
            print(text)
            return
        from IPython.display import display

        source = f"data:image/png;base64,{b64encode(self._png(pictures)).decode()}"
        alt = escape(f"{self.title}, beside a chart of the loss")
        html = f'<img src="{source}" alt="{alt}" width="800" height="260"><br>{escape(text)}'
        bundle = {"text/plain": text, "text/html": html}
        if self._display:
            self._display.update(bundle, raw=True)
        else:
            self._display = display(bundle, raw=True, display_id=True)

    def _png(self, pictures: np.ndarray) -> bytes:
        from matplotlib.figure import Figure

        figure = Figure(figsize=(8, 2.6), dpi=100, facecolor="white")
        left, right = (
            figure.add_axes((0.01, 0.05, 0.56, 0.8)),
            figure.add_axes((0.66, 0.18, 0.32, 0.77)),
        )
        zoom = math.ceil(28 / pictures.shape[1])  # Keeps the frames thin around small filters.
        enlarged = pictures.repeat(zoom, axis=1).repeat(zoom, axis=2)
        tile = enlarged.shape[1] + 2
        sheet = np.full((2, 5, tile, tile), 255.0)
        sheet.reshape(PICTURES, tile, tile)[: len(pictures), 1:-1, 1:-1] = enlarged
        left.imshow(
            np.block([list(row) for row in sheet]),
            cmap="gray",
            vmin=0,
            vmax=255,
            interpolation="nearest",
        )
        for n in range(len(pictures)):
            row, column = divmod(n, 5)
            left.text(tile * column + 2, tile * row + 2, str(n), **NUMBER_STYLE)
        left.set_title(self.title, fontsize=11)
        left.set_axis_off()
        for n, (name, points) in enumerate(self.curves.items()):
            color, style = LINES[n % len(LINES)]
            right.plot(
                *np.transpose(points), style, color=color, marker=".", markersize=4, label=name
            )
        right.set(xlabel=self.steps, ylabel="loss", xlim=(0, None), ylim=(0, None))
        right.locator_params(axis="x", nbins=5, integer=True)
        right.legend()
        png = BytesIO()
        figure.savefig(png, format="png")
        return png.getvalue()
