"""Each Spark expression must give what its Python function gives."""

import random
from datetime import date, timedelta
from itertools import product

from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.values.dates import (
    DateOptions,
    is_usual,
    join_clock,
    join_period,
    parse_timestamp,
    with_clock,
    with_parsed_date,
    with_period,
)
from moodlake_lakehouse.ingest.values.numbers import (
    is_unrated,
    number,
    parse_number,
    parse_rating,
    rating,
    stars,
    to_stars,
)
from moodlake_lakehouse.ingest.values.text import one_line, prose_line, to_one_line, trim, trimmed
from moodlake_lakehouse.ingest.values.tickers import parse_ticker, parse_tickers, ticker, tickers
from moodlake_lakehouse.reviews.source.text import PROSE, review_text, silver_text


def drawn(parts, most=5, seed=0):
    rng = random.Random(seed)
    return ["".join(rng.choices(parts, k=rng.randint(0, most))) for _ in range(3000)]


def in_spark(frame, cases, *columns):
    """Returns the columns' values for each case. A case's cells are the columns a, b, c and d."""
    names = "abcd"[: len(cases[0])]
    rows = frame(", ".join(f"{name} string" for name in names), *cases).coalesce(1)
    return [tuple(row) for row in rows.select(*columns).collect()]


def test_numbers_and_ratings(frame):
    parts = [*"0159,.-()$€% /", "234", "\u00a0", " out of ", " stars", "Rated ", "two", "★★★★☆"]
    parts += [" von 5", " Sternen", "Note: ", "⭐", " Αστέρια", "star", "５", "E+00"]
    texts, text = [each.strip() for each in drawn(parts)], F.col("a")
    given, stated_top = rating(text)
    low, top = F.lit(1), F.coalesce(stated_top, F.lit(10))
    found = in_spark(
        frame,
        list(zip(texts)),
        number(text, F.lit(False)),
        number(text, F.lit(True)),
        given,
        stated_top,
        F.when(~is_unrated(given, low), stars(given, low, top)),
    )
    assert found == [
        (parse_number(t), parse_number(t, True), *parse_rating(t), to_stars(t, [1, 10]))
        for t in texts
    ]
    assert sum(values[0] is not None for values in found) > 100


def test_white_space(frame):
    texts = drawn([*"ab é😀 \0\n\t\r\v\x1c\x85\u00a0\u2003\u200b\u2028\ufeff", "word", "word "])
    text = F.col("a")
    found = in_spark(frame, list(zip(texts)), trimmed(text), one_line(text), prose_line(text))
    assert found == [(trim(t) or None, to_one_line(t), to_one_line(t)) for t in texts]


def test_tickers(frame):
    texts = drawn([*"ab1é ,;:'[", " : ", ".us", "brk.b", '{"Symbol": "ko"}', '{"name":"Nike"}'])
    found = in_spark(frame, list(zip(texts)), ticker(F.col("a")), tickers(F.col("a")))
    assert found == [(parse_ticker(text), parse_tickers(text)) for text in texts]


def test_dates_in_two_columns(frame):
    days = ["2021", "2021-03-01", "2021-03-01T00:00:00", "1 Mar 2021 09:30", "21"]
    others = ["", "9:30", "09:30 PM ET", "9:30, Monday", "M03", "Q01", "3", "12", "March"]
    cases = list(product(days, others, ["Month", "Fiscal Quarter"]))
    day, other = F.col("a"), trimmed(F.col("b"))
    found = in_spark(frame, cases, with_clock(day, other), with_period(day, other, F.col("c")))
    assert found == [(join_clock(*case[:2]), join_period(*case)) for case in cases]


def test_a_reviews_text(frame):
    parts = [*" _,.!–\n\u00a0é5½😀", "N/A", "No Negative", "nothing", "Absolutely ", "none", "no "]
    parts += [" at all", "can't think of anything", "This review is hidden because ", "Soft bed"]
    cases = list(zip(*(drawn(parts, 3, seed) for seed in range(4)), strict=True))
    found = in_spark(frame, cases, review_text(*(trimmed(F.col(name)) for name in "abcd")))
    assert found == [(silver_text(dict(zip(PROSE, case, strict=True)), False),) for case in cases]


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
    options = DateOptions(F.col("day_first"), F.col("zone"), F.col("as_utc_day"))

    def check(given, all_usual):
        parsed = with_parsed_date(given, options, all_usual)
        found = parsed.select(*rows.columns, "parsed_date.*").collect()
        wrong = [r for r in found if r[4:] != (parse_timestamp(*r[:4]) or (None, None, None))]
        assert wrong[:10] == []
        return found

    usual = check(rows.where(is_usual(F.col("date_text"), options)), all_usual=True)
    assert len(usual) > len(cases) / 3
    assert {row.precision for row in usual} == {"time", "day", "month", None}
    assert len(check(rows, all_usual=False)) == len(cases) + 1
