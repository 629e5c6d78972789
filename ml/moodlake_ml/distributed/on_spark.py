"""Starts Ray on the active Spark session's workers, as Databricks runs it."""

import logging
import os
import re
import secrets
import sys
from collections.abc import Mapping
from pathlib import Path

from ray.util.spark import setup_ray_cluster, shutdown_ray_cluster
from ray.util.spark.databricks_hook import DefaultDatabricksRayOnSparkStartHook
from ray.util.spark.start_hook_base import RayOnSparkStartHook
from ray.util.spark.utils import is_in_databricks_runtime

from moodlake_ml.distributed import cluster

_RUNTIME = "DATABRICKS_RUNTIME_VERSION"
_PASSED_ON = ("RAY_AUTH_MODE", "RAY_AUTH_TOKEN", "RAY_USAGE_STATS_ENABLED")


def start(workspace: Path, driver_host: str, workers: int, size: Mapping[str, int]) -> None:
    """Starts Ray. `size` is each worker's cpus and gpus, and must be empty for a local Spark."""
    cluster.stay_on_loopback(cluster.is_loopback(driver_host))
    path = os.pathsep.join([str(_ray_command(workspace, driver_host)), os.environ["PATH"]])
    os.environ.setdefault("RAY_AUTH_TOKEN", secrets.token_hex(32))
    # Otherwise Databricks stops Ray for being idle while Spark works.
    os.environ.setdefault("DATABRICKS_RAY_ON_SPARK_AUTOSHUTDOWN_MINUTES", "0")
    logging.getLogger("ray.util.spark").setLevel(logging.ERROR)
    variables = {"PATH": path, "RAY_ON_SPARK_START_HOOK": f"{__name__}.hook"}
    # Ray parses this as a package's version, which 18.x is not. It needs only the first number.
    if major := re.match(r"\d+", os.environ.get(_RUNTIME, "")):
        variables[_RUNTIME] = major[0]
    with cluster.starting(workspace, **variables):
        address, _ = setup_ray_cluster(
            max_worker_nodes=workers,
            num_cpus_worker_node=size.get("cpus"),
            num_gpus_worker_node=size.get("gpus"),
            object_store_memory_worker_node=cluster.OBJECT_STORE_BYTES,
            head_node_options={"include_dashboard": False},
        )
        cluster.connect(address)


def _ray_command(workspace: Path, driver_host: str) -> Path:
    """Returns the folder of the `ray` command that starts the nodes."""
    if not cluster.is_loopback(driver_host):
        return Path(sys.executable).parent
    (workspace / "bin").mkdir(exist_ok=True)
    (command := workspace / "bin" / "ray").write_text(
        "from moodlake_ml.distributed.loopback_node import main\nmain()"
    )
    command.chmod(0o700)
    return command.parent


def stop() -> None:
    shutdown_ray_cluster()


def hook() -> RayOnSparkStartHook:
    """Returns Ray's start hook, extended to give workers the auth token and loopback setting."""
    base = (
        DefaultDatabricksRayOnSparkStartHook if is_in_databricks_runtime() else RayOnSparkStartHook
    )

    class Hook(base):  # type: ignore[misc,valid-type]
        def custom_environment_variables(self) -> dict[str, str]:
            names = [*_PASSED_ON]
            if os.environ[cluster.BEYOND_LOOPBACK] == "0":
                names += [cluster.BEYOND_LOOPBACK, "PATH"]
            passed = {name: os.environ[name] for name in names if name in os.environ}
            return {**super().custom_environment_variables(), **passed}

    return Hook(is_global=False)
