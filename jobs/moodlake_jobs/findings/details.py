"""What `--verbose` adds to a run's summary: each stage's outcome, and the findings' tables."""

from collections.abc import Iterator, Sequence

from moodlake_jobs.findings.catalog import SIDES
from moodlake_jobs.findings.scope import Scope, gold_of
from moodlake_jobs.pipeline.outcome import Outcome
from moodlake_jobs.present.blocks import Block, Grid
from moodlake_jobs.present.text import NO_BREAK
from moodlake_lakehouse.storage.lake import Lake


def every_table(lake: Lake, scope: Scope) -> Iterator[Sequence[Block]]:
    yield from stage_outcomes(scope.outcomes)
    yield [_gold_sizes(lake, scope)]
    for entry in (entry for side in SIDES for entry in (*side.findings, *side.studies)):
        if entry.stage in (scope.ran if entry.only_if_ran else scope.asked_for):
            yield from (finding.summary for finding in entry.find(lake))


def stage_outcomes(outcomes: Sequence[Outcome]) -> list[list[Block]]:
    """Returns what the stages did, which takes no query."""
    rows = [(outcome.stage, _result(outcome)) for outcome in outcomes if not outcome.skipped]
    return [[Grid(["Stage", "Result"], rows)] if rows else [], [skipped_stages(outcomes)]]


def _result(outcome: Outcome) -> str:
    scored = "" if outcome.texts_scored is None else f"; new annotations: {outcome.texts_scored:,}"
    return f"done in {outcome.seconds:.0f} s{scored}"


def skipped_stages(outcomes: Sequence[Outcome]) -> str:
    by_reason: dict[str, list[str]] = {}
    for outcome in outcomes:
        if outcome.skipped:
            by_reason.setdefault(outcome.skipped, []).append(outcome.stage)
    listed = "; ".join(f"{', '.join(stages)} ({reason})" for reason, stages in by_reason.items())
    return f"Skipped: {listed}." if listed else ""


def _gold_sizes(lake: Lake, scope: Scope) -> str:
    tables = dict.fromkeys(table for stage in scope.asked_for.values() for table in gold_of(stage))
    sizes = "; ".join(f"{t.name}{NO_BREAK}{lake.rows(t):,}" for t in tables if lake.exists(t))
    return f"Gold rows: {sizes}." if sizes else ""
