"""The DAGs under a real Airflow scheduler, whose environment has none of moodlake's packages."""

import re
import secrets
import shutil
import sqlite3
import time
from contextlib import ExitStack, closing

import pytest

from moodlake_lakehouse.markets.graphs import CO_MOVEMENT
from moodlake_lakehouse.markets.sources.prices import PRICES
from moodlake_lakehouse.reviews.fcm.tables import FCM_WEIGHTS
from moodlake_lakehouse.storage.lake import Lake

DAGS = ("moodlake_news", "moodlake_reviews")
SUCCESS = ("success", {"load": ("success", 1), "analyze": ("success", 1)})


@pytest.fixture(scope="module")
def airflow(tools, installed, environment, reviews, tmp_path_factory):
    """Calls the `airflow` command, while its API server, DAG processor and scheduler run."""
    home, port = tmp_path_factory.mktemp("home"), tools.free_port()
    program = tools.install("airflow", "apache-airflow==3.3.*") / "airflow"
    shutil.copy(reviews, home)
    (home / "moodlake.yaml").write_text(
        "sources: {prices: {paths: 'in/{date}'}, reviews: {paths: reviews.csv}}\n"
        "co_movement: {pairs: [[A, B]]}"
    )
    variables = environment | {
        "AIRFLOW_HOME": str(home),
        "AIRFLOW__API__BASE_URL": f"http://127.0.0.1:{port}",
        "AIRFLOW__API_AUTH__JWT_SECRET": secrets.token_hex(64),
        "AIRFLOW__CORE__DAGS_FOLDER": str(tools.checkout / "infra" / "airflow"),
        "AIRFLOW__CORE__HOSTNAME_CALLABLE": "socket.gethostname",  # the default asks DNS
        "AIRFLOW__CORE__LOAD_EXAMPLES": "false",
        "AIRFLOW__CORE__PARALLELISM": "2",
        "AIRFLOW__SCHEDULER__ENABLE_HEALTH_CHECK": "false",
        "AIRFLOW_VAR_MOODLAKE_COMMAND": str(installed / "moodlake"),
        "AIRFLOW_VAR_MOODLAKE_LAKE": str(home / "lake"),
        "AIRFLOW_VAR_MOODLAKE_CONFIG": str(home / "moodlake.yaml"),
    }

    def call(*arguments):
        return tools.call(program, *arguments, env=variables, cwd=home).stdout

    call("db", "migrate")
    call("dags", "reserialize")
    call.home = home
    with ExitStack() as running:

        def start(name, *flags, port=None):
            command = (program, name, *flags)
            running.enter_context(tools.service(home / name, *command, port=port, env=variables))

        start("api-server", "--host=127.0.0.1", f"--port={port}", port=port)
        start("dag-processor")
        start("scheduler", "--skip-serve-logs")  # which would listen on every interface
        for dag in DAGS:
            call("dags", "unpause", dag)
        yield call


def query(airflow, sql):
    with closing(sqlite3.connect(airflow.home / "airflow.db", timeout=60)) as database:
        return database.execute(sql).fetchall()


def wait_for_rows(airflow, sql):
    deadline = time.monotonic() + 900
    while not (rows := query(airflow, sql)):
        retried = query(airflow, "SELECT dag_id FROM task_instance WHERE state = 'up_for_retry'")
        assert not retried, log(airflow, *retried[0])
        assert time.monotonic() < deadline, (airflow.home / "scheduler" / "log").read_text()
        time.sleep(1)
    return rows


def finished(airflow, dag, run_id_start):
    """Waits for the run, and returns its state with each task's state and tries."""
    run = f"dag_id = '{dag}' AND run_id LIKE '{run_id_start}%'"
    ended = f"{run} AND end_date IS NOT NULL"
    ((state,),) = wait_for_rows(airflow, f"SELECT state FROM dag_run WHERE {ended}")
    tasks = query(airflow, f"SELECT task_id, state, try_number FROM task_instance WHERE {run}")
    return state, {task: tuple(rest) for task, *rest in tasks}


def log(airflow, dag):
    return "".join(file.read_text() for file in airflow.home.glob(f"logs/dag_id={dag}/*/*/*.log"))


def backfill(airflow, day):
    # A DAG may have one open backfill, and the scheduler closes it some time after its last run.
    is_open = "SELECT 1 FROM backfill WHERE completed_at IS NULL"
    wait_for_rows(airflow, f"SELECT 1 WHERE NOT EXISTS ({is_open})")
    dates = (f"--from-date={day}", f"--to-date={day}T23:00")
    airflow("backfill", "create", "--dag-id=moodlake_news", *dates)
    return finished(airflow, "moodlake_news", f"backfill__{day[:7]}")


def land(airflow, day, *closes):
    (folder := airflow.home / "in" / day).mkdir(parents=True)
    rows = [f"{t},{day[:-2]}0{n},{c}" for t in "AB" for n, c in enumerate(closes, 1)]
    (folder / "closes.csv").write_text("\n".join(["ticker,date,close", *rows]))


@pytest.mark.parametrize("dag", DAGS)
def test_each_dag_has_two_tasks(airflow, dag):
    tasks = re.findall(r"^\w+$", airflow("tasks", "list", dag), re.MULTILINE)
    assert sorted(tasks) == ["analyze", "load"]


def test_a_backfill_plans_a_run_a_weekday(airflow):
    dates = ("--from-date=2021-03-04", "--to-date=2021-03-09", "--dry-run")
    plan = airflow("backfill", "create", "--dag-id=moodlake_news", *dates)
    assert sorted(set(re.findall(r"2021-03-(\d\d).22:30", plan))) == ["04", "05", "08"]


def test_each_dag_runs_its_last_interval_when_it_is_unpaused(airflow):
    for dag in DAGS:
        assert finished(airflow, dag, "scheduled") == SUCCESS, log(airflow, dag)
    assert "120 bronze = " in log(airflow, "moodlake_reviews")
    assert Lake(str(airflow.home / "lake")).rows(FCM_WEIGHTS) > 0


def test_a_backfill_loads_its_interval_and_an_earlier_bad_day_fails_its_gate_once(
    airflow, tools, installed
):
    land(airflow, "2021-03-04", 10, 11, 10)
    land(airflow, "2021-02-04", -1, -2, -3)
    lake = Lake(str(airflow.home / "lake"))

    assert backfill(airflow, "2021-03-04") == SUCCESS, log(airflow, "moodlake_news")
    assert (lake.rows(PRICES), lake.rows(CO_MOVEMENT)) == (6, 2)

    failed = {"load": ("failed", 1), "analyze": ("upstream_failed", 0)}
    assert backfill(airflow, "2021-02-04") == ("failed", failed)
    assert "close_not_positive" in log(airflow, "moodlake_news")
    assert lake.rows(PRICES) == 6

    # Another day's run, as in a backfill, does not make the failure go away.
    other_day = ("--only=silver_prices", "--interval", "2021-03-04", "2021-03-04")
    on_the_lake = (*lake.flags, "--config", airflow.home / "moodlake.yaml")
    tools.call(installed / "moodlake", "run", *on_the_lake, *other_day, code=3)
