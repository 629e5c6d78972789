"""Prices: daily closes, or intraday bars of which the last is the close."""

import re
from functools import cache, partial
from pathlib import PurePosixPath

from pyspark.sql import Column as SparkColumn
from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.options import Wide
from moodlake_lakehouse.ingest.reading import file_names
from moodlake_lakehouse.ingest.reading.conventions import (
    Convention,
    Evidence,
    date_order,
    days_in_utc,
    decimal_comma,
)
from moodlake_lakehouse.ingest.reading.fields import OTHER_TIMES, Field, Schema, ValueType
from moodlake_lakehouse.ingest.silver.batch import Batch, of_file, raw
from moodlake_lakehouse.ingest.silver.row_rules import RECORD_RULES, RowRule, date_rules
from moodlake_lakehouse.ingest.source import DatedSettings, NumericSettings, Source
from moodlake_lakehouse.ingest.tables import SOURCE_FILE
from moodlake_lakehouse.ingest.values import tickers
from moodlake_lakehouse.ingest.values.dates import DateOptions, parse_timestamp, parsed_in_python
from moodlake_lakehouse.ingest.values.numbers import number
from moodlake_lakehouse.markets.sources import series
from moodlake_lakehouse.markets.universe_files import load_universe
from moodlake_lakehouse.storage.contract import NOT_NEGATIVE, Column, Table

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
        ),
        "close": Field(
            ValueType.NUMBER,
            """adj_close adjusted_close close_adjusted close close_last closing_price close_price
            last price""",
            hints="""adjclose close closing schluss schlusskurs cierre dernier clôture
            fechamento último settle nav last prc c value""",
            avoid="prev previous open high low change volume traded time",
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
)


class Settings(NumericSettings, DatedSettings):
    file_schema = SCHEMA


def _ticker_of_file(file: Evidence) -> str | None:
    if "ticker" in file.columns:
        return None
    path = file_names.named_path(file)
    ticker = ticker_in_path(path)
    if ticker is None:
        raise InputError(
            "it has no ticker column, and neither its name nor its folder's is a ticker. Rename "
            f"it, as in AAPL.csv, or name a column with {file.flag('columns.ticker')}=COLUMN"
        )
    if file_names.stem(path).upper() != ticker:
        file.notes.append(f"took {ticker} for the ticker. To choose, add a ticker column.")
    return ticker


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
    return _known_names().get(" ".join(words).lower())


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
def _known_names() -> dict[str, str]:
    sectors = load_universe(None).sectors
    companies = [company for sector in sectors for company in sector.companies]
    names = {name: c.ticker for c in companies for name in (c.name, *c.aliases, c.ticker)}
    names |= {sector.ticker: sector.ticker for sector in sectors if sector.ticker}
    return {name.lower(): ticker for name, ticker in names.items()}


def _is_intraday(file: Evidence) -> bool:
    parsed = [each for each in map(parse_timestamp, set(file.first_values("date"))) if each]
    days = {each.day for each in parsed}
    intraday = len(set(parsed)) > len(days) or len(set(file.first_values("time"))) > 1
    weekdays = {day.weekday() for day in days if day}
    if len(weekdays) == 5 and weekdays in ({6, 0, 1, 2, 3}, {1, 2, 3, 4, 5}):
        file.notes.append(
            "has closes on a weekend day and none on one weekday. Unless its exchange trades so, "
            "its dates are in another time zone than the exchange's, and are a day out."
        )
    if intraday:
        file.notes.append("has intraday bars, so each day's latest was taken for its close.")
    return intraday


def parse(batch: Batch) -> DataFrame:
    bar_time = F.col("parsed_date.epoch_us")
    if batch.has("time"):
        clock = F.regexp_replace(raw("time"), r"^(\d\d)(\d\d)(\d\d)$", "$1:$2:$3")
        written = F.concat_ws(" ", F.col("date").cast("string"), clock)
        bar_time = F.coalesce(bar_time, parsed_in_python(written, DateOptions())["epoch_us"])
    return _with_range_and_volume(series.dated_numbers(batch, raw("date"), "close")).withColumns(
        {
            "ticker": F.coalesce(tickers.ticker(raw("ticker")), of_file("ticker")),
            "bar_time": F.when(of_file("intraday"), F.coalesce(bar_time, F.lit(0))),
        }
    )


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
    rules=(
        *RECORD_RULES,
        *date_rules(SCHEMA.fields["date"], required=True),
        RowRule("missing_ticker", "ticker IS NULL"),
        RowRule("missing_close", "number_text IS NULL"),
        RowRule("unreadable_close", "close IS NULL"),
        RowRule("close_not_positive", "close <= 0"),
    ),
    conventions={
        "ticker": Convention("string", _ticker_of_file),
        "day_first": date_order("date"),
        "days_in_utc": days_in_utc("date"),
        "decimal_comma": decimal_comma("close"),
        "intraday": Convention("boolean", _is_intraday),
    },
    shared_settings=("gates.earliest_date",),
    wide=Wide("ticker", "date", "close"),
    covered=_has_a_later_bar,
    check=partial(series.disagreements, "prices", PRICES.key, "close", "ticker"),
    group_by=PRICES.key,
    shared_fields=("time",),
    revision=5,
)
