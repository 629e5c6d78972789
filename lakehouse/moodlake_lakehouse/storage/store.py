"""Spark's reads and writes of a lake's tables. Nothing else commits to them."""

import threading
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

from deltalake import DeltaTable
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.storage import folder_commits, spark_commits
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.frames import (
    arrow_table,
    clustered,
    conform,
    declared_schema,
    local_frame,
    rows_not_in,
    schema_of,
    with_all_columns,
)
from moodlake_lakehouse.storage.staging import Staging

__all__ = ["Store", "conform", "local_frame"]

# Stages run in threads, and take turns at a table that they share.
_writing: dict[str, threading.RLock] = defaultdict(threading.RLock)


class Store(Staging):
    def read(self, table: Table) -> DataFrame:
        """Returns the table, or an empty DataFrame with its schema if it does not exist yet."""
        if not self.lake.exists(table):
            return local_frame(self.spark, [], table.ddl)
        return with_all_columns(self.lake.read(self.spark, table), table)

    def frame(self, table: Table, rows: Iterable[Mapping[str, Any]]) -> DataFrame:
        """Returns a few rows from the driver as a DataFrame with the table's schema."""
        return local_frame(self.spark, rows, table.ddl).coalesce(1)

    def prepare(self, table: Table, rows: DataFrame) -> DataFrame:
        """Writes `rows` as files that the table can take as they are, and returns them."""
        if self.files_of(rows) is not None and rows.dtypes == _types(table):
            return rows
        return self.materialize(clustered(conform(rows, table), table))

    def append(self, table: Table, rows: DataFrame) -> None:
        with _writing[table.name]:
            if self._takes_files(table):
                self._commit(table, rows, [])
            else:
                spark_commits.write(self.lake, table, rows, "append")

    def replace(self, table: Table, rows: DataFrame, where: str | None = None) -> None:
        """Overwrites the table, or the rows matching `where`, in one commit."""
        with _writing[table.name]:
            if not self._takes_files(table):
                spark_commits.write(self.lake, table, rows, "overwrite", where)
            elif where and self.lake.rows(table):
                files = _files_of(self._located(table).where(where))
                self._commit(table, rows, files, f"({where}) IS NOT TRUE")
            else:
                self._commit(table, rows, None)

    def update(self, table: Table, rows: DataFrame, scope: DataFrame | None) -> None:
        """Makes `rows` the table's only rows for the values in `scope`, in at most one commit.

        `scope` has some or all columns of the key. The values in `rows` are in scope too, so the
        key stays unique. A row that is stored already is not written again.
        """
        rows = self.prepare(table, rows)
        if scope is None and not self.count(rows):
            return
        columns = list(table.key) if scope is None else scope.columns
        with _writing[table.name]:
            touched = rows.select(*columns)
            touched = touched if scope is None else touched.union(scope)
            stale = self._stored_rows(table, touched)
            if stale is not None:
                rows, stale = (
                    self.prepare(table, rows_not_in(rows, stale, table)),
                    self.materialize(rows_not_in(stale, rows, table).select(*table.key)),
                )
            if stale is None or not self.count(stale):
                if self.count(rows):
                    self.append(table, rows)
            elif self._takes_files(table):
                self._commit(table, rows, self._files_with(table, stale), stale)
            else:
                spark_commits.merge(self.lake, table, rows, stale)

    def write_small(
        self, table: Table, rows: Iterable[Mapping[str, Any]], where: str | None = None
    ) -> None:
        """Appends a few bookkeeping rows from the driver, or replaces those matching `where`."""
        with _writing[table.name]:
            if self._is_local_folder:
                self.lake.confirm_lock()
                folder_commits.write_rows(self.lake, table, arrow_table(rows, table.ddl), where)
            elif where:
                self.replace(table, self.frame(table, rows), where)
            else:
                self.append(table, self.frame(table, rows))

    def set_property(self, table: Table, name: str, value: str) -> None:
        """Sets a table property. That is no change of its rows, so it makes no stage due."""
        self.lake.confirm_lock()
        if (
            self._is_local_folder
            and DeltaTable(self.lake.path(table)).protocol().min_writer_version <= 2
        ):
            delta = DeltaTable(self.lake.path(table))
            delta.alter.set_table_properties({name: value}, raise_if_not_exists=False)
        else:
            assignment = f"'{name}' = '{value}'"
            self.spark.sql(
                f"ALTER TABLE {self.lake.sql_name(table)} SET TBLPROPERTIES ({assignment})"
            )

    @cached_property
    def _is_local_folder(self) -> bool:
        return folder_commits.can_commit_without_spark(self.lake)

    def _takes_files(self, table: Table) -> bool:
        return self._is_local_folder and folder_commits.accepts_files(self.lake, table)

    def _stored_rows(self, table: Table, keys: DataFrame) -> DataFrame | None:
        """Returns the table's rows with these values, if it has any."""
        if not self.lake.rows(table):
            return None
        if not self._takes_files(table):
            stored = self.read(table)
        elif files := self._files_with(table, keys):
            stored = self.lake.read_files(self.spark, table, files)
        else:
            return None
        found = self.materialize(stored.join(keys, keys.columns, "left_semi"))
        return found if self.count(found) else None

    def _files_with(self, table: Table, keys: DataFrame) -> list[str]:
        return _files_of(self._located(table).join(keys, keys.columns, "left_semi"))

    def _located(self, table: Table) -> DataFrame:
        return self.read(table).select("*", F.col("_metadata.file_name").alias("_file"))

    def _commit(
        self,
        table: Table,
        rows: DataFrame,
        removed: list[str] | None,
        staying: str | DataFrame = "",
    ) -> None:
        """Adds `rows`, and removes these files, or with None all.

        The rows of those files stay that meet the condition `staying`, or whose key it lacks.
        """
        parts = [rows]
        if removed:
            old = self.lake.read_files(self.spark, table, removed)
            key = list(table.key)
            parts.append(
                old.where(staying) if isinstance(staying, str) else old.join(staying, key, "anti")
            )
        files = [f.path for part in parts for f in self.files_of(self.prepare(table, part)) or ()]
        self.lake.confirm_lock()
        folder_commits.commit_files(self.lake, table, declared_schema(table), files, removed)


def _files_of(located: DataFrame) -> list[str]:
    return [row[0] for row in located.select("_file").distinct().collect()]


def _types(table: Table) -> list[tuple[str, str]]:
    return [(field.name, field.dataType.simpleString()) for field in schema_of(table.ddl)]
