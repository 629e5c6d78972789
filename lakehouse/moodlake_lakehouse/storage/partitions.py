"""The part of a table that a stage computes again: some dates, some keys, or all of it.

A stage narrows its inputs with `select`, and hands the same partitions to its context, which
splices the new rows into the stored ones and commits them. A rebuild is the case `EVERYTHING`.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from pyspark.sql import DataFrame

from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.store import Store


class Partitions(ABC):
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
