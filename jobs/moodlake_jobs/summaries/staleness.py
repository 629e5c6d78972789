"""Whether a lake's results are out of date, for `status` and the report."""

from collections.abc import Mapping

from moodlake_jobs.pipeline.freshness import versions
from moodlake_jobs.pipeline.stage import run_order, upstream
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row

FRESH = "fresh"


def stage_states(lake: Lake, runs: Mapping[str, Row]) -> dict[str, str]:
    """Returns "fresh" or "stale: <reason>" by stage name, given each stage's latest run.

    A stage is stale if it failed, its inputs have changed, or an upstream stage is stale.
    """
    now = versions(lake, {t for stage in STAGES if stage.name in runs for t in stage.inputs})
    states: dict[str, str] = {}
    for stage in run_order(STAGES):
        run = runs.get(stage.name)
        inputs = {table.name: now[table.name] for table in stage.inputs if table.name in now}
        if run and run["status"] != "done":
            state = f"stale: {_failure(run)}"
        elif run and dict(run["input_versions"]) != inputs:
            state = "stale: its inputs have changed"
        elif behind := [s.name for s in upstream(stage, STAGES) if states[s.name] != FRESH]:
            state = f"stale: waits for {behind[0]}"
        else:
            state = FRESH
        states[stage.name] = state
    return states


def table_states(lake: Lake, runs: Mapping[str, Row]) -> dict[str, str]:
    """Returns the state of each table's stage, by table name."""
    of_stage = stage_states(lake, runs)
    states: dict[str, str] = {}
    for stage in run_order(STAGES):
        for table in stage.writes if stage.name in runs else ():
            tracked = not table.shared or table.name.startswith("gold.")
            if tracked and states.get(table.name, FRESH) == FRESH:
                states[table.name] = of_stage[stage.name]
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
