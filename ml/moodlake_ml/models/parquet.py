"""Reads and writes Parquet files, on disk or in an object store."""

from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from pyarrow.fs import FileSystem, FSSpecHandler, LocalFileSystem, PyFileSystem
from upath import UPath

from moodlake_ml.models.atomic import write_atomically


def arrow_filesystem(path: UPath) -> FileSystem:
    return PyFileSystem(FSSpecHandler(path.fs)) if path.protocol else LocalFileSystem()


def parquet_files(folder: UPath) -> list[str]:
    """Lists a folder's Parquet files. (`glob` would hide a failed listing of an object store.)"""
    return sorted(p for p in folder.fs.ls(folder.path, detail=False) if p.endswith(".parquet"))


def count_rows(folder: UPath) -> int:
    """Counts a folder's rows from its files' footers."""
    filesystem = arrow_filesystem(folder)
    return sum(pq.read_metadata(f, filesystem=filesystem).num_rows for f in parquet_files(folder))


def read_arrow(folder: UPath, **options: Any) -> pa.Table:
    files, filesystem = parquet_files(folder), arrow_filesystem(folder)
    return pq.read_table(files, filesystem=filesystem, partitioning=None, **options)


def read_folder(folder: UPath, filters: Any = None) -> pd.DataFrame:
    frame: pd.DataFrame = read_arrow(folder, filters=filters).to_pandas()
    return frame


def write_file(file: UPath, table: pa.Table) -> None:
    content = pa.BufferOutputStream()
    pq.write_table(table, content)
    write_atomically(file, content.getvalue().to_pybytes())
