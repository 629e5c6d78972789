"""Checks of the deployment files that need no workspace or cluster."""

import json
import os
import re
import runpy
import shlex
import subprocess
import sys
import tomllib
from importlib.metadata import entry_points
from pathlib import Path

import pytest
import yaml
from bundle_fixtures import INFRA, deployed
from databricks.bundles.jobs import Job
from databricks.bundles.schemas import Schema
from databricks.bundles.volumes import Volume

from moodlake_jobs.cli.arguments import build_parser
from moodlake_jobs.pipeline.stage import upstream
from moodlake_jobs.settings.loading import load_config
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.spark.jars import ENGINES

TARGETS = ("dev", "prod")


def test_the_generated_files_are_current():
    files = runpy.run_path(str(INFRA / "generate.py"))["files"]()
    assert {path: path.read_text("utf-8") for path in files} == files, "make docs"


def airflow_tasks():
    return json.loads((INFRA / "airflow" / "moodlake_tasks.json").read_bytes())


def test_two_airflow_tasks_run_each_stage_once_and_after_its_inputs():
    stages, every = {stage.name: stage for stage in STAGES}, []
    for tasks in airflow_tasks().values():
        order = [stages[name] for names in tasks.values() for name in names]
        assert all(set(upstream(s, STAGES)) <= set(order[:n]) for n, s in enumerate(order))
        assert [any(stages[n].uses_ray for n in names) for names in tasks.values()] == [False, True]
        every += order
    assert sorted(stage.name for stage in every) == sorted(stages)


def test_an_airflow_task_with_nothing_to_do_needs_no_java(tmp_path):
    command = [Path(sys.executable).with_name("moodlake"), "run", "--lake=lake", "--news=in/{date}"]
    command += ["--interval", "2024-03-01", "2024-03-02"]
    for stages in airflow_tasks()["news"].values():
        only, no_java = (f"--only={name}" for name in stages), os.environ | {"JAVA_HOME": "absent"}
        assert b"Skipped" in subprocess.check_output([*command, *only], cwd=tmp_path, env=no_java)


@pytest.mark.parametrize("target", TARGETS)
def test_databricks_models_accept_every_resource(target):
    resources = deployed(target)
    for kind, model in {"jobs": Job, "schemas": Schema, "volumes": Volume}.items():
        for resource in resources[kind].values():
            assert model.from_dict(resource).as_dict() == resource
    # The models accept any schedule, and any secret's text.
    for job in resources["jobs"].values():
        _, _, _, day, _, weekday = job["schedule"]["quartz_cron_expression"].split()
        assert (day, weekday).count("?") == 1
        for cluster in job["job_clusters"]:
            values = cluster["new_cluster"]["spark_env_vars"].values()
            assert all(re.fullmatch(r"\{\{secrets/\w+/\w+\}\}", value) for value in values)


@pytest.mark.parametrize("target", TARGETS)
def test_the_tasks_are_the_stages_and_their_arguments_the_commands(target):
    jobs, stages = deployed(target)["jobs"], {stage.name: stage for stage in STAGES}
    keys = [task["task_key"] for job in jobs.values() for task in job["tasks"]]
    assert sorted(keys) == sorted([*stages, "maintain"])
    for job in jobs.values():
        clusters = {c["job_cluster_key"]: c["new_cluster"] for c in job["job_clusters"]}
        earlier = set()
        for task in job["tasks"]:
            wheel, key = task["python_wheel_task"], task["task_key"]
            (entry,) = entry_points(name=wheel["entry_point"])
            assert (entry.dist.name, entry.value) == (
                wheel["package_name"],
                "moodlake_jobs.cli.task:task",
            )
            parsed = build_parser().parse_args(wheel["parameters"])
            config = load_config(INFRA / "databricks" / parsed.config.name, parsed.set)
            assert parsed.lake == f"/Volumes/{parsed.catalog}/moodlake/lake"
            runtime = clusters[task["job_cluster_key"]]["spark_version"]
            assert ("gpu" in runtime) == (config.ray.gpus > 0) == key.startswith("annotate")
            if key != "maintain":
                after = {each["task_key"] for each in task.get("depends_on", [])}
                assert {each.name for each in upstream(stages[key], STAGES)} <= after <= earlier
                assert parsed.only == [key]
            if key in ("cooccurrence", "supply_chain"):
                assert task["libraries"][1]["maven"]["coordinates"] in ENGINES.packages
            earlier.add(key)


def test_the_kuberay_job_has_the_gpus_that_its_command_asks_for():
    spec = yaml.safe_load((INFRA / "kuberay" / "reviews.yaml").read_bytes())["spec"]
    config = load_config(None, build_parser().parse_args(shlex.split(spec["entrypoint"])[1:]).set)
    (group,) = spec["rayClusterSpec"]["workerGroupSpecs"]
    each = group["template"]["spec"]["containers"][0]["resources"]["limits"]["nvidia.com/gpu"]
    assert config.ray.gpus == each * group["replicas"]
    assert each % config.llm.tensor_parallel == 0


def test_the_docker_context_has_every_file_that_the_wheel_is_built_from():
    project = tomllib.loads((INFRA.parent / "pyproject.toml").read_text("utf-8"))
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    needed = {"pyproject.toml", project["project"]["readme"], *(p.split("/")[0] for p in packages)}
    rules = (INFRA.parent / ".dockerignore").read_text("utf-8").split()
    assert needed <= {rule.removeprefix("!") for rule in rules if rule.startswith("!")}
