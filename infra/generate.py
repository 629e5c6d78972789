"""Generates Airflow's tasks and the Databricks jobs from the stages. Run by `make docs`."""

import json
from pathlib import Path
from typing import Any

import yaml

from moodlake_jobs.pipeline.stage import Stage, upstream
from moodlake_jobs.stages import pipelines

HERE = Path(__file__).parent

_LAKE = "/Volumes/${var.catalog}/${resources.schemas.moodlake.name}/${resources.volumes.lake.name}"
_COMMON_FLAGS = (
    f"--lake={_LAKE}",
    "--catalog=${var.catalog}",
    "--config=${workspace.file_path}/moodlake.yaml",
    "--wait=7200",
)
_LOADING = ("bronze", "silver")
_INPUTS = {"news": ("news", "prices"), "reviews": ("reviews",)}
_SECRETS = {"cpu": ("FRED_API_KEY",), "gpu": ("OPENAI_API_KEY",)}
_GRAPHFRAMES = {"maven": {"coordinates": "io.graphframes:graphframes-spark4_2.13:0.12.3"}}


def files() -> dict[Path, str]:
    """Returns the text of each generated file, by its path."""
    airflow = {name: _airflow_tasks(stages) for name, stages in pipelines().items()}
    jobs = {name: _job(name, _tasks(name, stages)) for name, stages in pipelines().items()}
    jobs["maintain"] = _job("maintain", [_task("maintain", "cpu", ["maintain", *_COMMON_FLAGS])])
    # A round trip through JSON copies shared objects, for which YAML would write anchors.
    resources = json.loads(json.dumps({"resources": {"jobs": jobs}}))
    return {
        HERE / "airflow" / "moodlake_tasks.json": json.dumps(airflow, indent=1) + "\n",
        HERE / "databricks" / "jobs.yml": (
            "# Written by `make docs` from the stage declarations. Edit databricks.yml instead.\n"
            + yaml.safe_dump(resources, sort_keys=False, width=120)
        ),
    }


def _airflow_tasks(stages: list[Stage]) -> dict[str, list[str]]:
    """Returns each task's stages. A task starts its own JVM, so there are few, and one has Ray."""
    return {
        "load": [stage.name for stage in stages if stage.step in _LOADING],
        "analyze": [stage.name for stage in stages if stage.step not in _LOADING],
    }


def _job(name: str, tasks: list[dict[str, Any]]) -> dict[str, Any]:
    return {
        "name": f"moodlake-{name}",
        "max_concurrent_runs": 1,
        "queue": {"enabled": True},
        "schedule": {
            "quartz_cron_expression": _variable(f"{name}_schedule"),
            "timezone_id": _variable("timezone"),
        },
        "job_clusters": [_cluster(key) for key in sorted({t["job_cluster_key"] for t in tasks})],
        "tasks": tasks,
    }


def _tasks(pipeline: str, stages: list[Stage]) -> list[dict[str, Any]]:
    """Returns a Databricks task for each stage. `stages` must be in run order."""
    tasks = []
    for position, stage in enumerate(stages):
        cluster = "gpu" if stage.step == "annotate" else "cpu"
        arguments = ["run", *_COMMON_FLAGS, f"--only={stage.name}"]
        arguments += [f"--{source}={_variable(source)}" for source in _INPUTS[pipeline]]
        if stage.uses_ray:
            arguments += ["--set=ray.address=spark", *_ray_size_flags(cluster)]
        task = _task(stage.name, cluster, arguments)
        # Each task also depends on the previous one, or its cluster would idle on the lake's lock.
        before = dict.fromkeys([*upstream(stage, stages), *stages[:position][-1:]])
        if before:
            task["depends_on"] = [{"task_key": each.name} for each in before]
        if stage.step == "gold":
            task["libraries"].append(_GRAPHFRAMES)
        tasks.append(task)
    return tasks


def _ray_size_flags(cluster: str) -> list[str]:
    sizes = {"workers": f"{cluster}_workers", "worker_cpus": f"{cluster}_ray_cores"}
    sizes |= {"gpus": "gpus"} if cluster == "gpu" else {}
    return [f"--set=ray.{key}={_variable(name)}" for key, name in sizes.items()]


def _task(key: str, cluster: str, arguments: list[str]) -> dict[str, Any]:
    wheel = {"package_name": "moodlake", "entry_point": "moodlake-task", "parameters": arguments}
    return {
        "task_key": key,
        "job_cluster_key": cluster,
        "max_retries": 1,
        "python_wheel_task": wheel,
        "libraries": [{"whl": "./dist/*.whl"}],
    }


def _cluster(key: str) -> dict[str, Any]:
    scope = _variable("secret_scope")
    cluster = {
        "spark_version": _variable(f"{key}_runtime"),
        "node_type_id": _variable(f"{key}_node"),
        "num_workers": _variable(f"{key}_workers"),
        "data_security_mode": "SINGLE_USER",  # Ray and GraphFrames need dedicated compute
        "spark_env_vars": {name: "{{secrets/" + f"{scope}/{name}" + "}}" for name in _SECRETS[key]},
    }
    if key == "gpu":  # leave every GPU to Ray
        cluster["spark_conf"] = {"spark.task.resource.gpu.amount": "0"}
    return {"job_cluster_key": key, "new_cluster": cluster}


def _variable(name: str) -> str:
    return "${var." + name + "}"


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8")
