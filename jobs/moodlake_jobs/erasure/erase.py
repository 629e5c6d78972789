"""Erases what the plans name from every file of the lake, and then rebuilds."""

import logging
from collections.abc import Collection

from moodlake_jobs.erasure.rebuild import dependent_stages, rebuild
from moodlake_jobs.erasure.requests import Plans, Request
from moodlake_jobs.report.page import write_report
from moodlake_jobs.settings import Config
from moodlake_lakehouse.erasure.apply import apply_plan
from moodlake_lakehouse.erasure.history import forget_cached_logs, purge_history
from moodlake_lakehouse.storage.catalog_lake import CatalogLake
from moodlake_lakehouse.storage.maintenance import maintain
from moodlake_lakehouse.storage.store import Store
from moodlake_lakehouse.tables import ops

log = logging.getLogger(__name__)


def erase(store: Store, config: Config, request: Request, plans: Plans) -> Exception | None:
    """Returns the error that stopped the rebuild, if one did. The caller holds the lock."""
    lake, failure = store.lake, None
    log.info("erasing from the tables")
    for plan in filter(None, plans.values()):
        apply_plan(store, plan, request.hash)
    lake.report.unlink(missing_ok=True)
    _purge(store, plans)  # now, since the rebuild may take hours
    try:
        rebuild(lake, config, plans)
    except Exception as error:  # the text must go all the same
        failure = error
    _purge(store, plans)  # the versions that the rebuild replaced were derived from the text
    if any(table.name.startswith("gold.") for table in lake.tables()):
        try:
            write_report(lake, lake.report)
        except Exception as error:  # the old report is gone, which is what matters here
            log.warning("The report could not be written again: %s", error)
    return failure


def _purge(store: Store, sources: Collection[str]) -> None:
    """Deletes the old versions of the tables that depend on `sources`, and all working files."""
    lake = store.lake
    log.info("deleting old versions")
    written = {table for stage in dependent_stages(sources) for table in stage.writes}
    for table in filter(lake.exists, {*written, ops.RUNS, ops.QUALITY_RESULTS}):
        if isinstance(lake, CatalogLake):
            maintain(store.spark, lake, table, retain_hours=0)
        else:
            purge_history(lake.path(table), lake.confirm_lock)
    forget_cached_logs(store.spark)
    for folder in (lake.root / name for name in ("_staging", "_scored", "_dry_run")):
        if folder.exists():
            folder.fs.rm(folder.path, recursive=True)
