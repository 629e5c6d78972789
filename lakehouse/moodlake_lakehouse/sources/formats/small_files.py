"""Reads a small file, such as a set of labels, as bronze would but without Spark."""

import csv
import json
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyarrow.parquet as pq
from upath import UPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.sources.formats.options import ReadOptions
from moodlake_lakehouse.sources.formats.suffixes import FORMATS, file_format
from moodlake_lakehouse.sources.formats.unpack import Layout, unpack

MAX_BYTES = 200 << 20


def read_small_file(path: Path, options: ReadOptions) -> list[dict[str, str]]:
    """The records that are not blank, with every cell as trimmed text."""
    if not path.is_file() or not file_format(path):
        raise InputError(f"{path}: no such file, or it is not one of {', '.join(FORMATS)}.")
    if path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path}: it is over {MAX_BYTES >> 20} MB. Give a sample of it.")
    try:
        with tempfile.TemporaryDirectory() as folder:
            copy = Path(folder, "copy")
            layout = unpack(UPath(path), UPath(copy), options)
            records = [{k: _text(v) for k, v in row.items()} for row in _records(copy, layout)]
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except Exception as error:  # each format's library has errors of its own for a damaged file
        raise InputError(f"{path}: it cannot be read ({type(error).__name__}: {error}).") from None
    return [record for record in records if any(record.values())]


def _records(copy: Path, layout: Layout) -> Iterator[dict[str, Any]]:
    if layout.format == "parquet":
        yield from pq.read_table(copy).to_pylist()
        return
    with copy.open(encoding="utf-8", newline="") as text:
        if layout.format == "lines":
            yield from (json.loads(line) for line in text if line.strip())
            return
        for number, cells in enumerate(csv.reader(text, delimiter=layout.delimiter), 1):
            if any(map(str.strip, cells[len(layout.columns) :])):
                raise InputError(f"record {number} has more cells than the header. Quote its text.")
            yield dict(zip(layout.columns, cells, strict=False))


def _text(cell: Any) -> str:
    return "" if cell is None else str(cell).replace("\r\n", "\n").replace("\u00a0", " ").strip()
