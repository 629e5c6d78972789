"""Reads delimited text, and turns its rows, or those of a sheet, into records below one header."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from statistics import median
from typing import IO

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.contents import MAX_COLUMNS, Contents, Layout, bounded_lines
from moodlake_lakehouse.formats.header import (
    ROWS_SEARCHED,
    Candidate,
    Row,
    find_header,
    is_data,
    read_header,
)
from moodlake_lakehouse.formats.options import ReadOptions

# A row's cells, and its text as delimited text.
Line = tuple[Row, str]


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
    splits_most = {each: median(map(len, filter(None, first[each]))) > 1 for each in headers}
    delimiter = max(headers, key=lambda d: (headers[d].known_names, splits_most[d], headers[d]))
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


def read_rows(
    first: Sequence[Row], best: Candidate, lines: Iterable[Line], sep: str, options: ReadOptions
) -> Contents:
    """Returns the `lines` below the header. `best` is the header's row among the `first` rows."""
    if len(first[best.index]) > MAX_COLUMNS:
        raise InputError(f"it has over {MAX_COLUMNS:,} columns.")
    header = read_header(first, best.index, options)
    if header.end - header.start == 1 and is_data(first, best, options):
        raise InputError(
            f"it has no header row: row {best.index + 1} looks like data "
            f"({sep.join(first[best.index])[:80]}). Add a row of column names above it. If it is "
            f"the header, name a column with --set sources.{options.source}.columns.FIELD=COLUMN."
        )
    notes = []
    if any("".join(row).strip() for row in first[: header.start]):
        notes.append(f"took row {header.start + 1} for the header, and skipped the rows above it.")
    if header.end - header.start > 1:
        notes.append(f"took rows {header.start + 1} to {header.end} for the header.")
    layout = Layout("csv", _distinct(header.columns), sep, tuple(header.constants.items()))
    below = enumerate(_without_blank_tail(islice(lines, header.end, None)), header.end + 1)
    records = _without_repeated_headers(below, first[header.start : header.end], notes)
    return Contents(layout, records, notes)


def quoted(cells: Row, delimiter: str) -> str:
    return delimiter.join('"' + cell.replace('"', '""') + '"' for cell in cells)


def _without_blank_tail(lines: Iterator[Line]) -> Iterator[Line]:
    """A spreadsheet also saves the empty rows that once held something."""
    blanks: list[Line] = []
    for line in lines:
        if any(map(str.strip, line[0])):
            yield from blanks
            yield line
            blanks.clear()
        else:
            blanks.append(line)


def _without_repeated_headers(
    lines: Iterator[tuple[int, Line]], header: Sequence[Row], notes: list[str]
) -> Iterator[str]:
    """Yields each record's text. Files that were joined end to end repeat their header."""
    expected = list(map(_trimmed, header))
    names = set(expected[0]) - {""}
    for number, (cells, text) in lines:
        # Two lookups clear almost every row.
        suspect = len(names) > 1 and not names.isdisjoint(_trimmed(cells[:2]))
        if not suspect or len(names.intersection(_trimmed(cells))) <= max(1, len(names) / 2):
            yield text.rstrip("\r\n") + "\n"
            continue
        found = [cells, *(row for _, (row, _) in islice(lines, len(header) - 1))]
        if list(map(_trimmed, found)) != expected:
            raise InputError(f"row {number} starts another header. Save each table as a file.")
        if not any(note.startswith("skipped the header") for note in notes):
            notes.append(f"skipped the header where it is repeated, first in row {number}.")


def _trimmed(row: Row) -> list[str]:
    # A joined file's byte-order mark lands before its first cell, and outside that cell's quotes.
    cells = [cell.strip('\ufeff" \t') for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _distinct(cells: Row) -> tuple[str, ...]:
    """Names blank and repeated columns by position, so that no cell is lost."""
    names: dict[str, None] = {}
    for position, cell in enumerate(cells):
        name = cell.strip()
        names[name if name and name not in names else f"{name}_c{position}"] = None
    return tuple(names)
