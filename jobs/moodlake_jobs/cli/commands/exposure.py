"""`moodlake exposure`: who would gain or lose by a disruption of a country or a commodity."""

from argparse import Namespace

from moodlake_jobs.cli.common import as_last_run
from moodlake_jobs.cli.companies import read_watchlist, warn_if_stale
from moodlake_jobs.cli.names import find
from moodlake_jobs.findings.accounting import synthetic_warning
from moodlake_jobs.markets.news import gazetteer
from moodlake_jobs.markets.supply_chain.exposure import exposure_as_blocks, read_exposure
from moodlake_jobs.present.output import print_result
from moodlake_jobs.present.text import as_terminal
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.markets.supply_chain.tables import COMPANY_EXPOSURES


def main(arguments: Namespace) -> None:
    config, lake = as_last_run(arguments)
    assert lake
    if not lake.exists(COMPANY_EXPOSURES):
        raise InputError(f"{lake} has no {COMPANY_EXPOSURES.name} yet. Run it, with --news.")
    known = gazetteer(config)
    if arguments.country is not None:
        kind, typed, spellings = "country", arguments.country, known.country_spellings()
    else:
        kind, typed, spellings = "commodity", arguments.commodity, known.commodity_spellings()
    name = spellings[find(typed.lower(), spellings, kind)]
    found = read_exposure(lake, kind, name, read_watchlist(lake, arguments.watchlist))
    warn_if_stale(lake, "supply_chain")
    found["synthetic"] = bool(synthetic_warning(lake))
    print_result(arguments, found, lambda result: as_terminal(exposure_as_blocks(result)))
