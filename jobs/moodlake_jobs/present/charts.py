"""Plotly traces and layouts that several findings share."""

import html
import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from moodlake_jobs.present.blocks import Chart
from moodlake_jobs.present.wording import clipped, figure

T = TypeVar("T")

INK, BLUE, RED, GREY, GOLD, GREEN = "#1c2733", "#1f6fb2", "#c8452f", "#a9b4bf", "#d99a1c", "#2b8a6e"
SERIES = (BLUE, GOLD, GREEN, RED, "#7a5ab8", "#b8558f", "#5aa9c9", "#8a6d3b")
MAX_POINTS = 800

_HIDDEN_AXIS = {"visible": False, "range": [-1.45, 1.45], "fixedrange": True}


def label(text: object, limit: int = 40) -> str:
    """Returns clipped and escaped text, since Plotly interprets HTML tags and %{templates}."""
    return html.escape(clipped(text, limit), quote=False).replace("%{", "%&#123;")


def numbers(values: Iterable[float | None]) -> list[float | None]:
    """Rounds to five significant digits. NaN and infinity become None."""
    return [float(f"{v:.5g}") if v is not None and math.isfinite(v) else None for v in values]


def column(rows: Iterable[Mapping[str, Any]], name: str) -> list[float | None]:
    return numbers(row[name] for row in rows)


def thinned(values: Sequence[T], limit: int) -> Sequence[T]:
    """Returns at most `limit` evenly spaced values, ending with the last."""
    step = max(1, math.ceil(len(values) / limit))
    return values[(len(values) - 1) % step :: step]


def line(name: str, y: Sequence[float | None], colour: str, **more: Any) -> dict[str, Any]:
    stroke = {"color": colour, "width": 1.6, **more.pop("line", {})}
    return {"type": "scatter", "mode": "lines", "name": label(name), "y": y, "line": stroke, **more}


def axis(title: str, **more: Any) -> dict[str, Any]:
    return {"title": {"text": label(title, 60)}, **more}


def ranked_bars(
    names: Sequence[str], values: Sequence[float | None], title: str, colours: Sequence[str] = ()
) -> dict[str, Any]:
    """Returns a horizontal bar trace for `bar_chart`."""
    return {
        "type": "bar",
        "orientation": "h",
        "name": label(title),
        "y": [label(name, 28) for name in names],
        "x": numbers(values),
        "marker": {"color": list(colours) or BLUE},
        "hovertemplate": "%{y}: %{x:,.3~f}<extra></extra>",
    }


def bars(
    x: Sequence[Any], y: Sequence[float | None], colours: str | Sequence[str], hover: str
) -> dict[str, Any]:
    """Returns an upright bar trace. `hover` is a Plotly template."""
    shown = {"marker": {"color": colours}, "hovertemplate": f"{hover}<extra></extra>"}
    return {"type": "bar", "x": x, "y": y, **shown}


def error_bars(sizes: Sequence[float | None]) -> dict[str, Any]:
    whiskers = {"array": sizes, "color": INK, "thickness": 1.5, "width": 4}
    return {"error_x": whiskers} if any(sizes) else {}


def bar_chart(title: str, *traces: Mapping[str, Any], form: str = "", **scale: Any) -> Chart:
    """Returns a horizontal bar chart with the first name at the top.

    With `form`, the first trace's values are written at the right. `scale` adds to the x axis.
    """
    height = 90 + len(traces[0]["y"]) * (16 + 8 * len(traces))
    names = {"type": "category", "autorange": "reversed", "ticksuffix": " ", "dtick": 1}
    layout = {"height": height, "xaxis": axis(title, **scale), "yaxis": names}
    if form:
        beside = {"xref": "paper", "x": 1, "xanchor": "left", "showarrow": False}
        values = [figure(value, form) for value in traces[0]["x"]]
        layout["annotations"] = [beside | {"y": n, "text": text} for n, text in enumerate(values)]
        layout["margin"] = {"r": 14 + 8 * max(map(len, values))}
    return Chart(traces, layout)


def small(
    traces: Sequence[Mapping[str, Any]], title: str, height: int = 130, **scale: Any
) -> Chart:
    """Returns a chart for a card. `title` and `scale` are its y axis's."""
    y_axis = axis(title, nticks=4, **scale)
    return Chart(traces, {"height": height, "showlegend": False, "yaxis": y_axis})


def spanning(values: Iterable[float | None]) -> list[float]:
    """Returns one range for the bars of every view, so that their lengths can be compared."""
    known = [0, *filter(None, values)]
    return [round(1.05 * min(known), 4), round(1.05 * max(known), 4)]


def ring(names: Sequence[str]) -> dict[str, tuple[float, float]]:
    """Returns evenly spaced positions on the unit circle, by name."""
    turns = (math.pi + 2 * math.pi * n / len(names) for n in range(len(names)))
    return {
        name: (round(math.cos(turn), 3), round(-math.sin(turn), 3))
        for name, turn in zip(names, turns, strict=True)
    }


def between(start: Sequence[float], end: Sequence[float], share: float) -> list[float]:
    """Returns the point that is `share` of the way from `start` to `end`."""
    return [round(a + (b - a) * share, 3) for a, b in zip(start, end, strict=True)]


def points(
    positions: Iterable[Sequence[float]], texts: Iterable[str], **more: Any
) -> dict[str, Any]:
    x, y = zip(*positions, strict=True)
    named = [label(text, 24) for text in texts]
    return {"type": "scatter", "mode": "markers+text", "x": x, "y": y, "text": named, **more}


def diagram(traces: Sequence[Mapping[str, Any]], height: int, **layout: Any) -> Chart:
    """Returns a chart with hidden axes, for drawing a graph."""
    frame = {"xaxis": _HIDDEN_AXIS, "yaxis": _HIDDEN_AXIS | {"range": [-1.3, 1.3]}}
    margin = dict.fromkeys("lrtb", 0)
    return Chart(traces, frame | {"height": height, "showlegend": False, "margin": margin} | layout)
