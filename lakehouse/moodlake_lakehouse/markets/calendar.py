"""Trading sessions, from the exchange_calendars package."""

from collections.abc import Mapping
from datetime import date, timedelta
from functools import cache, reduce
from typing import TYPE_CHECKING

from pyspark.sql import Column, DataFrame, SparkSession
from pyspark.sql import functions as F

from moodlake_lakehouse.errors import InputError

if TYPE_CHECKING:  # it and pandas take a second to import, which would slow `status`
    from exchange_calendars import ExchangeCalendar


@cache
def exchange(name: str, since: date) -> "ExchangeCalendar":
    """Returns an exchange's calendar from `since` to 30 days ahead, within the package's range."""
    import exchange_calendars as calendars
    import pandas as pd

    if name not in calendars.get_calendar_names():
        raise InputError(f"market.calendar: {name} is not an exchange code such as XNYS or XLON.")
    kind = type(calendars.get_calendar(name))
    start, end = pd.Timestamp(since), pd.Timestamp(date.today() + timedelta(days=30))
    return kind(start=max(start, kind.bound_min() or start), end=min(end, kind.bound_max() or end))


def session_after(calendar: "ExchangeCalendar", day: date, sessions: int) -> date:
    """Returns the session that is `sessions` sessions after `day`."""
    later: date = calendar.session_offset(day, sessions).date()
    return later


def session_dates(spark: SparkSession, calendar: "ExchangeCalendar") -> DataFrame:
    """Returns every session's date and sequence number."""
    import pandas as pd

    table = pd.DataFrame({"day": calendar.sessions.date, "number": range(len(calendar.sessions))})
    return spark.createDataFrame(table, "session_date date, session_number bigint")


def calendar_days(spark: SparkSession, calendar: "ExchangeCalendar") -> DataFrame:
    """Returns every day, with its closing time if it is a session, and the next session."""
    import pandas as pd

    sessions = calendar.sessions
    days = pd.date_range(sessions[0] - pd.Timedelta(days=7), sessions[-1], inclusive="left")
    table = pd.DataFrame(
        {
            "calendar_day": days.date,
            "opens_at": calendar.opens.reindex(days).array,
            "closes_at": calendar.closes.reindex(days).array,
            "next_session": sessions[sessions.searchsorted(days, side="right")].date,
        }
    )
    ddl = "calendar_day date, opens_at timestamp, closes_at timestamp, next_session date"
    return spark.createDataFrame(table, ddl)


def with_session(articles: DataFrame, calendar: "ExchangeCalendar") -> DataFrame:
    """Adds session_date: the first close after publication, or after the day if it has no time."""
    days = calendar_days(articles.sparkSession, calendar)
    return _dated(articles, days, F.lit(str(calendar.tz))).drop("during_session")


def with_exchange_sessions(
    rows: DataFrame, calendars: Mapping[str, "ExchangeCalendar"]
) -> DataFrame:
    """As `with_session`, by each row's `exchange`. Also adds whether it came during the session."""
    each = (
        calendar_days(rows.sparkSession, calendar).withColumn("calendar", F.lit(name))
        for name, calendar in calendars.items()
    )
    zones = F.create_map(*(F.lit(x) for name, c in calendars.items() for x in (name, str(c.tz))))
    own = F.col("exchange")
    return _dated(rows, reduce(DataFrame.union, each), zones[own], own == F.col("calendar"))


def _dated(rows: DataFrame, days: DataFrame, zone: Column, *conditions: Column) -> DataFrame:
    published, has_time = F.col("published_at"), F.col("has_time")
    day = F.when(has_time, F.from_utc_timestamp(published, zone)).otherwise(published).cast("date")
    before_close = has_time & (published < F.col("closes_at"))
    session = F.when(before_close, F.col("calendar_day")).otherwise(F.col("next_session"))
    during = F.when(
        session.isNotNull(), (before_close & (published >= F.col("opens_at"))).eqNullSafe(True)
    )
    dated = rows.join(F.broadcast(days), [day == F.col("calendar_day"), *conditions], "left")
    return dated.select(
        *rows.columns, session.alias("session_date"), during.alias("during_session")
    )
