"""Reads a date or time as people write it, without inventing a part that is missing."""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import lru_cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from dateutil import parser

# Its first two numbers are the day and month, in an order that the text alone may not tell.
NUMERIC_DATE = r"(?:^|\s)(\d{1,2})([./-])(\d{1,2})[./-]\d{2,4}(?!\d)"

_ZONES = {
    abbreviation: zone
    for zone, abbreviations in {
        "America/New_York": "ET EST EDT",
        "America/Chicago": "CT CDT",  # CST is also China's
        "America/Denver": "MT MST MDT",
        "America/Los_Angeles": "PT PST PDT",
        "Europe/London": "BST",
        "Europe/Paris": "CET CEST",
        "Europe/Athens": "EET EEST",
        "Asia/Tokyo": "JST",
        "Asia/Hong_Kong": "HKT",
    }.items()
    for abbreviation in abbreviations.split()
}
# Forms that the parsers below would read as something else.
_RESPELLINGS = {
    r"(?:GMT|UTC)(?=[+-]\d)": "",  # GMT+3, as three hours behind
    r"^(\d{4}-\d\d-\d\d)[+-]\d\d:\d\d$": r"\1",  # a date's offset, as its time
    r"^((?:19|20)\d\d)(0[1-9]|1[0-2])$": r"\1-\2",  # a month, as a day
    r"^((?:19|20)\d{6})(\d{4})$": r"\1T\2",  # a day and time, as milliseconds
}
_EPOCH_UNITS = {9: 1, 10: 1, 12: 10**3, 13: 10**3, 16: 10**6, 19: 10**9}
_SPREADSHEET_DAY_ZERO = datetime(1899, 12, 30)


class Timestamp(NamedTuple):
    precision: str  # time, day, month, or incomplete if the year or month is missing
    day: date | None = None  # as written, on the writer's own clock
    epoch_us: int | None = None  # only if the time is known


@lru_cache(maxsize=65_536)
def parse_timestamp(
    text: str | None, day_first: bool = False, zone: str = "UTC"
) -> Timestamp | None:
    """None if `text` is no date. `zone` applies to a time that states none."""
    if text is None or len(text) > 80:
        return None
    try:
        value, other = _parse(text, day_first)
        if (value.year, value.month) != (other.year, other.month):
            return Timestamp("incomplete")
        if value.day != other.day:
            return Timestamp("month", value.date())
        # Exports write a bare date as midnight. Taking that for a time would date news too early.
        if value.time() == time.min:
            return Timestamp("day", value.date())
        instant = value if value.tzinfo else value.replace(tzinfo=ZoneInfo(zone))
        return Timestamp("time", value.date(), round(instant.timestamp() * 1e6))
    except (ValueError, ArithmeticError):
        return None


def _parse(text: str, day_first: bool) -> tuple[datetime, datetime]:
    """Two readings with different defaults: where they disagree, the text did not say."""
    for pattern, spelling in _RESPELLINGS.items():
        text = re.sub(pattern, spelling, text)
    if (exact := _machine_written(text)) is not None:
        return exact, exact
    # dateutil would apply dayfirst to year-first dates too.
    day_first = day_first and re.search(NUMERIC_DATE, text) is not None
    first, second = (
        parser.parse(text, default=default, dayfirst=day_first, tzinfos=_zone)
        for default in (datetime(2000, 1, 1), datetime(2004, 3, 15))
    )
    return first, second


def _machine_written(text: str) -> datetime | None:
    if number := re.fullmatch(r"(\d+)(\.\d+)?", text):
        digits = len(number[1])
        if digits in _EPOCH_UNITS:
            return datetime.fromtimestamp(float(text) / _EPOCH_UNITS[digits], UTC)
        if digits == 5 and 20_000 < float(text) < 80_000:
            return _SPREADSHEET_DAY_ZERO + timedelta(seconds=round(float(text) * 86_400))
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        return None


def _zone(name: str | None, offset: int | None) -> tzinfo | None:
    if offset is not None:
        return timezone(timedelta(seconds=offset))
    if name is None:
        return None
    if name not in _ZONES:
        raise ValueError(f"unknown time zone {name}")
    return ZoneInfo(_ZONES[name])
