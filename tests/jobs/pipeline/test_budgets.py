"""Which runs share what an unfinished one has spent."""

import os
import time

import pytest

from moodlake_jobs.pipeline.budgets import BUDGET_NAME, RETRY_HOURS, StageBudget, close_budgets
from moodlake_lakehouse.storage.lake import Lake
from moodlake_ml.aspects.llm.cost import spent_so_far
from moodlake_ml.models.atomic import write_atomically

MONDAY, TUESDAY = ({"AIRFLOW_CTX_DAG_RUN_ID": f"scheduled__{day}"} for day in ("mon", "tue"))


@pytest.fixture
def tally(tmp_path, monkeypatch):
    def of_a_run(variables):
        with monkeypatch.context() as run:
            for name, value in variables.items():
                run.setenv(name, value)
            return StageBudget(Lake(str(tmp_path)), "annotate_reviews").tally

    return of_a_run


@pytest.mark.parametrize(
    ("first", "hours_later", "second", "carried"),
    [
        ({}, 1, {}, 5),
        ({}, RETRY_HOURS + 1, {}, 0),
        ({}, 0, {BUDGET_NAME: "more"}, 0),
        (MONDAY, 48, MONDAY, 5),
        (MONDAY, 0, TUESDAY, 0),
    ],
)
def test_a_retry_starts_from_what_was_spent(tally, first, hours_later, second, carried):
    write_atomically(file := tally(first), b"5.0")
    then = time.time() - 3600 * hours_later
    os.utime(file.path, (then, then))
    assert spent_so_far(tally(second)) == carried


def test_only_a_good_run_of_the_stage_itself_closes_its_budget(tally, tmp_path):
    write_atomically(tally({}), b"5.0")
    close_budgets(Lake(str(tmp_path)), ["silver_reviews", "annotate_news"])
    assert spent_so_far(tally({})) == 5
    close_budgets(Lake(str(tmp_path)), ["annotate_reviews"])
    assert spent_so_far(tally({})) == 0
