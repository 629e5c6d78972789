"""Narrows the news tables to some sessions. They are sorted by session, so Spark skips the rest."""

from collections.abc import Collection
from datetime import date

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.storage.lookups import in_dates


def session_column(rows: DataFrame) -> str:
    return "session_date" if "session_date" in rows.columns else "article_session"


def sessions_of(rows: DataFrame) -> set[date]:
    return {row[0] for row in rows.select(session_column(rows)).distinct().dropna().collect()}


def is_one_of(column: str, days: Collection[date]) -> Column:
    """As `isin`, which would call the JVM for each day."""
    return F.expr(in_dates(column, days))


def in_sessions(rows: DataFrame, sessions: Collection[date]) -> DataFrame:
    """Returns the rows of these sessions, and those of an earlier release, which lack one."""
    column = session_column(rows)
    return rows.where(is_one_of(column, sessions) | F.col(column).isNull())


def of_articles(rows: DataFrame, wanted: DataFrame, sessions: Collection[date]) -> DataFrame:
    """Returns the rows about the `wanted` articles, which are all in `sessions`."""
    return in_sessions(rows, sessions).join(wanted, "article_id", "left_semi")
