"""Classifies only the bronze records that new or changed loads can affect.

Records bear on each other in two ways: through their source's `group_by`, and as versions of one
file. Classifying a set that is closed under both gives its records what a rebuild would.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.bronze.ledger import Load
from moodlake_lakehouse.ingest.bronze.tombstones import POSITION
from moodlake_lakehouse.ingest.silver.file_versions import versions_of_same_files
from moodlake_lakehouse.storage.store import Store

# Given bronze records and the loads that are there in full, returns the classified records.
Classify = Callable[[DataFrame, Collection[int]], DataFrame]


@dataclass(frozen=True)
class Reclassified:
    rows: DataFrame
    loads: set[int]  # those that are in `rows` in full
    before: DataFrame | None  # the index's rows for the same records, if it had any


def reclassify(
    store: Store,
    bronze: DataFrame,
    index: DataFrame,
    loads: Sequence[Load],
    changed: Collection[int],
    classify: Classify,
) -> Reclassified:
    """Classifies the `changed` loads, and all the records of `loads` that they bear on."""
    with_versions = partial(versions_of_same_files, loads)
    whole = first = with_versions(changed) | set(changed)
    rows = store.materialize(classify(_of_loads(bronze, whole), whole))
    while True:
        own = _of_loads(index, whole)
        others = index.where(~F.col("load_id").isin(sorted(whole)))
        near = store.materialize(_in_same_groups(others, rows, own))
        found = near.select("load_id").distinct().collect() if store.count(near) else []
        near_loads = {row.load_id for row in found}
        if not (more := with_versions(near_loads)):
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
