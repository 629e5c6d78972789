"""Draws one period's graph: its companies in a ring, and a count on each edge."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from typing import Any

from moodlake_jobs.markets.names import CompanyNames
from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import Chart
from moodlake_lakehouse.storage.lookups import Row

Point = Sequence[float]

_STEPS = 14  # points along an edge, as Plotly gives hover and clicks only to a line's points
_CLEAR = 0.2  # the radius around an edge's count in which nothing else should take a click
_INSIDE = 0.72  # of the ring's radius. A count that is further out would touch a company


def pair_key(edge: Row) -> str:
    return f"{edge['ticker_1']} – {edge['ticker_2']}"


def graph(edges: Sequence[Row], nodes: Sequence[Row], kept: int, names: CompanyNames) -> Chart:
    """`kept` is how many of all the period's edges passed the threshold."""
    community = {node["ticker"]: node["community"] for node in nodes}
    joined = {edge[side] for edge in edges for side in ("ticker_1", "ticker_2")}
    positions = charts.ring(sorted(joined, key=lambda name: (community.get(name, ""), name)))
    paths = [_path(positions[edge["ticker_1"]], positions[edge["ticker_2"]]) for edge in edges]
    spots, hover_texts = _spots(paths), [_hover_text(edge, names) for edge in edges]
    lines = [
        _line(edge, path, spots) | {"hovertext": text}
        for edge, path, text in zip(edges, paths, hover_texts, strict=True)
    ]
    counts = charts.points(
        spots,
        (edge["weight"] for edge in edges),
        marker={"size": 22, "color": "white", "line": {"color": charts.GREY, "width": 1}},
        selected={"marker": {"color": "#ffd978"}},
        unselected={"marker": {"opacity": 1}, "textfont": {"color": charts.INK}},
        customdata=list(map(pair_key, edges)),
        hovertext=hover_texts,
        hoverinfo="text",
    )
    fills = dict(zip(sorted(set(community.values())), cycle(charts.SERIES)))
    colours = [fills.get(community.get(ticker, ""), charts.GREY) for ticker in positions]
    companies = charts.points(
        positions.values(),
        positions,
        marker={"size": 18, "color": colours, "opacity": 1},
        textposition=list(map(_outward, positions.values())),
        hoverinfo="skip",
    )
    round_ring = {"visible": False, "range": [-1.2, 1.2], "scaleanchor": "x"}
    chart = charts.diagram([*lines, counts, companies], 400, yaxis=round_ring)
    cut = f" These are the strongest {len(edges)} of {kept:,} solid edges."
    key = ", ".join(map(names.with_ticker, sorted(joined)))
    return replace(chart, note=f"{key}.{cut if kept > len(edges) else ''}", picks="pair")


def _path(start: Point, end: Point) -> list[Point]:
    """Returns an edge's points. One between near neighbours bends inward, away from the ring."""
    middle = charts.between(start, end, 0.5)
    depth = _INSIDE - 0.1
    control = [x * (2 * depth / max(depth, math.hypot(*middle)) - 1) for x in middle]
    shares = (n / _STEPS for n in range(_STEPS + 1))
    return [
        charts.between(charts.between(start, control, at), charts.between(control, end, at), at)
        for at in shares
    ]


def _spots(paths: Sequence[Sequence[Point]]) -> list[Point]:
    """Returns a place for each edge's count: the nearest to its middle that is clear of others."""
    taken: list[Point] = []
    for path in paths:
        inward = (path[n] for n in sorted(range(_STEPS), key=lambda n: abs(n - _STEPS / 2)))
        inside = (point for point in inward if math.hypot(*point) <= _INSIDE)
        taken.append(max(inside, key=lambda point: _room(point, taken)))
    return taken


def _room(point: Point, spots: Sequence[Point]) -> float:
    return min([_CLEAR, *(math.dist(point, spot) for spot in spots)])


def _outward(position: Point) -> str:
    """Returns the side of a company's dot that faces away from the ring."""
    x, y = (round(1.3 * value) for value in position)
    return f"{('bottom', 'middle', 'top')[y + 1]} {('left', 'center', 'right')[x + 1]}"


def _line(edge: Row, path: Sequence[Point], spots: Sequence[Point]) -> dict[str, Any]:
    clear = (point for point in path[1:-1] if _room(point, spots) > _CLEAR / 2)
    x, y = zip(path[0], *clear, path[-1], strict=True)
    stroke = {"width": 4} if edge["kept"] else {"width": 1.2, "dash": "dot"}
    return charts.line(
        "",
        y,
        charts.GOLD if edge["missed_by_all_time"] else charts.GREY,
        x=x,
        line=stroke | {"shape": "spline"},
        meta=pair_key(edge),
        hoverinfo="text",
    )


def _hover_text(edge: Row, names: CompanyNames) -> str:
    pair = f"{names.of(edge['ticker_1'])} – {names.of(edge['ticker_2'])}"
    return f"{charts.label(pair, 60)}: {edge['weight']} times"
