"""The DAGs in a real Airflow, whose environment has none of moodlake's packages."""

import re
import sqlite3

import pytest

from moodlake_lakehouse.sources.kinds.prices import PRICES
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.tables import graphs, ops

_RUN = """
import sys, pendulum, moodlake_dags
for task in moodlake_dags.news.tasks:
    task.retry_delay = pendulum.duration(seconds=1)
moodlake_dags.news.test(logical_date=pendulum.parse(sys.argv[1], tz="America/New_York"))
"""


@pytest.fixture(scope="module")
def airflow(tools, installed, environment, tmp_path_factory):
    home, folder = (
        tmp_path_factory.mktemp("home"),
        tools.install("airflow", "apache-airflow==3.3.*"),
    )
    (home / "moodlake.yaml").write_text(
        "sources: {prices: {paths: 'in/{date}'}}\nco_movement: {pairs: [[A, B]]}"
    )
    dags = tools.checkout / "infra" / "airflow"
    variables = environment | {
        "PYTHONPATH": str(dags),
        "AIRFLOW_HOME": str(home),
        "AIRFLOW__CORE__DAGS_FOLDER": str(dags),
        "AIRFLOW__CORE__LOAD_EXAMPLES": "false",
        "AIRFLOW_VAR_MOODLAKE_COMMAND": str(installed / "moodlake"),
        "AIRFLOW_VAR_MOODLAKE_LAKE": str(home / "lake"),
        "AIRFLOW_VAR_MOODLAKE_CONFIG": str(home / "moodlake.yaml"),
    }

    def call(program, *arguments):
        return tools.call(folder / program, *arguments, env=variables, cwd=home).stdout

    call("airflow", "db", "migrate")
    call("airflow", "dags", "reserialize")
    call.home = home
    return call


def run(airflow, start):
    """The DAG run's state, and each task's state and tries. `test` raises for no failure."""
    log = airflow("python", "-c", _RUN, start)
    with sqlite3.connect(airflow.home / "airflow.db") as database:
        latest = "SELECT run_id, state FROM dag_run ORDER BY id DESC"
        run_id, state = database.execute(latest).fetchone()
        query = "SELECT task_id, state, try_number FROM task_instance WHERE run_id = ?"
        return state, {task: rest for task, *rest in database.execute(query, [run_id])}, log


def land(airflow, day, *closes):
    (folder := airflow.home / "in" / day).mkdir(parents=True)
    rows = [f"{t},{day[:-2]}0{n},{c}" for t in "AB" for n, c in enumerate(closes, 1)]
    (folder / "closes.csv").write_text("\n".join(["ticker,date,close", *rows]))


@pytest.mark.parametrize("dag", ["moodlake_news", "moodlake_reviews"])
def test_each_dag_has_two_tasks(airflow, dag):
    tasks = re.findall(r"^\w+$", airflow("airflow", "tasks", "list", dag), re.MULTILINE)
    assert sorted(tasks) == ["analyze", "load"]


def test_a_backfill_plans_a_run_a_weekday(airflow):
    dates = ("--from-date=2021-03-04", "--to-date=2021-03-09", "--dry-run")
    plan = airflow("airflow", "backfill", "create", "--dag-id=moodlake_news", *dates)
    assert sorted(set(re.findall(r"2021-03-(\d\d).22:30", plan))) == ["04", "05", "08"]


def test_a_run_loads_its_interval_and_an_earlier_bad_day_fails_its_gate_once(
    airflow, tools, installed
):
    land(airflow, "2021-03-04", 10, 11, 10)
    land(airflow, "2021-02-04", -1, -2, -3)
    lake = Lake(str(airflow.home / "lake"))

    state, tasks, log = run(airflow, "2021-03-04T17:30")
    assert state == "success", log[-5000:]
    assert set(map(tuple, tasks.values())) == {("success", 1)}
    assert (lake.rows(ops.SOURCE_FILES), lake.rows(PRICES)) == (1, 6)
    assert lake.rows(graphs.CO_MOVEMENT) == 2

    state, tasks, log = run(airflow, "2021-02-04T17:30")
    assert (state, tasks["load"]) == ("failed", ["failed", 1]), log[-5000:]
    assert tasks["analyze"][0] == "upstream_failed"
    assert (lake.rows(ops.SOURCE_FILES), lake.rows(PRICES)) == (2, 6)

    # Another day's run, as in a backfill, does not make the failure go away.
    other_day = ("--only=silver_prices", "--interval", "2021-03-04", "2021-03-04")
    on_the_lake = (*lake.flags, "--config", airflow.home / "moodlake.yaml")
    tools.call(installed / "moodlake", "run", *on_the_lake, *other_day, code=3)
