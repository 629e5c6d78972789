"""Macro: economic series, such as inflation or the price of oil."""

from functools import partial

from pyspark.sql import Column as SparkColumn
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.options import Wide, matching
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
from moodlake_lakehouse.ingest.values.dates import with_period
from moodlake_lakehouse.markets.sources import series
from moodlake_lakehouse.storage.contract import Column, Table

MACRO = Table(
    "silver.macro",
    "Economic series. A value is dated by its period, not its release: lag it before use",
    (
        Column(
            "series",
            "string",
            "From a series column, or else the value column's name; with its country, if any",
        ),
        Column("date", "date", "The period observed"),
        Column("value", "double", "The observation", required=True),
        SOURCE_FILE,
    ),
    key=("series", "date"),
)

SCHEMA = Schema(
    {
        "series": Field(
            ValueType.LABEL, "series series_id indicator", hints="series indicator variable key"
        ),
        "date": Field(
            ValueType.DATE,
            "observation_date date period time_period month",
            hints="date period time quarter month year",
            avoid=OTHER_TIMES,
            precisions=("time", "day", "month", "period"),
        ),
        # FRED and its like name the value's column after the series.
        "value": Field(
            ValueType.NUMBER,
            "value obs_value observation",
            avoid="year quarter month day period",
            else_first=True,
        ),
        "month": Field(ValueType.LABEL, hints="month quarter period"),  # beside a column of years
        "country": Field(
            ValueType.LABEL, hints="entity code countryiso3code country geo location ref area"
        ),
    },
    required=(("date",), ("value",)),
    typical_words="observation indicator series period",
)


class Settings(NumericSettings, DatedSettings):
    file_schema = SCHEMA


def _series_of_file(file: Evidence) -> str | None:
    if "series" in file.columns:
        return None
    if not matching([file.columns["value"]], SCHEMA.fields["value"].aliases):
        return file.columns["value"].upper()
    path = file_names.named_path(file)
    name = series_in_path(path)
    if name is None:
        raise InputError(
            "neither a column, nor its name, nor its folder's says which series it holds. Rename "
            f"it, as in UNRATE.csv, or name a column with {file.flag('columns.series')}=COLUMN"
        )
    if file_names.stem(path).upper() != name:
        file.notes.append(f"took {name} for the series. To choose, add a series column.")
    return name


def series_in_path(path: str) -> str | None:
    """Returns the one word in capitals of the file's name, or all its own words, or its folder."""
    words, folder = file_names.own_words(path), file_names.owner_folder(path)
    capitals = [word for word in words if word.isupper()]
    name = "_".join(capitals if len(capitals) == 1 and len(capitals[0]) > 2 else words)
    return (name or (folder.name if folder else "")).upper() or None


def _spaced(text: SparkColumn) -> SparkColumn:
    """Returns the text's words with a space around each, so that only whole words match."""
    return F.concat(F.lit(" "), F.regexp_replace(text, r"[\s.:_|/,-]+", " "), F.lit(" "))


def parse(batch: Batch) -> DataFrame:
    name, country = F.coalesce(F.upper(raw("series")), of_file("series")), F.upper(raw("country"))
    # A series that was unpivoted from a wide table has its country already.
    has_country = _spaced(name).contains(_spaced(country))
    full_name = F.when(~has_country, F.concat_ws(" ", name, country)).otherwise(name)
    written = with_period(raw("date"), raw("month"), of_file("columns")["month"])
    return series.dated_numbers(batch, written, "value").withColumn("series", full_name)


SOURCE = Source(
    "macro",
    MACRO,
    SCHEMA,
    Settings,
    parse,
    rules=(
        *RECORD_RULES,
        *date_rules(SCHEMA.fields["date"], required=True, earliest="DATE '1800-01-01'"),
        RowRule("missing_series", "series IS NULL"),
        RowRule("missing_value", "number_text IS NULL", empty=True),
        RowRule("unreadable_value", "value IS NULL"),
    ),
    conventions={
        "series": Convention("string", _series_of_file),
        "day_first": date_order("date"),
        "days_in_utc": days_in_utc("date"),
        "decimal_comma": decimal_comma("value"),
    },
    wide=Wide("series", "date", "value"),
    check=partial(series.disagreements, "macro", MACRO.key, "value", "series"),
    group_by=MACRO.key,
    revision=3,
)
