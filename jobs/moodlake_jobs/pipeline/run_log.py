"""Reads ops.runs, and computes the versions and hashes that a stage's row there is compared by."""

import hashlib
import json
from collections.abc import Iterable
from datetime import UTC, datetime

from pydantic_core import to_jsonable_python

from moodlake_jobs.pipeline.stage import Stage
from moodlake_jobs.settings import Config
from moodlake_lakehouse.markets.calendar import calendar_release
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row


def last_runs(lake: Lake, only_done: bool = False) -> dict[str, Row]:
    """Returns each stage's latest run, or its latest successful one."""
    ranked = (
        "SELECT *, row_number() OVER (PARTITION BY stage ORDER BY started_at DESC) AS age FROM t"
    )
    if only_done:
        ranked += " WHERE status = 'done'"
    return {
        run["stage"]: run for run in lake.query(ops.RUNS, f"SELECT * FROM ({ranked}) WHERE age = 1")
    }


def report_is_current(lake: Lake) -> bool:
    if not lake.report.exists():
        return False
    return datetime.fromtimestamp(lake.report.stat().st_mtime, UTC) > lake.updated_at(ops.RUNS)


def versions(lake: Lake, tables: Iterable[Table]) -> dict[str, int]:
    found = {table.name: lake.version(table) for table in tables if not table.shared}
    return {name: version for name, version in found.items() if version is not None}


def shared_ids(lake: Lake, stage: Stage) -> dict[str, str]:
    """Returns the ids of the results that other stages write too, to tell if one is deleted."""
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
    """Returns a hash of everything that the stage's output depends on, except its inputs' rows.

    It leaves out a source's reading settings, as silver itself finds the files that they change.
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
    """Returns the stage's last successful run, unless its basis or its tables have changed."""
    last = last_runs(lake, only_done=True).get(stage.name)
    usable = (
        last is not None
        and last.get("basis") == basis(stage, config, lake)
        and outputs_are_intact(stage, last, lake)
    )
    return last if usable else None


def outputs_are_intact(stage: Stage, last: Row, lake: Lake) -> bool:
    """Whether the stage's tables are as its `last` run, or a later successful run, left them."""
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
