"""Trade: which country exports what."""

import re
from functools import partial
from typing import Any

from pyspark.sql import Column as SparkColumn
from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.formats.options import Wide
from moodlake_lakehouse.ingest.reading import file_names
from moodlake_lakehouse.ingest.reading.conventions import (
    Convention,
    Evidence,
    Reading,
    decimal_comma,
)
from moodlake_lakehouse.ingest.reading.fields import Field, Schema, ValueType
from moodlake_lakehouse.ingest.silver.batch import Batch, identity, of_file, raw
from moodlake_lakehouse.ingest.silver.row_rules import RECORD_RULES, RowRule
from moodlake_lakehouse.ingest.source import NumericSettings, Source
from moodlake_lakehouse.ingest.tables import SOURCE_FILE
from moodlake_lakehouse.ingest.values.numbers import number
from moodlake_lakehouse.ingest.values.text import one_line, present
from moodlake_lakehouse.markets.sources import series
from moodlake_lakehouse.storage.contract import NOT_NEGATIVE, Column, Table

TRADE = Table(
    "silver.trade",
    "What each country exports, in the files' own words",
    (
        Column("trade_id", "string", "Hash of the country, commodities, year and any partner"),
        Column("country", "string", "The exporter", required=True),
        Column("code", "string", "Its ISO code, if the file has it"),
        Column("commodities", "array<string>", "From a column, or else the file's name", True),
        Column("year", "int", "From a column, or else the file's name"),
        Column("value", "double", "Of the exports, if the file has it", bounds=NOT_NEGATIVE),
        SOURCE_FILE,
    ),
    key=("trade_id",),
)

SCHEMA = Schema(
    {
        "country": Field(
            ValueType.LABEL,
            "exporter country country_name reporter reporter_name reporter_desc",
            hints="exporter exporters reporter origin country economy area",
        ),
        "code": Field(ValueType.LABEL, "iso_3 iso reporter_iso country_code", hints="country iso3"),
        "commodity": Field(
            ValueType.LABEL,
            "commodity commodities exports_commodities product products cmd_desc hs4",
            hints="product commodity item description",
        ),
        "value": Field(
            ValueType.NUMBER,
            "trade_value export_value value primary_value trade_value_usd value_usd",
            hints="value usd export exports",
            avoid="share growth weight quantity",
        ),
        "year": Field(ValueType.LABEL, "year ref_year period", hints="year time period"),
        "month": Field(ValueType.LABEL, hints="period"),
        "flow": Field(
            ValueType.LABEL, "flow_desc trade_flow flow flow_code", hints="flow element direction"
        ),
        "partner": Field(
            ValueType.LABEL, "importer partner partner_name partner_desc", hints="destination"
        ),
    },
    required=(("country", "code"),),
    typical_words="exporter exports reporter partner commodity commodities flow trade",
)

_YEAR = r"(?<!\d)((?:19|20)\d\d)(?:[01]\d)?(?!\d)"
_TOTAL = (
    r"(?i)^\W*((grand )?total\b.*|world( total)?|all( commodities| products| countries)?|w00|wld)$"
)
_FILLER = frozenset(
    "a by click copy countries country data export exporters exports of select to top trade".split()
)


class Settings(NumericSettings):
    file_schema = SCHEMA


def _commodity_in_path(path: str) -> str:
    """Returns `crude petroleum` for Exporters-of-Crude-Petroleum-2020.xlsx."""
    name = file_names.stem(path).partition(".")[0].lower()
    return " ".join(word for word in re.findall(r"[^\W\d_]+", name) if word not in _FILLER)


def _year_of_file(file: Evidence) -> str:
    """Returns the last year in the file's name, or else its folder's name if that is a year."""
    folders, _, name = file.path.rpartition("/")
    years = re.findall(_YEAR, name) or re.findall(f"^{_YEAR}$", folders.rpartition("/")[2])
    return years[-1] if years else ""


def parse(batch: Batch) -> DataFrame:
    listed = one_line(F.lower(F.coalesce(present(raw("commodity")), of_file("commodity"))))
    items = F.split(F.regexp_replace(listed, r"\([^)]*\)|[\d.]+ ?%", ""), "[,;]")
    month = F.when(raw("month").rlike(r"^\d{6}$"), raw("month"))
    period = F.coalesce(month, raw("year"), of_file("year"))
    rows = batch.rows.withColumns(
        {
            "country": one_line(F.coalesce(present(raw("country")), present(raw("code")))),
            "code": F.upper(present(raw("code"))),
            "commodities": F.array_remove(F.transform(items, lambda item: F.trim(item)), ""),
            "period": period,
            "year": F.regexp_extract(period, _YEAR, 1).try_cast("int"),
            "flow": F.lower(present(raw("flow"))),
            "has_value_column": F.map_contains_key(of_file("columns"), "value"),
            "number_text": present(raw("value")),
            "value": number(raw("value"), of_file("decimal_comma")),
            "total_cells": F.size(F.filter(F.map_values("record"), lambda c: c.rlike(_TOTAL))),
        }
    )
    parts = (F.lower("country"), F.col("commodities"), period, raw("partner"))
    has_commodity = F.coalesce(F.size("commodities"), F.lit(0)) > 0
    return rows.withColumns({"trade_id": identity(*parts), "has_commodity": has_commodity})


def preview(rows: list[dict[str, Any]], reading: Reading) -> None:
    for row in rows:
        row["country"], row["flow"] = row["country"] or row["code"], (row["flow"] or "").lower()
        row["has_commodity"] = bool(row["commodity"])
        row["has_value_column"] = "value" in reading.columns
    key = ("country", "commodity", "year", "month", "flow", "partner")
    # A total stands for its parts, and does not contradict them.
    has_totals = any(re.match(_TOTAL, c or "") for row in rows for c in row["record"].values())
    if not has_totals:
        pairs = [(tuple(map(row.get, key)), row["value"]) for row in rows]
        series.refuse_if_mixed("trade", "partner", pairs)


def _counted_in_another_row(current: SparkColumn) -> SparkColumn:
    """Of a total and its parts, only one may count.

    A total over partners, months or modes of transport stands for its parts. One over exporters
    or commodities says less than its parts, and gives way to them.
    """

    def any_row(condition: SparkColumn, *among: str | SparkColumn) -> SparkColumn:
        return F.bool_or(current & condition).over(Window.partitionBy(*among))

    export = (F.lower("country"), "commodities")
    to_world = F.coalesce(raw("partner").rlike(_TOTAL), F.lit(True))
    annual = F.col("period") == F.col("year").cast("string")
    of_all = F.col("country").rlike(_TOTAL) | F.coalesce(
        raw("commodity").rlike(_TOTAL), F.lit(False)
    )
    most_totals = F.max(F.when(current, F.col("total_cells")))
    valued, dataset = F.col("value").isNotNull(), of_file("dataset")
    return (
        (~to_world & any_row(to_world & valued, *export, "period"))
        | (~annual & any_row(annual & valued, *export, "year", raw("partner")))
        | (F.col("total_cells") < most_totals.over(Window.partitionBy(dataset, "trade_id")))
        | (of_all & any_row(~of_all, dataset))
    )


SOURCE = Source(
    "trade",
    TRADE,
    SCHEMA,
    Settings,
    parse,
    preview,
    rules=(
        *RECORD_RULES,
        RowRule("missing_country", "country IS NULL"),
        RowRule("not_an_export", "flow REGEXP 'import|^(r?m|1)$'", empty=True),
        RowRule("missing_commodity", "NOT has_commodity", empty=True),
        RowRule("missing_value", "has_value_column AND number_text IS NULL", empty=True),
        RowRule("unreadable_value", "number_text IS NOT NULL AND value IS NULL"),
        RowRule("negative_value", "value < 0"),
    ),
    conventions={
        "commodity": Convention(
            "string", partial(file_names.name_from_path, "commodity", _commodity_in_path, "tin")
        ),
        "year": Convention("string", _year_of_file),
        "decimal_comma": decimal_comma("value"),
    },
    wide=Wide("country", "year", "value"),
    check=partial(series.disagreements, "trade", TRADE.key, "value", "partner"),
    covered=_counted_in_another_row,
    revision=3,
)
