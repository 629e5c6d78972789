"""Gives every bronze row one fate: kept, duplicate or quarantined."""

from collections.abc import Sequence

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.bronze.ledger import Load
from moodlake_lakehouse.storage.store import local_frame
from moodlake_lakehouse.tables.contract import Table


def classify_rows(rows: DataFrame, table: Table, loads: Sequence[Load]) -> DataFrame:
    """`rows` have a `reason` if they broke a rule. Of rows with one key, the last read is kept.

    `carried_over` marks a row that an earlier version of its file had too.
    """
    rows = rows.withColumn("record", F.coalesce("malformed", F.to_json("record")))
    if successions := _successions(loads):
        pairs = F.broadcast(local_frame(rows.sparkSession, successions, "old int, new int"))
        rows = _with_repeats(_with_corrected(rows, table.key, pairs), loads)
    else:
        rows = rows.withColumns(
            dict.fromkeys(("corrected", "carried_over", "carried_on"), F.lit(False))
        )
    broken = F.col("reason").isNotNull()
    replaced = F.col("corrected") | (broken & F.col("carried_on"))
    newest_first = Window.partitionBy(*table.key).orderBy(
        broken | replaced, F.desc("load_id"), F.desc("row_number")
    )
    fate = (
        F.when(replaced, "duplicate")
        .when(broken, "quarantined")
        .when(F.row_number().over(newest_first) > 1, "duplicate")
        .otherwise("kept")
    )
    origin = ("load_id", "row_number", "reason", "carried_over")
    record = F.when(broken, F.col("record")).alias("record")
    return rows.select(*table.column_names, *origin, record, fate.alias("fate"))


def _successions(loads: Sequence[Load]) -> list[dict[str, int]]:
    previous: dict[str, int] = {}
    successions = []
    for load in loads:
        if load.source_file in previous:
            successions.append({"old": previous[load.source_file], "new": load.load_id})
        previous[load.source_file] = load.load_id
    return successions


def _with_repeats(rows: DataFrame, loads: Sequence[Load]) -> DataFrame:
    """Mark the records that an earlier, or a later, version of their file has too."""
    live = F.when(F.col("load_id").isin([load.load_id for load in loads]), F.col("load_id"))
    versions = Window.partitionBy("source_file", F.sha2("record", 256))
    repeats = {
        "carried_over": live > F.min(live).over(versions),
        "carried_on": live < F.max(live).over(versions),
    }
    return rows.withColumns({name: F.coalesce(c, F.lit(False)) for name, c in repeats.items()})


def _with_corrected(rows: DataFrame, key: Sequence[str], pairs: DataFrame) -> DataFrame:
    """Mark the rows that the next version of their file corrects.

    If most of the rows that two versions share have kept their place, the later is an edit, and
    replaces the earlier over the dates it covers: an edited row does not count twice. In a feed
    that overwrites one file, rows move or none are shared, and its history is kept.
    """
    places = (
        rows.where(F.col("reason").isNull())
        .groupBy("load_id", *key)
        .agg(F.min("row_number").alias("place"), F.min("moment.day").alias("day"))
    )
    newer = places.join(pairs, F.col("load_id") == F.col("new"), "inner")
    older = places.select(F.col("load_id").alias("old"), *key, F.col("place").alias("was"))
    spans = (
        newer.join(older, ["old", *key], "left")
        .groupBy(F.col("old").alias("load_id"))
        .agg(
            F.avg((F.col("place") == F.col("was")).cast("int")).alias("unmoved"),
            F.struct(F.min("day").alias("first"), F.max("day").alias("last")).alias("span"),
        )
        .where(F.col("unmoved") > 0.5)
    )
    in_span = F.col("moment.day").between(F.col("span.first"), F.col("span.last"))
    marked = rows.join(F.broadcast(spans), "load_id", "left")
    return marked.withColumn(
        "corrected", F.col("span").isNotNull() & F.coalesce(in_span, F.lit(True))
    )
