"""Runs the forecasters' tasks here or on Ray, and reports those that failed."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.engines import start_ray
from moodlake_ml.forecast.tasks import Result, Task, is_worth_a_cluster, run_in_process


def run_tasks(context: StageContext, tasks: list[Task]) -> list[Result]:
    progress = partial(context.progress, what="models")
    if not is_worth_a_cluster(tasks):
        return run_in_process(tasks, progress)
    start_ray(context.config, context.store.lake)
    from moodlake_ml.distributed.forecast import run_on_ray

    return run_on_ray(tasks, progress)


def report_failures(context: StageContext, results: Iterable[tuple[str, str, Result]]) -> None:
    """Notes each model that failed, given the results with their sectors and models."""
    failed: dict[str, dict[str, str]] = defaultdict(dict)
    for sector, model, result in results:
        if isinstance(result, str):
            failed[model][sector] = result
    for model, reasons in failed.items():
        context.note(f"{model} failed for {', '.join(reasons)}. {next(iter(reasons.values()))}")
        context.unfinished = True
