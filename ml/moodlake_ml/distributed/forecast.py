"""Runs the forecasters on Ray, one task per fit. A failed fit does not stop the others."""

from collections.abc import Callable, Sequence
from typing import Any

import pandas as pd
import ray
from ray.exceptions import RayError
from upath import UPath

from moodlake_ml.distributed.data_parallel import run_data_parallel
from moodlake_ml.distributed.tasks import as_completed
from moodlake_ml.forecast.catalog import MODELS
from moodlake_ml.forecast.contract import WorkerGroup
from moodlake_ml.forecast.tasks import Progress, Result, Task, error_message

Run = Callable[[pd.DataFrame, WorkerGroup], pd.DataFrame]


def run_on_ray(tasks: Sequence[Task], progress: Progress) -> list[Result]:
    """Returns each task's result, or its error message."""
    results: dict[int, Result] = {}
    # Ray Train waits for all its CPUs at once, so it goes before any task holds one.
    for number, task in enumerate(tasks):
        if task.checkpoints:
            results[number] = _run_data_parallel(task, task.checkpoints)
            progress(len(results), len(tasks))
    histories = {id(task.history): task.history for task in tasks}
    stored = {key: ray.put(history) for key, history in histories.items()}
    started = {
        _call.options(num_gpus=_gpus(task.model)).remote(stored[id(task.history)], task.run): number
        for number, task in enumerate(tasks)
        if number not in results
    }
    for finished in as_completed(started):
        try:
            results[started[finished]] = ray.get(finished)
        except RayError as error:
            results[started[finished]] = error_message(getattr(error, "cause", None) or error)
        progress(len(results), len(tasks))
    return [results[number] for number in range(len(tasks))]


def _run_data_parallel(task: Task, checkpoints: UPath) -> Result:
    try:
        made: pd.DataFrame = ray.get(
            run_data_parallel(
                _call_on_worker, (task.history, task.run), checkpoints, _gpus(task.model) > 0
            )
        )
    except Exception as error:  # Ray Train's errors share no narrower base
        return error_message(next(iter(getattr(error, "worker_failures", {}).values()), error))
    checkpoints.fs.rm(checkpoints.path, recursive=True)
    return made


def _gpus(model: str) -> int:
    return int(MODELS[model].heavy and ray.cluster_resources().get("GPU", 0) > 0)


@ray.remote(max_calls=0)  # a worker keeps its loaded model for the next fit
def _call(history: pd.DataFrame, run: Run) -> Any:
    return run(history, WorkerGroup())


def _call_on_worker(worker: WorkerGroup, history: pd.DataFrame, run: Run) -> pd.DataFrame:
    return run(history, worker)
