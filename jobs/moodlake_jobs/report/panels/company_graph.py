"""Draws one period's co-occurrence graph."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from typing import Any

from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import Chart
from moodlake_lakehouse.storage.lookups import Row

Point = Sequence[float]

_STEPS = 14  # along an edge. Plotly gives hover and clicks only to a line's points
_CLEAR = 0.2  # around a count, which no other count or edge should take clicks from
_DOTTED = {"width": 1.2, "dash": "dot"}


def pair_name(edge: Row) -> str:
    return f"{edge['ticker_1']} – {edge['ticker_2']}"


def graph(edges: Sequence[Row], nodes: Sequence[Row], kept: int) -> Chart:
    """`kept` counts all the period's edges that passed the threshold."""
    community = {node["ticker"]: node["community"] for node in nodes}
    joined = {edge[side] for edge in edges for side in ("ticker_1", "ticker_2")}
    positions = charts.ring(sorted(joined, key=lambda name: (community.get(name, ""), name)))
    ends = [(positions[edge["ticker_1"]], positions[edge["ticker_2"]]) for edge in edges]
    paths = [[charts.between(a, b, n / _STEPS) for n in range(_STEPS + 1)] for a, b in ends]
    spots = _spots(paths)
    lines = [_line(edge, path, spots) for edge, path in zip(edges, paths, strict=True)]
    counts = charts.points(
        spots,
        (edge["weight"] for edge in edges),
        marker={"size": 22, "color": "white", "line": {"color": charts.GREY, "width": 1}},
        selected={"marker": {"color": "#ffd978"}},
        unselected={"marker": {"opacity": 1}, "textfont": {"color": charts.INK}},
        customdata=list(map(pair_name, edges)),
        hovertext=list(map(_hover_text, edges)),
        hoverinfo="text",
    )
    fills = dict(zip(sorted(set(community.values())), cycle(charts.SERIES)))
    colours = [fills.get(community.get(ticker, ""), charts.GREY) for ticker in positions]
    companies = charts.points(
        positions.values(),
        positions,
        marker={"size": 22, "color": colours, "opacity": 1},
        textposition=["top center" if y >= 0 else "bottom center" for _, y in positions.values()],
        hoverinfo="skip",
    )
    round_ring = {"visible": False, "range": [-1.2, 1.2], "scaleanchor": "x"}
    chart = charts.diagram([*lines, counts, companies], 400, yaxis=round_ring)
    note = f"The strongest {len(edges)} of {kept:,} solid edges." * (kept > len(edges))
    return replace(chart, note=note, picks="pair")


def _spots(paths: Sequence[Sequence[Point]]) -> list[Point]:
    """Returns a place for each edge's count: the nearest to its middle that is clear of others."""
    taken: list[Point] = []
    for path in paths:
        inward = sorted(range(2, _STEPS - 1), key=lambda n: abs(n - _STEPS / 2))
        taken.append(max((path[n] for n in inward), key=lambda point: _room(point, taken)))
    return taken


def _room(point: Point, spots: Sequence[Point]) -> float:
    return min([_CLEAR, *(math.dist(point, spot) for spot in spots)])


def _line(edge: Row, path: Sequence[Point], spots: Sequence[Point]) -> dict[str, Any]:
    clear = (point for point in path[1:-1] if _room(point, spots) > _CLEAR / 2)
    x, y = zip(path[0], *clear, path[-1], strict=True)
    return charts.line(
        "",
        y,
        charts.GOLD if edge.get("missed_by_all_time") else charts.GREY,
        x=x,
        line={"width": 4} if edge["kept"] else _DOTTED,
        meta=pair_name(edge),
        hovertext=_hover_text(edge),
        hoverinfo="text",
    )


def _hover_text(edge: Row) -> str:
    return f"{charts.label(pair_name(edge))}: {edge['weight']} times"
