"""Runs one function on every Ray Train worker, with an all-reduce to sum their arrays.

The sums go through an actor, because torch's process group would listen on every network interface.
"""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import ray
from ray import train
from ray.train.v2.api.data_parallel_trainer import DataParallelTrainer
from upath import UPath

from moodlake_ml.distributed.executor import WorkerGroup
from moodlake_ml.models.parquet import arrow_filesystem

MAX_WORKERS = 32
_PROGRESS = "progress.pt"


class _TrainWorker(WorkerGroup):
    """One Ray Train worker's view of its group: its rank, the all-reduce and checkpoints."""

    def __init__(self, reducer: Any, folder: Path) -> None:
        context = train.get_context()
        self.rank, self.count = context.get_world_rank(), context.get_world_size()
        self._reducer, self._folder = reducer, folder

    def all_reduce(self, values: Any) -> Any:
        return ray.get(self._reducer.all_reduce.remote(self.rank, values))

    def restore(self) -> Path | None:
        latest = train.get_checkpoint()
        return Path(latest.to_directory(self._folder / "restored"), _PROGRESS) if latest else None

    def checkpoint(self, progress: Mapping[str, Any]) -> None:
        import torch

        saved = None
        if self.rank == 0:
            (folder := self._folder / "saved").mkdir(exist_ok=True)
            torch.save(progress, folder / _PROGRESS)
            saved = train.Checkpoint.from_directory(folder)
        train.report({"epoch": progress["epoch"]}, saved)


class _AllReduceActor:
    def __init__(self, workers: int) -> None:
        self._barrier = asyncio.Barrier(workers)
        self._values: list[Any] = [None] * workers
        self._sum: Any = None
        self._result: Any = None

    async def all_reduce(self, rank: int, values: Any) -> Any:
        self._values[rank] = values
        if await self._barrier.wait() == 0:
            self._sum = sum(self._values)
        await self._barrier.wait()
        return self._sum

    async def keep(self, result: Any) -> None:
        self._result = result

    async def result(self) -> Any:
        return self._result


def run_on_workers(
    function: Callable[..., Any], arguments: Sequence[Any], storage: UPath, on_gpus: bool
) -> Any:
    """Returns `function(workers, *arguments)`, run by one worker for each CPU, or for each GPU."""
    logging.getLogger("ray.train").setLevel(logging.CRITICAL)
    available = int(ray.cluster_resources().get("GPU" if on_gpus else "CPU", 1))
    workers = min(MAX_WORKERS, max(1, available))
    reducer: Any = ray.remote(_AllReduceActor).options(num_cpus=0).remote(workers)

    def work() -> None:
        with TemporaryDirectory() as folder:
            worker = _TrainWorker(reducer, Path(folder))
            result = function(worker, *arguments)
        if worker.rank == 0:
            ray.get(reducer.keep.remote(result))

    trainer = DataParallelTrainer(
        work,
        scaling_config=train.ScalingConfig(num_workers=workers, use_gpu=on_gpus),
        run_config=train.RunConfig(
            name="train",
            storage_path=storage.path,
            storage_filesystem=arrow_filesystem(storage),
            checkpoint_config=train.CheckpointConfig(num_to_keep=1),
        ),
    )
    try:
        trainer.fit()
    except Exception as error:  # Ray Train's errors share no narrower base class
        if failures := list(getattr(error, "worker_failures", {}).values()):
            raise failures[0] from error
        raise
    return ray.get(reducer.result.remote())
