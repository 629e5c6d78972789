"""The summary that a run prints when it ends, read back from the lake."""

import shlex
import shutil
import sys
import textwrap
from collections.abc import Sequence

from moodlake_jobs.pipeline.freshness import last_runs, report_is_current
from moodlake_jobs.pipeline.runner import Outcome
from moodlake_jobs.pipeline.stage import Stage
from moodlake_jobs.pipeline.staleness import FRESH, is_stale, stage_states
from moodlake_jobs.present.output import as_table, sections
from moodlake_jobs.stages import pipelines
from moodlake_jobs.summaries import forecasts, news, signals, topics
from moodlake_jobs.summaries.accounting import accounting, synthetic_warning
from moodlake_jobs.summaries.cognitive_map import map_summary
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.paths import uri

_RESULTS = {  # by the stage that makes them
    "signal_tests": signals.signals_summary,
    "cooccurrence": news.closest_pairs,
    "co_movement": news.co_movement_verdict,
    "supply_chain": news.largest_events,
    "forecast": forecasts.forecast_summary,
    "live_forecast": forecasts.next_close,
    "fcm": map_summary,
    "themes": topics.unlisted_themes,
}


def run_summary(lake: Lake, outcomes: Sequence[Outcome]) -> str:
    """Returns what the run's stages did, and those of their results that are up to date."""
    stages, runs = _concerned(lake, outcomes), last_runs(lake)
    states, selected = stage_states(lake, runs), {outcome.stage for outcome in outcomes}
    with_gold = [stage for stage in stages if stage.name in runs and _gold(stage)]
    shown = {s.name: s for s in with_gold if s.name in selected and states[s.name] == FRESH}
    stale = ", ".join(stage.name for stage in with_gold if is_stale(states[stage.name]))
    tables = dict.fromkeys(table for stage in shown.values() for table in _gold(stage))
    sizes = "; ".join(f"{t.name}\0{lake.rows(t):,}" for t in tables if lake.exists(t))
    command = "moodlake" if shutil.which("moodlake") else shlex.quote(sys.argv[0])
    has_report = lake.exists(ops.RUNS) and report_is_current(lake)
    return sections(
        synthetic_warning(lake),
        _stages([o for o in outcomes if any(o.stage == stage.name for stage in stages)]),
        accounting(lake),
        textwrap.fill(f"Gold rows: {sizes}.", 100).replace("\0", " ") if sizes else "",
        *(describe(lake) for name, describe in _RESULTS.items() if name in shown),
        topics.new_alerts(lake)
        if any(o.stage == "trends" and not o.skipped for o in outcomes)
        else "",
        textwrap.fill(f"Out of date, so not shown: {stale}.", 100) if stale else "",
        f"The lake is {lake}. See its tables with:\n  {command} status {shlex.join(lake.flags)}",
        f"Open the report in a browser:\n  {uri(lake.report)}" if has_report else "",
    )


def _concerned(lake: Lake, outcomes: Sequence[Outcome]) -> list[Stage]:
    """Returns the stages of the pipelines that the run was about.

    Those are the ones that did work or were given input, or else the ones that the lake holds.
    """
    skipped = {outcome.stage: outcome.skipped for outcome in outcomes}

    def asked_for(stages: list[Stage]) -> bool:
        own = [stage for stage in stages if stage.name in skipped]
        fed = [skipped[s.name] != f"no --{s.source} given" for s in own if s.step == "bronze"]
        named_alone = bool(own) and not fed  # by --only
        return any(fed) or named_alone or not all(skipped[stage.name] for stage in own)

    def held(stages: list[Stage]) -> bool:
        return any(lake.exists(stage.writes[0]) for stage in stages if stage.step == "bronze")

    both = list(pipelines().values())
    chosen = list(filter(asked_for, both)) or list(filter(held, both)) or both
    return [stage for stages in chosen for stage in stages]


def _gold(stage: Stage) -> list[Table]:
    return [table for table in stage.writes if table.name.startswith("gold.")]


def _stages(outcomes: Sequence[Outcome]) -> str:
    done = [(outcome.stage, _result(outcome)) for outcome in outcomes if not outcome.skipped]
    skipped = [
        f"{', '.join(o.stage for o in outcomes if o.skipped == reason)} ({reason})"
        for reason in dict.fromkeys(outcome.skipped for outcome in outcomes if outcome.skipped)
    ]
    why = textwrap.fill(f"Skipped: {'; '.join(skipped)}.", 100, break_on_hyphens=False)
    return sections(as_table(["Stage", "Result"], done) if done else "", why if skipped else "")


def _result(outcome: Outcome) -> str:
    scored = "" if outcome.texts_scored is None else f"; new annotations: {outcome.texts_scored:,}"
    return f"done in {outcome.seconds:.0f} s{scored}"
