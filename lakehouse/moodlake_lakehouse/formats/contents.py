"""What a reader returns, and how that is parsed into records without Spark.

Each cell gets the text that Spark's readers put in bronze.
"""

import base64
import csv
import json
import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from decimal import Decimal
from itertools import chain, islice
from typing import IO, Any

from moodlake_lakehouse.errors import InputError

Record = dict[str, str | None]

MAX_CELL_CHARACTERS = 5_000_000
MAX_LINE_CHARACTERS = 20_000_000
MAX_DOCUMENT_CHARACTERS = 500_000_000
MAX_NESTING = 200
MAX_COLUMNS = 10_000
MAX_ZIP_MEMBERS = 1_000
MAX_ZIP_BYTES = 10 << 30
MAX_ZIP_RATIO = 200  # tables shrink 5 to 50 times, and one endless line a thousand

SHEET_COLUMN = "xlsx_sheet"

# Past these a nested field stays within its parent, as in an object that is keyed by ids.
NESTED_LEVELS, MAX_NESTED_NAME, MAX_NESTED_COLUMNS = 4, 200, 1000

TOO_DEEP = f"it is nested over {MAX_NESTING} levels deep."


@dataclass(frozen=True)
class Layout:
    """The format and columns of a file's records. Files with equal layouts are read together."""

    format: str  # csv, lines or parquet
    columns: tuple[str, ...] = ()  # empty for JSON, whose records name their own
    delimiter: str = ","
    constants: tuple[tuple[str, str], ...] = ()  # for each record that has no such column
    schema: str = ""
    notes: tuple[str, ...] = field(default=(), compare=False)  # the reader's guesses, for the user


@dataclass
class Contents:
    layout: Layout
    # Read on demand. For csv and lines, each record's text with its newline; else Arrow tables.
    parts: Iterator[Any]
    notes: list[str] = field(default_factory=list)  # it may grow while the parts are read

    def add_constants(self, constants: Mapping[str, str]) -> None:
        """Adds each constant whose name is not yet taken."""
        taken = {*self.layout.columns, *dict(self.layout.constants)}
        added = (pair for pair in constants.items() if pair[0] not in taken)
        self.layout = replace(self.layout, constants=(*self.layout.constants, *added))

    def layout_with_notes(self) -> Layout:
        return replace(self.layout, notes=tuple(dict.fromkeys(self.notes)))


def listed(names: list[str], most: int = 6) -> str:
    """Returns the first few names for a message, as in `a, b and 3 more`."""
    rest = len(names) - most
    first = ", ".join(name[:60] for name in names[:most])
    return f"{first} and {rest:,} more" if rest > 0 else first


def parse_records(contents: Contents) -> Iterator[Record | str]:
    """Yields each record with the layout's constants, or the text of one that is malformed."""
    layout = contents.layout
    parse = {"csv": _csv, "lines": _lines, "parquet": _parquet}[layout.format]
    for record in parse(contents):
        if isinstance(record, dict):
            record |= {name: value for name, value in layout.constants if name not in record}
        yield record


def peek(contents: Contents, limit: int = 200) -> list[Record]:
    """Returns the first records, and leaves them in `contents` to be read again."""
    parts = list(islice(contents.parts, 2 if contents.layout.format == "parquet" else limit))
    contents.parts = chain(parts, contents.parts)
    records = islice(parse_records(replace(contents, parts=iter(parts))), limit)
    return [record for record in records if isinstance(record, dict)]


def column_names(layout: Layout, records: list[Record]) -> list[str]:
    return list(dict.fromkeys(chain(layout.columns, *records)))


def as_line(record: Record | str) -> str:
    """Returns a line of JSON Lines. A malformed record becomes a string, and is quarantined."""
    return json.dumps(record) + "\n"


def _csv(contents: Contents) -> Iterator[Record | str]:
    columns, delimiter = contents.layout.columns, contents.layout.delimiter
    for cells in filter(None, csv.reader(contents.parts, delimiter=delimiter)):
        if "".join(cells[len(columns) :]).strip():
            yield delimiter.join(cells)
        else:
            yield dict.fromkeys(columns) | {c: v for c, v in zip(columns, cells, strict=False) if v}


def _lines(contents: Contents) -> Iterator[Record | str]:
    for line in filter(str.strip, contents.parts):
        try:
            record = json.loads(line)
        except ValueError:
            record = None
        if isinstance(record, dict):
            yield {name: _json_cell(value) for name, value in record.items()}
        else:
            yield line.strip()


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
    if value is None or isinstance(value, str):
        return value
    return re.sub("[\U00010000-\U0010ffff]", _escaped, _json_text(value, nulls=True))


def _escaped(emoji: re.Match[str]) -> str:
    """Returns the escapes that Spark writes for an emoji within an array or object."""
    return json.dumps(emoji[0])[1:-1].upper().replace("U", "u")


def _parquet_cell(value: Any) -> str | None:
    if isinstance(value, dict | list | bool):
        return _json_text(value, nulls=False)
    if isinstance(value, float):
        return _java_double(value)
    if isinstance(value, datetime):
        clock = (value.astimezone(UTC) if value.tzinfo else value).replace(tzinfo=None)
        text = clock.isoformat(" ", "microseconds").rstrip("0").removesuffix(".")
        return f"{text}Z" if value.tzinfo else text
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
        pairs = (f"{_json_text(k, nulls)}:{_json_text(v, nulls)}" for k, v in kept)
        return "{" + ",".join(pairs) + "}"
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


def bounded_lines(text: IO[str]) -> Iterator[str]:
    """Yields the lines, and refuses one that is over the limit before all of it is in memory."""
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_CHARACTERS + 1), ""), 1):
        if len(line) > MAX_LINE_CHARACTERS:
            raise InputError(f"line {number} is over {MAX_LINE_CHARACTERS:,} characters.")
        yield line
