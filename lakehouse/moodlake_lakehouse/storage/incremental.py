"""What changed in a stage's inputs since its last run, and which partitions it computes again.

A stage narrows its inputs with `Partitions.select`, and hands the same partitions to its context,
which splices the new rows into the stored ones and commits them. A rebuild is `EVERYTHING`.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from py4j.protocol import Py4JJavaError
from pyspark.errors import PySparkException
from pyspark.sql import DataFrame

from moodlake_lakehouse.storage.catalog_lake import CatalogLake
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.frames import conform, rows_not_in, with_all_columns
from moodlake_lakehouse.storage.store import Store


@dataclass(frozen=True)
class Changes:
    """The rows of a table that were added, changed or removed since one of its versions."""

    added: DataFrame  # the new rows, and the changed ones as they are now
    removed: DataFrame | None  # the rows that are gone, and the changed ones as they were

    def touched(self, *columns: str) -> DataFrame:
        """Returns these columns of every row that was added or removed."""
        added = self.added.select(*columns)
        return added if self.removed is None else added.union(self.removed.select(*columns))


def changes_since(store: Store, table: Table, version: int | None) -> Changes | None:
    """Returns the changes, or None if the table was rebuilt or the old version is unreadable."""
    lake = store.lake
    if version is None:  # the table did not exist then
        return None if lake.exists(table) else Changes(store.frame(table, []), None)
    if (commits := lake.changes_after(table, version)) is None:
        return None
    if not commits:
        return Changes(store.frame(table, []), None)
    if isinstance(lake, CatalogLake):
        return _from_change_feed(store, table, commits[0])
    if (files := lake.changed_files(table, commits[0] - 1, commits[-1])) is None:
        return None
    added, removed = (lake.read_files(store.spark, table, names) for names in files)
    if not files.removed:
        return Changes(added, None)
    # Most rows of a rewritten file are unchanged, and so are on both sides.
    return Changes(
        store.materialize(rows_not_in(added, removed, table)),
        store.materialize(rows_not_in(removed, added, table)),
    )


def _from_change_feed(store: Store, table: Table, first_version: int) -> Changes | None:
    """Reads Delta's change feed, as a catalog hides its files.

    Every version of a changed row counts as removed, and its current one as added.
    """
    reader = store.spark.read.options(readChangeFeed="true", startingVersion=str(first_version))
    try:
        feed = with_all_columns(reader.table(store.lake.sql_name(table)), table)
        touched = store.materialize(conform(feed, table))
    except (PySparkException, Py4JJavaError):  # the feed was off, or has been vacuumed
        return None
    current = store.read(table).join(touched, list(table.key), "left_semi")
    return Changes(store.materialize(current), touched)


class Partitions(ABC):
    """A part of a table: some dates, some keys, or all of it."""

    @abstractmethod
    def select(self, rows: DataFrame) -> DataFrame:
        """Returns the rows that are in these partitions."""

    @abstractmethod
    def exclude(self, rows: DataFrame) -> DataFrame:
        """Returns the rows that are not."""

    @abstractmethod
    def commit(self, store: Store, table: Table, rows: DataFrame) -> None:
        """Replaces these partitions of the table with `rows`, in at most one commit."""

    def fixed(self, store: Store) -> "Partitions":
        """Returns the same partitions, in a form that later commits cannot change."""
        return self


class _Everything(Partitions):
    def select(self, rows: DataFrame) -> DataFrame:
        return rows

    def exclude(self, rows: DataFrame) -> DataFrame:
        return rows.limit(0)

    def commit(self, store: Store, table: Table, rows: DataFrame) -> None:
        store.replace(table, rows)


EVERYTHING: Partitions = _Everything()


@dataclass(frozen=True)
class Where(Partitions):
    """The rows that meet a SQL condition. All the new rows must meet it."""

    condition: str

    def select(self, rows: DataFrame) -> DataFrame:
        return rows.where(self.condition)

    def exclude(self, rows: DataFrame) -> DataFrame:
        return rows.where(f"({self.condition}) IS NOT TRUE")

    def commit(self, store: Store, table: Table, rows: DataFrame) -> None:
        store.replace(table, rows, self.condition)


@dataclass(frozen=True, eq=False)
class Keys(Partitions):
    """The rows that match one of `values`, which has some or all columns of the table's key.

    A new row always replaces a stored one with its key, so `Keys()` only inserts and updates.
    """

    values: DataFrame | None = None

    def select(self, rows: DataFrame) -> DataFrame:
        if self.values is None:
            return rows.limit(0)
        return rows.join(self.values, self.values.columns, "left_semi")

    def exclude(self, rows: DataFrame) -> DataFrame:
        if self.values is None:
            return rows
        return rows.join(self.values, self.values.columns, "left_anti")

    def commit(self, store: Store, table: Table, rows: DataFrame) -> None:
        store.update(table, rows, self.values)

    def fixed(self, store: Store) -> "Keys":
        return self if self.values is None else Keys(store.materialize(self.values))
