"""Compares a table's rows with those that bronze holds for it, counting copies of equal rows."""

from collections.abc import Sequence

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F


def record_key(only_columns: Sequence[str] | None = None) -> Column:
    """Returns a hash of the record that survives an added empty column, or 5 becoming 5.0.

    `only_columns` is for a table that was first loaded as loose Parquet files. Those records may
    have other columns too, and may lack the Z of their timestamps.
    """
    filled = F.map_filter("record", lambda _, cell: cell.isNotNull())
    pattern = r"^(-?\d+)\.0$"
    if only_columns is not None:
        filled = F.map_filter(filled, lambda name, _: name.isin(list(only_columns)))
        pattern = r"^(-?\d+(?=\.0$)|\d{4}-[-\d :.]+(?=Z$))(?:\.0|Z)$"
    plain = F.transform_values(filled, lambda _, cell: F.regexp_replace(cell, pattern, "$1"))
    return F.sha2(F.to_json(F.array_sort(F.map_entries(plain))), 256)


def digest(changes: DataFrame) -> str:
    """Returns a hash of the rows' keys that does not depend on their order."""
    total = F.sum(F.conv(F.substring("key", 1, 15), 16, 10).cast("decimal(38,0)"))
    return str(changes.agg(F.sha2(F.concat_ws(" ", F.count("*"), total), 256)).collect()[0][0])


def net_changes(changes: DataFrame, held: DataFrame | None) -> DataFrame:
    """Returns (key, net): the copies of each record that were gained, or lost if negative.

    With `held`, `changes` are the whole table, and are compared with those rows.
    """
    signs = changes.select("key", "sign")
    if held is not None:
        signs = signs.unionByName(held.select("key", F.lit(-1).alias("sign")))
    return signs.groupBy("key").agg(F.sum("sign").alias("net")).where("net != 0")


def added_rows(changes: DataFrame, net: DataFrame) -> DataFrame:
    """Returns (position, record) of the rows that bronze lacks."""
    copy = F.row_number().over(Window.partitionBy("key").orderBy(F.desc("position")))
    gained = changes.where("sign > 0").join(net.where("net > 0"), "key", "inner")
    return gained.withColumn("copy", copy).where("copy <= net").select("position", "record")


def removed_rows(held: DataFrame, net: DataFrame) -> DataFrame:
    """Returns (load_id, row_number) of the held rows that are gone, latest copy first."""
    newest_first = Window.partitionBy("key").orderBy(F.desc("load_id"), F.desc("row_number"))
    lost = held.join(net.where("net < 0"), "key", "inner")
    numbered = lost.withColumn("copy", F.row_number().over(newest_first))
    return numbered.where("copy <= -net").select("load_id", "row_number")
