"""Supply-chain events, and their paths to companies."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from moodlake_jobs.report import charts
from moodlake_jobs.report.blocks import Block, Chart, Choice, Grid, Panel
from moodlake_jobs.summaries.news import wait_verdict
from moodlake_jobs.summaries.output import figure
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, in_dates, in_values, top_rows
from moodlake_lakehouse.tables import supply_chain as tables

MAX_EVENTS, MAX_COMPANIES = 60, 25


def events(lake: Lake) -> Iterator[Panel]:
    by_news = f"SELECT * FROM t ORDER BY articles DESC, event_id LIMIT {MAX_EVENTS}"
    if not (largest := lake.query(tables.EVENTS, by_news)):
        return
    sessions = in_dates("session_date", (event["session_date"] for event in largest))
    shown = f"{sessions} AND {in_values('event_id', (event['event_id'] for event in largest))}"
    order = "horizon IS NULL, named DESC, ticker"
    reached = top_rows(lake, tables.EVENT_IMPACTS, "event_id", order, MAX_COMPANIES, shown)
    impacts = grouped(reached, "event_id")
    views = {
        f"{event['session_date']} {_name(event)}": _paths(event, impacts.get(event["event_id"], []))
        for event in largest
    }
    total, first = lake.rows(tables.EVENTS), largest[0]
    yield Panel(
        "Supply-chain events",
        "An event is a run of news about one issue in one place; a larger dot has more articles. "
        f"Click one to follow it to as many as {MAX_COMPANIES} companies. A path is exposure, not "
        "harm: compare each wait for a price drop with that company's usual wait.",
        [_timeline(largest), Choice("Event", views, total)],
        f"The supply-chain event with the most news is {_name(first)}, from "
        f"{charts.day(first['session_date'])}. {wait_verdict(lake)}",
    )


def _name(event: Row) -> str:
    return f"{event['issue']}, {event['country'] or event['commodity']}"


def _timeline(largest: Sequence[Row]) -> Chart:
    most = largest[0]["articles"]
    dots = {
        "type": "scatter",
        "mode": "markers",
        "x": [event["session_date"] for event in largest],
        "y": [charts.label(event["issue"]) for event in largest],
        "marker": {
            "size": [round(8 + 26 * (event["articles"] / most) ** 0.5) for event in largest],
            "color": charts.RED,
            "opacity": 0.45,
        },
        "customdata": list(range(len(largest))),
        "hovertext": [f"{charts.label(_name(e))}: {e['articles']:,} articles" for e in largest],
        "hoverinfo": "text+x",
    }
    height = 90 + 42 * len(set(dots["y"]))
    return Chart([dots], {"height": height, "yaxis": {"type": "category"}})


def _paths(event: Row, impacts: Sequence[Row]) -> list[Block]:
    fearful = figure(event["emotion_magnitude"], ",") or "unknown"
    summary = (
        f"Articles: {event['articles']:,}, of which fearful: {fearful}. "
        f"The first: {charts.quoted(event['headline'])}"
    )
    if not impacts:
        return [summary, "It reaches no tracked company."]
    impacts = sorted(impacts, key=lambda row: (row["commodity"], row["sector"]))
    if all(row["horizon"] is None for row in impacts):
        return [summary, _flow(event, impacts), "These companies have no price on that day."]
    rows = [
        (row["path"], _wait(row), (row["base_horizon"], ".1f"), (row["drop_pct"], "+.1f"))
        for row in impacts
    ]
    headers = ["Path", "Sessions to a drop", "Usually", "Drop, %"]
    return [summary, _flow(event, impacts), Grid(headers, rows)]


def _wait(impact: Row) -> object:
    if impact["horizon"] is None:
        return "no price that day"
    return f"none in {impact['horizon']}" if impact["censored"] else (impact["horizon"], "d")


def _flow(event: Row, impacts: Sequence[Row]) -> Chart:
    origin = event["issue"]  # not the country, which may not export the commodity named
    paths = [list(enumerate((origin, r["commodity"], r["sector"], r["ticker"]))) for r in impacts]
    nodes = list(dict.fromkeys(node for path in paths for node in path))
    links = Counter(link for path in paths for link in pairwise(map(nodes.index, path)))
    colours = (charts.RED, charts.GOLD, charts.GREEN, charts.BLUE)
    flow = {
        "type": "sankey",
        "arrangement": "fixed",
        "node": {
            "label": [charts.label(name, 24) for _, name in nodes],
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
    return Chart([flow], {"height": 80 + 17 * len(impacts), "margin": dict.fromkeys("lrtb", 10)})
