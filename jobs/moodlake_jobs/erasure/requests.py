"""Turns what the user asked to erase into a plan for each source that holds it."""

from collections.abc import Callable
from dataclasses import dataclass

from pyspark.sql import DataFrame

from moodlake_jobs.settings import Config
from moodlake_lakehouse.bronze.ledger import Ledger
from moodlake_lakehouse.erasure import plan, selection
from moodlake_lakehouse.erasure.review_records import review_records
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.sources import KINDS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import rows_with
from moodlake_lakehouse.storage.store import Store
from moodlake_lakehouse.tables import ops

# By source. None is for what an earlier command, which may have been killed, took from bronze.
Plans = dict[str, plan.Plan | None]


@dataclass(frozen=True)
class Request:
    flag: str  # file, review-id or author
    value: str

    def __post_init__(self) -> None:
        if not self.value.strip():
            raise InputError(f"--{self.flag} is empty. Say what to erase.")

    @property
    def hash(self) -> str:
        return plan.request_hash(self.flag, self.value)


def make_plans(lake: Lake, config: Config, request: Request, store: Callable[[], Store]) -> Plans:
    """Returns the plans, or raises InputError if the lake never held what the request names."""

    def reviews(ledger: Ledger) -> DataFrame:
        settings, earliest = config.sources.reviews.explicit(), config.gates.earliest_date
        return review_records(store(), ledger, settings, config.market.calendar, earliest)

    plans: Plans = {}
    if request.flag == "file":
        for ledger in (Ledger(lake, source) for source in KINDS):
            versions = plan.loads_of_file(ledger, request.value)
            if loads := [load for load in versions if load.status != "erased"]:
                rows = reviews(ledger) if ledger.source == "reviews" else None
                plans[ledger.source] = plan.plan_file(ledger, loads, rows)
            elif versions:
                plans[ledger.source] = None
        problem = "the lake has loaded no such file. ops.source_files lists those that it has"
    else:
        if rows_with(lake, ops.ERASURES, "request", request.hash):
            plans["reviews"] = None
        if (ledger := Ledger(lake, "reviews")).loads:
            select = selection.by_author if request.flag == "author" else selection.by_id
            rows = reviews(ledger)
            if not (chosen := select(rows, request.value.strip())).isEmpty():
                plans["reviews"] = plan.plan_reviews(ledger, rows, chosen)
        problem = f"no review in the lake has this {request.flag.removeprefix('review-')}"
    if not plans:
        raise InputError(f"--{request.flag} {request.value}: {problem}. Nothing was erased.")
    return plans
