"""Compacts a table's small files, and deletes those that no recent version needs."""

from typing import NamedTuple

from pyspark.sql import Row, SparkSession

from moodlake_lakehouse.spark.session import is_connect, session_settings
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.lake import Lake

SAFE_RETAIN_HOURS = 168
_RETENTION = "delta.deletedFileRetentionDuration"
_REMOTE_TASKS = 8  # Spark Connect does not say how many cores there are
_COMPACTION = {
    # Correcting a row rewrites its file, so files are kept well under Delta's 1 GB.
    "spark.databricks.delta.optimize.maxFileSize": str(128 << 20),
    "spark.databricks.delta.optimize.zorder.checkStatsCollection.enabled": "false",
}


class FileCounts(NamedTuple):
    table: str
    files_before: int
    files_after: int


def maintain(spark: SparkSession, lake: Lake, table: Table, retain_hours: int) -> FileCounts:
    """Runs OPTIMIZE and VACUUM. The caller must hold the lock, so that no write is under way."""
    name = lake.sql_name(table)

    def detail() -> Row:
        return spark.sql(f"DESCRIBE DETAIL {name}").collect()[0]

    lake.confirm_lock()
    found, retention = detail(), f"interval {max(retain_hours, SAFE_RETAIN_HOURS)} hours"
    # Delta forgets when a file was replaced once this has passed, whatever VACUUM is told.
    if found.properties.get(_RETENTION, f"interval {SAFE_RETAIN_HOURS} hours") != retention:
        spark.sql(f"ALTER TABLE {name} SET TBLPROPERTIES ('{_RETENTION}' = '{retention}')")
    if (before := found.numFiles) > 1:
        # A table lacks a newly declared column until its next write.
        has_column = table.cluster_by and table.cluster_by[0] in spark.table(name).columns
        order = f"ZORDER BY ({table.cluster_by[0]})" if has_column else ""
        with session_settings(spark, _COMPACTION):
            spark.sql(f"OPTIMIZE {name} {order}")
    settings = {
        "spark.databricks.delta.retentionDurationCheck.enabled": "false",
        # VACUUM's own commits would in time push the last data change out of the log.
        "spark.databricks.delta.vacuum.logging.enabled": "false",
        # By default Delta lists a table's folder in 10,000 tasks.
        "spark.sql.sources.parallelPartitionDiscovery.parallelism": str(
            _REMOTE_TASKS if is_connect(spark) else spark.sparkContext.defaultParallelism
        ),
    }
    if before > 1 or lake.version(table):  # otherwise there is no old file to delete
        lake.confirm_lock()
        with session_settings(spark, settings):
            spark.sql(f"VACUUM {name} RETAIN {retain_hours} HOURS")
    return FileCounts(table.name, before, detail().numFiles if before > 1 else before)
