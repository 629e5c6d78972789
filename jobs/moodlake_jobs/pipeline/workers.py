"""Chooses where models run: on Ray, or in plain processes if the work is not worth its start."""

import shutil
from pathlib import Path

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.engines import has_users_ray, over_connect, start_ray, workspace
from moodlake_jobs.settings import Config
from moodlake_ml.distributed.executor import Executor

_GPU_DEVICES = ("/dev/nvidiactl", "/dev/kfd")


def needs_ray(config: Config, rows: int, neural: bool = False) -> bool:
    """Whether work on this many rows is large, or has a cluster or a GPU to run on."""
    settings = config.ray
    if settings.address or has_users_ray():
        return True
    if over_connect():  # serverless has no Ray
        return False
    return rows >= settings.min_rows or (neural and (settings.gpus > 0 or _may_have_gpu()))


def open_executor(context: StageContext, on_ray: bool) -> Executor:
    """Returns an executor to use in a `with` block. Ray is started if it is needed."""
    if on_ray:
        start_ray(context.config, context.store.lake)
        from moodlake_ml.distributed.ray_executor import RayExecutor

        return RayExecutor()
    from moodlake_ml.distributed.processes import ProcessExecutor

    return ProcessExecutor(workspace() / "workers.log")


def _may_have_gpu() -> bool:
    """Looks for a GPU's driver, since asking torch or Ray would take seconds."""
    return bool(shutil.which("nvidia-smi")) or any(Path(each).exists() for each in _GPU_DEVICES)
