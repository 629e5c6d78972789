"""`moodlake brief`: what the news says of each company in one session."""

import logging
import re
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from moodlake_jobs.cli.common import as_last_run, print_result
from moodlake_jobs.pipeline.freshness import last_runs
from moodlake_jobs.pipeline.staleness import FRESH, stage_states
from moodlake_jobs.present.output import clipped, figure, printable, sections
from moodlake_jobs.summaries.accounting import synthetic_warning
from moodlake_jobs.summaries.brief import Brief, read_brief
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.markets.company_names import short_name
from moodlake_lakehouse.markets.news.tables import UNIVERSE
from moodlake_lakehouse.markets.prices import RETURNS
from moodlake_lakehouse.markets.sources.prices import PRICES
from moodlake_lakehouse.markets.universe_files import listed_tickers
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, rows_with

log = logging.getLogger(__name__)

SHOWN = 8  # events, edges, and the companies of an event


def main(arguments: Namespace) -> None:
    config, lake = as_last_run(arguments)
    assert lake
    watchlist = _watched(lake, arguments.watchlist) if arguments.watchlist else None
    brief = read_brief(lake, config, arguments.date, watchlist)
    if arguments.date and brief["date"] != str(arguments.date):
        log.warning("%s has no news of a company, so this is the next session.", arguments.date)
    if (state := stage_states(lake, last_runs(lake))["company_signals"]) != FRESH:
        log.warning("The signals are %s.", state)
    if lake.exists(PRICES) and not lake.exists(RETURNS):
        log.warning("The moves are left out until a run has made silver.returns.")
    print_result(arguments, brief | {"synthetic": bool(synthetic_warning(lake))}, describe)


def _watched(lake: Lake, file: Path) -> set[str]:
    """Returns the tracked tickers that the file lists, by ticker or name, and warns of the rest."""

    def plain(text: str) -> str:
        return re.sub(r"[\W_]", "", short_name(text).casefold())

    companies = rows_with(lake, UNIVERSE, "kind", "company")
    known = {
        plain(row[column]): row["entity"] for column in ("name", "entity") for row in companies
    }
    listed = listed_tickers(file)
    if not (watched := {known[plain(each)] for each in listed if plain(each) in known}):
        raise InputError(
            f"{file} lists no company that the lake tracks. To track others: --set universe=FILE"
        )
    if unknown := [each for each in listed if plain(each) not in known]:
        log.warning("The lake does not track %s.", printable(_some(unknown)))
    return watched


def describe(brief: Brief) -> str:
    companies, events, edges = brief["companies"], brief["events"], brief["edges"]
    title = f"The session of {brief['date']}{' (SYNTHETIC DATA)' * brief['synthetic']}"
    total = brief["companies_with_news"]
    count = f"{len(companies)} of the {total} companies with news, the most unusual first"
    pairs = _some([" – ".join(edge["tickers"]) for edge in edges])
    return sections(
        f"{title}: {count if companies else 'no news of these companies'}",
        *map(_company, companies),
        "Moves are less the market's." * any(c["move_before_pct"] is not None for c in companies),
        "\n".join([f"New supply-chain events: {len(events)}", *map(_event, events[:SHOWN])]),
        printable(f"New in the graph of the period from {edges[0]['since']}: {pairs}")
        if edges
        else "",
    )


def _company(row: Row) -> str:
    usual = figure(row["usual_articles"], ".1f")
    moves = {"the session before": row["move_before_pct"], "this session": row["move_pct"]}
    facts = [
        f"articles {row['articles']}" + f" (usually {usual})" * bool(usual),
        f"tone {figure(row['sentiment'], '+.2f') or 'unknown'}",
        *(f"{move:+.1f}% {when}" for when, move in moves.items() if move is not None),
    ]
    heading = printable(f"{row['ticker']} {row['name']}: {', '.join(facts)}")
    return "\n".join([heading, *(f"  {clipped(each, 120)}" for each in row["headlines"])])


def _event(row: Row) -> str:
    what = ", ".join(filter(None, (row["issue"], row["country"], row["commodity"])))
    reach = f"\n    reaches {printable(_some(row['reaches']))}" * bool(row["reaches"])
    return f"  {printable(what)}: {clipped(row['headline'], 100)}{reach}"


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:SHOWN]) + f" and {len(names) - SHOWN} more" * (len(names) > SHOWN)
