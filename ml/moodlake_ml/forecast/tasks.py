"""Runs fits and forecasts as tasks, which give the same results on any executor."""

import math
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass

import pandas as pd
from upath import UPath

from moodlake_ml.distributed.executor import Call, Executor, WorkerGroup
from moodlake_ml.forecast.catalog import MODELS
from moodlake_ml.models.checkpoints import ModelError

Result = pd.DataFrame | str  # forecasts, or an error message
Work = Callable[[pd.DataFrame, WorkerGroup], pd.DataFrame]  # makes forecasts from a history

FITS_PER_GPU_WORKER = 8  # they share one loading of the model, and report their progress together

_torch_threads = threading.Lock()


@dataclass(frozen=True)
class Task:
    model: str
    history: pd.DataFrame
    run: Work
    sessions_to_learn: int  # over all its fits; 0 if its model is saved, or needs no fit
    checkpoints: UPath | None = None  # if set, it is fitted data-parallel


RunTasks = Callable[[list[Task]], list[Result]]


def only_ray_can_run(tasks: Sequence[Task]) -> bool:
    """Whether a task may need a GPU, or is fitted by several workers at once."""
    return any(MODELS[task.model].heavy or task.checkpoints for task in tasks)


def network_sessions(tasks: Sequence[Task]) -> int:
    """Returns the sessions that the tasks' networks must learn. Other models cost little."""
    return sum(task.sessions_to_learn for task in tasks if MODELS[task.model].seeded)


def run_tasks(
    tasks: Sequence[Task], executor: Executor, progress: Callable[[int, int], None]
) -> list[Result]:
    """Returns each task's result. A failed task does not stop the others."""
    results: dict[int, Result] = {}
    gpus = sum(int(node.get("GPU", 0)) for node in executor.nodes())
    for number, task in enumerate(tasks):
        if task.checkpoints:
            results[number] = _run_data_parallel(task, task.checkpoints, executor, gpus)
            progress(len(results), len(tasks))
    waiting = {number: task for number, task in enumerate(tasks) if number not in results}
    batches = list(_batches(waiting, gpus))
    calls = _calls([[tasks[number] for number in batch] for batch in batches], executor, gpus)
    for position, finished in executor.run_all(calls):
        try:
            made = finished.result()
        except Exception as error:  # the worker itself failed
            made = [_error_message(error)] * len(batches[position])
        results.update(zip(batches[position], made, strict=True))
        progress(len(results), len(tasks))
    return [results[number] for number in range(len(tasks))]


def _uses_gpu(model: str, gpus: int) -> bool:
    return gpus > 0 and MODELS[model].heavy


def _batches(tasks: Mapping[int, Task], gpus: int) -> Iterator[list[int]]:
    """Yields the numbers of the tasks for each call: one, or on a GPU a few of the same model."""
    for model in dict.fromkeys(task.model for task in tasks.values()):
        numbers = [number for number, task in tasks.items() if task.model == model]
        size = 1
        if _uses_gpu(model, gpus):
            size = min(FITS_PER_GPU_WORKER, math.ceil(len(numbers) / gpus))
        for start in range(0, len(numbers), size):
            yield numbers[start : start + size]


def _calls(batches: Sequence[Sequence[Task]], executor: Executor, gpus: int) -> list[Call]:
    """Returns a call for each batch. A history that several tasks use is shared once."""
    histories = {id(task.history): task.history for batch in batches for task in batch}
    shared = {key: executor.share(history) for key, history in histories.items()}
    calls = []
    for batch in batches:
        model, runs = batch[0].model, [task.run for task in batch]
        arguments = (model, runs, *(shared[id(task.history)] for task in batch))
        calls.append(Call(_run_batch, arguments, _uses_gpu(model, gpus)))
    return calls


def _run_batch(model: str, runs: Sequence[Work], *histories: pd.DataFrame) -> list[Result]:
    results: list[Result] = []
    for run, history in zip(runs, histories, strict=True):
        try:
            with _one_torch_thread() if MODELS[model].seeded else nullcontext():
                results.append(run(history, WorkerGroup()))
        except Exception as error:  # whatever a model raises fails only that task
            results.append(_error_message(error))
    return results


def _run_data_parallel(task: Task, checkpoints: UPath, executor: Executor, gpus: int) -> Result:
    try:
        made = executor.run_data_parallel(
            _run_on_worker, task, checkpoints=checkpoints, on_gpu=_uses_gpu(task.model, gpus)
        )
    except Exception as error:
        return _error_message(error)
    if checkpoints.exists():
        checkpoints.fs.rm(checkpoints.path, recursive=True)
    return made


def _run_on_worker(workers: WorkerGroup, task: Task) -> pd.DataFrame:
    return task.run(task.history, workers)


def _error_message(error: BaseException) -> str:
    kind = "" if isinstance(error, ModelError) else f"{type(error).__name__}: "
    return kind + " ".join(str(error).split())[:400]


@contextmanager
def _one_torch_thread() -> Iterator[None]:
    """Limits torch to one thread. More would change the order of its sums, and be no faster."""
    import torch

    with _torch_threads:
        before = torch.get_num_threads()
        torch.set_num_threads(1)
        try:
            yield
        finally:
            torch.set_num_threads(before)
