"""Which of a lake's stages a run's summary speaks of."""

from collections.abc import Sequence, Set

from moodlake_jobs.pipeline.outcome import Outcome
from moodlake_jobs.pipeline.stage import Stage
from moodlake_jobs.pipeline.state import stage_states
from moodlake_jobs.stages import STAGES, pipelines
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.lake import Lake


class Scope:
    def __init__(self, lake: Lake, outcomes: Sequence[Outcome]) -> None:
        stages = {stage.name: stage for stage in _concerned(lake, outcomes)}
        states, selected = stage_states(lake, STAGES), {outcome.stage for outcome in outcomes}
        with_gold = [n for n, stage in stages.items() if states[n].last_run and gold_of(stage)]
        self.outcomes = [outcome for outcome in outcomes if outcome.stage in stages]
        self.ran = {outcome.stage for outcome in outcomes if not outcome.skipped}
        # Of the stages with results: those that are up to date, and those that are not.
        self.fresh = [name for name in with_gold if states[name].is_fresh]
        self.stale = [name for name in with_gold if states[name].is_stale]
        self.asked_for = {name: stages[name] for name in self.fresh if name in selected}
        self.not_pulled = [name for outcome in outcomes for name in outcome.not_pulled]

    def can_show(self, stages: Set[str]) -> bool:
        """Whether some of these stages have results, and none of those is out of date."""
        return not stages.isdisjoint(self.fresh) and stages.isdisjoint(self.stale)


def gold_of(stage: Stage) -> list[Table]:
    return [table for table in stage.writes if table.name.startswith("gold.")]


def _concerned(lake: Lake, outcomes: Sequence[Outcome]) -> list[Stage]:
    """Returns the stages of the pipelines that the run was about, or else of those with data."""
    skipped = {outcome.stage: outcome.skipped for outcome in outcomes}

    def was_asked_for(pipeline: list[Stage]) -> bool:
        selected = [stage for stage in pipeline if stage.name in skipped]
        loaders = [stage for stage in selected if stage.step == "bronze"]
        had_input = any(skipped[s.name] != f"no --{s.source} given" for s in loaders)
        did_work = any(not skipped[stage.name] for stage in selected)
        named_by_only = bool(selected) and not loaders
        return had_input or did_work or named_by_only

    def has_data(pipeline: list[Stage]) -> bool:
        return any(lake.exists(stage.writes[0]) for stage in pipeline if stage.step == "bronze")

    both = list(pipelines().values())
    chosen = list(filter(was_asked_for, both)) or list(filter(has_data, both)) or both
    return [stage for pipeline in chosen for stage in pipeline]
