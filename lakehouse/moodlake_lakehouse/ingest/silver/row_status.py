"""Classifies every bronze row as kept, duplicate or quarantined."""

from collections.abc import Callable, Sequence

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.silver.file_versions import Versions, mark_versions
from moodlake_lakehouse.storage.contract import Table


def classify_rows(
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
