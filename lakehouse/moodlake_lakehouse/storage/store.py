"""Spark's reads and writes of a lake's tables. Nothing else commits to them."""

import uuid
from collections.abc import Iterable, Mapping
from itertools import count
from typing import Any

import pyarrow as pa
from pyspark.sql import Column, DataFrame, SparkSession
from pyspark.sql import functions as F
from pyspark.sql.pandas.types import to_arrow_schema
from pyspark.sql.types import StructType
from upath import UPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.spark.session import is_local
from moodlake_lakehouse.storage.lake import FORMAT, FORMAT_PROPERTY, Lake
from moodlake_lakehouse.storage.paths import remove, uri
from moodlake_lakehouse.storage.small_writes import can_write_without_spark, write_without_spark
from moodlake_lakehouse.tables.contract import Table


def conform(rows: DataFrame, table: Table) -> DataFrame:
    """Selects the table's columns in order, with their types and comments."""

    def declared(name: str, kind: str, comment: str) -> Column:
        return F.col(name).cast(kind).alias(name, metadata={"comment": comment})

    return rows.select(*(declared(c.name, c.type, c.comment) for c in table.columns))


def local_frame(spark: SparkSession, rows: Iterable[Mapping[str, Any]], ddl: str) -> DataFrame:
    """Returns a small DataFrame made on the driver, through Arrow to avoid Python workers."""
    schema = _schema(ddl)
    return spark.createDataFrame(_arrow_table(rows, schema), schema)


def _schema(ddl: str) -> StructType:
    schema = StructType.fromDDL(ddl)
    assert isinstance(schema, StructType)
    return schema


def _arrow_table(rows: Iterable[Mapping[str, Any]], schema: StructType) -> pa.Table:
    return pa.Table.from_pylist(list(rows), to_arrow_schema(schema))


class Store:
    def __init__(self, spark: SparkSession, lake: Lake) -> None:
        self.spark = spark
        self.lake = lake
        self._staging = lake.root / "_staging" / uuid.uuid4().hex[:12]
        self._serial = count()
        remove(self._staging.parent)  # left over from killed runs
        if not (lake.root.protocol or is_local(spark.sparkContext.master)):
            self._require_shared_folder()

    def read(self, table: Table) -> DataFrame:
        """Returns the table, or an empty DataFrame with its schema if it does not exist yet."""
        if not self.lake.exists(table):
            return local_frame(self.spark, [], table.ddl)
        rows = self.lake.read(self.spark, table)
        # A table from an earlier release gains its newer columns at its next write.
        newer = [column for column in table.columns if column.name not in rows.columns]
        return rows.withColumns({column.name: F.lit(None).cast(column.type) for column in newer})

    def append(self, table: Table, rows: DataFrame) -> None:
        self._write(table, rows, "append")

    def replace(self, table: Table, rows: DataFrame, where: str | None = None) -> None:
        """Overwrites the table, or the rows matching `where`, in one commit."""
        self._write(table, rows, "overwrite", **({"replaceWhere": where} if where else {}))

    def write_small(
        self, table: Table, rows: Iterable[Mapping[str, Any]], where: str | None = None
    ) -> None:
        """Appends a few bookkeeping rows from the driver, or replaces those matching `where`."""
        if can_write_without_spark(self.lake):
            self.lake.confirm_lock()
            write_without_spark(self.lake, table, _arrow_table(rows, _schema(table.ddl)), where)
        elif where:
            self.replace(table, self.frame(table, rows), where)
        else:
            self.append(table, self.frame(table, rows))

    def frame(self, table: Table, rows: Iterable[Mapping[str, Any]]) -> DataFrame:
        """Returns a few rows from the driver as a DataFrame with the table's schema."""
        return local_frame(self.spark, rows, table.ddl).coalesce(1)

    def scratch(self) -> UPath:
        """Creates a staging folder that Spark's executors and Ray's workers can both reach."""
        folder = self._staging / str(next(self._serial))
        folder.mkdir(parents=True)
        return folder

    def stage(
        self, rows: DataFrame, partition_by: str | None = None, group_bytes: int = 0
    ) -> UPath:
        """Writes `rows` as Parquet to a staging folder, and returns the folder."""
        sized = {"parquet.block.size": str(group_bytes)} if group_bytes else {}
        folder = self.scratch()
        rows.write.options(**sized).mode("overwrite").parquet(uri(folder), partitionBy=partition_by)
        return folder

    def materialize(self, rows: DataFrame) -> DataFrame:
        """Computes `rows` once, so that a gate checks exactly the rows that are committed."""
        return self.spark.read.schema(rows.schema).parquet(uri(self.stage(rows)))

    def unstage(self, *paths: UPath) -> DataFrame:
        """Reads staged Parquet, such as Ray's results."""
        return self.spark.read.parquet(*map(uri, paths))

    def clear_staging(self) -> None:
        remove(self._staging)

    def _require_shared_folder(self) -> None:
        """Raises InputError unless all executors see the lake. Each would write to its own disk."""
        folder, context = self.scratch(), self.spark.sparkContext
        if not all(
            context.parallelize([folder] * context.defaultParallelism).map(_exists).collect()
        ):
            raise InputError(
                f"--lake {self.lake.root}: Spark's executors cannot see this folder. On a cluster, "
                "use an object store, or a folder that every node mounts at the same path."
            )

    def _write(self, table: Table, rows: DataFrame, mode: str, **options: str) -> None:
        self.lake.confirm_lock()
        rows = conform(rows, table)
        if self.lake.exists(table):
            writer = rows.write.format("delta").mode(mode).options(mergeSchema=True, **options)
            self.lake.save(writer, table)
            return
        self.lake.prepare_new_table(table)
        (
            rows.writeTo(self.lake.sql_name(table))
            .using("delta")
            .tableProperty("comment", table.comment)
            .tableProperty("delta.enableDeletionVectors", "false")  # Databricks turns them on
            .tableProperty(FORMAT_PROPERTY, str(FORMAT))
            .createOrReplace()  # create() refuses a folder in which a killed write left files
        )


def _exists(folder: UPath) -> bool:
    return folder.exists()
