"""Copies a file to staging in a form that Spark's readers take without loss. Runs on executors.

Spark would replace undecodable bytes, let an open quote swallow rows, and refuse pandas'
nanosecond timestamps, gzipped Parquet, workbooks and many file names.
"""

import csv
import gzip
import io
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import IO, cast
from urllib.parse import unquote

from upath import UPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.sources.formats.delimited import _quoted, split_records
from moodlake_lakehouse.sources.formats.header import ROWS_SEARCHED, Header, find_header
from moodlake_lakehouse.sources.formats.json_records import json_lines
from moodlake_lakehouse.sources.formats.layout import Contents, Layout
from moodlake_lakehouse.sources.formats.limits import (
    MAX_CELL_CHARACTERS,
    MAX_COLUMNS,
    bounded_lines,
)
from moodlake_lakehouse.sources.formats.options import ReadOptions
from moodlake_lakehouse.sources.formats.suffixes import file_format


def unpack(path: UPath, target: UPath, options: ReadOptions) -> Layout:
    with open_contents(path, options) as contents, target.open("wb") as out:
        if contents.layout.format == "parquet":
            from moodlake_lakehouse.sources.formats.parquet import write_parquet

            write_parquet(contents.parts, out)
        else:
            out.writelines(map(str.encode, contents.parts))
    return contents.layout


@contextmanager
def open_contents(path: UPath, options: ReadOptions) -> Iterator[Contents]:
    source, known = options.source, options.known_names
    encoding = "utf-8-sig" if options.encoding == "utf-8" else options.encoding
    csv.field_size_limit(MAX_CELL_CHARACTERS)
    kind = file_format(path)
    try:
        zipped = path.suffix.lower() == ".gz"
        with path.open("rb") as raw, gzip.open(raw) if zipped else raw as opened:
            stream = cast("IO[bytes]", opened)
            if kind == "parquet":
                from moodlake_lakehouse.sources.formats.parquet import read_parquet

                contents = read_parquet(stream)
            elif kind == "xlsx":
                contents = _workbook(stream, known)
            else:
                text = io.TextIOWrapper(stream, encoding, newline="")
                if kind == "delimited":
                    contents = _delimited(text, known)
                else:
                    contents = Contents(Layout("lines"), json_lines(text, known, kind == "lines"))
            yield contents.with_constants(_partition_values(path))
    except csv.Error:  # nothing else troubles the lenient reader that looks for the header
        raise InputError(f"it has a cell of over {MAX_CELL_CHARACTERS:,} characters.") from None
    except UnicodeError:
        raise InputError(
            f"it is not {encoding.removesuffix('-sig')} text. Save it so, or load it without the "
            f"other files, with --set sources.{source}.encoding=cp1252 (or utf-16)."
        ) from None


def _partition_values(path: UPath) -> dict[str, str]:
    """A partitioned dataset keeps columns in its folders' names, such as ticker=XLE."""
    pairs = (part.split("=", 1) for part in path.parent.parts if "=" in part)
    return {name: unquote(value) for name, value in pairs}


def _csv_layout(header: Header | None, delimiter: str = ",") -> Layout:
    if header is None:
        raise InputError("it is empty.")
    if len(header.columns) > MAX_COLUMNS:
        raise InputError(f"it has over {MAX_COLUMNS:,} columns.")
    return Layout("csv", tuple(header.columns), delimiter, tuple(header.constants.items()))


def _delimited(text: IO[str], known: Collection[str]) -> Contents:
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
    below = islice(records, headers[delimiter].data_starts, None)
    return Contents(layout, (record.rstrip("\r\n") + "\n" for record in below))


def _workbook(stream: IO[bytes], known: Collection[str]) -> Contents:
    import openpyxl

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
    below = islice(rows(sheet), headers[sheet].data_starts, None)
    contents = Contents(layout, (_quoted(cells, ",") + "\n" for cells in below))
    others = ", ".join(name for name in headers if name != sheet)
    note = f"read the sheet {sheet}, not {others}. To load those, save each as a file."
    return contents.with_notes(note) if others else contents
