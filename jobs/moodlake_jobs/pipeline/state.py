"""Whether each stage is fresh, due, off or failed, and why. It is decided here alone, with no JVM.

A run knows its own settings and files, and can look at the models. `status` and the report may be
on a machine that has none of those, so they judge by what the lake has recorded.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from moodlake_jobs.pipeline import erasure_journal, run_log
from moodlake_jobs.pipeline.bookkeeping import erasures_problem, ledger_problem
from moodlake_jobs.pipeline.stage import Stage, run_order, upstream
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.loading import Given
from moodlake_jobs.settings.memory import Memory, read_memory
from moodlake_lakehouse.ingest.bronze.discovery import SourceFile
from moodlake_lakehouse.ingest.bronze.ledger import Ledger
from moodlake_lakehouse.ingest.silver.incremental import loads_to_retry
from moodlake_lakehouse.registry import KINDS, existing_tables
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row

Kind = Literal["fresh", "due", "off", "failed"]


@dataclass(frozen=True)
class State:
    stage: Stage
    last_run: Row | None
    kind: Kind
    reason: str

    @property
    def is_fresh(self) -> bool:
        return self.kind == "fresh"

    @property
    def is_off(self) -> bool:
        return self.kind == "off"

    @property
    def is_stale(self) -> bool:
        """Whether the stage has work to do."""
        return self.kind in ("due", "failed")

    def __str__(self) -> str:
        """Returns the words that `status` shows."""
        if self.is_fresh:
            return "fresh"
        return f"off, not updated: {self.reason}" if self.is_off else f"stale: {self.reason}"


@dataclass(frozen=True)
class Request:
    """What a run was asked to do."""

    config: Config
    files: Mapping[str, Sequence[SourceFile]] = field(default_factory=dict)  # by source
    rebuild: bool = False


def stage_states(
    lake: Lake, stages: Sequence[Stage], request: Request | None = None
) -> dict[str, State]:
    """Returns the stages' states by name, in run order.

    A run gives its `request`. Without one, only a stage that has run before can be off or due in
    its own right, since a lake need not use every stage.
    """
    runs, stages = run_log.last_runs(lake), run_order(stages)
    memory = Memory() if request else read_memory(lake)
    config = request.config if request else memory.config(Given())
    off = reasons_off(lake, stages, config, switched_off=memory.stages_off)
    read = {table for stage in stages if stage.name in runs for table in stage.inputs}
    versions = {} if request else run_log.versions(lake, read)
    states: dict[str, State] = {}

    def judge(stage: Stage, last: Row | None) -> tuple[Kind, str]:
        if stage.name in off and (last or request):
            return "off", off[stage.name]
        # A failed bronze stage runs even with nothing to load, so that its failure ends.
        if last and last["status"] != "done":
            return "failed", f"{stage.name} {last['status'].replace('_', ' ')}"
        if request and stage.step == "bronze":
            return _state_of_files(lake, str(stage.source), request)
        if request:
            change = _change_found(lake, stage, last, request)
        else:
            change = _change_recorded(stage, last, versions, memory) if last else None
        if change:
            return "due", change
        if behind := [each for each in upstream(stage, stages) if states[each.name].is_stale]:
            return "due", f"waits for {behind[0].name}"
        return "fresh", "its inputs and settings are unchanged"

    for stage in stages:
        last_run = runs.get(stage.name)
        states[stage.name] = State(stage, last_run, *judge(stage, last_run))
    return states


def reasons_off(
    lake: Lake,
    stages: Sequence[Stage],
    config: Config,
    fed: Collection[str] = (),
    switched_off: Collection[str] = (),
) -> dict[str, str]:
    """Returns by name why some of `stages` could not run, even once the earlier ones have.

    `fed` names the sources that have input, and `switched_off` the stages that are off although
    `config` has them on.
    """
    exists, reasons = cache(lake.exists), {}
    to_be_made: set[Table] = set()
    for stage in stages:
        needed = stage.reads + (stage.also_needs(config) if stage.also_needs else ())
        if stage.switch and (stage.name in switched_off or not config.get(stage.switch)):
            reasons[stage.name] = f"{stage.switch} is empty"
        elif missing := [t for t in needed if t not in to_be_made and not exists(t)]:
            reasons[stage.name] = f"needs {missing[0].name}"
        elif stage.step != "bronze" or stage.source in fed:
            to_be_made.update(stage.writes)
    return reasons


def _state_of_files(lake: Lake, source: str, request: Request) -> tuple[Kind, str]:
    if not (files := request.files.get(source)):
        has_paths = request.config.get(f"sources.{source}.paths")
        return "off", "no files in the interval" if has_paths else f"no --{source} given"
    if Ledger(lake, source).unseen(files):
        return "due", "it has files to load"
    return "fresh", "every file is already loaded"


def _change_found(lake: Lake, stage: Stage, last: Row | None, request: Request) -> str | None:
    """Returns why a run must run the stage, if it must. This may read files and find models."""
    if last is None:
        return "it has never run"
    if request.rebuild:
        return "a rebuild was asked for"
    if stage.source and loads_to_retry(Ledger(lake, stage.source)):
        return "it has rows to try again"
    if last["fingerprint"] != run_log.fingerprint(stage, request.config, lake):
        return "its inputs or settings have changed"
    if not run_log.outputs_are_intact(stage, last, lake):  # as after a killed run
        return "its tables have changed"
    return None


def _change_recorded(
    stage: Stage, last: Row, versions: Mapping[str, int], memory: Memory
) -> str | None:
    """Returns what the lake knows to have changed since the stage's `last` run, if anything."""
    recorded = dict(last["input_versions"])
    if any(recorded.get(table.name) != versions.get(table.name) for table in stage.inputs):
        return "its inputs have changed"
    if changed := memory.behind.get(stage.name):
        return f"{min(changed)} has changed"
    return None


def table_states(states: Mapping[str, State]) -> dict[str, State]:
    """Returns the state of each table that a stage has written, by the table's name.

    A table that several stages write is stale if any of them is, and off only if all are.
    """
    of_writers: dict[str, list[State]] = {}
    for state in states.values():
        for table in state.stage.writes:
            if state.last_run and (not table.shared or table.name.startswith("gold.")):
                of_writers.setdefault(table.name, []).append(state)
    return {name: _deciding_state(found) for name, found in of_writers.items()}


def _deciding_state(writers: Sequence[State]) -> State:
    stale = [state for state in writers if state.is_stale]
    fresh = [state for state in writers if state.is_fresh]
    return (stale or fresh or writers)[0]


def failures(states: Mapping[str, State]) -> list[State]:
    return [state for state in states.values() if state.kind == "failed"]


def stale_reason(lake: Lake, states: Mapping[str, State]) -> str:
    """Returns a message naming any damage, failed stages and stale gold tables, or "" if none."""
    sentences = _damage(lake)
    sentences += [f"In its last run, {state.reason}." for state in failures(states)]
    stale = {name for name, state in table_states(states).items() if state.is_stale}
    names = [table.name for table in existing_tables(lake) if table.name in stale]
    if gold := [name for name in names if name.startswith("gold.")]:
        sentences.append(f"Gold is stale: {', '.join(gold)}.")
    return " ".join(sentences)


def _damage(lake: Lake) -> list[str]:
    """Returns a sentence on an unfinished erasure, or else on each lost or restored table."""
    if erasure_journal.unfinished(lake):
        return [
            "An erase has not finished, so the lake may still hold what it was to remove. "
            "`moodlake run` finishes it."
        ]
    problems = (ledger_problem(lake, kind) or erasures_problem(lake, kind) for kind in KINDS)
    return [problem for problem in problems if problem]
