"""What a function draws with matplotlib, as values that a check can compare."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle
from typing import Any, NamedTuple
from unittest.mock import patch

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.collections import PathCollection
from matplotlib.colors import to_hex
from matplotlib.patches import Rectangle

NOT_IN_LEGEND = "no name"


class Histogram(NamedTuple):
    bars: list[float]  # Their heights, from the left.
    xlabel: str
    ylabel: str


class Scatter(NamedTuple):
    dots: dict[str, list[tuple[float, float]]]  # Under the name that the legend gives their color.
    xlabel: str
    ylabel: str


@contextmanager
def _last_axes(function: Callable[..., Any], *arguments: Any) -> Iterator[Any]:
    """Call the function, and give the axes that it drew on last. Its figures are never shown."""
    open_before = set(plt.get_fignums())
    try:
        plt.figure()  # Keeps the function from drawing on a figure of the notebook's.
        with patch.object(plt, "show", lambda *_, **__: plt.figure()):  # `show` ends a figure.
            function(*arguments)
        opened = [plt.figure(number) for number in plt.get_fignums() if number not in open_before]
        used = [figure for figure in opened if figure.axes] or opened
        yield used[-1].gca()
    finally:
        for number in set(plt.get_fignums()) - open_before:
            plt.close(number)


def bars_drawn_by(function: Callable[..., Any], *arguments: Any) -> Histogram:
    with _last_axes(function, *arguments) as axes:
        heights = [float(bar.get_height()) for bar in axes.patches if isinstance(bar, Rectangle)]
        return Histogram(heights, axes.get_xlabel(), axes.get_ylabel())


def dots_drawn_by(function: Callable[..., Any], *arguments: Any) -> Scatter:
    with _last_axes(function, *arguments) as axes:
        names = _names_of_colors(axes.get_legend())
        dots: dict[str, list[tuple[float, float]]] = {}
        for artist in [*axes.collections, *axes.lines]:
            for (x, y), color in zip(_points(artist).tolist(), cycle(_colors(artist))):
                if np.isfinite([x, y]).all():
                    dots.setdefault(names.get(color, NOT_IN_LEGEND), []).append((x, y))
        in_order = {name: sorted(points) for name, points in dots.items()}
        return Scatter(in_order, axes.get_xlabel(), axes.get_ylabel())


def _names_of_colors(legend: Any) -> dict[str, str]:
    if legend is None:
        return {}
    entries = zip(legend.legend_handles, legend.get_texts())
    return {color: text.get_text() for handle, text in entries for color in _colors(handle)}


def _points(artist: Any) -> np.ndarray:
    """The places of the dots that `scatter` or `plot` made. A missing value is `nan`."""
    if isinstance(artist, PathCollection):
        return np.ma.filled(artist.get_offsets(), np.nan)
    return artist.get_xydata()


def _colors(artist: Any) -> list[str]:
    """One color for all its dots, or one for each. A bare line has no dots, and so no color."""
    if isinstance(artist, PathCollection):
        artist.update_scalarmappable()  # Colors that are given as numbers are worked out late.
        colors: Any = artist.get_facecolor()
        if not len(colors):  # The dots are hollow.
            colors = artist.get_edgecolor()
        return [to_hex(color) for color in colors]
    if isinstance(artist, plt.Line2D) and artist.get_marker() != "None":
        return [to_hex(artist.get_color())]
    return []
