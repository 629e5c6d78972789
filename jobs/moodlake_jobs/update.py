"""Brings a lake up to date: its tables, and then its report."""

import logging
from collections.abc import Sequence
from datetime import date

from moodlake_jobs.pipeline.freshness import report_is_current
from moodlake_jobs.pipeline.runner import Outcome, Runner
from moodlake_jobs.pipeline.stage import Stage
from moodlake_jobs.settings import Config
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.tables import ops

log = logging.getLogger(__name__)


def update_lake(
    lake: Lake, config: Config, stages: Sequence[Stage], days: Sequence[date] | None = None
) -> list[Outcome]:
    return Runner(lake, config, days).run(stages, then=lambda: _refresh_report(lake, stages))


def _refresh_report(lake: Lake, stages: Sequence[Stage]) -> None:
    # A scheduler runs one stage a task, and the early ones change nothing in the report.
    early = len(stages) == 1 and stages[0].step not in ("gold", "train")
    if early or not lake.exists(ops.RUNS) or report_is_current(lake):
        return
    from moodlake_jobs.report.page import write_report

    try:
        write_report(lake, lake.report)
    except Exception as error:  # failing here would make a scheduler rerun finished stages
        log.warning("The tables are up to date, but the report is not: %s", error)
