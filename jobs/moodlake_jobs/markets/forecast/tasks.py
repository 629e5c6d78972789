"""Chooses an executor for the forecasters' tasks, and reports those that failed."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.workers import needs_ray, open_executor
from moodlake_ml.distributed.executor import Executor, InlineExecutor
from moodlake_ml.forecast.tasks import Result, Task, network_sessions, only_ray_can_run, run_tasks

# About 10 s of one core. With less, a second core would not repay its worker's start.
MAX_SESSIONS_IN_PROCESS = 8000


def run_forecasters(context: StageContext, tasks: list[Task]) -> list[Result]:
    with _executor_for(context, tasks) as executor:
        return run_tasks(tasks, executor, partial(context.progress, what="models"))


def _executor_for(context: StageContext, tasks: list[Task]) -> Executor:
    if only_ray_can_run(tasks):
        return open_executor(context, on_ray=True)
    sessions = network_sessions(tasks)
    if sessions <= MAX_SESSIONS_IN_PROCESS:
        return InlineExecutor()
    return open_executor(context, needs_ray(context.config, sessions))


def report_failures(context: StageContext, results: Iterable[tuple[str, str, Result]]) -> None:
    """Notes each model that failed, given the results with their sectors and models."""
    failed: dict[str, dict[str, str]] = defaultdict(dict)
    for sector, model, result in results:
        if isinstance(result, str):
            failed[model][sector] = result
    for model, reasons in failed.items():
        context.note(f"{model} failed for {', '.join(reasons)}. {next(iter(reasons.values()))}")
        context.unfinished = True
