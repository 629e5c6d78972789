"""Dates and times as people write them. A part that is missing is never invented."""

import re
from dataclasses import dataclass, field
from datetime import MAXYEAR, MINYEAR, UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache, lru_cache, partial
from typing import NamedTuple
from zoneinfo import ZoneInfo

from dateutil import parser
from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.formats.names import period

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

# Forms that Python's parsers would read as something else.
_RESPELLINGS = {
    r"^Reviewed (?:in .+ )?on ": "",
    r"(\d{4}) ?[年년.] ?(\d\d?) ?[月월.] ?(\d\d?)(?: ?[日일]|\.(?!\d))": r"\1/\2/\3 ",
    r"\b(\d\d?)\. (\d\d?)\. (\d{4})": r"\3/\2/\1",
    r"^(\d{4}) ?[年년] ?(\d\d?) ?[月월]$": r"\1-\2",
    r"(?:下午|午後|오후) ?([\d:]+)|([\d:]+) μ\.?μ\.?": r"\1\2 PM",
    r"(?<=\s\d\d)h(?=\d\d)": ":",
    r"( (?:1[3-9]|2\d):[\d:]+) PM": r"\1",
    r"(?<=\d{4}) \([A-Z][a-z]+( [A-Za-z]+)+\)$": "",  # JavaScript names the zone after its offset
    r"\b([ECMP])(?:astern|entral|ountain|acific)(?: Standard| Daylight)?(?: Time)?$": r"\1T",
    r"^((?:19|20)\d\d)-?M(\d\d)$": r"\1-\2",  # a month, as statistics offices write it
    r"(?:GMT|UTC)(?=[+-]\d)": "",  # GMT+3, as three hours behind
    r"^(\d{4}-\d\d-\d\d)[+-]\d\d:\d\d$": r"\1",  # a date's offset, as its time
    r"^((?:19|20)\d\d)(0[1-9]|1[0-2])$": r"\1-\2",  # a month, as a day
    r"^((?:19|20)\d{6})(\d{4})$": r"\1T\2",  # a day and time, as milliseconds
}
# Those whose names of the months are read. Croatian's listopad would clash with Polish's.
LANGUAGES = "ar bg ca cs da de el es fi fr he hi hu id it nl no pl pt ro ru sk sv tr uk en".split()
_MOST_OTHER_WORDS = 8
_EPOCH_UNITS = {9: 1, 10: 1, 12: 10**3, 13: 10**3, 16: 10**6, 19: 10**9}
_SPREADSHEET_DAY_ZERO = datetime(1899, 12, 30)

# The usual forms, which Spark reads itself. It sends any other to `parse_timestamp`.
_MONTHS = "January February March April May June July August September October November December"
_SHORT_MONTHS = [name[:3] for name in _MONTHS.split()]
_MONTH = f"(?:{'|'.join(f'{name[:3]}(?:{name[3:]})?' for name in _MONTHS.split())})"
_DAY, _YEAR = r"(?:0?[1-9]|[12]\d|3[01])", r"(?:19|20)\d\d"
_ISO_DAY = rf"{_YEAR}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])"
_OTHER_DAY = (
    rf"{_DAY}(?:/{_DAY}/|-{_DAY}-|\.{_DAY}\.){_YEAR}|{_MONTH} {_DAY},? {_YEAR}"
    rf"|(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun), )?{_DAY} {_MONTH} {_YEAR}"
)
_CLOCK = r"(?:[01]?\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{1,9})?)?"
_OFFSET = r"[+-](?:0\d|1[0-4]):?[0-5]\d"
# Java's and Python's time zone databases may differ on earlier years, and on rarer zones.
_RECENT = r"(?!.*\b19[0-8]\d\b)"
_COMMON_ZONES = sorted({*ZONES.values()}.union(*AMBIGUOUS_ZONES.values()))
_USUAL = (
    rf"^(?:{_MONTH} {_YEAR}|{_ISO_DAY}|{_OTHER_DAY}"
    rf"|{_RECENT}(?:{_ISO_DAY}[T ]|(?:{_OTHER_DAY}) ){_CLOCK}(?:Z| ?{_OFFSET}| UTC| GMT| ET)?)\z"
)
_ABOVE_12 = r"(?:1[3-9]|[23]\d)"

# For dates that a file spreads over two columns.
_MIDNIGHT = r"[ T]00:00:00$"
_HAS_CLOCK = r":|^\d{9}|E\d"  # as an epoch has
CLOCK_CELL = r"^\d{1,2}:\d\d[^,/]{0,16}$"
_YEAR_CELL, _ONE_DIGIT = r"^\d{4}$", r"^\d$"
_PERIOD_PADDING = "^M(?=[0-9])|(?<=^Q)0"  # as in M03 and Q01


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
        frequency, start = period(text) or ("", "")
        if frequency in ("A", "Q") and text[0] in "0123456789Qq":
            return Timestamp("period", date.fromisoformat(f"{start}-01-01"[:10]))
        if named := _IANA_ZONE.search(text):
            text, zone = text[: named.start()], named[1]
        for pattern, spelling in _RESPELLINGS.items():
            text = re.sub(pattern, spelling, text)
        try:
            value, other = _parse(text, day_first, zone)
        except parser.ParserError:
            value, other = _parse(_in_english(text), day_first, zone)
        if (value.year, value.month) != (other.year, other.month):
            return Timestamp("incomplete")
        if value.day != other.day:
            return Timestamp("month", value.date())
        instant = value if value.tzinfo else value.replace(tzinfo=ZoneInfo(zone or "UTC"))
        if as_utc_day and instant.astimezone(UTC).time() == time.min:
            value = instant.astimezone(UTC)
        # Exports write a bare date as midnight. Taking that for a time would date news too early.
        if value.time() == time.min or value.year in (MINYEAR, MAXYEAR):
            return Timestamp("day", value.date())
        return Timestamp("time", value.date(), round(instant.timestamp() * 1e6))
    except (ValueError, ArithmeticError, KeyError, OSError):  # the last two: no such zone
        return None


def states_zone(text: str) -> bool:
    """Whether the text is one instant on any clock, as an epoch or a time with an offset is."""
    here, there = (parse_timestamp(text, False, zone) for zone in ("UTC", "Asia/Tokyo"))
    return here is not None and here.epoch_us is not None and here == there


def _parse(text: str, day_first: bool | None, zone: str | None) -> tuple[datetime, datetime]:
    """Parses twice, with different defaults: where the results differ, the text did not say."""
    if (exact := _machine_written(text)) is not None:
        return exact, exact
    # dateutil would apply dayfirst to year-first dates too.
    day_first = bool(day_first and re.search(NUMERIC_DATE, text))
    first, second = (
        parser.parse(text, default=default, dayfirst=day_first, tzinfos=partial(_zone, zone))
        for default in (datetime(2000, 1, 1), datetime(2004, 3, 15))
    )
    return first, second


def _in_english(text: str) -> str:
    """Returns `March 5 2024` for `Revisado el 5 de marzo de 2024`."""
    tokens = re.findall(r"\d+(?:[-+:/.]\d+)*|[^\d\s.,:/()-]+", text)
    figures = [token for token in tokens if token[0].isdecimal()]
    has_year = re.search(r"\d{4}|\d[-/]\w+\.?[-/]\d", text)
    if not has_year or len(tokens) - len(figures) > _MOST_OTHER_WORDS or "://" in text:
        raise ValueError(f"{text} is no date")
    months = re.findall(rf"\b{_MONTH}\b(?!\.)", text)[-1:] or _foreign_month(tokens)
    if not (months or re.search(r"\d[-/.]\d+[-/.]\d", text)):
        raise ValueError(f"{text} has no month")
    clock = [token for token in tokens if ":" in token]
    after_clock = text.partition(clock[0])[2] if clock else ""
    zone = re.findall(rf"\b(?:[ap]m|[A-Z]{{2,4}})\b|{_OFFSET}$", after_clock)
    return " ".join([*months, *(f for f in figures if f not in clock), *clock[:1], *zone])


def _foreign_month(words: list[str]) -> list[str]:
    """Takes the longest and last, since a weekday may look like a month too, as `mar.` does."""
    named = sorted((word for word in map(str.lower, words) if word in month_names()), key=len)
    return [month_names()[name] for name in named[-1:]]


@cache
def month_names() -> dict[str, str]:
    """Returns each month's English name, by its names in other languages, in lower case."""
    from babel.dates import get_month_names

    return {
        name.lower().rstrip("."): _MONTHS.split()[number - 1]
        for language in LANGUAGES
        for width in ("abbreviated", "wide")
        for context in ("format", "stand-alone")
        for number, name in get_month_names(width, context, language).items()
    }


def _machine_written(text: str) -> datetime | None:
    if re.fullmatch(r"\d\.\d+E\d\d?", text):  # as Spark writes a JSON number with a fraction
        text = f"{float(text):f}"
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


@dataclass(frozen=True)
class DateOptions:
    """The arguments of `parse_timestamp`."""

    day_first: Column = field(default_factory=lambda: F.lit(False))
    zone: Column = field(default_factory=lambda: F.lit(None).cast("string"))
    as_utc_day: Column = field(default_factory=lambda: F.lit(False))


def is_usual(text: Column, options: DateOptions) -> Column:
    common_zone = F.coalesce(options.zone, F.lit("UTC")).isin(_COMMON_ZONES)
    return text.rlike(_USUAL) & (common_zone | ~text.contains(":"))


def parsed_in_python(text: Column, options: DateOptions) -> Column:
    """Applies `parse_timestamp`, and returns a struct of the Timestamp's fields."""
    parse = F.udf(
        lambda *arguments: parse_timestamp(*arguments),
        "precision string, day date, epoch_us bigint",
        useArrow=True,
    )
    return parse(text, options.day_first, options.zone, options.as_utc_day)


def with_parsed_date(rows: DataFrame, options: DateOptions, all_usual: bool) -> DataFrame:
    """Adds `parsed_date`: the Timestamp of `date_text`. With `all_usual`, it needs no Python."""
    text, usual = F.col("date_text"), F.col("usual_text")
    rows = rows.withColumn(
        "usual_text", text if all_usual else F.when(is_usual(text, options), text)
    )
    clock = F.when(usual.contains(":"), F.regexp_extract(usual, _CLOCK, 0))
    rows = rows.withColumns({"written_day": _day(usual, options.day_first), "clock": clock})
    day = F.col("written_day")
    local = F.concat(day.cast("string"), F.lit(" "), "clock").cast("timestamp")
    rows = rows.withColumn("moment", F.to_utc_timestamp(local, _stated_zone(usual, options.zone)))
    epoch_us = F.unix_micros("moment")
    utc_day = options.as_utc_day & (epoch_us % (86_400 * 10**6) == 0)
    parsed = (
        F.when(day.isNull(), None)
        .when(utc_day, _struct("day", F.col("moment").cast("date")))
        .when(local != day.cast("timestamp"), _struct("time", day, epoch_us))
        .when(usual.rlike(r"^[A-Za-z]+ \d{4}$"), _struct("month", day))
        .otherwise(_struct("day", day))
    )
    if not all_usual:
        parsed = F.coalesce(parsed, parsed_in_python(F.when(usual.isNull(), text), options))
    return rows.withColumn("parsed_date", parsed)


def _day(text: Column, day_first: Column) -> Column:
    """Returns null for a day that does not exist. A day above 12 overrules `day_first`."""
    swapped = text.rlike(f"^{_ABOVE_12}") | (day_first & ~text.rlike(rf"^\d+\D{_ABOVE_12}"))
    in_order = F.when(swapped, "$3-$2-$1").otherwise("$3-$1-$2")
    name = F.regexp_extract(text, "|".join(_SHORT_MONTHS), 0)
    month = F.find_in_set(name, F.lit(",".join(_SHORT_MONTHS))).cast("string")
    # The 1 is the day of a text that names only a month.
    number = F.regexp_extract(F.concat(text, F.lit(" 1")), r"\b\d\d?\b", 0)
    dash = F.lit("-")
    return (
        F.when(text.rlike(r"^\d{4}"), F.left(text, F.lit(10)))
        .when(text.rlike(r"^\d+[./-]"), F.regexp_replace(text, r"^(\d+).(\d+).(\d+).*", in_order))
        .otherwise(F.concat(F.regexp_extract(text, r"\d{4}", 0), dash, month, dash, number))
        .try_cast("date")
    )


def _stated_zone(text: Column, default: Column) -> Column:
    stated = rf"(?:Z|UTC|GMT|{_OFFSET})$"
    return (
        F.when(text.endswith("ET"), ZONES["ET"])
        .when(text.rlike(stated), F.regexp_extract(text, stated, 0))
        .otherwise(F.coalesce(default, F.lit("UTC")))
    )


def _struct(precision: str, day: Column, epoch_us: Column | None = None) -> Column:
    instant = F.lit(None).cast("bigint") if epoch_us is None else epoch_us
    return F.struct(
        F.lit(precision).alias("precision"), day.alias("day"), instant.alias("epoch_us")
    )


def join_clock(day: str, clock: str) -> str:
    """Returns a date with the time of day that its file has in another column, if it lacks one."""
    day = re.sub(_MIDNIGHT, "", day)
    is_separate = re.search(CLOCK_CELL, clock) and not re.search(_HAS_CLOCK, day)
    return f"{day} {clock}" if is_separate else day


def with_clock(day: Column, clock: Column) -> Column:
    """The Spark version of `join_clock`."""
    day = F.regexp_replace(day, _MIDNIGHT, "")
    is_separate = clock.rlike(CLOCK_CELL) & ~day.rlike(_HAS_CLOCK)
    return F.when(is_separate, F.concat_ws(" ", day, clock)).otherwise(day)


def join_period(year: str, period: str, period_column: str) -> str:
    """Returns a year with the month or quarter that its file has in another column."""
    if not (period and re.search(_YEAR_CELL, year)):
        return year
    period = re.sub(_PERIOD_PADDING, "", period)
    is_quarter = "quarter" in period_column.lower() and re.search(_ONE_DIGIT, period)
    return f"{year}-Q{period}" if is_quarter else f"{year}-{period}"


def with_period(year: Column, period: Column, period_column: Column) -> Column:
    """The Spark version of `join_period`."""
    period = F.regexp_replace(period, _PERIOD_PADDING, "")
    is_quarter = F.lower(period_column).contains("quarter") & period.rlike(_ONE_DIGIT)
    period = F.when(is_quarter, F.concat(F.lit("Q"), period)).otherwise(period)
    is_separate = year.rlike(_YEAR_CELL) & period.isNotNull()
    return F.when(is_separate, F.concat_ws("-", year, period)).otherwise(year)
