"""Narrows the news tables to some sessions. They are sorted by session, so Spark skips the rest."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

from pyspark.sql import DataFrame

from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.frames import local_frame
from moodlake_lakehouse.storage.incremental import Partitions
from moodlake_lakehouse.storage.lookups import in_dates
from moodlake_lakehouse.storage.store import Store

# A graph's rows have no session, so they go by `month`, the first day of their period.
_SESSION_COLUMNS = ("session_date", "article_session", "month")


@dataclass(frozen=True, eq=False)
class Sessions(Partitions):
    """The rows of some sessions, in any table that has one of `_SESSION_COLUMNS`."""

    days: Collection[date]

    def select(self, rows: DataFrame) -> DataFrame:
        """Also returns the rows whose session is not filled in, as it may be any session."""
        column = session_column(rows)
        return rows.where(f"{in_dates(column, self.days)} OR {column} IS NULL")

    def exclude(self, rows: DataFrame) -> DataFrame:
        return rows.where(f"NOT ({in_dates(session_column(rows), self.days)})")

    def commit(self, store: Store, table: Table, rows: DataFrame) -> None:
        column = session_column(rows)
        days = local_frame(store.spark, ({column: day} for day in self.days), f"{column} date")
        store.update(table, rows, days)


def session_column(rows: DataFrame) -> str:
    columns = rows.columns
    return next(name for name in _SESSION_COLUMNS if name in columns)


def sessions_of(rows: DataFrame) -> Sessions:
    found = rows.select(session_column(rows)).distinct().dropna().collect()
    return Sessions({row[0] for row in found})


def of_articles(rows: DataFrame, wanted: DataFrame, sessions: Sessions) -> DataFrame:
    """Returns the rows about the `wanted` articles, which are all in `sessions`."""
    return sessions.select(rows).join(wanted, "article_id", "left_semi")
