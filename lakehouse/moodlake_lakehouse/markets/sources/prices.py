"""Prices: daily closes, or intraday bars of which the last is the close."""

import re
from datetime import date, datetime
from functools import cache, partial
from itertools import permutations
from pathlib import PurePosixPath
from typing import Any
from zoneinfo import ZoneInfo

import numpy as np
from pyspark.sql import Column as SparkColumn
from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.formats.contents import SHEET_COLUMN
from moodlake_lakehouse.formats.options import Wide
from moodlake_lakehouse.ingest.reading import file_names
from moodlake_lakehouse.ingest.reading.conventions import (
    Convention,
    Evidence,
    Reading,
    date_order,
    days_in_utc,
    decimal_comma,
)
from moodlake_lakehouse.ingest.reading.fields import (
    OTHER_TIMES,
    Choice,
    Field,
    Schema,
    ValueType,
    plain_dates,
)
from moodlake_lakehouse.ingest.reading.sample import FIRST_RECORDS, repeats
from moodlake_lakehouse.ingest.silver.batch import Batch, of_file, raw
from moodlake_lakehouse.ingest.silver.row_rules import RECORD_RULES, RowRule, date_rules
from moodlake_lakehouse.ingest.source import DatedSettings, NumericSettings, Source
from moodlake_lakehouse.ingest.tables import SOURCE_FILE
from moodlake_lakehouse.ingest.values import tickers
from moodlake_lakehouse.ingest.values.dates import (
    DateOptions,
    parse_timestamp,
    parsed_in_python,
    states_zone,
)
from moodlake_lakehouse.ingest.values.numbers import number, parse_number
from moodlake_lakehouse.markets.calendar import exchange_of_ticker, exchange_zone
from moodlake_lakehouse.markets.sources import series
from moodlake_lakehouse.markets.universe_files import load_universe
from moodlake_lakehouse.storage.contract import NOT_NEGATIVE, Column, Table

_MOST_PRICES = 8  # that are compared, in a file whose names tell nothing
_RANGE = ("open", "high", "low")
_TICKER = re.compile(r"\^?(?:[A-Z][A-Z0-9&]{0,11}|\d{4,6})(?:[.=-][A-Z]{1,3})?")
_MARKET_WORDS = re.compile(r"(?i)us|uk|eu|usd|eur|gbp|asx|tsx|xnas|xnys|[mhdw]\d+|\d+[mhdw]")
_YEAR_OR_DATE = re.compile(r"(?:19|20)\d\d(?:[01]\d)?|0+\d{0,2}")

PRICES = Table(
    "silver.prices",
    "Daily closes, with the day's range and volume where the file has them",
    (
        Column("ticker", "string", "From a ticker column, or else the file's or folder's name"),
        Column("date", "date", "The trading day"),
        Column("close", "double", "Adjusted where the file has it", True, NOT_NEGATIVE),
        SOURCE_FILE,
        *(
            Column(name, "double", "Adjusted as the close is; null for intraday bars")
            for name in _RANGE
        ),
        Column("volume", "double", "Shares traded; null for intraday bars", bounds=NOT_NEGATIVE),
    ),
    key=("ticker", "date"),
    cluster_by=("ticker", "date"),
)


def _find_ticker(choice: Choice) -> None:
    """Takes the column of symbols, or the sheets' names, that tell the closes of one day apart."""
    if "ticker" not in (*choice.columns, *choice.settled):
        sample, free = choice.sample, [*choice.free(), *choice.free(outside=True)]
        symbols = [c for c in free if repeats(sample[c]) and all(map(_TICKER.fullmatch, sample[c]))]
        sheets = [] if file_names.is_generic(" ".join(sample[SHEET_COLUMN])) else [SHEET_COLUMN]
        found = series.telling_apart(choice, symbols, "close") or [
            c for c in sheets if c in symbols
        ]
        if found:
            choice.columns["ticker"] = found[0]


def _closes(choice: Choice, columns: list[str]) -> list[str]:
    """Of the prices between a day's high and low, returns the one nearest the next day's open."""
    columns = [column for column in columns if not column.startswith("_c")][:_MOST_PRICES]
    day = choice.columns.get("date", "no date")
    rows = [row for row in choice.sample.rows[:FIRST_RECORDS] if row.keys() >= {day, *columns}]
    if len(rows) < 3:
        return []
    rows.sort(key=lambda row: str(getattr(parse_timestamp(row[day], True), "day", "")))
    comma = any(re.search(r",\d\d?$", row[column]) for row in rows for column in columns)
    prices = {c: np.array([parse_number(row[c], comma) for row in rows], float) for c in columns}
    gaps = []
    for names in permutations(columns, 4):
        high, low, *ends = map(prices.__getitem__, names)
        if np.all((low <= ends) & (ends <= high) & (high < 2 * low)):
            gaps.append((np.median(abs(ends[0][1:] - ends[1][:-1])), names[-1]))
    return [min(gaps)[1]] if gaps else []


SCHEMA = Schema(
    {
        "ticker": Field(
            ValueType.TICKER,
            "ticker symbol",
            hints="ticker symbol tic sym ric stock security instrument asset code name",
            avoid="currency exchange market class series per period interval type country",
        ),
        "date": Field(
            ValueType.DATE,
            "date trade_date day datetime timestamp time",
            hints="date datadate datum fecha data session datetime time t",
            avoid=OTHER_TIMES,
            by_values=plain_dates,
        ),
        "close": Field(
            ValueType.NUMBER,
            """adj_close adjusted_close close_adjusted close close_last closing_price close_price
            last price""",
            hints="""adjclose ajus* close closing schluss* cierre dernier clôture fechamento
            último chiusura κλεισ* закр* *收盘* *終値* 종가 settle nav last prc c value kurs cours
            precio preco prezzo τιμη цена""",
            avoid="prev previous open high low change volume traded time 前* 昨*",
            by_values=_closes,
        ),
        "time": Field(ValueType.CLOCK, hints="time"),
        "open": Field(ValueType.NUMBER, "open 1_open open_price opening_price o", minor=True),
        "high": Field(ValueType.NUMBER, "high 2_high high_price h", minor=True),
        "low": Field(ValueType.NUMBER, "low 3_low low_price l", minor=True),
        "volume": Field(
            ValueType.NUMBER, "volume vol 5_volume 6_volume total_traded_quantity v", minor=True
        ),
        "raw_close": Field(ValueType.NUMBER, "close 4_close close_price", minor=True),
    },
    required=(("date",), ("close",)),
    typical_words="open high low close volume ticker symbol price",
    revise=_find_ticker,
    sample_records=2000,
)


class Settings(NumericSettings, DatedSettings):
    file_schema = SCHEMA


def ticker_in_path(path: str) -> str | None:
    """Returns the ticker that the file's name gives, or else its folder's; or None."""
    name = file_names.stem(path)
    if len(name) <= 4 and name.isalpha() and name.isupper() and name != "DATA":
        return name  # such as D or SUN, which are generic in a longer name
    words = [word for word in file_names.own_words(path) if not _MARKET_WORDS.fullmatch(word)]
    if own := _sure_ticker(words) or _likely_ticker(words or [name]):
        return own
    folders = (f.name for f in PurePosixPath(path).parents if any(map(str.isalpha, f.name)))
    folder = next(folders, "")
    if file_names.is_generic(folder) or _MARKET_WORDS.fullmatch(folder):
        return None
    return _sure_ticker([folder])


def _sure_ticker(words: list[str]) -> str | None:
    """One word in capitals, or a ticker or company of the shipped universe."""
    words = [re.sub(r"(?i)\.us$", "", word) for word in words]
    capitals = {word for word in words if word.isupper() and _TICKER.fullmatch(word)}
    if len(capitals) == 1:
        return capitals.pop()
    return known_names().get(" ".join(words).lower())


def _likely_ticker(words: list[str]) -> str | None:
    """One short word that is not plain English, or a number as Asian exchanges use."""
    import simplemma

    word = re.sub(r"(?i)\.us$", "", words[0])
    if len(words) > 1 or not _TICKER.fullmatch(word.upper()):
        return None
    if word.isdigit():
        return None if _YEAR_OR_DATE.fullmatch(word) else word
    english = len(word) > 4 and simplemma.is_known(word.lower(), "en")
    too_long = len(word.partition(".")[0]) > (6 if word.islower() else 4)
    return None if english or too_long or file_names.is_generic(word) else word.upper()


@cache
def known_names() -> dict[str, str]:
    """Returns the shipped universe's tickers, by every name of theirs in lower case."""
    sectors = load_universe(None).sectors
    companies = [company for sector in sectors for company in sector.companies]
    names = {name: c.ticker for c in companies for name in (c.name, *c.aliases, c.ticker)}
    names |= {sector.ticker: sector.ticker for sector in sectors if sector.ticker}
    return {name.lower(): ticker for name, ticker in names.items()}


def _is_intraday(file: Evidence) -> bool:
    first = set(file.sampled("date")[:FIRST_RECORDS])
    parsed = [each for each in map(parse_timestamp, first) if each]
    days = {each.day for each in parsed}
    intraday = len(set(parsed)) > len(days) or len(set(file.sampled("time"))) > 1
    is_shifted = {day.weekday() for day in days if day} in ({6, 0, 1, 2, 3}, {1, 2, 3, 4, 5})
    if is_shifted and not any(map(states_zone, first)):
        file.notes.append(
            "has closes on a weekend day and none on one weekday. Unless its exchange trades so, "
            "its dates are in another time zone than the exchange's, and are a day out."
        )
    if intraday:
        file.notes.append("has intraday bars, so each day's latest was taken for its close.")
    return intraday


def _zone_of_bars(file: Evidence) -> str | None:
    """Returns the zone on whose clock the bars' dates are read, or None to take them as written.

    It is their exchange's, unless that puts bars on a weekend and another zone does not.
    """
    if not any(map(states_zone, file.sampled("date")[:FIRST_RECORDS])):
        return None
    names = set(map(tickers.parse_ticker, file.sampled("ticker")))
    names = names or {ticker_in_path(file_names.named_path(file)) or ""}
    known = known_names().values()
    code, *others = {exchange_of_ticker(n) or ("XNYS" if n in known else None) for n in names}
    bars = [bar for bar in map(parse_timestamp, file.sampled("date")) if bar and bar.epoch_us]
    zones: list[str | None] = [None]
    if code and not others:
        zones = [exchange_zone(code), None]
    elif _may_be_off_by_a_day(file.sampled("date")[0], [bar.epoch_us or 0 for bar in bars]):
        zones = [None, "Pacific/Auckland", "America/New_York"]  # as written, east, or west
    days = {zone: [_day_in(zone, bar.epoch_us) or bar.day for bar in bars] for zone in zones}
    zone = next((z for z in zones if all(d and d.weekday() < 5 for d in days[z])), zones[0])
    if days[zone] != days[None]:
        file.notes.append("dated its bars by their exchange's clock, and not as written.")
    return zone


def _may_be_off_by_a_day(written: str, times: list[int]) -> bool:
    """Bars with a local offset are right as written, and monthly ones may fall on a weekend."""
    is_daily = len(set(times)) > 1 and np.median(np.diff(sorted(set(times)))) < 4 * 86_400e6
    return bool(is_daily) and not re.search(r"[+-](?!00)\d\d:?\d\d$", written)


def _day_in(zone: str | None, epoch_us: int | None) -> date | None:
    if not (zone and epoch_us):
        return None
    return datetime.fromtimestamp(epoch_us / 1e6, ZoneInfo(zone)).date()


def parse(batch: Batch) -> DataFrame:
    bar_time = F.col("parsed_date.epoch_us")
    on_exchange = F.from_utc_timestamp(F.timestamp_micros(bar_time), of_file("exchange_zone"))
    if batch.has("time"):
        clock = F.regexp_replace(raw("time"), r"^(\d\d)(\d\d)(\d\d)$", "$1:$2:$3")
        written = F.concat_ws(" ", F.col("date").cast("string"), clock)
        bar_time = F.coalesce(bar_time, parsed_in_python(written, DateOptions())["epoch_us"])
    return _with_range_and_volume(series.dated_numbers(batch, raw("date"), "close")).withColumns(
        {
            "ticker": F.coalesce(tickers.ticker(raw("ticker")), of_file("ticker")),
            "date": F.coalesce(on_exchange.cast("date"), F.col("date")),
            "bar_time": F.when(of_file("intraday"), F.coalesce(bar_time, F.lit(0))),
        }
    )


def preview(rows: list[dict[str, Any]], reading: Reading) -> None:
    for row in rows:
        if day := _day_in(reading.conventions["exchange_zone"], row["epoch_us"]):
            row["date"] = day.isoformat()
    if not reading.conventions["intraday"]:
        pairs = [((row["ticker"], row["date"]), row["close"]) for row in rows]
        series.refuse_if_mixed("prices", "ticker", pairs)


def _with_range_and_volume(rows: DataFrame) -> DataFrame:
    """Adds open, high, low and volume. An unreadable one is null, and its row is still kept."""

    def daily(cell: SparkColumn) -> SparkColumn:
        return F.when(~of_file("intraday"), number(cell, of_file("decimal_comma")))

    written = F.upper(raw("volume"))
    thousands = F.position(F.right(written, F.lit(1)), F.lit("KMB"))
    volume = daily(F.translate(written, "KMB", "")) * F.pow(F.lit(1000), thousands)
    cells = {name: daily(raw(name)) for name in (*_RANGE, "raw_close")} | {"volume": volume}

    def valid(name: str) -> SparkColumn:
        value = F.col(name)
        return F.when((value >= 0 if name == "volume" else value > 0) & (value < 1e18), value)

    # A file with both closes gives the range as it was traded.
    adjustment = F.coalesce(F.col("close") / valid("raw_close"), F.lit(1))
    checked = {name: valid(name) * adjustment for name in _RANGE} | {"volume": valid("volume")}
    return rows.withColumns(cells).withColumns(checked)


def _has_a_later_bar(current: SparkColumn) -> SparkColumn:
    day = Window.partitionBy("ticker", "date")
    return F.col("bar_time") < F.max(F.when(current, F.col("bar_time"))).over(day)


SOURCE = Source(
    "prices",
    PRICES,
    SCHEMA,
    Settings,
    parse,
    preview,
    rules=(
        *RECORD_RULES,
        *date_rules(SCHEMA.fields["date"], required=True),
        RowRule("missing_ticker", "ticker IS NULL"),
        RowRule("missing_close", "number_text IS NULL"),
        RowRule("unreadable_close", "close IS NULL"),
        RowRule("close_not_positive", "close <= 0"),
    ),
    conventions={
        "ticker": Convention(
            "string", partial(file_names.name_from_path, "ticker", ticker_in_path, "AAPL")
        ),
        "day_first": date_order("date"),
        "days_in_utc": days_in_utc("date"),
        "decimal_comma": decimal_comma("close"),
        "intraday": Convention("boolean", _is_intraday),
        "exchange_zone": Convention("string", _zone_of_bars),
    },
    shared_settings=("gates.earliest_date",),
    wide=Wide("ticker", "date", "close"),
    covered=_has_a_later_bar,
    check=partial(series.disagreements, "prices", PRICES.key, "close", "ticker"),
    group_by=PRICES.key,
    shared_fields=("time",),
    revision=6,
)
