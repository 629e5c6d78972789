"""The events with the most news, the companies that they reach, and what those then did."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import pairwise

from moodlake_jobs.markets.names import CompanyNames
from moodlake_jobs.markets.supply_chain.exposure import ABNORMAL, ABNORMAL_HEADERS
from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import MAX_ROWS, Block, Chart, Choice, Finding, Grid, Heading
from moodlake_jobs.present.wording import clipped, figure, long_date, quoted
from moodlake_lakehouse.markets.supply_chain.tables import (
    EVENT_IMPACTS,
    EVENTS,
)
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, in_dates, in_values, top_rows

SUPPLY_CHAIN_EVENTS = "Supply-chain events"
MAX_EVENTS, MAX_DRAWN = 60, 25
_BY_IMPORTANCE = "weight DESC, ticker"
_LANE_PIXELS, _DOT_PIXELS = 15, (8, 22)
_DOTS_ACROSS = 14  # that one lane of the timeline has room for, on a phone


def supply_chain_events(lake: Lake) -> Iterator[Finding]:
    by_news = f"SELECT * FROM t ORDER BY articles DESC, event_id LIMIT {MAX_EVENTS}"
    if not (largest := lake.query(EVENTS, by_news)):
        return
    first, moves = largest[0], direction_verdict(lake)
    columns = ("session_date", "issue", "country", "commodity", "articles", "emotion_magnitude")
    headers = ["From", "Issue", "Country", "Commodity", "Articles", "Fearful"]
    top_three = Grid(headers, [[event[name] for name in columns] for event in largest[:3]])
    yield Finding(
        SUPPLY_CHAIN_EVENTS,
        "An event is a run of news of one disruption in one place; a larger dot has more articles. "
        "Choose one to follow it from the issue (red), through commodities (gold) and sectors "
        "(green), to companies (blue). A path's direction and weight are assumed from the "
        "company's industry. The returns beside them are real, less what the market explains.",
        _events(lake, largest),
        f"The supply-chain event with the most news is {_event_name(first)}, from "
        f"{long_date(first['session_date'])}. {moves}",
        summary=[Heading("The supply-chain events with the most news"), top_three, moves],
        names={"event": first["event_id"]},
    )


def direction_verdict(lake: Lake) -> str:
    """Returns a sentence on what the companies did that should gain, and that should lose."""
    if not lake.has_column(EVENT_IMPACTS, "direction"):
        return ""
    sessions = f"SELECT DISTINCT ticker, session_date, direction, {ABNORMAL[0]} AS move FROM t"
    means = lake.query(
        EVENT_IMPACTS,
        f"SELECT direction, avg(move) AS move FROM ({sessions}) WHERE move IS NOT NULL "
        "GROUP BY 1 ORDER BY 1 DESC",
    )
    verbs = {"up": "gain", "down": "lose"}
    parts = [
        f"{row['move']:+z.2f}% for those that should {verbs[row['direction']]}" for row in means
    ]
    said = (
        f"The companies' mean abnormal return in an event's first session is {' and '.join(parts)}"
    )
    return f"{said}. Events overlap, so that is no test." if parts else ""


def wait_verdict(lake: Lake) -> str:
    """Returns a sentence on the mean wait for a price drop, after an event and in general.

    A wait is cut short where a ticker's prices end. That event and the ticker's later ones are
    left out, or only their quick drops would count.
    """
    cut_short = "censored AND horizon < (SELECT max(horizon) FROM t)"
    ends = f"SELECT ticker, min(session_date) AS since FROM t WHERE {cut_short} GROUP BY 1"
    waits = lake.query(
        EVENT_IMPACTS,
        "SELECT avg(horizon) AS after, avg(base_horizon) AS usual "
        f"FROM t LEFT JOIN ({ends}) AS ends USING (ticker) WHERE base_horizon IS NOT NULL "
        "AND (since IS NULL OR session_date < since) HAVING count(*) > 0",
    )
    if not waits:
        return ""
    return (
        f"A company that an event reaches waits {waits[0]['after']:.1f} sessions for a drop, on "
        f"average; from any session it waits {waits[0]['usual']:.1f}. That does not show that "
        "events foretell drops: one fall of the whole market can make such a gap."
    )


def _events(lake: Lake, largest: Sequence[Row]) -> Iterator[Block]:
    sessions = in_dates("session_date", (event["session_date"] for event in largest))
    shown = f"{sessions} AND {in_values('event_id', (event['event_id'] for event in largest))}"
    order = _BY_IMPORTANCE if lake.has_column(EVENT_IMPACTS, "weight") else "ticker"
    reached = top_rows(lake, EVENT_IMPACTS, "event_id", order, MAX_ROWS, shown)
    impacts = grouped(reached, "event_id")
    counted = f"SELECT event_id, count(*) AS n FROM t WHERE {shown} GROUP BY 1"
    totals = {row["event_id"]: row["n"] for row in lake.query(EVENT_IMPACTS, counted)}
    by_id = {event["event_id"]: event for event in largest}
    names, views, titles = CompanyNames(lake), {}, {}
    for key, event in by_id.items():
        views[key] = _paths(event, impacts.get(key, []), totals.get(key, 0), names)
        titles[key] = f"{long_date(event['session_date'])}: {_event_name(event)}"
    total = lake.rows(EVENTS)
    yield _timeline(largest, total)
    yield Choice("event", "Event", views, total, "with the most news", titles=titles)
    yield wait_verdict(lake)


def _event_name(event: Row) -> str:
    return f"{event['issue']}, {event['country'] or event['commodity']}"


def _timeline(largest: Sequence[Row], total: int) -> Chart:
    """Draws a band for each issue, with enough lanes that no dot covers another."""
    days = [event["session_date"] for event in largest]
    gap = max((max(days) - min(days)) / _DOTS_ACROSS, timedelta(days=3))
    heights: dict[str, int] = {}
    middles, bottoms, top = {}, [], 0
    for issue, own in grouped(largest, "issue").items():
        lanes = _lanes([event["session_date"] for event in own], gap)
        heights |= {event["event_id"]: top + lane for event, lane in zip(own, lanes, strict=True)}
        middles[charts.label(issue, 20)] = top + max(lanes) / 2
        bottoms.append(top + max(lanes) + 1)
        top = bottoms[-1] + 1
    (least, most), articles = _DOT_PIXELS, largest[0]["articles"]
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
            f"{charts.label(_event_name(e))}: {e['articles']:,} articles" for e in largest
        ],
        "hoverinfo": "text+x",
    }
    issues = {"tickvals": list(middles.values()), "ticktext": list(middles), "range": [top - 1, -1]}
    rule = {"type": "line", "xref": "paper", "x0": 0, "x1": 1, "line": {"color": "#e1e6eb"}}
    layout = {
        "height": 60 + _LANE_PIXELS * top,
        "xaxis": {"range": [min(days) - gap, max(days) + gap]},
        "yaxis": issues | {"showgrid": False, "zeroline": False},
        "shapes": [rule | {"y0": y, "y1": y} for y in bottoms],
    }
    note = f"The {len(largest)} of {total:,} events with the most news."
    return Chart([dots], layout, note=note if total > len(largest) else "", picks="event")


def _lanes(days: Sequence[date], gap: timedelta) -> list[int]:
    """Puts each day in the first lane that has no other within `gap`."""
    lanes: list[int] = []
    for day in days:
        near = {lane for lane, other in zip(lanes, days, strict=False) if abs(day - other) < gap}
        lanes.append(min(set(range(len(near) + 1)) - near))
    return lanes


def _paths(event: Row, impacts: Sequence[Row], total: int, names: CompanyNames) -> list[Block]:
    fearful = figure(event["emotion_magnitude"], ",") or "unknown"
    summary = (
        f"Articles: {event['articles']:,}, of which fearful: {fearful}. "
        f"The first: {quoted(event['headline'])}"
    )
    if not impacts:
        return [summary, "It reaches no tracked company."]
    rows = [
        (
            row["path"].removesuffix(row["ticker"]) + names.with_ticker(row["ticker"]),
            row.get("direction"),
            (row.get("weight"), ".3f"),
            *((row.get(column), "+z.1f") for column in ABNORMAL),
            None if row["censored"] else row["horizon"],
            (row["base_horizon"], ".1f"),
            _no_drop(row),
        )
        for row in impacts
    ]
    headers = [
        "Path",
        "Expected",
        "Weight, 0 to 1",
        *ABNORMAL_HEADERS,
        "Sessions to a drop",
        "Usually",
        "Note",
    ]
    flow = _flow(event, impacts[:MAX_DRAWN], total)
    return [summary, flow, Grid(headers, rows, out_of=total)]


def _no_drop(impact: Row) -> str:
    if impact["horizon"] is None:
        return "no price that day"
    return f"no drop by session {impact['horizon']}" if impact["censored"] else ""


def _wrapped(name: str) -> str:
    """Breaks a label into lines that fit between two columns on a phone."""
    lines = textwrap.wrap(clipped(name, 24), 12, break_long_words=False)
    return "<br>".join(map(charts.label, lines))


def _flow(event: Row, impacts: Sequence[Row], total: int) -> Chart:
    impacts = sorted(impacts, key=lambda row: (row["commodity"] or "", row["sector"]))
    origin = event["issue"]  # not the country, which may not export the commodity named
    steps = (
        (origin, r["commodity"] or event["country"], r["sector"], r["ticker"]) for r in impacts
    )
    paths = [list(enumerate(each)) for each in steps]
    nodes = list(dict.fromkeys(node for path in paths for node in path))
    links = Counter(link for path in paths for link in pairwise(map(nodes.index, path)))
    colours = (charts.RED, charts.GOLD, charts.GREEN, charts.BLUE)
    flow = {
        "type": "sankey",
        "arrangement": "fixed",
        "node": {
            "label": [_wrapped(name) for _, name in nodes],
            "color": [colours[step] for step, _ in nodes],
            "thickness": 10,
            "pad": 8,
            "line": {"width": 0},
        },
        "link": {
            "source": [source for source, _ in links],
            "target": [target for _, target in links],
            "value": list(links.values()),
            "color": "#e6ebf0",
        },
        "hoverinfo": "skip",
    }
    layout = {"height": 80 + 17 * len(impacts), "margin": dict.fromkeys("lrtb", 10)}
    cut = f"The {len(impacts)} heaviest of {total:,} paths are drawn."
    return Chart([flow], layout, note=cut if total > len(impacts) else "")
