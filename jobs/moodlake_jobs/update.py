"""Brings a lake up to date: its tables, and then its report."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date

from moodlake_jobs.erasure.erase import finish_erasures
from moodlake_jobs.pipeline.freshness import report_is_current
from moodlake_jobs.pipeline.runner import Frames, Outcome, Runner
from moodlake_jobs.pipeline.stage import Stage
from moodlake_jobs.settings import Config, stored
from moodlake_jobs.settings.differences import describe_differences
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.errors import GateError
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.tables import ops

log = logging.getLogger(__name__)


def update_lake(
    lake: Lake,
    config: Config,
    stages: Sequence[Stage],
    days: Sequence[date] | None = None,
    save_settings: bool = False,
    frames: Frames | None = None,
    rebuild: bool = False,
) -> list[Outcome]:
    """Runs the stages that have something to do, and returns each stage's outcome."""
    runner = Runner(lake, config, days, frames, rebuild)
    runner.prepare(stages)
    with lake.lock(), _tracking_settings(lake, config, save_settings):
        finish_erasures(lake, config, lambda: runner.store)
        outcomes = runner.run(stages, to_check=STAGES)
        _refresh_report(lake, stages)
    return outcomes


@contextmanager
def _tracking_settings(lake: Lake, config: Config, save: bool) -> Iterator[None]:
    """Says how the settings differ from the last run's, and afterwards stores them in the lake."""
    if last := stored.last_run_record(lake):
        now = stored.storable_settings(config)
        if differences := describe_differences(last["settings"], now):
            log.warning("\n  ".join(["These settings differ from the last run's:", *differences]))
    try:
        yield
    except GateError:  # other errors may come from a bad setting, which should not be stored
        stored.record_last_run(lake, config)
        raise
    stored.record_last_run(lake, config)
    for note in stored.save_defaults(lake, config) if save else ():
        log.warning("--save-settings: %s", note)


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
