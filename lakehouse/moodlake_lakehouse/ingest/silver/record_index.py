"""The table of what became of each bronze record. By it a run finds what new records bear on."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.storage.contract import Table


def index_rows(classified: DataFrame, table: Table) -> DataFrame:
    valid = F.col("reason").isNull()
    return classified.withColumns({name: F.when(valid, F.col(name)) for name in table.key})


@dataclass
class Tally:
    """The counts of some classified records."""

    statuses: Counter[str] = field(default_factory=Counter)
    reasons: Counter[str] = field(default_factory=Counter)  # of the quarantined ones
    kept: Counter[int] = field(default_factory=Counter)  # by load_id
    retry_on: dict[int, date] = field(default_factory=dict)  # by load_id, the earliest


def tally(classified: DataFrame) -> Tally:
    """Counts rows of (load_id, status, reason, retry_on)."""
    groups = classified.groupBy("load_id", "status", "reason").agg(F.count("*"), F.min("retry_on"))
    counts = Tally()
    for load_id, status, reason, count, retry_on in groups.collect():
        counts.statuses[status] += count
        if status == "quarantined":
            counts.reasons[reason] += count
        elif status == "kept":
            counts.kept[load_id] += count
        if retry_on:
            counts.retry_on[load_id] = min(retry_on, counts.retry_on.get(load_id, retry_on))
    return counts
