"""Spark's readers of staged files."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import reduce

from pyspark.sql import Column, DataFrame, SparkSession
from pyspark.sql import functions as F
from pyspark.sql.types import ArrayType, BinaryType, DataType, MapType, StructType, TimestampType

from moodlake_lakehouse.formats.layout import Layout
from moodlake_lakehouse.formats.parts import Copy
from moodlake_lakehouse.storage.frames import local_frame

_CSV_OPTIONS = {"escape": '"', "columnNameOfCorruptRecord": "raw"}
_SPARE_CELLS = 64
_PARTS = "part string, load_id int, source_file string, preceding bigint"

# The rows, and of each its number in its part, its record, and its text if it is malformed.
Read = tuple[DataFrame, Column, Column, Column]


def read_records(spark: SparkSession, copies: Mapping[tuple[int, str], Copy]) -> DataFrame:
    """Returns (load_id, row_number, record, malformed, source_file).

    `copies` are by load_id and source_file. They lie in one folder.
    """
    by_layout, parts = defaultdict(list), []
    for (load_id, source_file), copy in copies.items():
        origin, preceding = {"load_id": load_id, "source_file": source_file}, 0
        for part in copy.parts:
            by_layout[copy.layout].append(part.uri)
            parts.append({**origin, "part": part.uri.rpartition("/")[2], "preceding": preceding})
            preceding += part.records
    rows = reduce(DataFrame.union, (_read(spark, *each) for each in by_layout.items()))
    located = rows.join(F.broadcast(local_frame(spark, parts, _PARTS)), "part", "inner")
    row_number = (F.col("preceding") + F.col("number")).alias("row_number")
    return located.select("load_id", row_number, "record", "malformed", "source_file")


def _read(spark: SparkSession, layout: Layout, paths: list[str]) -> DataFrame:
    reader = {"csv": _csv, "lines": _lines, "parquet": _parquet}[layout.format]
    rows, number, record, malformed = reader(spark, layout, paths)
    if layout.constants:
        constants = F.create_map(*(F.lit(text) for pair in layout.constants for text in pair))
        own = F.map_filter(constants, lambda name, _: ~F.map_contains_key(record, name))
        record = F.map_concat(record, own)
    return rows.select(
        F.col("_metadata.file_name").alias("part"),
        number.cast("bigint").alias("number"),
        record.alias("record"),
        malformed.alias("malformed"),
    )


def as_record(names: Sequence[str], cells: Sequence[Column]) -> Column:
    return F.map_from_arrays(F.lit(list(names)), F.array(*cells))


def _csv(spark: SparkSession, layout: Layout, paths: list[str]) -> Read:
    width = len(layout.columns)
    cells = [f"c{position}" for position in range(width + _SPARE_CELLS)]
    options = {**_CSV_OPTIONS, "sep": layout.delimiter}
    schema = ", ".join(f"{cell} string" for cell in ["number", *cells[:width], "raw"])
    rows = spark.read.options(**options, multiLine=True, lineSep="\n").csv(paths, schema)
    raw = F.regexp_replace("raw", r"(?s)^\d+.", "")
    # Spark flags every row of another width. Only one with text past the last column is wrong.
    wide = F.from_csv(raw, F.lit(", ".join(f"{cell} string" for cell in cells)), options)
    overflows = F.exists(  # as a lambda's argument, the row is planned and parsed only once
        F.array(wide), lambda row: F.trim(F.concat_ws("", *(row[c] for c in cells[width:]))) != ""
    )
    record = as_record(layout.columns, [F.col(cell) for cell in cells[:width]])
    return rows, F.col("number"), record, F.when(F.col("raw").isNotNull(), F.when(overflows, raw))


def _lines(spark: SparkSession, layout: Layout, paths: list[str]) -> Read:
    number = F.substring_index("value", layout.delimiter, 1)
    text = F.substr("value", F.length(number) + 2)
    record = F.from_json(text, "map<string,string>")
    return spark.read.text(paths), number, record, F.when(record.isNull(), text)


def _parquet(spark: SparkSession, _: Layout, paths: list[str]) -> Read:
    rows = spark.read.parquet(*paths)
    record = as_record(
        rows.columns, [as_text(column_named(f.name), f.dataType) for f in rows.schema]
    )
    return rows, F.col("_metadata.row_index") + 1, record, F.lit(None).cast("string")


def column_named(name: str) -> Column:
    """Returns the column of this exact name, which may hold dots or backticks."""
    return F.col("`" + name.replace("`", "``") + "`")


def as_text(value: Column, kind: DataType) -> Column:
    """Returns a typed cell as the text that bronze stores."""
    if isinstance(kind, StructType | ArrayType | MapType):
        return F.to_json(value)
    if isinstance(kind, TimestampType):
        return F.concat(value.cast("string"), F.lit("Z"))
    if isinstance(kind, BinaryType):
        return F.coalesce(F.try_validate_utf8(value.cast("string")), F.base64(value))
    return value.cast("string")
