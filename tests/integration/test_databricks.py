"""The bundle's own tasks, through their entry point, on a local Spark in place of a cluster's."""

import json
import re

from bundle_fixtures import deployed

from moodlake_jobs.demo.sample import write_sample

_CLUSTER = """
import json, sys
from importlib.metadata import entry_points
from moodlake_jobs.pipeline.engines import start_spark
from moodlake_jobs.settings import Config
from moodlake_lakehouse.storage.lake import Lake

spark = start_spark(Config(), Lake("."))
(entry,) = entry_points(name="moodlake-task")
for arguments in json.loads(sys.argv[1]):
    sys.argv[1:] = arguments
    entry.load()()
print(spark.table("spark_catalog.gold.fcm_weights").count(), "weights")
"""


def test_the_reviews_job_fills_a_catalog_with_ray_on_spark(tools, installed, environment, tmp_path):
    write_sample(tmp_path)
    (tmp_path / "moodlake.yaml").write_text("synthetic: true")
    reviews = str(tmp_path / "synthetic_reviews.csv")
    jobs = deployed("dev", tmp_path, catalog="spark_catalog", gpus=0, reviews=reviews)["jobs"]
    commands = [task["python_wheel_task"]["parameters"] for task in jobs["reviews"]["tasks"]]
    lake = commands[0][1:3]
    commands += [["simulate", *lake, "staff=1"], ["status", *lake]]
    local = json.dumps(commands).replace("/Volumes/", f"{tmp_path}/")
    done = tools.call(installed / "python", "-c", _CLUSTER, local, cwd=tmp_path, env=environment)
    assert re.search(r"-----\nstaff +\+", done.stdout)
    assert re.search(r"gold.fcm_weights +9 .* fresh", done.stdout)
    assert done.stdout.endswith("9 weights\n")
    assert not list(tmp_path.rglob("_delta_log"))
