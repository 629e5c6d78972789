"""Whether a lake's results are out of date, for `status` and the report."""

from collections.abc import Mapping

from moodlake_jobs.pipeline.freshness import versions
from moodlake_jobs.pipeline.stage import run_order, upstream
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row

FRESH = "fresh"


def table_states(lake: Lake, runs: Mapping[str, Row]) -> dict[str, str]:
    """Returns "fresh" or "stale: <reason>" by table name, given each stage's latest run.

    A table is stale if its stage failed, its inputs have changed, or an upstream stage is stale.
    """
    stale: set[str] = set()
    states: dict[str, str] = {}
    for stage in run_order(STAGES):
        run = runs.get(stage.name)
        if run and run["status"] != "done":
            state = f"stale: {_failure(run)}"
        elif run and dict(run["input_versions"]) != versions(lake, stage.inputs):
            state = "stale: its inputs have changed"
        elif behind := [other.name for other in upstream(stage, STAGES) if other.name in stale]:
            state = f"stale: waits for {behind[0]}"
        else:
            state = FRESH
        if state != FRESH:
            stale.add(stage.name)
        for table in stage.writes if run else ():
            tracked = not table.shared or table.name.startswith("gold.")
            if tracked and states.get(table.name, FRESH) == FRESH:
                states[table.name] = state
    return states


def stale_reason(lake: Lake, runs: Mapping[str, Row], states: Mapping[str, str]) -> str:
    """Returns a message naming the failed stages and the stale gold tables, or "" if none."""
    latest = (runs[stage.name] for stage in run_order(STAGES) if stage.name in runs)
    failed = [_failure(run) for run in latest if run["status"] != "done"]
    gold = [table.name for table in lake.tables() if table.name.startswith("gold.")]
    stale = [name for name in gold if states.get(name, FRESH) != FRESH]
    sentences = [f"In its last run, {failure}." for failure in failed]
    if stale:
        sentences.append(f"Gold is stale: {', '.join(stale)}.")
    return " ".join(sentences)


def _failure(run: Row) -> str:
    return f"{run['stage']} {run['status'].replace('_', ' ')}"
