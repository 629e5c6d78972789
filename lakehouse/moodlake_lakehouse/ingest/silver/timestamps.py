"""Reads dates and times as `parse_timestamp` does: the usual forms in Spark, the rest in Python."""

from dataclasses import dataclass, field

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.reading.timestamps import AMBIGUOUS_ZONES, ZONES, parse_timestamp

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


@dataclass(frozen=True)
class Conventions:
    """The arguments of `parse_timestamp`."""

    day_first: Column = field(default_factory=lambda: F.lit(False))
    zone: Column = field(default_factory=lambda: F.lit(None).cast("string"))
    as_utc_day: Column = field(default_factory=lambda: F.lit(False))


def is_usual(text: Column, conventions: Conventions) -> Column:
    common_zone = F.coalesce(conventions.zone, F.lit("UTC")).isin(_COMMON_ZONES)
    return text.rlike(_USUAL) & (common_zone | ~text.contains(":"))


def parsed_in_python(text: Column, conventions: Conventions) -> Column:
    """Returns a struct of a Timestamp's fields."""
    parse = F.udf(
        lambda *arguments: parse_timestamp(*arguments),
        "precision string, day date, epoch_us bigint",
        useArrow=True,
    )
    return parse(text, conventions.day_first, conventions.zone, conventions.as_utc_day)


def with_parsed_date(rows: DataFrame, conventions: Conventions, all_usual: bool) -> DataFrame:
    """Adds that struct for `date_text`, as `parsed_date`. With `all_usual`, it needs no Python."""
    text, usual = F.col("date_text"), F.col("usual_text")
    rows = rows.withColumn(
        "usual_text", text if all_usual else F.when(is_usual(text, conventions), text)
    )
    clock = F.when(usual.contains(":"), F.regexp_extract(usual, _CLOCK, 0))
    rows = rows.withColumns({"written_day": _day(usual, conventions.day_first), "clock": clock})
    day = F.col("written_day")
    local = F.concat(day.cast("string"), F.lit(" "), "clock").cast("timestamp")
    rows = rows.withColumn("moment", F.to_utc_timestamp(local, _zone(usual, conventions.zone)))
    epoch_us = F.unix_micros("moment")
    utc_day = conventions.as_utc_day & (epoch_us % (86_400 * 10**6) == 0)
    parsed = (
        F.when(day.isNull(), None)
        .when(utc_day, _struct("day", F.col("moment").cast("date")))
        .when(local != day.cast("timestamp"), _struct("time", day, epoch_us))
        .when(usual.rlike(r"^[A-Za-z]+ \d{4}$"), _struct("month", day))
        .otherwise(_struct("day", day))
    )
    if not all_usual:
        parsed = F.coalesce(parsed, parsed_in_python(F.when(usual.isNull(), text), conventions))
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


def _zone(text: Column, default: Column) -> Column:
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
