"""`moodlake run`: loads files and brings every table up to date."""

from argparse import Namespace

from moodlake_jobs.cli.common import lake_of
from moodlake_jobs.dry_run import cost_estimate, estimate
from moodlake_jobs.findings.accounting import accounting
from moodlake_jobs.findings.changes import Snapshot
from moodlake_jobs.findings.details import stage_outcomes
from moodlake_jobs.findings.summary import run_summary
from moodlake_jobs.migrations import lake_config
from moodlake_jobs.pipeline.inputs import days_of
from moodlake_jobs.pipeline.stage import select
from moodlake_jobs.present.text import as_terminal
from moodlake_jobs.settings.loading import Given
from moodlake_jobs.stages import STAGES
from moodlake_jobs.update import update_lake
from moodlake_lakehouse.errors import BatchRefusedError
from moodlake_lakehouse.registry import KINDS
from moodlake_lakehouse.storage.lake import Lake


def main(arguments: Namespace) -> None:
    flags = {f"sources.{source}.paths": getattr(arguments, source) or [] for source in KINDS}
    inputs = {key: list(filter(None, paths)) for key, paths in flags.items() if any(paths)}
    given = Given.read(arguments.config, arguments.set, inputs)
    config = lake_config(Lake(arguments.lake), given)
    stages, days = select(STAGES, arguments.until, arguments.only), days_of(arguments.interval)
    lake = lake_of(arguments, config)
    if arguments.dry_run:
        scores_reviews = any(stage.name == "annotate_reviews" for stage in stages)
        usages = estimate(lake, config, days) if scores_reviews else []
        print(as_terminal(cost_estimate(usages, config)))
        return
    # A rebuild must not depend on reading the tables that it may be there to mend.
    before = Snapshot() if arguments.no_report or arguments.rebuild else Snapshot.of(lake)
    try:
        outcomes = update_lake(
            lake,
            given,
            config,
            stages,
            days,
            arguments.save_settings,
            rebuild=arguments.rebuild,
            with_report=not arguments.no_report,
        )
    except BatchRefusedError:
        print(accounting(lake))
        raise
    if arguments.no_report:
        print(as_terminal(*stage_outcomes(outcomes)))
    else:
        print(run_summary(lake, outcomes, before, arguments.verbose))
