"""Starts Spark and Ray when they are first needed, so a run with nothing to do starts neither.

Models run on Ray, or in plain processes if the work is not worth Ray's start.
"""

import atexit
import math
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from moodlake_jobs.settings import Config, Ray
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.spark.session import is_connect, redirect_output
from moodlake_lakehouse.spark.tuning import SMALL_BYTES, local_settings
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.paths import STORES

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

    from moodlake_jobs.pipeline.context import StageContext
    from moodlake_ml.distributed.executor import Executor

_GPU_DEVICES = ("/dev/nvidiactl", "/dev/kfd")
_EXECUTOR_GPUS = "spark.executor.resource.gpu.amount"

_existing_sessions: list["SparkSession"] = []
_ray_stops: list[Callable[[], None]] = []


@cache
def workspace() -> Path:
    """Returns this process's temporary folder, for Spark's and Ray's own files."""
    folder = Path(tempfile.mkdtemp(prefix="moodlake-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def open_lake(location: str, catalog: str | None, config: Config, wait: float = 0) -> Lake:
    """Returns the lake at `location`, with its tables in `catalog` if one is given."""
    if not catalog:
        return Lake(location, wait)
    from moodlake_lakehouse.storage.catalog_lake import CatalogLake

    return CatalogLake(location, wait, catalog, partial(start_spark, config))


def start_spark(
    config: Config,
    lake: Lake,
    input_bytes: int = 0,
    input_protocol: str = "",
    is_small_update: Callable[[], bool] = lambda: False,
) -> "SparkSession":
    """Returns the running session, or starts one sized for the lake and `input_bytes`."""
    from pyspark.sql import SparkSession

    from moodlake_lakehouse.spark.session import Options, new_session

    if running := _existing_sessions[-1] if _existing_sessions else SparkSession.getActiveSession():
        return running
    bronze = lake.root / "bronze"
    bronze_bytes = bronze.fs.du(bronze.path) if bronze.exists() else 0
    options = Options(**config.spark.model_dump())
    store = STORES.get(lake.root.protocol or input_protocol)
    size = bronze_bytes + input_bytes
    tuning = local_settings(size, size >= SMALL_BYTES and is_small_update())
    return new_session(options, workspace(), tuning, store, is_typical=input_bytes > 0)


@contextmanager
def use_existing_session(spark: "SparkSession | None") -> Iterator[None]:
    """Uses `spark`, or else any running session, and restores its settings on exit."""
    from pyspark.sql import SparkSession

    from moodlake_lakehouse.spark.session import SQL_SETTINGS, require_capable, session_settings

    spark = spark or SparkSession.getActiveSession()
    if spark is None and "DATABRICKS_RUNTIME_VERSION" in os.environ:
        spark = SparkSession.builder.getOrCreate()
    if spark is None:
        yield
        return
    require_capable(spark)
    had_ray = bool(_ray_stops)
    _existing_sessions.append(spark)
    try:
        with session_settings(spark, SQL_SETTINGS):
            yield
    finally:
        _existing_sessions.pop()
        if not had_ray:  # Ray on Spark would keep the session's cores busy
            _stop_ray()


def _over_connect() -> bool:
    """Whether the user's session is a Spark Connect one. moodlake starts only classic ones."""
    return bool(_existing_sessions) and is_connect(_existing_sessions[-1])


def refuse_connect(what: str, advice: str = "") -> None:
    if _over_connect():
        raise InputError(
            f"{what} cannot run over Spark Connect. Use a classic Spark session, which on "
            f"Databricks is dedicated compute. {advice}".rstrip()
        )


def needs_ray(config: Config, rows: int, neural: bool = False) -> bool:
    """Whether work on this many rows is large, or has a cluster or a GPU to run on."""
    settings = config.ray
    if settings.address or _has_users_ray():
        return True
    if _over_connect():  # serverless has no Ray
        return False
    return rows >= settings.min_rows or (neural and (settings.gpus > 0 or _may_have_gpu()))


def open_executor(context: "StageContext", on_ray: bool) -> "Executor":
    """Returns an executor to use in a `with` block. Ray is started if it is needed."""
    if on_ray:
        start_ray(context.config, context.store.lake)
        from moodlake_ml.distributed.ray_executor import RayExecutor

        return RayExecutor()
    from moodlake_ml.distributed.processes import ProcessExecutor

    _stop_ray()  # an earlier stage's, whose memory these workers need
    return ProcessExecutor(workspace() / "workers.log")


def start_a_worker(config: Config, modules: Sequence[str]) -> None:
    """Has a worker import the modules meanwhile, unless all the models will run on Ray."""
    if modules and not needs_ray(config, rows=0, neural=True):
        from moodlake_ml.distributed.processes import import_ahead

        import_ahead(workspace() / "workers.log", modules)


def _may_have_gpu() -> bool:
    """Looks for a GPU's driver, since asking torch or Ray would take seconds."""
    return bool(shutil.which("nvidia-smi")) or any(Path(each).exists() for each in _GPU_DEVICES)


def start_ray(config: Config, lake: Lake) -> None:
    """Starts or attaches to Ray unless it is running, and checks that it has the GPUs required."""
    settings, store = config.ray, STORES.get(lake.root.protocol)
    if not (settings.address or _has_users_ray()):
        refuse_connect("Work that needs Ray (a GPU, a large forecaster or a data-parallel fit)")
    from moodlake_ml.distributed import cluster, processes

    if not cluster.is_running():
        processes.stop_idle_workers()  # Ray's workers need the memory
        with redirect_output(workspace() / "ray.log"):
            if settings.address == "spark":
                _start_ray_on(start_spark(config, lake), settings)
            elif settings.address:
                cluster.attach(settings.address, store.environment() if store else {})
            else:
                cluster.start_private(workspace())
        _ray_stops.append(cluster.stop)
    _require_gpus(settings.gpus, sum(int(node.get("GPU", 0)) for node in cluster.nodes()), "Ray")


def _has_users_ray() -> bool:
    """Whether the program that calls moodlake has connected to Ray itself."""
    return not _ray_stops and "ray" in sys.modules and sys.modules["ray"].is_initialized()


def _start_ray_on(spark: "SparkSession", settings: Ray) -> None:
    from moodlake_lakehouse.spark.session import is_local
    from moodlake_ml.distributed import on_spark

    context, local = spark.sparkContext, is_local(spark.sparkContext.master)
    size = {"cpus": settings.worker_cpus, "gpus": math.ceil(settings.gpus / settings.workers)}
    on_executor = 0 if local else int(context.getConf().get(_EXECUTOR_GPUS, "0"))
    _require_gpus(size["gpus"], on_executor, "a Spark executor")
    # Spark commits scores while Ray runs, and would hang with no free core.
    if (cores := settings.workers * (1 if local else size["cpus"])) >= context.defaultParallelism:
        raise InputError(
            f"ray.workers and ray.worker_cpus would take {cores} of Spark's "
            f"{context.defaultParallelism} cores. Lower them to leave Spark at least one."
        )
    host = context.getConf().get("spark.driver.host", "")
    on_spark.start(workspace(), host, settings.workers, {} if local else size)
    _ray_stops.append(on_spark.stop)
    atexit.register(_stop_ray)


def _require_gpus(wanted: int, found: int, where: str) -> None:
    if wanted > found:
        raise InputError(
            f"ray.gpus needs {wanted} GPUs on {where}, which has {found}. Add GPUs, or lower it."
        )


def _stop_ray() -> None:
    while _ray_stops:
        _ray_stops.pop()()
