"""Trading sessions, from the exchange_calendars package."""

from datetime import date, timedelta
from functools import cache
from typing import TYPE_CHECKING

from pyspark.sql import DataFrame, SparkSession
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
            "closes_at": calendar.closes.reindex(days).array,
            "next_session": sessions[sessions.searchsorted(days, side="right")].date,
        }
    )
    return spark.createDataFrame(table, "calendar_day date, closes_at timestamp, next_session date")


def with_session(articles: DataFrame, calendar: "ExchangeCalendar") -> DataFrame:
    """Adds session_date: the first close after publication, or after the day if it has no time."""
    days = F.broadcast(calendar_days(articles.sparkSession, calendar))
    local_time = F.from_utc_timestamp("published_at", str(calendar.tz))
    day = F.when(F.col("has_time"), local_time).otherwise(F.col("published_at")).cast("date")
    before_close = F.col("has_time") & (F.col("published_at") < F.col("closes_at"))
    session = F.when(before_close, F.col("calendar_day")).otherwise(F.col("next_session"))
    dated = articles.join(days, day == F.col("calendar_day"), "left")
    return dated.select(*articles.columns, session.alias("session_date"))
