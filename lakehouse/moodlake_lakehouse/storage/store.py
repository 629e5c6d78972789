"""Spark's reads and writes of a lake's tables. Nothing else commits to them."""

import threading
from collections import defaultdict
from functools import cached_property

from pyspark.sql import DataFrame

from moodlake_lakehouse.storage.committers import (
    Committer,
    FolderCommitter,
    Records,
    SparkCommitter,
)
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.frames import local_frame, rows_not_in, with_all_columns
from moodlake_lakehouse.storage.staging import Staging

# Stages run in threads, and take turns at a table that they share.
_writing: dict[str, threading.RLock] = defaultdict(threading.RLock)


class Store(Staging):
    @cached_property
    def committer(self) -> Committer:
        """The lake's kind of committer. A store that only reads never asks for it."""
        return FolderCommitter(self) if self.lake.has_hard_links else SparkCommitter(self)

    def read(self, table: Table) -> DataFrame:
        """Returns the table, or an empty DataFrame with its schema if it does not exist yet."""
        if not self.lake.exists(table):
            return local_frame(self.spark, [], table.ddl)
        return with_all_columns(self.lake.read(self.spark, table), table)

    def frame(self, table: Table, rows: Records) -> DataFrame:
        """Returns a few rows from the driver as a DataFrame with the table's schema."""
        return local_frame(self.spark, rows, table.ddl).coalesce(1)

    def append(self, table: Table, rows: DataFrame) -> None:
        with _writing[table.name]:
            self.committer.append(table, rows)

    def replace(self, table: Table, rows: DataFrame, where: str | None = None) -> None:
        """Overwrites the table, or the rows matching `where`, in one commit."""
        with _writing[table.name]:
            self.committer.replace(table, rows, where)

    def update(self, table: Table, rows: DataFrame, scope: DataFrame | None) -> None:
        """Replaces the stored rows that match `scope` or `rows` with `rows`, in at most one commit.

        They are matched on the columns of `scope`, which are some or all of the key, or without
        one on the whole key. A row that is already stored is not written again.
        """
        rows = self.prepare(table, rows)
        if scope is None and not self.count(rows):
            return
        keys = rows.select(*table.key) if scope is None else rows.select(scope.columns).union(scope)
        with _writing[table.name]:
            if (stored := self._stored_rows(table, keys)) is not None:
                outdated = self.materialize(rows_not_in(stored, rows, table).select(*table.key))
                rows = self.prepare(table, rows_not_in(rows, stored, table))
                if self.count(outdated):
                    self.committer.merge(table, rows, outdated)
                    return
            if self.count(rows):
                self.committer.append(table, rows)

    def write_small(self, table: Table, rows: Records, where: str | None = None) -> None:
        """Appends a few bookkeeping rows from the driver, or replaces those matching `where`."""
        with _writing[table.name]:
            self.committer.write_small(table, rows, where)

    def set_property(self, table: Table, name: str, value: str) -> None:
        """Sets a table property. That leaves `Lake.version` alone, so it makes no stage due."""
        with _writing[table.name]:
            self.committer.set_property(table, name, value)

    def _stored_rows(self, table: Table, keys: DataFrame) -> DataFrame | None:
        """Returns the table's rows that match `keys`, or None if it has none."""
        if not self.lake.rows(table) or (found := self.committer.find(table, keys)) is None:
            return None
        found = self.materialize(found)
        return found if self.count(found) else None
