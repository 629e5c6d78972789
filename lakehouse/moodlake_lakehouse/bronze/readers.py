"""Spark's readers, each giving (load_id, row_number, record, malformed)."""

from collections.abc import Sequence

from pyspark.sql import Column, DataFrame, SparkSession, Window
from pyspark.sql import functions as F
from pyspark.sql.types import ArrayType, BinaryType, DataType, MapType, StructType, TimestampType
from upath import UPath

from moodlake_lakehouse.sources.formats.layout import Layout
from moodlake_lakehouse.storage.paths import uri

_CSV_OPTIONS = {"escape": '"', "columnNameOfCorruptRecord": "raw"}
_SPARE_CELLS = 64


def read_records(spark: SparkSession, layout: Layout, staged: Sequence[UPath]) -> DataFrame:
    """Reads staged files of one layout. Each is named after its load_id."""
    reader = {"csv": _csv, "lines": _lines, "parquet": _parquet}[layout.format]
    rows, record, malformed = reader(spark, layout, list(map(uri, staged)))
    if layout.constants:
        constants = F.create_map(*(F.lit(text) for pair in layout.constants for text in pair))
        own = F.map_filter(constants, lambda name, _: ~F.map_contains_key(record, name))
        record = F.map_concat(record, own)
    positioned = rows.select(
        F.col("_metadata.file_name").cast("int").alias("load_id"),
        F.col("_metadata.file_block_start").alias("block"),
        F.monotonically_increasing_id().alias("position"),
        record.alias("record"),
        malformed.alias("malformed"),
    )
    in_file = Window.partitionBy("load_id").orderBy("block", "position")
    return positioned.select(
        "load_id", F.row_number().over(in_file).alias("row_number"), "record", "malformed"
    )


def as_record(names: Sequence[str], cells: Sequence[Column]) -> Column:
    return F.map_from_arrays(F.lit(list(names)), F.array(*cells))


def _csv(spark: SparkSession, layout: Layout, paths: list[str]) -> tuple[DataFrame, Column, Column]:
    width = len(layout.columns)
    cells = [f"c{position}" for position in range(width + _SPARE_CELLS)]
    options = {**_CSV_OPTIONS, "sep": layout.delimiter}
    schema = ", ".join(f"{cell} string" for cell in [*cells[:width], "raw"])
    rows = spark.read.options(**options, multiLine=True, lineSep="\n").csv(paths, schema)
    # Spark flags every row of another width. Only one with text past the last column is wrong.
    wide = F.from_csv("raw", F.lit(", ".join(f"{cell} string" for cell in cells)), options)
    overflows = F.trim(F.concat_ws("", *(wide[cell] for cell in cells[width:]))) != ""
    record = as_record(layout.columns, [F.col(cell) for cell in cells[:width]])
    return rows, record, F.when(F.col("raw").isNotNull(), F.when(overflows, F.col("raw")))


def _lines(spark: SparkSession, _: Layout, paths: list[str]) -> tuple[DataFrame, Column, Column]:
    rows = spark.read.text(paths).where(F.col("value").rlike(r"\S"))
    record = F.from_json("value", "map<string,string>")
    return rows, record, F.when(record.isNull(), F.col("value"))


def _parquet(spark: SparkSession, _: Layout, paths: list[str]) -> tuple[DataFrame, Column, Column]:
    rows = spark.read.parquet(*paths)
    record = as_record(
        rows.columns, [as_text(column_named(f.name), f.dataType) for f in rows.schema]
    )
    return rows, record, F.lit(None).cast("string")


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
