"""Draws the supply-chain events as dots that do not cover one another."""

from collections.abc import Sequence
from datetime import date, timedelta

from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import Chart
from moodlake_lakehouse.storage.lookups import Row, grouped

LANE_PIXELS, DOT_PIXELS = 15, (8, 22)
DOTS_ACROSS = 14  # that one lane has room for, on a phone


def event_name(event: Row) -> str:
    return f"{event['issue']}, {event['country'] or event['commodity']}"


def timeline(largest: Sequence[Row], total: int) -> Chart:
    """Returns a band for each issue, with as many lanes as its events need."""
    days = [event["session_date"] for event in largest]
    gap = max((max(days) - min(days)) / DOTS_ACROSS, timedelta(days=3))
    heights: dict[str, int] = {}
    middles, bottoms, top = {}, [], 0
    for issue, own in grouped(largest, "issue").items():
        lanes = _lanes([event["session_date"] for event in own], gap)
        heights |= {event["event_id"]: top + lane for event, lane in zip(own, lanes, strict=True)}
        middles[charts.label(issue, 20)] = top + max(lanes) / 2
        bottoms.append(top + max(lanes) + 1)
        top = bottoms[-1] + 1
    (least, most), articles = DOT_PIXELS, largest[0]["articles"]
    sizes = [round(least + (most - least) * (e["articles"] / articles) ** 0.5) for e in largest]
    dots = {
        "type": "scatter",
        "mode": "markers",
        "x": days,
        "y": [heights[event["event_id"]] for event in largest],
        "marker": {"size": sizes, "color": charts.RED},
        "selected": {"marker": {"color": charts.INK, "opacity": 1}},
        "unselected": {"marker": {"opacity": 0.5}},
        "customdata": [event["event_id"] for event in largest],
        "hovertext": [
            f"{charts.label(event_name(e))}: {e['articles']:,} articles" for e in largest
        ],
        "hoverinfo": "text+x",
    }
    issues = {"tickvals": list(middles.values()), "ticktext": list(middles), "range": [top - 1, -1]}
    rule = {"type": "line", "xref": "paper", "x0": 0, "x1": 1, "line": {"color": "#e1e6eb"}}
    layout = {
        "height": 60 + LANE_PIXELS * top,
        "xaxis": {"range": [min(days) - gap, max(days) + gap]},
        "yaxis": issues | {"showgrid": False, "zeroline": False},
        "shapes": [rule | {"y0": y, "y1": y} for y in bottoms],
    }
    note = f"The {len(largest)} of {total:,} events with the most news." * (total > len(largest))
    return Chart([dots], layout, note=note, picks="event")


def _lanes(days: Sequence[date], gap: timedelta) -> list[int]:
    """Puts each day in the first lane that has no other within `gap`."""
    lanes: list[int] = []
    for day in days:
        near = {lane for lane, other in zip(lanes, days, strict=False) if abs(day - other) < gap}
        lanes.append(min(set(range(len(near) + 1)) - near))
    return lanes
