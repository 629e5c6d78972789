"""Exchanges and their trading sessions.

Sessions come from the exchange_calendars package. Beyond its bounds, every working day is one.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, time, timedelta, tzinfo
from functools import cache, reduce
from importlib.metadata import version
from itertools import chain
from typing import TYPE_CHECKING, cast

from pyspark.sql import Column, DataFrame, SparkSession
from pyspark.sql import functions as F

from moodlake_lakehouse.errors import InputError

if TYPE_CHECKING:  # they take a second to import, which would slow `status`
    import pandas as pd
    from exchange_calendars import ExchangeCalendar

_MONTH = timedelta(days=30)
_LONGEST_CLOSURE = timedelta(days=120)
# The working week that an exchange had before its calendar begins, and the last day it applied.
_EARLIER_WEEKS = {
    "XDFM": ("Sun Mon Tue Wed Thu", date(2022, 1, 1)),
    "XSAU": ("Sat Sun Mon Tue Wed", date(2013, 6, 28)),
}

# By ISO 10383 code: its tickers' suffixes, as Yahoo and Reuters write them, and its other names.
_EXCHANGES = {
    "XNYS": (
        None,
        "new york|nyse.*|amex|cboe.*|bats|nyq|nms|ngm|ncm|otc.*|pnk|us"
        "|nasdaq ?(g[sm]|cm|global.*|capital.*)?|xnas|xngs|xnms|xncm|xase|arcx",
    ),
    "XLON": ("L", "london|lse|lon"),
    "XETR": ("DE", ".*xetra|ger|etr"),
    "XFRA": ("F", "frankfurt|fra|fse"),
    "XPAR": ("PA", "(euronext )?paris|epa"),
    "XAMS": ("AS", "(euronext )?amsterdam"),
    "XSWX": ("SW|S", "six( swiss)?|zurich"),
    "XMIL": ("MI", "milan|borsa italiana"),
    "XMAD": ("MC", "madrid"),
    "XSTO": ("ST", ".*stockholm"),
    "XCSE": ("CO", ".*copenhagen"),
    "XHEL": ("HE", ".*helsinki"),
    "XOSL": ("OL", ".*oslo"),
    "XBRU": ("BR", ".*brussels"),
    "XSHG": ("SS|SZ", "shanghai|shenzhen"),
    "XTAI": ("TW", "taiwan"),
    "BVMF": ("SA", "sao paulo|b3"),
    "XTKS": ("T", "tokyo"),
    "XHKG": ("HK", "hong kong"),
    "XTSE": ("TO", "toronto"),
    "XASX": ("AX", "sydney"),
    "XKRX": ("KS", "korea|seoul"),
    "XBOM": ("NS|BO", "bombay|nse"),
    "XSES": ("SI", "singapore|sgx"),
    "XSAU": ("SR", "saudi|riyadh|tadawul"),
    "XTAE": ("TA", "tel aviv"),
}


@dataclass(frozen=True)
class Calendar:
    tz: tzinfo
    hours: "pd.DataFrame"  # each session's `open` and `close` in UTC, indexed by its date

    @property
    def sessions(self) -> "pd.DatetimeIndex":
        return cast("pd.DatetimeIndex", self.hours.index)


def exchange_code(name: str) -> str:
    """Returns the code of an exchange that has a calendar. Raises ValueError if there is none."""
    plain = re.sub(r"( stock)? exchange(,? inc\.?)?$", "", " ".join(name.lower().split()))
    for code, (_, names) in _EXCHANGES.items():
        if re.fullmatch(f"{code.lower()}|{names}", plain):
            return code
    import exchange_calendars as calendars

    if name.upper() not in calendars.get_calendar_names():
        raise ValueError(
            f"{name[:40]} is not an exchange that has a calendar, such as XNYS or XLON"
        )
    return str(calendars.resolve_alias(name.upper()))


def exchange_of_ticker(ticker: str) -> str | None:
    """Returns the code of the exchange that a suffix such as `.L` names, if the ticker has one."""
    for code, (suffixes, _) in _EXCHANGES.items():
        if suffixes and re.search(rf"\.({suffixes})$", ticker):
            return code
    return None


def exchange_zone(code: str) -> str:
    if code == "XNYS":  # spares a second's import
        return "America/New_York"
    return str(exchange(code, date.today() - _MONTH).tz)


def calendar_release() -> str:
    """Returns the package's version. A new one may know holidays that were taken for sessions."""
    return version("exchange_calendars")


def exchange(name: str, since: date, ahead: timedelta = _MONTH) -> Calendar:
    """Returns an exchange's calendar from `since` to some days after today."""
    return _calendar(name, since, date.today() + ahead)


def session_after(calendar: Calendar, day: date, sessions: int) -> date:
    """Returns the session that is `sessions` sessions after `day`."""
    days = calendar.sessions
    return days[days.date > day][sessions - 1].date()


def session_before(name: str, day: date) -> date:
    """Returns an exchange's last session before `day`."""
    return _calendar(name, day - _LONGEST_CLOSURE, day - timedelta(days=1)).sessions[-1].date()


@cache
def _calendar(name: str, first: date, last: date) -> Calendar:
    import exchange_calendars as calendars
    import pandas as pd

    if name not in calendars.get_calendar_names():
        raise InputError(f"market.calendar: {name} is not an exchange code such as XNYS or XLON.")
    rules = calendars.get_calendar(name)
    # With a margin, since the package refuses a range of one day.
    start, end = pd.Timestamp(first - _MONTH), pd.Timestamp(last + _MONTH)
    known_from = max(start, rules.bound_min() or start)
    known_until = min(end, rules.bound_max() or end)
    days = pd.date_range(start, end)
    parts = [
        _working_days(rules, days[days < known_from], era=0),
        _working_days(rules, days[days > known_until], era=-1),
    ]
    if known_from < known_until:
        with suppress(calendars.errors.NoSessionsError):
            parts.append(type(rules)(start=known_from, end=known_until).schedule[["open", "close"]])
    hours = pd.concat(parts).sort_index()
    return Calendar(rules.tz, hours.loc[pd.Timestamp(first) : pd.Timestamp(last)])


def _working_days(rules: "ExchangeCalendar", days: "pd.DatetimeIndex", era: int) -> "pd.DataFrame":
    """Makes each working day a session, with the exchange's first (0) or last (-1) known hours."""
    import numpy as np
    import pandas as pd

    dates = days.to_numpy("datetime64[D]")
    week, until = _EARLIER_WEEKS.get(rules.name, (rules.weekmask, date.min))
    is_open = np.where(
        dates <= np.datetime64(until),
        np.is_busday(dates, week),
        np.is_busday(dates, rules.weekmask),
    )
    sessions = days[is_open]

    def at(clock: time) -> "pd.DatetimeIndex":
        local = sessions + pd.Timedelta(hours=clock.hour, minutes=clock.minute)
        return local.tz_localize(rules.tz).tz_convert("UTC")

    (_, opens), (_, closes) = rules.open_times[era], rules.close_times[era]
    return pd.DataFrame({"open": at(opens), "close": at(closes)}, sessions)


def session_dates(spark: SparkSession, calendar: Calendar) -> DataFrame:
    """Returns every session's date and sequence number."""
    import pandas as pd

    table = pd.DataFrame({"day": calendar.sessions.date, "number": range(len(calendar.sessions))})
    return spark.createDataFrame(table, "session_date date, session_number bigint")


def exchange_sessions(spark: SparkSession, calendars: Mapping[str, Calendar]) -> DataFrame:
    """Returns the `session_dates` of every calendar, with its name in `exchange`."""
    each = (
        session_dates(spark, calendar).withColumn("exchange", F.lit(name))
        for name, calendar in calendars.items()
    )
    return reduce(DataFrame.union, each)


def _calendar_days(spark: SparkSession, calendar: Calendar) -> DataFrame:
    """Returns every day, with its closing time if it is a session, and the next session."""
    import pandas as pd

    sessions = calendar.sessions
    days = pd.date_range(sessions[0] - pd.Timedelta(days=7), sessions[-1], inclusive="left")
    table = pd.DataFrame(
        {
            "calendar_day": days.date,
            "opens_at": calendar.hours["open"].reindex(days).array,
            "closes_at": calendar.hours["close"].reindex(days).array,
            "next_session": sessions[sessions.searchsorted(days, side="right")].date,
        }
    )
    ddl = "calendar_day date, opens_at timestamp, closes_at timestamp, next_session date"
    return spark.createDataFrame(table, ddl)


def with_session(articles: DataFrame, calendar: Calendar) -> DataFrame:
    """Adds session_date: the first close after publication, or after the day if it has no time."""
    days = _calendar_days(articles.sparkSession, calendar)
    return _dated(articles, days, F.lit(str(calendar.tz))).drop("during_session")


def with_exchange_sessions(rows: DataFrame, calendars: Mapping[str, Calendar]) -> DataFrame:
    """Adds session_date on each row's own `exchange`, and whether it came during that session."""
    each = (
        _calendar_days(rows.sparkSession, calendar).withColumn("calendar", F.lit(name))
        for name, calendar in calendars.items()
    )
    zone_names = ((name, str(calendar.tz)) for name, calendar in calendars.items())
    zones = F.create_map(*map(F.lit, chain.from_iterable(zone_names)))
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
