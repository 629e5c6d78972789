"""Reads Parquet with its nested fields as columns too, and writes it in a form Spark reads."""

from collections.abc import Iterator
from typing import IO

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.contents import MAX_LINE_CHARACTERS, NESTED_LEVELS, Contents, Layout

_TEXT = (pa.string(), pa.large_string(), pa.binary(), pa.large_binary())


def read_parquet(stream: IO[bytes]) -> Contents:
    file = pq.ParquetFile(stream)
    empty = _with_nested(file.schema_arrow.empty_table())

    def tables() -> Iterator[pa.Table]:
        yield empty  # so that a file with no rows still has its schema
        for batch in file.iter_batches():
            table = _with_nested(pa.Table.from_batches([batch]))
            sizes = (pc.max(pc.binary_length(c)).as_py() for c in table.columns if c.type in _TEXT)
            if max(filter(None, sizes), default=0) > MAX_LINE_CHARACTERS:
                raise InputError(f"it has a cell of over {MAX_LINE_CHARACTERS:,} bytes.")
            yield table

    layout = Layout("parquet", tuple(empty.column_names), schema=str(empty.schema.types))
    return Contents(layout, tables())


def write_parquet(tables: Iterator[pa.Table], out: IO[bytes]) -> int:
    """Returns the number of rows."""
    # Spark would believe the list of columns that it left in the metadata, and miss the new ones.
    schema = next(tables).schema.remove_metadata()
    in_microseconds = {"coerce_timestamps": "us", "allow_truncated_timestamps": True}
    rows = 0
    with pq.ParquetWriter(out, schema, **in_microseconds) as writer:
        for table in tables:
            writer.write_table(table)
            rows += table.num_rows
    return rows


def _with_nested(table: pa.Table) -> pa.Table:
    flat = table
    for _ in range(NESTED_LEVELS - 1):
        flat = flat.flatten()
    for name, column in zip(flat.column_names, flat.columns, strict=True):
        if name not in table.column_names:
            table = table.append_column(name, column)
    return table
