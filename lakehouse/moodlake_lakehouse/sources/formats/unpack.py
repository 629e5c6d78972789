"""Copies a file to staging in a form that Spark's readers take without loss. Runs on executors.

Spark would replace undecodable bytes, let an open quote swallow rows, and refuse pandas'
nanosecond timestamps, gzipped Parquet, workbooks and many file names.
"""

import csv
import gzip
import io
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import IO, cast
from urllib.parse import unquote

import openpyxl
from upath import UPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.sources.formats.delimited import split_records
from moodlake_lakehouse.sources.formats.header import ROWS_SEARCHED, Header, find_header
from moodlake_lakehouse.sources.formats.json_records import copy_as_lines
from moodlake_lakehouse.sources.formats.limits import (
    MAX_CELL_CHARACTERS,
    MAX_COLUMNS,
    bounded_lines,
)
from moodlake_lakehouse.sources.formats.options import ReadOptions
from moodlake_lakehouse.sources.formats.parquet import copy_parquet
from moodlake_lakehouse.sources.formats.suffixes import file_format


@dataclass(frozen=True)
class Layout:
    """How Spark reads a staged copy. Files with equal layouts are read together."""

    format: str  # csv, lines or parquet
    columns: tuple[str, ...] = ()
    delimiter: str = ","
    constants: tuple[tuple[str, str], ...] = ()
    schema: str = ""
    note: str = field(default="", compare=False)


def unpack(path: UPath, target: UPath, options: ReadOptions) -> Layout:
    source, known = options.source, options.known_names
    encoding = "utf-8-sig" if options.encoding == "utf-8" else options.encoding
    csv.field_size_limit(MAX_CELL_CHARACTERS)
    kind = file_format(path)
    try:
        zipped = path.suffix.lower() == ".gz"
        with path.open("rb") as raw, gzip.open(raw) if zipped else raw as opened:
            stream = cast("IO[bytes]", opened)
            if kind == "parquet":
                layout = _parquet(stream, target)
            elif kind == "xlsx":
                layout = _workbook(stream, target, known)
            else:
                text = io.TextIOWrapper(stream, encoding, newline="")
                with target.open("w", encoding="utf-8", newline="") as out:
                    if kind == "delimited":
                        layout = _delimited(text, out, known)
                    else:
                        copy_as_lines(text, out, known, kind == "lines")
                        layout = Layout("lines")
    except csv.Error:  # nothing else troubles the lenient reader that looks for the header
        raise InputError(f"it has a cell of over {MAX_CELL_CHARACTERS:,} characters.") from None
    except UnicodeError:
        raise InputError(
            f"it is not {encoding.removesuffix('-sig')} text. Save it so, or load it without the "
            f"other files, with --set sources.{source}.encoding=cp1252 (or utf-16)."
        ) from None
    return replace(layout, constants=(*layout.constants, *_partition_values(path, layout)))


def _partition_values(path: UPath, layout: Layout) -> list[tuple[str, str]]:
    """A partitioned dataset keeps columns in its folders' names, such as ticker=XLE."""
    pairs = (part.split("=", 1) for part in path.parent.parts if "=" in part)
    return [(name, unquote(value)) for name, value in pairs if name not in layout.columns]


def _csv_layout(header: Header | None, delimiter: str = ",") -> Layout:
    if header is None:
        raise InputError("it is empty.")
    if len(header.columns) > MAX_COLUMNS:
        raise InputError(f"it has over {MAX_COLUMNS:,} columns.")
    return Layout("csv", tuple(header.columns), delimiter, tuple(header.constants.items()))


def _delimited(text: IO[str], out: IO[str], known: Collection[str]) -> Layout:
    head = list(islice(bounded_lines(text), ROWS_SEARCHED))
    headers = {
        delimiter: header
        for delimiter in ",;\t|"
        if (header := find_header(list(csv.reader(head, delimiter=delimiter)), known))
    }
    delimiter = max(headers, key=lambda candidate: headers[candidate].fit, default=",")
    layout = _csv_layout(headers.get(delimiter), delimiter)
    text.seek(0)
    records = split_records(bounded_lines(text), delimiter, len(layout.columns))
    for record in islice(records, headers[delimiter].data_starts, None):
        out.write(record.rstrip("\r\n") + "\n")
    return layout


def _parquet(stream: IO[bytes], target: UPath) -> Layout:
    with target.open("wb") as out:
        schema = copy_parquet(stream, out)
    return Layout("parquet", tuple(schema.names), schema=str(schema.types))


def _workbook(stream: IO[bytes], target: UPath, known: Collection[str]) -> Layout:
    book = openpyxl.load_workbook(stream, read_only=True, data_only=True)

    def rows(name: str) -> Iterator[list[str]]:
        book[name].reset_dimensions()  # many programs record them wrongly
        for row in book[name].iter_rows(values_only=True):
            yield ["" if cell is None else str(cell) for cell in row]

    headers = {
        sheet.title: header
        for sheet in book.worksheets
        if (header := find_header(list(islice(rows(sheet.title), ROWS_SEARCHED)), known))
    }
    sheet = max(headers, key=lambda name: headers[name].fit[0], default="")
    layout = _csv_layout(headers.get(sheet))
    with target.open("w", encoding="utf-8", newline="") as out:
        writer = csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_ALL)
        writer.writerows(islice(rows(sheet), headers[sheet].data_starts, None))
    others = ", ".join(name for name in headers if name != sheet)
    note = f"read the sheet {sheet}, not {others}. To load those, save each as a file."
    return replace(layout, note=note) if others else layout
