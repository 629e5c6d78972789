"""Settings that make a local Spark quick. None changes what a table holds."""

import os
import sys

JAVA_OPTIONS = "spark.driver.extraJavaOptions"
SMALL_BYTES = 20 << 20
# A table's small files are merged once it has this many, since every query opens each of them.
MAX_SMALL_FILES, SMALL_FILE_BYTES = 16, 1 << 20
_PARTITION_BYTES = 32 << 20

_ANY_SIZE = {
    # A row group is read by one core, so one large input file would keep the others idle.
    "spark.hadoop.parquet.block.row.count.limit": "25000",
    # A corrected row costs a rewrite of its file.
    "spark.sql.files.maxRecordsPerFile": "100000",
    # Listing a table's files on this disk needs no Spark job.
    "spark.sql.sources.parallelPartitionDiscovery.threshold": "1000000",
    "spark.databricks.delta.snapshotPartitions": "1",
    # Spark describes each plan for its UI, even when that is off.
    "spark.sql.ui.explainMode": "simple",
    "spark.sql.maxPlanStringLength": "2000",
    "spark.sql.constraintPropagation.enabled": "false",
    # One class loader for all threads, so that they share the code that Spark generates.
    "spark.sql.artifact.isolation.enabled": "false",
    "spark.hadoop.mapreduce.fileoutputcommitter.algorithm.version": "2",
    "spark.hadoop.mapreduce.fileoutputcommitter.marksuccessfuljobs": "false",
    # By default each sort or aggregation, however small, takes and clears 64 MB.
    "spark.buffer.pageSize": "2m",
}
# With less memory at the start, Java collects garbage repeatedly while it loads Spark's classes.
_JVM = (
    "-XX:+UseParallelGC -XX:InitialRAMPercentage=6 -XX:MetaspaceSize=512m "
    "-XX:ReservedCodeCacheSize=256m"
)
if sys.platform == "linux":
    _JVM += " -XX:+UseTransparentHugePages"
# With few rows, the time goes on planning and compiling.
_FEW_ROWS = {
    JAVA_OPTIONS: f"{_JVM} -XX:TieredStopAtLevel=1",
    "spark.sql.adaptive.enabled": "false",
}
# Only for a small lake: a small update of a large one still scans all its keys.
_INTERPRETED = {
    "spark.sql.codegen.wholeStage": "false",
    "spark.sql.codegen.factoryMode": "NO_CODEGEN",
}


def local_settings(data_bytes: int, small_update: bool = False) -> dict[str, str]:
    """Returns the settings for a lake of this size, or for a few new rows in it."""
    cores = os.cpu_count() or 1
    partitions = cores * (1 + data_bytes // (cores * _PARTITION_BYTES))
    settings = _ANY_SIZE | {"spark.sql.shuffle.partitions": str(partitions)}
    if data_bytes < SMALL_BYTES:
        return settings | _FEW_ROWS | _INTERPRETED
    return settings | (_FEW_ROWS if small_update else _many_rows(cores))


def _many_rows(cores: int) -> dict[str, str]:
    return {
        # These thresholds save the optimising compiler for loops over rows, not for the planner.
        JAVA_OPTIONS: (
            f"{_JVM} -XX:Tier4InvocationThreshold=150000 -XX:Tier4MinInvocationThreshold=20000 "
            "-XX:Tier4CompileThreshold=300000 -XX:Tier4BackEdgeThreshold=400000"
        ),
        # More tasks than cores, so that a core that finishes early gets another.
        "spark.sql.files.minPartitionNum": str(4 * cores),
        "spark.sql.files.openCostInBytes": "1m",
    }
