"""moodlake's Airflow DAGs. Copy this file and moodlake_stages.json to the DAGs folder.

Each task calls the `moodlake` command, so Airflow needs none of its packages. It reads the
Variables moodlake_lake, moodlake_config and, unless it is on PATH, moodlake_command.
"""

import json
import subprocess
from datetime import timedelta
from pathlib import Path

import pendulum
from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, CronDataIntervalTimetable, Variable, get_current_context
from airflow.sdk.exceptions import AirflowFailException

TIMEZONE = "America/New_York"
SCHEDULES = {"news": "30 17 * * 1-5", "reviews": "0 3 * * *"}  # the exchange closes at 16:00
EARLIEST_BACKFILL = pendulum.datetime(2015, 1, 1, tz=TIMEZONE)
LOCK_TIMEOUT = timedelta(hours=2)  # how long a task waits while the other DAG writes to the lake
RETRIES = {"retries": 3, "retry_delay": timedelta(minutes=5)}

_GATE_FAILED = 3  # moodlake's exit code for a failed quality gate, which a retry cannot fix


def run_stage(stage: str) -> None:
    """Runs one stage for the DAG run's data interval, and raises if it fails."""
    command = [
        Variable.get("moodlake_command", "moodlake"),
        "run",
        f"--lake={Variable.get('moodlake_lake')}",
        f"--config={Variable.get('moodlake_config')}",
        f"--only={stage}",
        f"--wait={LOCK_TIMEOUT.total_seconds()}",
    ]
    context = get_current_context()
    ends = [context.get("data_interval_start"), context.get("data_interval_end")]
    if all(ends):  # a run triggered without a date has no interval, and loads every file
        command += ["--interval", *(end.in_timezone(TIMEZONE).isoformat() for end in ends)]
    finished = subprocess.run(command, stderr=subprocess.STDOUT, check=False)
    if finished.returncode == _GATE_FAILED:
        raise AirflowFailException(
            f"{stage}: a quality gate failed. See the task's log for the rule."
        )
    finished.check_returncode()


def build(pipeline: str, stages: dict[str, list[str]]) -> DAG:
    """Returns a pipeline's DAG. `stages` maps each stage to its upstream stages."""
    dag = DAG(
        f"moodlake_{pipeline}",
        # A bare cron string would give zero-length data intervals.
        schedule=CronDataIntervalTimetable(SCHEDULES[pipeline], timezone=TIMEZONE),
        start_date=EARLIEST_BACKFILL,
        catchup=False,
        max_active_runs=1,
        max_active_tasks=1,  # one stage writes to a lake at a time
        default_args=RETRIES,
        tags={"moodlake"},
    )
    for stage, after in stages.items():
        task = PythonOperator(task_id=stage, python_callable=run_stage, op_args=[stage], dag=dag)
        task.set_upstream(list(map(dag.get_task, after)))
    return dag


_STAGES = json.loads(Path(__file__).with_name("moodlake_stages.json").read_bytes())
news, reviews = (build(pipeline, _STAGES[pipeline]) for pipeline in ("news", "reviews"))
