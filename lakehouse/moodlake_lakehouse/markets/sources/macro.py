"""Macro: economic series, such as inflation or the price of oil."""

import re
from functools import partial
from typing import Any

from pyspark.sql import Column as SparkColumn
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.formats.options import Wide, matching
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
    further_fields,
    plain_dates,
)
from moodlake_lakehouse.ingest.reading.sample import repeats
from moodlake_lakehouse.ingest.silver.batch import Batch, of_file, raw
from moodlake_lakehouse.ingest.silver.row_rules import RECORD_RULES, RowRule, date_rules
from moodlake_lakehouse.ingest.source import DatedSettings, NumericSettings, Source
from moodlake_lakehouse.ingest.tables import SOURCE_FILE
from moodlake_lakehouse.ingest.values.dates import with_period
from moodlake_lakehouse.ingest.values.text import present
from moodlake_lakehouse.markets.sources import series
from moodlake_lakehouse.storage.contract import Column, Table

MACRO = Table(
    "silver.macro",
    "Economic series. A value is dated by its period, not its release: lag it before use",
    (
        Column(
            "series",
            "string",
            "From a series column, or the value column's name; with all that tells its rows apart",
        ),
        Column("date", "date", "The period observed"),
        Column("value", "double", "The observation", required=True),
        SOURCE_FILE,
    ),
    key=("series", "date"),
)


_VALUE_IN_OTHER_WORDS = "valor valore valeur wert waarde wartość τιμή значение".split()


def _first_figures(choice: Choice, columns: list[str]) -> list[str]:
    """Returns the first column of numbers that is neither a row's number nor a code."""
    named = [column for column in columns if not re.fullmatch(r"_c\d+", column)]
    return sorted(named, key=lambda column: repeats(choice.sample[column]))[:1]


def _name_in_full(choice: Choice) -> None:
    """Adds to the series' name every column that tells its rows apart."""
    if "series_2" in choice.given:
        return
    sample, fields, labels = choice.sample, SCHEMA.fields, []
    for column in [*choice.free(outside=True), *choice.free()]:
        cells = sample[column]
        is_figure = fields["value"].share_that_fits(cells) > 0.5 and not repeats(cells)
        if not (is_figure or fields["date"].share_that_fits(cells) > 0.9):
            labels.append(column)
    choice.add_further("series", series.telling_apart(choice, labels, "value"))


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
            by_values=plain_dates,
            precisions=("time", "day", "month", "period"),
        ),
        # FRED and its like name the value's column after the series.
        "value": Field(
            ValueType.NUMBER,
            "value obs_value observation",
            avoid="year quarter month day period",
            by_values=_first_figures,
        ),
        "month": Field(ValueType.LABEL, hints="month quarter period"),  # beside a column of years
        "country": Field(
            ValueType.LABEL, hints="entity code countryiso3code country geo location ref area"
        ),
    },
    required=(("date",), ("value",)),
    typical_words="observation indicator series period",
    revise=_name_in_full,
    continued="series",
    sample_records=10_000,  # two rows that differ in one column alone must both be in it
)


class Settings(NumericSettings, DatedSettings):
    file_schema = SCHEMA


def _series_of_file(file: Evidence) -> str | None:
    value = file.columns["value"]
    says_value = matching([value], [*SCHEMA.fields["value"].aliases, *_VALUE_IN_OTHER_WORDS])
    if "series" not in file.columns and not says_value:
        return value.upper()
    if "series_2" in file.columns and not series_in_path(file.path):
        return None
    return file_names.name_from_path("series", series_in_path, "UNRATE", file)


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
    if further := batch.further("series"):
        parts = (F.upper(present(raw(each))) for each in further)
        name = F.nullif(F.concat_ws(" ", name, *parts), F.lit(""))
    # A series that was unpivoted from a wide table has its country already.
    has_country = _spaced(name).contains(_spaced(country))
    full_name = F.when(~has_country, F.concat_ws(" ", name, country)).otherwise(name)
    written = with_period(raw("date"), raw("month"), of_file("columns")["month"])
    return series.dated_numbers(batch, written, "value").withColumn("series", full_name)


def preview(rows: list[dict[str, Any]], reading: Reading) -> None:
    fields = ["series", *further_fields("series", reading.columns)]
    for row in rows:
        row["series"] = " ".join(filter(None, map(row.get, fields))).upper() or None
    pairs = [((row["series"], row["country"], row["date"]), row["value"]) for row in rows]
    series.refuse_if_mixed("macro", "series", pairs)


SOURCE = Source(
    "macro",
    MACRO,
    SCHEMA,
    Settings,
    parse,
    preview,
    rules=(
        *RECORD_RULES,
        *date_rules(SCHEMA.fields["date"], required=True, earliest="'1800-01-01'"),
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
    revision=4,
)
