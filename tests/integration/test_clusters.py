"""The wheel's demo on a Spark cluster, two Ray nodes and S3, from a driver with its own disk."""

import json
import re

import pytest

LAKE = "s3://data/demo"
# A mount that only the driver sees is its working and temporary folder.
_ALONE = 'mount -t tmpfs none "$0" && cd "$0" && TMPDIR="$0" exec "$@"'


@pytest.fixture(scope="module")
def driver(tools, installed, clusters, tmp_path_factory):
    def run(*arguments, code=0):
        apart = ("unshare", "--map-root-user", "--mount", "sh", "-c", _ALONE)
        command = (*apart, tmp_path_factory.mktemp("driver"), installed / "moodlake")
        return tools.call(*command, *arguments, *clusters.flags, env=clusters.env, code=code)

    return run


@pytest.fixture(scope="module")
def demo(driver):
    models = ("forecast.models=[ridge,tcn]", "forecast.seeds=1")
    return driver(
        "demo", "--lake", LAKE, "--log-format=json", "--verbose", *(f"--set={m}" for m in models)
    )


def test_the_planted_effects_are_found(demo, clusters, driver):
    assert re.search(r"News helps.* +1 +Energy", demo.stdout)
    assert re.search(r"2022-09-01 +Halworthen Bank .HALW. – Quillonix", demo.stdout)
    assert re.search(r"-----\nstaff +\+", demo.stdout)
    assert re.search(r"Energy +tcn +2023-07-03", demo.stdout)
    assert "2,309 bronze = 2,295 kept + 12 duplicates + 2 quarantined" in demo.stdout
    logged = list(map(json.loads, demo.stderr.splitlines()))
    assert [entry["rows_out"] for entry in logged if entry["message"] == "fcm: done"] == [9]
    assert list(clusters.folder.glob("worker/work/app-*/0/stderr")), "no executor ran"
    assert "fresh" in driver("status", "--lake", LAKE).stdout


def test_gpus_that_the_cluster_lacks_are_refused_before_any_stage(driver):
    refused = driver("demo", "--lake", "lake", "--set=ray.gpus=1", "--verbose", code=2)
    assert "running" not in refused.stderr
    assert "needs 1 GPUs on Ray, which has 0" in refused.stderr


def test_one_fit_is_spread_over_both_nodes(demo, driver, clusters):
    settings = "models=finbert_lstm data_parallel=finbert_lstm sectors=Energy folds=1 seeds=1"
    flags = (f"--set=forecast.{each}" for each in f"{settings} max_epochs=2".split())
    trained = driver("run", "--lake", LAKE, "--only=forecast", *flags)
    assert "failed" not in trained.stderr
    assert len(list(clusters.ray_logs.glob("train/*app-worker*"))) == 2 * 2  # fits, and nodes


def test_a_lake_on_the_drivers_disk_is_refused(driver):
    assert "executors cannot see this folder" in driver("demo", "--lake", "lake", code=2).stderr


def test_duckdb_and_polars_read_it_as_the_docs_say(demo, tools, installed, s3):
    page = (tools.checkout / "docs" / "operations.md").read_text("utf-8")
    (code,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    program = code.replace('"lake/', f'"{LAKE}/') + "print(by_polars.height, by_duckdb.fetchall())"
    allowed = s3 | {"AWS_ALLOW_HTTP": "true", "AWS_REGION": "us-east-1"}
    shown = tools.call(installed / "python", "-c", program, env=allowed).stdout
    assert shown.strip() == "9 [('staff',)]"
