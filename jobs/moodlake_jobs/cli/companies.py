"""Finds the companies that a user named, for the commands that read about markets."""

import logging
import re
from pathlib import Path

from moodlake_jobs.cli.names import find
from moodlake_jobs.pipeline.state import stage_states
from moodlake_jobs.present.wording import first_few, printable
from moodlake_jobs.settings import Config
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.markets.news.tables import UNIVERSE
from moodlake_lakehouse.markets.universe import short_name
from moodlake_lakehouse.markets.universe_files import listed_tickers, load_universe
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, rows_with

log = logging.getLogger(__name__)


def _plain(text: str) -> str:
    return re.sub(r"[\W_]", "", short_name(text.strip()).casefold())


def _tracked(lake: Lake) -> dict[str, Row]:
    """Returns the companies' rows of silver.universe, under their plain names and tickers."""
    companies = rows_with(lake, UNIVERSE, "kind", "company")
    return {_plain(row[column]): row for column in ("name", "entity") for row in companies}


def find_company(lake: Lake, config: Config, typed: str) -> Row:
    """Returns the company with this ticker or name, or else with such a former one or alias."""
    tracked = _tracked(lake)
    if _plain(typed) in tracked:
        return tracked[_plain(typed)]
    known = {
        name: tracked[_plain(company.ticker)]
        for company in load_universe(config.universe).companies
        for name in (company.ticker, *company.other_tickers, *company.names)
        if _plain(company.ticker) in tracked
    }
    return known[find(typed, known, "company")]


def read_watchlist(lake: Lake, file: Path | None) -> set[str] | None:
    """Returns the tracked tickers that the file lists, by ticker or name, and warns of the rest."""
    if file is None:
        return None
    tracked, listed = _tracked(lake), listed_tickers(file)
    watched = {tracked[_plain(each)]["entity"] for each in listed if _plain(each) in tracked}
    if not watched:
        raise InputError(
            f"{file} lists no company that the lake tracks. To track others: --set universe=FILE"
        )
    if unknown := [each for each in listed if _plain(each) not in tracked]:
        log.warning("The lake does not track %s.", printable(first_few(unknown)))
    return watched


def warn_if_stale(lake: Lake, stage: str) -> None:
    if not (state := stage_states(lake, STAGES)[stage]).is_fresh:
        log.warning("The tables of the stage %s are %s.", stage, state)
