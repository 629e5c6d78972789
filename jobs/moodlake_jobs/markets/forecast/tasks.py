"""Runs the forecasters' tasks here, in workers or on Ray, and reports those that failed."""

from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import as_completed
from functools import partial

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.engines import start_ray
from moodlake_jobs.pipeline.workers import needs_ray, task_runner
from moodlake_ml.forecast.tasks import (
    Result,
    Task,
    network_sessions,
    only_ray_can_run,
    run_in_process,
    run_task,
)

# About 10 s of one core. With less, a second core would not repay its worker's start.
MAX_SESSIONS_IN_PROCESS = 8000


def run_tasks(context: StageContext, tasks: list[Task]) -> list[Result]:
    progress, sessions = partial(context.progress, what="models"), network_sessions(tasks)
    is_small = sessions <= MAX_SESSIONS_IN_PROCESS
    if only_ray_can_run(tasks) or (not is_small and needs_ray(context.config, sessions)):
        start_ray(context.config, context.store.lake)
        from moodlake_ml.distributed.forecast import run_on_ray

        return run_on_ray(tasks, progress)
    if is_small:
        return run_in_process(tasks, progress)
    with task_runner(context, on_ray=False) as submit:
        started = [submit(run_task, task) for task in tasks]
        for done, _ in enumerate(as_completed(started), 1):
            progress(done, len(tasks))
        return [each.result() for each in started]


def report_failures(context: StageContext, results: Iterable[tuple[str, str, Result]]) -> None:
    """Notes each model that failed, given the results with their sectors and models."""
    failed: dict[str, dict[str, str]] = defaultdict(dict)
    for sector, model, result in results:
        if isinstance(result, str):
            failed[model][sector] = result
    for model, reasons in failed.items():
        context.note(f"{model} failed for {', '.join(reasons)}. {next(iter(reasons.values()))}")
        context.unfinished = True
