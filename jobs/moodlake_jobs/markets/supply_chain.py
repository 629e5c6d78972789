"""Supply-chain events: the stages that find them, and the finding on the companies they reach."""

import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import pairwise

from graphframes import GraphFrame
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.markets import news
from moodlake_jobs.markets.calendar import CALENDAR_SETTINGS, market_calendar, universe_calendars
from moodlake_jobs.markets.changes import SCORED_NEWS, changed_sessions, scored_news
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import stage
from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import MAX_ROWS, Block, Chart, Choice, Finding, Grid, Heading
from moodlake_jobs.present.wording import clipped, figure, long_date, quoted
from moodlake_lakehouse.ingest.reading.file_names import name_files
from moodlake_lakehouse.markets.calendar import session_dates
from moodlake_lakehouse.markets.news.tables import UNIVERSE
from moodlake_lakehouse.markets.prices import RETURNS
from moodlake_lakehouse.markets.reference_files import Gazetteer
from moodlake_lakehouse.markets.sources.macro import MACRO
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.markets.sources.prices import PRICES
from moodlake_lakehouse.markets.sources.trade import TRADE
from moodlake_lakehouse.markets.supply_chain import events, impacts, knowledge
from moodlake_lakehouse.markets.supply_chain.events import as_known
from moodlake_lakehouse.markets.supply_chain.tables import (
    EVENT_IMPACTS,
    EVENT_REPORTS,
    EVENTS,
    KNOWLEDGE_EDGES,
    KNOWLEDGE_NODES,
    MACRO_AS_KNOWN,
)
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, in_dates, in_values, top_rows

MAX_EVENTS, MAX_DRAWN = 60, 25
_BY_IMPORTANCE = "named DESC, horizon IS NULL, censored, horizon, drop_pct, ticker"
_LANE_PIXELS, _DOT_PIXELS = 15, (8, 22)
_DOTS_ACROSS = 14  # that one lane of the timeline has room for, on a phone


@stage(
    "gold",
    reads=(MACRO,),
    writes=(MACRO_AS_KNOWN,),
    settings=("supply_chain.release_lags", *CALENDAR_SETTINGS),
    revision=2,
)
def macro_as_known(context: StageContext) -> None:
    config = context.config
    sessions = session_dates(context.store.spark, market_calendar(config))
    known = as_known(context.read(MACRO), sessions, config.supply_chain.release_lags)
    context.publish({MACRO_AS_KNOWN: known})


@stage(
    "gold",
    reads=(*SCORED_NEWS, UNIVERSE),
    reads_if_present=(PRICES, RETURNS, TRADE, MACRO_AS_KNOWN),
    writes=(EVENTS, EVENT_IMPACTS, KNOWLEDGE_NODES, KNOWLEDGE_EDGES, EVENT_REPORTS),
    settings=("supply_chain", *CALENDAR_SETTINGS),
    watches=news.gazetteer,
    check=lambda config, _: config.supply_chain.model_fields_set and news.gazetteer(config),
    uses_graphframes=True,
    revision=3,
)
def supply_chain(context: StageContext) -> None:
    config, store, settings = context.config, context.store, context.config.supply_chain
    sessions = session_dates(store.spark, market_calendar(config))
    gazetteer = news.gazetteer(config)
    universe, due = context.read(UNIVERSE), changed_sessions(context)

    new_reports = store.prepare(EVENT_REPORTS, events.reports(*scored_news(context, due)))
    reported = context.spliced(EVENT_REPORTS, new_reports, due)
    found = events.events(reported, sessions, settings.quiet_sessions, settings.min_articles)
    found = store.materialize(events.with_macro(found, context.read(MACRO_AS_KNOWN)))
    supply = knowledge.exporters(_trade(context, gazetteer), gazetteer, settings.min_share)
    edges = store.materialize(knowledge.knowledge_edges(found, supply, universe, gazetteer))
    nodes = store.materialize(knowledge.knowledge_nodes(edges))
    if edges.where(F.col("relation") == "feeds").isEmpty():
        context.note(
            "no commodity feeds a sector of this universe, so no event reaches a company. "
            "Name its sectors in a file for supply_chain.commodities."
        )

    calendars = universe_calendars(config, store.lake)
    closes = impacts.first_closes(found, context.read(ARTICLES), calendars)
    waits = impacts.horizons(context.read(RETURNS), settings.drop_pct, settings.max_horizon)
    paths = knowledge.reach(GraphFrame(nodes, edges))
    reached = store.materialize(impacts.impacts(found, paths, universe, closes, waits))
    drops = reached.where("NOT censored").withColumnsRenamed(
        {"event_id": "event", "ticker": "company"}
    )
    preceded = knowledge.relation(drops, "event", "precedes a drop of", "company", "horizon")
    context.publish(
        {
            EVENTS: found,
            EVENT_IMPACTS: reached,
            KNOWLEDGE_NODES: nodes,
            KNOWLEDGE_EDGES: edges.unionByName(preceded),
            EVENT_REPORTS: new_reports,
        },
        replacing={EVENT_REPORTS: due},
    )


def _trade(context: StageContext, gazetteer: Gazetteer) -> DataFrame:
    trade = knowledge.recognised_trade(context.read(TRADE), gazetteer)
    if context.store.lake.rows(TRADE):
        usable = F.col("country").isNotNull() & F.col("commodity").isNotNull()
        files = trade.groupBy("source_file").agg(F.bool_or(usable).alias("usable"))
        if unused := sorted(row.source_file for row in files.where("NOT usable").collect()):
            context.note(
                f"{name_files(unused)}: no row has both a known country and a known commodity. "
                "Add their names in supply_chain.countries or supply_chain.commodities."
            )
    return trade


def supply_chain_events(lake: Lake) -> Iterator[Finding]:
    by_news = f"SELECT * FROM t ORDER BY articles DESC, event_id LIMIT {MAX_EVENTS}"
    if not (largest := lake.query(EVENTS, by_news)):
        return
    first, waits = largest[0], wait_verdict(lake)
    columns = ("session_date", "issue", "country", "commodity", "articles", "emotion_magnitude")
    headers = ["From", "Issue", "Country", "Commodity", "Articles", "Fearful"]
    top_three = Grid(headers, [[event[name] for name in columns] for event in largest[:3]])
    yield Finding(
        "Supply-chain events",
        "An event is a run of news about one issue in one place; a larger dot has more articles. "
        "Choose one to follow it from the issue (red), through commodities (gold) and sectors "
        "(green), to companies (blue). A path is exposure, not harm: compare each wait for a price "
        "drop with that company's usual wait.",
        _events(lake, largest),
        f"The supply-chain event with the most news is {_event_name(first)}, from "
        f"{long_date(first['session_date'])}. {waits}",
        summary=[Heading("The supply-chain events with the most news"), top_three, waits],
    )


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
    reached = top_rows(lake, EVENT_IMPACTS, "event_id", _BY_IMPORTANCE, MAX_ROWS, shown)
    impacts = grouped(reached, "event_id")
    counted = f"SELECT event_id, count(*) AS n FROM t WHERE {shown} GROUP BY 1"
    totals = {row["event_id"]: row["n"] for row in lake.query(EVENT_IMPACTS, counted)}
    by_id = {event["event_id"]: event for event in largest}
    views = {key: _paths(e, impacts.get(key, []), totals.get(key, 0)) for key, e in by_id.items()}
    total = lake.rows(EVENTS)
    yield _timeline(largest, total)
    yield Choice("event", "Event", views, total, "with the most news")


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


def _paths(event: Row, impacts: Sequence[Row], total: int) -> list[Block]:
    fearful = figure(event["emotion_magnitude"], ",") or "unknown"
    summary = (
        f"Articles: {event['articles']:,}, of which fearful: {fearful}. "
        f"The first: {quoted(event['headline'])}"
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
    """Counts the early drops, since a table that starts with the quickest would mislead."""
    known = [row for row in impacts if row["horizon"] and row["base_horizon"]]
    if not known:
        return ""
    sooner = sum(not row["censored"] and row["horizon"] < row["base_horizon"] for row in known)
    said = f"Of {len(known):,} companies with prices, {sooner:,} dropped sooner than usual."
    return f"{said} The whole market may have fallen too." if sooner else said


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
    return Chart([flow], layout, note=cut if total > len(impacts) else "")
