"""Whether a lake's results are out of date, for `status` and the report."""

from collections.abc import Mapping

from moodlake_jobs.pipeline import erasure_journal
from moodlake_jobs.pipeline.bookkeeping import erasures_problem, ledger_problem
from moodlake_jobs.pipeline.freshness import reason_it_cannot_run, versions
from moodlake_jobs.pipeline.stage import run_order, upstream
from moodlake_jobs.settings.loading import Given
from moodlake_jobs.settings.memory import read_memory
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.registry.sources import KINDS
from moodlake_lakehouse.registry.tables import existing_tables
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row

FRESH = "fresh"
_STALE = "stale: "
_OFF = "off, not updated: "


def is_stale(state: str) -> bool:
    return state.startswith(_STALE)


def is_off(state: str) -> bool:
    return state.startswith(_OFF)


def stage_states(lake: Lake, runs: Mapping[str, Row]) -> dict[str, str]:
    """Returns by stage name whether it is fresh, stale or off, given each stage's latest run.

    A stage is off if it has run before, and the next run would leave it out. Otherwise it is stale
    if it failed, its inputs have changed, or an upstream stage is stale.
    """
    now = versions(lake, {t for stage in STAGES if stage.name in runs for t in stage.inputs})
    left_out = _stages_left_out(lake)
    states: dict[str, str] = {}
    for stage in run_order(STAGES):
        run = runs.get(stage.name)
        inputs = {table.name: now[table.name] for table in stage.inputs if table.name in now}
        if run and stage.name in left_out:
            state = _OFF + left_out[stage.name]
        elif run and run["status"] != "done":
            state = _STALE + _failure(run)
        elif run and dict(run["input_versions"]) != inputs:
            state = f"{_STALE}its inputs have changed"
        elif behind := [s.name for s in upstream(stage, STAGES) if is_stale(states[s.name])]:
            state = f"{_STALE}waits for {behind[0]}"
        else:
            state = FRESH
        states[stage.name] = state
    return states


def table_states(states: Mapping[str, str], runs: Mapping[str, Row]) -> dict[str, str]:
    """Returns each table's state by its name, given the stages' states.

    A table that several stages write is stale if any of them is, and off only if all are.
    """
    of_writers: dict[str, list[str]] = {}
    for stage in run_order(STAGES):
        for table in stage.writes if stage.name in runs else ():
            if not table.shared or table.name.startswith("gold."):
                of_writers.setdefault(table.name, []).append(states[stage.name])
    return {
        name: min(found, key=lambda state: (not is_stale(state), is_off(state)))
        for name, found in of_writers.items()
    }


def failed_runs(states: Mapping[str, str], runs: Mapping[str, Row]) -> list[Row]:
    """Returns the latest runs that failed, in run order, unless their stage is now off."""
    latest = (runs[name] for name, state in states.items() if name in runs and not is_off(state))
    return [run for run in latest if run["status"] != "done"]


def stale_reason(lake: Lake, states: Mapping[str, str], runs: Mapping[str, Row]) -> str:
    """Returns a message naming any damage, failed stages and stale gold tables, or "" if none."""
    sentences = _damage(lake)
    sentences += [f"In its last run, {_failure(run)}." for run in failed_runs(states, runs)]
    of_table = table_states(states, runs)
    gold = [table.name for table in existing_tables(lake) if table.name.startswith("gold.")]
    if stale := [name for name in gold if is_stale(of_table.get(name, FRESH))]:
        sentences.append(f"Gold is stale: {', '.join(stale)}.")
    return " ".join(sentences)


def _damage(lake: Lake) -> list[str]:
    """Returns a sentence for an unfinished erasure, or else for each table that lost its match."""
    if erasure_journal.unfinished(lake):
        return [
            "An erase has not finished, so the lake may still hold what it was to remove. "
            "`moodlake run` finishes it."
        ]
    problems = (ledger_problem(lake, kind) or erasures_problem(lake, kind) for kind in KINDS)
    return [problem for problem in problems if problem]


def _stages_left_out(lake: Lake) -> dict[str, str]:
    """Returns by name why a run with the lake's settings and no new input could not run a stage."""
    memory = read_memory(lake)
    config = memory.config(Given())
    available, reasons = set(existing_tables(lake)), {}
    for stage in run_order(STAGES):
        if stage.name in memory.stages_off:  # perhaps by a setting of that one run
            reasons[stage.name] = f"{stage.switch} is empty"
        elif reason := reason_it_cannot_run(stage, config, available.__contains__):
            reasons[stage.name] = reason
        elif stage.step != "bronze":
            available.update(stage.writes)
    return reasons


def _failure(run: Row) -> str:
    return f"{run['stage']} {run['status'].replace('_', ' ')}"
