"""The latest session's brief."""

from collections.abc import Iterator
from datetime import date

from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import MAX_ROWS, Block, Choice, Grid, Heading, Panel
from moodlake_jobs.settings.loading import Given
from moodlake_jobs.settings.stored import read_memory
from moodlake_jobs.summaries.brief import MAX_COMPANIES, Brief, read_brief
from moodlake_lakehouse.markets.signals import COMPANY_SIGNALS
from moodlake_lakehouse.storage.lake import Lake

MAX_HEADLINES = 2


def brief(lake: Lake) -> Iterator[Panel]:
    if not lake.rows(COMPANY_SIGNALS):
        return
    found = read_brief(lake, read_memory(lake).config(Given()), limit=MAX_ROWS)
    when = charts.day(date.fromisoformat(found["date"]))
    lead = "".join(
        f"In the session of {when}, the most unusual news is of {row['name']}: "
        f"{charts.quoted(title)}"
        for row in found["companies"][:1]
        for title in row["headlines"][:1]
    )
    yield Panel(
        "Morning brief",
        "The companies with news in the latest session, the most unusual first. Tone runs from −1 "
        "to 1. Moves are less the market's. “moodlake brief --date” gives any other session.",
        [Choice("session", "Session", {found["date"]: list(_blocks(found))})],
        lead,
    )


def _blocks(found: Brief) -> Iterator[Block]:
    rows = [
        (
            row["name"],
            row["articles"],
            (row["usual_articles"], ".1f"),
            (row["sentiment"], "+.2f"),
            (row["move_before_pct"], "+.1f"),
            (row["move_pct"], "+.1f"),
            " ".join(map(charts.quoted, row["headlines"][:MAX_HEADLINES])),
        )
        for row in found["companies"]
    ]
    headers = ["Company", "Articles", "Usually", "Tone", "Move before, %", "Move, %"]
    headers.append(f"Up to {MAX_HEADLINES} of its headlines")
    yield Grid(headers, rows, "companies", MAX_COMPANIES, found["companies_with_news"])
    if events := found["events"]:
        listed = [
            (
                e["issue"],
                e["country"] or e["commodity"],
                len(e["reaches"]),
                ", ".join(e["reaches"]),
                charts.quoted(e["headline"]),
            )
            for e in events
        ]
        yield Heading("New supply-chain events")
        yield Grid(["Issue", "Where", "Companies", "Reaches", "First headline"], listed, "events")
    if edges := found["edges"]:
        yield Heading("New in this period's graph")
        pairs = [(" – ".join(edge["tickers"]), edge["weight"]) for edge in edges]
        yield Grid(["Pair", "Times with a shared emotion"], pairs, "pairs")
