"""Price and macro records to dated numbers."""

import re
from pathlib import Path

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.bronze.ledger import Load
from moodlake_lakehouse.silver.batch import Batch, raw
from moodlake_lakehouse.silver.cells import moment, number, one_line, present
from moodlake_lakehouse.silver.conventions import attach_day_first, attach_decimal_comma
from moodlake_lakehouse.sources import ALIASES
from moodlake_lakehouse.sources.formats.options import normalize


def name_from_file(name: str) -> str:
    """XLE from XLE.csv, xle_daily.csv and prices_XLE (1).csv.gz."""
    stem = Path(re.sub(r"(?i)\.gz$", "", name)).stem
    words = re.split(r"[_ ]+|-(?=\d)", stem)
    return next((word for word in words if word.isupper()), words[0]).upper()


def parse_prices(batch: Batch, day_first: bool | None, decimal: str | None) -> DataFrame:
    def ticker(load: Load) -> str | None:
        if "ticker" in batch.columns[load.load_id]:
            return None
        name = name_from_file(load.name)
        if not load.name.upper().startswith(f"{name}."):
            batch.notes.append(
                f"{load.name}: took {name} for the ticker. To choose, add a ticker column."
            )
        return name

    batch.attach("file_ticker", "string", ticker)
    prices = _dated_numbers(batch, "close", day_first, decimal)
    return prices.withColumn("ticker", F.coalesce(F.upper(raw("ticker")), "file_ticker"))


def parse_macro(batch: Batch, day_first: bool | None, decimal: str | None) -> DataFrame:
    def series(load: Load) -> str | None:
        columns = batch.columns[load.load_id]
        if "series" in columns:
            return None
        generic = normalize(columns["value"]) in map(normalize, ALIASES["macro"]["value"])
        return name_from_file(load.name) if generic else columns["value"].upper()

    batch.attach("file_series", "string", series)
    observations = _dated_numbers(batch, "value", day_first, decimal)
    return observations.withColumn("series", F.coalesce(F.upper(raw("series")), "file_series"))


def _dated_numbers(
    batch: Batch, field: str, day_first: bool | None, decimal: str | None
) -> DataFrame:
    attach_day_first(batch, raw("date"), day_first)
    attach_decimal_comma(batch, raw(field), decimal)
    date_text = one_line(present(raw("date")))
    return batch.rows.withColumns(
        {
            "date_text": date_text,
            "number_text": present(raw(field)),
            "moment": moment(date_text, F.col("day_first")),
            field: number(raw(field), F.col("decimal_comma")),
        }
    ).withColumn("date", F.col("moment.day"))


def restatements(fates: DataFrame) -> list[str]:
    """Notes on files that disagree about a close, as files adjusted differently do."""
    kept = fates.where(F.col("fate") == "kept")
    supplying = kept.select("ticker", "load_id", F.lit(True).alias("supplies")).distinct()
    dropped = (
        fates.where((F.col("fate") == "duplicate") & F.col("reason").isNull())
        .join(supplying, ["ticker", "load_id"], "left")
        .select("ticker", "date", "supplies", F.struct("close", "source_file").alias("other"))
    )
    # A new version that restates all of its file leaves no seam, and needs no note.
    differing = kept.join(dropped, ["ticker", "date"], "inner").where(
        (F.abs(F.col("other.close") / F.col("close") - 1) > 0.001)
        & ((F.col("source_file") != F.col("other.source_file")) | F.col("supplies"))
    )
    pairs = differing.groupBy("source_file", "other.source_file").count()
    found = sorted(map(tuple, pairs.collect()))
    notes = [
        f"{winner} and {'an earlier version' if loser == winner else loser} disagree on {count:,} "
        "closes; took the first, as it was read later. A series pieced from both may jump."
        for winner, loser, count in found[:5]
    ]
    return notes + [f"{len(found) - 5} more pairs of price files disagree."] * (len(found) > 5)
