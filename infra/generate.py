"""Generates Airflow's tasks and the Databricks jobs from the stages. Run by `make docs`."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from moodlake_jobs.cli.task import CLUSTER_SETTINGS
from moodlake_jobs.pipeline.stage import Stage, upstream
from moodlake_jobs.stages import pipelines

HERE = Path(__file__).parent

Json = dict[str, Any]

_LAKE = "/Volumes/${var.catalog}/${resources.schemas.moodlake.name}/${resources.volumes.lake.name}"
_COMMON_FLAGS = (
    f"--lake={_LAKE}",
    "--catalog=${var.catalog}",
    "--config=${workspace.file_path}/moodlake.yaml",
    "--wait=7200",
)
_LOADING = ("bronze", "silver")
_INPUTS = {"news": ("news", "prices"), "reviews": ("reviews",)}
# A retry shares its job run's llm.max_cost. A repair is a person's choice, and gets its own.
_BUDGET = "--budget={{job.run_id}}-{{job.repair_count}}"
_WHEEL = "./dist/*.whl"
_GRAPHFRAMES = {"maven": {"coordinates": "io.graphframes:graphframes-spark4_2.13:0.12.3"}}


def files() -> dict[Path, str]:
    """Returns the text of each generated file, by its path."""
    airflow = {name: _airflow_tasks(stages) for name, stages in pipelines().items()}
    return {
        HERE / "airflow" / "moodlake_tasks.json": json.dumps(airflow, indent=1) + "\n",
        HERE / "databricks" / "jobs.yml": _jobs_file(_dedicated_job),
        HERE / "databricks" / "serverless" / "jobs.yml": _jobs_file(_serverless_job),
    }


def _airflow_tasks(stages: list[Stage]) -> dict[str, list[str]]:
    """Returns each task's stages. A task starts its own JVM, so there are few, and one has Ray."""
    return {
        "load": [stage.name for stage in stages if stage.step in _LOADING],
        "analyze": [stage.name for stage in stages if stage.step not in _LOADING],
    }


def _jobs_file(job: Callable[[str, list[Stage]], Json]) -> str:
    jobs = {name: job(name, stages) for name, stages in pipelines().items()}
    jobs["maintain"] = job("maintain", [])
    # A round trip through JSON copies shared objects, for which YAML would write anchors.
    resources = json.loads(json.dumps({"resources": {"jobs": jobs}}))
    heading = "# Written by `make docs` from the stage declarations. Edit databricks.yml instead.\n"
    return heading + yaml.safe_dump(resources, sort_keys=False, width=120)


def _dedicated_job(name: str, stages: list[Stage]) -> Json:
    def compute(stage: Stage | None) -> Json:
        cluster, libraries = "cpu", list[Json]([{"whl": _WHEEL}])
        if stage and stage.runs_models:
            cluster = _variable("scoring_cluster") if stage.step == "annotate" else "ml"
        if stage and stage.uses_graphframes:
            libraries.append(_GRAPHFRAMES)
        if stage and stage.name == "annotate_reviews":
            libraries.append({"pypi": {"package": _variable("llm_package")}})
        return {"job_cluster_key": cluster, "libraries": libraries}

    clusters = [_cluster(key) for key in (("cpu", "ml", "gpu") if stages else ("cpu",))]
    return _job(name, stages, compute, []) | {"job_clusters": clusters}


def _serverless_job(name: str, stages: list[Stage]) -> Json:
    def compute(stage: Stage | None) -> Json:
        key = "ml" if stage and stage.runs_models else "cpu"
        # Auto-optimization would retry a failed task, whatever max_retries says.
        return {"environment_key": key, "disable_auto_optimization": True}

    def environment(key: str) -> Json:
        packages = [_WHEEL, _variable("torch_package")] if key == "ml" else [_WHEEL]
        spec = {"environment_version": _variable("environment_version"), "dependencies": packages}
        return {"environment_key": key, "spec": spec}

    able = [stage for stage in stages if not stage.uses_graphframes]
    environments = [environment(key) for key in (("cpu", "ml") if stages else ("cpu",))]
    secrets = f"--secrets={_variable('secret_scope')}"
    return _job(name, able, compute, [secrets]) | {"environments": environments}


def _job(
    name: str, stages: list[Stage], compute: Callable[[Stage | None], Json], flags: list[str]
) -> Json:
    """Returns a job with a task for each of `stages`, in run order, or else for the command."""
    tasks = [] if stages else [_task(name, [name, *_COMMON_FLAGS]) | compute(None)]
    for position, stage in enumerate(stages):
        arguments = ["run", *_COMMON_FLAGS, f"--only={stage.name}"]
        arguments += [f"--{flag}={_variable(flag)}" for flag in (*_INPUTS[name], "preset")]
        if stage.name == "annotate_reviews":
            arguments.append(_BUDGET)
        if stage != stages[-1]:  # the report takes a hundred queries
            arguments.append("--no-report")
        task = _task(stage.name, arguments + flags) | compute(stage)
        # Each task also depends on the previous one, or its cluster would idle on the lake's lock.
        if before := dict.fromkeys([*upstream(stage, stages), *stages[:position][-1:]]):
            task["depends_on"] = [{"task_key": each.name} for each in before]
        tasks.append(task)
    return {
        "name": f"moodlake-{name}",
        "max_concurrent_runs": 1,
        "queue": {"enabled": True},
        "schedule": {
            "quartz_cron_expression": _variable(f"{name}_schedule"),
            "timezone_id": _variable("timezone"),
        },
        "tasks": tasks,
    }


def _task(key: str, arguments: list[str]) -> Json:
    wheel = {"package_name": "moodlake", "entry_point": "moodlake-task", "parameters": arguments}
    return {"task_key": key, "max_retries": 1, "python_wheel_task": wheel}


def _cluster(key: str) -> Json:
    """Returns cpu, for Spark's stages; or ml or gpu, which have torch and run Ray."""
    nodes = "gpu" if key == "gpu" else "cpu"
    secret = "FRED_API_KEY" if key == "cpu" else "OPENAI_API_KEY"
    variables = {secret: "{{secrets/" + f"{_variable('secret_scope')}/{secret}" + "}}"}
    if key != "cpu":  # set here, since a task's flags cannot depend on scoring_cluster
        sizes = {"ray.workers": f"{nodes}_workers", "ray.worker_cpus": f"{nodes}_ray_cores"}
        if key == "gpu":
            sizes |= {"ray.gpus": "gpus", "llm.tensor_parallel": "tensor_parallel"}
        settings = (f"{setting}={_variable(name)}" for setting, name in sizes.items())
        variables[CLUSTER_SETTINGS] = ",".join(["ray.address=spark", *settings])
    cluster = {
        "spark_version": _variable(f"{key}_runtime"),
        "node_type_id": _variable(f"{nodes}_node"),
        "num_workers": _variable(f"{nodes}_workers"),
        "aws_attributes": _variable("aws_attributes"),
        "data_security_mode": "SINGLE_USER",  # Ray and GraphFrames need dedicated compute
        "spark_env_vars": variables,
    }
    if key == "gpu":
        cluster["driver_node_type_id"] = _variable("gpu_driver_node")
        cluster["spark_conf"] = {"spark.task.resource.gpu.amount": "0"}  # every GPU is Ray's
    return {"job_cluster_key": key, "new_cluster": cluster}


def _variable(name: str) -> str:
    return "${var." + name + "}"


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8")
