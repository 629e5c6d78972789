"""Finds the rows of a table that were added, changed or removed since one of its versions."""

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
