"""Starts each stage as soon as those that it waits for have ended."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from moodlake_jobs.pipeline.outcome import Outcome
from moodlake_jobs.pipeline.stage import Stage, waits_for
from moodlake_jobs.pipeline.threads import run_together

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

Attempt = Outcome | Exception


def run_when_ready(
    spark: "SparkSession", stages: Sequence[Stage], attempt: Callable[[Stage], Attempt]
) -> list[Attempt]:
    """Returns the attempts in the run order of `stages`, without those that a failure held back.

    The stages with models take turns, as each wants all the cores and much of the memory. The
    others run beside them, and use the time in which a model loads.
    """
    ended: dict[Stage, Future[Attempt | None]] = {stage: Future() for stage in stages}

    def has_failed(stage: Stage) -> bool:
        return ended[stage].done() and isinstance(ended[stage].result(), Exception)

    def may_start(stage: Stage) -> bool:
        """Waits for the stages before it. After any failure, no model's time or money is spent."""
        results = [ended[earlier].result() for earlier in waits_for(stage, stages)]
        if stage.runs_models and any(map(has_failed, stages)):
            return False
        return all(isinstance(result, Outcome) for result in results)

    def run_in_turn(own: Sequence[Stage]) -> None:
        try:
            for stage in own:
                ended[stage].set_result(attempt(stage) if may_start(stage) else None)
        finally:  # after Ctrl-C, the other threads must not wait for ever
            for stage in own:
                if not ended[stage].done():
                    ended[stage].set_result(None)

    with_models = [stage for stage in stages if stage.runs_models]
    others = [[stage] for stage in stages if not stage.runs_models]
    run_together(spark, [partial(run_in_turn, own) for own in (with_models, *others) if own])
    return [result for future in ended.values() if (result := future.result())]
