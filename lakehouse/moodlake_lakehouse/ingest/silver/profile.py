"""Collects from bronze the little that is needed to decide how files are read."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.reading.fields import ValueType
from moodlake_lakehouse.ingest.reading.timestamps import NUMERIC_DATE, ZONE_NAME
from moodlake_lakehouse.ingest.silver.cells import one_line, present, trimmed
from moodlake_lakehouse.storage.frames import local_frame

MAX_VALUES = 2000  # for each field of a file; only a column of rubbish has so many kinds


def first_records(
    bronze: DataFrame, load_ids: Sequence[int], records: int, characters: int
) -> dict[int, list[dict[str, str | None]]]:
    """Returns each load's first records, with their cells cut short."""
    short = F.transform_values("record", lambda _, cell: F.left(cell, F.lit(characters)))
    first = bronze.where(F.col("load_id").isin(list(load_ids)) & (F.col("row_number") <= records))
    table = first.where(F.col("malformed").isNull()).select("load_id", "row_number", short)
    ordered = table.toArrow().sort_by("row_number")
    found = defaultdict(list)
    for load_id, record in zip(*(ordered[n].to_pylist() for n in (0, 2)), strict=True):
        found[load_id].append(dict(record or ()))
    return found


def count_values(
    bronze: DataFrame, columns: Mapping[int, Mapping[str, str]], types: Mapping[str, ValueType]
) -> dict[int, dict[str, Counter[str]]]:
    """Counts the values of the fields in `types`, by load and field.

    Values that show the same about a file's conventions are counted under one of them.
    """
    wanted = [
        {"load_id": load_id, "field": name, "column": column, "type": str(types[name])}
        for load_id, chosen in columns.items()
        for name, column in chosen.items()
        if name in types
    ]
    counts: dict[int, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    if not wanted:
        return counts
    ddl = "load_id int, field string, column string, type string"
    fields = F.broadcast(local_frame(bronze.sparkSession, wanted, ddl))
    cell = F.left(F.col("record")[F.col("column")], F.lit(300)).alias("cell")
    own = bronze.where(F.col("load_id").isin(list(columns))).join(fields, "load_id", "inner")
    # Cells repeat, so they are counted before any pattern is tried on them.
    cells = own.groupBy("load_id", "field", "type", cell).count()
    values = cells.withColumn("value", present(trimmed(F.col("cell"))))
    grouped = (
        values.groupBy("load_id", "field", _signature(F.col("value"), F.col("type")))
        .agg(one_line(F.min("value")).alias("value"), F.sum("count").alias("count"))
        .dropna(subset="value")
    )
    rank = F.row_number().over(Window.partitionBy("load_id", "field").orderBy(F.desc("count")))
    common = grouped.withColumn("rank", rank).where(F.col("rank") <= MAX_VALUES)
    for row in common.select("load_id", "field", "value", "count").toArrow().to_pylist():
        counts[row["load_id"]][row["field"]][row["value"]] += row["count"]
    return counts


def _signature(value: Column, value_type: Column) -> Column:
    """Of a date, its day, month and zone name; of a number, where its marks stand."""
    parts = [F.regexp_extract(value, NUMERIC_DATE, group) for group in (1, 2, 3)]
    date = F.concat(*parts, F.regexp_extract(value, ZONE_NAME, 1))
    number = F.regexp_replace(F.regexp_replace(value, r"[^\d.,]", ""), r"[1-9]|(?<=.)0", "1")
    return (
        F.when(value_type == str(ValueType.DATE), date)
        .when(value_type == str(ValueType.NUMBER), number)
        .otherwise(value)
    )
