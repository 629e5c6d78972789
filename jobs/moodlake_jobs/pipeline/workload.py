"""Tells, before Spark starts, whether a run only adds a few rows to a lake."""

from collections.abc import Mapping, Sequence

from moodlake_jobs.pipeline.freshness import run_to_build_on
from moodlake_jobs.pipeline.stage import Stage
from moodlake_jobs.settings import Config
from moodlake_lakehouse.ingest.bronze.discovery import SourceFile, SourceTable
from moodlake_lakehouse.ingest.bronze.ledger import Ledger
from moodlake_lakehouse.spark.tuning import SMALL_BYTES
from moodlake_lakehouse.storage.lake import Lake

MAX_NEW_ROWS = 200_000
MAX_TABLE_ROWS = 2_000_000  # an update scans their keys


def is_small_update(
    stages: Sequence[Stage], config: Config, lake: Lake, files: Mapping[str, Sequence[SourceFile]]
) -> bool:
    """Whether the new files are small, and no stage has many rows to catch up on or redo."""
    new = [
        f for source, given in files.items() if given for f in Ledger(lake, source).unseen(given)
    ]
    # A table's or a DataFrame's size is not known yet.
    if any(isinstance(f, SourceTable) for f in new) or sum(f.size for f in new) >= SMALL_BYTES:
        return False
    return all(_has_few_rows_due(stage, config, lake) for stage in stages if stage.reads)


def _has_few_rows_due(stage: Stage, config: Config, lake: Lake) -> bool:
    if (rows := lake.rows(stage.reads[0])) <= MAX_NEW_ROWS:
        return True
    last = run_to_build_on(stage, config, lake) if rows <= MAX_TABLE_ROWS else None
    return last is not None and rows - last["rows_in"] <= MAX_NEW_ROWS
