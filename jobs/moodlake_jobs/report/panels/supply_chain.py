"""Supply-chain events, and their paths to companies."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import MAX_ROWS, Block, Chart, Choice, Grid, Panel
from moodlake_jobs.present.output import clipped, figure
from moodlake_jobs.report.panels.event_timeline import event_name, timeline
from moodlake_jobs.summaries.news import wait_verdict
from moodlake_lakehouse.markets.supply_chain import tables
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, in_dates, in_values, top_rows

MAX_EVENTS, MAX_DRAWN = 60, 25
_BY_IMPORTANCE = "named DESC, horizon IS NULL, censored, horizon, drop_pct, ticker"


def events(lake: Lake) -> Iterator[Panel]:
    by_news = f"SELECT * FROM t ORDER BY articles DESC, event_id LIMIT {MAX_EVENTS}"
    if not (largest := lake.query(tables.EVENTS, by_news)):
        return
    sessions = in_dates("session_date", (event["session_date"] for event in largest))
    shown = f"{sessions} AND {in_values('event_id', (event['event_id'] for event in largest))}"
    reached = top_rows(lake, tables.EVENT_IMPACTS, "event_id", _BY_IMPORTANCE, MAX_ROWS, shown)
    impacts = grouped(reached, "event_id")
    counted = f"SELECT event_id, count(*) AS n FROM t WHERE {shown} GROUP BY 1"
    totals = {row["event_id"]: row["n"] for row in lake.query(tables.EVENT_IMPACTS, counted)}
    by_id = {event["event_id"]: event for event in largest}
    views = {key: _paths(e, impacts.get(key, []), totals.get(key, 0)) for key, e in by_id.items()}
    total, first = lake.rows(tables.EVENTS), largest[0]
    yield Panel(
        "Supply-chain events",
        "An event is a run of news about one issue in one place; a larger dot has more articles. "
        "Choose one to follow it from the issue (red), through commodities (gold) and sectors "
        "(green), to companies (blue). A path is exposure, not harm: compare each wait for a price "
        "drop with that company's usual wait.",
        [timeline(largest, total), Choice("event", "Event", views, total, "with the most news")],
        f"The supply-chain event with the most news is {event_name(first)}, from "
        f"{charts.day(first['session_date'])}. {wait_verdict(lake)}",
    )


def _paths(event: Row, impacts: Sequence[Row], total: int) -> list[Block]:
    fearful = figure(event["emotion_magnitude"], ",") or "unknown"
    summary = (
        f"Articles: {event['articles']:,}, of which fearful: {fearful}. "
        f"The first: {charts.quoted(event['headline'])}"
    )
    if not impacts:
        return [summary, "It reaches no tracked company."]
    rows = [
        (
            row["path"],
            None if row["censored"] else row["horizon"],
            (row["base_horizon"], ".1f"),
            (row["drop_pct"], "+.1f"),
            _no_drop(row),
        )
        for row in impacts
    ]
    headers = ["Path", "Sessions to a drop", "Usually", "Drop, %", "Note"]
    flow = _flow(event, impacts[:MAX_DRAWN], total)
    return [summary, flow, _sooner(impacts), Grid(headers, rows, out_of=total)]


def _sooner(impacts: Sequence[Row]) -> str:
    """Counts over the whole table, as its first rows are the quickest drops."""
    known = [row for row in impacts if row["horizon"] and row["base_horizon"]]
    sooner = sum(not row["censored"] and row["horizon"] < row["base_horizon"] for row in known)
    said = f"Of {len(known):,} companies with prices, {sooner:,} dropped sooner than usual."
    return f"{said} The whole market may have fallen too." if sooner else said * bool(known)


def _no_drop(impact: Row) -> str:
    if impact["horizon"] is None:
        return "no price that day"
    return f"no drop by session {impact['horizon']}" if impact["censored"] else ""


def _wrapped(name: str) -> str:
    """Breaks a label into lines that fit between two columns on a phone."""
    lines = textwrap.wrap(clipped(name, 24), 12, break_long_words=False)
    return "<br>".join(map(charts.label, lines))


def _flow(event: Row, impacts: Sequence[Row], total: int) -> Chart:
    impacts = sorted(impacts, key=lambda row: (row["commodity"], row["sector"]))
    origin = event["issue"]  # not the country, which may not export the commodity named
    paths = [list(enumerate((origin, r["commodity"], r["sector"], r["ticker"]))) for r in impacts]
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
    cut = (
        f"{len(impacts)} of {total:,} companies are drawn: first those whose commodity the news "
        "names, and of those the soonest to drop."
    )
    return Chart([flow], layout, note=cut * (total > len(impacts)))
