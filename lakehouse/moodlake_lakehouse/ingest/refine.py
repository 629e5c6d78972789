"""Turns a source's bronze records into classified rows: kept, duplicate or quarantined.

It also words the notes on the rows that left a silver table, or stayed though a file lost them.
"""

from collections.abc import Collection, Mapping
from datetime import date

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.bronze.ledger import Ledger
from moodlake_lakehouse.ingest.reading.conventions import Reading
from moodlake_lakehouse.ingest.reading.file_names import name_files
from moodlake_lakehouse.ingest.silver.batch import Batch, apply_readings
from moodlake_lakehouse.ingest.silver.file_versions import Versions, mark_versions
from moodlake_lakehouse.ingest.silver.row_rules import with_reason, with_record_text
from moodlake_lakehouse.ingest.source import Source
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.frames import in_one_task_if_few

# How a note explains each value of `duplicate_of`.
_CAUSES = {
    "newer_version": "replaced by a newer version of their file",
    "correction": "corrected by an edit of their file",
    "table_change": "deleted or updated in their source table",
    "other_row": "now counted in another row",
    None: "read differently now, and so under new keys",
}


def refine(
    source: Source,
    bronze: DataFrame,
    ledger: Ledger,
    readings: Mapping[int, Reading],
    calendar: str,
    earliest_date: date,
    whole: Collection[int] | None = None,
) -> DataFrame:
    """Returns a row for each record, with the silver table's columns and its `status`.

    If `bronze` is a part of its table, only the loads in `whole` are compared as versions.
    """
    loads, fields = ledger.live(), list(source.schema.fields)
    types = {name: convention.type for name, convention in source.conventions.items()}
    given = (load.records for load in ledger.loads if whole is None or load.load_id in whole)
    rows = apply_readings(in_one_task_if_few(bronze, sum(given)), loads, readings, fields, types)
    parsed = source.parse(Batch(rows, readings, calendar, earliest_date))
    set_aside = [load.load_id for load in ledger.loads if load.status == "set_aside"]
    judged = with_record_text(with_reason(parsed, source.rules, set_aside, earliest_date))
    if source.add_key:
        judged = source.add_key(judged)
    grouped = judged.withColumn("group_hash", F.xxhash64(F.lit(0), *source.group_by))
    versions = Versions.of(loads, readings)
    if whole is not None:
        versions = versions.among(whole, loads)
    return _classify_rows(grouped, source, versions)


def _classify_rows(rows: DataFrame, source: Source, versions: Versions) -> DataFrame:
    """Adds `status`, and for a duplicate, `duplicate_of`. `rows` have a `reason` and `record_text`.

    `duplicate_of` is `newer_version` or `correction` if a later version of its file replaced the
    row; `table_change` if its table deleted or updated it; `other_row` if the source's `covered`
    marks it; and `same_key` if a row with its key was read later.
    """
    table, covered = source.table, source.covered
    rows = mark_versions(rows, table.key, versions)
    replaced_by = F.when(F.col("removed"), "table_change").otherwise(F.col("replaced_by"))
    rows = rows.withColumn("replaced_by", replaced_by)
    broken, replaced = F.col("reason").isNotNull(), F.col("replaced_by").isNotNull()
    is_covered = covered(~broken & ~replaced) if covered else F.lit(False)
    rows = rows.withColumn("covered", F.coalesce(is_covered, F.lit(False)))
    # Rows with one key are in one group, and may have been shuffled by it already.
    newest_first = Window.partitionBy(*dict.fromkeys([*source.group_by, *table.key])).orderBy(
        broken | replaced | F.col("covered"), F.desc("load_id"), F.desc("row_number")
    )
    duplicate_of = (
        F.when(replaced, F.col("replaced_by"))
        .when(broken, None)
        .when(F.col("covered"), "other_row")
        .when(F.row_number().over(newest_first) > 1, "same_key")
    )
    status = (
        F.when(F.col("duplicate_of").isNotNull(), "duplicate")
        .when(broken, "quarantined")
        .otherwise("kept")
    )
    return rows.withColumn("duplicate_of", duplicate_of).select(
        *table.column_names,
        "load_id",
        "row_number",
        "reason",
        "carried_over",
        "carried_on",
        "duplicate_of",
        "group_hash",
        "retry_on",
        F.col("record_text").alias("record"),
        status.alias("status"),
    )


def rows_that_left(before: DataFrame, classified: DataFrame, table: Table) -> list[str]:
    """Returns a note with how many rows of `before` are kept no longer, by cause; or no note."""
    key, status = list(table.key), F.col("status")
    cause = F.when(status == "quarantined", F.col("reason")).otherwise(F.col("duplicate_of"))
    now = classified.groupBy(key).agg(
        F.bool_or(status == "kept").alias("kept"), F.max_by(cause, "load_id").alias("cause")
    )
    left = before.select(key).join(now, key, "left").where(~F.col("kept").eqNullSafe(True))
    counts = dict(map(tuple, left.groupBy("cause").count().collect()))
    if not counts:
        return []
    causes = sorted(
        f"{count:,} {_CAUSES.get(cause, f'quarantined as {cause}')}"
        for cause, count in counts.items()
    )
    return [f"{sum(counts.values()):,} rows left {table.name}: {'; '.join(causes)}."]


def rows_that_stayed(
    source: str, kept_by_load: Mapping[int, int], versions: Versions, new: Collection[int]
) -> list[str]:
    """Returns a note on the rows that a file's new version lacks and that were kept; or no note."""
    older = [
        old
        for old, later in versions.undecided
        if later.load_id in new and kept_by_load.get(old.load_id)
    ]
    if not older:
        return []
    return [
        f"{name_files([load.source_file for load in older])}: kept "
        f"{sum(kept_by_load[load.load_id] for load in older):,} rows that the new version lacks. "
        f"To drop such rows: --set sources.{source}.updates=replace (append keeps them quietly)"
    ]
