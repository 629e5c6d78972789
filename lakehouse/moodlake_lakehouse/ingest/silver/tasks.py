"""Keeps a small batch in one Spark task."""

from pyspark.sql import DataFrame

_FEW_RECORDS = 20_000


def in_one_task_if_few(rows: DataFrame, records: int) -> DataFrame:
    """One partition needs no shuffle, and each shuffle costs a job and a new plan of the query."""
    return rows.coalesce(1) if records <= _FEW_RECORDS else rows
