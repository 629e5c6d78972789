"""Prices: daily closes, or intraday bars of which the last is the close."""

from functools import partial
from typing import Any

from pyspark.sql import Column as SparkColumn
from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.formats.options import Wide
from moodlake_lakehouse.ingest.reading import file_names
from moodlake_lakehouse.ingest.reading.conventions import (
    Convention,
    Reading,
    date_order,
    days_in_utc,
    decimal_comma,
)
from moodlake_lakehouse.ingest.silver.batch import Batch, of_file, raw
from moodlake_lakehouse.ingest.silver.row_rules import RECORD_RULES, RowRule, date_rules
from moodlake_lakehouse.ingest.source import DatedSettings, NumericSettings, Source
from moodlake_lakehouse.ingest.tables import SOURCE_FILE
from moodlake_lakehouse.ingest.values import tickers
from moodlake_lakehouse.ingest.values.dates import DateOptions, parsed_in_python
from moodlake_lakehouse.ingest.values.numbers import number
from moodlake_lakehouse.markets.sources import series
from moodlake_lakehouse.markets.sources.prices.bars import day_in, is_intraday, zone_of_bars
from moodlake_lakehouse.markets.sources.prices.columns import SCHEMA
from moodlake_lakehouse.markets.sources.prices.names import ticker_in_path
from moodlake_lakehouse.storage.contract import NOT_NEGATIVE, Column, Table

_RANGE = ("open", "high", "low")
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


class Settings(NumericSettings, DatedSettings):
    file_schema = SCHEMA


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
        if day := day_in(reading.conventions["exchange_zone"], row["epoch_us"]):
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
        "intraday": Convention("boolean", is_intraday),
        "exchange_zone": Convention("string", zone_of_bars),
    },
    shared_settings=("gates.earliest_date",),
    wide=Wide("ticker", "date", "close"),
    covered=_has_a_later_bar,
    check=partial(series.disagreements, "prices", PRICES.key, "close", "ticker"),
    group_by=PRICES.key,
    shared_fields=("time",),
    revision=6,
)
