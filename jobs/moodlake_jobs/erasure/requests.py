"""Turns what the user asked to erase into a plan for each source that holds it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from pyspark.sql import DataFrame

from moodlake_jobs.pipeline.bookkeeping import unlisted_rows
from moodlake_jobs.pipeline.erasure_journal import Entry
from moodlake_jobs.settings import Config
from moodlake_lakehouse.erasure import plan, selection
from moodlake_lakehouse.erasure.selection import review_records
from moodlake_lakehouse.errors import InputError, UnmatchedRequestError
from moodlake_lakehouse.ingest.bronze.discovery import DATAFRAME, TABLE_PREFIX
from moodlake_lakehouse.ingest.bronze.ledger import Ledger
from moodlake_lakehouse.ingest.tables import ERASURES
from moodlake_lakehouse.registry.sources import KINDS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import rows_with
from moodlake_lakehouse.storage.paths import to_path, uri
from moodlake_lakehouse.storage.store import Store

# By source. None is for what an earlier command, which may have been killed, took from bronze.
Plans = dict[str, plan.Plan | None]


@dataclass(frozen=True)
class Request:
    entry: Entry  # what the lake may keep of it
    value: str | None  # of a killed command's author or id, the lake has only the hash

    @classmethod
    def of(cls, flag: str, value: str) -> Self:
        if not value.strip():
            raise InputError(f"--{flag} is empty. Say what to erase.")
        file = _from_any_folder(value) if flag == "file" else None
        return cls(Entry(plan.request_hash(flag, value), flag, file), value)


def _from_any_folder(location: str) -> str:
    """Returns the location in a form that does not depend on the working directory."""
    if location == DATAFRAME or location.startswith(TABLE_PREFIX) or "://" in location:
        return location
    return uri(to_path(location).absolute())


def make_plans(lake: Lake, config: Config, request: Request, store: Callable[[], Store]) -> Plans:
    """Returns the plans, or raises UnmatchedRequestError if the lake never held what is named."""

    def reviews(ledger: Ledger) -> DataFrame:
        return review_records(store(), ledger, config.market.calendar, config.gates.earliest_date)

    plans: Plans = {}
    entry = request.entry
    for source in KINDS if entry.file else ["reviews"]:
        if unlisted := unlisted_rows(lake, source):  # they would be neither searched nor kept
            raise InputError(f"{unlisted} Nothing was erased.")
    if entry.file:
        for ledger in (Ledger(lake, source) for source in KINDS):
            versions = plan.loads_of_file(ledger, entry.file)
            if loads := [load for load in versions if load.status != "erased"]:
                rows = reviews(ledger) if ledger.source == "reviews" else None
                plans[ledger.source] = plan.plan_file(ledger, loads, rows)
            elif versions:
                plans[ledger.source] = None
        problem = "the lake has loaded no such file. ops.source_files lists those that it has"
    else:
        if rows_with(lake, ERASURES, "request", entry.request):
            plans["reviews"] = None
        if (ledger := Ledger(lake, "reviews")).loads:
            select = selection.by_author if entry.flag == "author" else selection.by_id
            rows = reviews(ledger)
            value = request.value or selection.requested_value(rows, entry.flag, entry.request)
            if value and not (chosen := select(rows, value.strip())).isEmpty():
                plans["reviews"] = plan.plan_reviews(ledger, rows, chosen)
        problem = f"no review in the lake has this {entry.flag.removeprefix('review-')}"
    if not plans:
        asked = f"--{entry.flag} {request.value}" if request.value else f"--{entry.flag}"
        raise UnmatchedRequestError(f"{asked}: {problem}. Nothing was erased.")
    return plans
