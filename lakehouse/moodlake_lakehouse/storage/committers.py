"""The two ways to commit to a Delta table: with Spark, or with `deltalake` in a local folder."""

import json
import os
import time
import uuid
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol

import pyarrow as pa
import pyarrow.parquet as pq
from deltalake import CommitProperties, DeltaTable, Schema, write_deltalake
from deltalake.transaction import AddAction, RemoveAction
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.spark.tuning import MAX_SMALL_FILES, SMALL_FILE_BYTES
from moodlake_lakehouse.storage.contract import FORMAT, FORMAT_PROPERTY, Table
from moodlake_lakehouse.storage.frames import (
    arrow_table,
    conform,
    declared_schema,
    local_frame,
    with_all_columns,
)
from moodlake_lakehouse.storage.lake import COMPACTION
from moodlake_lakehouse.storage.staging import Staging

Records = Iterable[Mapping[str, Any]]

_SMALL_FILE_ROWS = 25_000  # well under the most that a file may hold, or merging would not help
_NEW_TABLE_PROPERTIES = {
    FORMAT_PROPERTY: str(FORMAT),
    "delta.enableDeletionVectors": "false",  # Databricks would turn them on
}


class Committer(Protocol):
    """Each write is one commit, made after confirming that the run still holds the lake's lock.

    A write creates the table if it is missing, and adds any declared column that it lacks.
    """

    def append(self, table: Table, rows: DataFrame) -> None: ...

    def replace(self, table: Table, rows: DataFrame, where: str | None) -> None:
        """Overwrites the rows that match `where`, or without it the whole table."""

    def find(self, table: Table, keys: DataFrame) -> DataFrame | None:
        """Returns the stored rows that match `keys`. It may return None if there are none."""

    def merge(self, table: Table, rows: DataFrame, delete_keys: DataFrame) -> None:
        """Deletes the stored rows that have one of `delete_keys`, and adds `rows`."""

    def write_small(self, table: Table, records: Records, where: str | None) -> None:
        """Appends a few rows from the driver, or replaces those that match `where`."""

    def set_property(self, table: Table, name: str, value: str) -> None: ...


class SparkCommitter:
    """Uses Spark's Delta writer, which works in any lake."""

    def __init__(self, staging: Staging) -> None:
        self._spark, self._lake = staging.spark, staging.lake

    def append(self, table: Table, rows: DataFrame) -> None:
        self._write(table, rows, "append", None)

    def replace(self, table: Table, rows: DataFrame, where: str | None) -> None:
        self._write(table, rows, "overwrite", where)

    def find(self, table: Table, keys: DataFrame) -> DataFrame:
        stored = with_all_columns(self._lake.read(self._spark, table), table)
        return stored.join(keys, keys.columns, "left_semi")

    def merge(self, table: Table, rows: DataFrame, delete_keys: DataFrame) -> None:
        deleted = delete_keys.join(rows, list(table.key), "left_anti")
        changes = rows.unionByName(
            deleted.withColumn("deleted", F.lit(True)), allowMissingColumns=True
        )
        view = f"moodlake_{uuid.uuid4().hex}"
        same_key = " AND ".join(f"old.`{name}` = new.`{name}`" for name in table.key)
        names = [f"`{name}`" for name in table.column_names]
        changes.createTempView(view)
        try:
            self._change(
                table,
                f"MERGE WITH SCHEMA EVOLUTION INTO {self._lake.sql_name(table)} AS old "
                f"USING {view} AS new ON {same_key} "
                "WHEN MATCHED AND new.deleted THEN DELETE "
                f"WHEN MATCHED THEN UPDATE SET {', '.join(f'{n} = new.{n}' for n in names)} "
                f"WHEN NOT MATCHED THEN INSERT ({', '.join(names)}) "
                f"VALUES ({', '.join(f'new.{n}' for n in names)})",
            )
        finally:
            self._spark.catalog.dropTempView(view)

    def write_small(self, table: Table, records: Records, where: str | None) -> None:
        rows = local_frame(self._spark, records, table.ddl).coalesce(1)
        self._write(table, rows, "overwrite" if where else "append", where)

    def set_property(self, table: Table, name: str, value: str) -> None:
        self._change(
            table,
            f"ALTER TABLE {self._lake.sql_name(table)} SET TBLPROPERTIES ('{name}' = '{value}')",
        )

    def _change(self, table: Table, sql: str) -> None:
        with self._lake.writing(table):
            self._spark.sql(sql)

    def _write(self, table: Table, rows: DataFrame, mode: str, where: str | None) -> None:
        lake, rows = self._lake, conform(rows, table)
        with lake.writing(table):
            if lake.exists(table):
                writer = rows.write.format("delta").mode(mode).option("mergeSchema", True)
                lake.save(writer.option("replaceWhere", where) if where else writer, table)
                return
            lake.prepare_new_table(table)
            creating = rows.writeTo(lake.sql_name(table)).using("delta")
            properties = _NEW_TABLE_PROPERTIES | lake.table_properties(table)
            for name, value in {"comment": table.comment, **properties}.items():
                creating = creating.tableProperty(name, value)
            creating.createOrReplace()  # create() refuses a folder with a killed write's files


class FolderCommitter:
    """Links staged Parquet files into the table and commits them with `deltalake`.

    That copies nothing, and is much quicker than Spark. It cannot add a column or honour a Delta
    feature that a user turned on, so such a table is left to Spark.
    """

    def __init__(self, staging: Staging) -> None:
        self._staging, self._lake = staging, staging.lake
        self._fallback = SparkCommitter(staging)

    def append(self, table: Table, rows: DataFrame) -> None:
        if self._takes_files(table):
            self._merge_small_files(table)
            self._commit(table, "append", [rows])
        else:
            self._fallback.append(table, rows)

    def replace(self, table: Table, rows: DataFrame, where: str | None) -> None:
        if not self._takes_files(table):
            self._fallback.replace(table, rows, where)
        elif not (where and self._lake.rows(table)):
            self._commit(table, "overwrite", [rows])
        else:
            self._merge_small_files(table)
            files = _file_names(self._with_file_names(table).where(where))
            kept = [self._read(table, files).where(f"({where}) IS NOT TRUE")] if files else []
            self._commit(table, "append", [rows, *kept], remove=files)

    def find(self, table: Table, keys: DataFrame) -> DataFrame | None:
        if not self._takes_files(table):
            return self._fallback.find(table, keys)
        files = self._files_with(table, keys)
        return self._read(table, files).join(keys, keys.columns, "left_semi") if files else None

    def merge(self, table: Table, rows: DataFrame, delete_keys: DataFrame) -> None:
        if self._takes_files(table):
            self._merge_small_files(table)
            files = self._files_with(table, delete_keys)
            kept = self._read(table, files).join(delete_keys, list(table.key), "left_anti")
            self._commit(table, "append", [rows, kept], remove=files)
        else:
            self._fallback.merge(table, rows, delete_keys)

    def write_small(self, table: Table, records: Records, where: str | None) -> None:
        delta = self._open(table)
        if delta and not _is_plain(delta):
            self._fallback.write_small(table, records, where)
            return
        # deltalake refuses to change a column's comment, so an existing column keeps its own.
        stored = {field.name: field.metadata for field in delta.schema().fields} if delta else {}
        comments = (stored.get(c.name, {"comment": c.comment}) for c in table.columns)
        rows = arrow_table(records, table.ddl)
        rows = rows.cast(pa.schema(map(pa.Field.with_metadata, rows.schema, comments)))
        self._lake.confirm_lock()
        delta = delta or self._create(table, rows.schema)
        if where:
            write_deltalake(delta, rows, mode="overwrite", predicate=where, schema_mode="merge")
        else:
            write_deltalake(delta, rows, mode="append", schema_mode="merge")
        if _files_to_merge(delta):
            delta.optimize.compact(target_size=MAX_SMALL_FILES * SMALL_FILE_BYTES)

    def set_property(self, table: Table, name: str, value: str) -> None:
        delta = DeltaTable(self._lake.path(table))
        if _is_plain(delta):
            self._lake.confirm_lock()
            delta.alter.set_table_properties({name: value}, raise_if_not_exists=False)
        else:
            self._fallback.set_property(table, name, value)

    def _open(self, table: Table) -> DeltaTable | None:
        return self._lake.open(table) if self._lake.exists(table) else None

    def _takes_files(self, table: Table) -> bool:
        """Whether the table is new, or is plain and has just its declared columns."""
        if (delta := self._open(table)) is None:
            return True
        columns = {field.name for field in delta.schema().fields}
        return _is_plain(delta) and columns == set(table.column_names)

    def _read(self, table: Table, files: Sequence[str]) -> DataFrame:
        return self._lake.read_files(self._staging.spark, table, files)

    def _with_file_names(self, table: Table) -> DataFrame:
        rows = self._lake.read(self._staging.spark, table)
        return rows.select("*", F.col("_metadata.file_name").alias("_file"))

    def _files_with(self, table: Table, keys: DataFrame) -> list[str]:
        return _file_names(self._with_file_names(table).join(keys, keys.columns, "left_semi"))

    def _merge_small_files(self, table: Table) -> None:
        """It comes before a write, so that a reader of that write's changes need not compare it."""
        if (delta := self._open(table)) and (files := _files_to_merge(delta)):
            merged = self._read(table, files).coalesce(1)
            self._commit(table, "append", [merged], remove=files, changes_rows=False)

    def _commit(
        self,
        table: Table,
        mode: str,
        parts: Sequence[DataFrame],
        remove: Sequence[str] = (),
        changes_rows: bool = True,
    ) -> None:
        """Adds the files of `parts`, and removes the named files or, to overwrite, all others."""
        staged = [self._staging.prepare(table, part) for part in parts]
        added = [file.path for part in staged for file in self._staging.files_of(part) or ()]
        self._lake.confirm_lock()
        delta = self._open(table) or self._create(
            table, Schema.from_json(declared_schema(table).toNullable().json())
        )
        now, folder = time.time_ns() // 1_000_000, Path(self._lake.path(table))
        actions: list[Any] = [RemoveAction(name, changes_rows, now) for name in remove]
        for number, file in enumerate(added):
            if (footer := pq.read_metadata(file)).num_rows:
                name = f"part-{number:05}-{uuid.uuid4()}.snappy.parquet"
                os.link(file, folder / name)
                statistics = json.dumps(_statistics(footer, table), default=str)
                size = os.path.getsize(file)
                actions.append(AddAction(name, size, {}, now, changes_rows, statistics))
        marks = None if changes_rows else CommitProperties({COMPACTION: "true"})
        delta.create_write_transaction(actions, mode, delta.schema(), commit_properties=marks)

    def _create(self, table: Table, schema: Schema | pa.Schema) -> DeltaTable:
        self._lake.prepare_new_table(table)
        return DeltaTable.create(
            self._lake.path(table),
            schema,
            description=table.comment,
            configuration=_NEW_TABLE_PROPERTIES,
            raise_if_key_not_exists=False,
        )


def _is_plain(delta: DeltaTable) -> bool:
    """Whether the table has no partitions, constraints or other features that a user added."""
    return delta.protocol().min_writer_version <= 2 and not delta.metadata().partition_columns


def _files_to_merge(delta: DeltaTable) -> list[str]:
    """Returns the table's small files, if it has too many. Each write adds one."""
    small = [
        file["path"]
        for file in pa.table(delta.get_add_actions(flatten=True)).to_pylist()
        if file["size_bytes"] < SMALL_FILE_BYTES and (file["num_records"] or 0) < _SMALL_FILE_ROWS
    ]
    return small if len(small) >= MAX_SMALL_FILES else []


def _file_names(rows: DataFrame) -> list[str]:
    return [row[0] for row in rows.select("_file").distinct().collect()]


def _statistics(footer: pq.FileMetaData, table: Table) -> Mapping[str, Any]:
    """Returns the row count, and the ranges by which readers skip the file."""
    found: dict[str, Any] = {"minValues": {}, "maxValues": {}, "nullCount": {}}
    groups = [footer.row_group(n) for n in range(footer.num_row_groups)]
    for position in range(footer.num_columns):
        if (name := footer.schema.column(position).path) not in table.cluster_by:
            continue
        parts = [group.column(position).statistics for group in groups]
        if all(part is not None and part.has_min_max for part in parts):
            found["minValues"][name] = min(part.min for part in parts)
            found["maxValues"][name] = max(part.max for part in parts)
            found["nullCount"][name] = sum(part.null_count for part in parts)
    return {"numRecords": footer.num_rows, **found}
