"""Makes a run and its retries share one llm.max_cost, by keeping what they spend in the lake."""

import hashlib
import os
import time
from collections.abc import Collection

from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.paths import list_names, remove
from moodlake_ml.aspects.llm.cost import spent_so_far

BUDGET_NAME = "MOODLAKE_BUDGET"  # a variable that is the same in a run and in its retries
RETRY_HOURS = 3  # with no name, a run this soon after an unfinished one's spending is its retry

_AIRFLOW_RUN = "AIRFLOW_CTX_DAG_RUN_ID"  # Airflow sets it for every task
_FOLDER = "_spent"


class StageBudget:
    """What a stage has spent at an endpoint, in this attempt at a run and in the earlier ones."""

    def __init__(self, lake: Lake, stage: str) -> None:
        self._name = os.environ.get(BUDGET_NAME) or os.environ.get(_AIRFLOW_RUN, "")
        key = hashlib.sha256(self._name.encode()).hexdigest()[:16]
        self.tally = lake.root / _FOLDER / stage / key  # the workers write it
        if not self._name and self.tally.exists():
            hours_idle = (time.time() - self.tally.stat().st_mtime) / 3600
            if hours_idle > RETRY_HOURS:
                self.tally.unlink()
        self._spent_earlier = spent_so_far(self.tally)

    def spent_by_this_attempt(self) -> float:
        return spent_so_far(self.tally) - self._spent_earlier

    def advice(self) -> str:
        """Says which runs share the limit, and how to go on."""
        if self._name:
            sharing = f"Every attempt at the run {self._name} shares the limit."
        else:
            sharing = f"A run in the {RETRY_HOURS} hours after this spending shares the limit."
        unused_name = time.strftime("%b%d-%H%M%S")
        return (
            f"{sharing} To spend more now, raise llm.max_cost, or give the run a budget of its own "
            f"with a new name in the environment, such as {BUDGET_NAME}={unused_name}. "
            "A new run of an Airflow DAG or a Databricks job has its own."
        )


def close_budgets(lake: Lake, stages: Collection[str]) -> None:
    """Forgets what these stages have spent. Their run has succeeded, so no retry will follow."""
    for stage in set(list_names(lake.root / _FOLDER)) & set(stages):
        remove(lake.root / _FOLDER / stage)
