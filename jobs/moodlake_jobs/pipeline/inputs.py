"""Finds a run's input files, and tells before Spark starts whether they add little to the lake."""

import logging
import re
from collections.abc import Mapping, Sequence
from datetime import date, datetime, timedelta

from moodlake_jobs.pipeline.run_log import run_to_build_on
from moodlake_jobs.pipeline.stage import Stage
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.ingest.bronze.discovery import SourceFile, SourceTable
from moodlake_lakehouse.ingest.bronze.ledger import Ledger
from moodlake_lakehouse.registry import find_files
from moodlake_lakehouse.spark.tuning import SMALL_BYTES
from moodlake_lakehouse.storage.lake import Lake

log = logging.getLogger(__name__)

MAX_DAYS = 3660
# The limits of a small update.
MAX_NEW_ROWS = 200_000
MAX_TABLE_ROWS = 5_000_000  # an update scans their keys

_DATE = re.compile(r"\{date(?::([^{}]+))?\}")


def days_of(interval: Sequence[str | date] | None) -> list[date] | None:
    """Returns every day that the interval touches, in its own time zone."""
    if interval is None:
        return None
    try:
        first, last = (datetime.fromisoformat(str(end)).date() for end in interval)
    except ValueError:
        raise InputError("--interval takes a start and an end, such as 2024-03-01.") from None
    if not 0 <= (last - first).days < MAX_DAYS:
        raise InputError(f"--interval must run forwards, over at most {MAX_DAYS:,} days.")
    return [first + timedelta(n) for n in range((last - first).days + 1)]


def find_inputs(source: str, config: Config, days: Sequence[date] | None) -> list[SourceFile]:
    """Returns the files and tables that the source's paths name, and warns of any left out."""
    paths, of_days = fill_dates(config.get(f"sources.{source}.paths"), days)
    files, others = find_files(paths, if_present=of_days)
    if of_days and not files:
        log.warning("--%s: no files for the interval, such as %s", source, of_days[-1])
    if others:
        names = ", ".join(path.name for path in others[:5])
        log.warning("--%s: left out %d files of other kinds: %s", source, len(others), names)
    return files


def fill_dates(paths: Sequence[str], days: Sequence[date] | None) -> tuple[list[str], list[str]]:
    """Returns (required paths, optional daily paths). With no days, {date} becomes a wildcard."""
    if days is None:
        return list(map(_for_any_day, paths)), []
    dated = [path for path in paths if _DATE.search(path)]
    filled = (_for_day(day, path) for path in dated for day in days)
    return [path for path in paths if path not in dated], list(dict.fromkeys(filled))


def _for_day(day: date, path: str) -> str:
    return _DATE.sub(lambda found: day.strftime(_date_format(found)), path)


def _for_any_day(path: str) -> str:
    return _DATE.sub(lambda found: re.sub("%.", "*", _date_format(found)), path)


def _date_format(found: re.Match[str]) -> str:
    return found[1] or "%Y-%m-%d"


def is_small_update(
    stages: Sequence[Stage], config: Config, lake: Lake, files: Mapping[str, Sequence[SourceFile]]
) -> bool:
    """Whether the new files are small, and no stage has many rows to catch up on or redo."""
    new: list[SourceFile] = []
    for source, given in files.items():
        if given:
            new += Ledger(lake, source).unseen(given)
    is_unknown = any(isinstance(f, SourceTable) and not f.size for f in new)  # as in a catalog
    if is_unknown or sum(f.size for f in new) >= SMALL_BYTES:
        return False
    return all(_has_few_rows_due(stage, config, lake) for stage in stages if stage.reads)


def _has_few_rows_due(stage: Stage, config: Config, lake: Lake) -> bool:
    if (rows := lake.rows(stage.reads[0])) <= MAX_NEW_ROWS:
        return True
    last = run_to_build_on(stage, config, lake) if rows <= MAX_TABLE_ROWS else None
    return last is not None and rows - last["rows_in"] <= MAX_NEW_ROWS
