"""moodlake's Airflow DAGs. Copy this file and moodlake_tasks.json to the DAGs folder.

Each task calls the `moodlake` command, so Airflow needs none of its packages. It reads the
Variables moodlake_lake, moodlake_config and, unless it is on PATH, moodlake_command.
"""

import json
import subprocess
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pendulum
from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, CronDataIntervalTimetable, Variable, chain, get_current_context
from airflow.sdk.exceptions import AirflowFailException

TIMEZONE = "America/New_York"
SCHEDULES = {"news": "30 17 * * 1-5", "reviews": "0 3 * * *"}  # the exchange closes at 16:00
EARLIEST_BACKFILL = pendulum.datetime(2015, 1, 1, tz=TIMEZONE)
CATCH_UP = timedelta(days=90)  # how far back a scheduled run loads the days of missed runs
LOCK_TIMEOUT = timedelta(hours=2)  # how long a task waits while the other DAG writes to the lake
RETRIES = {"retries": 3, "retry_delay": timedelta(minutes=5)}

_GATE_FAILED = 3  # moodlake's exit code for a failed quality gate, which a retry cannot fix


def interval() -> tuple[datetime, datetime] | None:
    """Returns the run's data interval. A scheduled one starts where the last good run's ended."""
    context = get_current_context()
    start, end = context.get("data_interval_start"), context.get("data_interval_end")
    if not (start and end):  # a run triggered without a date loads every file
        return None
    last_end = context.get("prev_data_interval_end_success")
    if context["dag_run"].run_type == "scheduled" and last_end and last_end < start:
        start = max(last_end, start - CATCH_UP)
    return start, end


def run_stages(*stages: str) -> None:
    """Runs the stages in one process for the DAG run's data interval, and raises if one fails."""
    command = [
        Variable.get("moodlake_command", "moodlake"),
        "run",
        f"--lake={Variable.get('moodlake_lake')}",
        f"--config={Variable.get('moodlake_config')}",
        *(f"--only={stage}" for stage in stages),
        f"--wait={LOCK_TIMEOUT.total_seconds()}",
    ]
    if ends := interval():
        command += ["--interval", *(end.astimezone(ZoneInfo(TIMEZONE)).isoformat() for end in ends)]
    # The command inherits AIRFLOW_CTX_DAG_RUN_ID, by which a task's tries share one llm.max_cost.
    finished = subprocess.run(command, stderr=subprocess.STDOUT, check=False)
    if finished.returncode == _GATE_FAILED:
        raise AirflowFailException("A quality gate failed. See the task's log for the rule.")
    finished.check_returncode()


def build(pipeline: str, tasks: dict[str, list[str]]) -> DAG:
    """Returns a pipeline's DAG. `tasks` maps each task, in order, to its stages."""
    dag = DAG(
        f"moodlake_{pipeline}",
        # A bare cron string would give zero-length data intervals.
        schedule=CronDataIntervalTimetable(SCHEDULES[pipeline], timezone=TIMEZONE),
        start_date=EARLIEST_BACKFILL,
        catchup=False,
        max_active_runs=1,
        default_args=RETRIES,
        tags={"moodlake"},
    )
    chain(
        *(
            PythonOperator(task_id=name, python_callable=run_stages, op_args=stages, dag=dag)
            for name, stages in tasks.items()
        )
    )
    return dag


_TASKS = json.loads(Path(__file__).with_name("moodlake_tasks.json").read_bytes())
news, reviews = (build(pipeline, _TASKS[pipeline]) for pipeline in ("news", "reviews"))
