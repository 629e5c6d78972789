"""Reads delimited text, so that a stray quote cannot swallow the rows after it."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import IO

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.layout import Contents
from moodlake_lakehouse.formats.limits import bounded_lines
from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.formats.tabular.header import ROWS_SEARCHED, find_header
from moodlake_lakehouse.formats.tabular.rows import Line, quoted, read_rows


def read_delimited(text: IO[str], options: ReadOptions) -> Contents:
    """Returns the records, split by Excel's `sep=;` or else by what gives the best header."""
    lines = bounded_lines(text)
    head = list(islice(lines, ROWS_SEARCHED))
    delimiters = ",;\t|"
    if head and (declared := re.match(r'(?i)"?sep=([^\w"\r\n])"?[,;\s]*$', head[0])):
        delimiters, head[0] = declared[1], "\n"
    first = {each: list(csv.reader(head, delimiter=each)) for each in delimiters}
    headers = {each: found for each in first if (found := find_header(first[each], options))}
    if not headers:
        raise InputError("it is empty.")
    delimiter = max(headers, key=headers.__getitem__)
    rows, header = first[delimiter], headers[delimiter]
    records = _split_records(chain(head, lines), delimiter, len(rows[header.index]))
    return read_rows(rows, header, records, delimiter, options)


def _split_records(text: Iterable[str], delimiter: str, width: int) -> Iterator[Line]:
    """Yields each record's cells and text. The text is unchanged unless its quotes were wrong."""
    lines: list[str] = []

    def recorded_lines() -> Iterator[str]:
        for line in text:
            lines.append(line)
            yield line

    def each_line_is_a_row() -> bool:
        """Tab-separated files are often written with no quoting, so that a line is a row."""
        return delimiter == "\t" and all(line.count("\t") == width - 1 > 0 for line in lines)

    reader = csv.reader(recorded_lines(), delimiter=delimiter, strict=True)
    while True:
        try:
            cells = next(reader)
            well_formed = len(lines) == 1 or not each_line_is_a_row()
        except StopIteration:
            return
        except csv.Error as error:
            well_formed, start = False, reader.line_num - len(lines) + 1
            if "field limit" in str(error):
                raise InputError(
                    f"line {start} has a cell of over {csv.field_size_limit():,} characters."
                ) from None
            if (len(lines) > 1 or "end of data" in str(error)) and not each_line_is_a_row():
                raise InputError(
                    f"a quote opened on line {start} is not closed. Close it, and double any "
                    'quote inside a cell ("").'
                ) from None
        if well_formed:
            yield cells, "".join(lines)
        else:
            rows = (_loose_cells(line, delimiter) for line in lines)
            yield from ((row, quoted(row, delimiter)) for row in rows)
        lines.clear()


def _loose_cells(line: str, delimiter: str) -> list[str]:
    """Splits a line whose quotes are escaped by backslashes, as Spark's are, or are plain text."""
    if '\\"' in line:
        with suppress(csv.Error):
            return next(csv.reader([line], delimiter=delimiter, escapechar="\\", strict=True))
    return line.rstrip("\r\n").split(delimiter)
