"""Erases what a request names from every file of the lake, and then rebuilds.

The caller holds the lock. Each step can be repeated, and the journal says that some are left.
"""

import logging
from collections.abc import Callable, Collection
from dataclasses import replace

from moodlake_jobs.erasure.rebuild import dependent_stages, rebuild
from moodlake_jobs.erasure.requests import Plans, Request, make_plans
from moodlake_jobs.pipeline import erasure_journal as journal
from moodlake_jobs.pipeline.engines import refuse_connect
from moodlake_jobs.settings import Config
from moodlake_lakehouse.erasure.apply import apply_plan
from moodlake_lakehouse.erasure.history import forget_cached_logs, purge_history
from moodlake_lakehouse.errors import UnmatchedRequestError
from moodlake_lakehouse.registry.tables import existing_tables
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.catalog_lake import CatalogLake
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.maintenance import maintain
from moodlake_lakehouse.storage.store import Store

log = logging.getLogger(__name__)


def begin(lake: Lake, config: Config, request: Request, store: Callable[[], Store]) -> Plans:
    """Enters the request in the journal, and returns the plans for what is left to do."""
    for entry in journal.unfinished(lake):
        if entry.request == request.entry.request and entry.erased_from:
            return dict.fromkeys(entry.erased_from)
    journal.write(lake, request.entry)
    try:
        return make_plans(lake, config, request, store)
    except UnmatchedRequestError:
        journal.withdraw(lake, request.entry)
        raise


def finish_erasures(
    lake: Lake, config: Config, store: Callable[[], Store], other_than: Request | None = None
) -> None:
    """Finishes the erasures that were killed. With none, it starts no Spark."""
    for entry in journal.unfinished(lake):
        if other_than and entry.request == other_than.entry.request:
            continue
        refuse_connect("The unfinished `moodlake erase` of this lake")
        log.warning("An earlier erase did not finish, so it is finished first.")
        request = Request(entry, entry.file)
        try:
            plans = begin(lake, config, request, store)
        except UnmatchedRequestError as error:
            log.warning("That erase is dropped. %s", error)
            continue
        if failure := erase(store(), config, request, plans):
            log.warning("The erasure is done, but its rebuild stopped: %.2000s", failure)


def erase(store: Store, config: Config, request: Request, plans: Plans) -> Exception | None:
    """Carries out the plans. Returns the error that stopped the rebuild, if one did."""
    from moodlake_jobs.findings.report import write_report

    lake, failure = store.lake, None
    log.info("erasing from the tables")
    lake.report.unlink(missing_ok=True)
    for plan in filter(None, plans.values()):
        apply_plan(store, plan, request.entry.request)
    journal.write(lake, replace(request.entry, erased_from=list(plans)))
    _purge(store, plans)  # now, since the rebuild may take hours
    try:
        rebuild(lake, config, plans)
    except Exception as error:  # the text must go all the same
        failure = error
    _purge(store, plans)  # the versions that the rebuild replaced were derived from the text
    journal.finish(lake, request.entry)
    if any(table.name.startswith("gold.") for table in existing_tables(lake)):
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
