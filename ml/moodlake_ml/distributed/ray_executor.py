"""Runs work on the Ray that this process is connected to: as tasks, on Ray Data or on Ray Train."""

import logging
import pickle
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any

import ray
from ray.exceptions import RayTaskError, WorkerCrashedError
from upath import UPath

from moodlake_ml.distributed import cluster
from moodlake_ml.distributed.executor import KEEPS_CRASHING, Batch, Executor, Nodes, Pool, T
from moodlake_ml.models.checkpoints import ModelError


class RayExecutor(Executor):
    """Ray Data and Ray Train are imported only when used, since each takes seconds."""

    def __init__(self) -> None:
        self._tasks: dict[Future[Any], Any] = {}  # the object reference of each call

    def close(self) -> None:
        for future, task in self._tasks.items():
            if not future.done():
                ray.cancel(task, force=True)
        self._tasks.clear()

    def nodes(self) -> Nodes:
        return cluster.nodes()

    def submit(
        self, function: Callable[..., T], *arguments: Any, on_gpu: bool = False
    ) -> Future[T]:
        remote: Any = _call_on_gpu if on_gpu else _call_on_cpu
        task = remote.remote(function, *arguments)
        future: Future[T] = Future()
        task.future().add_done_callback(partial(_copy_outcome, future))
        self._tasks[future] = task
        return future

    def share(self, value: Any) -> Any:
        return ray.put(value)

    def map_batches(
        self, load: Callable[[], Callable[[Batch], T]], batches: Sequence[Batch], pool: Pool
    ) -> Generator[T, None, None]:
        from ray import data

        data.DataContext.get_current().enable_progress_bars = False
        logging.getLogger("ray.data").setLevel(logging.CRITICAL)
        rows = [{"batch": pickle.dumps(batch)} for batch in batches]
        # An actor reports once per block. With a block for each batch, no result is held back.
        finished = data.from_items(rows, override_num_blocks=len(rows)).map(
            _Actor,
            fn_constructor_args=(load,),
            compute=data.ActorPoolStrategy(size=pool.actors, max_tasks_in_flight_per_actor=4),
            num_cpus=pool.cpus,
            num_gpus=pool.gpus,
        )
        for block in finished.iter_batches(batch_size=None, prefetch_batches=0):
            for outcome in map(pickle.loads, block["outcome"]):
                if isinstance(outcome, ModelError):
                    raise outcome
                yield outcome

    def run_data_parallel(
        self, function: Callable[..., T], *arguments: Any, checkpoints: UPath, on_gpu: bool = False
    ) -> T:
        from moodlake_ml.distributed.ray_train import run_on_workers

        result: T = run_on_workers(function, arguments, checkpoints, on_gpu)
        return result


@ray.remote
def _call_on_cpu(function: Callable[..., Any], *arguments: Any) -> Any:
    return function(*arguments)


# The worker exits after one call. Only that frees the GPU's memory for the next worker to get it.
@ray.remote(num_gpus=1, max_calls=1)
def _call_on_gpu(function: Callable[..., Any], *arguments: Any) -> Any:
    return function(*arguments)


def _copy_outcome(future: Future[Any], finished: Future[Any]) -> None:
    """Completes `future` with a task's result, or with its error without Ray's wrapping."""
    error = finished.exception()
    if error is None:
        future.set_result(finished.result())
    elif isinstance(error, RayTaskError):
        error.cause.add_note(f"In a worker:\n{error}")
        future.set_exception(error.cause)
    elif isinstance(error, WorkerCrashedError):
        future.set_exception(ModelError(KEEPS_CRASHING))
    else:
        future.set_exception(error)


class _Actor:
    """Batches and results are pickled, so that Ray Data does not turn them into columns."""

    def __init__(self, load: Callable[[], Callable[[Any], Any]]) -> None:
        self._function = load()

    def __call__(self, row: dict[str, Any]) -> dict[str, Any]:
        try:
            outcome = self._function(pickle.loads(row["batch"]))
        except ModelError as error:
            outcome = error  # if raised here, it would reach the user inside pages of tracebacks
        return {"outcome": pickle.dumps(outcome)}
