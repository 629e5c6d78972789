"""Spark's reading of a date must be `parse_timestamp`'s."""

import random
from datetime import date, timedelta

from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.reading.timestamps import parse_timestamp
from moodlake_lakehouse.ingest.silver.timestamps import Conventions, is_usual, with_parsed_date

DDL = "date_text string, day_first boolean, zone string, as_utc_day boolean"
DAYS = (
    *["{y}-{m:02}-{d:02}"] * 4,
    *("{d}/{m}/{y}", "{m:02}/{d:02}/{y}", "{d:02}.{m:02}.{y}", "{m}-{d}-{y}", "{d}/{d}/{y}"),
    *("{b} {d} {y}", "{B} {d:02}, {y}", "{d} {B} {y}", "Tue, {d:02} {b} {y}", "{B} {y}"),
    *("{d}-{b}-20", "{y}/{m}/{d}", "{y}", "{d}/{m}.{y}", "soon"),
)
CLOCKS = ("00:00", "00:00:00.000", "01:30", "2:30", "20:00:00", "23:59:59.9999999", "12:05:07.25")
STATED = ("", "", "", "Z", "+00:00", "-04:00", "+0530", " -0400", " +14:00", " ET", " GMT", " UTC")
ZONES = (None, "UTC", "America/New_York", "Europe/London", "Australia/Sydney", "America/Toronto")
# The days on which those zones skip or repeat an hour.
CLOCK_CHANGES = (date(2021, 3, 14), date(2021, 11, 7), date(2021, 3, 28), date(2021, 10, 31))


def written(rng):
    day = date(1900, 1, 1) + timedelta(rng.randrange(73_000))
    day = rng.choice(CLOCK_CHANGES) if rng.random() < 0.2 else day
    number = rng.choice([day.day, day.day, day.day, rng.randint(28, 32)])
    text = rng.choice(DAYS).format(y=day.year, m=day.month, d=number, b=f"{day:%b}", B=f"{day:%B}")
    if rng.random() < 0.6:
        text += rng.choice("   T") + rng.choice(CLOCKS) + rng.choice([*STATED, " PM", " EST"])
    return text


def test_spark_reads_dates_as_python_does(frame):
    rng = random.Random(0)
    flags = (True, False, None)
    cases = {
        (written(rng), rng.choice(flags), rng.choice(ZONES), rng.choice(flags))
        for _ in range(10_000)
    }
    rows = frame(DDL, *cases, (None, None, None, None)).coalesce(1)
    conventions = Conventions(F.col("day_first"), F.col("zone"), F.col("as_utc_day"))

    def check(given, all_usual):
        parsed = with_parsed_date(given, conventions, all_usual)
        found = parsed.select(*rows.columns, "parsed_date.*").collect()
        wrong = [r for r in found if r[4:] != (parse_timestamp(*r[:4]) or (None, None, None))]
        assert wrong[:10] == []
        return found

    usual = check(rows.where(is_usual(F.col("date_text"), conventions)), all_usual=True)
    assert len(usual) > len(cases) / 3
    assert {row.precision for row in usual} == {"time", "day", "month", None}
    assert len(check(rows, all_usual=False)) == len(cases) + 1
