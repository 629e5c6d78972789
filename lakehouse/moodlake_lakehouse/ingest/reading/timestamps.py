"""Reads a date or time as people write it, without inventing a part that is missing."""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import lru_cache, partial
from typing import NamedTuple
from zoneinfo import ZoneInfo

from dateutil import parser

# Its first two numbers are the day and month, in an order that the text alone may not tell.
NUMERIC_DATE = r"(?:^|\s)(\d{1,2})([./-])(\d{1,2})[./-]\d{2,4}(?!\d)"

ZONES = {
    abbreviation: zone
    for zone, abbreviations in {
        "America/New_York": "ET EST EDT",
        "America/Chicago": "CT CDT",
        "America/Denver": "MT MST MDT",
        "America/Los_Angeles": "PT PST PDT",
        "Europe/London": "BST",
        "Europe/Paris": "CET CEST",
        "Europe/Athens": "EET EEST",
        "Asia/Tokyo": "JST",
        "Asia/Hong_Kong": "HKT",
        "Asia/Singapore": "SGT",
        "Asia/Seoul": "KST",
        "Asia/Dubai": "GST",
        "Asia/Karachi": "PKT",
        "Asia/Jakarta": "WIB",
        "Asia/Manila": "PHT",
        "Europe/Berlin": "MEZ MESZ",
        "Europe/Lisbon": "WET WEST",
        "Europe/Moscow": "MSK",
        "Africa/Johannesburg": "SAST",
        "Africa/Lagos": "WAT",
        "Africa/Nairobi": "EAT",
        "America/Sao_Paulo": "BRT",
        "America/Anchorage": "AKST AKDT",
        "Pacific/Honolulu": "HST",
        "Pacific/Auckland": "NZST NZDT",
        "Australia/Brisbane": "AEST",
        "Australia/Sydney": "AET AEDT",
        "Australia/Perth": "AWST",
        "UTC": "UT",
    }.items()
    for abbreviation in abbreviations.split()
}
AMBIGUOUS_ZONES = {
    "IST": ("Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"),
    "CST": ("America/Chicago", "Asia/Shanghai", "Asia/Taipei", "America/Mexico_City"),
    "AST": ("America/Halifax", "Asia/Riyadh"),
}
ZONE_NAME = r"\b([A-Z]{2,3}T)\b"
_IANA_ZONE = re.compile(r"[ \[(]+([A-Z][A-Za-z]+/[A-Z][\w/+-]+)[\])]?$")
_QUARTER = re.compile(r"(?i)(?P<year>\d{4})[ -]?Q(?P<q>[1-4])|Q(?P<q2>[1-4])[ -](?P<year2>\d{4})")

# Forms that the parsers below would read as something else.
_RESPELLINGS = {
    r"^Reviewed (?:in .+ )?on ": "",
    r"(?<=\d{4}) \([A-Z][a-z]+( [A-Za-z]+)+\)$": "",  # JavaScript names the zone after its offset
    r"\b([ECMP])(?:astern|entral|ountain|acific)(?: Standard| Daylight)?(?: Time)?$": r"\1T",
    r"^((?:19|20)\d\d)-?M(\d\d)$": r"\1-\2",  # a month, as statistics offices write it
    r"(?:GMT|UTC)(?=[+-]\d)": "",  # GMT+3, as three hours behind
    r"^(\d{4}-\d\d-\d\d)[+-]\d\d:\d\d$": r"\1",  # a date's offset, as its time
    r"^((?:19|20)\d\d)(0[1-9]|1[0-2])$": r"\1-\2",  # a month, as a day
    r"^((?:19|20)\d{6})(\d{4})$": r"\1T\2",  # a day and time, as milliseconds
}
_EPOCH_UNITS = {9: 1, 10: 1, 12: 10**3, 13: 10**3, 16: 10**6, 19: 10**9}
_SPREADSHEET_DAY_ZERO = datetime(1899, 12, 30)


class Timestamp(NamedTuple):
    precision: str  # time, day, month, period (a quarter or year), or incomplete
    day: date | None = None  # as written, on the writer's own clock
    epoch_us: int | None = None  # only if the time is known


@lru_cache(maxsize=65_536)
def parse_timestamp(
    text: str | None,
    day_first: bool | None = False,
    zone: str | None = None,
    as_utc_day: bool = False,
) -> Timestamp | None:
    """Returns None if `text` is no date.

    `zone` applies to a time that states none, or an ambiguous one. Give none where only the day
    matters. `as_utc_day` reads a time that is midnight in UTC as that day.
    """
    if text is None or len(text) > 80:
        return None
    try:
        if start := _period_start(text):
            return Timestamp("period", start)
        if named := _IANA_ZONE.search(text):
            text, zone = text[: named.start()], named[1]
        value, other = _parse(text, day_first, zone)
        if (value.year, value.month) != (other.year, other.month):
            return Timestamp("incomplete")
        if value.day != other.day:
            return Timestamp("month", value.date())
        instant = value if value.tzinfo else value.replace(tzinfo=ZoneInfo(zone or "UTC"))
        if as_utc_day and instant.astimezone(UTC).time() == time.min:
            value = instant.astimezone(UTC)
        # Exports write a bare date as midnight. Taking that for a time would date news too early.
        if value.time() == time.min:
            return Timestamp("day", value.date())
        return Timestamp("time", value.date(), round(instant.timestamp() * 1e6))
    except (ValueError, ArithmeticError, KeyError, OSError):  # the last two: no such zone
        return None


def _period_start(text: str) -> date | None:
    if re.fullmatch(r"(?:18|19|20)\d\d", text):
        return date(int(text), 1, 1)
    if found := _QUARTER.fullmatch(text):
        quarter = int(found["q"] or found["q2"])
        return date(int(found["year"] or found["year2"]), 3 * quarter - 2, 1)
    return None


def _parse(text: str, day_first: bool | None, zone: str | None) -> tuple[datetime, datetime]:
    """Parses twice, with different defaults: where the results differ, the text did not say."""
    for pattern, spelling in _RESPELLINGS.items():
        text = re.sub(pattern, spelling, text)
    if (exact := _machine_written(text)) is not None:
        return exact, exact
    # dateutil would apply dayfirst to year-first dates too.
    day_first = bool(day_first and re.search(NUMERIC_DATE, text))
    first, second = (
        parser.parse(text, default=default, dayfirst=day_first, tzinfos=partial(_zone, zone))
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


def _zone(default: str | None, name: str | None, offset: int | None) -> tzinfo | None:
    if offset is not None:
        return timezone(timedelta(seconds=offset))
    if name is None:
        return None
    if name in AMBIGUOUS_ZONES and default in (None, *AMBIGUOUS_ZONES[name]):
        return None
    if name not in ZONES:
        raise ValueError(f"unknown time zone {name}")
    return ZoneInfo(ZONES[name])
