"""`moodlake brief`: the market, the largest story and the companies in the news of one session."""

import logging
from argparse import Namespace

from moodlake_jobs.cli.common import as_last_run
from moodlake_jobs.cli.companies import read_watchlist, warn_if_stale
from moodlake_jobs.findings.accounting import synthetic_warning
from moodlake_jobs.markets.brief.findings import brief_as_lists
from moodlake_jobs.markets.brief.reading import read_brief
from moodlake_jobs.markets.names import CompanyNames
from moodlake_jobs.present.output import print_result
from moodlake_jobs.present.text import as_markdown, as_terminal
from moodlake_lakehouse.markets.companies import COMPANY_RETURNS
from moodlake_lakehouse.markets.sources.prices import PRICES

log = logging.getLogger(__name__)


def main(arguments: Namespace) -> None:
    config, lake = as_last_run(arguments)
    assert lake
    watchlist = read_watchlist(lake, arguments.watchlist)
    brief = read_brief(lake, config, arguments.date, watchlist)
    warn_if_stale(lake, "company_signals")
    if lake.exists(PRICES) and not lake.exists(COMPANY_RETURNS):
        log.warning("The moves are left out until a run has made gold.company_returns.")
    brief["synthetic"] = bool(synthetic_warning(lake))
    names = CompanyNames(lake)
    render = as_markdown if arguments.markdown else as_terminal
    print_result(arguments, brief, lambda result: render(brief_as_lists(result, names)))
