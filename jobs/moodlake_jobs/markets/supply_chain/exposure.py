"""Ranks the companies that a disruption would reach, beside what they did after earlier ones."""

from collections.abc import Collection, Iterator
from typing import Any

from moodlake_jobs.present.blocks import Block, Grid, Heading
from moodlake_jobs.present.wording import count_of, quoted
from moodlake_lakehouse.markets.news.tables import UNIVERSE
from moodlake_lakehouse.markets.supply_chain.tables import (
    COMPANY_EXPOSURES,
    EVENT_IMPACTS,
    EVENTS,
    IMPACT_SESSIONS,
)
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, in_values

MAX_COMPANIES, MAX_EVENTS = 25, 5  # in the text
ABNORMAL = [f"abnormal_{sessions}_pct" for sessions in IMPACT_SESSIONS]
ABNORMAL_HEADERS = [f"{count_of(sessions, 'session')}, %" for sessions in IMPACT_SESSIONS]


def read_exposure(
    lake: Lake, kind: str, name: str, watchlist: Collection[str] | None = None
) -> dict[str, Any]:
    """`kind` is country or commodity. The companies come heaviest first."""
    own = "true" if watchlist is None else in_values("t.ticker", watchlist)
    paths = lake.query(
        COMPANY_EXPOSURES,
        "SELECT t.ticker, u.name, direction, weight, path FROM t "
        "JOIN u ON u.entity = t.ticker AND u.kind = 'company' "
        f"WHERE t.kind = '{kind}' AND {in_values('t.name', [name])} AND {own} "
        "ORDER BY weight DESC, t.ticker",
        u=UNIVERSE,
    )
    past = {row.pop("ticker"): row for row in _past_moves(lake, kind, name)}
    no_past = {"events": 0} | dict.fromkeys(ABNORMAL)
    events = lake.query(
        EVENT_IMPACTS,
        "SELECT session_date, issue, country, commodity, articles, headline FROM e WHERE event_id "
        f"IN (SELECT event_id FROM t WHERE {in_values(kind, [name])}) "
        "ORDER BY articles DESC, event_id",
        e=EVENTS,
    )
    companies = [path | past.get(path["ticker"], no_past) for path in paths]
    return {"kind": kind, "name": name, "companies": companies, "events": events}


def _past_moves(lake: Lake, kind: str, name: str) -> list[Row]:
    """Returns each company's mean abnormal returns. Events of one session count once."""
    sessions = (
        f"SELECT DISTINCT ticker, session_date, {', '.join(ABNORMAL)} FROM t "
        f"WHERE {in_values(kind, [name])} AND {ABNORMAL[0]} IS NOT NULL"
    )
    means = ", ".join(f"round(avg({column}), 2) AS {column}" for column in ABNORMAL)
    return lake.query(
        EVENT_IMPACTS, f"SELECT ticker, count(*) AS events, {means} FROM ({sessions}) GROUP BY 1"
    )


def exposure_as_blocks(found: dict[str, Any]) -> Iterator[Block]:
    companies, events = found["companies"], found["events"]
    synthetic = " (SYNTHETIC DATA)" if found["synthetic"] else ""
    yield Heading(f"Who is exposed to a disruption of {found['name']}{synthetic}")
    if not companies:
        yield "None of these companies is known to be."
        return
    rows = [
        (
            row["name"],
            row["direction"],
            (row["weight"], ".3f"),
            row["path"],
            row["events"],
            *((row[column], "+z.1f") for column in ABNORMAL),
        )
        for row in companies[:MAX_COMPANIES]
    ]
    yield Grid(["Company", "Expected", "Weight", "Path", "Events", *ABNORMAL_HEADERS], rows)
    if len(companies) > len(rows):
        yield f"These are the first {len(rows)} of {len(companies):,}. --json lists all."
    yield (
        "Direction and weight are assumed from the company's industry. The last columns are its "
        "mean abnormal return after the earlier events that reached it. Those overlap and share "
        "their days with other news, so a small mean says nothing."
    )
    if events:
        yield Heading(f"The earlier events with the most news, of {len(events):,}")
        largest = [
            (event["session_date"], event["issue"], event["articles"], quoted(event["headline"]))
            for event in events[:MAX_EVENTS]
        ]
        yield Grid(["From", "Issue", "Articles", "First headline"], largest, cell_width=90)
