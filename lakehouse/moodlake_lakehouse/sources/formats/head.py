"""Reads a file's first records without Spark, as the text that Spark's readers put in bronze."""

import base64
import csv
import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal
from itertools import islice
from typing import Any

from upath import UPath

from moodlake_lakehouse.sources.formats.layout import Contents, Layout
from moodlake_lakehouse.sources.formats.options import ReadOptions
from moodlake_lakehouse.sources.formats.unpack import open_contents

Record = dict[str, str | None]


@dataclass(frozen=True)
class Head:
    records: list[Record]
    complete: bool  # whether these are all of the file's records
    layout: Layout


def read_head(path: UPath, options: ReadOptions, limit: int) -> Head:
    """Returns the first `limit` records that are not malformed. Errors do not name the path."""
    with open_contents(path, options) as contents:
        sound = (record for record in parse_records(contents) if record is not None)
        records = list(islice(sound, limit + 1))
    return Head(records[:limit], len(records) <= limit, contents.layout)


def parse_records(contents: Contents) -> Iterator[Record | None]:
    """Yields each record with the layout's constants, or None for one that is malformed."""
    layout = contents.layout
    parse = {"csv": _csv, "lines": _lines, "parquet": _parquet}[layout.format]
    for record in parse(contents):
        if record is not None:
            record |= {name: value for name, value in layout.constants if name not in record}
        yield record


def _csv(contents: Contents) -> Iterator[Record | None]:
    columns = contents.layout.columns
    for cells in filter(None, csv.reader(contents.parts, delimiter=contents.layout.delimiter)):
        record = dict.fromkeys(columns) | {
            c: v or None for c, v in zip(columns, cells, strict=False)
        }
        yield None if "".join(cells[len(columns) :]).strip() else record


def _lines(contents: Contents) -> Iterator[Record | None]:
    for line in filter(str.strip, contents.parts):
        try:
            record = json.loads(line)
        except ValueError:
            record = None
        yield {k: _json_cell(v) for k, v in record.items()} if isinstance(record, dict) else None


def _parquet(contents: Contents) -> Iterator[Record]:
    for table in contents.parts:
        for batch in table.to_batches(max_chunksize=256):
            # Arrow's own text for a 32-bit float is the shortest, as Spark's is.
            columns = [
                column.cast("string").cast("double") if column.type == "float" else column
                for column in batch.columns
            ]
            for cells in zip(*(column.to_pylist() for column in columns), strict=True):
                yield dict(zip(table.column_names, map(_parquet_cell, cells), strict=True))


def _json_cell(value: Any) -> str | None:
    return value if value is None or isinstance(value, str) else _json_text(value, nulls=True)


def _parquet_cell(value: Any) -> str | None:
    if isinstance(value, dict | list | bool):
        return _json_text(value, nulls=False)
    if isinstance(value, float):
        return _java_double(value)
    if isinstance(value, datetime):
        clock = (value.astimezone(UTC) if value.tzinfo else value).replace(tzinfo=None)
        text = clock.isoformat(" ", "microseconds").rstrip("0").removesuffix(".")
        return text + "Z" * bool(value.tzinfo)
    if isinstance(value, bytes):
        try:
            return value.decode()
        except UnicodeError:
            return base64.b64encode(value).decode()
    return None if value is None else str(value)


def _json_text(value: Any, nulls: bool) -> str:
    """Returns JSON as Spark writes it: no spaces, and Java's spelling of numbers."""
    if isinstance(value, dict):
        kept = ((k, v) for k, v in value.items() if nulls or v is not None)
        return (
            "{" + ",".join(f"{_json_text(k, nulls)}:{_json_text(v, nulls)}" for k, v in kept) + "}"
        )
    if isinstance(value, list | tuple):
        return "[" + ",".join(_json_text(item, nulls) for item in value) + "]"
    if isinstance(value, float):
        return _java_double(value) if math.isfinite(value) else f'"{_java_double(value)}"'
    return json.dumps(value, ensure_ascii=False, default=str)


def _java_double(value: float) -> str:
    if not math.isfinite(value):
        return json.dumps(value)
    if value == 0 or 1e-3 <= abs(value) < 1e7:
        return repr(value)
    return re.sub(r"^(-?\d)E", r"\1.0E", f"{Decimal(repr(value)).normalize():E}".replace("+", ""))
