"""Splits staged Parquet files into batches that each worker reads directly."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from upath import UPath

from moodlake_ml.files.parquet import arrow_filesystem, parquet_files


class Span(NamedTuple):
    """The location of one batch: a range of rows in one row group of a file."""

    file: str
    group: int
    start: int
    rows: int


def spans(folder: UPath, size: int) -> Iterator[Span]:
    """Yields batches of at most `size` rows, reading only the files' footers."""
    for file in parquet_files(folder):
        footer = pq.read_metadata(file, filesystem=arrow_filesystem(folder))
        for group in range(footer.num_row_groups):
            rows = footer.row_group(group).num_rows
            yield from (Span(file, group, n, min(size, rows - n)) for n in range(0, rows, size))


def read_span(folder: UPath, span: Span) -> pd.DataFrame:
    rows = _row_group(folder, span.file, span.group).slice(span.start, span.rows)
    batch: pd.DataFrame = rows.to_pandas()
    return batch


@lru_cache(maxsize=1)
def _row_group(folder: UPath, file: str, group: int) -> pa.Table:
    with pq.ParquetFile(file, filesystem=arrow_filesystem(folder)) as opened:
        return opened.read_row_group(group)
