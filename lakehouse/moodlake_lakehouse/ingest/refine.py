"""Turns a source's bronze records into classified rows: kept, duplicate or quarantined."""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.bronze.ledger import Ledger
from moodlake_lakehouse.ingest.reading.conventions import Reading
from moodlake_lakehouse.ingest.silver.batch import Batch, apply_readings, in_one_task_if_few
from moodlake_lakehouse.ingest.silver.file_versions import Versions, mark_versions
from moodlake_lakehouse.ingest.silver.row_rules import with_reason, with_record_text
from moodlake_lakehouse.ingest.source import Source
from moodlake_lakehouse.storage.contract import Table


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
    judged = source.add_key(judged) if source.add_key else judged
    compared = [load for load in loads if whole is None or load.load_id in whole]
    grouped = judged.withColumn("group_hash", F.xxhash64(F.lit(0), *source.group_by))
    versions = Versions.of(compared, readings)
    return _classify_rows(grouped, source.table, versions, source.covered, source.group_by)


def _classify_rows(
    rows: DataFrame,
    table: Table,
    versions: Versions,
    covered: Callable[[Column], Column] | None = None,
    group_by: Sequence[str] = (),
) -> DataFrame:
    """Adds `status`, and for a duplicate, `duplicate_of`. `rows` have a `reason` and `record_text`.

    `duplicate_of` is `newer_version` or `correction` if a later version of its file replaced the
    row; `table_change` if its table deleted or updated it;
    `other_row` if `covered` marks it; and `same_key` if a row with its key was read later.
    """
    rows = mark_versions(rows, table.key, versions)
    replaced_by = F.when(F.col("removed"), "table_change").otherwise(F.col("replaced_by"))
    rows = rows.withColumn("replaced_by", replaced_by)
    broken, replaced = F.col("reason").isNotNull(), F.col("replaced_by").isNotNull()
    is_covered = covered(~broken & ~replaced) if covered else F.lit(False)
    rows = rows.withColumn("covered", F.coalesce(is_covered, F.lit(False)))
    # Rows with one key are in one group, and may have been shuffled by it already.
    newest_first = Window.partitionBy(*dict.fromkeys([*group_by, *table.key])).orderBy(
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
        *("load_id", "row_number", "reason", "carried_over", "duplicate_of"),
        *("group_hash", "retry_on"),
        F.col("record_text").alias("record"),
        status.alias("status"),
    )
