"""Classifies only the bronze records that new or changed loads can affect.

These are the loads' own records, all records in the same groups, and the versions of the same files
that are not settled. Classifying those again gives what a rebuild would. A source's index table
holds each record's group and status.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import reduce

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.bronze.ledger import Ledger, Load
from moodlake_lakehouse.ingest.bronze.tombstones import POSITION
from moodlake_lakehouse.ingest.reading.conventions import Reading
from moodlake_lakehouse.ingest.silver import row_rules
from moodlake_lakehouse.ingest.silver.batch import file_values
from moodlake_lakehouse.ingest.silver.file_versions import (
    Versions,
    settled_versions,
    versions_of_same_files,
)
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.store import Store

# Given bronze records and the loads that are there in full, returns the classified records.
Classify = Callable[[DataFrame, Collection[int]], DataFrame]


def load_states(
    ledger: Ledger, readings: Mapping[int, Reading], shared_fields: Sequence[str], erasures: int
) -> dict[int, str]:
    """Returns a hash by load_id. `erasures` counts the tombstones, which change bronze in place."""
    live = ledger.live()
    values, versions = file_values(live, readings), Versions.of(live, readings)
    followed_by = {old.load_id: new.load_id for old, new in versions.followed}
    fields = [name for name in shared_fields if any(name in r.columns for r in readings.values())]
    states = {}
    for load in ledger.loads:
        n = load.load_id
        how = (values[n], readings[n].settings) if n in values else load.status
        state = (how, load.sha256, load.records, n in versions.replaced, followed_by.get(n))
        encoded = json.dumps([state, fields, erasures], sort_keys=True, default=str)
        states[n] = hashlib.sha256(encoded.encode()).hexdigest()[:16]
    return states


def changed_loads(ledger: Ledger, states: Mapping[int, str]) -> set[int]:
    """Returns the loads that are new or read differently, or whose future dates have come."""
    changed = {load.load_id for load in ledger.loads if load.silver_state != states[load.load_id]}
    return changed | loads_to_retry(ledger)


def loads_to_retry(ledger: Ledger) -> set[int]:
    """Returns the loads with a row that was dated in the future, and no longer is."""
    today = row_rules.today()
    return {load.load_id for load in ledger.loads if load.retry_on and load.retry_on <= today}


@dataclass(frozen=True)
class Reclassified:
    rows: DataFrame
    loads: set[int]  # those that are in `rows` in full
    before: DataFrame | None  # the index's rows for the same records, if it had any


def reclassify(
    store: Store,
    table: Table,
    bronze: DataFrame,
    index: DataFrame,
    loads: Sequence[Load],
    changed: Collection[int],
    classify: Classify,
) -> Reclassified:
    """Classifies the `changed` loads again, with their duplicates and their files' versions."""
    settled = settled_versions(loads, changed)
    whole = first = (versions_of_same_files(loads, changed) - settled) | set(changed)
    rows = store.materialize(classify(_of_loads(bronze, whole), whole))
    while True:
        own = _of_loads(index, whole)
        others = index.where(~F.col("load_id").isin(sorted(whole | settled)))
        near = _in_same_groups(others, rows, own)
        if settled:
            groups = _groups_with_several_keys([index_rows(rows, table), own, near], table)
            near = near.unionByName(_of_loads(index, settled).join(groups, "group_hash", "semi"))
        near = store.materialize(near)
        found = near.select("load_id").distinct().collect() if store.count(near) else []
        near_loads = {row.load_id for row in found}
        if not (more := versions_of_same_files(loads, near_loads) - settled - whole):
            break
        whole = whole | more
    if near_loads or whole != first:
        neighbours = _of_loads(bronze, near_loads).join(near, POSITION, "left_semi")
        rows = store.materialize(classify(_of_loads(bronze, whole).unionByName(neighbours), whole))
    was_indexed = near_loads or any(load.silver_state for load in loads if load.load_id in whole)
    return Reclassified(rows, whole, own.unionByName(near) if was_indexed else None)


def _of_loads(rows: DataFrame, loads: Collection[int]) -> DataFrame:
    return rows.where(F.col("load_id").isin(sorted(loads)))


def _in_same_groups(others: DataFrame, now: DataFrame, before: DataFrame) -> DataFrame:
    """Returns the `others` in a group with one of the records as they are `now` or were `before`.

    A group with no valid record is left out, or each blank row would bring all blank rows.
    """
    valid = F.col("reason").isNull()
    members = now.select("group_hash", "reason").union(before.select("group_hash", "reason"))
    groups = members.groupBy("group_hash").agg(F.bool_or(valid).alias("has_valid"))
    any_valid = F.bool_or(valid | F.col("has_valid")).over(Window.partitionBy("group_hash"))
    matched = others.join(groups, "group_hash", "inner").withColumn("has_valid", any_valid)
    return matched.where("has_valid").select(others.columns)


def _groups_with_several_keys(parts: Sequence[DataFrame], table: Table) -> DataFrame:
    """In such a group the record that was read first decides the keys, and it may be settled."""
    keys = (part.select("group_hash", *table.key) for part in parts)
    counts = reduce(DataFrame.union, keys).distinct().groupBy("group_hash").count()
    return counts.where("count > 1").select("group_hash")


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
    carried_on: Counter[int] = field(default_factory=Counter)  # into a later version, by load_id


def tally(classified: DataFrame) -> Tally:
    """Counts rows of (load_id, status, reason, retry_on, carried_on)."""
    groups = classified.groupBy("load_id", "status", "reason").agg(
        F.count("*"), F.min("retry_on"), F.count_if("carried_on")
    )
    counts = Tally()
    for load_id, status, reason, count, retry_on, carried_on in groups.collect():
        counts.statuses[status] += count
        counts.carried_on[load_id] += carried_on
        if status == "quarantined":
            counts.reasons[reason] += count
        elif status == "kept":
            counts.kept[load_id] += count
        if retry_on:
            counts.retry_on[load_id] = min(retry_on, counts.retry_on.get(load_id, retry_on))
    return counts
