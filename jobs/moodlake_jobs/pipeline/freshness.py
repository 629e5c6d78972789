"""Decides, without Spark, whether a stage has anything to do."""

import hashlib
import json
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime

from pydantic_core import to_jsonable_python

from moodlake_jobs.pipeline.stage import Stage
from moodlake_jobs.settings import Config
from moodlake_lakehouse.ingest.bronze.discovery import SourceFile
from moodlake_lakehouse.ingest.bronze.ledger import Ledger
from moodlake_lakehouse.ingest.silver.incremental import loads_to_retry
from moodlake_lakehouse.markets.calendar import calendar_release
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row


def last_runs(lake: Lake, only_done: bool = False) -> dict[str, Row]:
    """Returns each stage's latest run."""
    ranked = (
        "SELECT *, row_number() OVER (PARTITION BY stage ORDER BY started_at DESC) AS age FROM t"
    )
    if only_done:
        ranked += " WHERE status = 'done'"
    return {
        run["stage"]: run for run in lake.query(ops.RUNS, f"SELECT * FROM ({ranked}) WHERE age = 1")
    }


def versions(lake: Lake, tables: Iterable[Table]) -> dict[str, int]:
    found = {table.name: lake.version(table) for table in tables if not table.shared}
    return {name: version for name, version in found.items() if version is not None}


def shared_ids(lake: Lake, stage: Stage) -> dict[str, str]:
    """Returns the ids of the stage's shared results. Their versions cannot show a deletion."""
    shared = (t for t in stage.writes if t.shared and not t.name.startswith("ops."))
    return {table.name: lake.table_id(table) for table in shared if lake.exists(table)}


def fingerprint(stage: Stage, config: Config, lake: Lake) -> str:
    """Returns a hash of everything that the stage's output depends on.

    A table that was deleted and made again starts again at version 0, so its id counts too.
    """
    tables = [table for table in stage.inputs if lake.exists(table)]
    state = (
        stage.revision,
        versions(lake, tables),
        [lake.table_id(table) for table in tables],
        _settings(stage, config),
        stage.watches(config) if stage.watches else None,
    )
    return _digest(state)


def basis(stage: Stage, config: Config, lake: Lake) -> str:
    """Returns a hash of all that a stage's output depends on but its inputs' rows.

    A source's stage itself finds the files that its reading settings change.
    """
    tables = [table for table in stage.inputs + stage.writes if lake.exists(table)]
    watched = stage.watches(config) if stage.watches and not stage.source else None
    settings = _settings(stage, config)
    return _digest((stage.revision, list(map(lake.table_id, tables)), settings, watched))


def _settings(stage: Stage, config: Config) -> dict[str, object]:
    settings = {key: config.get(key) for key in stage.settings}
    if "market.calendar" in settings:
        settings["exchange_calendars"] = calendar_release()
    return settings


def run_to_build_on(stage: Stage, config: Config, lake: Lake) -> Row | None:
    """Returns the stage's last good run, unless its rules or its tables have changed since."""
    last = last_runs(lake, only_done=True).get(stage.name)
    usable = (
        last is not None
        and last.get("basis") == basis(stage, config, lake)
        and _outputs_are_intact(stage, last, lake)
    )
    return last if usable else None


def _outputs_are_intact(stage: Stage, last: Row, lake: Lake) -> bool:
    """Whether the stage's tables are as its `last` run, or a later stage's good run, left them."""
    if not set(last.get("shared_ids") or ()) <= set(shared_ids(lake, stage).items()):
        return False
    expected, found = dict(last["output_versions"]), versions(lake, stage.writes)
    if expected != found:
        for run in sorted(last_runs(lake, only_done=True).values(), key=lambda r: r["started_at"]):
            if run["started_at"] > last["started_at"]:
                expected |= {name: v for name, v in run["output_versions"] if name in expected}
    return expected == found


def _digest(state: object) -> str:
    encoded = json.dumps(to_jsonable_python(state), sort_keys=True)
    return hashlib.sha256(encoded.encode()).hexdigest()[:16]


def report_is_current(lake: Lake) -> bool:
    if not lake.report.exists():
        return False
    return datetime.fromtimestamp(lake.report.stat().st_mtime, UTC) > lake.updated_at(ops.RUNS)


def reason_it_cannot_run(
    stage: Stage, config: Config, exists: Callable[[Table], bool]
) -> str | None:
    """Returns the setting that turns the stage off, or the table that it lacks, in words."""
    if stage.switch and not config.get(stage.switch):
        return f"{stage.switch} is empty"
    needed = stage.reads + (stage.also_needs(config) if stage.also_needs else ())
    missing = [table.name for table in needed if not exists(table)]
    return f"needs {missing[0]}" if missing else None


def reason_to_skip(
    stage: Stage, config: Config, lake: Lake, files: Sequence[SourceFile], rebuild: bool = False
) -> str | None:
    if stage.step == "bronze" and stage.source:
        if last_runs(lake).get(stage.name, {}).get("status", "done") != "done":
            return None  # even with nothing to load, so that `status` sees the failure end
        if not files:
            given = config.get(f"sources.{stage.source}.paths")
            return "no files in the interval" if given else f"no --{stage.source} given"
        return None if Ledger(lake, stage.source).unseen(files) else "every file is already loaded"
    if obstacle := reason_it_cannot_run(stage, config, lake.exists):
        return obstacle
    if stage.source and loads_to_retry(Ledger(lake, stage.source)):
        return None
    last = last_runs(lake).get(stage.name)
    unchanged = (
        not rebuild
        and last is not None
        and last["status"] == "done"
        and last["fingerprint"] == fingerprint(stage, config, lake)
        # A killed run, or someone else, may have changed its tables since.
        and _outputs_are_intact(stage, last, lake)
    )
    return "its inputs and settings are unchanged" if unchanged else None
