"""Small DataFrames made on the driver, and DataFrames in a table's shape."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

import pyarrow as pa
from pyspark.sql import Column, DataFrame, SparkSession
from pyspark.sql import functions as F
from pyspark.sql.pandas.types import to_arrow_schema
from pyspark.sql.types import StructField, StructType

from moodlake_lakehouse.storage.contract import Table

_FEW_ROWS = 20_000


@cache
def schema_of(ddl: str) -> StructType:
    schema = StructType.fromDDL(ddl)
    assert isinstance(schema, StructType)
    return schema


def declared_schema(table: Table) -> StructType:
    """Returns the table's schema, with its columns' comments."""
    fields = zip(schema_of(table.ddl), table.columns, strict=True)
    return StructType(
        [StructField(f.name, f.dataType, metadata={"comment": c.comment}) for f, c in fields]
    )


def conform(rows: DataFrame, table: Table) -> DataFrame:
    """Selects the table's columns in order, with their types and comments."""
    typed = rows.selectExpr(*(f"CAST(`{c.name}` AS {c.type}) AS `{c.name}`" for c in table.columns))
    return typed.to(declared_schema(table))


def clustered(rows: DataFrame, table: Table) -> DataFrame:
    """Gathers and sorts the rows by the table's `cluster_by`. Dates are gathered by month."""
    if not table.cluster_by:
        return rows
    first = next(column for column in table.columns if column.name == table.cluster_by[0])
    cluster = F.trunc(first.name, "month") if first.type == "date" else F.col(first.name)
    gathered = rows.withColumn("_cluster", cluster).hint("rebalance", "_cluster").drop("_cluster")
    return gathered.sortWithinPartitions(*table.cluster_by)


def in_one_task_if_few(rows: DataFrame, count: int) -> DataFrame:
    """Keeps `count` rows in one partition if they are few, so that grouping needs no shuffle."""
    return rows.coalesce(1) if count <= _FEW_ROWS else rows


def with_all_columns(rows: DataFrame, table: Table) -> DataFrame:
    """Adds as nulls the declared columns that the stored table lacks until its next write."""
    present = set(rows.columns)
    newer = {c.name: F.lit(None).cast(c.type) for c in table.columns if c.name not in present}
    return rows.withColumns(newer) if newer else rows


def arrow_table(rows: Iterable[Mapping[str, Any]], ddl: str) -> pa.Table:
    return pa.Table.from_pylist(list(rows), to_arrow_schema(schema_of(ddl)))


def local_frame(spark: SparkSession, rows: Iterable[Mapping[str, Any]], ddl: str) -> DataFrame:
    """Returns a small DataFrame made on the driver, through Arrow to avoid Python workers."""
    return spark.createDataFrame(arrow_table(rows, ddl), schema_of(ddl))


def row_digest(table: Table) -> Column:
    """Returns a hash of a row's cells. Spark cannot compare rows that hold maps."""
    cells = ", ".join(f"`{name}`" for name in table.column_names)
    return F.expr(f"sha2(to_json(struct({cells})), 256)")


def rows_not_in(rows: DataFrame, others: DataFrame, table: Table) -> DataFrame:
    """Returns the `rows` that equal no row of `others`."""
    digests = others.select(row_digest(table).alias("other_digest"))
    return rows.join(digests, row_digest(table) == F.col("other_digest"), "left_anti")
