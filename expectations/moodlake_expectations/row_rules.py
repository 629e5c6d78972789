"""What sends a row to the quarantine. A row's reason is the first rule it breaks."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

SET_ASIDE = "refused_file"


@dataclass(frozen=True)
class RowRule:
    reason: str
    broken: Column
    # Blank rows and placeholders are normal in real files, so they have a looser limit than faults.
    empty: bool = False


def with_reason(rows: DataFrame, rules: Sequence[RowRule], set_aside: Sequence[int]) -> DataFrame:
    reason = F.when(F.col("load_id").isin(list(set_aside)), SET_ASIDE)
    for rule in rules:
        reason = reason.when(rule.broken, rule.reason)
    return rows.withColumn("reason", reason)


def news(earliest: date) -> list[RowRule]:
    return [
        *_record_rules(),
        RowRule("missing_title", F.col("title").isNull()),
        *_date_rules(earliest, needed=True, whole=True),
        RowRule("no_trading_session", F.col("session_date").isNull()),
    ]


def prices(earliest: date) -> list[RowRule]:
    return [
        *_record_rules(),
        *_date_rules(earliest, needed=True, whole=True),
        RowRule("missing_ticker", F.col("ticker").isNull()),
        RowRule("missing_close", F.col("number_text").isNull()),
        RowRule("unreadable_close", F.col("close").isNull()),
        RowRule("close_not_positive", F.col("close") <= 0),
    ]


def macro() -> list[RowRule]:
    return [
        *_record_rules(),
        *_date_rules(date(1800, 1, 1), needed=True, whole=False),
        RowRule("missing_series", F.col("series").isNull()),
        RowRule("missing_value", F.col("number_text").isNull(), empty=True),
        RowRule("unreadable_value", F.col("value").isNull()),
    ]


def trade() -> list[RowRule]:
    listed = F.coalesce(F.size("commodities"), F.lit(0))
    return [
        *_record_rules(),
        RowRule("missing_country", F.col("country").isNull()),
        RowRule("not_an_export", F.col("flow").rlike("import|^r?m$"), empty=True),
        RowRule("missing_commodity", listed < 1, empty=True),
        RowRule("missing_value", F.col("valued") & F.col("number_text").isNull(), empty=True),
        RowRule("unreadable_value", F.col("number_text").isNotNull() & F.col("value").isNull()),
        RowRule("negative_value", F.col("value") < 0),
    ]


def reviews(earliest: date) -> list[RowRule]:
    no_text, stars = F.col("text").isNull(), F.col("stars")
    return [
        *_record_rules(),
        *_date_rules(earliest, needed=False, whole=False),
        RowRule("unreadable_stars", F.col("stars_text").isNotNull() & stars.isNull()),
        RowRule("stars_out_of_range", ~stars.between(1, 5)),
        RowRule("scraper_stub", F.col("is_stub"), empty=True),
        RowRule("placeholder_text", no_text & F.col("has_cells"), empty=True),
        RowRule("rating_only", no_text & stars.isNotNull(), empty=True),
        RowRule("missing_text", no_text),
    ]


def _record_rules() -> list[RowRule]:
    blank = ~F.concat_ws("", F.map_values("record")).rlike(r"[^\s\p{Z}]")
    return [
        RowRule("malformed_record", F.col("malformed").isNotNull()),
        RowRule("blank_row", blank, empty=True),
    ]


def _date_rules(earliest: date, *, needed: bool, whole: bool) -> list[RowRule]:
    written, precision = F.col("date_text").isNotNull(), F.col("moment.precision")
    too_vague = ["incomplete", "month"] if whole else ["incomplete"]
    tomorrow = F.date_add(F.current_date(), 1)
    return [
        *([RowRule("missing_date", ~written)] if needed else []),
        RowRule("unreadable_date", written & precision.isNull()),
        RowRule("incomplete_date", precision.isin(too_vague)),
        RowRule("date_out_of_range", ~F.col("moment.day").between(earliest, tomorrow)),
    ]
