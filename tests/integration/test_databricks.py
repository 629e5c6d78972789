"""The bundles' own tasks, through their entry point, on a local Spark in place of a workspace's."""

import re
import sys
from importlib.metadata import entry_points

import pandas as pd
import pytest
import yaml
from bundle_fixtures import DEDICATED, SERVERLESS, commands, deployed
from catalog_fixtures import assert_same_tables

import moodlake
from moodlake_jobs.demo import write_sample
from moodlake_lakehouse.storage.lake import Lake
from moodlake_ml.distributed import on_spark

TRAINED = {"news": "gold.forecasts", "reviews": "gold.fcm_weights"}
REPORT = "*/moodlake/lake/report.html"  # in the Volume


@pytest.fixture
def workspace(spark, catalog, tmp_path):
    """workspace(bundle, job) returns the job's commands, and a folder lake of the same stages."""

    def deploy(bundle, name, **settings):
        write_sample(tmp_path)
        settings |= {"synthetic": True, "universe": "universe.yaml"}
        settings |= {"forecast": {"models": ["ridge"], "live": {"models": ["ridge"]}}}
        (config := tmp_path / "moodlake.yaml").write_text(yaml.safe_dump(settings))
        kinds = ("news", "prices") if name == "news" else ("reviews",)
        files = {kind: str(tmp_path / f"synthetic_{kind}.csv") for kind in kinds}
        jobs = deployed(bundle, file_path=tmp_path, catalog=catalog, **files)["jobs"]
        stages = [task["task_key"] for task in jobs[name]["tasks"]]
        moodlake.run(tmp_path / "lake", spark=spark, config=config, only=stages, **files)
        return commands(jobs[name], tmp_path), Lake(str(tmp_path / "lake"))

    return deploy


@pytest.mark.parametrize("job", TRAINED)
def test_a_dedicated_job_fills_a_catalog_with_ray_on_spark(
    job, workspace, spark, catalog, monkeypatch, capsys, tmp_path
):
    tasks, expected = workspace(DEDICATED, job)
    (entry,) = entry_points(name="moodlake-task")
    start, started = on_spark.start, []
    monkeypatch.setattr(on_spark, "start", lambda *size: started.append(start(*size)))
    lake = tasks[0][0][1:4]
    tasks += [(["simulate", *lake, "staff=1"], {})] if job == "reviews" else []
    for arguments, variables in [*tasks, (["status", *lake], {})]:
        with monkeypatch.context() as cluster:
            cluster.setattr(sys, "argv", ["moodlake-task", *arguments])
            for name, value in variables.items():
                cluster.setenv(name, value)
            entry.load()()
    assert len(started) >= 2  # for scoring, and for training
    printed = capsys.readouterr().out
    assert re.search(rf"{TRAINED[job]} +[1-9].* fresh", printed)
    assert list(tmp_path.glob(REPORT))
    assert job == "news" or re.search(r"\nstaff .* held\n", printed)
    assert "\nFindings\n" in printed
    assert_same_tables(spark, catalog, expected)


@pytest.mark.parametrize("job", TRAINED)
def test_a_serverless_job_fills_a_catalog_over_spark_connect(
    job, workspace, serverless, endpoint, spark, catalog, tmp_path
):
    served = dict(setting.split("=") for setting in endpoint.settings)
    llm = {"llm": {"url": served["llm.url"]}, "models": {"llm": served["models.llm"]}}
    tasks, expected = workspace(SERVERLESS, job, **llm)
    asked, endpoint.seen = len(endpoint.seen), []
    done = serverless(*([*arguments, "--set=ray.min_rows=0"] for arguments, _ in tasks))
    assert [each.output for each in done if each.failed] == []
    assert not any("report is not" in each.output for each in done)
    assert list(tmp_path.glob(REPORT))
    assert "ray" not in done[-1].imported
    assert spark.table(TRAINED[job]).count()
    assert_same_tables(spark, catalog, expected)
    if job == "reviews":
        assert done[-1].imported == []
        assert len(endpoint.seen) == asked > 0
        keys = {request["headers"]["Authorization"] for request in endpoint.seen}
        assert keys == {"Bearer token-of-the-scope"}


def test_corrected_files_and_upkeep_over_spark_connect(serverless, spark, catalog, tmp_path):
    files = {kind: tmp_path / f"{kind}.csv" for kind in ("news", "reviews")}
    lake = ["--lake", tmp_path / "volume", "--catalog", catalog]
    run = ["run", *lake, "--until=silver", "--set=sources.news.updates=replace"]
    run += [f"--{kind}={file}" for kind, file in files.items()]
    given = {"settings": {"sources.news.updates": "replace"}, "until": "silver", **files}
    for story, after in (("Microsoft buys a studio", []), ("Chevron cuts its wells", ["maintain"])):
        for file in files.values():
            file.write_text(f"date,text\n2021-03-02,Boeing halts its jets\n2021-03-02,{story}\n")
        done = serverless(run, *([command, *lake] for command in after))
        assert [each.output for each in done if each.failed] == []
        moodlake.run(tmp_path / "lake", spark=spark, **given)
    operations = {row.operation for row in spark.sql("DESCRIBE HISTORY silver.mentions").collect()}
    assert "MERGE" in operations
    assert spark.sql("DESCRIBE DETAIL ops.runs").first().numFiles == 1
    assert_same_tables(spark, catalog, Lake(str(tmp_path / "lake")))


def test_a_large_file_is_unpacked_by_the_executors_over_spark_connect(
    serverless, spark, catalog, tmp_path
):
    titles = [f"Story {n}" + ',\n"and" more' * 80 for n in range(40_000)]
    file = tmp_path / "news.csv"
    pd.DataFrame({"date": "2021-03-01", "title": titles}).to_csv(file, index=False)
    queries = spark._jsparkSession.sharedState().statusStore()
    last = queries.executionsList().last().executionId() if queries.executionsCount() else -1
    lake = ["--lake", tmp_path / "volume", "--catalog", catalog]
    (done,) = serverless(["run", *lake, "--news", file, "--until=bronze"])
    assert not done.failed, done.output
    listed = queries.executionsList()
    ran = [listed.apply(n) for n in range(listed.size())]
    plans = [each.physicalPlanDescription() for each in ran if each.executionId() > last]
    assert sum("BatchEvalPython" in plan for plan in plans) == 2  # for the file, then its pieces
    rows = spark.sql("SELECT record.title FROM bronze.news ORDER BY row_number").toArrow()
    assert rows["title"].to_pylist() == titles
