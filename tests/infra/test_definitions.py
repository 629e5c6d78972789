"""Checks of the deployment files that need no workspace or cluster."""

import json
import os
import runpy
import shlex
import subprocess
import sys
import tomllib
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import MagicMock

import pytest
import yaml
from bundle_fixtures import INFRA

from moodlake_jobs.cli.arguments import build_parser
from moodlake_jobs.pipeline.stage import upstream
from moodlake_jobs.settings.loading import load_config
from moodlake_jobs.stages import STAGES


@pytest.mark.parametrize("script", ["generate.py", "reference_pages.py"])
def test_the_generated_files_are_current(script):
    files = runpy.run_path(str(INFRA / script))["files"]()
    assert {path: path.read_text("utf-8") for path in files} == files, "make docs"


def airflow_tasks():
    return json.loads((INFRA / "airflow" / "moodlake_tasks.json").read_bytes())


def test_two_airflow_tasks_run_each_stage_once_and_after_its_inputs():
    stages, every = {stage.name: stage for stage in STAGES}, []
    for tasks in airflow_tasks().values():
        order = [stages[name] for names in tasks.values() for name in names]
        assert all(set(upstream(s, STAGES)) <= set(order[:n]) for n, s in enumerate(order))
        with_models = [any(stages[n].runs_models for n in names) for names in tasks.values()]
        assert with_models == [False, True]
        every += order
    assert sorted(stage.name for stage in every) == sorted(stages)


def test_an_airflow_task_with_nothing_to_do_needs_no_java(tmp_path):
    command = [Path(sys.executable).with_name("moodlake"), "run", "--lake=lake", "--news=in/{date}"]
    command += ["--interval", "2024-03-01", "2024-03-02"]
    for stages in airflow_tasks()["news"].values():
        only, no_java = (f"--only={name}" for name in stages), os.environ | {"JAVA_HOME": "absent"}
        assert b"Skipped" in subprocess.check_output([*command, *only], cwd=tmp_path, env=no_java)


@pytest.mark.parametrize(
    ("run_type", "last_good_day", "first_day"),
    [("scheduled", 4, 4), ("scheduled", 8, 8), ("scheduled", None, 8), ("backfill", 4, 8)],
)
def test_a_scheduled_run_loads_missed_days(monkeypatch, run_type, last_good_day, first_day):
    def march(day):
        return day and datetime(2024, 3, day, 8, tzinfo=UTC)

    airflow = MagicMock()
    airflow.get_current_context.return_value = {
        "dag_run": MagicMock(run_type=run_type),
        "data_interval_start": march(8),
        "data_interval_end": march(9),
        "prev_data_interval_end_success": march(last_good_day),
    }
    for name in ("sdk", "sdk.exceptions", "providers.standard.operators.python"):
        monkeypatch.setitem(sys.modules, f"airflow.{name}", airflow)
    monkeypatch.setitem(sys.modules, "pendulum", MagicMock())
    dags = runpy.run_path(str(INFRA / "airflow" / "moodlake_dags.py"))
    assert dags["interval"]() == (march(first_day), march(9))


def test_the_kuberay_job_has_the_gpus_that_its_command_asks_for():
    spec = yaml.safe_load((INFRA / "kuberay" / "reviews.yaml").read_bytes())["spec"]
    config = load_config(None, build_parser().parse_args(shlex.split(spec["entrypoint"])[1:]).set)
    (group,) = spec["rayClusterSpec"]["workerGroupSpecs"]
    each = group["template"]["spec"]["containers"][0]["resources"]["limits"]["nvidia.com/gpu"]
    assert config.ray.gpus == each * group["replicas"]
    assert each % config.llm.tensor_parallel == 0


def test_the_image_finds_the_driver_where_gke_mounts_it():
    lines = (INFRA / "Dockerfile").read_text("utf-8").splitlines()
    pairs = [pair for line in lines if line.startswith("ENV ") for pair in line.split()[1:]]
    variables = dict(pair.split("=") for pair in pairs)
    assert "/usr/local/nvidia/lib64" in variables["LD_LIBRARY_PATH"].split(":")
    assert variables["PATH"].split(":") == ["${PATH}", "/usr/local/nvidia/bin"]


def test_the_docker_context_has_every_file_that_the_wheel_is_built_from():
    project = tomllib.loads((INFRA.parent / "pyproject.toml").read_text("utf-8"))
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    needed = {"pyproject.toml", project["project"]["readme"], *(p.split("/")[0] for p in packages)}
    rules = (INFRA.parent / ".dockerignore").read_text("utf-8").split()
    assert needed <= {rule.removeprefix("!") for rule in rules if rule.startswith("!")}
