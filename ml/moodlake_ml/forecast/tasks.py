"""A unit of fitting and forecasting, which runs the same in this process as on Ray."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass

import pandas as pd
from upath import UPath

from moodlake_ml.forecast.catalog import MODELS
from moodlake_ml.forecast.contract import WorkerGroup
from moodlake_ml.models.checkpoints import ModelError

Result = pd.DataFrame | str  # forecasts, or an error message
Progress = Callable[[int, int], None]

_torch_threads = threading.Lock()


@dataclass(frozen=True)
class Task:
    model: str
    history: pd.DataFrame
    run: Callable[[pd.DataFrame, WorkerGroup], pd.DataFrame]  # takes that history
    sessions_to_learn: int  # over all its fits; 0 if its model is saved, or needs no fit
    checkpoints: UPath | None = None  # if set, it is fitted data-parallel


RunTasks = Callable[[list[Task]], list[Result]]


def only_ray_can_run(tasks: Sequence[Task]) -> bool:
    """Whether a task may need a GPU, or is fitted by several workers at once."""
    return any(MODELS[task.model].heavy or task.checkpoints for task in tasks)


def network_sessions(tasks: Sequence[Task]) -> int:
    """Returns the sessions that the tasks' networks must learn. Other models cost little."""
    return sum(task.sessions_to_learn for task in tasks if MODELS[task.model].seeded)


def run_task(task: Task) -> Result:
    try:
        with _one_torch_thread() if MODELS[task.model].seeded else nullcontext():
            return task.run(task.history, WorkerGroup())
    except Exception as error:  # as on Ray, whatever a model raises fails that model alone
        return error_message(error)


def run_in_process(tasks: Sequence[Task], progress: Progress) -> list[Result]:
    """Returns each task's result. A failed task does not stop the others."""
    results: list[Result] = []
    for task in tasks:
        results.append(run_task(task))
        progress(len(results), len(tasks))
    return results


def error_message(error: BaseException) -> str:
    kind = "" if isinstance(error, ModelError) else f"{type(error).__name__}: "
    return kind + " ".join(str(error).split())[:400]


@contextmanager
def _one_torch_thread() -> Iterator[None]:
    """Uses one thread, as a Ray worker does. More would sum in another order, and no sooner."""
    import torch

    with _torch_threads:
        before = torch.get_num_threads()
        torch.set_num_threads(1)
        try:
            yield
        finally:
            torch.set_num_threads(before)
