"""`moodlake company`: a company's main stories in a period, with its tone and its price."""

from argparse import Namespace

from moodlake_jobs.cli.common import as_last_run
from moodlake_jobs.cli.companies import find_company, warn_if_stale
from moodlake_jobs.findings.accounting import synthetic_warning
from moodlake_jobs.markets.companies.findings import story_as_blocks
from moodlake_jobs.markets.companies.story import read_story
from moodlake_jobs.present.output import print_result
from moodlake_jobs.present.text import as_terminal
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.markets.companies import COMPANY_HEADLINES


def main(arguments: Namespace) -> None:
    config, lake = as_last_run(arguments)
    assert lake
    if not lake.exists(COMPANY_HEADLINES):
        raise InputError(f"{lake} has no {COMPANY_HEADLINES.name} yet. Run it, with --news.")
    since, until = arguments.since, arguments.until
    if since and until and since > until:
        raise InputError(f"--from {since} is after --to {until}.")
    story = read_story(lake, find_company(lake, config, arguments.ticker), since, until)
    warn_if_stale(lake, "company_headlines")
    story["synthetic"] = bool(synthetic_warning(lake))
    print_result(arguments, story, lambda result: as_terminal(story_as_blocks(result)))
