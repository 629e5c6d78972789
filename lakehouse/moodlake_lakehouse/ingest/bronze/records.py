"""Turns unpacked files and a table's rows into bronze records, with Spark."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce

from pyspark.sql import Column, DataFrame, SparkSession
from pyspark.sql import functions as F
from pyspark.sql.types import ArrayType, BinaryType, DataType, MapType, StructType, TimestampType

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.contents import NESTED_LEVELS, Layout
from moodlake_lakehouse.ingest.bronze.ledger import Load
from moodlake_lakehouse.ingest.bronze.unpack import Copy
from moodlake_lakehouse.storage.frames import local_frame

_CSV_OPTIONS = {"escape": '"', "columnNameOfCorruptRecord": "raw"}
_SPARE_CELLS = 64
_PARTS = "part string, load_id int, source_file string, preceding bigint"

# The rows, then three columns: a row's number in its part, its record, and any malformed text.
Read = tuple[DataFrame, Column, Column, Column]

# `sign` is 1 for a row that the table has or has gained, and -1 for one that it has lost.
CHANGES = "position bigint, record map<string,string>, sign int"


@dataclass
class Ingested:
    loads: list[Load] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def count_records(loads: Sequence[Load], records: DataFrame) -> None:
    """Fills in each load's record count, and the columns that only its records reveal."""
    shapes = records.groupBy("load_id", F.map_keys("record").alias("columns")).count()
    names = F.array_distinct(F.flatten(F.sort_array(F.collect_list("columns"))))
    totals = shapes.groupBy("load_id").agg(F.sum("count"), names)
    by_id = {load.load_id: load for load in loads}
    for load_id, count, columns in totals.collect():
        by_id[load_id].records, by_id[load_id].columns = count, columns


def stamped(records: DataFrame) -> DataFrame:
    return records.withColumns({"ingested_at": F.current_timestamp(), "removed_by": F.lit(None)})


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


def _as_record(names: Sequence[str], cells: Sequence[Column]) -> Column:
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
    record = _as_record(layout.columns, [F.col(cell) for cell in cells[:width]])
    return rows, F.col("number"), record, F.when(F.col("raw").isNotNull(), F.when(overflows, raw))


def _lines(spark: SparkSession, layout: Layout, paths: list[str]) -> Read:
    number = F.substring_index("value", layout.delimiter, 1)
    text = F.substr("value", F.length(number) + 2)
    record = F.from_json(text, "map<string,string>")
    return spark.read.text(paths), number, record, F.when(record.isNull(), text)


def _parquet(spark: SparkSession, _: Layout, paths: list[str]) -> Read:
    rows = spark.read.parquet(*paths)
    record = _as_record(
        rows.columns, [_as_text(_column_named(f.name), f.dataType) for f in rows.schema]
    )
    return rows, F.col("_metadata.row_index") + 1, record, F.lit(None).cast("string")


def _column_named(name: str) -> Column:
    """Returns the column of this exact name, which may hold dots or backticks."""
    return F.col("`" + name.replace("`", "``") + "`")


def _as_text(value: Column, kind: DataType) -> Column:
    """Returns a typed cell as the text that bronze stores."""
    if isinstance(kind, StructType | ArrayType | MapType):
        return F.to_json(value)
    if isinstance(kind, TimestampType):
        return F.concat(value.cast("string"), F.lit("Z"))
    if isinstance(kind, BinaryType):
        return F.coalesce(F.try_validate_utf8(value.cast("string")), F.base64(value))
    return value.cast("string")


def as_changes(rows: DataFrame, schema: StructType, sign: Column) -> DataFrame:
    """Returns the columns in `schema` as one record a row, with nested fields as columns too."""
    names = Counter(name.lower() for name in schema.names)
    if repeated := [name for name, count in names.items() if count > 1]:
        raise InputError(f"it has two columns called {repeated[0]}. Rename or drop one.")
    columns = {f.name: (_column_named(f.name), f.dataType) for f in schema}
    flat = columns
    for _ in range(NESTED_LEVELS - 1):
        flat = dict(pair for name, column in flat.items() for pair in _fields(name, *column))
    columns = columns | {name: column for name, column in flat.items() if name not in columns}
    record = _as_record(list(columns), [_as_text(*column) for column in columns.values()])
    position = F.monotonically_increasing_id()
    return rows.select(position.alias("position"), record.alias("record"), sign.alias("sign"))


def _fields(name: str, value: Column, kind: DataType) -> list[tuple[str, tuple[Column, DataType]]]:
    if not isinstance(kind, StructType):
        return [(name, (value, kind))]
    return [(f"{name}.{f.name}", (value.getField(f.name), f.dataType)) for f in kind]
