"""`moodlake brief`: what the news says of each company in one session."""

import logging
import re
from argparse import Namespace
from pathlib import Path

from moodlake_jobs.cli.common import as_last_run
from moodlake_jobs.findings.accounting import synthetic_warning
from moodlake_jobs.markets.signals.brief import brief_as_lists, first_few, read_brief
from moodlake_jobs.pipeline.state import stage_states
from moodlake_jobs.present.output import print_result
from moodlake_jobs.present.text import as_markdown, as_terminal
from moodlake_jobs.present.wording import printable
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.markets.news.tables import UNIVERSE
from moodlake_lakehouse.markets.prices import RETURNS
from moodlake_lakehouse.markets.sources.prices import PRICES
from moodlake_lakehouse.markets.universe import short_name
from moodlake_lakehouse.markets.universe_files import listed_tickers
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import rows_with

log = logging.getLogger(__name__)


def main(arguments: Namespace) -> None:
    config, lake = as_last_run(arguments)
    assert lake
    watchlist = _watched(lake, arguments.watchlist) if arguments.watchlist else None
    brief = read_brief(lake, config, arguments.date, watchlist)
    if arguments.date and brief["date"] != str(arguments.date):
        log.warning("%s has no news of a company, so this is the next session.", arguments.date)
    if not (state := stage_states(lake, STAGES)["company_signals"]).is_fresh:
        log.warning("The signals are %s.", state)
    if lake.exists(PRICES) and not lake.exists(RETURNS):
        log.warning("The moves are left out until a run has made silver.returns.")
    brief["synthetic"] = bool(synthetic_warning(lake))
    render = as_markdown if arguments.markdown else as_terminal
    print_result(arguments, brief, lambda result: render(brief_as_lists(result)))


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
        log.warning("The lake does not track %s.", printable(first_few(unknown)))
    return watched
