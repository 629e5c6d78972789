"""Checks of the Databricks bundles that need no workspace."""

import os
import re
import subprocess
import sys
import tomllib
from importlib.metadata import PathDistribution, entry_points
from zipfile import Path as ZipPath

import pytest
import yaml
from bundle_fixtures import DEDICATED, INFRA, SERVERLESS, cluster_of, deployed, with_includes
from databricks.bundles.jobs import Job
from databricks.bundles.schemas import Schema
from databricks.bundles.volumes import Volume
from packaging.requirements import Requirement

from moodlake_jobs.cli.arguments import build_parser
from moodlake_jobs.cli.task import CLUSTER_SETTINGS, split_arguments
from moodlake_jobs.cli.task import task as run_task
from moodlake_jobs.pipeline.budgets import BUDGET_NAME
from moodlake_jobs.pipeline.stage import upstream
from moodlake_jobs.settings.loading import load_config
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.spark.jars import ENGINES

BY_NAME = {stage.name: stage for stage in STAGES}
GRAPH_STAGES = {"cooccurrence", "supply_chain"}
GPU_NODES = {
    "g5.2xlarge": (1, 24),
    "g6e.2xlarge": (1, 48),
    "g6e.12xlarge": (4, 48),
}  # GPUs, GB each
PAPER_LLM_GIGABYTES = 65
each_bundle = pytest.mark.parametrize("bundle", [DEDICATED, SERVERLESS], ids=lambda b: b.name)


def tasks_of(bundle, **variables):
    jobs = deployed(bundle, **variables)["jobs"].values()
    return {task["task_key"]: (job, task) for job in jobs for task in job["tasks"]}


@pytest.fixture
def command_of(monkeypatch):
    """Returns a task's parsed arguments and its settings, as they would be on its cluster."""

    def parse(job, task):
        variables = cluster_of(job, task).get("spark_env_vars", {})
        monkeypatch.setenv(CLUSTER_SETTINGS, variables.get(CLUSTER_SETTINGS, ""))
        arguments, _ = split_arguments(task["python_wheel_task"]["parameters"])
        parsed = build_parser().parse_args(arguments)
        return parsed, load_config(parsed.config, parsed.set)

    return parse


@each_bundle
@pytest.mark.parametrize("target", ["dev", "prod"])
def test_databricks_models_accept_every_resource(bundle, target):
    resources = deployed(bundle, target)
    for kind, model in {"jobs": Job, "schemas": Schema, "volumes": Volume}.items():
        for resource in resources[kind].values():
            assert model.from_dict(resource).as_dict() == resource
    # The models accept any schedule, and any secret's text.
    for job in resources["jobs"].values():
        _, _, _, day, _, weekday = job["schedule"]["quartz_cron_expression"].split()
        assert (day, weekday).count("?") == 1
        for cluster in job.get("job_clusters", []):
            for name, value in cluster["new_cluster"]["spark_env_vars"].items():
                assert name == CLUSTER_SETTINGS or re.fullmatch(r"\{\{secrets/\w+/\w+\}\}", value)


@each_bundle
def test_the_tasks_are_the_stages_and_their_arguments_the_commands(bundle, command_of):
    tasks, earlier = tasks_of(bundle), set()
    left_out = GRAPH_STAGES if bundle == SERVERLESS else set()
    assert tasks.keys() == {*BY_NAME, "maintain"} - left_out
    for key, (job, task) in tasks.items():
        wheel = task["python_wheel_task"]
        (entry,) = entry_points(name=wheel["entry_point"])
        assert (entry.dist.name, entry.attr) == (wheel["package_name"], "task")
        parsed, _ = command_of(job, task)
        assert parsed.lake == f"/Volumes/{parsed.catalog}/moodlake/lake"
        if key != "maintain":
            after = {each["task_key"] for each in task.get("depends_on", [])}
            writers = {each.name for each in upstream(BY_NAME[key], STAGES)}
            assert writers - left_out <= after <= earlier
            assert parsed.only == [key]
            assert parsed.no_report == (task != job["tasks"][-1])
        earlier.add(key)


def test_a_node_with_no_disk_of_its_own_gets_a_volume():
    for job in deployed(DEDICATED)["jobs"].values():
        for cluster in job["job_clusters"]:
            volumes = cluster["new_cluster"]["aws_attributes"]
            assert 1 <= volumes["ebs_volume_count"] <= 10
            assert 100 <= volumes["ebs_volume_size"] <= 4096


def test_by_default_models_get_a_runtime_with_torch_and_no_gpu(command_of):
    for key, (job, task) in tasks_of(DEDICATED, cpu_workers=3).items():
        runs_models = key in BY_NAME and BY_NAME[key].runs_models
        runtime, ray = cluster_of(job, task)["spark_version"], command_of(job, task)[1].ray
        assert runtime == ("18.x-cpu-ml-scala2.13" if runs_models else "18.x-scala2.13")
        assert (ray.address, ray.workers) == (("spark", 3) if runs_models else (None, 1))
        assert ray.gpus == 0
        jars = [each["maven"]["coordinates"] for each in task["libraries"] if "maven" in each]
        assert jars == ([ENGINES.packages[1]] if key in GRAPH_STAGES else [])


def test_variables_choose_the_papers_models_on_gpus(command_of):
    chosen = {"preset": "paper", "scoring_cluster": "gpu", "llm_package": "vllm"}
    tasks = tasks_of(DEDICATED, gpu_workers=2, gpus=8, **chosen)
    for key in BY_NAME:
        config, cluster = command_of(*tasks[key])[1], cluster_of(*tasks[key])
        assert config.models.preset == "paper"
        assert ("gpu" in cluster["spark_version"]) == key.startswith("annotate")
        assert (config.ray.gpus, config.ray.workers) == ((8, 2) if "annotate" in key else (0, 1))
    assert {"pypi": {"package": "vllm"}} in tasks["annotate_reviews"][1]["libraries"]


def test_the_documented_command_gives_the_papers_llm_room_on_its_gpus(command_of):
    page = (INFRA.parent / "docs" / "deployment.md").read_text("utf-8")
    (command,) = (
        block for block in page.split("```") if "bundle deploy" in block and "paper" in block
    )
    variables = dict(re.findall(r"(\w+)=([\w.]+)", command))
    job, task = tasks_of(DEDICATED, **variables)["annotate_reviews"]
    config, cluster = command_of(job, task)[1], cluster_of(job, task)
    gpus, gigabytes = GPU_NODES[cluster["node_type_id"]]
    assert config.ray.gpus == gpus * cluster["num_workers"]
    assert gpus % config.llm.tensor_parallel == 0
    assert 0.9 * gigabytes * config.llm.tensor_parallel > PAPER_LLM_GIGABYTES  # vLLM takes 90%
    assert GPU_NODES[cluster["driver_node_type_id"]][0] == 1


def test_without_their_variables_the_gpu_cluster_follows_its_node_and_the_config(
    command_of, tmp_path
):
    (tmp_path / "moodlake.yaml").write_text("llm: {tensor_parallel: 4}")
    chosen = {"scoring_cluster": "gpu", "gpu_node": "Standard_NC96ads_A100_v4"}
    scoring = tasks_of(DEDICATED, file_path=tmp_path, **chosen)["annotate_reviews"]
    assert command_of(*scoring)[1].llm.tensor_parallel == 4
    assert cluster_of(*scoring)["driver_node_type_id"] == chosen["gpu_node"]


@each_bundle
def test_every_target_gives_each_deployment_a_wheel_of_a_new_version(bundle):
    whole = with_includes(bundle)
    for target in whole["targets"].values():
        assert (whole.get("presets", {}) | target.get("presets", {}))["artifacts_dynamic_version"]


@each_bundle
def test_without_the_variable_the_config_chooses_the_preset(bundle, command_of, tmp_path):
    (tmp_path / "moodlake.yaml").write_text("models: {preset: paper}")
    _, config = command_of(*tasks_of(bundle, file_path=tmp_path)["annotate_news"])
    assert config.models.preset == "paper"


@each_bundle
def test_by_default_no_task_overwrites_a_setting_that_the_lake_remembers(bundle, command_of):
    for job, task in tasks_of(bundle).values():
        assert command_of(job, task)[1].model_fields_set <= {"ray"}


@each_bundle
def test_the_tries_of_a_job_run_share_its_budget(bundle, monkeypatch):
    _, scoring = tasks_of(bundle, secret_scope="")["annotate_reviews"]
    given = [
        each.replace("{{job.run_id}}", "77").replace("{{job.repair_count}}", "0")
        for each in scoring["python_wheel_task"]["parameters"]
    ]
    monkeypatch.setattr(sys, "argv", ["moodlake-task", *given])
    monkeypatch.setattr("moodlake_jobs.cli.task.main", lambda arguments: 0)
    monkeypatch.setenv(BUDGET_NAME, "")
    run_task()
    assert os.environ[BUDGET_NAME] == "77-0"


def test_serverless_gets_no_cluster_jar_or_ray(command_of):
    for key, (job, task) in tasks_of(SERVERLESS).items():
        assert not {"job_clusters", "job_cluster_key", "libraries"} & {*job, *task}
        specs = {each["environment_key"]: each["spec"] for each in job["environments"]}
        has_torch = "torch>=2.6" in specs[task["environment_key"]]["dependencies"]
        assert has_torch == (key in BY_NAME and BY_NAME[key].runs_models)
        assert command_of(job, task)[1].ray.address is None


def test_serverless_retries_a_task_only_as_often_as_the_job_says():
    for _, task in tasks_of(SERVERLESS).values():
        assert (task["max_retries"], task["disable_auto_optimization"]) == (1, True)


@each_bundle
def test_the_wheel_leaves_the_runtimes_spark_and_torch_alone(bundle, tmp_path):
    artifact = yaml.safe_load((bundle / "databricks.yml").read_bytes())["artifacts"]["moodlake"]
    _, script, *arguments = artifact["build"].split()
    subprocess.run([sys.executable, bundle / script, *arguments], cwd=tmp_path, check=True)
    (wheel,) = map(ZipPath, tmp_path.glob("dist/*.whl"))
    (metadata,) = (PathDistribution(each) for each in wheel.iterdir() if "dist-info" in each.name)
    required = {Requirement(each).name for each in metadata.requires if "extra ==" not in each}
    project = tomllib.loads((INFRA.parent / "pyproject.toml").read_text("utf-8"))["project"]
    usual = {Requirement(each).name for each in project["dependencies"]}
    without_ray = {"ray"} if bundle == SERVERLESS else set()
    assert usual ^ required == {"delta-spark", "pyspark", "torch"} | without_ray
    assert (wheel / "moodlake_ml/news/weights/reader.safetensors").is_file()
    assert metadata.read_text("WHEEL").endswith("Tag: py3-none-any\n")  # it suits aarch64 too
    assert "moodlake-task" in metadata.entry_points.names
