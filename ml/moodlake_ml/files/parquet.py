"""Reads Parquet files, on disk or in an object store."""

from typing import Any

import pandas as pd
import pyarrow.parquet as pq
from pyarrow.fs import FileSystem, FSSpecHandler, LocalFileSystem, PyFileSystem
from upath import UPath


def arrow_filesystem(path: UPath) -> FileSystem:
    return PyFileSystem(FSSpecHandler(path.fs)) if path.protocol else LocalFileSystem()


def parquet_files(folder: UPath) -> list[str]:
    """Lists a folder's Parquet files. (`glob` would hide a failed listing of an object store.)"""
    return sorted(p for p in folder.fs.ls(folder.path, detail=False) if p.endswith(".parquet"))


def read_folder(folder: UPath, filters: Any = None) -> pd.DataFrame:
    files, filesystem = parquet_files(folder), arrow_filesystem(folder)
    table = pq.read_table(files, filesystem=filesystem, filters=filters, partitioning=None)
    frame: pd.DataFrame = table.to_pandas()
    return frame


def read_file(file: UPath) -> pd.DataFrame:
    with file.open("rb") as stream:
        return pd.read_parquet(stream)
