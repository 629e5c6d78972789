"""`moodlake status`: reads the Delta logs and the ops tables, with no JVM."""

from argparse import Namespace
from collections.abc import Sequence
from datetime import UTC, datetime

from moodlake_jobs.cli.common import lake_of
from moodlake_jobs.findings.accounting import accounting, synthetic_warning
from moodlake_jobs.pipeline.state import failures, stage_states, stale_reason, table_states
from moodlake_jobs.present.output import as_table, sections
from moodlake_jobs.present.wording import printable
from moodlake_jobs.stages import STAGES, pipelines
from moodlake_lakehouse.errors import StaleError
from moodlake_lakehouse.ingest.tables import QUARANTINE
from moodlake_lakehouse.registry import require_tables
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row


def main(arguments: Namespace) -> None:
    report, stale = status(lake_of(arguments), arguments.max_age)
    print(report, flush=True)
    if stale:
        raise StaleError(stale)


def status(lake: Lake, max_age_hours: float | None) -> tuple[str, str | None]:
    """Returns the text to print, and the reason that the lake is stale, if it is."""
    tables, states = require_tables(lake), stage_states(lake, STAGES)
    of_table = {name: str(state) for name, state in table_states(states).items()}
    rows = [
        (t.name, lake.rows(t), lake.version(t), lake.updated_at(t), of_table.get(t.name, ""))
        for t in tables
    ]
    reasons = lake.query(
        QUARANTINE,
        "SELECT source, reason, count(*) AS n FROM t GROUP BY 1, 2 ORDER BY source, n DESC, reason",
    )
    counted = [(row["source"], row["reason"], row["n"]) for row in reasons]
    quarantine = as_table(["Quarantine", "Reason", "Rows"], counted, counts=True)
    report = sections(
        synthetic_warning(lake),
        as_table(["Table", "Rows", "Version", "Updated (UTC)", "Freshness"], rows, counts=True),
        accounting(lake),
        quarantine if reasons else "The quarantine is empty.",
        _last_run([state.last_run for state in states.values() if state.last_run]),
        *(_error(state.last_run) for state in failures(states) if state.last_run),
    )
    gold = [table for table in tables if table.name.startswith("gold.")]
    return report, stale_reason(lake, states) or _too_old(lake, gold, max_age_hours)


def _too_old(lake: Lake, gold: list[Table], max_age_hours: float | None) -> str | None:
    """Returns a message if a pipeline's gold tables are older than --max-age."""
    if max_age_hours is None:
        return None
    if not gold:
        return "There is no gold yet."
    for name, stages in pipelines().items():
        if own := [table for stage in stages for table in stage.writes if table in gold]:
            hours = (datetime.now(UTC) - max(map(lake.updated_at, own))).total_seconds() / 3600
            if hours > max_age_hours:
                return f"Gold is stale: the {name} tables last changed {hours:.1f} hours ago."
    return None


def _last_run(runs: Sequence[Row]) -> str:
    if not runs:
        return ""
    ordered = sorted(runs, key=lambda run: run["started_at"])
    latest = [run for run in ordered if run["run_id"] == ordered[-1]["run_id"]]
    rows = [(run["stage"], run["status"], round(run["seconds"]), run["rows_out"]) for run in latest]
    return "\n".join(
        [
            f"Last run that did work: {latest[0]['started_at']:%Y-%m-%d %H:%M:%S} UTC",
            as_table(["Stage", "Status", "Seconds", "Rows out"], rows, counts=True),
        ]
    )


def _error(run: Row) -> str:
    lines = map(printable, (run["error"] or "").splitlines())
    return "\n".join([f"Why {run['stage']} stopped:", *lines])
