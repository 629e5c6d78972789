"""Turns a table's rows into the records that the same data in a Parquet file would give."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

import pyarrow as pa
from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F
from pyspark.sql.types import DataType, StructType

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.limits import NESTED_LEVELS
from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.formats.records import Record
from moodlake_lakehouse.formats.unpack import unpack
from moodlake_lakehouse.formats.wide.table import Table
from moodlake_lakehouse.formats.wide.unpivot import find_unpivot, unpivot_note
from moodlake_lakehouse.ingest.bronze.readers import as_record, as_text, column_named, read_records
from moodlake_lakehouse.storage.store import Store

if TYPE_CHECKING:
    import pandas as pd

# `sign` is 1 for a row that the table has or has gained, and -1 for one that it has lost.
CHANGES = "position bigint, record map<string,string>, sign int"
_ARROW_CHANGES = pa.schema(
    {"position": pa.int64(), "record": pa.map_(pa.string(), pa.string()), "sign": pa.int32()}
)

_SAMPLE_RECORDS = 200
_ROWS_AT_ONCE = 100  # each may become thousands


def as_changes(rows: DataFrame, schema: StructType, sign: Column) -> DataFrame:
    """Returns the columns in `schema` as one record a row, with nested fields as columns too."""
    names = Counter(name.lower() for name in schema.names)
    if repeated := [name for name, count in names.items() if count > 1]:
        raise InputError(f"it has two columns called {repeated[0]}. Rename or drop one.")
    columns = {f.name: (column_named(f.name), f.dataType) for f in schema}
    flat = columns
    for _ in range(NESTED_LEVELS - 1):
        flat = dict(pair for name, column in flat.items() for pair in _fields(name, *column))
    columns = columns | {name: column for name, column in flat.items() if name not in columns}
    record = as_record(list(columns), [as_text(*column) for column in columns.values()])
    position = F.monotonically_increasing_id()
    return rows.select(position.alias("position"), record.alias("record"), sign.alias("sign"))


def _fields(name: str, value: Column, kind: DataType) -> list[tuple[str, tuple[Column, DataType]]]:
    if not isinstance(kind, StructType):
        return [(name, (value, kind))]
    return [(f"{name}.{f.name}", (value.getField(f.name), f.dataType)) for f in kind]


def may_be_wide(columns: Iterable[str], options: ReadOptions) -> bool:
    return bool(options.wide and not options.column_for(options.wide.value, columns))


def read_spark(rows: DataFrame, name: str, options: ReadOptions) -> tuple[DataFrame, list[str]]:
    """Returns every row as an addition, unpivoted if the table is wide, and notes."""
    if rows.isStreaming:
        raise InputError("it is a stream. Write it to a Delta table, and give that.")
    changes = as_changes(rows, rows.schema, F.lit(1))
    if not (options.wide and may_be_wide(rows.columns, options)):
        return changes, []
    sample: list[Record] = [row.record for row in changes.take(_SAMPLE_RECORDS)]
    nested = sorted({column for record in sample for column in record} - set(rows.columns))
    table = Table(name, [*rows.columns, *nested], sample, options.wide, options)
    if not (sample and (found := find_unpivot(table))):
        return changes, []
    return changes.mapInArrow(partial(_unpivot, table), CHANGES), [unpivot_note(found)]


def _unpivot(table: Table, batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
    found = find_unpivot(table)  # again, since its functions cannot be sent to an executor
    assert found
    for batch in batches:
        for start in range(0, len(batch), _ROWS_AT_ONCE):
            rows = batch.slice(start, _ROWS_AT_ONCE).to_pylist(maps_as_pydicts="strict")
            parts = [row | {"record": part} for row in rows for part in found.split(row["record"])]
            yield pa.RecordBatch.from_pylist(parts, _ARROW_CHANGES)


def read_pandas(
    store: Store, frame: "pd.DataFrame", options: ReadOptions
) -> tuple[DataFrame, list[str]]:
    """Returns every row as an addition, and notes. The frame is read as a Parquet file."""
    folder = store.scratch()
    # Row numbers left by a filter or a sort are not data, and would make held rows look new.
    numbered = frame.index.name is None and frame.index.dtype.kind in "iu"
    try:
        with (folder / "dataframe.parquet").open("wb") as file:
            frame.to_parquet(file, index=not numbered)
    except (pa.ArrowException, TypeError, ValueError) as error:
        raise InputError(f"give each column one type and a name of its own: {error}") from None
    copy = unpack(folder / "dataframe.parquet", folder / "0", options)
    records = read_records(store.spark, {(0, ""): copy})
    position = F.col("row_number").alias("position")
    return records.select(position, "record", F.lit(1).alias("sign")), list(copy.layout.notes)
