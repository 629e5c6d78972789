"""Looks up a source table in Spark: by its name in a catalog, or by its folder."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from py4j.protocol import Py4JJavaError
from pyspark.errors import PySparkException
from pyspark.sql import DataFrame, SparkSession

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.ingest.bronze.discovery import TABLE_PREFIX, SourceTable

SPARK_ERRORS = (PySparkException, Py4JJavaError)


@dataclass(frozen=True)
class DeltaSnapshot:
    """A Delta table at one version."""

    sql_name: str
    folder: str
    version: int
    table_id: str  # Delta's id, a slash, and a hash of the schema
    size: int
    modified_ns: int
    has_change_feed: bool
    rows: DataFrame


def delta_snapshot(spark: SparkSession, table: SourceTable) -> DeltaSnapshot | None:
    """Returns the table's latest version, or None unless it is a Delta table."""
    if table.frame is not None:
        return None
    name = sql_name(table)
    if table.in_catalog:
        if not spark.catalog.tableExists(name):
            raise InputError(f"{table.uri}: Spark has no such table or view.")
        if spark.catalog.getTable(name).tableType in ("VIEW", "TEMPORARY"):
            return None
    try:
        detail = spark.sql(f"DESCRIBE DETAIL {name}").collect()[0]
    except SPARK_ERRORS:  # other catalogs' tables do not know this command
        if table.in_catalog:
            return None
        raise
    if detail.format != "delta":
        return None
    version = spark.sql(f"DESCRIBE HISTORY {name} LIMIT 1").collect()[0].version
    rows = spark.sql(f"SELECT * FROM {name} VERSION AS OF {version}")
    schema = hashlib.sha256(rows.schema.simpleString().encode()).hexdigest()[:16]
    return DeltaSnapshot(
        sql_name=name,
        folder=re.sub("^file:/+", "/", detail.location) if table.in_catalog else table.uri,
        version=version,
        table_id=f"{detail.id}/{schema}",
        size=detail.sizeInBytes,
        modified_ns=int(detail.lastModified.timestamp() * 1000) * 1_000_000,
        has_change_feed=detail.properties.get("delta.enableChangeDataFeed", "").lower() == "true",
        rows=rows,
    )


def with_version(spark: SparkSession, table: SourceTable) -> SourceTable:
    """Returns a catalog's table with its version, size and time, if it is a Delta table."""
    with reading(table):
        delta = delta_snapshot(spark, table)
    if delta is None:
        return table
    return replace(table, version=delta.version, size=delta.size, modified_ns=delta.modified_ns)


def sql_name(table: SourceTable) -> str:
    if table.in_catalog:  # discovery has checked that each part is a word, or is quoted
        parts = re.findall(r"`((?:[^`]|``)+)`|([\w-]+)", table.uri.removeprefix(TABLE_PREFIX))
        return ".".join(f"`{quoted or word}`" for quoted, word in parts)
    return "delta.`" + table.uri.replace("`", "``") + "`"


@contextmanager
def reading(table: SourceTable) -> Iterator[None]:
    """Turns Spark's errors into an InputError that names the table."""
    try:
        yield
    except SPARK_ERRORS as error:
        if "No space left on device" in str(error):
            raise
        cause = error.java_exception.getMessage() if isinstance(error, Py4JJavaError) else error
        line = str(cause).strip().partition("\n")[0][:500]
        raise InputError(f"{table.uri} cannot be read: {line}") from None
